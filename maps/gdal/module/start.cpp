#include <gdal_frmts.h>
#include <gdal_priv.h>

#include "maps/gdal/module/functions.hpp"

extern "C" const wayfield::maps::Gdal* wayfield_start_gdal() {
  using namespace wayfield::maps::in_gdal;
  // No other driver is ever registered, so no file can send GDAL to the network or to other files.
  GDALRegister_GTiff();
  CPLSetErrorHandler(CPLQuietErrorHandler);
  OSRSetPROJEnableNetwork(0);
  static constexpr wayfield::maps::Gdal functions{
      read_raster, write_geotiff, examine_crs, same_crs, read_prj, prj_text, to_wgs84, from_wgs84};
  return &functions;
}
