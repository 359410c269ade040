#pragma once

#include <map>

#include "support/json.hpp"
#include "wire.hpp"

namespace toothless::load {

struct Member {
  std::string id;
  std::string key;
};

std::vector<Member> signUp(Caller& caller, int count);

/// A rated chess event that all of them have entered.
struct HostedEvent {
  std::string path;
  std::string token;

  HostedEvent(Caller& caller, const std::vector<Member>& members, std::string_view format,
              int rounds);
};

/// Round robins in which every game is resigned at once, so that most kills land near a result.
class ClubNight {
 public:
  /// Throws unless games, results, points and ratings all agree, and hold what was acknowledged.
  void verify(Caller& caller);
  /// Opens an event if the last is over.
  void prepare(Caller& caller);
  /// Goes on until the event is over, or the server is.
  void keepPlaying(Caller& caller);
  std::size_t acknowledged() const { return acknowledged_.size(); }

 private:
  void playOn(const Json& board, std::size_t ply, Caller& caller);
  void act(const Json& event, Caller& caller);

  std::vector<Member> members_;
  std::vector<HostedEvent> events_;
  /// Results, by game.
  std::map<std::string, std::string> acknowledged_;
};

}  // namespace toothless::load
