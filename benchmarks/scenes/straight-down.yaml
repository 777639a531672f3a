# The woodland from so low that every tree is a mesh.
extends: woodland
views:
  - {name: centre, at: [0, 0], heightMetres: 90, pitchDegrees: -90}
