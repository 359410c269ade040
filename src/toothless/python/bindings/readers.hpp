#pragma once

#include "toothless/game/game.hpp"
#include "toothless/python/bindings/bindings.hpp"

namespace toothless::python {

/// OpenSpiel's number for the player of a game that is over.
inline constexpr int kTerminalPlayer = -4;

/// Gives a class the methods that read a position. A Game answers them from the referee's view.
template <class Subject>
void addReaders(py::class_<Subject>& type);

py::object observationOf(const View& view);
py::object informationTensorOf(const View& view);
std::string informationStateOf(const View& view);

}  // namespace toothless::python
