<PAMDataset>
  <PAMRasterBand band="1">
    <UnitType>ft</UnitType>
  </PAMRasterBand>
</PAMDataset>
