#include "toothless/python/batch.hpp"

#include "toothless/core/error.hpp"
#include "toothless/python/bindings/arrays.hpp"
#include "toothless/python/bindings/convert.hpp"

namespace toothless::python {
namespace {

py::object currentPlayers(const Batch& batch) {
  const auto players = zeros<std::int8_t>(py::make_tuple(batch.size()));
  for (int i = 0; i < batch.size(); ++i)
    players.items[i] = static_cast<std::int8_t>(batch[i].player());
  return players.object;
}

py::object packedActions(const Batch& batch) {
  std::vector<std::int32_t> actions;
  std::vector<std::int64_t> offsets{0};
  for (int i = 0; i < batch.size(); ++i) {
    const std::span<const Action> legal = batch[i].legal();
    actions.insert(actions.end(), legal.begin(), legal.end());
    offsets.push_back(std::ssize(actions));
  }
  return py::make_tuple(arrayOf(actions), arrayOf(offsets));
}

py::object randomActions(const Batch& batch, py::handle seed) {
  Random random(toSeed(seed), 2);
  const auto actions = zeros<std::int32_t>(py::make_tuple(batch.size()));
  for (int i = 0; i < batch.size(); ++i) {
    const std::span<const Action> legal = batch[i].legal();
    actions.items[i] = legal[random.below(static_cast<int>(legal.size()))];
  }
  return actions.object;
}

py::object masks(const Batch& batch) {
  const std::ptrdiff_t width = ActionTable::of(batch.start().variant()).size();
  const auto mask = zeros<bool>(py::make_tuple(batch.size(), width));
  for (int i = 0; i < batch.size(); ++i) {
    for (const Action action : batch[i].legal()) mask.items[i * width + action] = true;
  }
  return mask.object;
}

py::object observations(const Batch& batch) {
  const Variant variant = batch.start().variant();
  const std::ptrdiff_t each = observationSize(variant);
  const auto array = zeros<float>(observationShape(variant, batch.size()));
  for (int i = 0; i < batch.size(); ++i) batch[i].observe(array.items + i * each);
  return array.object;
}

py::object informationStates(const Batch& batch) {
  const Variant variant = batch.start().variant();
  const int size = info(variant).boardSize;
  const std::ptrdiff_t each = std::ssize(informationPlaneNames(variant)) * size * size;
  const auto array = zeros<float>(informationShape(variant, batch.size()));
  for (int i = 0; i < batch.size(); ++i)
    writeInformationState(batch.game(i).view(viewerFor(batch[i].player())), array.items + i * each);
  return array.object;
}

py::object stepAll(Batch& batch, py::handle actions) {
  const auto returns = zeros<float>(py::make_tuple(batch.size(), 2));
  const auto done = zeros<bool>(py::make_tuple(batch.size()));
  const std::vector<Result> results = batch.step(toIntegers(actions));
  for (int i = 0; i < batch.size(); ++i) {
    if (results[i] == Result::Undecided) continue;
    done.items[i] = true;
    std::ranges::copy(returnsOf(results[i]), returns.items + 2 * i);
  }
  return py::make_tuple(returns.object, done.object);
}

Game gameIn(const Batch& batch, py::handle index) {
  const std::int64_t number = toInteger(index);
  if (number < -batch.size() || number >= batch.size())
    throw py::index_error(fmt::format("a batch of {} has no game {}", batch.size(), number));
  return batch.game(static_cast<int>(number < 0 ? number + batch.size() : number));
}

py::tuple saveBatch(const Batch& batch) {
  std::vector<std::vector<Action>> histories(batch.size());
  for (int i = 0; i < batch.size(); ++i) histories[i] = batch.history(i);
  return py::make_tuple(batch.start(), listOf(histories, [](const std::vector<Action>& history) {
                          return listOf(history, std::identity());
                        }));
}

Batch loadBatch(const py::tuple& saved) {
  const py::list histories = saved[1];
  Batch batch(saved[0].cast<const Game&>(), static_cast<std::int64_t>(histories.size()));
  for (int i = 0; i < batch.size(); ++i) {
    for (const py::handle action : histories[i]) batch.step(i, toInteger(action));
  }
  return batch;
}

}  // namespace

void bindBatch(py::module_& module) {
  bindClass<Batch>(module, "Batch",
                   "Many games that are stepped in one call, with NumPy arrays. A game that ends\n"
                   "starts again, so each always has a legal action.")
      .def(py::init([](py::handle variant, py::handle size, py::handle fen) {
             return Batch(Game(parseVariant(toText(variant)), fen.is_none() ? "" : toText(fen)),
                          toInteger(size));
           }),
           py::arg("variant"), py::arg("size"), py::arg("fen") = py::none(),
           "That many games, which start from the FEN or as usual.")
      .def_property_readonly(
          "variant", [](const Batch& batch) { return info(batch.start().variant()).id; },
          "The variant's id.")
      .def("__len__", &Batch::size)
      .def("__getitem__", gameIn, py::arg("index"), "A copy of one of the games, as a Game.")
      .def("current_player", currentPlayers, "For each game, 0 for White or 1 for Black.")
      .def("legal_actions", packedActions,
           "(actions, offsets): game i's legal actions are actions[offsets[i]:offsets[i + 1]],\n"
           "in no order.")
      .def("random_actions", randomActions, py::arg("seed") = py::none(),
           "A legal action for each game, drawn evenly. Give each call a seed of its own, or none.")
      .def("legal_actions_mask", masks, "A row for each game, True at each legal action.")
      .def("observation_tensor", observations, "For each game, what its player to act sees.")
      .def("information_state_tensor", informationStates,
           "For each game, what its player to act knows. It replays them, and so is far slower.")
      .def("step", stepAll, py::arg("actions"),
           "Applies an action to each game, or none if one is illegal. Gives (returns, done):\n"
           "which games it ended, and in their rows what White and Black got.")
      .def("reset", &Batch::reset, "Starts every game again.")
      .def(py::pickle([](const Batch& batch) { return saveBatch(batch); },
                      [](const py::tuple& saved) { return loadBatch(saved); }));
}

}  // namespace toothless::python
