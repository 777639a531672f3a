# A slim white stem, steep limbs and weeping branchlets in an airy crown.
latinName: Betula pendula
form: broadleaf
growth:
  heightMetres: 18
  crownRadiusMetres: 3.6
  trunkDiameterMetres: 0.32
  crown: {base: 0.22, widest: 0.38, roundness: 1.6, lobes: 0.16, hollow: 0.15}
  pipeExponent: 1.95
  rootFlare: 0.45
  surfaceRoots: 4
  levels:
    - {length: 0.86, children: 26, liftDegrees: 20, tipLiftDegrees: 20, gnarlDegrees: 4, bendRadiusMetres: 4, taper: 250, sections: 22, sides: 12}
    - {length: 0.27, reach: 0.85, shortening: 0.45, children: 8, start: 0.3, angleDegrees: 52, tipAngleDegrees: 28, angleSpreadDegrees: 9,
       liftDegrees: 45, tipLiftDegrees: -70, gnarlDegrees: 8, bendRadiusMetres: 0.6, taper: 8, sections: 7, sides: 5}
    - {length: 0.075, reach: 1.3, children: 5, start: 0.28, angleDegrees: 55, tipAngleDegrees: 40,
       liftDegrees: -20, tipLiftDegrees: -130, outwardDegrees: 30, gnarlDegrees: 10, sections: 3, sides: 3}
    - {length: 0.07, reach: 4, start: 0.2, angleDegrees: 50, liftDegrees: -260, tipLiftDegrees: -160, gnarlDegrees: 6, taper: 0.5, sections: 2}
bark:
  pattern: papery
  colour: [0.62, 0.6, 0.54]
  creviceColour: [0.03, 0.027, 0.024]
  twigColour: [0.07, 0.045, 0.035]
  twigRadiusMetres: 0.02
  footMetres: 1.1
  lichen: 0.1
  tileMetres: 1.1
foliage:
  shape: triangular
  count: 13960
  lengthMetres: 0.2
  widthRatio: 0.75
  start: 0.05
  droop: 0.6
  facing: 0.45
  colour: [0.075, 0.14, 0.028]
  springColour: [0.16, 0.26, 0.04]
  autumnColour: [0.48, 0.33, 0.035]
  translucency: 0.75
wind: {flexibility: 1.4, flutter: 1.6}
ecology:
  abundance: 0.8
  warmth: {min: -5, low: 0, high: 10.5, max: 17}
  moisture: {min: 0, low: 0.25, high: 0.7, max: 0.98}
  light: {min: 0.2, low: 0.65}
  salt: {high: 0.05, max: 0.35}
  succession: {high: 0.45, max: 1.4, weight: 0.8}
  spread: {standMetres: 90, gregariousness: 0.7, clumpSize: 3, clumpRadiusMetres: 3.6}
  stem: {clearanceMetres: 0.7, tilt: 0.15, stunting: 0.55, windLean: 0.26}
  life: {maturityYears: 40, deadShare: 0.025}
  standsInFor: [Populus, Prunus, Sorbus, Eucalyptus, Amelanchier]
