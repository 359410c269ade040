#include "toothless/game/referee.hpp"

#include "toothless/core/error.hpp"
#include "toothless/game/identities.hpp"
#include "toothless/game/registry.hpp"
#include "toothless/game/secrets.hpp"
#include "toothless/game/timeline.hpp"
#include "toothless/rules/notation.hpp"

namespace toothless {
namespace {

/// A server holds many games, so their lists grow by about a quarter where a vector would double.
template <class Item, class... Parts>
Item& appendThriftily(std::vector<Item>& list, Parts&&... parts) {
  constexpr std::size_t kLeastGrowth = 1 + 1024 / sizeof(Item);
  if (list.size() == list.capacity()) list.reserve(list.size() + list.size() / 4 + kLeastGrowth);
  return list.emplace_back(std::forward<Parts>(parts)...);
}

std::string suffixOf(const Attempt& attempt) {
  const auto letter = [](bool isMarked) { return isMarked ? 'm' : 'u'; };
  return {':', letter(attempt.attackerMarked),
          attempt.awaitsTarget ? '?' : letter(attempt.targetMarked)};
}

/// Fills in the kind and the pieces, from the board before the move.
void classify(PlayedMove& played, const Board& board, const Identities& identities) {
  const Move move = played.move;
  played.piece = board[move.from()].type();
  if (move.isTurn()) played.kind = MoveKind::Turn;
  if (move.isCastling()) played.kind = MoveKind::Castle;
  if (const Square target = targetOf(board, move); target != kNoSquare) {
    const bool fails = played.attempt && !played.attempt->attackerMarked;
    played.kind = fails ? MoveKind::Failed : MoveKind::Capture;
    played.target = board[target].type();
    played.lostOrigin = identities.origins[fails ? move.from() : target];
  }
}

template <GamePosition Position>
class VariantReferee final : public Referee {
 public:
  VariantReferee(Variant variant, std::string_view fen) : variant_(variant) {
    const Position start = Position::fromFen(fen);
    if constexpr (Position::kHasMarks) secrets::checkQuota(start);
    begin(start);
  }

  std::unique_ptr<Referee> clone() const override {
    return std::make_unique<VariantReferee>(*this);
  }

  Color turn() const override { return current().side(); }
  const std::vector<PlayedMove>& history() const override { return history_; }
  Outcome outcome() const override { return claim_.isOver() ? claim_ : onBoard_; }
  bool canPlayOn() const override { return !onBoard_.isOver() || onBoard_.isClaimableDraw(); }
  bool canWinOnTime(Color color) const override {
    if constexpr (Position::kHasDraws) return current().hasMatingMaterial(color);
    return true;
  }

  bool needsMarks(Color color) const override { return unknownIn(current(), color); }

  void mark(Color color, Bitboard squares) override {
    if constexpr (Position::kHasMarks) {
      begin(secrets::withMarks(current(), color, squares));
    } else {
      refuse("no-marks"_code, "only Feint Chess has marks");
    }
  }

  MoveList legal() const override {
    return needsMarks(turn()) ? MoveList() : legalMoves(current(), past());
  }

  Move resolve(const MoveText& text) const override {
    const auto& position = asMoverKnowsIt(text);
    return resolveAmong(movesLike(text, position), text, position);
  }

  void play(const MoveText& text) override {
    if (text.isNull) return playNull();
    const auto& position = asMoverKnowsIt(text);
    const MoveList legal = movesLike(text, position);
    playLegal(resolveAmong(legal, text, position), text, legal);
  }

  bool playIfLegal(Move move) override {
    const MoveList legal = legalMoves(asMoverKnowsIt({}), past());
    if (!legal.contains(move)) return false;
    playLegal(move, {}, legal);
    return true;
  }

  std::string offeredSan(Move move) const override {
    Position next = current();
    std::string san;
    addSan(san, move, legal());
    if constexpr (Position::kHasMarks) next.settle(next.unknown(), 0);
    next.play(move);
    if (!next.inCheck()) return san;
    // In Feint Chess, mate can depend on the opponent's secrets.
    const bool mate = !Position::kHasMarks && next.outcome(traces_).reason == Reason::Checkmate;
    return san + (mate ? '#' : '+');
  }

  void trustResult(Result claimed) override {
    if constexpr (Position::kHasMarks) {
      const Outcome ending = current().possibleEnding();
      if (ending.isOver() && ending.result == claimed) claim_ = ending;
    }
  }

  void reserve(int plies) override {
    history_.reserve(plies);
    traces_.reserve(plies + 1);
  }

  void rewind(int plies) override {
    if (plies == 0) return;
    const int ply = static_cast<int>(history_.size()) - plies;
    current_ = stageAt(ply);
    previous_.reset();
    checkpoints_.resize(ply / kPliesPerCheckpoint + 1);
    traces_.resize(ply + 1);
    history_.resize(ply);
    onBoard_ = current().outcome(past());
    claim_ = {};
  }

  View view(Viewer viewer, int ply, const ViewOptions& options) const override {
    const Stage stage = stageAt(ply);
    const Position position = asSeenBy(stage.position, viewer);
    [[maybe_unused]] const Position start = asSeenBy(first(), viewer);
    const bool isLatest = ply == std::ssize(history_);

    View view;
    view.variant = variant_;
    view.viewer = viewer;
    view.turn = position.side();
    view.check = position.inCheck();
    view.moveNumber = position.moveNumber();
    view.quietPlies = position.quietPlies();
    view.pieces = describePieces(position, stage.identities);
    view.history.assign(history_.begin() + ply - std::clamp(options.mostMoves, 0, ply),
                        history_.begin() + ply);
    if (isLatest && !(options.playsOn && outcome().isClaimableDraw())) view.outcome = outcome();
    if (view.outcome.reason == Reason::Checkmate && !view.history.empty())
      view.history.back().san.back() = '#';

    if constexpr (Position::kHasFacings) {
      for (const Color color : kColors) {
        view.turnsLeft.at(color) =
            traitsOf<Position>().mostTurnsInARow.value() - position.turnsInARow(color);
      }
      view.noProgressWinner = position.noProgressWinner();
    }
    if constexpr (Position::kHasMarks) {
      view.shownMarked = stage.identities.shownMarked;
      view.shownUnmarked = stage.identities.shownUnmarked;
      secrets::addStatuses(view, start, position);
    }
    if (options.onlyPieces) return view;

    view.fen = position.fen();
    view.startFen = startFen_;
    if constexpr (Position::kHasMarks) {
      const std::string statuses = start.statusLetters();
      view.startFen.replace(view.startFen.size() - statuses.size(), statuses.size(), statuses);
    }
    const bool seesMoves =
        !Position::kHasMarks || viewer == Viewer::Referee || viewer == viewerFor(position.side());
    if (seesMoves && !view.outcome.isOver() && !unknownIn(position, position.side())) {
      const MoveList legal = legalMoves(position, std::span(traces_).first(ply));
      view.legal.assign(legal.begin(), legal.end());
    }
    return view;
  }

 private:
  /// Few enough that replaying them costs less than making a view.
  static constexpr int kPliesPerCheckpoint = 32;

  struct Stage {
    Position position;
    Identities identities;

    void replay(const PlayedMove& played) {
      replayMove(position, played);
      if (played.move) identities.follow(played.move, played.attempt);
    }
  };

  static Position asSeenBy(const Position& position, Viewer viewer) {
    if constexpr (Position::kHasMarks) return secrets::asSeenBy(position, viewer);
    return position;
  }

  static bool unknownIn(const Position& position, Color color) {
    if constexpr (Position::kHasMarks) return position.unknown() & position.board().pieces(color);
    return false;
  }

  static std::vector<PieceView> describePieces(const Position& position,
                                               const Identities& identities) {
    std::vector<PieceView> pieces;
    pieces.reserve(count(position.board().occupied()));
    for (const Square square : inFenOrder(position.board())) {
      const Piece piece = position.board()[square];
      // Filled in place, since copying what was just written a byte at a time stalls.
      PieceView& seen = pieces.emplace_back();
      seen.square = square;
      seen.origin = identities.origins[square];
      seen.color = piece.color();
      seen.type = piece.type();
      seen.attacks = position.attacksFrom(square);
      if (Position::kHasFacings && piece.type() != Pawn) seen.facing = piece.facing();
    }
    return pieces;
  }

  const Position& first() const { return checkpoints_.front().position; }
  const Position& current() const { return current_.position; }
  Past<Position> past() const { return std::span(traces_).first(traces_.size() - 1); }

  Stage stageAt(int ply) const {
    if (ply == std::ssize(history_)) return current_;
    if (previous_ && ply + 1 == std::ssize(history_)) return *previous_;
    Stage stage = checkpoints_.at(ply / kPliesPerCheckpoint);
    for (int i = ply - ply % kPliesPerCheckpoint; i < ply; ++i) stage.replay(history_[i]);
    return stage;
  }

  decltype(auto) asMoverKnowsIt(const MoveText& text) const {
    if constexpr (Position::kHasMarks) {
      return secrets::asMoverKnowsIt(current(), text);
    } else {
      if (text.statuses) refuse("no-marks"_code, "only Feint Chess has status suffixes");
      return current();
    }
  }

  /// Legal moves, among which is any that the text could mean, and any that SAN must tell from it.
  MoveList movesLike(const MoveText& text, const Position& position) const {
    if constexpr (requires { position.movesBetween(0, 0); }) {
      // Coordinates may name no piece, and the king's may be castling onto its rook.
      if (text.castling == MoveText::Castling::None &&
          (!text.fromRank || text.piece.value_or(King) != King))
        return position.movesBetween(position.board().pieces(text.piece.value_or(Pawn)),
                                     bit(text.to));
    }
    return legalMoves(position, past());
  }

  Move resolveAmong(const MoveList& legal, const MoveText& text, const Position& position) const {
    return resolveMove(
        text, {position.board(), position.side(), Position::kRules, Position::kHasFacings, legal,
               [&](Move move) { return objection(position, move); }});
  }

  void begin(const Position& start) {
    startFen_ = start.fen();
    startFen_.shrink_to_fit();
    checkpoints_.clear();
    traces_.clear();
    current_ = {start, {}};
    enter();
  }

  /// Notes the stage that has just become the current one.
  void enter() {
    if (traces_.size() % kPliesPerCheckpoint == 0) appendThriftily(checkpoints_, current_);
    onBoard_ = current().outcome(traces_);
    appendThriftily(traces_, current().trace());
    claim_ = {};
  }

  /// What the move would show, if it is a Feint attempt. The last refusal of a move comes from
  /// here.
  std::optional<Attempt> attemptBy(Move move, const MoveText& text) const {
    if constexpr (Position::kHasMarks) {
      auto [position, identities] = current_;
      const std::optional<Attempt> attempt = secrets::settleAttempt(position, move, text);
      identities.follow(move, attempt);
      if (attempt) secrets::checkQuota(first(), identities.shownMarked, identities.shownUnmarked);
      return attempt;
    }
    return std::nullopt;
  }

  void playLegal(Move move, const MoveText& text, const MoveList& legal) {
    const std::optional<Attempt> attempt = attemptBy(move, text);
    PlayedMove& played = appendThriftily(history_);
    played.move = move;
    played.attempt = attempt;
    addSan(played.san, move, legal);
    played.recorded = coordinates(move);
    if (attempt) {
      played.recorded += suffixOf(*attempt);
      played.san += suffixOf(*attempt);
    }
    classify(played, current().board(), current_.identities);
    advanceBy(played);
    if (!current().inCheck()) return;
    played.san += onBoard_.reason == Reason::Checkmate ? '#' : '+';
    if (text.claimsMate) trustResult(winFor(played.mover));
  }

  void playNull() {
    if (current().inCheck())
      refuse("illegal-move/null-in-check"_code, "a null move cannot answer a check");
    advanceBy(appendThriftily(
        history_,
        PlayedMove{.san = "--", .recorded = coordinates(Move{}), .kind = MoveKind::Null}));
  }

  void advanceBy(PlayedMove& played) {
    played.mover = turn();
    played.moveNumber = current().moveNumber();
    previous_ = current_;
    current_.replay(played);
    enter();
  }

  /// In Feint Chess, SAN tells apart the moves of chess, since whatever is legal for an unmarked
  /// piece other than a pawn is legal for a marked one.
  void addSan(std::string& san, Move move, [[maybe_unused]] const MoveList& legal) const {
    const Board& board = current().board();
    if constexpr (Position::kHasMarks) {
      addBareSan(san, board, move,
                 current().asChess().movesBetween(board.pieces(board[move.from()].type()),
                                                  bit(move.to())));
    } else {
      addBareSan(san, board, move, legal);
    }
  }

  InputError objection(const Position& position, Move move) const {
    if (const Objection reason = position.objection(move)) return *reason;
    if (!Position::kHasFacings) return refusal("illegal-move"_code, "that move is not legal");
    const auto repeated = after(position, move).trace();
    for (std::size_t ply = 0; ply < history_.size(); ++ply) {
      if (history_[ply].mover == position.side() && traces_[ply + 1] == repeated) {
        return refusal("illegal-move/repeats"_code,
                       "that repeats the position after move {moveNumber}",
                       history_[ply].moveNumber);
      }
    }
    return refusal("illegal-move/repeats-the-start"_code, "that repeats the starting position");
  }

  Variant variant_;
  /// With every status that the referee knows.
  std::string startFen_;
  /// The first stage, and one after every `kPliesPerCheckpoint` plies. The rest are replayed.
  std::vector<Stage> checkpoints_;
  Stage current_;
  /// Unless a rewind has dropped it.
  std::optional<Stage> previous_;
  Outcome onBoard_;
  std::vector<typename Position::Trace> traces_;
  std::vector<PlayedMove> history_;
  Outcome claim_;
};

}  // namespace

std::unique_ptr<Referee> Referee::create(Variant variant, std::string_view fen) {
  return withPositionType(variant, [&]<class Position>() -> std::unique_ptr<Referee> {
    return std::make_unique<VariantReferee<Position>>(variant, fen);
  });
}

}  // namespace toothless
