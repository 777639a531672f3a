package org.verdure.command.internal.commands;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ServiceScope;
import org.verdure.command.internal.Console;
import org.verdure.command.internal.Subcommand;
import org.verdure.command.internal.scene.SceneText;
import org.verdure.command.internal.scene.Scenes;
import org.verdure.command.internal.scene.Schema;
import org.verdure.command.internal.scene.Section;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code verdure settings}: the configuration reference, made from the Metatype of whatever is installed. */
@Component(scope = ServiceScope.PROTOTYPE, property = Subcommand.NAME + "=settings")
@Command(description = "Lists what a scene file can say, with defaults.")
public final class SettingsCommand implements Subcommand {
    @Parameters(paramLabel = "SECTION", description = "Only these sections.")
    private List<String> names = new ArrayList<>();

    private final Scenes scenes;

    @Activate
    public SettingsCommand(@Reference Scenes scenes) {
        this.scenes = scenes;
    }

    @Override
    public void run(Console console) {
        Schema schema = scenes.schema();
        Collection<Section> sections = names.isEmpty()
                ? schema.sections().values()
                : names.stream().map(schema::section).toList();
        console.out().print(sections.stream().map(SceneText::reference).collect(Collectors.joining("\n")));
    }
}
