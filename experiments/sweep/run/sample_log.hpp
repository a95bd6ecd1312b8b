#pragma once

#include "sweep/host/descriptor.hpp"
#include "sweep/records/table.hpp"

namespace wayfield::sweep {

/// samples.csv, to which rows are added one whole line at a time.
class SampleLog {
 public:
  /// Reads what an earlier run left, less a last line that it did not finish.
  SampleLog(const std::filesystem::path& file, Columns columns);

  void append(const Record& row);

  [[nodiscard]] const std::vector<Record>& rows() const { return rows_; }
  [[nodiscard]] std::vector<Record> rows_of(const std::string& case_id) const;

 private:
  std::filesystem::path path_;
  Columns columns_;
  Descriptor file_;
  std::vector<Record> rows_;
  std::multimap<std::string, std::size_t> places_;
};

}  // namespace wayfield::sweep
