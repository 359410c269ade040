#pragma once

#include <list>
#include <unordered_set>

#include <boost/beast/websocket.hpp>

#include "toothless/server/net/turns.hpp"
#include "toothless/server/service.hpp"

namespace toothless::server::net {

class SocketConnection;
using OpenSockets = std::unordered_set<SocketConnection*>;

class SocketConnection final : public Socket,
                               public std::enable_shared_from_this<SocketConnection> {
 public:
  SocketConnection(tcp::socket socket, SocketHandler handler,
                   std::vector<UsageCount::Ticket> tickets)
      : socket_(std::move(socket)), handler_(std::move(handler)), tickets_(std::move(tickets)) {}

  void accept(const WireRequest& request, const Limits& limits, OpenSockets& open) {
    open_ = &open;
    // It pings halfway through a silence, and hangs up at the end.
    socket_.set_option(beast::websocket::stream_base::timeout{
        durationOf(limits.requestSeconds), durationOf(limits.idleSeconds), true});
    socket_.read_message_max(handler_.largestMessage);
    socket_.auto_fragment(false);
    socket_.async_accept(request, [self = shared_from_this()](error_code error) {
      if (error) return;
      self->open_->insert(self.get());
      self->read();
    });
  }

  /// Says that the server is going away, once all else has been sent.
  void goAway() {
    isLeaving_ = true;
    if (outbox_.empty())
      socket_.async_close(beast::websocket::close_code::going_away,
                          [self = shared_from_this()](error_code) {});
  }

  void send(app::SharedText message) override {
    if (isLeaving_ || !socket_.next_layer().is_open()) return;
    // A reader this far behind is cut off; it gets a whole snapshot when it comes back.
    if (!outbox_.empty() && backlog_ - outbox_.front()->size() > kLargestBacklog) return close();
    backlog_ += message->size();
    outbox_.push_back(std::move(message));
    // In its own turn, so that a game's players do not pay for all who watch it.
    if (outbox_.size() == 1)
      inTurn(socket_.get_executor(), [self = shared_from_this()] { self->write(); });
  }

 private:
  void close() { beast::close_socket(socket_.next_layer()); }

  void read() {
    socket_.async_read(
        inbox_, Completion([self = shared_from_this(), this](error_code error, std::size_t size) {
          if (error) {
            open_->erase(this);
            return handler_.onClose();
          }
          handler_.onMessage(self, beast::buffers_to_string(inbox_.data()));
          inbox_.consume(size);
          read();
        }));
  }

  void write() {
    socket_.async_write(
        asio::buffer(*outbox_.front()),
        Completion([self = shared_from_this(), this](error_code error, std::size_t) {
          if (error) return close();
          backlog_ -= outbox_.front()->size();
          outbox_.pop_front();
          if (!outbox_.empty()) return write();
          if (isLeaving_) goAway();
        }));
  }

  beast::websocket::stream<tcp::socket, false> socket_;
  SocketHandler handler_;
  std::vector<UsageCount::Ticket> tickets_;
  beast::flat_buffer inbox_;
  std::list<app::SharedText> outbox_;
  std::size_t backlog_ = 0;
  OpenSockets* open_ = nullptr;
  bool isLeaving_ = false;
};

}  // namespace toothless::server::net
