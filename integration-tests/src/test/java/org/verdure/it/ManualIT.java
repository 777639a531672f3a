package org.verdure.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.verdure.it.Manual.Snippet;

/** Every block of the manual is compiled or run. Getting started, under Checks, says how to write one. */
class ManualIT {
    private static final Set<String> KINDS = Set.of("sh", "yaml", "yaml species", "java", "xml", "csv");
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]*)(?:#([^)]+))?\\)");

    @TempDir
    Path folder;

    @TestFactory
    Stream<DynamicTest> everyBlockHasACheckAndJavaCompiles() throws Exception {
        return Manual.snippets().stream().map(snippet -> dynamicTest(snippet.toString(), () -> check(snippet)));
    }

    @Tag("long")
    @TestFactory
    Stream<DynamicTest> aReaderCanFollowEachPage() throws Exception {
        List<Snippet> snippets = Manual.snippets();
        ManualReader reader = new ManualReader(folder);
        return snippets.stream()
                .filter(snippet -> snippet.noted("run by").isEmpty())
                .map(snippet -> dynamicTest(snippet.toString(), () -> reader.follow(snippet)))
                .onClose(reader::close);
    }

    @Test
    void aBlockThatIsUncheckedOrDoesNotCompileFails() {
        List<Snippet> snippets = Manual.parse("page.md", """
                ```
                verdure render
                ```
                <!-- run by UsageIT -->
                ```sh
                make
                ```
                - In a list:
                  ```java
                  Vegetation.onTheMoon();
                  ```
                """);

        assertThat(snippets).hasSize(3);
        snippets.forEach(snippet -> assertThatThrownBy(() -> check(snippet))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining(snippet.toString()));
    }

    @Tag("long")
    @Test
    void aCommandOrFileThatIsRefusedFails() throws Exception {
        try (ManualReader reader = new ManualReader(folder)) {
            List<Snippet> snippets = Manual.parse("page.md", """
                    ```sh
                    verdure inspect hills.tif --jason
                    verdure species
                    ```
                    ```yaml
                    wind: {knots: 3}
                    ```
                    ```yaml species
                    growth: {heightMetres: -1}
                    ```
                    ```java
                    Region.around(0, 0, Double.NaN);
                    ```
                    """);

            assertThat(snippets).hasSize(4);
            snippets.forEach(
                    snippet -> assertThatThrownBy(() -> reader.follow(snippet)).isInstanceOf(AssertionError.class));
        }
    }

    @Test
    void everyLinkLeadsSomewhere() throws Exception {
        for (Path page : Manual.pages()) {
            for (Matcher link = LINK.matcher(Files.readString(page)); link.find(); ) {
                Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
                assertThat(target).as("a link in %s", page).exists();
                if (link.group(2) != null) {
                    assertThat(anchors(target))
                            .as("%s in %s", link.group(), page)
                            .contains(link.group(2));
                }
            }
        }
    }

    private static List<String> anchors(Path page) throws Exception {
        return Files.readAllLines(page).stream()
                .filter(line -> line.startsWith("#"))
                .map(heading -> heading.replaceAll("[^\\w -]", "")
                        .strip()
                        .replace(' ', '-')
                        .toLowerCase(Locale.ROOT))
                .toList();
    }

    private void check(Snippet snippet) throws Exception {
        if (snippet.noted("run by").isPresent()) {
            String test = snippet.noted("run by").get();
            assertThat(Verdure.ROOT.resolve("integration-tests/src/test/java/org/verdure/it/" + test + ".java"))
                    .as("%s is taken from the manual by %s", snippet, test)
                    .content()
                    .contains("Manual.runBy(%s.class, \"%s\")".formatted(test, snippet.kind()));
            return;
        }
        assertThat(snippet.kind())
                .as("%s is of a kind that can be checked, or names the test that runs it", snippet)
                .isIn(KINDS);
        if (snippet.kind().equals("java")) {
            JavaSnippets.compile(snippet, folder);
        }
    }
}
