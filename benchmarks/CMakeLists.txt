find_package(benchmark REQUIRED)
find_package(EXPAT REQUIRED)
find_package(simdjson REQUIRED)
# Boost.JSON came with Boost 1.75. Its namespace is renamed, so that it may be of another Boost than the rest.
find_path(QUERN_BOOST_JSON boost/json/src.hpp REQUIRED)
set_source_files_properties(peers/boost_json.cpp PROPERTIES
  COMPILE_DEFINITIONS "boost=boost_of_json;BOOST_NO_USER_CONFIG" COMPILE_OPTIONS "-isystem;${QUERN_BOOST_JSON}")

# RapidJSON 1.1 has an unused function that compilers refuse.
set_source_files_properties(peers/rapidjson.cpp PROPERTIES
  COMPILE_OPTIONS "$<IF:$<CXX_COMPILER_ID:Clang>,-fdelayed-template-parsing;-Wno-delayed-template-parsing-in-cxx20,-Wno-template-body>")

# The peers get every advantage, and quern is built as most users build it.
file(GLOB peers CONFIGURE_DEPENDS peers/*.cpp)
add_library(peers OBJECT ${peers})
target_compile_options(peers PRIVATE -O3 -march=native)
target_link_libraries(peers PUBLIC quern::quern benchmark::benchmark EXPAT::EXPAT simdjson::simdjson config lua5.4)

add_executable(empty_program compiled/empty.cpp)
# The suite compiles these itself. This tells clang-tidy how.
add_library(compiled OBJECT compiled/json.cpp compiled/map.cpp)
target_link_libraries(compiled PRIVATE quern::quern)

file(GLOB sources CONFIGURE_DEPENDS *.cpp formats/*.cpp)
add_executable(quern_benchmarks ${sources})
target_link_libraries(quern_benchmarks PRIVATE peers quern_commands)
add_dependencies(quern_benchmarks quern_tool empty_program)
set_source_files_properties(process.cpp suite.cpp PROPERTIES COMPILE_DEFINITIONS
  "QUERN_PROGRAM=\"$<TARGET_FILE:quern_tool>\";QUERN_EMPTY_PROGRAM=\"$<TARGET_FILE:empty_program>\";QUERN_SOURCE=\"${PROJECT_SOURCE_DIR}\";QUERN_COMPILER=\"${CMAKE_CXX_COMPILER}\"")
