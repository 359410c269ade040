#include "toothless/python/bindings/arrays.hpp"

#include "toothless/core/error.hpp"

namespace toothless::python {

py::object numpy(const char* name) {
  return py::module_::import("numpy").attr(name);
}

void* itemsOf(const py::buffer_info& buffer, py::ssize_t size, py::ssize_t itemSize) {
  if (buffer.size != size || buffer.itemsize != itemSize ||
      PyBuffer_IsContiguous(buffer.view(), 'C') == 0)
    throw py::type_error("NumPy did not give the array that was asked for");
  return buffer.ptr;
}

std::vector<std::int64_t> toIntegers(py::handle numbers) {
  const py::object array = call(numpy("asarray"), numbers);
  if (const int dimensions = array.attr("ndim").cast<int>(); dimensions != 1)
    refuse("actions are an array of one dimension, not {}", dimensions);
  const auto kind = array.attr("dtype").attr("kind").cast<std::string>();
  if (kind != "i" && kind != "u" && py::len(array) > 0)
    refuse("actions are integers, not {}", std::string(py::str(array.attr("dtype"))));
  const py::buffer_info buffer = py::buffer(call(array.attr("astype"), "int64", "C")).request();
  const auto* first =
      static_cast<const std::int64_t*>(itemsOf(buffer, buffer.size, sizeof(std::int64_t)));
  return {first, first + buffer.size};
}

}  // namespace toothless::python
