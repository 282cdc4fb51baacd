cmake_minimum_required(VERSION 4.4)
project(quern VERSION 0.1.0 DESCRIPTION "Describe a format once, and get its fastest parser" LANGUAGES CXX)

# Loading shared libraries would take the programs longer than checking a small file.
if(PROJECT_IS_TOP_LEVEL)
  option(Boost_USE_STATIC_LIBS "Link Boost into the programs" ON)
endif()

add_library(quern INTERFACE)
add_library(quern::quern ALIAS quern)
target_compile_features(quern INTERFACE cxx_std_23)
target_include_directories(quern INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/specs>)
target_link_libraries(quern INTERFACE Boost::headers FastFloat::fast_float)

include(cmake/dependencies.cmake)
include(cmake/harness.cmake)

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/development.cmake)
  enable_testing()
  add_subdirectory(tools)
  include(cmake/package.cmake)
  add_subdirectory(examples)
  add_subdirectory(tests)
  # Fuzz targets are always instrumented.
  if(QUERN_SANITIZE OR DEFINED ENV{LIB_FUZZING_ENGINE})
    add_subdirectory(fuzz)
  endif()
  option(QUERN_BENCHMARKS "Build the benchmarks, which need their peers" OFF)
  if(QUERN_BENCHMARKS)
    add_subdirectory(benchmarks EXCLUDE_FROM_ALL)
  endif()
  include(cmake/precompiled.cmake)
endif()
