#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace toothless::load {

/// A server of our own on a free loopback port, with no limits on one client.
class ServerProcess {
 public:
  /// Returns at once.
  ServerProcess(const std::string& executable, const std::filesystem::path& data,
                std::vector<std::string> options = {});
  ServerProcess(const ServerProcess&) = delete;
  ServerProcess& operator=(const ServerProcess&) = delete;
  ~ServerProcess();

  /// Waits until it is listening. Throws if it exits instead.
  int port();
  /// The most memory that it has had resident.
  double peakMegabytes() const;
  /// Sends the signal, and waits for the exit.
  void stop(int signal);

 private:
  int pid_ = 0;
  int output_ = -1;
  int port_ = 0;
};

}  // namespace toothless::load
