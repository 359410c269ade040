# Makes the library toothless_NAME from src/NAME. Its headers are reached as "toothless/NAME/..."
# through a link that only its dependants can see, so a wrong dependency fails to compile.
# BATCHED compiles its files several at a time, for a layer whose headers cost more than its code.
function(toothless_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg BATCHED "" "USES;EXCLUDE")
  set(folder ${PROJECT_SOURCE_DIR}/src/${name})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  foreach(excluded IN LISTS arg_EXCLUDE)
    list(REMOVE_ITEM sources ${folder}/${excluded})
  endforeach()

  set(include_root ${PROJECT_BINARY_DIR}/include/${name})
  file(MAKE_DIRECTORY ${include_root}/toothless)
  file(CREATE_LINK ${folder} ${include_root}/toothless/${name} SYMBOLIC)

  add_library(toothless_${name} STATIC ${sources})
  target_include_directories(toothless_${name} PUBLIC $<BUILD_INTERFACE:${include_root}>)
  target_link_libraries(toothless_${name} PUBLIC ${arg_USES})
  if(arg_BATCHED)
    set_target_properties(toothless_${name} PROPERTIES UNITY_BUILD ON)
  endif()
endfunction()
