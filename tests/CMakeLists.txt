find_package(GTest REQUIRED)
include(GoogleTest)

# Each folder here that is named after a layer becomes that layer's test program.
foreach(layer game engine study app club lab server cli)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${layer}/*.cpp)
  if(NOT TARGET toothless_${layer})
    continue()
  endif()
  add_executable(${layer}_tests ${sources})
  target_link_libraries(${layer}_tests PRIVATE toothless_${layer} GTest::gmock GTest::gtest_main)
  target_include_directories(${layer}_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  # Compiled as one unit, a program parses the test library once.
  set_target_properties(${layer}_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  # Optimising the tests themselves would cost far more time than it saves.
  target_compile_options(${layer}_tests PRIVATE -O0)
  target_compile_definitions(${layer}_tests PRIVATE
    TOOTHLESS_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    TOOTHLESS_EXECUTABLE="${PROJECT_BINARY_DIR}/toothless")
  if(layer MATCHES "lab|server|cli")
    add_dependencies(${layer}_tests toothless)
  endif()
  gtest_discover_tests(${layer}_tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS ${layer} TIMEOUT 300)
endforeach()
