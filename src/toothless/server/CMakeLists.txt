set(Boost_USE_STATIC_LIBS ON)
find_package(Boost 1.81 REQUIRED CONFIG COMPONENTS url)
find_package(SQLite3 REQUIRED)
find_package(spdlog REQUIRED)
find_library(SQLITECPP SQLiteCpp REQUIRED)
find_program(NPM npm REQUIRED)

set(web ${PROJECT_SOURCE_DIR}/web)
set(bundle ${PROJECT_BINARY_DIR}/web)
file(GLOB_RECURSE web_sources CONFIGURE_DEPENDS ${web}/src/* ${web}/public/* ${web}/messages/*)
add_custom_command(
  OUTPUT ${bundle}/index.html
  COMMAND ${PROJECT_SOURCE_DIR}/scripts/install-web-packages
  COMMAND ${NPM} exec --no -- vite build --logLevel warn --outDir ${bundle}
  DEPENDS ${web_sources} ${web}/index.html ${web}/vite.config.ts ${web}/package-lock.json
          ${web}/embed.html ${web}/embedBuild.ts ${drills}
  WORKING_DIRECTORY ${web}
  COMMENT "Building the browser app")
toothless_embed(toothless_web FUNCTION embeddedWebFiles FOLDER ${bundle} PATTERN *
                DEPENDS ${bundle}/index.html)

toothless_layer(server USES toothless_club toothless_web Boost::url spdlog::spdlog
                ${SQLITECPP} SQLite::SQLite3)
# Beast is slow to optimise, and gains little by it.
set_source_files_properties(server.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
if(TOOTHLESS_SANITIZE AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # Under a sanitizer, g++ 12 says the first of std::stop_source's own constructor, and the second of
  # Asio's fences, though its handlers pass between threads under a mutex.
  target_compile_options(toothless_server PRIVATE -Wno-maybe-uninitialized -Wno-tsan)
endif()
