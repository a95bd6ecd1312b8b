#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

#include "wayfield/cell.hpp"

namespace wayfield {

/// The caller's input is at fault; the message names the cause.
class InputError : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

/// Bad input at one cell. The parts are kept so that a binding can write the cell its own way.
class CellError : public InputError {
 public:
  CellError(std::string subject, Cell cell, std::string fault)
      : InputError(subject + " " + to_string(cell) + " " + fault),
        subject_(std::move(subject)),
        cell_(cell),
        fault_(std::move(fault)) {}

  [[nodiscard]] const std::string& subject() const { return subject_; }
  [[nodiscard]] Cell cell() const { return cell_; }
  [[nodiscard]] const std::string& fault() const { return fault_; }

 private:
  std::string subject_;
  Cell cell_;
  std::string fault_;
};

/// A cell costs less than nothing. Mostly its value is meant as nodata, or as a class.
class NegativeCost : public CellError {
 public:
  /// `value` is the cost in the fewest digits that name it in the map's own type.
  NegativeCost(Cell cell, std::string value)
      : CellError("cell", cell,
                  "has the negative cost " + value + ", which may be nodata or a class"),
        value_(std::move(value)) {}

  [[nodiscard]] const std::string& value() const { return value_; }

 private:
  std::string value_;
};

/// The chosen variant does not handle this valid input. `auto` never declines.
class Declined : public InputError {
 public:
  using InputError::InputError;
};

/// The call's stop token fired. What the call had written so far is meaningless.
class Stopped : public std::runtime_error {
 public:
  Stopped() : std::runtime_error("stopped") {}
};

/// An error for a mistyped `kind` of name, which suggests the closest of those `known`.
[[nodiscard]] InputError unknown_name(std::string_view kind, std::string_view name,
                                      std::span<const std::string_view> known);

}  // namespace wayfield
