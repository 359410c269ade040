#pragma once

#include "toothless/python/bindings/bindings.hpp"
#include "toothless/python/information_state.hpp"
#include "toothless/python/observation.hpp"

// NumPy is reached through Python and the buffer protocol. So it is imported only when an array is
// wanted, and one build works with all its versions.
namespace toothless::python {

template <class Item>
struct Array {
  py::object object;
  Item* items;
};

/// One of its functions.
py::object numpy(const char* name);

/// Raises a TypeError unless that many items lie side by side there. A test may have mocked NumPy.
void* itemsOf(const py::buffer_info& buffer, py::ssize_t size, py::ssize_t itemSize);

template <class Item>
Array<Item> zeros(const py::tuple& shape) {
  const py::buffer array = call(numpy("zeros"), shape, py::format_descriptor<Item>::format());
  py::ssize_t size = 1;
  for (const py::handle length : shape) size *= length.cast<py::ssize_t>();
  return {array, static_cast<Item*>(itemsOf(array.request(true), size, sizeof(Item)))};
}

template <class Item>
py::object arrayOf(const std::vector<Item>& items) {
  const Array<Item> array = zeros<Item>(py::make_tuple(items.size()));
  std::ranges::copy(items, array.items);
  return array.object;
}

/// Any leading lengths, and then planes, ranks and files.
template <class... Lengths>
py::tuple observationShape(Variant variant, Lengths... leading) {
  const int size = info(variant).boardSize;
  return py::make_tuple(leading..., planeNames(variant).size(), size, size);
}

template <class... Lengths>
py::tuple informationShape(Variant variant, Lengths... leading) {
  const int size = info(variant).boardSize;
  return py::make_tuple(leading..., informationPlaneNames(variant).size(), size, size);
}

/// From a one-dimensional array or sequence of integers.
std::vector<std::int64_t> toIntegers(py::handle numbers);

}  // namespace toothless::python
