#include "toothless/game/pgn/record.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "toothless/core/text.hpp"

namespace toothless::pgn {
namespace {

std::string onOneLine(std::string text) {
  std::ranges::replace_if(text, [](unsigned char c) { return c < ' ' || c == 0x7F; }, ' ');
  return text;
}

std::string tagLine(const std::string& name, const std::string& value) {
  std::string escaped;
  for (const char c : onOneLine(value)) {
    if (c == '"' || c == '\\') escaped += '\\';
    escaped += c;
  }
  return fmt::format("[{} \"{}\"]\n", name, escaped);
}

/// Plies since the first move of a game that started with White's move 1.
int firstPlyOf(const Record& record) {
  const std::string fen = record.tag("FEN").value_or("");
  const auto fields = split(fen);
  const int number = fields.size() > 5 ? parseNumber<int>(fields[5]).value_or(1) : 1;
  return 2 * (std::clamp(number, 1, 1'000'000) - 1) + (fields.size() > 1 && fields[1] == "b");
}

class MoveTextWriter {
 public:
  void write(const Line& line, int ply) {
    comment(line.comment);
    bool interrupted = true;
    for (const Ply& move : line.plies) {
      const bool numbered = ply % 2 == 0 || interrupted;
      word(numbered ? fmt::format("{}{} {}", ply / 2 + 1, ply % 2 == 0 ? "." : "...", move.san)
                    : move.san);
      for (const int nag : move.nags) word(fmt::format("${}", nag));
      comment(move.comment);
      for (const Line& variation : move.variations) {
        word("(");
        write(variation, ply);
        text_ += ')';
      }
      interrupted = !move.comment.empty() || !move.variations.empty();
      ++ply;
    }
  }

  void word(std::string_view word) {
    constexpr std::size_t kWidth = 79;
    const std::size_t column = text_.size() - lineStart_;
    if (column > 0 && text_.back() != '(') {
      if (column + word.size() >= kWidth) {
        endLine();
      } else {
        text_ += ' ';
      }
    }
    text_ += word;
  }

  const std::string& text() const { return text_; }

 private:
  void endLine() { lineStart_ = (text_ += '\n').size(); }

  /// A comment is never wrapped, so no part of it can start a line and pass for a tag. PGN has no
  /// escape for a closing brace, but a comment that runs to the end of the line may hold one.
  void comment(const std::string& comment) {
    if (comment.empty()) return;
    if (comment.find('}') == std::string::npos) return word('{' + onOneLine(comment) + '}');
    word("; " + onOneLine(comment));
    endLine();
  }

  std::string text_;
  std::size_t lineStart_ = 0;
};

template <class SomeTags>
auto findTag(SomeTags& tags, std::string_view name) {
  return std::ranges::find(tags, lowerCase(name),
                           [](const auto& tag) { return lowerCase(tag.first); });
}

}  // namespace

std::optional<std::string> Record::tag(std::string_view name) const {
  const auto found = findTag(tags, name);
  return found == tags.end() ? std::nullopt : std::optional(found->second);
}

void Record::setTag(std::string_view name, std::string value) {
  if (const auto found = findTag(tags, name); found != tags.end()) {
    found->second = std::move(value);
  } else {
    tags.emplace_back(name, std::move(value));
  }
}

std::string toText(const Record& record) {
  std::string text;
  for (const auto& [name, value] : record.tags) text += tagLine(name, value);
  MoveTextWriter moves;
  moves.write(record.moves, firstPlyOf(record));
  moves.word(record.result.empty() ? "*" : record.result);
  return text + (text.empty() ? "" : "\n") + moves.text() + "\n\n";
}

}  // namespace toothless::pgn
