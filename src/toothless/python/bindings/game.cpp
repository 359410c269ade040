#include "toothless/core/error.hpp"
#include "toothless/python/actions.hpp"
#include "toothless/python/bindings/convert.hpp"
#include "toothless/python/bindings/readers.hpp"
#include "toothless/python/transcript.hpp"
#include "toothless/python/worlds.hpp"
#include "toothless/rules/feint/marking.hpp"

namespace toothless::python {
namespace {

/// A pickle holds this, and must load in every later release.
py::tuple stateOf(const View& view) {
  const Transcript transcript = transcriptOf(view);
  return py::make_tuple(info(view.variant).id, transcript.startFen, transcript.moves,
                        resultText(view.outcome.result), reasonId(view.outcome.reason),
                        viewerName(view.viewer));
}

Transcript transcriptIn(const py::tuple& state) {
  const auto result = parseResult(toText(state[3]));
  const auto reason = parseReason(toText(state[4]));
  if (!result || !reason) refuse("the pickle has an unknown outcome");
  return {parseVariant(toText(state[0])),
          std::string(toText(state[1])),
          std::string(toText(state[2])),
          {*result, *reason}};
}

/// One string, or an iterable of them.
std::string joined(py::handle words) {
  if (PyUnicode_Check(words.ptr())) return std::string(toText(words));
  std::string text;
  for (const py::handle word : call(builtIn(PyList_Type), words)) (text += toText(word)) += ' ';
  return text;
}

View viewFor(const Game& game, py::handle viewer, py::handle ply = py::none()) {
  const Viewer who = viewer.is_none() ? viewerFor(playerToAct(game)) : toViewer(viewer);
  const std::int64_t when = ply.is_none() ? game.ply() : toInteger(ply);
  if (when < 0 || when > game.ply()) refuse("the ply is from 0 to {}, not {}", game.ply(), when);
  return when == game.ply() ? game.view(who) : game.viewInPlay(who, static_cast<int>(when));
}

py::str pop(Game& game) {
  if (game.ply() == 0) {
    PyErr_SetString(valueClass("NoMoveError").ptr(), "no move has been played");
    throw py::error_already_set();
  }
  const Move move = game.history().back().move;
  game.rewind(1);
  return moveText(move);
}

void addPlay(py::class_<Game>& type) {
  type.def(
          "push",
          [](Game& game, py::handle move) {
            const std::optional<Move> known = knownMove(move);
            known ? game.play(*known) : game.play(toText(move));
          },
          py::arg("move"),
          "Plays a move in coordinates or SAN. An illegal one raises a ValueError that says why.")
      .def("pop", pop,
           "Takes back the last move, whatever it revealed, and returns its coordinates.")
      .def(
          "replay",
          [](Game& game, py::handle moves) {
            Game played = game;
            replayAll(played, joined(moves));
            game = std::move(played);
          },
          py::arg("moves"),
          "Plays recorded moves, such as 'e4 d5 exd5:mu', or none of them if one is refused.\n"
          "Suffixes supply unknown statuses, and a record may go on past a claimable draw.")
      .def(
          "mark",
          [](Game& game, py::handle color, py::handle squares) {
            game.mark(toColor(color), feint::parseMarking(joined(squares)));
          },
          py::arg("color"), py::arg("squares"),
          "Feint, before the first move: marks these squares, and leaves the side's other\n"
          "pieces unmarked.")
      .def(
          "mark_randomly",
          [](Game& game, py::handle seed) {
            // A stream of its own, or a sample with the same seed would draw the truth.
            Random random(toSeed(seed), 1);
            markRandomly(game, random);
          },
          py::arg("seed") = py::none(),
          "Gives each side that has yet to mark a marking drawn evenly. Without marks it does "
          "nothing.")
      .def(
          "resign", [](Game& game, py::handle color) { game.resign(toColor(color)); },
          py::arg("color"), "Ends the game as a loss for that side.")
      .def("agree_draw", &Game::agreeDraw, "Ends the game as a draw. Feeble has none.")
      .def(
          "san",
          [](const Game& game, py::handle move) {
            return game.offeredSan(game.parse(toText(move)));
          },
          py::arg("move"),
          "The SAN of a legal move as a player offers it, which gives no secret away.")
      .def(
          "parse_move",
          [](const Game& game, py::handle move) { return moveText(game.parse(toText(move))); },
          py::arg("move"), "The coordinates of the move that push would make, or push's error.")
      .def(
          "is_legal",
          [](const Game& game, py::handle move) { return game.objectionTo(toText(move)).empty(); },
          py::arg("move"), "Whether the move, in coordinates or SAN, is legal.")
      .def("view", viewFor, py::arg("viewer") = py::none(), py::arg("ply") = py::none(),
           "What 'white', 'black', 'spectator' or 'referee' knows; by default the player to act.\n"
           "With an earlier ply, what they knew then.");
}

void addOpenSpielNames(py::class_<Game>& type) {
  type.def(
          "current_player",
          [](const Game& game) {
            return game.outcome().isOver() ? kTerminalPlayer : static_cast<int>(playerToAct(game));
          },
          "0 for White, 1 for Black, or TERMINAL. In Feint Chess, White marks and then Black does.")
      .def(
          "apply_action",
          [](Game& game, py::handle action) { applyAction(game, toInteger(action)); },
          py::arg("action"), "Plays one of legal_actions().")
      .def(
          "child",
          [](const Game& game, py::handle action) {
            Game child = game;
            applyAction(child, toInteger(action));
            return child;
          },
          py::arg("action"), "A copy with the action applied.")
      .def(
          "action_to_string",
          [](const Game& game, py::handle action) {
            return ActionTable::of(game.variant()).nameOf(toInteger(action), playerToAct(game));
          },
          py::arg("action"), "An action's coordinates, or the squares that it marks.")
      .def(
          "action_to_string",
          [](const Game& game, py::handle player, py::handle action) {
            return ActionTable::of(game.variant()).nameOf(toInteger(action), toColor(player));
          },
          py::arg("player"), py::arg("action"), "The same, as that player's action.")
      .def(
          "string_to_action",
          [](const Game& game, py::handle text) { return parseAction(game, toText(text)); },
          py::arg("text"), "The number of a legal move or marking.")
      .def(
          "string_to_action",
          [](const Game& game, py::handle player, py::handle text) {
            const Color color = toColor(player);
            if (color != playerToAct(game)) refuse("it is not {}'s turn", playerName(color));
            return parseAction(game, toText(text));
          },
          py::arg("player"), py::arg("text"), "The same, if that player is to act.")
      .def(
          "returns",
          [](const Game& game) {
            return listOf(returnsOf(game.outcome().result), std::identity());
          },
          "For White and for Black: 1 for a win, -1 for a loss, and otherwise 0.")
      .def(
          "observation_tensor",
          [](const Game& game, py::handle player) { return observationOf(viewFor(game, player)); },
          py::arg("player") = py::none(), "Short for view(player).observation_tensor().")
      .def(
          "information_state_tensor",
          [](const Game& game, py::handle player) {
            return informationTensorOf(viewFor(game, player));
          },
          py::arg("player") = py::none(), "Short for view(player).information_state_tensor().")
      .def(
          "information_state_string",
          [](const Game& game, py::handle player) {
            return informationStateOf(viewFor(game, player));
          },
          py::arg("player") = py::none(), "Short for view(player).information_state_string().");
  type.attr("is_terminal") = type.attr("is_game_over");
  for (const char* name : {"clone", "__copy__"}) type.attr(name) = type.attr("copy");
}

void addGameBasics(py::class_<Game>& type) {
  const auto state = [](const Game& game) { return stateOf(game.view(Viewer::Referee)); };
  type.def(py::init([](py::handle variant, py::handle fen) {
             return Game(parseVariant(toText(variant)), fen.is_none() ? "" : toText(fen));
           }),
           py::arg("variant"), py::arg("fen") = py::none(),
           "Starts from the FEN, or as usual. Feint's usual start has yet to be marked.")
      .def(
          "copy", [](const Game& game) { return game; }, "An independent copy, with the history.")
      .def(py::pickle(state, [](const py::tuple& saved) { return gameOf(transcriptIn(saved)); }))
      .def(
          "__eq__",
          [=](const Game& one, const Game& other) { return state(one).equal(state(other)); },
          py::is_operator())
      .def("__repr__", [](const Game& game) {
        return fmt::format("<Game {} '{}'>", info(game.variant()).id,
                           game.view(Viewer::Referee).fen);
      });
}

void addViewBasics(py::class_<View>& type) {
  type.def_property_readonly(
          "viewer", [](const View& view) { return viewerName(view.viewer); },
          "'white', 'black', 'spectator' or 'referee'.")
      .def(
          "sample",
          [](const View& view, py::handle seed, py::handle beliefs) {
            Random random(toSeed(seed));
            return sampleWorld(view, random, toBeliefs(beliefs));
          },
          py::arg("seed") = py::none(), py::arg("beliefs") = py::none(),
          "A Game that gives this viewer this same view, drawn evenly from all that do. With\n"
          "beliefs, such as {'d8': 0.9}, each piece named is marked that often.")
      .def("observation_tensor", observationOf,
           "A NumPy array of float32 from 0 to 1, indexed by plane, rank and file.\n"
           "observation_planes() names the planes.")
      .def("information_state_tensor", informationTensorOf,
           "The observation, and then planes of what has happened in the game.\n"
           "information_state_planes() names them all.")
      .def("information_state_string", informationStateOf,
           "A key that two views share just when they have the same viewer, start and moves.")
      .def(py::pickle([](const View& view) { return stateOf(view); },
                      [](const py::tuple& saved) {
                        return viewOf(transcriptIn(saved), parseViewer(toText(saved[5])));
                      }))
      .def(
          "__eq__",
          [](const View& one, const View& other) { return stateOf(one).equal(stateOf(other)); },
          py::is_operator())
      .def("__hash__", [](const View& view) { return py::hash(stateOf(view)); })
      .def("__repr__", [](const View& view) {
        return fmt::format("<View {} {} '{}'>", info(view.variant).id, viewerName(view.viewer),
                           view.fen);
      });
}

}  // namespace

void bindGameAndView(py::module_& module) {
  module.attr("TERMINAL") = kTerminalPlayer;
  auto game =
      bindClass<Game>(module, "Game",
                      "The whole truth of one game. What it shows is the referee's view, so\n"
                      "hand a player view() instead. A call that raises has changed nothing.");
  auto view = bindClass<View>(
      module, "View", "All that one viewer may know of a game at one moment. It never changes.");
  addReaders(game);
  addGameBasics(game);
  addPlay(game);
  addOpenSpielNames(game);
  addReaders(view);
  addViewBasics(view);
}

}  // namespace toothless::python
