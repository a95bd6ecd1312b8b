#include "sweep/run/sample_log.hpp"

#include <fcntl.h>

#include <cstring>

#include "maps/files/input_file.hpp"

namespace wayfield::sweep {

SampleLog::SampleLog(const std::filesystem::path& file, Columns columns)
    : path_(file), columns_(std::move(columns)) {
  if (exists(file) && file_size(file) > 0) {
    resize_file(file, maps::read_bytes(file).rfind('\n') + 1);
  }
  if (!exists(file) || file_size(file) == 0) write_table(file, columns_, {});
  rows_ = read_table(file);
  for (std::size_t row = 0; row < rows_.size(); ++row)
    places_.emplace(rows_[row].text("case"), row);
  file_ = Descriptor(open(file.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC));
  if (file_.number() < 0) throw maps::file_error(file, std::strerror(errno));
}

void SampleLog::append(const Record& row) {
  const std::string line = csv_line(columns_, row);
  errno = ENOSPC;
  if (write(file_.number(), line.data(), line.size()) != std::ssize(line)) {
    throw maps::file_error(path_, std::strerror(errno));
  }
  places_.emplace(row.text("case"), rows_.size());
  rows_.push_back(row.only(columns_));
}

std::vector<Record> SampleLog::rows_of(const std::string& case_id) const {
  std::vector<Record> rows;
  for (auto [place, end] = places_.equal_range(case_id); place != end; ++place) {
    rows.push_back(rows_[place->second]);
  }
  return rows;
}

}  // namespace wayfield::sweep
