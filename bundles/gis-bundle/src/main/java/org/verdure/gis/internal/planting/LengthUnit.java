package org.verdure.gis.internal.planting;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The unit of a survey's heights or diameters. */
public enum LengthUnit {
    /** As the column's heading says; otherwise metres for heights and centimetres for diameters. */
    AUTO(0, "auto"),
    MM(0.001, "mm millimetres millimeters"),
    CM(0.01, "cm centimetres centimeters"),
    M(1, "m metres meters"),
    IN(0.0254, "in inch inches"),
    FT(0.3048, "ft feet foot");

    final double metres;
    private final String spellings;

    LengthUnit(double metres, String spellings) {
        this.metres = metres;
        this.spellings = spellings;
    }

    static Optional<LengthUnit> spelt(String text) {
        return Arrays.stream(values())
                .filter(unit ->
                        unit != AUTO && List.of(unit.spellings.split(" ", -1)).contains(text))
                .findFirst();
    }
}
