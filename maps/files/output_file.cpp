#include "maps/files/output_file.hpp"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <format>
#include <mutex>
#include <random>
#include <set>
#include <utility>

#include "maps/files/input_file.hpp"

namespace wayfield::maps {
namespace {

namespace fs = std::filesystem;

struct Drafts {
  std::mutex mutex;
  std::set<fs::path> paths;
};

/// Never destroyed, since an interrupt may come while the process exits.
Drafts& drafts() {
  static auto* const all = new Drafts;
  return *all;
}

}  // namespace

OutputFile::OutputFile(fs::path name) : name_(std::move(name)) {
  std::error_code error;
  destination_ = fs::weakly_canonical(fs::absolute(name_), error);
  // A link to a file that does not exist yet is followed too.
  for (std::error_code absent; !error && fs::is_symlink(destination_, absent);) {
    destination_ =
        fs::weakly_canonical(destination_.parent_path() / fs::read_symlink(destination_), error);
  }
  if (error) throw file_error(name_, "cannot be written: " + error.message());
  if (fs::exists(destination_)) {
    if (!fs::is_regular_file(destination_)) throw file_error(name_, "is not an ordinary file");
    if (access(destination_.c_str(), W_OK) != 0) fail();
  }
  draft_ = destination_.parent_path() /
           std::format(".wayfield-{}-{:08x}.part", getpid(), std::random_device{}());

  const std::scoped_lock lock(drafts().mutex);
  stream_ = std::fopen(draft_.c_str(), "wbxe");
  if (stream_ == nullptr) fail();
  drafts().paths.insert(draft_);
  // A private file stays private, even as a draft.
  if (const fs::file_status old = fs::status(destination_, error); fs::exists(old)) {
    fs::permissions(draft_, old.permissions(), error);
  }
}

OutputFile::~OutputFile() {
  if (stream_ != nullptr) std::fclose(stream_);
  const std::scoped_lock lock(drafts().mutex);
  if (drafts().paths.erase(draft_) > 0) unlink(draft_.c_str());
}

void OutputFile::write(std::string_view bytes) {
  if (!bytes.empty() && std::fwrite(bytes.data(), bytes.size(), 1, stream_) != 1) fail();
}

void OutputFile::commit() {
  if (std::fclose(std::exchange(stream_, nullptr)) != 0) fail();
  const std::scoped_lock lock(drafts().mutex);
  if (std::rename(draft_.c_str(), destination_.c_str()) != 0) fail();
  drafts().paths.erase(draft_);
}

void OutputFile::fail() const {
  throw file_error(name_, std::format("cannot be written: {}", std::strerror(errno)));
}

void write_file(const fs::path& path, std::string_view bytes) {
  OutputFile file(path);
  file.write(bytes);
  file.commit();
}

void check_output(const fs::path& path, std::span<const std::string_view> endings) {
  if (!std::ranges::contains(endings, ending_of(path))) {
    std::string choices;
    for (const std::string_view ending : endings) choices += std::format(" {}", ending);
    throw file_error(path, "the ending picks the format, and must be one of" + choices);
  }
  const OutputFile trial(path);
}

void abandon_output_files() {
  drafts().mutex.lock();
  for (const fs::path& draft : drafts().paths) unlink(draft.c_str());
}

}  // namespace wayfield::maps
