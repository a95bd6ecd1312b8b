#include "maps/files/sidecars.hpp"

#include <algorithm>
#include <array>
#include <format>
#include <optional>

#include "maps/files/input_file.hpp"

namespace wayfield::maps {
namespace {

namespace fs = std::filesystem;

struct SidecarKind {
  std::string_view ending;
  /// The endings of the files that read it.
  std::string_view readers;
};

constexpr auto kinds = std::to_array<SidecarKind>({
    {".tfw", ".tif .tiff"},
    {".tifw", ".tif"},
    {".tiffw", ".tiff"},
    {".pgw", ".png"},
    {".pngw", ".png"},
    {".wld", ".tif .tiff .png .jpg .jpeg .jp2 .gif .bmp"},
    {".prj", ".asc .shp .flt .bil .bip .bsq .sdat .grd .rsg"},
});

/// The files named like `path` but for one of `endings`, in either case.
std::vector<fs::path> namesakes(fs::path path, std::string_view endings) {
  std::vector<fs::path> found;
  for (const std::string_view lower : words_of(endings)) {
    std::string upper(lower);
    for (char& letter : upper) letter = static_cast<char>(std::toupper(letter));
    for (const std::string_view ending : {lower, std::string_view(upper)}) {
      if (exists(path.replace_extension(ending))) found.push_back(path);
    }
  }
  return found;
}

std::optional<fs::path> other_reader(const fs::path& path, const fs::path& sidecar) {
  const auto* kind = std::ranges::find(kinds, ending_of(sidecar), &SidecarKind::ending);
  for (const fs::path& reader : namesakes(path, kind->readers)) {
    if (std::error_code absent; !equivalent(reader, path, absent)) return reader;
  }
  return std::nullopt;
}

}  // namespace

void require_own_sidecar(const fs::path& path, const fs::path& sidecar) {
  if (const auto reader = other_reader(path, sidecar)) {
    throw file_error(path,
                     std::format("would be misplaced by {}, which {} needs; choose another name",
                                 sidecar.string(), reader->string()));
  }
}

std::vector<fs::path> stale_sidecars(const fs::path& path, bool placed) {
  std::vector<fs::path> stale;
  for (const char* ending : {".aux.xml", ".ovr", ".msk"})
    stale.emplace_back(path.string() + ending);
  for (const auto [ending, readers] : kinds) {
    if (ending == ".prj" || !std::ranges::contains(words_of(readers), ending_of(path))) continue;
    for (const fs::path& world_file : namesakes(path, ending)) {
      if (placed && other_reader(path, world_file)) continue;
      require_own_sidecar(path, world_file);
      stale.push_back(world_file);
    }
  }
  return stale;
}

void remove_all_of(const std::vector<fs::path>& files) {
  std::error_code absent;
  for (const fs::path& file : files) remove(file, absent);
}

}  // namespace wayfield::maps
