// Counts what a Wavefront OBJ file holds.

#include <print>

#include <quern/load.hpp>

#include "obj.hpp"

int main(int argc, char** argv) {
    if (argc != 2) {
        std::println(stderr, "usage: obj_summary FILE");
        return 3;
    }
    const auto mesh = quern::load<obj::file>(argv[1]);
    for (const quern::diagnostic& problem : mesh.diagnostics()) std::print(stderr, "{}", to_string(problem, argv[1]));
    if (!mesh) return 2;
    std::println("{} positions, {} normals, {} faces", mesh->positions.size(), mesh->normals.size(),
                 mesh->faces.size());
}
