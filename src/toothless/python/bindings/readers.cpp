#include "toothless/python/bindings/readers.hpp"

#include "toothless/core/error.hpp"
#include "toothless/core/text.hpp"
#include "toothless/game/perft.hpp"
#include "toothless/game/pgn/replay.hpp"
#include "toothless/game/view_json.hpp"
#include "toothless/python/actions.hpp"
#include "toothless/python/bindings/arrays.hpp"
#include "toothless/python/bindings/convert.hpp"
#include "toothless/python/bindings/interruptible.hpp"
#include "toothless/python/pictures.hpp"
#include "toothless/python/transcript.hpp"

namespace toothless::python {
namespace {

py::object describePiece(const PieceView& piece) {
  return call(valueClass("Piece"), squareName(piece.square), colorName(piece.color),
              pieceName(piece.type), squareName(piece.origin),
              py::tuple(squareNames(piece.attacks)),
              orNone(piece.facing ? std::optional(facingCode(*piece.facing)) : std::nullopt),
              orNone(piece.marked), piece.revealed, orNone(piece.odds));
}

py::object pieceAt(const View& view, std::string_view name) {
  const auto square = parseSquare(lowerCase(name));
  if (!square || !contains(boardMask(info(view.variant).boardSize), *square))
    refuse("{} is not a square of this board", quote(name));
  const PieceView* piece = view.pieceOn(*square);
  return piece == nullptr ? py::none() : describePiece(*piece);
}

py::dict oddsOf(const View& view) {
  py::dict odds;
  for (const PieceView& piece : view.pieces) {
    if (piece.odds) odds[py::str(squareName(piece.square))] = *piece.odds;
  }
  return odds;
}

py::dict marksOf(const View& view) {
  py::dict marks;
  for (const Color color : kColors) {
    if (const auto marking = view.marks.at(color))
      marks[py::cast(colorName(color))] = squareNames(*marking);
  }
  return marks;
}

py::object describeOutcome(Outcome outcome) {
  if (!outcome.isOver()) return py::none();
  std::optional<std::string_view> winner;
  for (const Color color : kColors) {
    if (outcome.result == winFor(color)) winner = colorName(color);
  }
  return call(valueClass("Outcome"), resultText(outcome.result), reasonId(outcome.reason),
              orNone(winner));
}

py::object pgnOf(const View& view, py::handle headers) {
  pgn::Tags tags;
  // A copy, since a value's __str__ could change the caller's own.
  const py::dict own = headers.is_none() ? py::dict() : call(builtIn(PyDict_Type), headers);
  for (const auto [key, value] : own) {
    const std::string_view name = toText(key);
    const auto isWordLetter = [](char c) {
      return (lowerCase(c) >= 'a' && lowerCase(c) <= 'z') || (c >= '0' && c <= '9') || c == '_';
    };
    if (name.empty() || !std::ranges::all_of(name, isWordLetter))
      refuse("a PGN header's name is letters, digits and underscores, not {}", quote(name));
    // The game says these itself, and headers that were read may hold marks that the viewer lacks.
    constexpr std::array kOwn{"variant", "fen", "setup", "whitemarks", "blackmarks", "result"};
    if (std::ranges::count(kOwn, lowerCase(name)) == 0)
      tags.emplace_back(name, toText(call(builtIn(PyUnicode_Type), value)));
  }
  return py::str(pgn::toText(pgn::recordOf(view, tags)));
}

py::object svgFrom(const View& view, py::handle orientation) {
  const Color own = view.viewer == Viewer::Black ? Black : White;
  return py::str(svgOf(view, orientation.is_none() ? own : toColor(orientation)));
}

std::uint64_t countLines(const View& view, py::handle depth, const PerftCallback& onFirstMove) {
  const auto plies = static_cast<int>(std::clamp<std::int64_t>(toInteger(depth), -1, 1 << 20));
  std::uint64_t nodes = 0;
  runInterruptibly([&](const std::stop_token& stop) {
    nodes = perftUntil(stop, view, plies, onFirstMove).value_or(0);
  });
  return nodes;
}

py::dict divide(const View& view, py::handle depth) {
  std::vector<std::pair<Move, std::uint64_t>> counts;
  countLines(view, depth,
             [&](Move move, std::uint64_t nodes) { counts.emplace_back(move, nodes); });
  py::dict byMove;
  for (const auto& [move, nodes] : counts) byMove[moveText(move)] = nodes;
  return byMove;
}

const View& wholeView(const View& view) {
  return view;  // NOLINT(bugprone-return-const-ref-from-parameter): Python owns it
}
View wholeView(const Game& game) {
  return game.view(Viewer::Referee);
}

/// Without the history, so that its cost does not grow with the game.
const View& presentView(const View& view) {
  return view;  // NOLINT(bugprone-return-const-ref-from-parameter): Python owns it
}
View presentView(const Game& game) {
  return game.viewWith(Viewer::Referee, game.ply(), {.mostMoves = 0});
}

/// What a playout asks at every move, which a Game can say without making a view.
struct Standing {
  Variant variant;
  Color turn;
  Outcome outcome;
  int ply;

  explicit Standing(const View& view)
      : variant(view.variant),
        turn(view.turn),
        outcome(view.outcome),
        ply(static_cast<int>(view.history.size())) {}
  explicit Standing(const Game& game)
      : variant(game.variant()), turn(game.turn()), outcome(game.outcome()), ply(game.ply()) {}
};

py::object legalTexts(const View& view) {
  return moveTexts(view.legal);
}
py::object legalTexts(const Game& game) {
  const MoveList legal = game.legal();
  return moveTexts({legal.begin(), legal.end()});
}

/// Every reader has one of two signatures, since pybind11 compiles a dispatcher for each.
template <class Subject>
class Readers {
 public:
  using Plain = py::object (*)(const Subject&);
  using WithArgument = py::object (*)(const Subject&, py::handle);

  explicit Readers(py::class_<Subject>& type) : type_(type) {}

  void property(const char* name, const char* doc, Plain read) {
    type_.def_property_readonly(name, read, doc);
  }
  void method(const char* name, const char* doc, Plain read) { type_.def(name, read, doc); }
  template <class Argument>
  void method(const char* name, const Argument& argument, const char* doc, WithArgument read) {
    type_.def(name, read, argument, doc);
  }

 private:
  py::class_<Subject>& type_;
};

template <class Subject>
void addPositionReaders(Readers<Subject> add) {
  using Self = const Subject&;
  add.property("variant", "The variant's id, such as 'feint'.",
               [](Self self) { return py::cast(info(Standing(self).variant).id); });
  add.property("turn", "The side to move: 'white' or 'black'.",
               [](Self self) { return py::cast(colorName(Standing(self).turn)); });
  add.property("fen", "The position, with the variant's own fields.",
               [](Self self) { return py::cast(presentView(self).fen); });
  add.property("legal_moves",
               "The legal moves, in coordinates. Empty once the game is over, and in Feint Chess\n"
               "unless the mover's marks are known here.",
               [](Self self) { return legalTexts(self); });
  add.property(
      "pieces", "Every Piece on the board, in the order of the FEN.",
      [](Self self) -> py::object { return listOf(presentView(self).pieces, describePiece); });
  add.property("odds", "Feint: by square, the counting odds that each unknown piece is marked.",
               [](Self self) -> py::object { return oddsOf(presentView(self)); });
  add.property("marks", "Feint: by side, its marking of the first position, where that is known.",
               [](Self self) -> py::object { return marksOf(presentView(self)); });
  add.method(
      "piece_at", py::arg("square"), "The Piece on a square such as 'e4', or None.",
      [](Self self, py::handle square) { return pieceAt(presentView(self), toText(square)); });
  add.method("is_check", "Whether the side to move is in check.",
             [](Self self) { return py::cast(presentView(self).check); });
  add.method(
      "perft", py::arg("depth"),
      "The number of lines of that many moves. Draws do not end a line. Ctrl-C stops it.",
      [](Self self, py::handle depth) { return py::cast(countLines(wholeView(self), depth, {})); });
  add.method(
      "divide", py::arg("depth"), "perft for each first move.",
      [](Self self, py::handle depth) -> py::object { return divide(wholeView(self), depth); });
}

template <class Subject>
void addHistoryReaders(Readers<Subject> add) {
  using Self = const Subject&;
  add.property("start_fen", "The first position.",
               [](Self self) { return py::cast(presentView(self).startFen); });
  add.property("ply", "The number of moves played.",
               [](Self self) { return py::cast(Standing(self).ply); });
  add.property(
      "history", "The moves in recorded SAN, such as 'Nxd5:mu'.", [](Self self) -> py::object {
        return listOf(wholeView(self).history, [](const PlayedMove& played) { return played.san; });
      });
  add.property("move_stack", "The moves in recorded coordinates, such as 'c3d5:mu'.",
               [](Self self) -> py::object {
                 return listOf(wholeView(self).history,
                               [](const PlayedMove& played) { return played.recorded; });
               });
  add.property("result", "'*', '1-0', '0-1' or '1/2-1/2'.",
               [](Self self) { return py::cast(resultText(Standing(self).outcome.result)); });
  add.property("reason", "Why the game ended, such as 'checkmate' or 'throne'; or None.",
               [](Self self) {
                 const Outcome outcome = Standing(self).outcome;
                 return orNone(onlyIf(outcome.isOver(), reasonId(outcome.reason)));
               });
  add.method("is_game_over", "Whether the game has ended. Draws need no claim.",
             [](Self self) { return py::cast(Standing(self).outcome.isOver()); });
  add.method("outcome", "The Outcome, or None while the game goes on.",
             [](Self self) { return describeOutcome(Standing(self).outcome); });
}

template <class Subject>
void addExports(Readers<Subject> add) {
  using Self = const Subject&;
  add.method("pgn", py::arg("headers") = py::none(),
             "The game as PGN. Headers for its variant, start, marks and result are its own,\n"
             "whatever is given.",
             [](Self self, py::handle headers) { return pgnOf(wholeView(self), headers); });
  add.method("json", "The JSON that `toothless show --json` prints.",
             [](Self self) { return py::cast(toJson(wholeView(self))); });
  add.method(
      "svg", py::arg("orientation") = py::none(),
      "A diagram with that side at the bottom: by default the viewer's.",
      [](Self self, py::handle orientation) { return svgFrom(wholeView(self), orientation); });
  add.method("_repr_svg_", "For notebooks.",
             [](Self self) { return svgFrom(wholeView(self), py::none()); });
  add.method("__str__", "The board as text.",
             [](Self self) { return py::cast(textOf(presentView(self))); });
}

template <class Subject>
std::vector<Action> actionsFor(const Subject& subject, py::handle player) {
  if (player.is_none()) return legalActions(subject);
  if (player.equal(py::int_(kTerminalPlayer))) return {};
  const Color color = toColor(player);
  return color == playerToAct(subject) ? legalActions(subject) : std::vector<Action>();
}

template <class Subject>
void addActionReaders(Readers<Subject> add) {
  using Self = const Subject&;
  add.method("num_distinct_actions", "Actions are numbered from 0 to one less than this.",
             [](Self self) { return py::cast(ActionTable::of(Standing(self).variant).size()); });
  add.method(
      "legal_actions", py::arg("player") = py::none(),
      "The legal action numbers in ascending order: Feint's markings first, and then moves.\n"
      "A player who is not to act has none.",
      [](Self self, py::handle player) -> py::object {
        return listOf(actionsFor(self, player), std::identity());
      });
  add.method("legal_actions_mask", py::arg("player") = py::none(),
             "A NumPy array that is True at each legal action.", [](Self self, py::handle player) {
               const auto mask =
                   zeros<bool>(py::make_tuple(ActionTable::of(Standing(self).variant).size()));
               for (const Action action : actionsFor(self, player)) mask.items[action] = true;
               return mask.object;
             });
  add.method("observation_tensor_shape", "Planes, ranks and files.",
             [](Self self) -> py::object { return observationShape(Standing(self).variant); });
  add.method("information_state_tensor_shape", "Planes, ranks and files.",
             [](Self self) -> py::object { return informationShape(Standing(self).variant); });
}

}  // namespace

template <class Subject>
void addReaders(py::class_<Subject>& type) {
  const Readers<Subject> add(type);
  addPositionReaders(add);
  addHistoryReaders(add);
  addExports(add);
  addActionReaders(add);
}

template void addReaders(py::class_<Game>& type);
template void addReaders(py::class_<View>& type);

py::object observationOf(const View& view) {
  const Array<float> array = zeros<float>(observationShape(view.variant));
  observe(view, array.items);
  return array.object;
}

py::object informationTensorOf(const View& view) {
  const Array<float> array = zeros<float>(informationShape(view.variant));
  writeInformationState(view, array.items);
  return array.object;
}

std::string informationStateOf(const View& view) {
  const Transcript transcript = transcriptOf(view);
  return fmt::format("{} {} moves {}", viewerName(view.viewer), transcript.startFen,
                     transcript.moves);
}

}  // namespace toothless::python
