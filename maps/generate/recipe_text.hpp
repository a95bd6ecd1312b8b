#pragma once

#include <map>
#include <string>
#include <string_view>

namespace wayfield::maps {

/// The parts of `name:SIZE,key=value,...`. A spec may leave out the size.
struct RecipeText {
  /// Throws InputError for a key without a value.
  explicit RecipeText(std::string_view text);

  std::string name;
  std::string size;
  std::map<std::string, std::string> keys;
};

}  // namespace wayfield::maps
