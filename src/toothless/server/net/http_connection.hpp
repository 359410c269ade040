#pragma once

#include <poll.h>

#include "toothless/core/text.hpp"
#include "toothless/server/net/socket_connection.hpp"
#include "toothless/server/net/target.hpp"
#include "toothless/server/web_files.hpp"

namespace toothless::server::net {

/// Takes one request at a time, so a client that does not read has at most one answer waiting.
class HttpConnection : public std::enable_shared_from_this<HttpConnection> {
 public:
  HttpConnection(tcp::socket socket, std::string peer, Service& service, OpenSockets& sockets)
      : socket_(std::move(socket)), peer_(std::move(peer)), service_(service), sockets_(sockets) {}

  void start() {
    client_ = service_.clients().of(peer_);
    changeLane(client_->lane());
    try {
      if (service_.connections().count() > service_.limits().connections)
        refuse(app::Status::Unavailable, "server-busy"_code,
               "the server has too many connections: try again shortly");
      if (!service_.clients().isProxy(peer_)) admit({});
      awaitRequest();
    } catch (const app::RequestError&) {
      if (client_->refusals.count() >= kMostRefusals) return;
      clientTicket_ = client_->refusals.enter();
      write(app::responseToException(), false);
    }
  }

 private:
  enum class Stage { Idle, Reading, Answering, Working, Writing };
  /// Some clients close their half as soon as they have asked, and still listen. So nobody is
  /// taken to have left until they have waited this long.
  static constexpr double kQuickSeconds = 0.25;

  void admit(std::string_view forwardedFor) {
    client_ = service_.clients().of(peer_, forwardedFor);
    clientTicket_ = service_.clients().admit(*client_);
    changeLane(client_->lane());
  }

  void changeLane(const Lane& lane) {
    socket_.get_executor().target<TurnTaker>()->changeLane(lane);
  }

  void enter(Stage stage, double seconds) {
    stage_ = stage;
    deadline_ = Clock::now() + durationOf(seconds);
    // Most deadlines only move later, and the timer catches up when it wakes.
    if (!isTiming_ || deadline_ < timer_.expiry()) watchDeadline();
  }

  void watchDeadline() {
    isTiming_ = true;
    timer_.expires_at(deadline_);
    timer_.async_wait([weak = weak_from_this()](error_code error) {
      const auto self = weak.lock();
      if (error || !self) return;
      self->isTiming_ = false;
      if (Clock::now() < self->deadline_) return self->watchDeadline();
      self->timeOut();
    });
  }

  void timeOut() {
    error_code ignored;
    isLate_ = stage_ == Stage::Reading;
    if (isLate_) {
      ignored = socket_.cancel(ignored);
    } else if (stage_ == Stage::Working) {
      awaitLeaving();
    } else if (stage_ != Stage::Answering) {
      beast::close_socket(socket_);
    }
  }

  void awaitRequest() {
    parser_.emplace();
    parser_->header_limit(kLargestHeader);
    parser_->body_limit(app::kLargestStudyBody);
    largeTicket_.reset();
    // A proxy's connection serves one client after another.
    if (service_.clients().isProxy(peer_)) {
      clientTicket_.reset();
      client_ = service_.clients().of(peer_);
    }
    changeLane(client_->lane());
    enter(Stage::Idle, service_.limits().idleSeconds);
    parse();
  }

  void parse() {
    try {
      if (takeInbox()) return awaitTurn();
      if (isLate_)
        refuse(app::Status::TimedOut, "request-timed-out"_code,
               "the request took too long to arrive");
    } catch (const std::exception&) {
      return write(app::responseToException(), false);
    }
    if (stage_ == Stage::Idle && parser_->got_some())
      enter(Stage::Reading, service_.limits().requestSeconds);
    if (std::exchange(awaitsContinue_, false)) return sayContinue();
    socket_.async_read_some(
        inbox_.prepare(largeTicket_ ? kLargestBody : 2048),
        Completion([self = shared_from_this()](error_code error, std::size_t size) {
          self->inbox_.commit(size);
          if (!error || self->isLate_) self->parse();
        }));
  }

  void sayContinue() {
    constexpr std::string_view kContinue = "HTTP/1.1 100 Continue\r\n\r\n";
    asio::async_write(socket_, asio::buffer(kContinue),
                      Completion([self = shared_from_this()](error_code error, std::size_t) {
                        if (!error) self->parse();
                      }));
  }

  /// True once the request is whole.
  bool takeInbox() {
    while (inbox_.size() > 0 && !parser_->is_done()) {
      const bool hadHeader = parser_->is_header_done();
      error_code error;
      inbox_.consume(parser_->put(inbox_.data(), error));
      // A chunk's own header has no limit in the parser.
      const bool overflows = error == http::error::need_more && inbox_.size() > kLargestBody;
      if (overflows || error == http::error::body_limit || error == http::error::header_limit)
        refuseAsTooLarge();
      if (error == http::error::need_more) return false;
      if (error) refuse("bad-http"_code, "the request is not valid HTTP: {cause}", error.message());
      if (!hadHeader && parser_->is_header_done()) acceptHeader();
    }
    return parser_->is_done();
  }

  [[noreturn]] static void refuseAsTooLarge() {
    refuse(app::Status::TooLarge, "request-too-large"_code,
           "the request is too large: the limits are {headerKilobytes} kB for its header and "
           "{bodyKilobytes} kB for its body, or {studyMegabytes} MB under /api/study/",
           kLargestHeader >> 10, kLargestBody >> 10, app::kLargestStudyBody >> 20);
  }

  void acceptHeader() {
    const WireRequest& head = parser_->get();
    if (!clientTicket_) {
      std::string forwardedFor;
      for (auto [field, end] = head.equal_range("X-Forwarded-For"); field != end; ++field)
        forwardedFor = std::string(field->value());
      admit(forwardedFor);
    }
    awaitsContinue_ =
        head.version() >= 11 && beast::iequals(head[http::field::expect], "100-continue");
    const bool isLarge = parser_->content_length().value_or(0) > kLargestBody;
    if (!head.target().starts_with("/api/study/")) {
      parser_->body_limit(kLargestBody);
      if (isLarge) refuseAsTooLarge();
    } else if (isLarge || parser_->chunked()) {
      largeTicket_ = service_.largeRequests().take(*client_);
      if (!largeTicket_)
        refuse(app::Status::Unavailable, "server-busy"_code,
               "the server is taking too many large requests: try again shortly");
    }
  }

  void awaitTurn() {
    stage_ = Stage::Answering;
    asked_ = Clock::now();
    isLate_ = awaitsContinue_ = false;
    WireRequest& wire = parser_->get();
    app::Request request{
        .method = wire.method() == http::verb::head ? "GET" : std::string(wire.method_string()),
        .body = std::move(wire.body())};
    readTarget(wire.target(), request);
    for (const auto& field : wire)
      request.headers[lowerCase(std::string(field.name_string()))] = std::string(field.value());
    const Lane lane = service_.laneFor(request, *client_);
    changeLane(lane);
    inTurn(socket_.get_executor(),
           [self = shared_from_this(), lane, request = std::move(request)]() mutable {
             try {
               self->answer(std::move(request), lane);
             } catch (const std::exception&) {
               self->write(app::responseToException(), false);
             }
           });
  }

  void answer(app::Request request, const Lane& lane) {
    // A move counts even if its page has closed since.
    if (request.method == "GET" && Clock::now() - asked_ > durationOf(kQuickSeconds) && hasLeft())
      return;
    const WireRequest& wire = parser_->get();
    if (beast::websocket::is_upgrade(wire)) {
      SocketHandler handler = service_.openSocket(request, client_);
      std::make_shared<SocketConnection>(
          std::move(socket_), std::move(handler),
          std::vector{ticket_, clientTicket_, service_.webSockets().enter()})
          ->accept(wire, service_.limits(), sockets_);
      return;
    }
    // A lane beside the request's, so that its answer does not wait for all who asked after it.
    changeLane({lane[0], lane[1], lane[2] + 1});
    // The reply keeps this connection for as long as the visitor is kept.
    service_.handle(
        std::move(request), {client_, lane, [this] { return watchForLeaving(); }},
        [self = shared_from_this()](app::Response response) { self->reply(std::move(response)); });
  }

  std::stop_source watchForLeaving() {
    if (stage_ != Stage::Working) {
      leaving_ = {};
      enter(Stage::Working, kQuickSeconds);
    }
    return leaving_;
  }

  void awaitLeaving() {
    socket_.async_wait(tcp::socket::wait_read,
                       [weak = weak_from_this(), leaving = leaving_](error_code) {
                         const auto self = weak.lock();
                         if (self && self->hasLeft()) leaving.request_stop();
                       });
  }

  bool hasLeft() {
    pollfd watched{socket_.native_handle(), POLLRDHUP};
    return poll(&watched, 1, 0) == 1;
  }

  /// In its own turn, since one write to the store can release thousands of answers.
  void reply(app::Response response) {
    inTurn(socket_.get_executor(),
           [self = shared_from_this(), response = std::move(response)]() mutable {
             const WireRequest& wire = self->parser_->get();
             if (wire.method() == http::verb::get)
               self->largeTicket_ = self->service_.placeFor(response, *self->client_);
             self->write(std::move(response), wire.keep_alive(), wire.method() == http::verb::head);
           });
  }

  void write(app::Response response, bool keepAlive, bool headOnly = false) {
    service_.noteResponse(response);
    response_ = {static_cast<http::status>(response.status), 11, std::move(response.body)};
    response_.set(http::field::content_type, response.contentType);
    response_.set(http::field::cache_control, "no-store");
    response_.set("Content-Security-Policy", securityPolicy());
    response_.set("Referrer-Policy", "same-origin");
    response_.set("X-Content-Type-Options", "nosniff");
    for (const auto& [name, value] : response.headers) response_.set(name, value);
    response_.set(http::field::date, httpDate());
    response_.keep_alive(keepAlive);
    response_.prepare_payload();
    if (headOnly) response_.body().clear();
    enter(Stage::Writing, service_.limits().idleSeconds);
    http::async_write(
        socket_, response_,
        Completion([self = shared_from_this(), keepAlive](error_code error, std::size_t) {
          std::string().swap(self->response_.body());
          if (!error) keepAlive ? self->awaitRequest() : self->hangUp();
        }));
  }

  /// Closing with bytes unread would reset the connection, and lose the response.
  void hangUp() {
    ::shutdown(socket_.native_handle(), SHUT_WR);
    parser_.reset();
    largeTicket_.reset();
    enter(Stage::Writing, 2);
    discard();
  }
  void discard() {
    socket_.async_read_some(inbox_.prepare(kLargestBody),
                            Completion([self = shared_from_this()](error_code error, std::size_t) {
                              if (!error) self->discard();
                            }));
  }

  tcp::socket socket_;
  std::string peer_;
  Service& service_;
  OpenSockets& sockets_;
  UsageCount::Ticket ticket_ = service_.connections().enter();
  UsageCount::Ticket clientTicket_;
  UsageCount::Ticket largeTicket_;
  std::shared_ptr<Client> client_;
  asio::steady_timer timer_{socket_.get_executor()};
  Clock::time_point deadline_;
  Clock::time_point asked_;
  Stage stage_ = Stage::Idle;
  bool isTiming_ = false;
  bool isLate_ = false;
  bool awaitsContinue_ = false;
  std::stop_source leaving_{std::nostopstate};
  beast::flat_buffer inbox_;
  std::optional<http::request_parser<http::string_body>> parser_;
  http::response<http::string_body> response_;
};

}  // namespace toothless::server::net
