# The woodland, with shadows that cross all of it.
extends: woodland
daylight:
  sunFromDegrees: 340
  sunElevationDegrees: 3
