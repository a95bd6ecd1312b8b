#pragma once

#include <gdal.h>

#include <filesystem>
#include <memory>
#include <string_view>

#include "wayfield/error.hpp"

/// A function of GDAL's C interface. Linking GDAL would load a hundred libraries into every
/// process, which takes longer than most jobs, so it is opened when it is first needed.
#define GDAL_CALL(function)                                                                \
  [] {                                                                                     \
    static const auto found =                                                              \
        reinterpret_cast<decltype(&(function))>(::wayfield::maps::gdal_symbol(#function)); \
    return found;                                                                          \
  }()

namespace wayfield::maps {

[[nodiscard]] void* gdal_symbol(const char* name);

/// `fault`, followed by GDAL's own last message.
[[nodiscard]] InputError gdal_error(const std::filesystem::path& path, std::string_view fault);

struct CloseDataset {
  void operator()(GDALDatasetH dataset) const { GDAL_CALL(GDALClose)(dataset); }
};
using Dataset = std::unique_ptr<void, CloseDataset>;

/// Opens a local file with the one driver named; `format` is that driver's name for people.
[[nodiscard]] Dataset open_dataset(const std::filesystem::path& path, const char* driver,
                                   std::string_view format);

}  // namespace wayfield::maps
