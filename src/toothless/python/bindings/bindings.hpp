#pragma once

#include <pybind11/pybind11.h>

namespace toothless {
class Game;
struct View;
}  // namespace toothless

// The module toothless._core. python/toothless/_core.pyi gives its types.
//
// Any call into Python, even an allocation, may run other threads or the caller's own code. So what
// was read of a Game or a Batch before such a call may be out of date after it.
namespace toothless::python {

namespace py = pybind11;

class Batch;
class PgnReader;
struct GuardedEngine;

template <class Type>
constexpr bool kIsBound =
    std::is_same_v<Type, Game> || std::is_same_v<Type, View> || std::is_same_v<Type, Batch> ||
    std::is_same_v<Type, PgnReader> || std::is_same_v<Type, GuardedEngine>;

/// Raises what the callable raises. Use this for whatever may run Python code or release the GIL.
py::object callWith(py::handle callable, const py::tuple& arguments);
template <class... Arguments>
py::object call(py::handle callable, Arguments&&... arguments) {
  return callWith(callable, py::make_tuple(std::forward<Arguments>(arguments)...));
}
inline py::handle builtIn(PyTypeObject& type) {
  return reinterpret_cast<PyObject*>(&type);
}

/// For `__reduce__`. Without it, pickle's protocols 0 and 1 abort inside pybind11.
py::tuple reduceToState(py::handle self);

template <class Type>
py::class_<Type> bindClass(py::module_& module, const char* name, const char* doc) {
  static_assert(kIsBound<Type>);
  py::class_<Type> type(module, name, py::is_final(), doc);
  type.def("__reduce__", reduceToState);
  return type;
}

void bindGameAndView(py::module_& module);
void bindBatch(py::module_& module);
void bindEngine(py::module_& module);
void bindPgnReader(py::module_& module);
void bindSelfPlay(py::module_& module);

}  // namespace toothless::python

/// By itself pybind11 passes None as a null pointer, and an object that `__new__` alone has made as
/// raw memory.
template <class Type>
class pybind11::detail::type_caster<Type, std::enable_if_t<toothless::python::kIsBound<Type>>>
    : public type_caster_base<Type> {
 public:
  bool load(handle source, bool mayConvert) {
    if (Py_TYPE(source.ptr()) != this->typeinfo->type) return false;
    if (!reinterpret_cast<instance*>(source.ptr())->get_value_and_holder().holder_constructed())
      throw type_error(std::string("this ") + this->typeinfo->type->tp_name +
                       " was never initialised");
    return type_caster_base<Type>::load(source, mayConvert);
  }
};
