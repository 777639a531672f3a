package org.verdure.gis.internal.planting;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.verdure.api.InvalidInputException;
import org.verdure.api.placement.SpeciesMix;
import org.verdure.api.species.Species;

/** Finds the installed species that shows each of a survey's names, and keeps count of the substitutes. */
final class StandIns {
    private static final int NAMES_SHOWN = 30;
    private static final Map<Species.Form, List<String>> FORM_WORDS = Map.of(
            Species.Form.CONIFER,
            List.of("conifer", "coniferous", "needleleaved", "spruce", "fir", "larch", "cedar", "cypress", "yew"),
            Species.Form.PALM,
            List.of("palm", "arecaceae"),
            Species.Form.SHRUB,
            List.of("shrub", "bush", "hedge"),
            Species.Form.VINE,
            List.of("vine", "liana", "climber"));

    private final List<Species> woody;
    private final Map<String, String> mapped = new HashMap<>();
    private final Map<List<String>, Choice> choices = new HashMap<>();

    /** By stand-in and reason, then by the survey's name. */
    private final Map<String, Map<String, Integer>> substituted = new TreeMap<>();

    /** The reason is empty if the species is the survey's own, or the one that the user mapped it to. */
    private record Choice(String species, String reason) {}

    StandIns(List<Species> installed, Map<String, String> mapping) {
        SpeciesMix.of(mapping.values().toArray(String[]::new)).requireInstalled(installed);
        mapping.forEach((name, id) -> mapped.put(key(name), id.toLowerCase(Locale.ROOT)));
        woody = installed.stream()
                .filter(species -> species.form() != Species.Form.GROUND_COVER)
                .sorted(Comparator.comparingDouble(
                                (Species species) -> -species.ecology().abundance())
                        .thenComparing(Species::id))
                .toList();
        if (woody.isEmpty()) {
            throw new InvalidInputException("a survey needs tree species, and none is installed");
        }
    }

    /** The form is the survey's word for it, if it has one. */
    String of(String name, String form) {
        Choice choice = choices.computeIfAbsent(List.of(name, form), key -> choose(name, form));
        if (!choice.reason.isEmpty()) {
            substituted
                    .computeIfAbsent(choice.species + " stands in " + choice.reason, key -> new TreeMap<>())
                    .merge(name, 1, Integer::sum);
        }
        return choice.species;
    }

    List<String> summaries() {
        List<String> summaries = new ArrayList<>();
        substituted.forEach((standIn, names) -> summaries.add(standIn + " for "
                + names.entrySet().stream()
                        .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
                        .limit(NAMES_SHOWN)
                        .map(entry -> (entry.getKey().isEmpty() ? "no name" : Remarks.quote(entry.getKey())) + " ("
                                + entry.getValue() + ")")
                        .collect(Collectors.joining(", "))
                + (names.size() > NAMES_SHOWN ? " and " + (names.size() - NAMES_SHOWN) + " more names" : "")));
        return summaries;
    }

    private Choice choose(String name, String form) {
        String whole = Headings.plain(name);
        List<String> words = words(name);
        String genus = words.get(0);
        return Optional.ofNullable(mapped.getOrDefault(whole, mapped.get(genus)))
                .or(() -> first(species -> Headings.plain(species.id()).equals(whole)))
                .or(() -> first(species -> !whole.isEmpty() && whole.equals(Headings.plain(species.latinName()))))
                .or(() -> Optional.ofNullable(mapped.get("*")))
                .map(id -> new Choice(id, ""))
                .or(() -> byGenus(words).map(id -> new Choice(id, "by genus")))
                .orElseGet(() -> new Choice(byForm(words(name + " " + form)), "by form"));
    }

    /** A Latin name begins with its genus, and an English one such as "red oak" ends with it. */
    private Optional<String> byGenus(List<String> words) {
        String genus = words.get(0);
        return first(species ->
                        !genus.isEmpty() && words(species.latinName()).get(0).equals(genus))
                .or(() -> first(
                        species -> species.ecology().standsInFor().stream().anyMatch(genus::equalsIgnoreCase)))
                .or(() -> first(species -> {
                    List<String> own = words(species.id());
                    return species.ecology().abundance() > 0 && words.contains(own.get(own.size() - 1));
                }));
    }

    private String byForm(List<String> words) {
        Species.Form form = List.of(Species.Form.values()).stream()
                .filter(candidate ->
                        FORM_WORDS.getOrDefault(candidate, List.of()).stream().anyMatch(words::contains))
                .findFirst()
                .orElse(Species.Form.BROADLEAF);
        // The species that stands in for most genera is the most ordinary of its form.
        return woody.stream()
                .filter(species -> species.form() == form)
                .max(Comparator.comparingInt(
                        species -> species.ecology().standsInFor().size()))
                .orElse(woody.get(0))
                .id();
    }

    private Optional<String> first(Predicate<Species> test) {
        return woody.stream().filter(test).findFirst().map(Species::id);
    }

    private static String key(String name) {
        return name.equals("*") ? name : Headings.plain(name);
    }

    /** Never empty: a name without letters is one empty word. */
    private static List<String> words(String name) {
        return List.of(name.toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}]+", " ")
                .strip()
                .split(" ", -1));
    }
}
