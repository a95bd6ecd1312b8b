#pragma once

#include "grid/simd_targets.hpp"
// After the choice of targets.
#include <gtest/gtest.h>
#include <hwy/targets.h>

namespace wayfield {

/// Runs `test` under each instruction set that this processor has.
template <class Test>
void on_each_target(Test test) {
  for (const auto target : hwy::SupportedAndGeneratedTargets()) {
    SCOPED_TRACE(hwy::TargetName(target));
    hwy::SetSupportedTargetsForTest(target);
    test();
  }
  hwy::SetSupportedTargetsForTest(0);
}

}  // namespace wayfield
