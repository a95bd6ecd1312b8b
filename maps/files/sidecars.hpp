// The files that GIS programs keep beside a raster, and apply to whatever has its name.
#pragma once

#include <filesystem>
#include <vector>

namespace wayfield::maps {

/// The sidecars that would be wrong for a new file at `path`: statistics, overviews, a mask and
/// world files. Throws InputError if one of them may be another file's too, unless the new file is
/// `placed` by a position of its own, which GDAL prefers.
[[nodiscard]] std::vector<std::filesystem::path> stale_sidecars(const std::filesystem::path& path,
                                                                bool placed);

/// Throws InputError if `sidecar` may belong to another file than `path`.
void require_own_sidecar(const std::filesystem::path& path, const std::filesystem::path& sidecar);

void remove_all_of(const std::vector<std::filesystem::path>& files);

}  // namespace wayfield::maps
