#pragma once

#include <set>

#include "toothless/server/limits/usage_count.hpp"

namespace toothless::server {

class Client;

/// Room for so many things at once from each client, and for twice as many in all, so that no one
/// client can shut out the rest.
class Places {
 public:
  explicit Places(std::size_t forEach) : forEach_(forEach) {}

  /// The place is held as long as the ticket is. Null if there is no room.
  UsageCount::Ticket take(const Client& client) {
    if (holders_->size() >= 2 * forEach_ || holders_->count(&client) >= forEach_) return nullptr;
    return {&client, [holders = holders_, place = holders_->insert(&client)](const void*) {
              holders->erase(place);
            }};
  }

 private:
  std::size_t forEach_;
  std::shared_ptr<std::multiset<const Client*>> holders_ =
      std::make_shared<std::multiset<const Client*>>();
};

}  // namespace toothless::server
