#include "maps/gdal/gdal.hpp"

#include <dlfcn.h>

#include "maps/files/input_file.hpp"
#include "maps/system/process.hpp"

namespace wayfield::maps {

const Gdal& gdal(const std::filesystem::path& subject) {
  static const Gdal& loaded = *[&] {
    const std::filesystem::path file = installation_prefix() / "lib/wayfield/libwayfield-gdal.so";
    if (!exists(file))
      throw file_error(subject, "needs GDAL, and this wayfield was built without it");
    void* const module = dlopen(file.c_str(), RTLD_LAZY);
    void* const start = module == nullptr ? nullptr : dlsym(module, "wayfield_start_gdal");
    if (start == nullptr) throw InputError(std::string("GDAL cannot be loaded: ") + dlerror());
    return reinterpret_cast<const Gdal* (*)()>(start)();
  }();
  return loaded;
}

}  // namespace wayfield::maps
