#include "maps/generate/recipe.hpp"

#include <fmt/core.h>

#include <charconv>
#include <utility>
#include <vector>

#include "maps/system/memory_limit.hpp"
#include "wayfield/error.hpp"

namespace wayfield::maps {
namespace {

/// Removes and returns the text before the first of the `separators`.
std::string_view take_until(std::string_view& text, std::string_view separators) {
  const std::size_t end = std::min(text.find_first_of(separators), text.size());
  return std::exchange(text, text.substr(std::min(end + 1, text.size()))).substr(0, end);
}

template <class Number>
std::optional<Number> parse(std::string_view text) {
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return number;
}

Size parse_size(std::string_view text) {
  const std::size_t cross = text.find_first_of("xX");
  const auto width = parse<std::int64_t>(text.substr(0, cross));
  const auto height = cross == text.npos ? width : parse<std::int64_t>(text.substr(cross + 1));
  if (!width || !height) throw InputError(fmt::format("a size is N or WxH, not '{}'", text));
  return checked_size(*width, *height);
}

}  // namespace

Recipe::Recipe(std::string_view text, std::string_view defaults)
    : size_(parse_size(take_until(text, ","))) {
  std::vector<std::string_view> keys;
  while (!defaults.empty()) {
    keys.push_back(take_until(defaults, "="));
    values_[std::string(keys.back())] = take_until(defaults, ",");
  }
  while (!text.empty()) {
    std::string_view setting = take_until(text, ",");
    const std::string key(take_until(setting, "="));
    if (!values_.contains(key)) throw unknown_name("generator key", key, keys);
    values_[key] = setting;
  }
}

double Recipe::real(const std::string& key, double least, double most) const {
  const auto value = parse<double>(values_.at(key));
  if (value && *value >= least && *value <= most) return *value;
  throw InputError(fmt::format("{} must be a number from {:g} to {:g}, not '{}'", key, least, most,
                               values_.at(key)));
}

std::int32_t Recipe::whole(const std::string& key, std::int32_t least, std::int32_t most) const {
  const auto value = parse<std::int32_t>(values_.at(key));
  if (value && *value >= least && *value <= most) return *value;
  throw InputError(fmt::format("{} must be a whole number from {} to {}, not '{}'", key, least,
                               most, values_.at(key)));
}

Random Recipe::random() const {
  const auto seed = parse<std::uint64_t>(values_.at("seed"));
  if (seed) return Random(*seed);
  throw InputError(fmt::format("seed must be a whole number from 0, not '{}'", values_.at("seed")));
}

void Recipe::reserve(std::size_t bytes_per_cell) const {
  require_memory(size_, static_cast<double>(bytes_per_cell), "a generated map");
}

}  // namespace wayfield::maps
