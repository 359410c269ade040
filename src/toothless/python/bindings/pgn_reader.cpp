#include "toothless/core/error.hpp"
#include "toothless/game/pgn/reader.hpp"
#include "toothless/game/pgn/replay.hpp"
#include "toothless/python/bindings/convert.hpp"
#include "toothless/python/bindings/sole_use.hpp"

namespace toothless::python {

/// A stream over a Python function that gives the next bytes, and none at the end.
class CalledBuffer final : public std::streambuf {
 public:
  explicit CalledBuffer(py::function read) : read_(std::move(read)) {}

 private:
  int_type underflow() override {
    block_ = py::bytes(call(read_));
    setg(block_.data(), block_.data(), block_.data() + block_.size());
    return block_.empty() ? traits_type::eof() : traits_type::to_int_type(block_[0]);
  }

  py::function read_;
  std::string block_;
};

/// Lets what the function raises through, where a stream would take it for the end of the file.
struct RaisingStream : std::istream {
  explicit RaisingStream(std::streambuf& buffer) : std::istream(&buffer) { exceptions(badbit); }
};

class PgnReader {
 public:
  PgnReader(py::function read, const std::string& encoding, std::string_view untagged)
      : untagged_(parseVariant(untagged)), buffer_(std::move(read)), reader_(stream_, encoding) {}

  /// A Record, the cause if the game is bad, or None at the end.
  py::object next() {
    const SoleUse use(isInUse_);
    try {
      std::optional<pgn::Record> record = reader_.next();
      return record ? describeRecord(*record) : py::none();
    } catch (const InputError& error) {
      return py::str(error.what());
    }
  }

 private:
  py::object describeRecord(pgn::Record& record) const {
    Game game = pgn::replayAs(record, untagged_);
    pgn::endAsDeclared(game, record);
    py::dict headers;
    for (const auto& [name, value] : record.tags) headers[py::str(name)] = value;
    const std::vector<pgn::Ply>& plies = record.moves.plies;
    py::list comments(plies.size());
    const py::str none;
    for (Py_ssize_t i = 0; i < std::ssize(plies); ++i) {
      py::str comment = plies[i].comment.empty() ? none : py::str(plies[i].comment);
      PyList_SET_ITEM(comments.ptr(), i, comment.release().ptr());
    }
    return call(recordClass_, std::move(game), headers, comments,
                listOf(record.warnings, std::identity()), pgn::toText(record));
  }

  py::object recordClass_ = valueClass("Record");
  Variant untagged_;
  CalledBuffer buffer_;
  RaisingStream stream_{buffer_};
  pgn::Reader reader_;
  bool isInUse_ = false;
};

void bindPgnReader(py::module_& module) {
  bindClass<PgnReader>(module, "PgnReader", "Use toothless.read_pgn.")
      .def(py::init<py::function, const std::string&, std::string_view>())
      .def("next", &PgnReader::next);
}

}  // namespace toothless::python
