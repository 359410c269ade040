include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# The program.
install(TARGETS toothless COMPONENT program)
install(FILES ${PROJECT_BINARY_DIR}/toothless.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT program)
install(FILES ${PROJECT_BINARY_DIR}/toothless.bash RENAME toothless
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions COMPONENT program)
install(FILES README.md LICENSE NOTICE TYPE DOC COMPONENT program)
install(FILES CHANGELOG.md TYPE DOC COMPONENT program)
install(DIRECTORY docs examples packaging TYPE DOC COMPONENT program)
if(TOOTHLESS_SERVER)
  install(FILES packaging/toothless.service DESTINATION lib/systemd/system COMPONENT program)
endif()

# The library: toothless.hpp, and what it includes.
set(public_headers
    toothless
    core/bitboard core/error core/move core/types
    rules/outcome
    game/game game/perft game/variant game/view
    game/pgn/reader game/pgn/record game/pgn/replay
    engine/engine)
foreach(header IN LISTS public_headers)
  cmake_path(GET header PARENT_PATH folder)
  install(FILES src/toothless/${header}.hpp DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/toothless/${folder}
          COMPONENT library)
endforeach()

add_library(toothless_library INTERFACE)
add_library(toothless::toothless ALIAS toothless_library)
set_target_properties(toothless_library PROPERTIES EXPORT_NAME toothless)
target_link_libraries(toothless_library INTERFACE toothless_engine)
target_compile_features(toothless_library INTERFACE cxx_std_20)
target_include_directories(toothless_library INTERFACE $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/toothless)
install(TARGETS toothless_library toothless_engine toothless_networks toothless_game toothless_rules
                toothless_core
        EXPORT toothlessTargets COMPONENT library)
install(EXPORT toothlessTargets NAMESPACE toothless:: DESTINATION ${package_folder} COMPONENT library)
write_basic_package_version_file(toothlessConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/toothlessConfig.cmake ${PROJECT_BINARY_DIR}/toothlessConfigVersion.cmake
        DESTINATION ${package_folder} COMPONENT library)

# The Debian packages.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Toothless developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Feint Chess and Feeble Los Alamos Chess")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_NAME toothless)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_RECOMMENDS ca-certificates)
set(CPACK_DEBIAN_PROGRAM_DESCRIPTION "A game server with its browser app, a terminal game and a UCI engine.")
set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libtoothless-dev)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS "libfmt-dev, libsodium-dev, pkg-config")
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION "The rules and the engine as a C++ library.")
include(CPack)
