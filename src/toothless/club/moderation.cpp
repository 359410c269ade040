#include "toothless/club/club.hpp"
#include "toothless/core/text.hpp"

// What `toothless moderate` can do.
namespace toothless::club {
namespace {

/// A host is likelier to have a page's address than an id.
std::string idIn(std::string_view subject) {
  const auto parts = split(subject.substr(0, subject.find_first_of("?#")), "/");
  return parts.empty() ? "" : std::string(parts.back());
}

/// A name may be made to look like someone else's address, so names come first.
Player playerIn(const std::string& subject, const Players& players) {
  if (const Player* named = players.withName(subject)) return *named;
  const bool isAddress = subject.find("/players/") != std::string::npos;
  return players.get(isAddress || players.find(subject) != nullptr ? idIn(subject)
                                                                   : players.idOf(subject));
}

std::string chatText(const Context& context, const Players& players, const std::string& gameId) {
  std::string text;
  const app::GameRecord& game = context.games().get(gameId).record();
  for (ChatMessage& message : context.archive.chat(game.id)) {
    const Player* author = players.find(game.players.at(message.color));
    std::ranges::replace(message.text, '\n', ' ');
    text += fmt::format("{}{}  {}: {}", text.empty() ? "" : "\n", message.id,
                        author != nullptr ? author->name : playerName(message.color), message.text);
  }
  return text.empty() ? "That game has no messages." : text;
}

}  // namespace

std::string Club::moderate(std::string_view action, const std::string& subject) {
  if (action == "list-messages") return chatText(context_, players_, idIn(subject));
  if (action == "remove-message") {
    chat_.remove(subject);
    return "Removed the message.";
  }
  if (action == "remove-event") {
    const std::string name = events_.get(idIn(subject)).record().name;
    events_.remove(idIn(subject));
    return fmt::format("Removed the event {}. Its games stay.", quote(name));
  }
  if (action == "remove-name") {
    Player player = playerIn(subject, players_);
    player.name = players_.freeName("Player " + context_.keys().newId(), player.id);
    return fmt::format("That player is now {}, and keeps their games and ratings.",
                       quote(players_.save(std::move(player)).name));
  }
  if (action == "remove-player") {
    const Player player = playerIn(subject, players_);
    // Their links must not outlast them, and someone must be able to run what has no heir.
    std::string links;
    for (const std::string& id : events_.unfinishedOf(player.id)) {
      Event& event = events_.get(id);
      if (event.record().organiserId != player.id) continue;
      const std::string token = context_.keys().newSecret();
      event.setTokenHash(context_.keys().hashOf(token));
      events_.commit(event);
      links += fmt::format(
          "\nThe organiser's link of {} is now the server's address followed by:\n"
          "/events/{}#organiser={}",
          quote(event.record().name), id, token);
    }
    players_.remove(player.id);
    return fmt::format("Deleted {} and their messages. Their games stay, with no name.{}",
                       quote(player.name), links);
  }
  if (action == "restore") {
    const Player player = playerIn(subject, players_);
    const std::string key = context_.keys().newSecret();
    players_.replaceKey(player, key);
    return fmt::format(
        "The old key of {} no longer works. Send them the server's address followed by:\n"
        "/account#key={}",
        quote(player.name), key);
  }
  refuse("bad-field"_code,
         "the action is list-messages, remove-message, remove-name, remove-player, remove-event or "
         "restore, not {text:q}",
         action);
}

}  // namespace toothless::club
