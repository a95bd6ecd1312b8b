#pragma once

#include "paths/field/problem.hpp"

namespace wayfield {

WorkCounters scan_field(const FieldProblem& problem);
WorkCounters heap_field(const FieldProblem& problem);
WorkCounters dial_field(const FieldProblem& problem);
WorkCounters bfs_field(const FieldProblem& problem);
WorkCounters queues_field(const FieldProblem& problem);
WorkCounters delta_field(const FieldProblem& problem);
WorkCounters delta_tiled_field(const FieldProblem& problem);
WorkCounters auto_field(const FieldProblem& problem);

/// The part of `dial` for problems with small whole steps.
WorkCounters dial_whole_field(const FieldProblem& problem);
[[nodiscard]] bool has_small_whole_steps(const FieldProblem& problem);

/// Whether these variants take the problem on rather than decline it.
[[nodiscard]] bool queues_accepts(const FieldProblem& problem);
[[nodiscard]] bool bfs_accepts(const FieldProblem& problem);

/// Whether tiles settle in a pass or two.
[[nodiscard]] bool routes_run_straight(const FieldProblem& problem);

}  // namespace wayfield
