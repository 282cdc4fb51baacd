# For a checkout and for the installed package alike.

if((CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16) OR
   (CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 22))
  message(FATAL_ERROR "quern needs GCC 16 or Clang 22, and ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}.")
endif()

find_package(Boost 1.74 CONFIG REQUIRED OPTIONAL_COMPONENTS iostreams)
find_package(FastFloat CONFIG REQUIRED)

# A user of text in memory needs no compiled library, and so need not have one.
find_package(ZLIB QUIET)
find_library(QUERN_LIBDEFLATE deflate)
find_path(QUERN_LIBDEFLATE_HEADERS libdeflate.h)
mark_as_advanced(QUERN_LIBDEFLATE QUERN_LIBDEFLATE_HEADERS)
if(TARGET Boost::iostreams AND ZLIB_FOUND AND QUERN_LIBDEFLATE AND QUERN_LIBDEFLATE_HEADERS AND NOT TARGET quern::io)
  add_library(quern::io INTERFACE IMPORTED GLOBAL)
  target_link_libraries(quern::io INTERFACE quern::quern Boost::iostreams ZLIB::ZLIB ${QUERN_LIBDEFLATE})
  target_include_directories(quern::io INTERFACE ${QUERN_LIBDEFLATE_HEADERS})
endif()
