# Settings for building quern itself. A project that includes quern gets none of them.

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# What users build with, and so what the published figures are for.
set(CMAKE_CXX_FLAGS_RELEASE "-O2")
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

add_compile_options(-Wall -Wextra -Wconversion -Wpedantic)
# Boost.Test uses __COUNTER__.
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  add_compile_options(-Wno-c2y-extensions)
endif()

option(QUERN_OPTIMIZE_ALL "Optimize all tests and the examples too" OFF)
if(NOT QUERN_OPTIMIZE_ALL)
  set(quick_to_compile -O0)
endif()

option(QUERN_SANITIZE "Build under ASan and UBSan" OFF)
if(QUERN_SANITIZE)
  # Line tables are all that a sanitizer's report needs, and full debug information doubles the build's time.
  set(CMAKE_CXX_FLAGS_DEBUG "-O0 -g1")
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()
