#pragma once

#include "toothless/app/application.hpp"
#include "toothless/app/games/memory_archive.hpp"
#include "toothless/app/protocol/body.hpp"

namespace toothless::wasm {

/// The browser's randomness, and SHA-256.
class BrowserKeys final : public app::Keys {
 public:
  std::string hashOf(std::string_view secret) const override;

 private:
  std::string randomText(int length) override;
};

/// The application over a copy of the browser's games. It takes every change as stored: the page
/// holds the effects back until it is, and starts a new host if another tab got there first.
class BrowserHost {
 public:
  explicit BrowserHost(std::string pieceArt) : pieceArt_(std::move(pieceArt)) {}

  /// It counts from the next "start".
  void put(app::StoredGame game) { archive_.put(std::move(game)); }
  /// Gives the effects, as `Effects` in web/src/platform/local/commands.ts.
  std::string run(const app::Body& command, std::string_view payload);

 private:
  /// Forgets all but the stored games: subscribers and searches too.
  void start(const app::Body& command, app::Millis now);
  app::Response answer(const app::Body& command, std::string_view body, app::Millis now);
  void handleEvent(const app::Body& command, std::string_view payload, app::Millis now);
  void writeEffects(JsonWriter& json, app::Millis now);

  std::string pieceArt_;
  app::MemoryArchive archive_;
  BrowserKeys keys_;
  std::unique_ptr<app::Application> app_;
};

}  // namespace toothless::wasm
