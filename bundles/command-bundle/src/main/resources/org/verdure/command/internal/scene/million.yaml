# A million trees and dense meadows on 8 km of hills. The camera walks through woodland, then climbs to 500 m.
highlands:
forests:
  - name: woods
    count: 1000000
    shrubsPerHectare: 0
grass:
  - name: meadow
    species: [meadow-grass]
    bladesPerSquareMetre: 300
views:
  - name: flight
    path: [[-1040, -2080, 1.7], [-1038, -2066, 1.7], [-900, -1200, 500]]
    pitchDegrees: -6
    metresPerSecond: [1.4, 100]
