cmake_minimum_required(VERSION 3.21)
project(quern VERSION 0.1.0 DESCRIPTION "Describe a format once, and get its fastest parser" LANGUAGES CXX)

# Loading shared libraries would take the programs longer than checking a small file.
if(PROJECT_IS_TOP_LEVEL)
  option(Boost_USE_STATIC_LIBS "Link Boost into the programs" ON)
endif()
find_package(Boost 1.74 CONFIG REQUIRED OPTIONAL_COMPONENTS iostreams)
find_package(FastFloat CONFIG REQUIRED)

add_library(quern INTERFACE)
add_library(quern::quern ALIAS quern)
target_compile_features(quern INTERFACE cxx_std_20)
target_include_directories(quern INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/specs>)
target_link_libraries(quern INTERFACE Boost::headers FastFloat::fast_float)

# A user of text in memory needs no compiled library, and so need not have one.
find_package(ZLIB QUIET)
find_library(QUERN_LIBDEFLATE deflate)
find_path(QUERN_LIBDEFLATE_HEADERS libdeflate.h)
if(TARGET Boost::iostreams AND ZLIB_FOUND AND QUERN_LIBDEFLATE AND QUERN_LIBDEFLATE_HEADERS)
  add_library(quern_io INTERFACE)
  add_library(quern::io ALIAS quern_io)
  target_link_libraries(quern_io INTERFACE quern::quern Boost::iostreams ZLIB::ZLIB ${QUERN_LIBDEFLATE})
  target_include_directories(quern_io SYSTEM INTERFACE ${QUERN_LIBDEFLATE_HEADERS})
endif()

include(cmake/harness.cmake)

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/development.cmake)
  enable_testing()
  add_subdirectory(tools)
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
endif()
