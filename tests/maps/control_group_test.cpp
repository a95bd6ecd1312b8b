#include "maps/system/control_group.hpp"

#include <gtest/gtest.h>
#include <unistd.h>

#include <fstream>

namespace wayfield::maps {
namespace {

namespace fs = std::filesystem;

class ControlGroup : public testing::Test {
 protected:
  void put(const fs::path& name, const char* text) const {
    create_directories((root / name).parent_path());
    std::ofstream(root / name) << text;
  }
  void TearDown() override { remove_all(root); }

  fs::path root = fs::temp_directory_path() / ("wayfield-groups-" + std::to_string(getpid()));
};

TEST_F(ControlGroup, Version2CountsTheGroupsAboveAndTheirOtherProcesses) {
  put("proc/self/cgroup", "0::/job/step\n");
  put("sys/fs/cgroup/job/cpu.max", "250000 100000\n");
  put("sys/fs/cgroup/job/step/cpu.max", "max 100000\n");
  put("sys/fs/cgroup/job/memory.max", "1000\n");
  put("sys/fs/cgroup/job/memory.current", "900\n");
  put("sys/fs/cgroup/job/memory.stat", "anon 600\ninactive_file 200\nactive_file 100\n");
  put("sys/fs/cgroup/job/step/memory.max", "max\n");
  EXPECT_EQ(group_core_quota(root), 2.5);
  EXPECT_EQ(group_memory_left(root), 400);
}

TEST_F(ControlGroup, Version1) {
  put("proc/self/cgroup", "5:cpuset:/other\n4:cpu,cpuacct:/job\n3:memory:/job\n");
  put("sys/fs/cgroup/cpu/cpu.cfs_quota_us", "-1\n");
  put("sys/fs/cgroup/cpu/job/cpu.cfs_quota_us", "300000\n");
  put("sys/fs/cgroup/cpu/job/cpu.cfs_period_us", "100000\n");
  put("sys/fs/cgroup/memory/job/memory.limit_in_bytes", "1000\n");
  put("sys/fs/cgroup/memory/job/memory.usage_in_bytes", "700\n");
  put("sys/fs/cgroup/memory/job/memory.stat", "inactive_file 5\ntotal_inactive_file 50\n");
  EXPECT_EQ(group_core_quota(root), 3);
  EXPECT_EQ(group_memory_left(root), 350);
}

}  // namespace
}  // namespace wayfield::maps
