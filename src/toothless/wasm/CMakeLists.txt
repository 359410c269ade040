# It compiles natively too, for the linter.
toothless_layer(wasm USES toothless_app EXCLUDE exports.cpp)
add_library(toothless_wasm_exports OBJECT exports.cpp)
target_link_libraries(toothless_wasm_exports PUBLIC toothless_wasm)
add_executable(toothless_wasm_bench ${PROJECT_SOURCE_DIR}/bench/site/main.cpp
               ${PROJECT_SOURCE_DIR}/src/toothless/lab/bench.cpp)
target_link_libraries(toothless_wasm_bench PRIVATE toothless_engine)
if(NOT EMSCRIPTEN)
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
