#include "sweep/plan/map_choices.hpp"

#include <filesystem>
#include <format>
#include <ranges>
#include <set>

#include "maps/generate/generators.hpp"
#include "maps/text/words.hpp"

namespace wayfield::sweep {
namespace {

InputError unknown_key(const std::string& key, const std::set<std::string>& known) {
  return unknown_name("generator key", key,
                      std::vector<std::string_view>(known.begin(), known.end()));
}

/// `offered` holds the matrix's values, of which the map takes those that it has a use for.
Record complete_map(const std::string& map, const Record& offered, std::set<std::string>& used) {
  if (names_file(map)) return {{"generator", std::filesystem::path(map).filename()}};

  maps::RecipeText recipe(map);
  const auto defaults = find_named(maps::generators(), "generator", recipe.name).defaults().keys;
  const std::set<std::string> known(std::from_range, std::views::keys(defaults));
  used.insert_range(known);
  for (const std::string& key : known) {
    if (offered.has(key)) recipe.keys.try_emplace(key, offered.text(key));
  }
  if (recipe.size.empty()) recipe.size = offered.text("size");
  if (recipe.size.empty()) {
    throw InputError(
        std::format("the map '{}' needs a size: give sizes, or write {}:100", map, recipe.name));
  }

  std::vector<std::string> keys;
  for (const auto& [key, value] : recipe.keys) {
    if (!known.contains(key)) throw unknown_key(key, known);
    keys.push_back(std::format("{}={}", key, value));
  }
  Record columns = size_columns(recipe.size);
  columns.set("generator", recipe.name);
  columns.set("keys", maps::joined(keys, ","));
  keys.insert(keys.begin(), recipe.size);
  columns.set("map", recipe.name + ":" + maps::joined(keys, ","));
  return columns;
}

}  // namespace

bool names_file(std::string_view map) {
  return map.substr(0, map.find(':')).find_first_of("./$") != std::string_view::npos;
}

Record size_columns(const std::string& size) {
  const auto [width, height] = maps::parse_size(size);
  Record columns;
  columns.set("width", width);
  columns.set("height", height);
  columns.set("cells", static_cast<double>(checked_size(width, height).cells()));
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
