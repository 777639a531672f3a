# 180 m of dense grass, seen from within.
flat:
  sizeMetres: 180
  woodland: 0
forests: []
grass:
  - name: meadow
views:
  - name: centre
    at: [0, 0]
