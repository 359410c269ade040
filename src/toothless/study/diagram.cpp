#include "toothless/study/diagram.hpp"

#include <cmath>
#include <numbers>

#include <fmt/format.h>

#include "toothless/core/embedded.hpp"
#include "toothless/core/text.hpp"
#include "toothless/game/traits.hpp"

// It draws what web/src/ui/board does. Styles are attributes, which every SVG reader understands.
namespace toothless::study {
namespace {

constexpr std::string_view kLight = "#eddcbd";
constexpr std::string_view kDark = "#b48b66";

std::string_view inkOf(Color color) {
  return color == White ? "#1565d0" : "#17191c";
}

/// The groups that an SVG file of drawings holds.
std::string_view drawingsIn(std::string_view svg) {
  const std::size_t first = svg.find("<g id=");
  return svg.substr(first, svg.rfind("</svg>") - first);
}

/// A square is 100 wide.
class Painter {
 public:
  Painter(const View& view, Color bottom) : view_(view), bottom_(bottom) {}

  std::string paint(std::string_view pieceArt, std::string_view artCredit) {
    add(R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" )"
        R"(viewBox="0 0 {0} {0}" width="480" height="480" role="img" font-family="sans-serif" )"
        R"(font-weight="700" text-anchor="middle">)",
        size_ * 100);
    add("<title>{}, {} to move</title>", info(view_.variant).title, playerName(view_.turn));
    add("<desc>{}</desc>", view_.fen);
    add("<metadata>{}</metadata>", artCredit);
    add("<defs>{}{}</defs>", drawingsIn(pieceArt),
        info(view_.variant).hasMarks ? drawingsIn(embeddedBadges().front().bytes) : "");
    for (const Square square : Squares(boardMask(size_))) paintSquare(square);
    for (const PieceView& piece : view_.pieces) paintPiece(piece);
    for (const PieceView& piece : view_.pieces) {
      if (piece.facing && piece.type == Knight && piece.attacks) paintLeap(piece);
    }
    add("</svg>");
    return std::move(svg_);
  }

 private:
  struct Point {
    double x;
    double y;
  };

  template <class... Args>
  void add(fmt::format_string<Args...> format, Args&&... args) {
    svg_ += fmt::format(format, std::forward<Args>(args)...) + '\n';
  }

  Point centreOf(Square square) const {
    const Point fromA1{fileOf(square) * 100.0 + 50, rankOf(square) * 100.0 + 50};
    return bottom_ == White ? Point{fromA1.x, size_ * 100 - fromA1.y}
                            : Point{size_ * 100 - fromA1.x, fromA1.y};
  }
  /// Degrees clockwise from the top.
  int angleOf(Facing facing) const { return (facing * 45 + (bottom_ == White ? 0 : 180)) % 360; }
  static int angleBetween(Point from, Point to) {
    return (std::lround(std::atan2(to.x - from.x, from.y - to.y) * 180 / std::numbers::pi) + 360) %
           360;
  }
  void beginAt(Square square) {
    add(R"svg(<g transform="translate({} {})">)svg", centreOf(square).x, centreOf(square).y);
  }

  void paintSquare(Square square) {
    const bool isDark = (fileOf(square) + rankOf(square)) % 2 == 0;
    const std::string name = squareName(square);
    const auto fill = [&](std::string_view colour) {
      add(R"(<rect x="-50" y="-50" width="100" height="100" fill="{}"/>)", colour);
    };
    const auto label = [&](int x, int y, char letter) {
      add(R"(<text x="{}" y="{}" font-size="15" fill="{}">{}</text>)", x, y,
          isDark ? kLight : kDark, letter);
    };
    beginAt(square);
    fill(isDark ? kDark : kLight);
    if (!view_.history.empty() && view_.history.back().kind != MoveKind::Null &&
        (view_.history.back().move.from() == square || view_.history.back().move.to() == square))
      fill(isDark ? "#c0ae51" : "#ddd77c");
    if (centreOf(square).x < 100) label(-42, -34, name[1]);
    if (centreOf(square).y > size_ * 100 - 100) label(42, 45, name[0]);
    if (traitsOf(view_.variant).isThrone(square)) {
      add(R"(<rect x="-45" y="-45" width="90" height="90" rx="8" fill="#ffcd3c" )"
          R"(fill-opacity=".55" stroke="#8a6200" stroke-width="3"/>)"
          R"(<path d="M-24 18L-28-16l16 14L0-22l12 20 16-14-4 34z" fill="#c4921a"/>)");
    }
    add("</g>");
  }

  /// A straight line passes between the discs of the pieces that it leaps.
  void paintLeap(const PieceView& knight) {
    const Point from = centreOf(knight.square);
    add(R"svg(<path d="M1.5-38V-168H-7L4-190 15-168H6.5V-38z" fill="{}" stroke="#fff" )svg"
        R"svg(stroke-width="3" paint-order="stroke" transform="translate({} {}) rotate({})"/>)svg",
        inkOf(knight.color), from.x, from.y, angleBetween(from, centreOf(lowest(knight.attacks))));
  }

  void paintFacing(const PieceView& piece) {
    const auto pointer = [&](int angle, int halfWidth) {
      add(R"svg(<path d="M0 {0}L{1} -30H-{1}z" fill="{2}" stroke="#fff" stroke-width="1.5" )svg"
          R"svg(transform="rotate({3})"/>)svg",
          angle % 90 == 0 ? -58 : -68, halfWidth, inkOf(piece.color), angle);
    };
    const int angle = angleOf(*piece.facing);
    pointer(angle, 20);
    for (const Square square : Squares(piece.type == Queen ? piece.attacks : 0)) {
      const int way = angleBetween(centreOf(piece.square), centreOf(square));
      if (way != angle) pointer(way, 12);
    }
    add(R"(<circle r="38" fill="{}" stroke="{}" stroke-width="4"/>)",
        piece.color == White ? "#fffdf7" : "#c3c9d1", inkOf(piece.color));
  }

  void paintStatus(const PieceView& piece) {
    const std::optional<bool> marked = knownStatus(piece);
    if (!marked) return;
    add(R"svg(<use xlink:href="#{}-{}" x="32" y="-32"/>)svg", *marked ? "marked" : "unmarked",
        piece.revealed ? "revealed"
        : piece.marked ? "secret"
                       : "deduced");
  }

  void paintPiece(const PieceView& piece) {
    beginAt(piece.square);
    if (view_.check && piece.type == King && piece.color == view_.turn)
      add(R"(<circle r="48" fill="#e61e14" fill-opacity=".6"/>)");
    if (piece.facing) paintFacing(piece);
    add(R"svg(<use xlink:href="#{}{}" transform="scale({}) translate(-20 -20)"/>)svg",
        colorName(piece.color)[0], lowerCase(pieceLetter(piece.type)),
        piece.facing ? 1.75
        : size_ == 6 ? 2.1
                     : 2.4);
    if (info(view_.variant).hasMarks && piece.type != King) paintStatus(piece);
    add("</g>");
  }

  const View& view_;
  Color bottom_;
  int size_ = info(view_.variant).boardSize;
  std::string svg_;
};

}  // namespace

std::string diagramOf(const View& view, Color bottom, std::string_view pieceArt,
                      std::string_view artCredit) {
  return Painter(view, bottom).paint(pieceArt, artCredit);
}

}  // namespace toothless::study
