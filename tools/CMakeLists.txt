find_package(CLI11 REQUIRED)
find_package(Threads REQUIRED)
find_library(QUERN_LIBEDIT edit REQUIRED)

add_library(quern_tool_parts OBJECT console.cpp strict_map.cpp)
target_link_libraries(quern_tool_parts PUBLIC quern::io)

add_executable(quern_tool
  quern/formats/atlas_xml.cpp quern/formats/atlas_bach.cpp quern/formats/atlas_packed.cpp quern/formats/cyphesis.cpp
  quern/main.cpp quern/atlas.cpp quern/bench.cpp quern/caos.cpp quern/check.cpp quern/commands.cpp quern/describe.cpp quern/input.cpp
  quern/formats/caos_script.cpp quern/formats/caos_syntax.cpp quern/formats/json.cpp quern/formats/quake_check.cpp
  quern/formats/quake_map.cpp quern/formats/wad.cpp quern/formats/xcs.cpp quern/line_editor.cpp quern/xcs.cpp)
set_target_properties(quern_tool PROPERTIES OUTPUT_NAME quern)
target_compile_definitions(quern_tool PRIVATE QUERN_VERSION="${PROJECT_VERSION}")
target_link_libraries(quern_tool PRIVATE quern_tool_parts CLI11::CLI11 Threads::Threads ${QUERN_LIBEDIT})

add_executable(mapsyntx mapsyntx.cpp)
target_link_libraries(mapsyntx PRIVATE quern_tool_parts)
