#pragma once

#include <string_view>
#include <vector>

#include "wayfield/error.hpp"

namespace wayfield::maps {

/// Throws InputError, with a suggestion, unless one of `rows` has that `name`.
template <class Rows>
const auto& find_named(const Rows& rows, std::string_view kind, std::string_view name) {
  std::vector<std::string_view> names;
  for (const auto& row : rows) {
    if (row.name == name) return row;
    names.emplace_back(row.name);
  }
  throw unknown_name(kind, name, names);
}

}  // namespace wayfield::maps
