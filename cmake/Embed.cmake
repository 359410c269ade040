# Makes the library TARGET, which holds every file under FOLDER that matches PATTERN and defines
# `std::span<const EmbeddedFile> toothless::FUNCTION()`. DEPENDS lists what makes the files change.
function(toothless_embed target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "FUNCTION;FOLDER;PATTERN" "DEPENDS")
  set(source ${PROJECT_BINARY_DIR}/generated/${target}.cpp)
  add_custom_command(
    OUTPUT ${source}
    COMMAND ${CMAKE_COMMAND} -DFUNCTION=${arg_FUNCTION} -DFOLDER=${arg_FOLDER}
            -DPATTERN=${arg_PATTERN} -DOUTPUT=${source} -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    DEPENDS ${arg_DEPENDS} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    VERBATIM)
  add_library(${target} STATIC ${source})
  target_link_libraries(${target} PRIVATE toothless_core)
  target_compile_options(${target} PRIVATE -w)
  set_target_properties(${target} PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
endfunction()

if(CMAKE_SCRIPT_MODE_FILE)
  file(GLOB_RECURSE names RELATIVE ${FOLDER} ${FOLDER}/${PATTERN})
  file(WRITE ${OUTPUT} "#include \"toothless/core/embedded.hpp\"\n"
       "std::span<const toothless::EmbeddedFile> toothless::${FUNCTION}() {\n"
       "static constexpr EmbeddedFile kFiles[] = {\n")
  foreach(name IN LISTS names)
    file(SIZE ${FOLDER}/${name} size)
    file(READ ${FOLDER}/${name} bytes HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    file(APPEND ${OUTPUT} "{\"${name}\", {\"${bytes}\", ${size}}},\n")
  endforeach()
  file(APPEND ${OUTPUT} "};\nreturn kFiles;\n}\n")
endif()
