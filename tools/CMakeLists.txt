find_package(CLI11 REQUIRED)
find_package(Threads REQUIRED)
find_library(QUERN_LIBEDIT edit REQUIRED)

add_library(quern_tool_parts STATIC console.cpp strict_map.cpp)
target_link_libraries(quern_tool_parts PUBLIC quern::io)

# The benchmarks use it too.
file(GLOB_RECURSE command_sources CONFIGURE_DEPENDS quern/*.cpp)
list(FILTER command_sources EXCLUDE REGEX "/main.cpp$")
add_library(quern_commands STATIC ${command_sources})
target_link_libraries(quern_commands PUBLIC quern_tool_parts Threads::Threads ${QUERN_LIBEDIT})

add_executable(quern_tool quern/main.cpp)
set_target_properties(quern_tool PROPERTIES OUTPUT_NAME quern)
target_compile_definitions(quern_tool PRIVATE QUERN_VERSION="${PROJECT_VERSION}")
target_link_libraries(quern_tool PRIVATE quern_commands CLI11::CLI11)

add_executable(mapsyntx mapsyntx.cpp)
target_link_libraries(mapsyntx PRIVATE quern_tool_parts)

if(Boost_USE_STATIC_LIBS AND NOT QUERN_SANITIZE AND NOT APPLE)
  target_link_options(quern_tool PRIVATE -static-libstdc++ -static-libgcc)
  target_link_options(mapsyntx PRIVATE -static-libstdc++ -static-libgcc)
endif()
