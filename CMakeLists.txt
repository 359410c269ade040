cmake_minimum_required(VERSION 3.25)
project(toothless VERSION 0.4.0 LANGUAGES CXX)

option(TOOTHLESS_TESTS "Build the tests" OFF)
option(TOOTHLESS_WERROR "Treat warnings as errors" OFF)
option(TOOTHLESS_SERVER "Build the server and the browser app" ON)
set(TOOTHLESS_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined")

include(cmake/Compiler.cmake)
include(cmake/Embed.cmake)
include(cmake/Layers.cmake)

if(EMSCRIPTEN)
  include(cmake/WebAssembly.cmake)
else()
  find_package(Threads REQUIRED)
  find_package(fmt REQUIRED)
  find_path(UTF8CPP_HEADERS utf8cpp/utf8.h REQUIRED)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(rapidjson REQUIRED IMPORTED_TARGET RapidJSON)
  pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
endif()

toothless_layer(core USES fmt::fmt PkgConfig::sodium $<BUILD_INTERFACE:PkgConfig::rapidjson>)
target_include_directories(toothless_core SYSTEM PRIVATE ${UTF8CPP_HEADERS})
toothless_layer(rules USES toothless_core)
toothless_layer(game USES toothless_rules ALONE perft.cpp)
file(GLOB networks CONFIGURE_DEPENDS networks/*)
toothless_embed(toothless_networks FUNCTION embeddedNetworks FOLDER ${PROJECT_SOURCE_DIR}/networks
                PATTERN * DEPENDS ${networks})
toothless_layer(engine USES toothless_game toothless_networks Threads::Threads
                ALONE search/searcher.cpp)
file(GLOB puzzles CONFIGURE_DEPENDS puzzles/*.jsonl)
toothless_embed(toothless_puzzles FUNCTION embeddedPuzzles FOLDER ${PROJECT_SOURCE_DIR}/puzzles
                PATTERN *.jsonl DEPENDS ${puzzles})
toothless_embed(toothless_badges FUNCTION embeddedBadges FOLDER ${PROJECT_SOURCE_DIR}/web/src/ui/board
                PATTERN badges.svg DEPENDS web/src/ui/board/badges.svg)
toothless_layer(study USES toothless_engine toothless_puzzles toothless_badges
               )
toothless_layer(opponent USES toothless_engine)
set(system_headers
    "<(thread|mutex|condition_variable|future|fstream|filesystem|cstdio|iostream|ctime|unistd|sys/|boost/|SQLite|sqlite|spdlog|sodium)|core/file")
toothless_layer(app USES toothless_study toothless_opponent FORBID ${system_headers})
# The browser fetches the drills as files, so that they add nothing to the WebAssembly.
file(GLOB drills CONFIGURE_DEPENDS drills/*.jsonl)
toothless_embed(toothless_drills FUNCTION embeddedDrills FOLDER ${PROJECT_SOURCE_DIR}/drills
                PATTERN *.jsonl DEPENDS ${drills})
toothless_layer(lab COLD USES toothless_study toothless_drills)
# The network's loops rely on the vectoriser, which g++'s unroll-and-jam would defeat.
set_source_files_properties(
  src/toothless/engine/eval/kernels.cpp src/toothless/engine/eval/network.cpp
  src/toothless/lab/training/model.cpp src/toothless/lab/training/policy_trainer.cpp
  PROPERTIES COMPILE_OPTIONS
  "-O3;-ffp-contract=off;-fno-math-errno;-fno-trapping-math;$<$<CXX_COMPILER_ID:GNU>:-fno-loop-unroll-and-jam>")
# With every variant in one unit, g++ would run out of its allowance for inlining.
set_source_files_properties(src/toothless/engine/search/searcher.cpp PROPERTIES COMPILE_OPTIONS
                            $<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=150>)
add_subdirectory(src/toothless/wasm EXCLUDE_FROM_ALL)
if(EMSCRIPTEN)
  return()
elseif(SKBUILD)
  add_subdirectory(src/toothless/python)
  return()
endif()
if(TOOTHLESS_SERVER)
  pkg_check_modules(lemon REQUIRED IMPORTED_TARGET lemon)
  pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
  toothless_layer(club COLD USES toothless_app PkgConfig::lemon PkgConfig::utf8proc
                  FORBID ${system_headers})
  # LEMON calls allocator members that C++20 removed, and copies handles before it sets them.
  set_source_files_properties(src/toothless/club/events/matching.cpp PROPERTIES COMPILE_OPTIONS
                              "-std=c++17;$<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>")
  add_subdirectory(src/toothless/server)
  add_subdirectory(src/toothless/bot)
endif()
add_subdirectory(src/toothless/cli)
include(cmake/Install.cmake)

if(TOOTHLESS_TESTS)
  enable_testing()
  add_subdirectory(tests)
  # For the linter. tests/package builds them as a user would.
  add_library(example OBJECT EXCLUDE_FROM_ALL examples/library/main.cpp)
  add_library(second_opinion OBJECT EXCLUDE_FROM_ALL examples/library/second_opinion.cpp)
  target_link_libraries(example PRIVATE toothless::toothless)
  target_link_libraries(second_opinion PRIVATE toothless::toothless)
  if(NOT TOOTHLESS_SANITIZE)
    add_subdirectory(src/toothless/python EXCLUDE_FROM_ALL)
  endif()
endif()
if(TOOTHLESS_SERVER)
  add_subdirectory(bench/load)
  add_subdirectory(fuzz)
endif()
