#include "toothless/server/web_files.hpp"

#include <algorithm>

#include "toothless/core/embedded.hpp"
#include "toothless/core/text.hpp"

namespace toothless::server {
namespace {

const EmbeddedFile* findWebFile(std::string_view name) {
  const auto files = embeddedWebFiles();
  const auto found = std::ranges::find(files, name, &EmbeddedFile::name);
  return found == files.end() ? nullptr : &*found;
}

constexpr std::string_view kEmbedPage = "embed.html";
constexpr std::string_view kEmbedPolicy =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
    "manifest-src 'self'; base-uri 'none'; form-action 'none'; connect-src 'self'";

std::string_view fileNameFor(std::string_view path) {
  if (path == "/embed") return kEmbedPage;
  constexpr auto kSections = std::to_array<std::string_view>(
      {"", "game", "link", "rules", "learn", "puzzles", "strategy", "explorer", "analysis",
       "editor", "kit", "scoresheet", "events", "players", "account", "drills", "daily",
       "progress"});
  const bool isPage = std::ranges::count(kSections, path.substr(1, path.find('/', 1) - 1)) > 0;
  return isPage ? "index.html" : path.substr(1);
}

bool takesGzip(const app::Request& request) {
  const std::string header = lowerCase(request.header("accept-encoding").value_or(""));
  bool takesAny = false;
  for (const std::string_view entry : split(header, ",")) {
    const auto words = split(entry, "; =\t");
    if (words.empty()) continue;
    const bool isTaken = words.size() < 3 || parseNumber<double>(words[2]) != 0.0;
    if (words[0] == "gzip" || words[0] == "x-gzip") return isTaken;
    if (words[0] == "*") takesAny = isTaken;
  }
  return takesAny;
}

std::string_view contentTypeOf(std::string_view name) {
  if (name.ends_with(".html")) return "text/html; charset=utf-8";
  if (name.ends_with(".js")) return "text/javascript; charset=utf-8";
  if (name.ends_with(".css")) return "text/css; charset=utf-8";
  if (name.ends_with(".json")) return "application/json";
  if (name.ends_with(".png")) return "image/png";
  return name.ends_with(".svg") ? "image/svg+xml" : "application/octet-stream";
}

app::Response fileResponse(const EmbeddedFile& plain, const app::Request& request,
                           app::Status status) {
  const EmbeddedFile* packed =
      takesGzip(request) ? findWebFile(std::string(plain.name) + ".gz") : nullptr;
  app::Response response{status, contentTypeOf(plain.name),
                         std::string((packed ? *packed : plain).bytes)};
  if (packed != nullptr) response.headers["Content-Encoding"] = "gzip";
  response.headers["Vary"] = "Accept-Encoding";
  // The names of assets change with their contents.
  response.headers["Cache-Control"] =
      plain.name.starts_with("assets/") ? "max-age=31536000, immutable" : "no-cache";
  if (plain.name == kEmbedPage) response.headers["Content-Security-Policy"] = kEmbedPolicy;
  return response;
}

}  // namespace

std::string_view securityPolicy() {
  // A player may name any relay, and one on their own computer needs no TLS.
  static const std::string kPolicy =
      std::string(kEmbedPolicy) + " wss: ws://127.0.0.1:* ws://localhost:*; frame-ancestors 'none'";
  return kPolicy;
}

std::string_view pieceArt() {
  for (const auto& [name, bytes] : embeddedWebFiles()) {
    if (name.starts_with("assets/standard-") && name.ends_with(".svg")) return bytes;
  }
  throw std::logic_error("the browser app was built without its pieces");
}

std::optional<app::Response> webFileFor(const app::Request& request) {
  const std::string_view path = request.path;
  if (request.method != "GET" || !path.starts_with('/') || path.starts_with("/api/"))
    return std::nullopt;
  if (const EmbeddedFile* file = findWebFile(fileNameFor(path)))
    return fileResponse(*file, request, app::Status::Ok);
  if (request.header("accept").value_or("").find("text/html") == std::string::npos)
    return std::nullopt;
  return fileResponse(*findWebFile("index.html"), request, app::Status::NotFound);
}

}  // namespace toothless::server
