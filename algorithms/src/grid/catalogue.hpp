#pragma once

#include <initializer_list>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "wayfield/error.hpp"
#include "wayfield/variant.hpp"

namespace wayfield {

/// The variants of one problem, each with the `Code` that runs it.
template <class Code>
class Catalogue {
 public:
  Catalogue(std::initializer_list<std::pair<Variant, Code>> rows) {
    for (const auto& [variant, code] : rows) {
      variants_.push_back(variant);
      names_.push_back(variant.name);
      code_.push_back(code);
    }
  }

  [[nodiscard]] std::span<const Variant> variants() const { return variants_; }

  [[nodiscard]] const Code& find(std::string_view name) const {
    for (std::size_t row = 0; row < names_.size(); ++row) {
      if (names_[row] == name) return code_[row];
    }
    throw unknown_name("algorithm", name, names_);
  }

 private:
  std::vector<Variant> variants_;
  std::vector<std::string_view> names_;
  std::vector<Code> code_;
};

}  // namespace wayfield
