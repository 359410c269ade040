#pragma once

#include "toothless/engine/eval/handwritten.hpp"
#include "toothless/engine/eval/kernels.hpp"

namespace toothless::engine {

/// Evaluates the positions of a search's current line, by ply. With no network to keep up to date,
/// there is nothing to note.
template <GamePosition Position>
class Evaluator {
 public:
  Value setRoot(const Position& root, const Network* /*network*/) { return handwritten(root); }
  void notePlay(int /*ply*/, const Position& /*before*/, Move /*move*/, const Position& /*after*/) {
  }
  void notePass(int /*ply*/) {}
  Value evaluate(int /*ply*/, const Position& position) { return handwritten(position); }
};

/// Moves are only noted, and the hidden layer catches up when a value is wanted.
template <GamePosition Position>
  requires HasInputs<Position>
class Evaluator<Position> {
 public:
  /// Without a network it uses the hand-written evaluation. By default the fastest kernels run it.
  /// Returns the root's value.
  Value setRoot(const Position& root, const Network* network, const Kernels* kernels = nullptr) {
    network_ = network;
    upToDate_ = 0;
    isMirrored_ = Inputs<Position>::kMirrorsFiles && network != nullptr && network->file.isMirrored;
    if (network == nullptr) return handwritten(root);
    kernels_ = kernels != nullptr ? *kernels : availableKernels(*network).back();
    blocks_ = network->blocks;
    layers_.resize(std::size_t{kSpareLayer + 1} * 2 * blocks_);
    for (const Color view : kColors) refresh(0, root, view);
    return outputAt(0, root);
  }

  /// `before` is the position at `ply`, and `after` is the next.
  [[gnu::always_inline]] void notePlay(int ply, const Position& before, Move move,
                                       const Position& after) {
    const Reflections reflections = reflectionsOf(before);
    changes_[ply] = changeBy(before, move, after, reflections);
    upToDate_ = std::min(upToDate_, ply);
    if (before.board()[move.from()].type() != King) return;
    if constexpr (Position::kRules.hasCastling) {
      if (move.isCastling()) {
        const Move rook = chess::castlingRookMove(move.to());
        amend(ply + 1,
              {rowsOn(after, rook.to(), reflections), rowsOn(before, rook.from(), reflections)});
      }
    }
    if (reflectionsOf(after) != reflections) {
      catchUp(ply + 1);
      refresh(ply + 1, after, before.side());
    }
  }
  /// The position at `ply` has changed in the status of one piece.
  void noteStatus(int ply, const Position& before, const Position& after, Square square) {
    const Reflections reflections = reflectionsOf(before);
    amend(ply, {rowsOn(after, square, reflections), rowsOn(before, square, reflections)});
  }
  void notePass(int ply) {
    changes_[ply] = {};
    upToDate_ = std::min(upToDate_, ply);
  }

  [[gnu::always_inline]] Value evaluate(int ply, const Position& position) {
    if (network_ == nullptr) [[unlikely]] {
      return handwritten(position);
    }
    catchUp(ply);
    return outputAt(ply, position);
  }

 private:
  /// By point of view.
  using Reflections = std::array<bool, 2>;
  static constexpr int kSpareLayer = kMaxPly + 2;

  Block* half(int ply, Color view) { return &layers_[(2 * ply + view) * blocks_]; }
  Block* layer(int ply) { return half(ply, White); }

  Reflections reflectionsOf(const Position& position) const {
    if constexpr (!Inputs<Position>::kMirrorsFiles) return {};
    return {isMirrored_ && seesReflection(position, White),
            isMirrored_ && seesReflection(position, Black)};
  }

  [[gnu::always_inline]] Value outputAt(int ply, const Position& position) {
    const Context context = Inputs<Position>::context(position);
    const std::int64_t sum =
        kernels_.weigh(*network_, half(ply, position.side()), half(ply, ~position.side()),
                       context) +
        std::int64_t{network_->file.outputBias[context.bucket]} * NetworkFile::kUnitOne;
    constexpr int kOne = NetworkFile::kUnitOne * NetworkFile::kUnitOne * NetworkFile::kWeightOne;
    const auto value = static_cast<Value>(sum * kCentipawnsPerLogit / kOne);
    return fadedTowardsDraw(std::clamp(value, -kMostEvaluation, kMostEvaluation), position);
  }

  [[gnu::always_inline]] void catchUp(int ply) {
    for (; upToDate_ < ply; ++upToDate_)
      kernels_.update(*network_, layer(upToDate_), changes_[upToDate_], layer(upToDate_ + 1));
  }
  void amend(int ply, const RowChange& change) {
    if (network_ == nullptr) return;
    catchUp(ply);
    kernels_.update(*network_, layer(ply), change, layer(kSpareLayer));
    std::copy_n(layer(kSpareLayer), 2 * blocks_, layer(ply));
    upToDate_ = ply;
  }
  void refresh(int ply, const Position& position, Color view) {
    const bool reflects = reflectionsOf(position)[view];
    std::array<std::uint16_t, 64> rows;
    std::size_t pieces = 0;
    for (const Square square : Squares(position.board().occupied()))
      rows[pieces++] = rowOn(position, square, view, reflects);
    kernels_.refresh(*network_, {rows.data(), pieces}, half(ply, view));
  }

  [[gnu::always_inline]] static RowChange changeBy(const Position& before, Move move,
                                                   const Position& after, Reflections reflections) {
    const Square target = targetOf(before.board(), move);
    const bool isAttempt = target != kNoSquare;
    // After a failed attempt it is the target that has changed, by being revealed.
    const bool failed =
        Position::kHasMarks && isAttempt && before.board()[target] == after.board()[target];
    return {rowsOn(after, failed ? target : move.to(), reflections),
            rowsOn(before, move.from(), reflections),
            isAttempt ? rowsOn(before, target, reflections) : RowChange::Rows{}, isAttempt};
  }
  [[gnu::always_inline]] static RowChange::Rows rowsOn(const Position& position, Square square,
                                                       Reflections reflections) {
    const auto seenBy = [&](Color view) {
      return reflectedIf<Position>(reflections[view], square);
    };
    const Piece piece = position.board()[square];
    if constexpr (HasGuises<Position>) {
      const int guise = FullBoardInputs::guiseOn(position, square);
      return {
          static_cast<std::uint16_t>(FullBoardInputs::pieceRow(White, piece, seenBy(White), guise)),
          static_cast<std::uint16_t>(
              FullBoardInputs::pieceRow(Black, piece, seenBy(Black), guise))};
    } else {
      static constexpr auto kRows = tabulateRows();
      return {kRows[piece.code()][seenBy(White)][White], kRows[piece.code()][seenBy(Black)][Black]};
    }
  }
  static constexpr auto tabulateRows()
    requires(!HasGuises<Position>)
  {
    std::array<std::array<RowChange::Rows, 48>, Piece::kCodes> rows{};
    for (int code = 0; code < Piece::kCodes; ++code) {
      const Piece piece(code < 64 ? White : Black, static_cast<PieceType>(code & 7),
                        rotated(North, code >> 3));
      if (piece.type() > King) continue;
      for (const Square square : Squares(boardMask(Position::kRules.size))) {
        for (const Color view : kColors) {
          rows[code][square][view] = Inputs<Position>::pieceRow(view, piece, square);
        }
      }
    }
    return rows;
  }

  Kernels kernels_{};
  const Network* network_ = nullptr;
  int blocks_ = 0;
  bool isMirrored_ = false;
  /// The last ply whose layer belongs to the current line.
  int upToDate_ = 0;
  std::array<RowChange, kMaxPly + 1> changes_{};
  std::vector<Block> layers_;
};

}  // namespace toothless::engine
