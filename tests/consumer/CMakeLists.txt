# A user's project. It takes quern from the git repository at QUERN_URL, or else from its package.
cmake_minimum_required(VERSION 4.4)
project(consumer CXX)
# The scan would add flags, which the test takes for quern's.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
enable_testing()

if(QUERN_URL)
  include(FetchContent)
  FetchContent_Declare(quern GIT_REPOSITORY ${QUERN_URL} GIT_TAG ${QUERN_COMMIT})
  FetchContent_MakeAvailable(quern)
else()
  find_package(quern 0.1 REQUIRED COMPONENTS io)
endif()

add_executable(consumer main.cpp)
target_compile_definitions(consumer PRIVATE LOADS_FILES)
target_link_libraries(consumer PRIVATE quern::io)
