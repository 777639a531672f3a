latinName: Lolium perenne
form: ground-cover
cover:
  bladesPerSquareMetre: 2600
  bladesPerTuft: 5
  tuftRadiusMetres: 0.04
  minHeightMetres: 0.05
  maxHeightMetres: 0.1
  minWidthMetres: 0.004
  maxWidthMetres: 0.007
  droopDegrees: 50
  colour: [0.08, 0.19, 0.03]
  dryColour: [0.16, 0.23, 0.05]
  evergreen: true
wind: {flexibility: 0.25}
ecology:
  abundance: 0
  limits: {biomes: [meadow, forest, riverbank, alpine, farmland, built], maxWaterDepthMetres: 0, maxSlopeDegrees: 38,
    aboveTreeLine: true}
  sand: {high: 0.15, max: 0.6}
