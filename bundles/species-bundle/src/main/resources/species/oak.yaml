# A short bole, three low forks and a broad crown of irregular lobes.
latinName: Quercus robur
form: broadleaf
growth:
  heightMetres: 17
  crownRadiusMetres: 6.8
  trunkDiameterMetres: 0.8
  crown: {base: 0.17, widest: 0.38, roundness: 2.2, lobes: 0.16, hollow: 0.45}
  pipeExponent: 2.05
  rootFlare: 0.6
  surfaceRoots: 6
  levels:
    - {length: 0.27, children: 3, gnarlDegrees: 5, twistDegrees: 15, bendRadiusMetres: 3, taper: 120, sections: 8, sides: 20}
    - {length: 0.5, reach: 0.68, shortening: 0, children: 12, start: 0.66, angleDegrees: 56, tipAngleDegrees: 40, angleSpreadDegrees: 8,
       liftDegrees: 25, tipLiftDegrees: 10, gnarlDegrees: 17, bendRadiusMetres: 0.9, taper: 25, sections: 14, sides: 12}
    - {length: 0.26, reach: 0.75, shortening: 0.3, children: 7, start: 0.18, angleDegrees: 72, tipAngleDegrees: 45, angleSpreadDegrees: 16,
       liftDegrees: -20, tipLiftDegrees: 25, outwardDegrees: 35, gnarlDegrees: 22, bendRadiusMetres: 0.5, taper: 5, sections: 7, sides: 6}
    - {length: 0.09, reach: 1, children: 5, start: 0.42, angleDegrees: 65, tipAngleDegrees: 45, flatness: 0.3,
       tipLiftDegrees: 25, outwardDegrees: 30, gnarlDegrees: 20, sections: 3, sides: 3}
    - {length: 0.045, reach: 2, start: 0.3, angleDegrees: 60, tipAngleDegrees: 45, flatness: 0.3, tipLiftDegrees: 30, outwardDegrees: 20, sections: 1}
bark:
  pattern: furrowed
  colour: [0.165, 0.135, 0.1]
  creviceColour: [0.03, 0.023, 0.016]
  twigColour: [0.1, 0.085, 0.06]
  lichen: 0.3
foliage:
  shape: lobed
  count: 12600
  lengthMetres: 0.33
  widthRatio: 0.66
  colour: [0.05, 0.105, 0.022]
  springColour: [0.15, 0.22, 0.03]
  autumnColour: [0.26, 0.13, 0.025]
wind: {flexibility: 0.7, flutter: 0.8}
ecology:
  abundance: 1.3
  warmth: {min: 2.5, low: 7.5, high: 18, max: 40}
  moisture: {min: -0.1, low: 0.25, high: 0.62, max: 0.9}
  light: {min: 0.1, low: 0.55}
  salt: {high: 0.04, max: 0.3}
  exposure: {high: 0.6, max: 1.6, weight: 0.6}
  succession: {min: -0.4, low: 0.5, weight: 0.6}
  spread: {standMetres: 170, gregariousness: 0.6}
  stem: {clearanceMetres: 1.05, stunting: 0.5, windLean: 0.22}
  life: {maturityYears: 80, deadShare: 0.02}
  standsInFor: [Fagus, Castanea, Carya, Platanus, Ulmus, Tilia, Acer, Aesculus, Nyssa, Olea, Ficus, Celtis]
