find_package(CLI11 REQUIRED)

add_executable(quern_tool
  quern/main.cpp quern/bench.cpp quern/caos.cpp quern/commands.cpp quern/describe.cpp quern/input.cpp quern/output.cpp
  quern/formats/caos_script.cpp quern/formats/caos_syntax.cpp quern/formats/json.cpp quern/formats/quake_map.cpp
  quern/formats/wad.cpp)
set_target_properties(quern_tool PROPERTIES OUTPUT_NAME quern)
target_compile_definitions(quern_tool PRIVATE QUERN_VERSION="${PROJECT_VERSION}")
target_link_libraries(quern_tool PRIVATE quern::io CLI11::CLI11)
