# The short, wiry turf of ground that the spray reaches.
extends: meadow-grass
latinName: Festuca rubra
cover:
  bladesPerSquareMetre: 700
  bladesPerTuft: 16
  tuftRadiusMetres: 0.07
  minHeightMetres: 0.08
  maxHeightMetres: 0.36
  minWidthMetres: 0.004
  maxWidthMetres: 0.008
  droopDegrees: 85
  colour: [0.105, 0.175, 0.05]
ecology:
  salt: {min: 0.42, low: 0.75, high: 2, max: 3}
