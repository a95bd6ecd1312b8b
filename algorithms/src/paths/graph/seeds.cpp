#include "wayfield/seeds.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "wayfield/error.hpp"
#include "wayfield/format.hpp"

namespace wayfield {

Seeds::Seeds(std::vector<Cell> sources, std::vector<double> starts)
    : sources_(std::move(sources)), starts_(std::move(starts)) {
  if (!starts_.empty() && starts_.size() != sources_.size()) {
    throw InputError(
        std::format("there are {} sources but {} start values", sources_.size(), starts_.size()));
  }
  for (std::size_t i = 0; i < starts_.size(); ++i) {
    if (!std::isfinite(starts_[i]) || starts_[i] < 0) {
      throw CellError("source", sources_[i],
                      std::format("starts at {}, but a start value must be finite, and 0 or more",
                                  Decimal{starts_[i]}));
    }
    starts_[i] = std::abs(starts_[i]);  // Distances are compared by their bits, so -0 will not do.
  }
  if (std::ranges::all_of(starts_, [](double start) { return start == 0; })) starts_ = {};
}

}  // namespace wayfield
