#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <list>
#include <map>
#include <optional>
#include <set>

namespace toothless::server {

/// Whose work it is: numbers that stand for a client, a route and a path.
using Lane = std::array<std::size_t, 3>;

/// Shares time evenly among clients, a client's share among its routes, and a route's among its
/// paths, however many items each has waiting. So a flood delays little but itself, even at a
/// club's one address. This is start-time fair queueing, at each of the three levels.
template <class Item>
class FairQueue {
 public:
  void push(const Lane& lane, Item item) { update(lane, 1, 0).items.push_back(std::move(item)); }

  /// The item whose turn it is, among those of the clients that `mayGo`.
  template <class Test>
  std::optional<std::pair<Lane, Item>> pop(const Test& mayGo) {
    auto next = std::ranges::find_if(root_.ready, mayGo, &Place::second);
    if (next == root_.ready.end()) return std::nullopt;
    Lane lane{};
    Node* node = &root_;
    for (std::size_t& key : lane) {
      node->clock = std::max(node->clock, next->first);
      key = next->second;
      node = &node->children.at(key);
      next = node->ready.begin();
    }
    Item item = std::move(node->items.front());
    update(lane, -1, 0).items.pop_front();
    return std::pair(lane, std::move(item));
  }

  /// For the time that one of the lane's items took.
  void charge(const Lane& lane, double seconds) { update(lane, 0, seconds); }

  /// Drops those of the lane's items that pass the test, and says how many are left.
  template <class Test>
  int dropIf(const Lane& lane, const Test& isDropped) {
    const auto dropped = update(lane, 0, 0).items.remove_if(isDropped);
    return update(lane, -static_cast<int>(dropped), 0).waiting;
  }

  /// Forgets the lanes in which nothing waits, and what they owe. Call it now and then.
  void forgetIdle() { forgetIdle(root_); }
  int size() const { return root_.waiting; }

 private:
  /// A child's `used`, and its key.
  using Place = std::pair<double, std::size_t>;

  struct Node {
    int waiting = 0;
    /// On its parent's clock.
    double used = 0;
    /// What a child would have used by now if it had always had work. None starts from less, so
    /// none can save up.
    double clock = 0;
    std::map<std::size_t, Node> children;
    /// The children that have work.
    std::set<Place> ready;
    std::list<Item> items;
  };

  /// Counts items and time in at each level, and gives the lane's own node.
  Node& update(const Lane& lane, int added, double seconds) {
    Node* parent = &root_;
    parent->waiting += added;
    for (const std::size_t key : lane) {
      Node& node = parent->children[key];
      if (parent->ready.erase({node.used, key}) == 0)
        node.used = std::max(node.used, parent->clock);
      node.waiting += added;
      node.used += seconds;
      // One share is for this child, and one for a newcomer, who thereby comes before it.
      parent->clock += seconds / (parent->ready.size() + 2);
      if (node.waiting > 0) parent->ready.emplace(node.used, key);
      parent = &node;
    }
    return *parent;
  }

  static void forgetIdle(Node& node) {
    std::erase_if(node.children, [](const auto& child) { return child.second.waiting == 0; });
    for (auto& [key, child] : node.children) forgetIdle(child);
  }

  Node root_;
};

}  // namespace toothless::server
