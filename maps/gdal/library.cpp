#include "maps/gdal/library.hpp"

#include <dlfcn.h>

#include <array>

#include "maps/files/input_file.hpp"

namespace wayfield::maps {
namespace {

void* require(void* loaded) {
  if (loaded == nullptr) throw InputError(fmt::format("GDAL cannot be loaded: {}", dlerror()));
  return loaded;
}

void* open_gdal() {
  void* const library = require(dlopen(WAYFIELD_GDAL, RTLD_LAZY));
  // No other driver is ever registered, so no file can send GDAL to the network or to other files.
  for (const char* driver : {"GDALRegister_GTiff", "GDALRegister_PNG", "GDALRegister_MEM"}) {
    reinterpret_cast<void (*)()>(require(dlsym(library, driver)))();
  }
  const auto set_handler = reinterpret_cast<decltype(&CPLSetErrorHandler)>(
      require(dlsym(library, "CPLSetErrorHandler")));
  set_handler([](CPLErr, CPLErrorNum, const char*) {});
  return library;
}

}  // namespace

void* gdal_symbol(const char* name) {
  static void* const library = open_gdal();
  return require(dlsym(library, name));
}

InputError gdal_error(const std::filesystem::path& path, std::string_view fault) {
  const std::string_view detail = GDAL_CALL(CPLGetLastErrorMsg)();
  return file_error(path,
                    detail.empty() ? std::string(fault) : fmt::format("{} ({})", fault, detail));
}

Dataset open_dataset(const std::filesystem::path& path, const char* driver,
                     std::string_view format) {
  require_file(path);
  const std::array<const char*, 2> drivers{driver, nullptr};
  GDAL_CALL(CPLErrorReset)();
  // In an absolute path, GDAL finds none of its prefixes that mean something else than a file.
  Dataset dataset(GDAL_CALL(GDALOpenEx)(std::filesystem::absolute(path).c_str(), GDAL_OF_RASTER,
                                        drivers.data(), nullptr, nullptr));
  if (!dataset || GDAL_CALL(GDALGetRasterCount)(dataset.get()) == 0) {
    throw gdal_error(path, fmt::format("is not a {}, or is truncated", format));
  }
  return dataset;
}

}  // namespace wayfield::maps
