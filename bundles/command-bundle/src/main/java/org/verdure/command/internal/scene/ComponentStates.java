package org.verdure.command.internal.scene;

import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.osgi.service.component.runtime.dto.ComponentConfigurationDTO;
import org.verdure.api.InvalidInputException;

/** Says in a user's words why a component is not running. */
public final class ComponentStates {
    /** Declarative Services keeps a failure only as the text of its stack trace. */
    private static final Pattern REFUSAL = Pattern.compile(
            "^(?:Caused by: )?" + Pattern.quote(InvalidInputException.class.getName())
                    + ": (.*?)\\R\\t(?:at|\\.\\.\\.) ",
            Pattern.DOTALL | Pattern.MULTILINE);

    private ComponentStates() {}

    /** The message with which a failed component refused its settings; empty if it failed for another reason. */
    static Optional<String> refusal(ComponentConfigurationDTO failed) {
        Matcher matcher = REFUSAL.matcher(failed.failure);
        return matcher.find() ? Optional.of(matcher.group(1)) : Optional.empty();
    }

    /** Why a component failed to start, in one line; empty if it did not. */
    public static Optional<String> failure(ComponentConfigurationDTO instance) {
        return instance.state == ComponentConfigurationDTO.FAILED_ACTIVATION
                ? refusal(instance).or(() -> instance.failure.lines().findFirst())
                : Optional.empty();
    }

    /** The services that an unsatisfied component waits for. */
    public static String missing(ComponentConfigurationDTO waiting) {
        return Arrays.stream(waiting.description.references)
                .filter(reference -> Arrays.stream(waiting.unsatisfiedReferences)
                        .anyMatch(unsatisfied -> unsatisfied.name.equals(reference.name)))
                .map(reference -> "a " + reference.interfaceName.replaceFirst(".*\\.", ""))
                .collect(Collectors.joining(" and "));
    }
}
