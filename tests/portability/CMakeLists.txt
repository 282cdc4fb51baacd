# Quern's headers on a platform that has no compiled library: HEADERS is a folder with those of its dependencies.
cmake_minimum_required(VERSION 4.4)
project(portability CXX)
enable_testing()

set(root ${PROJECT_SOURCE_DIR}/../..)
include(${root}/cmake/development.cmake)
add_compile_options(-Werror)
include_directories(${root}/include ${root}/specs)
include_directories(SYSTEM ${HEADERS})

if("suites" IN_LIST PARTS)
  set(left_out "^io/|binary/(derived|structure)|caos/syntax|quake/check|xcs/interpreter")
  # The C library of a cross compiler comes without iconv's encodings.
  if(CMAKE_CROSSCOMPILING)
    string(APPEND left_out "|caos/help")
  endif()
  # These call the kernel for x86 themselves.
  if(CMAKE_CXX_BYTE_ORDER STREQUAL BIG_ENDIAN)
    string(APPEND left_out "|simd/(kernel|token_window)|compile/fusion")
  endif()
  include(../suites.cmake)
  # Zig's older Clang gives one symbol to lambdas that are template arguments in different files. Optimized, they need none.
  if(CMAKE_CXX_COMPILER MATCHES "/zig$")
    set_property(SOURCE ../derive/rereading_test.cpp ../text/check_test.cpp ../text/rollback_test.cpp
                 PROPERTY COMPILE_OPTIONS -O1)
  endif()
  target_sources(test_support PRIVATE main.cpp)
  # For libc++. Boost.Test comes before the header of quern that defines it.
  target_compile_definitions(test_support PUBLIC BOOST_NO_CXX98_FUNCTION_BASE=)
endif()

if("threads" IN_LIST PARTS)
  find_package(Threads REQUIRED)
  add_executable(threads threads.cpp)
  target_link_libraries(threads PRIVATE Threads::Threads)
  add_test(NAME threads COMMAND threads)
endif()

file(GLOB_RECURSE headers CONFIGURE_DEPENDS ${root}/include/*.hpp ${root}/specs/*.hpp)
if(WIN32)
  # These need iconv or POSIX.
  list(FILTER headers EXCLUDE REGEX "/(decoder|derive/dump|caos/help|replace_file|xcs/files)[.]hpp$")
endif()

if("alone" IN_LIST PARTS)
  add_library(alone OBJECT)
  target_compile_options(alone PRIVATE -O0)
  foreach(header IN LISTS headers)
    file(RELATIVE_PATH name ${root} ${header})
    file(CONFIGURE OUTPUT alone/${name}.cpp CONTENT "#include \"${header}\"\n")
    target_sources(alone PRIVATE ${PROJECT_BINARY_DIR}/alone/${name}.cpp)
  endforeach()
endif()

# Two files that include every header must link, but for one that replaces operator new and those that need a library.
list(FILTER headers EXCLUDE REGEX "harness/(count_allocations|benchmark)")
list(TRANSFORM headers REPLACE ".+" "#include \"\\0\"\n")
list(JOIN headers "" includes)
file(CONFIGURE OUTPUT first.cpp CONTENT "${includes}int main() {}\n")
file(CONFIGURE OUTPUT second.cpp CONTENT "${includes}")
add_executable(twice ${PROJECT_BINARY_DIR}/first.cpp ${PROJECT_BINARY_DIR}/second.cpp)

add_executable(no_exceptions ../no_exceptions.cpp)
target_compile_options(no_exceptions PRIVATE -fno-exceptions -fno-rtti)
add_test(NAME no_exceptions COMMAND no_exceptions)
