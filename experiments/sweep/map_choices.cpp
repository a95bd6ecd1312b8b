#include "sweep/map_choices.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <set>
#include <sstream>

#include "maps/generate/generators.hpp"

namespace wayfield::sweep {
namespace {

/// The parts of "300,cost=8"; one without a key is the size.
Record parts_of(std::string_view list) {
  Record parts;
  std::istringstream stream{std::string(list)};
  for (std::string part; std::getline(stream >> std::ws, part, ',');) {
    const std::size_t equals = part.find('=');
    if (equals + 1 == part.size()) throw InputError("'" + part + "' needs a value");
    parts.set(equals == std::string::npos ? "size" : part.substr(0, equals),
              part.substr(equals + 1));
  }
  return parts;
}

InputError unknown_key(const std::string& key, const std::set<std::string>& known) {
  return unknown_name("generator key", key,
                      std::vector<std::string_view>(known.begin(), known.end()));
}

/// `offered` holds the matrix's values, of which the map takes those that it has a use for.
Record complete_map(const std::string& map, const Record& offered, std::set<std::string>& used) {
  if (names_file(map)) return {{"generator", std::filesystem::path(map).filename()}};

  const std::string name = map.substr(0, map.find(':'));
  const Record defaults = parts_of(find_named(maps::generators(), "generator", name).keys);
  std::set<std::string> known;
  for (const auto& [key, value] : defaults.fields()) known.insert(key);
  used.insert(known.begin(), known.end());

  Record parts = offered.only({known.begin(), known.end()});
  parts.set("size", offered.text("size"));
  parts.update(parts_of(map.substr(std::min(map.size(), name.size() + 1))));
  if (!parts.has("size")) {
    throw InputError(
        fmt::format("the map '{}' needs a size: give sizes, or write {}:100", map, name));
  }

  std::vector<std::string> keys;
  for (const auto& [key, value] : parts.fields()) {
    if (key == "size") continue;
    if (!known.contains(key)) throw unknown_key(key, known);
    keys.push_back(fmt::format("{}={}", key, value));
  }
  Record columns = size_columns(parts.text("size"));
  columns.set("generator", name);
  columns.set("keys", fmt::format("{}", fmt::join(keys, ",")));
  keys.insert(keys.begin(), parts.text("size"));
  columns.set("map", fmt::format("{}:{}", name, fmt::join(keys, ",")));
  return columns;
}

}  // namespace

bool names_file(std::string_view map) {
  return map.substr(0, map.find(':')).find_first_of("./$") != std::string_view::npos;
}

Record size_columns(const std::string& size) {
  const std::size_t cross = size.find('x');
  Record columns{{"width", size.substr(0, cross)}, {"height", size.substr(cross + 1)}};
  if (!as_number(columns.text("width")) || !as_number(columns.text("height"))) {
    throw InputError("a size is written N or WxH, not '" + size + "'");
  }
  const Size checked = checked_size(columns.integer("width"), columns.integer("height"));
  columns.set("cells", static_cast<double>(checked.cells()));
  return columns;
}

std::vector<Record> complete_maps(std::vector<Record> inputs, const Matrix& matrix, bool seeded) {
  std::vector<Record> offers(1);
  multiply(offers, "size", chosen(matrix.choices, "size"));
  if (!seeded) multiply(offers, "seed", chosen(matrix.choices, "seed"));
  for (const auto& [key, values] : matrix.keys) multiply(offers, key, values);

  std::set<std::string> used;
  for (const Record& input : std::exchange(inputs, {})) {
    for (Record offer : offers) {
      if (seeded && matrix.choices.contains("seed")) offer.set("seed", input.text("seed"));
      inputs.emplace_back(input).update(complete_map(input.text("map"), offer, used));
    }
  }
  for (const auto& [key, values] : matrix.keys) {
    if (!used.contains(key)) throw unknown_key(key, used);
  }
  return inputs;
}

}  // namespace wayfield::sweep
