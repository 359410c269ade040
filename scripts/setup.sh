# shellcheck shell=bash
# Shared by ./run, ./test and bench/run. Everything here writes to standard error, so that standard
# output stays the program's.

# A need is a Debian package, or COMMAND:PACKAGE where that command from any source will do.
LIBRARY_NEEDS=(boost boost-url libcli11-dev libedit-dev libfmt-dev liblemon-dev libqrcodegencpp-dev libsodium-dev
  libspdlog-dev libsqlite3-dev libsqlitecpp-dev libssl-dev libutf8proc-dev rapidjson-dev
  libutfcpp-dev)
BUILD_NEEDS=(c++:g++ cmake:cmake ninja:ninja-build pkg-config:pkg-config node:nodejs npm:npm
  ca-certificates "${LIBRARY_NEEDS[@]}")

is_debian() { command -v dpkg-query >/dev/null && command -v apt-get >/dev/null; }

is_installed() { [[ $(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null) == installed ]]; }

is_met() {
  case $1 in
    *:*) command -v "${1%:*}" >/dev/null ;;
    boost) grep -Eqs 'define BOOST_VERSION 1(08[1-9]|09|[1-9])' /usr/include/boost/version.hpp ;;
    boost-url) compgen -G '/usr/lib/*/libboost_url.a' >/dev/null ;;
    *) is_installed "$1" ;;
  esac
}

# Debian 12's default Boost is too old, and later releases have only the default.
package_for() {
  if [[ $1 != boost* ]]; then
    echo "${1#*:}"
  elif [[ $(apt-cache show libboost1.81-dev 2>/dev/null) == *Filename:* ]]; then
    echo "lib${1}1.81-dev"
  else
    echo "lib$1-dev"
  fi
}

install_missing() {
  local need missing=() packages=() as_root=()
  is_debian || return 0
  for need in "$@"; do is_met "$need" || missing+=("$need"); done
  ((${#missing[@]} > 0)) || return 0

  echo "Installing with apt: ${missing[*]#*:}"
  if ((EUID != 0)); then
    command -v sudo >/dev/null || { echo "That needs root, and there is no sudo." && return 1; }
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -qq
  for need in "${missing[@]}"; do packages+=("$(package_for "$need")"); done
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq -y --no-remove --no-install-recommends "${packages[@]}" >/dev/null
} >&2 </dev/null

configure() {
  local output
  output=$(cmake --preset "$@" 2>&1) && return
  echo "$output"
  is_debian || cat <<'END'
Install these with your package manager, then try again: a C++20 compiler, CMake 3.25, Ninja,
pkg-config, Node 18 with npm, and the development files of Boost 1.81 with URL, CLI11, fmt, LEMON,
libedit, libsodium, OpenSSL, qrcodegen, RapidJSON, spdlog, SQLite,
SQLiteCpp, utf8proc and utfcpp. Later versions will do. ./test also needs GoogleTest, clang-format-19,
ShellCheck, Chromium, zbarimg, Poppler, Fairy-Stockfish, and Python 3.10 with its headers, pybind11,
NumPy, pytest and mypy. ./test thorough adds clang-tidy-19, clang 19 with libc++, Firefox,
WebKitWebDriver and Xvfb.
END
  return 1
} >&2

build_release() {
  install_missing "${BUILD_NEEDS[@]}"
  if [[ ! -f build/build.ninja ]] || ! grep -q TOOTHLESS_WERROR:BOOL=OFF build/CMakeCache.txt; then
    configure release
  fi
  [[ -x build/toothless ]] || echo "Building Toothless. The first time takes a few minutes."
  local output
  if [[ -t 2 ]]; then
    cmake --build build --target toothless
  elif ! output=$(cmake --build build --target toothless 2>&1); then
    echo "$output"
    return 1
  fi
} >&2 </dev/null
