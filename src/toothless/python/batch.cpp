#include "toothless/python/batch.hpp"

#include "toothless/core/error.hpp"

namespace toothless::python {

Batch::Batch(Game start, std::int64_t size) : start_(std::move(start)) {
  if (size < 1 || size > kMostGames)
    refuse("a batch holds from 1 to {} games, not {}", kMostGames, size);
  if (start_.ply() > 0) refuse("a batch starts from a game without moves");
  if (start_.outcome().isOver())
    refuse("the game is over before it starts: {}", describe(start_.outcome()));
  const std::unique_ptr<Playout> first = Playout::create(start_);
  slots_.resize(size);
  for (Slot& slot : slots_) slot.playout = first->clone();
}

Game Batch::game(int index) const {
  Game game = start_;
  for (const Action action : history(index)) applyAction(game, action);
  return game;
}

std::vector<Result> Batch::step(std::span<const std::int64_t> actions) {
  if (std::ssize(actions) != size())
    refuse("{} games need {} actions, not {}", size(), size(), actions.size());
  std::vector<int> choices(size());
  for (int i = 0; i < size(); ++i) choices[i] = choiceOf(i, actions[i]);
  std::vector<Result> results(size());
  for (int i = 0; i < size(); ++i) results[i] = slots_[i].choose(choices[i]);
  return results;
}

Result Batch::step(int index, std::int64_t action) {
  return slots_.at(index).choose(choiceOf(index, action));
}

void Batch::reset() {
  for (Slot& slot : slots_) slot.restart();
}

int Batch::choiceOf(int index, std::int64_t action) const {
  if (const int choice = indexOf((*this)[index], action); choice >= 0) return choice;
  try {
    checkAction(game(index), action);
  } catch (const InputError& error) {
    refuse("game {}: {}", index, error.what());
  }
  throw std::logic_error("the referee allows an action that the batch does not list");
}

Result Batch::Slot::choose(int choice) {
  history.push_back(playout->legal()[choice]);
  playout->choose(choice);
  const Result result = playout->result();
  if (result != Result::Undecided) restart();
  return result;
}

void Batch::Slot::restart() {
  playout->restart();
  history.clear();
}

}  // namespace toothless::python
