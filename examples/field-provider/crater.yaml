crater:
  rimMetres: 90
