#include "toothless/engine/eval/network.hpp"

#include "toothless/core/bytes.hpp"
#include "toothless/core/embedded.hpp"
#include "toothless/core/error.hpp"
#include "toothless/core/files.hpp"

namespace toothless::engine {
namespace {

constexpr std::string_view kNetworkMagic = "toothless network 1 ";

std::size_t rowsFor(Variant variant) {
  return withPositionType(variant, [&]<class Position>() -> std::size_t {
    if constexpr (HasNetwork<Position>) return Inputs<Position>::kRows;
    refuse("{} has no network", info(variant).title);
  });
}

}  // namespace

std::string Network::toBytes() const {
  std::string bytes = fmt::format("{}{}\n", kNetworkMagic, info(variant).id);
  appendBytes(bytes, std::span(rows));
  appendValue(bytes, bias);
  appendValue(bytes, weights);
  appendValue(bytes, outputBias);
  return bytes;
}

std::shared_ptr<const Network> Network::fromBytes(std::string_view bytes) {
  const std::size_t headerEnd = bytes.find('\n');
  if (!bytes.starts_with(kNetworkMagic) || headerEnd == std::string_view::npos) {
    refuse("it is not a Toothless network");
  }
  auto network = std::make_shared<Network>();
  network->variant = parseVariant(bytes.substr(0, headerEnd).substr(kNetworkMagic.size()));
  network->rows.resize(rowsFor(network->variant));
  bytes.remove_prefix(headerEnd + 1);
  if (!takeBytes(bytes, std::span(network->rows)) || !takeValue(bytes, network->bias) ||
      !takeValue(bytes, network->weights) || !takeValue(bytes, network->outputBias) ||
      !bytes.empty()) {
    refuse("it has the wrong size for a {} network", info(network->variant).id);
  }
  for (const auto& halves : network->weights) {
    for (const Row& half : halves) {
      if (std::ranges::any_of(half.units,
                              [](int weight) { return std::abs(weight) > kMostWeight; })) {
        refuse("an output weight is out of range");
      }
    }
  }
  return network;
}

std::shared_ptr<const Network> Network::load(const std::filesystem::path& path) {
  const std::string bytes = readFile(path);
  try {
    return fromBytes(bytes);
  } catch (const InputError& error) {
    refuse("{}: {}", path.string(), error.what());
  }
}

const Network* builtInNetwork(Variant variant) {
  static const auto kNetworks = [] {
    std::vector<std::shared_ptr<const Network>> networks;
    for (const EmbeddedFile& file : embeddedNetworks()) {
      networks.push_back(Network::fromBytes(file.bytes));
    }
    return networks;
  }();
  for (const auto& network : kNetworks) {
    if (network->variant == variant) return network.get();
  }
  return nullptr;
}

}  // namespace toothless::engine
