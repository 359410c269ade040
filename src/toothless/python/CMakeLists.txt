find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.10 CONFIG REQUIRED)

# It takes a few files from study and lab, which saves pip from building the rest of them.
add_library(toothless_lenders INTERFACE)
set_property(GLOBAL PROPERTY toothless_lenders_LAYERS study lab)

file(GLOB bindings CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} bindings/*.cpp)
toothless_layer(python USES toothless_engine toothless_badges toothless_lenders EXCLUDE ${bindings})
target_sources(toothless_python PRIVATE ../study/diagram.cpp ../lab/match/statistics.cpp
               ../lab/training/game_file.cpp)

# The module is linked from the executable's own objects. Without interposition, calls among them
# stay direct and can be inlined.
foreach(layer core rules game networks engine badges python)
  set_target_properties(toothless_${layer} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_compile_options(toothless_${layer} PRIVATE -fno-semantic-interposition)
endforeach()

set(package ${PROJECT_BINARY_DIR}/python/toothless)
Python_add_library(toothless_module MODULE WITH_SOABI ${bindings})
target_link_libraries(toothless_module PRIVATE toothless_python pybind11::headers)
target_compile_definitions(toothless_module PRIVATE TOOTHLESS_VERSION="${PROJECT_VERSION}")
target_link_options(toothless_module PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)
set_target_properties(toothless_module PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${package}
                      CXX_VISIBILITY_PRESET hidden UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

if(SKBUILD)
  install(TARGETS toothless_module DESTINATION toothless)
  return()
endif()
file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/python/toothless/*.*)
add_custom_target(toothless_package COMMAND ${CMAKE_COMMAND} -E copy_if_different ${sources} ${package}
                  DEPENDS toothless_module VERBATIM)
