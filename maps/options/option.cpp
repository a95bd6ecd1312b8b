#include "maps/options/option.hpp"

#include <algorithm>

#include "maps/text/words.hpp"
#include "wayfield/error.hpp"

namespace wayfield::maps {
namespace {

template <class Number>
Number required(std::optional<Number> number, const OptionInfo& option, std::string_view text,
                const char* wanted) {
  if (!number) throw InputError(option.flag() + " takes " + wanted + ", not " + excerpt(text));
  return *number;
}

}  // namespace

std::string OptionInfo::flag() const {
  std::string text = "--" + std::string(name);
  std::ranges::replace(text, '_', '-');
  return text;
}

std::size_t OptionInfo::choice(std::string_view text) const {
  const Fields words = words_of(values.empty() ? "true|false" : values, "|");
  const auto found = std::ranges::find(words, text);
  if (found == words.end()) throw unknown_name(flag(), text, words);
  return found - words.begin();
}

void parse_into(double& value, const OptionInfo& option, std::string_view text) {
  value = required(parse_number(text), option, text, "a number");
}

void parse_into(int& value, const OptionInfo& option, std::string_view text) {
  value = required(whole_number(parse_number(text)), option, text, "a whole number");
}

void parse_into(bool& value, const OptionInfo& option, std::string_view text) {
  value = option.choice(text) == 0;
}

void parse_into(std::string& value, const OptionInfo& /*option*/, std::string_view text) {
  value = text;
}

void parse_into(Moves& value, const OptionInfo& /*option*/, std::string_view text) {
  value = parse_moves(text);
}

void parse_into(NamedWalls& walls, const OptionInfo& option, std::string_view text) {
  Fields words;
  split_fields(text, ',', words);
  for (const std::string_view word : words) {
    if (trimmed(word) == "none") {
      walls.rest_are_costs = true;
    } else {
      walls.values.push_back(
          required(parse_number(trimmed(word)), option, text, "a number or none"));
    }
  }
}

}  // namespace wayfield::maps
