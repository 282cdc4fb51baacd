// Counts what a Wavefront OBJ file holds.

#include <iostream>

#include <quern/load.hpp>

#include "obj.hpp"

int main(int argc, char** argv) {
    if (argc != 2) {
        std::cerr << "usage: obj_summary FILE\n";
        return 3;
    }
    const auto mesh = quern::load<obj::file>(argv[1]);
    for (const quern::diagnostic& problem : mesh.diagnostics()) std::cerr << to_string(problem, argv[1]);
    if (!mesh) return 2;
    std::cout << mesh->positions.size() << " positions, " << mesh->normals.size() << " normals, " << mesh->faces.size()
              << " faces\n";
}
