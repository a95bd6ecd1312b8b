#include "maps/gdal/module/datasets.hpp"

#include <format>

#include "maps/files/input_file.hpp"

namespace wayfield::maps::in_gdal {
namespace {

GDALDatasetUniquePtr open(const std::string& name) {
  CPLErrorReset();
  return GDALDatasetUniquePtr(GDALDataset::Open(name.c_str(), GDAL_OF_RASTER));
}

GDALDatasetUniquePtr open_file(const std::filesystem::path& path) {
  // In an absolute path, GDAL finds none of its prefixes that mean something else than a file.
  const std::string file = absolute(path);
  if (auto dataset = open(file)) return dataset;
  if (CPLGetLastErrorType() >= CE_Failure) throw gdal_error(path, "cannot be read");
  for (const std::string& packed : {"/vsigzip/" + file, "/vsizip/{" + file + "}"}) {
    if (auto dataset = open(packed)) return dataset;
  }
  return nullptr;
}

/// The last part of GDAL's name for a subdataset, such as NETCDF:"a.nc":cost.
std::string short_name(std::string_view name) { return std::string(words_of(name, ":/\"").back()); }

/// Whether a file's only raster goes by `layer`, as a GeoPackage's table or a netCDF variable does.
bool is_called(GDALDataset& dataset, std::string_view layer) {
  const auto is_layer = [&](const char* name) { return name != nullptr && name == layer; };
  return layer == "1" || is_layer(dataset.GetMetadataItem("IDENTIFIER")) ||
         is_layer(dataset.GetRasterBand(1)->GetMetadataItem("NETCDF_VARNAME"));
}

}  // namespace

InputError gdal_error(const std::filesystem::path& path, std::string_view fault) {
  const std::string_view detail = CPLGetLastErrorMsg();
  if (detail.contains("://") || detail.contains("CURL") || detail.contains("connect")) {
    fault = "refers to the network, and only local files are read";
  }
  return file_error(path,
                    detail.empty() ? std::string(fault) : std::format("{} ({})", fault, detail));
}

GDALDatasetUniquePtr open_dataset(const std::filesystem::path& path, const std::string& layer) {
  GDALDatasetUniquePtr whole = open_file(path);
  if (!whole) return nullptr;
  std::vector<std::string> names;
  const CSLConstList listed = whole->GetMetadata("SUBDATASETS");
  while (const char* name = CSLFetchNameValue(
             listed, std::format("SUBDATASET_{}_NAME", names.size() + 1).c_str())) {
    names.emplace_back(name);
  }
  if (names.size() < 2 && whole->GetRasterCount() > 0) {
    if (layer.empty() || is_called(*whole, layer)) return whole;
    throw file_error(
        path, "holds a single raster, which is not " + excerpt(layer) + "; leave out --layer");
  }
  if (names.empty()) throw file_error(path, "holds no raster");

  std::vector<std::string> choices;
  for (const std::string& name : names) {
    const std::string number = std::to_string(choices.size() + 1);
    if ((names.size() == 1 && layer.empty()) || layer == number || layer == short_name(name)) {
      GDALDatasetUniquePtr part = open(name);
      if (!part || part->GetRasterCount() == 0) throw gdal_error(path, "cannot be read");
      return part;
    }
    choices.push_back(std::format("{} {}", number, excerpt(short_name(name))));
  }
  throw file_error(path, std::format("holds {} subdatasets; choose one by its number or name, with "
                                     "--layer: {}",
                                     names.size(), joined(choices, ", ")));
}

GDALRasterBand* choose_band(GDALDataset& dataset, int number, const std::filesystem::path& path) {
  const int count = dataset.GetRasterCount();
  const bool alone =
      count == 1 ||
      (count == 2 && dataset.GetRasterBand(2)->GetColorInterpretation() == GCI_AlphaBand);
  if (number == 0 && alone) number = 1;
  if (number >= 1 && number <= count) return dataset.GetRasterBand(number);
  throw file_error(path, std::format("has {} band{}; choose one with --band, from 1 to {}", count,
                                     count == 1 ? "" : "s", count));
}

}  // namespace wayfield::maps::in_gdal
