# EZ-Tree's Ash Medium, vertex for vertex and in its own units: the project's check against an outside result.
extends: ash
growth:
  fidelity:
    seed: 36330
    levels:
      - {length: 43.47, radius: 2, sections: 12, sides: 12, children: 7, gnarliness: 0.03, twistRadians: 0.09}
      - {length: 27.14, radius: 0.63, sections: 8, sides: 6, angleDegrees: 48, children: 4, start: 0.23, gnarliness: 0.25, twistRadians: -0.07}
      - {length: 9.51, radius: 0.76, sections: 6, sides: 4, angleDegrees: 75, children: 3, start: 0.33, gnarliness: 0.2}
      - {length: 4.6, radius: 0.7, sections: 4, sides: 3, angleDegrees: 60, start: 0, gnarliness: 0.09}
    force: [0, 1, 0]
    forceStrength: 0.01
    leafCount: 16
    leafStart: 0
    leafAngleDegrees: 55
    leafSize: 2.67
    leafSizeVariance: 0.72
# Its wind moves only the leaves.
wind: {flexibility: 0, flutter: 0, ripple: 0.7071}
ecology:
  abundance: 0
