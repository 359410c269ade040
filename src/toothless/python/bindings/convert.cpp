#include "toothless/python/bindings/convert.hpp"

#include <unordered_map>

#include <unistd.h>

#include "toothless/core/error.hpp"
#include "toothless/core/text.hpp"

namespace toothless::python {
namespace {

/// The strings are never freed, so their addresses stay theirs. The GIL guards both tables.
std::array<PyObject*, 1 << 16> textsByMoveBits;
std::unordered_map<const PyObject*, Move> movesByText;

/// At exit, Python ends a daemon thread by unwinding it without the GIL. Our destructors would then
/// free Python's objects and crash, so the thread stays here instead, as it does from Python 3.14.
template <class Function, class... Arguments>
py::object resultOf(Function function, Arguments... arguments) {
  PyObject* result = nullptr;
  try {
    result = function(arguments...);
  } catch (...) {
    for (;;) pause();
  }
  if (result == nullptr) throw py::error_already_set();
  return py::reinterpret_steal<py::object>(result);
}

py::object asInteger(py::handle number) {
  return resultOf(PyNumber_Index, number.ptr());
}

}  // namespace

py::object callWith(py::handle callable, const py::tuple& arguments) {
  return resultOf(PyObject_CallObject, callable.ptr(), arguments.ptr());
}

std::string_view toText(py::handle text) {
  if (!PyUnicode_Check(text.ptr()))
    throw py::type_error(fmt::format("expected a str, not {}", Py_TYPE(text.ptr())->tp_name));
  Py_ssize_t size = 0;
  const char* bytes = PyUnicode_AsUTF8AndSize(text.ptr(), &size);
  if (bytes == nullptr) throw py::error_already_set();
  return {bytes, static_cast<std::size_t>(size)};
}

std::int64_t toInteger(py::handle number) {
  int overflow = 0;
  const std::int64_t value = PyLong_AsLongLongAndOverflow(asInteger(number).ptr(), &overflow);
  if (overflow != 0) refuse("that number does not fit in 64 bits");
  return value;
}

Color toColor(py::handle player) {
  if (PyUnicode_Check(player.ptr())) {
    if (const auto color = parseColor(toText(player))) return *color;
    refuse("unknown player {}: choose white or black", quote(toText(player)));
  }
  // python-chess's WHITE is True, which as a number would mean Black.
  if (PyBool_Check(player.ptr()))
    throw py::type_error("a player is 'white' or 'black', not a bool");
  const std::int64_t number = toInteger(player);
  if (number != White && number != Black)
    refuse("unknown player {}: White is 0, and Black is 1", number);
  return static_cast<Color>(number);
}

Viewer toViewer(py::handle viewer) {
  return PyUnicode_Check(viewer.ptr()) ? parseViewer(toText(viewer)) : viewerFor(toColor(viewer));
}

std::uint64_t toSeed(py::handle seed) {
  return seed.is_none() ? unpredictableSeed()
                        : PyLong_AsUnsignedLongLongMask(asInteger(seed).ptr());
}

std::vector<engine::PieceBelief> toBeliefs(py::handle beliefs) {
  std::vector<engine::PieceBelief> given;
  if (beliefs.is_none()) return given;
  // A copy, since a chance's __float__ could change the caller's own.
  for (const auto [name, chance] : py::dict(call(builtIn(PyDict_Type), beliefs))) {
    const std::optional<Square> square = parseSquare(toText(name));
    if (!square) refuse("a belief is about a square, not {}", quote(toText(name)));
    given.push_back({*square, call(builtIn(PyFloat_Type), chance).cast<double>()});
  }
  return given;
}

py::str moveText(Move move) {
  PyObject*& text = textsByMoveBits[move.bits()];
  if (text == nullptr) {
    text = py::str(coordinates(move)).release().ptr();
    movesByText.emplace(text, move);
  }
  return py::reinterpret_borrow<py::str>(text);
}

std::optional<Move> knownMove(py::handle text) {
  const auto found = movesByText.find(text.ptr());
  return found == movesByText.end() ? std::nullopt : std::optional(found->second);
}

py::list moveTexts(std::span<const Move> moves) {
  py::list texts(moves.size());
  for (Py_ssize_t i = 0; i < std::ssize(moves); ++i)
    PyList_SET_ITEM(texts.ptr(), i, moveText(moves[i]).release().ptr());
  return texts;
}

py::list squareNames(Bitboard squares) {
  return listOf(Squares(squares), squareName);
}

py::tuple reduceToState(py::handle self) {
  if (!py::hasattr(self, "__setstate__"))
    throw py::type_error(fmt::format("cannot pickle a {}", Py_TYPE(self.ptr())->tp_name));
  return py::make_tuple(py::module_::import("copyreg").attr("__newobj__"),
                        py::make_tuple(py::type::of(self)), self.attr("__getstate__")());
}

py::object valueClass(const char* name) {
  return py::module_::import("toothless.values").attr(name);
}

}  // namespace toothless::python
