#include "toothless/bot/net/channel.hpp"

namespace toothless::bot {

std::optional<Message> Channel::receive(Clock::duration patience) {
  std::unique_lock lock(mutex_);
  if (!changed_.wait_for(lock, patience, [&] { return !incoming_.empty() || ending_; }))
    return std::nullopt;
  if (incoming_.empty()) std::rethrow_exception(ending_);
  Message message = std::move(incoming_.front());
  incoming_.pop_front();
  return message;
}

void Channel::deliver(Message message) {
  const std::scoped_lock lock(mutex_);
  incoming_.push_back(std::move(message));
  changed_.notify_all();
}

void Channel::end(std::exception_ptr reason) {
  const std::scoped_lock lock(mutex_);
  if (!ending_) ending_ = std::move(reason);
  changed_.notify_all();
}

}  // namespace toothless::bot
