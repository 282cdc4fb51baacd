find_package(CLI11 REQUIRED)

add_executable(quern_tool
  quern/main.cpp quern/bench.cpp quern/commands.cpp quern/grammar.cpp quern/input.cpp quern/output.cpp
  quern/formats/json.cpp quern/formats/quake_map.cpp)
set_target_properties(quern_tool PROPERTIES OUTPUT_NAME quern)
target_compile_definitions(quern_tool PRIVATE QUERN_VERSION="${PROJECT_VERSION}")
target_link_libraries(quern_tool PRIVATE quern::io CLI11::CLI11)
