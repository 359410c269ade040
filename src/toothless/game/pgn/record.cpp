#include "toothless/game/pgn/record.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "toothless/core/text.hpp"

namespace toothless::pgn {
namespace {

constexpr std::size_t kWidth = 79;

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

/// A command such as `[%clk 0:04:58]` is one word, since programs look for it whole.
std::vector<std::string> wordsIn(std::string_view paragraph) {
  const std::string text = onOneLine(std::string(paragraph));
  std::vector<std::string> words;
  bool inCommand = false;
  for (const std::string_view word : split(text)) {
    (inCommand ? words.back() += ' ' : words.emplace_back()) += word;
    inCommand = (inCommand || word.starts_with("[%")) && word.find(']') == std::string_view::npos &&
                words.back().size() < kWidth / 2;
  }
  return words;
}

/// A comment's words, with an empty one between paragraphs.
std::vector<std::string> wordsOf(const std::string& comment) {
  std::vector<std::string> words;
  for (const std::string_view paragraph : split(comment, "\n")) {
    const std::vector<std::string> more = wordsIn(paragraph);
    if (!words.empty() && !more.empty()) words.emplace_back();
    words.insert(words.end(), more.begin(), more.end());
  }
  return words;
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
        prefix_ += '(';
        write(variation, ply);
        closeVariation();
      }
      interrupted = !move.comment.empty() || !move.variations.empty();
      ++ply;
    }
  }

  /// `margin` comes before a word that starts a line.
  void word(std::string_view word, std::string_view margin = {}) {
    if (column() > 0 && column() + prefix_.size() + word.size() >= kWidth) endLine();
    text_ += column() > 0 ? " " : margin;
    text_ += std::exchange(prefix_, {});
    text_ += word;
  }

  const std::string& text() const { return text_; }

 private:
  void endLine() { lineStart_ = (text_ += '\n').size(); }

  std::size_t column() const { return text_.size() - lineStart_; }

  void closeVariation() {
    if (!prefix_.empty()) return word(")");
    if (column() >= kWidth) endLine();
    text_ += ')';
  }

  /// PGN has no escape for a closing brace, but a comment that runs to the end of the line may hold
  /// one. Other comments indent a line that would pass for a tag or an escape.
  void comment(const std::string& comment) {
    std::vector<std::string> words = wordsOf(comment);
    if (words.empty()) return;
    const bool hasBrace = comment.find('}') != std::string::npos;
    words.front().insert(0, hasBrace ? "; " : "{");
    if (!hasBrace) words.back() += '}';
    for (const std::string& next : words) {
      if (next.empty()) {
        text_ += hasBrace ? "\n;" : "\n";
        endLine();
        continue;
      }
      const bool isRisky = next[0] == '[' || next[0] == '%';
      word(next, hasBrace && &next != words.data() ? "; " : isRisky ? " " : "");
    }
    if (hasBrace) endLine();
  }

  std::string text_;
  /// The bracket that waits for a variation's first word.
  std::string prefix_;
  std::size_t lineStart_ = 0;
};

template <class SomeTags>
auto findTag(SomeTags& tags, std::string_view name) {
  return std::ranges::find(tags, lowerCase(name),
                           [](const auto& tag) { return lowerCase(tag.first); });
}

/// The seven standard tags in their order, and then the others in theirs.
Tags exportedTags(const Record& record) {
  Record exported;
  exported.tags = {{"Event", "?"},
                   {"Site", "?"},
                   {"Date", "????.??.??"},
                   {"Round", "?"},
                   {"White", "?"},
                   {"Black", "?"},
                   {"Result", record.result.empty() ? "*" : record.result}};
  const bool hasFen = !trim(record.tag("FEN").value_or("")).empty();
  for (const auto& [name, value] : record.tags) {
    const std::string key = lowerCase(name);
    if (hasFen && key == "fen") {
      exported.setTag("SetUp", "1");
      exported.setTag("FEN", value);
    } else if (!hasFen || key != "setup") {
      exported.setTag(name, value);
    }
  }
  return exported.tags;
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
  for (const auto& [name, value] : exportedTags(record)) text += tagLine(name, value);
  MoveTextWriter moves;
  moves.write(record.moves, firstPlyOf(record));
  moves.word(record.result.empty() ? "*" : record.result);
  return text + '\n' + moves.text() + "\n\n";
}

}  // namespace toothless::pgn
