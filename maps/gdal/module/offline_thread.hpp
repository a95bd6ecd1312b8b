#pragma once

#include <functional>
#include <future>
#include <mutex>
#include <semaphore>

namespace wayfield::maps::in_gdal {

/// A thread that the kernel lets open no socket and start no program. Files can name sources on
/// the network in many ways, through many libraries, and this closes all of them at once.
class OfflineThread {
 public:
  /// It lives as long as the process.
  static OfflineThread& instance();

  /// False if the kernel would not take the restriction.
  [[nodiscard]] bool is_confined() const { return confined_; }

  /// Returns what `work` returns on the thread, or throws what it throws.
  template <class Work>
  auto run(Work work) {
    std::packaged_task task(std::move(work));
    auto result = task.get_future();
    hand_over(std::ref(task));
    return result.get();
  }

 private:
  OfflineThread();
  void hand_over(std::function<void()> job);

  std::mutex one_at_a_time_;
  std::function<void()> job_;
  std::binary_semaphore posted_{0};
  std::binary_semaphore finished_{0};
  bool confined_ = false;
};

}  // namespace wayfield::maps::in_gdal
