#include <unistd.h>

#include "fuzzing.hpp"
#include "toothless/core/text.hpp"
#include "toothless/server/http/audience.hpp"
#include "toothless/server/http/payloads.hpp"
#include "toothless/server/http/routes.hpp"
#include "toothless/server/study/tasks.hpp"

namespace toothless::fuzz {
namespace {

using namespace server;

void requireJson(const std::string& text) {
  require(Json::accept(text), "an answer is JSON");
  require(text.find(R"({"error":"the server could not do that)") != 0,
          "no request makes the server fail");
}

class Listener final : public Watcher {
 public:
  void send(std::string message) override { requireJson(message); }
};

/// Each request is "METHOD TARGET TOKEN", a line's end and a body. ID, TOKEN, OTHER and INVITE
/// stand for what the answers so far have given. The methods WATCH and STUDY are messages to the
/// WebSockets.
class Visit {
 public:
  Visit(Hall& hall, Audience& audience) : hall_(hall), audience_(audience) {}
  ~Visit() {
    for (const std::string& id : watched_) audience_.leave(id, listener_);
  }

  void make(std::string text) {
    for (const auto& [name, value] : known_) {
      if (const std::size_t at = text.find(name); at != std::string::npos)
        text.replace(at, name.size(), value);
    }
    const std::string head = text.substr(0, text.find('\n'));
    const auto words = split(head, " ");
    if (words.size() < 2) return;
    Request request{std::string(words[0]), std::string(words[1]), {}, text.substr(head.size())};
    if (words.size() > 2) request.headers["authorization"] = "Bearer " + std::string(words[2]);
    if (request.method == "WATCH") {
      audience_.hear(watched_.emplace_back(request.target), listener_, request.body);
    } else if (request.method == "STUDY") {
      std::stop_source stop;
      stop.request_stop();
      doStudyTask(request.body, stop.get_token(), requireJson);
    } else {
      learnFrom(respond(hall_, request));
    }
  }

 private:
  void learnFrom(const Response& response) {
    if (response.headers.at("Content-Type") != "application/json") return;
    requireJson(response.body);
    const Json json = Json::parse(response.body);
    const bool isNew = response.status == Status::Created;
    for (const auto& [field, name] : {std::pair("id", "ID"),
                                      {"invite", "INVITE"},
                                      {"code", "INVITE"},
                                      {"token", isNew ? "TOKEN" : "OTHER"},
                                      {"otherToken", "OTHER"}}) {
      if (json.contains(field) && json[field].is_string()) known_[name] = json[field];
    }
  }

  Hall& hall_;
  Audience& audience_;
  Listener listener_;
  std::vector<std::string> watched_;
  std::map<std::string, std::string> known_;
};

}  // namespace
}  // namespace toothless::fuzz

/// Requests are separated by ~.
int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace toothless;
  using namespace server;
  static Millis now = 0;
  static Store store(std::filesystem::temp_directory_path() /
                     fmt::format("toothless-fuzz-{}", getpid()));
  // With no engine threads, and an hour between inputs, nothing runs in the background or piles up.
  static Hall hall(store, {.now = [] { return now; }, .engineThreads = 0});
  static Audience audience(hall);
  now += 3'600'000;
  hall.tick();
  fuzz::Visit visit(hall, audience);
  for (const std::string_view request : split(fuzz::textOf(data, size), "~"))
    visit.make(std::string(request));
  return 0;
}
