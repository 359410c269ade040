#include "toothless/app/study/move_tree.hpp"

#include <sstream>

#include "toothless/app/study/exploring.hpp"
#include "toothless/core/error.hpp"
#include "toothless/core/json_writer.hpp"
#include "toothless/core/text.hpp"
#include "toothless/game/pgn/reader.hpp"
#include "toothless/game/pgn/replay.hpp"

namespace toothless::app {
namespace {

constexpr int kRoot = -1;

void addWords(std::string& comment, const std::string& words) {
  if (!words.empty()) comment += (comment.empty() ? "" : " ") + words;
}

/// `count` is how many nodes have been written.
void writeNodes(JsonWriter& json, const pgn::Line& line, int parent, bool isVariation, int& count) {
  for (const pgn::Ply& ply : line.plies) {
    const int index = count++;
    std::string comment = ply.comment;
    for (const pgn::Line& variation : ply.variations) {
      if (variation.plies.empty()) addWords(comment, variation.comment);
    }
    json.object([&] {
      json.field("parent", parent);
      json.field("san", ply.san);
      if (!ply.nags.empty()) json.key("nags").values(ply.nags);
      if (isVariation && &ply == line.plies.data() && !line.comment.empty())
        json.field("before", line.comment);
      if (!comment.empty()) json.field("comment", comment);
    });
    for (const pgn::Line& variation : ply.variations)
      writeNodes(json, variation, parent, true, count);
    parent = index;
  }
}

std::string treeJson(pgn::Record& record, std::optional<Variant> untagged) {
  const Game game = untagged ? pgn::replayAs(record, *untagged) : pgn::replay(record);
  return jsonObject([&](JsonWriter& json) {
    json.field("variant", info(game.variant()).id);
    json.field("fen", game.viewAt(Viewer::Referee, 0).fen);
    json.key("tags").objects(record.tags, [&](const auto& tag) {
      json.field("name", tag.first);
      json.field("value", tag.second);
    });
    json.field("comment", record.moves.comment);
    json.field("result", record.result.empty() ? "*" : record.result);
    json.key("warnings").values(record.warnings);
    writeRefusals(json.key("mended"), record.mended);
    int count = 0;
    json.key("nodes").array([&] { writeNodes(json, record.moves, kRoot, false, count); });
  });
}

class LineBuilder {
 public:
  explicit LineBuilder(std::vector<Body> nodes)
      : nodes_(std::move(nodes)), children_(nodes_.size() + 1) {
    for (int index = 0; index < std::ssize(nodes_); ++index)
      childrenOf(nodes_[index].integer("parent", kRoot, index - 1)).push_back(index);
  }

  pgn::Line mainLine(std::string comment) {
    pgn::Line line{std::move(comment)};
    extend(line, kRoot, 0);
    return line;
  }

 private:
  std::vector<int>& childrenOf(int node) { return children_.at(node - kRoot); }

  void add(pgn::Line& line, int index) const {
    const Body& node = nodes_[index];
    if (node.has("before"))
      addWords(line.plies.empty() ? line.comment : line.plies.back().comment, node.text("before"));
    line.plies.push_back({node.text("san"),
                          node.has("nags") ? node.integers("nags", 0, 255) : std::vector<int>(),
                          node.optionalText("comment").value_or("")});
  }

  void extend(pgn::Line& line, int parent, int nesting) {
    if (nesting > pgn::kMostNesting)
      refuse("nested-too-deeply/variations"_code, "variations are nested more than {most} deep",
             pgn::kMostNesting);
    for (; !childrenOf(parent).empty(); parent = childrenOf(parent)[0]) {
      add(line, childrenOf(parent)[0]);
      for (const int other : std::span(childrenOf(parent)).subspan(1)) {
        pgn::Line& variation = line.plies.back().variations.emplace_back();
        add(variation, other);
        extend(variation, other, nesting + 1);
      }
    }
  }

  std::vector<Body> nodes_;
  std::vector<std::vector<int>> children_;
};

pgn::Tags tagsIn(const Body& tree) {
  constexpr std::string_view kNameLetters = "abcdefghijklmnopqrstuvwxyz0123456789_-";
  pgn::Tags tags;
  for (const Body& tag : tree.has("tags") ? tree.objects("tags") : std::vector<Body>()) {
    const std::string name = tag.text("name");
    if (name.empty() || lowerCase(name).find_first_not_of(kNameLetters) != std::string::npos)
      refuse("bad-tag"_code, "{text:q} cannot be the name of a tag", name);
    if (tags.size() == pgn::kMostTags)
      refuse("too-many-tags"_code, "the game has more than {most} tags", pgn::kMostTags);
    tags.emplace_back(name, tag.text("value"));
  }
  return tags;
}

/// Tags that came from a file stay as they are. A new game gets the usual ones.
pgn::Record recordWithTags(const View& start, const pgn::Tags& tags) {
  pgn::Record given{tags};
  const View described = pgn::replay(given).view(Viewer::Referee);
  if (!tags.empty() && described.variant == start.variant && described.fen == start.fen)
    return given;
  return pgn::recordOf(start, tags);
}

}  // namespace

std::string treesOf(const std::string& pgn, const std::string& encoding,
                    std::optional<Variant> untagged, std::size_t mostBytes) {
  constexpr int kMostGames = 500;
  std::istringstream input(pgn);
  pgn::Reader reader(input, encoding);
  std::vector<std::string> games;
  for (int number = 1;; ++number) {
    std::string text;
    try {
      auto record = reader.next();
      if (!record) break;
      text = treeJson(*record, untagged);
      if (text.size() > mostBytes)
        refuse("game-too-long"_code, "it has too many moves for the analysis board");
    } catch (const InputError& error) {
      text = jsonObject([&](JsonWriter& json) {
        writeRefusal(json, error.within("game {game}, {cause}", number));
      });
    }
    if (number > kMostGames)
      refuse("too-many-games"_code, "the file has more than {most} games: split it", kMostGames);
    games.push_back(std::move(text));
  }
  if (games.empty()) refuse("not-pgn/empty"_code, "that holds no games");
  return jsonObject([&](JsonWriter& json) {
    json.key("games").array([&] {
      for (const std::string& game : games) json.embed(game);
    });
  });
}

std::string pgnOf(const Body& tree) {
  pgn::Record record = recordWithTags(gameIn(tree).view(Viewer::Referee), tagsIn(tree));
  record.moves =
      LineBuilder(tree.objects("nodes")).mainLine(tree.optionalText("comment").value_or(""));
  record.result = tree.optionalText("result").value_or("*");
  if (!parseResult(record.result))
    refuse("bad-result"_code, "{text:q} is not a result", record.result);
  if (record.result != "*") record.setTag("Result", record.result);
  pgn::replay(record);
  return pgn::toText(record);
}

}  // namespace toothless::app
