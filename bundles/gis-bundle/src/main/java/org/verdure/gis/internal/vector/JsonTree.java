package org.verdure.gis.internal.vector;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.verdure.api.InvalidInputException;

/** Reads JSON into maps, lists, numbers and strings. Nulls are left out of maps. */
final class JsonTree {
    private JsonTree() {}

    /** Every value at the top of the file: one, unless there is a feature to a line. */
    static List<Object> read(Path file) throws IOException {
        JsonFactory factory = JsonFactory.builder()
                .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
                .build();
        List<Object> values = new ArrayList<>();
        try (JsonParser parser = factory.createParser(Files.newInputStream(file))) {
            while (parser.nextToken() != null) {
                values.add(value(parser));
            }
        } catch (JsonEOFException e) {
            throw new InvalidInputException(file + " is truncated: its JSON stops short; export or copy it again", e);
        } catch (JsonProcessingException e) {
            JsonLocation at = e.getLocation();
            throw new InvalidInputException(
                    file + (at == null ? "" : ", line " + at.getLineNr() + ", column " + at.getColumnNr())
                            + ": this is not valid JSON (" + e.getOriginalMessage()
                            + "); export the layer as GeoJSON, in UTF-8",
                    e);
        }
        return values;
    }

    private static Object value(JsonParser parser) throws IOException {
        JsonToken token = parser.currentToken();
        if (token == JsonToken.START_OBJECT) {
            Map<String, Object> members = new LinkedHashMap<>();
            while (parser.nextToken() != JsonToken.END_OBJECT) {
                String key = parser.currentName();
                if (parser.nextToken() != JsonToken.VALUE_NULL) {
                    members.put(key, value(parser));
                }
            }
            return members;
        }
        if (token == JsonToken.START_ARRAY) {
            List<Object> items = new ArrayList<>(2);
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                items.add(value(parser));
            }
            return items;
        }
        return token.isNumeric() ? parser.getNumberValue() : parser.getText();
    }
}
