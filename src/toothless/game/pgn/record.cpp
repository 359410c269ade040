#include "toothless/game/pgn/record.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "toothless/core/text.hpp"

namespace toothless::pgn {
namespace {

constexpr std::size_t kWidth = 79;

bool isControl(char c) {
  return static_cast<unsigned char>(c) < ' ' || c == 0x7F;
}

/// Most pieces are so short that this beats a call to copy them.
void add(fmt::memory_buffer& text, std::string_view piece) {
  text.resize(text.size() + piece.size());
  char* end = text.end() - piece.size();
  for (const char c : piece) *end++ = c;
}

void addTagLine(fmt::memory_buffer& text, std::string_view name, std::string_view value) {
  add(text, "[");
  add(text, name);
  add(text, " \"");
  for (const char c : value) {
    if (c == '"' || c == '\\') text.push_back('\\');
    text.push_back(isControl(c) ? ' ' : c);
  }
  add(text, "\"]\n");
}

/// Plies since the first move of a game that started with White's move 1.
int firstPlyOf(const Record& record) {
  const std::string fen = record.tag("FEN").value_or("");
  const auto fields = split(fen);
  const int number = fields.size() > 5 ? parseNumber<int>(fields[5]).value_or(1) : 1;
  return 2 * (std::clamp(number, 1, 1'000'000) - 1) + (fields.size() > 1 && fields[1] == "b");
}

/// The comment's next word; empty at its end. A command such as `[%clk 0:04:58]` is one word, since
/// programs look for it whole.
std::string takeWord(std::string_view& comment) {
  const auto isGap = [](char c) { return c == ' ' || isControl(c); };
  std::string word;
  do {
    const auto first =
        std::ranges::find_if(comment, [&](char c) { return c == '\n' || !isGap(c); });
    const auto last = std::find_if(first, comment.end(), isGap);
    comment = {last, comment.end()};
    if (first == last) break;
    if (!word.empty()) word += ' ';
    word.append(std::string_view(first, last));
  } while (word.starts_with("[%") && word.find(']') == std::string::npos &&
           word.size() < kWidth / 2);
  return word;
}

/// A comment's words, with an empty one between paragraphs.
std::vector<std::string> wordsOf(std::string_view comment) {
  std::vector<std::string> words;
  words.reserve(comment.size() / 4);
  while (!comment.empty()) {
    std::string word = takeWord(comment);
    if (word.empty() && !comment.empty()) comment.remove_prefix(1);
    if (!word.empty() || (!words.empty() && !words.back().empty()))
      words.push_back(std::move(word));
  }
  if (!words.empty() && words.back().empty()) words.pop_back();
  return words;
}

class MoveTextWriter {
 public:
  explicit MoveTextWriter(fmt::memory_buffer& text) : text_(text), lineStart_(text.size()) {}

  void write(const Line& line, int ply) {
    comment(line.comment);
    bool interrupted = true;
    for (const Ply& move : line.plies) {
      moveWord(move.san, ply, ply % 2 == 0 || interrupted);
      for (const int nag : move.nags) word(fmt::format("${}", nag));
      if (!move.comment.empty()) comment(move.comment);
      for (const Line& variation : move.variations) {
        add(prefix_, "(");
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
    column() > 0 ? text_.push_back(' ') : add(text_, margin);
    if (prefix_.size() > 0) add(text_, {prefix_.data(), prefix_.size()});
    add(text_, word);
    prefix_.clear();
  }

 private:
  /// A move stays on one line with its number.
  void moveWord(std::string_view san, int ply, bool isNumbered) {
    if (isNumbered) {
      const fmt::format_int number(ply / 2 + 1);
      add(prefix_, {number.data(), number.size()});
      add(prefix_, ply % 2 == 0 ? ". " : "... ");
    }
    word(san);
  }

  void endLine() {
    text_.push_back('\n');
    lineStart_ = text_.size();
  }

  std::size_t column() const { return text_.size() - lineStart_; }

  void closeVariation() {
    if (prefix_.size() > 0) return word(")");
    if (column() >= kWidth) endLine();
    text_.push_back(')');
  }

  /// PGN has no escape for a closing brace, but a comment that runs to the end of the line may hold
  /// one. Other comments indent a line that would pass for a tag or an escape.
  void comment(std::string_view comment) {
    std::vector<std::string> words = wordsOf(comment);
    if (words.empty()) return;
    const bool hasBrace = comment.find('}') != std::string::npos;
    add(prefix_, hasBrace ? "; " : "{");
    if (!hasBrace) words.back() += '}';
    for (const std::string& next : words) {
      if (next.empty()) {
        add(text_, hasBrace ? "\n;" : "\n");
        endLine();
        continue;
      }
      const bool isRisky = next[0] == '[' || next[0] == '%';
      word(next, &next == words.data() ? "" : hasBrace ? "; " : isRisky ? " " : "");
    }
    if (hasBrace) endLine();
  }

  fmt::memory_buffer& text_;
  /// What waits for the next word: a bracket, or a move's number.
  fmt::memory_buffer prefix_;
  std::size_t lineStart_;
};

template <class SomeTags>
auto findTag(SomeTags& tags, std::string_view name) {
  return std::ranges::find_if(tags,
                              [&](const auto& tag) { return equalInAnyCase(tag.first, name); });
}

using TagViews = std::vector<std::pair<std::string_view, std::string_view>>;

/// The seven standard tags in their order, and then the others in theirs.
TagViews exportedTags(const Record& record, std::string_view result) {
  TagViews tags{{"Event", "?"}, {"Site", "?"},  {"Date", "????.??.??"}, {"Round", "?"},
                {"White", "?"}, {"Black", "?"}, {"Result", result}};
  const auto set = [&](std::string_view name, std::string_view value) {
    const auto found = findTag(tags, name);
    (found == tags.end() ? tags.emplace_back(name, "") : *found).second = value;
  };
  const bool hasFen = !trim(record.tag("FEN").value_or("")).empty();
  for (const auto& [name, value] : record.tags) {
    if (hasFen && equalInAnyCase(name, "FEN")) {
      set("SetUp", "1");
      set("FEN", value);
    } else if (!hasFen || !equalInAnyCase(name, "SetUp")) {
      set(name, value);
    }
  }
  return tags;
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
  const std::string result = record.result.empty() ? "*" : record.result;
  fmt::memory_buffer text;
  text.reserve(2048);
  for (const auto& [name, value] : exportedTags(record, result)) addTagLine(text, name, value);
  add(text, "\n");
  MoveTextWriter moves(text);
  moves.write(record.moves, firstPlyOf(record));
  moves.word(result);
  add(text, "\n\n");
  return fmt::to_string(text);
}

}  // namespace toothless::pgn
