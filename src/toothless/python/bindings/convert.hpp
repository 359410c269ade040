#pragma once

#include <span>

#include "toothless/core/random.hpp"
#include "toothless/engine/engine.hpp"
#include "toothless/python/bindings/bindings.hpp"

// Between Python's values and ours. A wrong type is a TypeError, and a wrong value an InputError.
namespace toothless::python {

/// It lives as long as the string does.
std::string_view toText(py::handle text);
/// Takes NumPy's integers too.
std::int64_t toInteger(py::handle number);
/// A name, or a player's number.
Color toColor(py::handle player);
Viewer toViewer(py::handle viewer);
/// Any integer, or None for an unpredictable one.
std::uint64_t toSeed(py::handle seed);
/// A mapping from squares to chances, or None for no beliefs.
std::vector<engine::PieceBelief> toBeliefs(py::handle beliefs);

/// A move's coordinates. Each string is made once.
py::str moveText(Move move);
/// The move, if this is one of those strings.
std::optional<Move> knownMove(py::handle text);
py::list moveTexts(std::span<const Move> moves);
py::list squareNames(Bitboard squares);

/// A class of toothless.values.
py::object valueClass(const char* name);

template <class Range, class Function>
py::list listOf(const Range& items, const Function& valueOf) {
  py::list list;
  for (const auto& item : items) list.append(valueOf(item));
  return list;
}

template <class Value>
py::object orNone(const std::optional<Value>& maybe) {
  return maybe ? py::cast(*maybe) : py::none();
}

}  // namespace toothless::python
