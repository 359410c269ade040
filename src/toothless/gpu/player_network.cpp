#include "toothless/gpu/player_network.hpp"

namespace toothless::gpu {
namespace {

std::vector<WeightRow> packed(const std::vector<engine::Block>& blocks, std::size_t blankRows = 0) {
  constexpr std::size_t kBlocksPerRow = kPlayingUnits / engine::kBlockUnits;
  std::vector<WeightRow> rows(blankRows + blocks.size() / kBlocksPerRow);
  for (std::size_t block = 0; block < blocks.size(); ++block) {
    const auto& units = blocks[block].units;
    for (std::size_t i = 0; i < units.size(); i += 2) {
      const std::size_t unit = block % kBlocksPerRow * units.size() + i;
      rows[blankRows + block / kBlocksPerRow][unit / 8].words[unit % 8 / 2] =
          units[i] + 65536U * units[i + 1];
    }
  }
  return rows;
}

}  // namespace

PlayerNetwork::PlayerNetwork(const engine::Network& network)
    : rows_(packed(network.rows, 1)),
      bias_(packed(network.bias)),
      weights_(packed(network.weights)),
      outputBias_(network.file.outputBias) {
  assert(network.file.units == kPlayingUnits);
}

}  // namespace toothless::gpu
