# It compiles natively too, for the linter.
toothless_layer(wasm USES toothless_app EXCLUDE exports.cpp replayer.cpp)
add_library(toothless_wasm_exports OBJECT exports.cpp)
target_link_libraries(toothless_wasm_exports PUBLIC toothless_wasm)
add_executable(toothless_wasm_bench ${PROJECT_SOURCE_DIR}/bench/site/main.cpp
               ${PROJECT_SOURCE_DIR}/src/toothless/lab/bench.cpp)
target_link_libraries(toothless_wasm_bench PRIVATE toothless_engine)
if(NOT EMSCRIPTEN)
  add_library(toothless_replayer OBJECT replayer.cpp)
  target_link_libraries(toothless_replayer PRIVATE toothless_app)
  return()
endif()

# With no JavaScript of Emscripten's: web/src/platform/local/program.ts gives it all that it imports.
add_executable(toothless_program)
target_link_libraries(toothless_program PRIVATE toothless_wasm_exports)
target_link_options(toothless_program PRIVATE -sSTANDALONE_WASM --no-entry -Wl,--strip-all
                    -sEXPORTED_FUNCTIONS=_reserveInput,_runCommand)
# Linked with the same objects, it gets the same copy of each inline function.
target_link_libraries(toothless_wasm_bench PRIVATE toothless_wasm_exports)
set_target_properties(toothless_program toothless_wasm_bench PROPERTIES
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set_target_properties(toothless_program PROPERTIES OUTPUT_NAME toothless SUFFIX .wasm)
# Only the engine and the rules need speed. These are smaller so, and quicker to build.
foreach(layer study opponent app wasm)
  target_compile_options(toothless_${layer} PRIVATE -Oz)
endforeach()

# An embedded game must load in under 100 kB, so the replayer has the rules compiled again, for size.
file(GLOB_RECURSE replayed CONFIGURE_DEPENDS ../core/*.cpp ../rules/*.cpp ../game/*.cpp)
list(FILTER replayed EXCLUDE REGEX "/(pgn/[^/]*|file[^/]*|json_reader|transcoder|perft)\\.cpp$")
add_executable(toothless_replayer replayer.cpp ../app/protocol/position_json.cpp ${replayed})
target_include_directories(toothless_replayer PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_include_directories(toothless_replayer SYSTEM PRIVATE ${UTF8CPP_HEADERS})
# These replace the options that the rest share: it needs neither SIMD nor exceptions.
set_property(TARGET toothless_replayer PROPERTY COMPILE_OPTIONS
  -Oz -flto -fexperimental-library -fvisibility=hidden -fwhole-program-vtables
  -fvirtual-function-elimination
  # Nothing is inlined by force, and the large tables are filled at the start instead of downloaded.
  -Dalways_inline=unused -Dconstinit= -fconstexpr-steps=20000 -Wno-keyword-macro
  # It formats only text and small whole numbers.
  -DFMT_USE_FLOAT=0 -DFMT_USE_DOUBLE=0 -DFMT_USE_LONG_DOUBLE=0 -DFMT_USE_INT128=0
  -DFMT_STATIC_THOUSANDS_SEPARATOR=0)
set_property(TARGET toothless_replayer PROPERTY LINK_OPTIONS
  -O1 -sSTANDALONE_WASM --no-entry -Wl,--strip-all -sMALLOC=emmalloc -sSTACK_SIZE=1MB
  -sINITIAL_MEMORY=2MB -sALLOW_MEMORY_GROWTH -sEXPORTED_FUNCTIONS=_reserveQuestion,_replay)
set_target_properties(toothless_replayer PROPERTIES OUTPUT_NAME replayer SUFFIX .wasm
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
