// OpenCV's cv::line, called once for each segment on the job's own canvas. It breaks ties its own
// way and its antialiasing filter is wider than Wu's, so its cells are not compared with ours.

#include <opencv2/imgproc.hpp>

#include "cases/line_job.hpp"

namespace wayfield::bench {
namespace {

/// Bits after the point of real end points. Only LINE_AA is given them: they would put LINE_8 on
/// a slower path.
constexpr int shift = 4;

cv::Mat as_mat(Grid<std::uint8_t>& canvas) {
  return {static_cast<int>(canvas.rows()), static_cast<int>(canvas.cols()), CV_8U, canvas.data()};
}

template <cv::LineTypes Type>
Trial draw(Job& any, const Settings& /*settings*/) {
  static constexpr int bits = Type == cv::LINE_AA ? shift : 0;
  auto& job = dynamic_cast<LineJob&>(any);
  const auto scaled = [](Point point) {
    const Cell cell = nearest_cell({point.x * (1 << bits), point.y * (1 << bits)});
    return cv::Point(cell.x, cell.y);
  };
  std::vector<std::pair<cv::Point, cv::Point>> ends;
  ends.reserve(job.segments.size());
  for (const auto& [from, to] : job.segments) ends.emplace_back(scaled(from), scaled(to));
  job.canvas.setZero();
  return {.call =
              [ends, canvas = as_mat(job.canvas)] {
                for (const auto& [from, to] : ends) cv::line(canvas, from, to, 255, 1, Type, bits);
              },
          .check = [&job]() -> Verdict {
            if ((job.canvas == 0).all()) return {"", "nothing was drawn"};
            return {};
          },
          .measure = job.accuracy_of([scaled](const RealSegment& one, Grid<std::uint8_t>& alone) {
            cv::line(as_mat(alone), scaled(one.from), scaled(one.to), 255, 1, Type, bits);
          })};
}

const Registered<Rival> plain{
    {"line", "opencv", "OpenCV " CV_VERSION " cv::line, LINE_8; other ties", draw<cv::LINE_8>}};
const Registered<Rival> antialiased{
    {"line", "opencv-aa", "OpenCV " CV_VERSION " cv::line, LINE_AA; a wider filter than Wu's",
     draw<cv::LINE_AA>}};

}  // namespace
}  // namespace wayfield::bench
