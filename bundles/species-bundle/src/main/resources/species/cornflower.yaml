extends: oat-grass
latinName: Centaurea cyanus
cover:
  bladesPerSquareMetre: 7
  tuftRadiusMetres: 0.16
  minHeightMetres: 0.4
  maxHeightMetres: 0.72
  colour: [0.1, 0.18, 0.04]
  driftMetres: 10
  patchiness: 1
  head: {radiusMetres: 0.019, lengthMetres: -0.005, petals: 9, colour: "#5272d8", centreColour: "#503890",
    seasons: [summer]}
wind: {flexibility: 0.6}
ecology:
  moisture: {min: -0.1, low: 0.15, high: 0.5, max: 0.7}
  salt: {high: 0.1, max: 0.4}
