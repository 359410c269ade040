#include <rapidjson/reader.h>
#include <unistd.h>

#include "fuzzing.hpp"
#include "support/manual_loop.hpp"
#include "toothless/app/study/tasks.hpp"
#include "toothless/core/json_reader.hpp"
#include "toothless/core/text.hpp"
#include "toothless/server/net/target.hpp"
#include "toothless/server/service.hpp"

namespace toothless::fuzz {
namespace {

using namespace server;
void requireJson(const std::string& text) {
  rapidjson::StringStream input(text.c_str());
  rapidjson::BaseReaderHandler<> ignored;
  require(rapidjson::Reader().Parse<rapidjson::kParseValidateEncodingFlag>(input, ignored),
          "an answer is JSON");
  require(text.find(R"({"error":"the server could not do that)") != 0,
          "no request makes the server fail");
}

class Listener final : public Socket {
 public:
  void send(app::SharedText message) override { requireJson(*message); }
};

/// Each request is "METHOD TARGET TOKEN", a line's end and a body. ID, TOKEN, OTHER and INVITE
/// stand for what the answers so far have given. The methods WATCH and STUDY are messages to the
/// WebSockets.
class Visit {
 public:
  Visit(Service& service, ManualLoop& loop) : service_(service), loop_(loop) {}
  ~Visit() {
    for (const auto& [id, socket] : sockets_) socket.onClose();
  }

  void make(std::string text) {
    for (const auto& [name, value] : known_) {
      if (const std::size_t at = text.find(name); at != std::string::npos)
        text.replace(at, name.size(), value);
    }
    const std::string head = text.substr(0, text.find('\n'));
    const auto words = split(head, " ");
    if (words.size() < 2) return;
    app::Request request{.method = std::string(words[0]), .body = text.substr(head.size())};
    net::readTarget(words[1], request);
    if (words.size() > 2) request.headers["authorization"] = "Bearer " + std::string(words[2]);
    if (request.method == "WATCH") {
      watch(request);
    } else if (request.method == "STUDY") {
      std::stop_source stop;
      stop.request_stop();
      app::doStudyTask(request.body, stop.get_token(), requireJson);
    } else {
      bool isAnswered = false;
      service_.handle(request, {client_}, [&](const app::Response& response) {
        learnFrom(response);
        isAnswered = true;
      });
      loop_.runUntil([&] { return isAnswered; });
    }
  }

 private:
  void watch(const app::Request& request) {
    const std::string path = "/api/games/" + request.path + "/live";
    try {
      if (!sockets_.contains(path))
        sockets_.emplace(path, service_.openSocket({"GET", path}, client_));
    } catch (const InputError&) {
      return;
    }
    sockets_.at(path).onMessage(listener_, request.body);
  }

  void learnFrom(const app::Response& response) {
    if (response.contentType != "application/json") return;
    requireJson(response.body);
    const JsonValue json = parseJson(response.body);
    const bool isNew = response.status == app::Status::Created;
    for (const auto& [field, name] : {std::pair("id", "ID"),
                                      {"invite", "INVITE"},
                                      {"code", "INVITE"},
                                      {"token", isNew ? "TOKEN" : "OTHER"},
                                      {"otherToken", "OTHER"}}) {
      const JsonValue* value = json.find(field);
      if (value && value->as<std::string>()) known_[name] = *value->as<std::string>();
    }
  }

  Service& service_;
  ManualLoop& loop_;
  std::shared_ptr<Client> client_ = service_.clients().of("127.0.0.1");
  std::shared_ptr<Listener> listener_ = std::make_shared<Listener>();
  std::map<std::string, SocketHandler> sockets_;
  std::map<std::string, std::string> known_;
};

}  // namespace
}  // namespace toothless::fuzz

/// Requests are separated by ~.
int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace toothless;
  using namespace server;
  static ManualLoop loop;
  // With no engine threads, and an hour between inputs, no search runs and no game piles up.
  static Service service({.dataFolder = std::filesystem::temp_directory_path() /
                                        fmt::format("toothless-fuzz-{}", getpid()),
                          .engineThreads = 0},
                         loop.loop());
  loop.now += 60 * app::kMinute;
  service.tick();
  fuzz::Visit visit(service, loop);
  for (const std::string_view request : split(fuzz::textOf(data, size), "~"))
    visit.make(std::string(request));
  return 0;
}
