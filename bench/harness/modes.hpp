#pragma once

#include "harness/problem.hpp"
#include "sweep/plan/matrix.hpp"

namespace wayfield::bench {

/// Runs the matrices' cases under Google Benchmark's own reporters.
/// Returns the exit status.
int race(const std::vector<sweep::Matrix>& matrices, const sweep::Catalogue& catalogue);

/// For a sweep: answers each line of standard input, a least time, with one sample of the case, as
/// an outside contestant does.
void serve(const Settings& settings);

/// For a sweep: publishes the case's input in its `scratch` folder. Answers a line with `threads`
/// with the path of a job file, and a line with `tolerance` with a verdict on the answer.
void referee(const Settings& settings);

}  // namespace wayfield::bench
