#include "toothless/core/error.hpp"
#include "toothless/python/actions.hpp"
#include "toothless/python/bindings/convert.hpp"
#include "toothless/python/information_state.hpp"
#include "toothless/python/observation.hpp"

namespace toothless::python {
namespace {

void bindVariants(py::module_& module) {
  module.attr("VARIANTS") =
      py::tuple(listOf(kVariants, [](Variant variant) { return info(variant).id; }));
  module.def(
      "action_names",
      [](std::string_view variant, py::handle player) {
        const ActionTable& table = ActionTable::of(parseVariant(variant));
        const Color color = toColor(player);
        py::list names;
        for (int action = 0; action < table.size(); ++action)
          names.append(table.nameOf(action, color));
        return names;
      },
      py::arg("variant"), py::arg("player") = "white",
      "What each action number stands for. Only Feint's markings depend on the player.");
  module.def(
      "observation_planes",
      [](std::string_view variant) {
        return listOf(planeNames(parseVariant(variant)), std::identity());
      },
      py::arg("variant"), "The name of each plane of an observation, in order.");
  module.def(
      "information_state_planes",
      [](std::string_view variant) {
        return listOf(informationPlaneNames(parseVariant(variant)), std::identity());
      },
      py::arg("variant"), "The name of each plane of an information state, in order.");
}

/// pybind11's objects all have one layout, so Python would let `__class__` turn a Game into a View.
void sealClasses(py::module_& module) {
  for (const auto [name, value] : py::dict(module.attr("__dict__"))) {
    if (PyType_Check(value.ptr()))
      reinterpret_cast<PyTypeObject*>(value.ptr())->tp_flags |= Py_TPFLAGS_IMMUTABLETYPE;
  }
}

}  // namespace
}  // namespace toothless::python

PYBIND11_MODULE(_core, module) {
  using namespace toothless::python;
  module.doc() = "The compiled part of toothless. Import from toothless itself.";
  module.attr("__version__") = TOOTHLESS_VERSION;
  // NOLINTNEXTLINE(performance-unnecessary-value-param): pybind11 fixes the signature
  py::register_local_exception_translator([](std::exception_ptr thrown) {
    try {
      if (thrown) std::rethrow_exception(thrown);
    } catch (const toothless::InputError& error) {
      PyErr_SetString(PyExc_ValueError, error.what());
    }
  });
  bindVariants(module);
  bindGameAndView(module);
  bindBatch(module);
  bindEngine(module);
  bindPgnReader(module);
  bindSelfPlay(module);
  sealClasses(module);
}
