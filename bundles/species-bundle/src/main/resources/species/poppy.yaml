extends: oat-grass
latinName: Papaver rhoeas
cover:
  bladesPerSquareMetre: 5
  tuftRadiusMetres: 0.16
  minHeightMetres: 0.4
  maxHeightMetres: 0.72
  colour: [0.1, 0.18, 0.04]
  driftMetres: 19
  patchiness: 1
  head: {radiusMetres: 0.034, lengthMetres: -0.018, petals: 4, colour: "#d42814", centreColour: "#201418",
    seasons: [summer]}
wind: {flexibility: 0.6}
ecology:
  moisture: {min: -0.1, low: 0.1, high: 0.42, max: 0.6}
  salt: {high: 0.1, max: 0.4}
