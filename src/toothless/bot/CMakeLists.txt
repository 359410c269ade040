set(Boost_USE_STATIC_LIBS ON)
find_package(Boost 1.81 REQUIRED CONFIG COMPONENTS url)
pkg_check_modules(openssl REQUIRED IMPORTED_TARGET openssl)

toothless_layer(bot COLD USES toothless_lab toothless_app Boost::url PkgConfig::openssl
                ALONE net/client.cpp)
if(TOOTHLESS_SANITIZE AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # g++ says this of Asio's fences, though its handlers pass between threads under a mutex.
  target_compile_options(toothless_bot PRIVATE -Wno-tsan)
endif()
