#include <gtest/gtest.h>
#include <tbb/global_control.h>

int main(int argc, char** argv) {
  // TBB would otherwise cap the 3- and 8-thread cases at the number of cores.
  const tbb::global_control threads(tbb::global_control::max_allowed_parallelism, 8);
  testing::InitGoogleTest(&argc, argv);
  return RUN_ALL_TESTS();
}
