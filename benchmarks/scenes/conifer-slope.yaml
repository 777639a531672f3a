# Up a mountainside of closely grown conifers.
extends: highlands
forests:
  - name: woods
    species: [conifer]
    densityPerHectare: 900
views:
  - {name: slope, at: [-750.5, -2065], heightMetres: 45, headingDegrees: 20, pitchDegrees: -10}
