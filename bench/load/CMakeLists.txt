file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(toothless_load ${sources})
target_link_libraries(toothless_load PRIVATE toothless_server)
target_include_directories(toothless_load PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_compile_options(toothless_load PRIVATE -O1)
set_target_properties(toothless_load PROPERTIES
  UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(toothless_load toothless)

if(TOOTHLESS_TESTS)
  add_test(NAME Faults.NoAcknowledgedMoveOrResultIsLostToAKill
           COMMAND toothless_load $<TARGET_FILE:toothless> --kills 12 --games 40)
  add_test(NAME Load.EveryMoveReachesItsOpponent
           COMMAND toothless_load $<TARGET_FILE:toothless> --games 20 --rates 200 --seconds 1
                   --stored 100 --computer-games 1)
  add_test(NAME Load.EveryMoveOverASocketReachesItsOpponent
           COMMAND toothless_load $<TARGET_FILE:toothless> --games 3 --plies 100 --protocol updates)
else()
  set_target_properties(toothless_load PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
