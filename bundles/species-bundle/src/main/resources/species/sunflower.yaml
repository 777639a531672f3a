extends: daisy
latinName: Helianthus annuus
cover:
  bladesPerSquareMetre: 0.5
  bladesPerTuft: 3
  tuftRadiusMetres: 0.6
  minHeightMetres: 2
  maxHeightMetres: 3.5
  minWidthMetres: 0.03
  maxWidthMetres: 0.05
  driftMetres: 30
  head: {radiusMetres: 0.2, lengthMetres: 0.04, petals: 21, colour: "#f5c518", centreColour: "#6a4214", seasons: [summer]}
ecology:
  abundance: 0
