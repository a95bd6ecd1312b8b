#pragma once

#include <string_view>

namespace wayfield {

/// One row of a problem's catalogue.
struct Variant {
  std::string_view name;
  std::string_view summary;
  /// Whether it can use more than one thread.
  bool parallel = false;
};

}  // namespace wayfield
