#include <gdal_frmts.h>
#include <gdal_priv.h>

#include "maps/gdal/module/functions.hpp"
#include "maps/gdal/module/offline_thread.hpp"

namespace wayfield::maps::in_gdal {
namespace {

/// Calls `function` on the offline thread. The pointer that it is assigned to gives the other
/// types.
template <auto function, class Result, class... Arguments>
Result offline(Arguments... arguments) {
  return OfflineThread::instance().run([&] { return function(arguments...); });
}

void set_up() {
  CPLSetErrorHandler(CPLQuietErrorHandler);
  // Reading a gzipped file would otherwise leave a note beside it.
  CPLSetConfigOption("CPL_VSIL_GZIP_WRITE_PROPERTIES", "NO");
  CPLSetConfigOption("AAIGRID_DATATYPE", "Float64");
  CPLSetConfigOption("GRASSASCIIGRID_DATATYPE", "Float64");
  OSRSetPROJEnableNetwork(0);
  // Without confinement, only the driver that cannot be sent to the network is safe.
  OfflineThread::instance().is_confined() ? GDALAllRegister() : GDALRegister_GTiff();
}

}  // namespace

extern "C" const Gdal* wayfield_start_gdal() {
  offline<set_up, void>();
  static constexpr Gdal functions{
      offline<read_raster>, offline<write_geotiff>, offline<examine_crs>,
      offline<same_crs>,    offline<named_crs>,     offline<read_prj>,
      offline<prj_text>,    offline<to_wgs84>,      offline<from_wgs84>};
  return &functions;
}

}  // namespace wayfield::maps::in_gdal
