package org.verdure.species.internal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.verdure.api.InvalidInputException;
import org.verdure.api.species.Species;
import org.verdure.api.species.SpeciesLibrary;

/** An unchanging set of species. */
public final class Library implements SpeciesLibrary {
    private static final String BUILT_IN_FOLDER = "species";

    private final List<Species> species;

    /** The built-in species, from the class path. */
    public Library() {
        this(builtIn());
    }

    /** Of two species with one id, the later is kept. */
    public Library(Collection<Species> species) {
        Map<String, Species> byId = new TreeMap<>();
        species.forEach(one -> byId.put(one.id(), one));
        this.species = List.copyOf(byId.values());
    }

    /** These species and those of a folder's tables, which replace any of the same id. */
    public Library withFolder(Path folder) {
        return with(readFolder(folder));
    }

    @Override
    public List<Species> species() {
        return species;
    }

    @Override
    public Species read(Path file) {
        Table table = Table.read(file);
        List<Table> line = new ArrayList<>(List.of(table));
        // Only ancestors are opened, since the file may lie among YAML that is no species.
        for (int heir = 0; heir < line.size(); heir++) {
            String parent = Lineage.parentOf(line.get(heir));
            if (parent != null && line.stream().noneMatch(known -> known.id().equals(parent))) {
                Table.filesIn(file.toAbsolutePath().resolveSibling(".")).stream()
                        .filter(other -> Table.idFrom(String.valueOf(other.getFileName()))
                                .equals(parent))
                        .map(other -> Table.read(other.normalize()))
                        .filter(other -> other.id().equals(parent))
                        .findFirst()
                        .ifPresent(line::add);
            }
        }
        return new Lineage(line, species).resolve(table);
    }

    Library with(List<Species> others) {
        List<Species> all = new ArrayList<>(species);
        all.addAll(others);
        return new Library(all);
    }

    List<Species> readFolder(Path folder) {
        List<Table> tables = tablesIn(folder);
        if (tables.isEmpty()) {
            throw new InvalidInputException(folder + " holds no species: expected .yaml tables or .json presets");
        }
        return new Lineage(tables, species).resolveAll();
    }

    private static List<Table> tablesIn(Path folder) {
        return Table.filesIn(folder).stream().map(Table::read).toList();
    }

    private static List<Species> builtIn() {
        try {
            Path code = Path.of(Library.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
            if (Files.isDirectory(code)) {
                return new Lineage(tablesIn(code.resolve(BUILT_IN_FOLDER)), List.of()).resolveAll();
            }
            try (FileSystem jar = FileSystems.newFileSystem(code)) {
                return new Lineage(tablesIn(jar.getPath(BUILT_IN_FOLDER)), List.of()).resolveAll();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }
}
