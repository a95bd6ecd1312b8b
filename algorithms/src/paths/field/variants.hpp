#pragma once

#include <optional>
#include <string_view>

#include "paths/field/problem.hpp"

namespace wayfield {

WorkCounters scan_field(const FieldProblem& problem);
WorkCounters heap_field(const FieldProblem& problem);
WorkCounters heap4_field(const FieldProblem& problem);
WorkCounters radix_field(const FieldProblem& problem);
WorkCounters dial_field(const FieldProblem& problem);
WorkCounters bfs_field(const FieldProblem& problem);
WorkCounters queues_field(const FieldProblem& problem);
WorkCounters bmssp_field(const FieldProblem& problem);
WorkCounters sweeping_field(const FieldProblem& problem);
WorkCounters delta_field(const FieldProblem& problem);
WorkCounters delta_tiled_field(const FieldProblem& problem);
WorkCounters auto_field(const FieldProblem& problem);

/// Why a variant cannot solve a problem; nothing if it can.
using Objection = std::optional<std::string_view>;

[[nodiscard]] Objection dial_objection(const FieldProblem& problem);
[[nodiscard]] Objection bfs_objection(const FieldProblem& problem);
[[nodiscard]] Objection queues_objection(const FieldProblem& problem);

/// What a variant takes on. Each feature is off unless its row says otherwise, so a new one needs
/// no edit to the variants that lack it.
struct Accepts {
  bool start_values = false;
  /// For a variant that suits only some costs or rules.
  Objection (*unless)(const FieldProblem&) = nullptr;
};

/// A row of the catalogue.
struct FieldSolver {
  FieldSolver(WorkCounters (*code)(const FieldProblem&), Accepts taken = {})
      : solve(code), accepts(taken) {}

  [[nodiscard]] Objection objection_to(const FieldProblem& problem) const;

  WorkCounters (*solve)(const FieldProblem&);
  Accepts accepts;
};

/// Throws InputError for an unknown name.
[[nodiscard]] const FieldSolver& find_field_solver(std::string_view name);

struct AutoChoice {
  std::string_view variant;
  int threads;
};

[[nodiscard]] AutoChoice choose_variant(const FieldProblem& problem);

/// Whether tiles settle in a pass or two.
[[nodiscard]] bool routes_run_straight(const FieldProblem& problem);

}  // namespace wayfield
