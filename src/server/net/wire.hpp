#pragma once

#include <chrono>
#include <functional>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>

// Only server.cpp includes the files of net/, since Beast is slow to compile.
namespace toothless::server::net {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using asio::ip::tcp;
using beast::error_code;
using Clock = std::chrono::steady_clock;
using WireRequest = http::request<http::string_body>;

/// One type for every completion, so that Beast's operations are compiled once each.
using Completion = std::function<void(error_code, std::size_t)>;

inline Clock::duration durationOf(double seconds) {
  return std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(seconds));
}

}  // namespace toothless::server::net
