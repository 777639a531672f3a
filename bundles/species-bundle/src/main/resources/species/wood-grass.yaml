# Thin, arching tufts of the woodland floor.
extends: meadow-grass
latinName: Brachypodium sylvaticum
cover:
  bladesPerSquareMetre: 150
  bladesPerTuft: 26
  tuftRadiusMetres: 0.06
  minHeightMetres: 0.15
  maxHeightMetres: 0.5
  droopDegrees: 105
  colour: [0.09, 0.19, 0.03]
  hides: 0.3
  driftMetres: 8
  patchiness: 0.8
wind: {flexibility: 0.4}
ecology:
  light: {min: -0.1, low: 0.1, high: 0.3, max: 0.6}
