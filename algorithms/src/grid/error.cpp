#include "wayfield/error.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

namespace wayfield {
namespace {

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j < row.size(); ++j) {
      const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = std::exchange(row[j], std::min({row[j] + 1, row[j - 1] + 1, replaced}));
    }
  }
  return row.back();
}

}  // namespace

InputError unknown_name(std::string_view kind, std::string_view name,
                        std::span<const std::string_view> known) {
  std::string message = "unknown " + std::string(kind) + " '" + std::string(name) + "'";
  const auto distance = [&](std::string_view other) { return edit_distance(name, other); };
  const auto closest = std::ranges::min_element(known, {}, distance);
  if (closest != known.end() && distance(*closest) <= closest->size() / 2) {
    message += "; did you mean '" + std::string(*closest) + "'?";
  }
  for (const std::string_view& other : known) {
    message += (&other == known.data() ? " (choose from " : ", ") + std::string(other);
  }
  return InputError{known.empty() ? message : message + ")"};
}

}  // namespace wayfield
