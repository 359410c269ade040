#pragma once

#include <cstddef>
#include <cstdint>

#ifdef __wasm__
#define TOOTHLESS_FROM_PAGE(name) [[clang::import_module("page"), clang::import_name(#name)]]
#else
#define TOOTHLESS_FROM_PAGE(name)
#endif

// What web/src/platform/local/program.ts provides.
namespace toothless::wasm::page {

/// An answer to the command in hand, or the cause of its failure.
TOOTHLESS_FROM_PAGE(emit) void emit(const char* text, std::size_t size, bool isFailure);

/// Writes 32 bytes.
TOOTHLESS_FROM_PAGE(sha256) void sha256(const char* text, std::size_t size, std::uint8_t* hash);

}  // namespace toothless::wasm::page
