#pragma once

#include "paths/field/problem.hpp"

namespace wayfield {

WorkCounters scan_field(const FieldProblem& problem);
WorkCounters heap_field(const FieldProblem& problem);
WorkCounters dial_field(const FieldProblem& problem);
WorkCounters bfs_field(const FieldProblem& problem);
WorkCounters delta_field(const FieldProblem& problem);
WorkCounters delta_tiled_field(const FieldProblem& problem);
WorkCounters auto_field(const FieldProblem& problem);

/// Whether these variants take the problem on rather than decline it.
[[nodiscard]] bool dial_accepts(const FieldProblem& problem);
[[nodiscard]] bool bfs_accepts(const FieldProblem& problem);

}  // namespace wayfield
