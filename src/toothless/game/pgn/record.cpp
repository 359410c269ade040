#include "toothless/game/pgn/record.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "toothless/core/text.hpp"

namespace toothless::pgn {
namespace {

constexpr std::size_t kWidth = 79;

std::string onOneLine(std::string text) {
  std::ranges::replace_if(text, [](unsigned char c) { return c < ' ' || c == 0x7F; }, ' ');
  return text;
}

void addTagLine(std::string& text, const std::string& name, const std::string& value) {
  text += '[';
  text += name;
  text += " \"";
  for (const char c : onOneLine(value)) {
    if (c == '"' || c == '\\') text += '\\';
    text += c;
  }
  text += "\"]\n";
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

/// It is its own only word, by the rules above.
bool isOneCommand(std::string_view comment) {
  if (!comment.starts_with("[%") || !comment.ends_with(']') || comment.size() >= kWidth / 2)
    return false;
  for (std::size_t i = 1; i + 1 < comment.size(); ++i) {
    const char c = comment[i];
    if (c < ' ' || c >= '}' || c == ']' || (c == ' ' && comment[i - 1] == ' ')) return false;
  }
  return true;
}

class MoveTextWriter {
 public:
  explicit MoveTextWriter(std::string& text) : text_(text), lineStart_(text.size()) {}

  void write(const Line& line, int ply) {
    comment(line.comment);
    bool interrupted = true;
    for (const Ply& move : line.plies) {
      moveWord(move.san, ply, ply % 2 == 0 || interrupted);
      for (const int nag : move.nags) word(fmt::format("${}", nag));
      if (!move.comment.empty()) comment(move.comment);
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
    column() > 0 ? text_ += ' ' : text_ += margin;
    // Words are short, so this beats a call to copy them.
    for (const char c : prefix_) text_ += c;
    for (const char c : word) text_ += c;
    prefix_.clear();
  }

 private:
  /// A move stays on one line with its number.
  void moveWord(std::string_view san, int ply, bool isNumbered) {
    if (isNumbered) {
      const fmt::format_int number(ply / 2 + 1);
      prefix_.append(number.data(), number.size());
      for (int dots = ply % 2 == 0 ? 1 : 3; dots > 0; --dots) prefix_ += '.';
      prefix_ += ' ';
    }
    word(san);
  }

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
    // A timed game has one at every move, and taking it apart would cost more than the move.
    if (isOneCommand(comment)) {
      (prefix_ += '{') += comment;
      return word("}");
    }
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

  std::string& text_;
  /// What waits for the next word: the bracket of a variation, or a move's number.
  std::string prefix_;
  std::size_t lineStart_;
};

template <class SomeTags>
auto findTag(SomeTags& tags, std::string_view name) {
  return std::ranges::find_if(tags,
                              [&](const auto& tag) { return equalInAnyCase(tag.first, name); });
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
    if (hasFen && equalInAnyCase(name, "FEN")) {
      exported.setTag("SetUp", "1");
      exported.setTag("FEN", value);
    } else if (!hasFen || !equalInAnyCase(name, "SetUp")) {
      exported.setTag(name, value);
    }
  }
  return std::move(exported.tags);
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
  text.reserve(1024);
  for (const auto& [name, value] : exportedTags(record)) addTagLine(text, name, value);
  MoveTextWriter moves(text += '\n');
  moves.write(record.moves, firstPlyOf(record));
  moves.word(record.result.empty() ? "*" : record.result);
  text += "\n\n";
  return text;
}

}  // namespace toothless::pgn
