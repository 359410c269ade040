#include "server_process.hpp"

#include <algorithm>
#include <array>
#include <csignal>
#include <fstream>
#include <utility>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace toothless::load {

ServerProcess::ServerProcess(const std::string& executable, const std::filesystem::path& data,
                             std::vector<std::string> options) {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::runtime_error("cannot make a pipe");
  options.insert(options.begin(), {"toothless", "serve", "--port", "0", "--data", data.string(),
                                   "--client-connections", "0", "--client-games", "0",
                                   "--client-engine-seconds", "0"});
  std::vector<char*> words(options.size() + 1);
  std::ranges::transform(options, words.begin(), [](std::string& word) { return word.data(); });
  pid_ = fork();
  if (pid_ < 0) throw std::runtime_error("cannot start the server");
  if (pid_ == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    dup2(ends[1], STDOUT_FILENO);
    execv(executable.c_str(), words.data());
    _exit(127);
  }
  close(ends[1]);
  output_ = ends[0];
}

ServerProcess::~ServerProcess() {
  stop(SIGKILL);
  close(output_);
}

int ServerProcess::port() {
  for (std::string line; port_ == 0;) {
    char letter = 0;
    if (read(output_, &letter, 1) != 1) throw std::runtime_error("the server did not start");
    if (letter == '\n') port_ = std::stoi(line.substr(line.rfind(':') + 1));
    line += letter;
  }
  return port_;
}

double ServerProcess::peakMegabytes() const {
  std::ifstream status(fmt::format("/proc/{}/status", pid_));
  double kilobytes = 0;
  for (std::string word; status >> word;) {
    if (word == "VmHWM:") status >> kilobytes;
  }
  return kilobytes * 1024 / 1e6;
}

void ServerProcess::stop(int signal) {
  if (pid_ == 0) return;
  kill(pid_, signal);
  waitpid(std::exchange(pid_, 0), nullptr, 0);
}

}  // namespace toothless::load
