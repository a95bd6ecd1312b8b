#include "maps/generate/recipe_text.hpp"

#include "maps/text/words.hpp"
#include "wayfield/error.hpp"

namespace wayfield::maps {

RecipeText::RecipeText(std::string_view text) : name(text.substr(0, text.find(':'))) {
  for (std::string_view part : words_of(text.substr(std::min(text.size(), name.size() + 1)), ",")) {
    part = trimmed(part);
    const std::size_t equals = part.find('=');
    if (equals == std::string_view::npos && size.empty()) {
      size = part;
    } else if (equals >= part.size() - 1) {
      throw InputError(excerpt(part) + " needs a value");
    } else {
      (part.starts_with("size=") ? size : keys[std::string(part.substr(0, equals))]) =
          part.substr(equals + 1);
    }
  }
}

}  // namespace wayfield::maps
