#pragma once

#include <array>
#include <filesystem>
#include <span>
#include <string_view>

#include "maps/model/map.hpp"
#include "wayfield/route.hpp"

namespace wayfield::maps {

inline constexpr auto route_endings = std::to_array<std::string_view>({".csv", ".geojson", ".png"});

/// Throws InputError if routes on this map cannot be written to `path`: GeoJSON needs a coordinate
/// system. For use before the search.
void check_route_output(const std::filesystem::path& path, const Map& map);

/// A CSV has a row for each cell: `x,y`, then `easting,northing` if the map has coordinates, then
/// `route`, from 1, if there are several. GeoJSON has a line for each route, in WGS 84.
/// A PNG shows the routes on the map.
void write_routes(const std::filesystem::path& path, const Map& map, std::span<const Route> routes);

}  // namespace wayfield::maps
