#include "toothless/core/transcoder.hpp"

#include <array>
#include <cerrno>
#include <cstdint>

#include "toothless/core/error.hpp"
#include "toothless/core/text.hpp"

namespace toothless {
namespace {

std::string convert(iconv_t converter, char** bytes, std::size_t* size) {
  std::string text;
  for (bool isFull = true; isFull;) {
    std::array<char, 4096> block;
    char* end = block.data();
    std::size_t room = block.size();
    isFull = iconv(converter, bytes, size, &end, &room) == SIZE_MAX && errno == E2BIG;
    text.append(block.data(), end);
  }
  return text;
}

}  // namespace

Transcoder::Transcoder(const std::string& encoding)
    : converter_(iconv_open("UTF-8", encoding.c_str())) {
  if (reinterpret_cast<std::intptr_t>(converter_) == -1) {
    refuse("unknown-encoding"_code,
           "unknown encoding {encoding:q}: give a name such as utf-8 or windows-1251", encoding);
  }
}

Transcoder::~Transcoder() {
  iconv_close(converter_);
}

std::string Transcoder::take(std::string_view& bytes) {
  if (bytes.empty()) return {};
  char* rest = const_cast<char*>(bytes.data());  // iconv does not write there.
  std::size_t size = bytes.size();
  std::string text = convert(converter_, &rest, &size);
  bytes = {rest, size};
  return text;
}

std::string Transcoder::flush() {
  return convert(converter_, nullptr, nullptr);
}

}  // namespace toothless
