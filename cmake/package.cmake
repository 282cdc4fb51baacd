# What `cmake --install` and `cpack` make. It holds no absolute path, so it can be moved.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(DIRECTORY include/quern specs/quern TYPE INCLUDE)
install(TARGETS quern EXPORT quern-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(TARGETS quern_tool mapsyntx)
install(FILES LICENSE README.md CHANGELOG.md TYPE DOC)
install(DIRECTORY docs examples TYPE DOC)

set(package_folder ${CMAKE_INSTALL_DATADIR}/cmake/quern)
write_basic_package_version_file(quern-config-version.cmake COMPATIBILITY SameMinorVersion ARCH_INDEPENDENT)
install(EXPORT quern-targets NAMESPACE quern:: DESTINATION ${package_folder})
install(FILES cmake/quern-config.cmake cmake/dependencies.cmake cmake/harness.cmake
  ${PROJECT_BINARY_DIR}/quern-config-version.cmake DESTINATION ${package_folder})

file(RELATIVE_PATH includes_from_pkgconfig ${CMAKE_INSTALL_FULL_DATADIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/quern.pc.in quern.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/quern.pc DESTINATION ${CMAKE_INSTALL_DATADIR}/pkgconfig)

set(CPACK_GENERATOR TGZ)
set(CPACK_STRIP_FILES ON)
include(CPack)
