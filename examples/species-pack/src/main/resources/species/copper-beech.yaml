# A table names only what differs from the species that it extends.
extends: oak
latinName: Fagus sylvatica f. purpurea
bark:
  colour: [0.2, 0.19, 0.17]
foliage:
  colour: [0.075, 0.018, 0.022]
