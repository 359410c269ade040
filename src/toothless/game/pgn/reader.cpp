#include "toothless/game/pgn/reader.hpp"

#include <algorithm>

#include "toothless/core/error.hpp"
#include "toothless/core/text.hpp"
#include "toothless/game/pgn/text_source.hpp"
#include "toothless/game/pgn/words.hpp"
#include "toothless/rules/move_text.hpp"

namespace toothless::pgn {
namespace {

struct TagText {
  std::string name;
  std::string value;
  std::size_t length;
};

std::string_view firstLine(std::string_view text) {
  return text.substr(0, text.find('\n'));
}

std::string_view afterSpace(std::string_view text) {
  while (const std::size_t space = spaceAtStart(text)) text.remove_prefix(space);
  return text;
}

bool takeQuote(std::string_view& text) {
  for (const std::string_view mark : {"\"", "“", "”", "„"}) {
    if (!text.starts_with(mark)) continue;
    text.remove_prefix(mark.size());
    return true;
  }
  return false;
}

/// The tag that starts the text. A quote ends its value only if the bracket follows, because many
/// programs do not escape the quotes in a name.
std::optional<TagText> tagAt(std::string_view text) {
  if (!text.starts_with('[')) return std::nullopt;
  const std::string_view line = firstLine(text);
  std::string_view rest = afterSpace(line.substr(1));
  const auto nameEnd = std::ranges::find_if_not(rest, [](char c) {
    return lowerCase(c) != upperCase(c) || (c >= '0' && c <= '9') || c == '_' || c == '-';
  });
  TagText tag{std::string(rest.begin(), nameEnd)};
  rest = afterSpace(rest.substr(tag.name.size()));
  const bool straight = rest.starts_with('"');
  if (tag.name.empty() || !takeQuote(rest)) return std::nullopt;
  while (!rest.empty()) {
    const auto plain =
        std::ranges::find_if(rest,
                             [](unsigned char c) { return c == '"' || c == '\\' || c >= 0x80; }) -
        rest.begin();
    tag.value += rest.substr(0, plain);
    rest.remove_prefix(plain);
    if (rest.empty()) break;
    std::string_view beyond = rest;
    if ((!straight || rest[0] == '"') && takeQuote(beyond) && afterSpace(beyond).starts_with(']')) {
      tag.length = line.size() - afterSpace(beyond).size() + 1;
      return tag;
    }
    if (rest.starts_with("\\\\") || (rest.starts_with("\\\"") && trim(rest) != "\\\"]"))
      rest.remove_prefix(1);
    tag.value += rest[0];
    rest.remove_prefix(1);
  }
  return std::nullopt;
}

std::string_view wordAt(std::string_view text) {
  if (text.starts_with('*')) return text.substr(0, 1);
  std::size_t length = 1;
  while (length < text.size() && spaceAtStart(text.substr(length)) == 0 &&
         std::string_view("{}()[];$*").find(text[length]) == std::string_view::npos) {
    ++length;
  }
  return text.substr(0, length);
}

bool looksLikeMove(std::string_view text) {
  try {
    // A null move's spellings are also words and rules in prose.
    return !parseMoveText(text).isNull;
  } catch (const InputError&) {
    return false;
  }
}

/// Whether the text starts with the number of White's first move, and not with `1...`.
bool startsAtMoveOne(std::string_view text) {
  if (!text.starts_with("1.")) return false;
  const std::string_view rest = afterSpace(text.substr(2));
  return !rest.starts_with('.') && !rest.starts_with("…");
}

/// Whether a blank line, or the end of the text, comes before anything else.
bool endsParagraph(std::string_view text) {
  const std::string_view rest = afterSpace(text);
  return rest.empty() || std::ranges::count(text.substr(0, text.size() - rest.size()), '\n') > 1;
}

std::string withSpacesEvened(std::string text) {
  // It only ever shrinks, so it is rewritten in place.
  auto end = text.begin();
  bool isInGap = false;
  int lineEnds = 0;
  for (const char c : text) {
    if (static_cast<unsigned char>(c) <= ' ') {
      isInGap = true;
      lineEnds += c == '\n';
      continue;
    }
    if (isInGap && end != text.begin())
      end = lineEnds > 1 ? std::fill_n(end, 2, '\n') : std::fill_n(end, 1, ' ');
    *end++ = c;
    isInGap = false;
    lineEnds = 0;
  }
  text.erase(end, text.end());
  return text;
}

/// Reads up to the end of one game. After a fault it keeps nothing more, and only looks for that
/// end.
class GameParser {
 public:
  explicit GameParser(TextSource& source) : source_(source) {
    // Room for most games.
    record_.tags.reserve(20);
    record_.moves.plies.reserve(160);
  }

  void run() {
    while (skipSpace() && takeToken()) checkLength();
    if (lines_.size() > 1)
      fail(refusal("bad-pgn/open-variation"_code, "a variation is not closed"), openedOn_);
    if (!record_.result.empty()) takeClosingComments();
    noteDoubleForfeit();
    if (source_.passedWindows1252())
      record_.warn({"not-utf8/windows-1252"_code, kNotUtf8Warning, {}});
  }

  /// Text without tags or a result, in which most words are no moves: a title or a footer.
  bool isProse() const {
    return record_.tags.empty() && !hasBadTag_ && record_.result.empty() &&
           plausibleMoves_ <= otherWords_;
  }
  bool isEmpty() const { return record_.sourceLine == 0; }
  int firstLineNumber() const { return record_.sourceLine; }

  Record finish() {
    if (fault_) throw InputError(*fault_);
    return std::move(record_);
  }

 private:
  void fail(const InputError& error, int line = 0) {
    if (!fault_) fault_ = error.within("line {line}: {cause}", line > 0 ? line : source_.line());
  }

  void checkLength() {
    if (source_.offset() - start_ > kMostBytes)
      fail(refusal("game-too-long/bytes"_code, "the game is longer than {megabytes} MB",
                   kMostBytes >> 20));
  }

  /// False at the end of the file.
  bool skipSpace() {
    const int before = source_.line();
    while (const std::size_t space = spaceAtStart(source_.ahead())) source_.skip(space);
    afterLineEnd_ = source_.line() > before;
    afterBlankLine_ = source_.line() > before + 1;
    return !source_.ahead().empty();
  }

  /// False once the game has ended.
  bool takeToken() {
    const std::string_view text = source_.ahead();
    if (isEmpty()) record_.sourceLine = source_.line();
    if (text[0] == '[') return takeTag(text);
    if (startsAnotherGame(text)) return false;
    if (const auto [length, isNumber] = plainWordAt(text); length > 0 && inMoves_) {
      afterMoveNumber_ = isNumber;
      if (!isNumber) takeMove(text.substr(0, length));
      source_.skip(length);
      return true;
    }
    const bool isEscaped = text[0] == '%' && source_.atLineStart();
    if (text[0] == '{' || text[0] == ';') {
      takeComment(text[0] == '{' ? '}' : '\n');
    } else if (isEscaped || (record_.tags.empty() && !inMoves_ && isTitle(text))) {
      takeUntil('\n');
    } else if (text[0] == '(' || text[0] == ')') {
      text[0] == '(' ? openVariation() : closeVariation();
      source_.skip(1);
    } else {
      return takeWord(wordAt(text));
    }
    return true;
  }

  /// Games with neither tags nor results are told apart by their first move's number.
  bool startsAnotherGame(std::string_view text) const {
    return lines_.size() == 1 && plies_ > 0 &&
           (record_.tags.empty() ? afterLineEnd_ : afterBlankLine_ && plies_ > 1) &&
           startsAtMoveOne(text);
  }

  /// A comment after the result stays with its game, unless it is set as the opening of the next.
  void takeClosingComments() {
    for (; skipSpace(); checkLength()) {
      const std::string_view text = source_.ahead();
      if (text[0] == ';' && !afterBlankLine_) {
        takeComment('\n');
        continue;
      }
      if (text[0] != '{') return;
      const std::size_t end = text.find('}');
      const std::string_view beyond = end == std::string_view::npos ? "" : text.substr(end + 1);
      const bool opensMoves = afterLineEnd_ && afterSpace(beyond).starts_with("1.");
      if (!endsParagraph(beyond) && (afterBlankLine_ || opensMoves)) return;
      takeComment('}');
    }
  }

  /// Under a Result tag of 0-0, a last `0-0` with no move number is that result, and not castling.
  void noteDoubleForfeit() {
    if (fault_ || !record_.result.empty() || !endsInZeroes_) return;
    if (trim(plainText(record_.tag("Result").value_or(""))) != "0-0") return;
    const std::string comment = std::move(record_.moves.plies.back().comment);
    record_.moves.plies.pop_back();
    addComment(comment);
    record_.result = "*";
  }

  /// Whether the line holds no move, and does not start as movetext does.
  static bool isTitle(std::string_view text) {
    const std::string_view opening = wordAt(text);
    const Word first = readWord(opening);
    if (!first.result.empty() || (first.numbered && opening.find('.') != std::string_view::npos))
      return false;
    const std::string line = plainText(firstLine(text));
    return std::ranges::none_of(
        split(line), [](std::string_view word) { return looksLikeMove(readWord(word).move); });
  }

  bool takeTag(std::string_view text) {
    auto tag = tagAt(text);
    if (!tag) {
      const bool mayBeTag =
          source_.atLineStart() && firstLine(text).find('"') != std::string_view::npos;
      if (mayBeTag && inMoves_) return false;
      hasBadTag_ |= mayBeTag;
      if (mayBeTag || inMoves_ || !record_.tags.empty()) {
        fail(refusal(
            "bad-tag/malformed"_code,
            "{text:q} is not a tag such as [White \"Name\"], on one line of at most {most} bytes",
            firstLine(text), TextSource::kWindow));
      }
      takeUntil('\n');
      return true;
    }
    const bool opensGame = tag->name == "Event" && afterBlankLine_ && !record_.tags.empty();
    const auto earlier = record_.tag(tag->name);
    if (inMoves_ || opensGame ||
        (earlier && (afterBlankLine_ || tag->name == record_.tags[0].first)))
      return false;
    if (earlier && *earlier != tag->value)
      fail(refusal("bad-tag/twice"_code, "the tag {tag} is given twice", tag->name));
    if (record_.tags.empty()) record_.sourceLine = source_.line();
    if (record_.tags.size() == kMostTags) {
      fail(refusal("too-many-tags"_code, "the game has more than {most} tags", kMostTags));
    } else if (!earlier) {
      record_.tags.emplace_back(std::move(tag->name), std::move(tag->value));
    }
    source_.skip(tag->length);
    return true;
  }

  /// The text up to `closer`, with each run of white space as one space, or as one blank line if it
  /// holds any. It stops short at the next game's first tag.
  std::string takeUntil(char closer) {
    std::string text;
    for (bool blank = false;;) {
      const std::string_view ahead = source_.ahead();
      if (ahead.empty() || ahead[0] == closer) break;
      if (closer == '}' && source_.atLineStart()) {
        if (const auto tag = tagAt(ahead); tag && (blank || tag->name == "Event")) break;
        blank = ahead[0] == '\n';
      }
      const std::string_view line = firstLine(ahead);
      const std::size_t length =
          std::clamp<std::size_t>(line.find(closer), 1, std::max<std::size_t>(line.size(), 1));
      if (text.size() <= kMostBytes) text += ahead.substr(0, length);
      source_.skip(length);
    }
    return withSpacesEvened(std::move(text));
  }

  void takeComment(char closer) {
    const int opened = source_.line();
    source_.skip(1);
    const std::string text = takeUntil(closer);
    addComment(text, opened == afterEmptyComment_ ? "\n\n" : " ");
    if (closer != '}') {
      if (text.empty()) afterEmptyComment_ = opened + 1;
      return;
    }
    if (source_.ahead().starts_with('}')) return source_.skip(1);
    fail(refusal("bad-pgn/open-comment"_code, "a comment is not closed"), opened);
    inMoves_ = true;
  }

  void addComment(std::string_view text, const char* gap = " ") {
    if (fault_ || text.empty()) return;
    Line& line = *lines_.back();
    std::string& comment = line.plies.empty() ? line.comment : line.plies.back().comment;
    if (!comment.empty()) comment += gap;
    comment += text;
  }

  void openVariation() {
    if (lines_.back()->plies.empty())
      fail(refusal("bad-pgn/early-variation"_code, "a variation comes before any move"));
    if (std::ssize(lines_) > kMostNesting)
      fail(refusal("nested-too-deeply/variations"_code,
                   "variations are nested more than {most} deep", kMostNesting));
    if (fault_) return;
    if (lines_.size() == 1) openedOn_ = source_.line();
    lines_.push_back(&lines_.back()->plies.back().variations.emplace_back());
  }

  void closeVariation() {
    if (lines_.size() == 1)
      return fail(refusal("bad-pgn/stray-bracket"_code, "this ) closes no variation"));
    lines_.pop_back();
  }

  void takeMove(std::string_view move) {
    if (record_.tags.empty() && plies_ < 100 && !isNullMove(move))
      ++(looksLikeMove(move) ? plausibleMoves_ : otherWords_);
    if (++plies_ > kMostPlies)
      fail(refusal("game-too-long/plies"_code, "the game has more than {most} plies", kMostPlies));
    if (fault_) return;
    if (lines_.size() == 1) endsInZeroes_ = false;
    Ply& ply = lines_.back()->plies.emplace_back();
    ply.san.append(move);
    ply.sourceLine = source_.line();
  }

  bool takeWord(std::string_view text) {
    Word word = readWord(text);
    source_.skip(text.size());
    inMoves_ = true;
    // Some programs end a variation with a result too.
    if (!word.result.empty() &&
        (lines_.size() == 1 || !afterSpace(source_.ahead()).starts_with(')'))) {
      record_.result = word.result;
      return false;
    }
    if (!word.move.empty()) takeMove(word.move);
    if (fault_) return true;
    if (lines_.size() == 1 && word.move == "0-0")
      endsInZeroes_ = !word.numbered && !afterMoveNumber_;
    afterMoveNumber_ = word.numbered && word.move.empty();
    std::vector<Ply>& plies = lines_.back()->plies;
    for (const int nag : word.nags) {
      plies.empty() ? addComment(fmt::format("${}", nag)) : plies.back().nags.push_back(nag);
    }
    addComment(word.remark);
    return true;
  }

  TextSource& source_;
  const std::size_t start_ = source_.offset();
  Record record_;
  /// The main line, then each variation that is open.
  std::vector<Line*> lines_{&record_.moves};
  std::optional<InputError> fault_;
  int openedOn_ = 0;
  /// The line after a `;` with no words, which is the blank line of that kind of comment.
  int afterEmptyComment_ = 0;
  int plies_ = 0;
  int plausibleMoves_ = 0;
  int otherWords_ = 0;
  bool inMoves_ = false;
  bool hasBadTag_ = false;
  bool afterLineEnd_ = false;
  bool afterBlankLine_ = false;
  bool afterMoveNumber_ = false;
  /// The main line's last move so far is a `0-0` with no number.
  bool endsInZeroes_ = false;
};

}  // namespace

Reader::Reader(std::istream& input, const std::string& encoding)
    : source_(std::make_unique<TextSource>(input, encoding)) {}

Reader::Reader(Reader&& other) noexcept = default;

Reader::~Reader() = default;

std::optional<Record> Reader::next() {
  for (;;) {
    GameParser parser(*source_);
    parser.run();
    if (parser.isEmpty()) return std::nullopt;
    const bool atEnd = source_->ahead().empty();
    if (!parser.isProse()) {
      foundAny_ = true;
      return parser.finish();
    }
    if (atEnd && !foundAny_)
      refuse("not-pgn"_code, "line {line}: this is not PGN: it has neither tags nor moves",
             parser.firstLineNumber());
  }
}

}  // namespace toothless::pgn
