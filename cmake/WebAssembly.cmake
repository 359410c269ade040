# The libraries under Emscripten, which has no packages: the system's headers serve, through links
# that keep its C library out of sight.
set(linked_headers ${PROJECT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${linked_headers})
foreach(header fmt/format.h rapidjson/writer.h utf8cpp/utf8.h)
  cmake_path(GET header PARENT_PATH folder)
  find_path(${folder}_HEADERS ${header} PATHS /usr/include /usr/local/include /opt/homebrew/include
            NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${${folder}_HEADERS}/${folder} ${linked_headers}/${folder} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${linked_headers})
foreach(library fmt::fmt PkgConfig::rapidjson PkgConfig::sodium
                Threads::Threads)
  add_library(${library} INTERFACE IMPORTED)
endforeach()
add_compile_definitions(FMT_HEADER_ONLY)

add_compile_options(-msimd128 -fwasm-exceptions -fexperimental-library)
# conda-forge's wasm-opt is too old for a link at -O2.
add_link_options(-O1 -fwasm-exceptions -sSTACK_SIZE=4MB -sINITIAL_MEMORY=32MB -sALLOW_MEMORY_GROWTH)
