#include "inputs.hpp"

#include <array>
#include <charconv>
#include <cmath>
#include <string_view>

#include <quern/derive/dice.hpp>

namespace inputs {
namespace {

class author {
public:
    int between(int lowest, int highest) {
        return lowest + static_cast<int>(random_.below(static_cast<std::size_t>(highest - lowest) + 1));
    }

    std::string_view name() {
        constexpr std::array<std::string_view, 6> names = {"cobble1_4",        "ashlar", "*water2",
                                                           "mill_wheel_rim03", "SKY4",   "beam2_1"};
        return pick(names);
    }
    std::string_view pick(const auto& choices) { return random_.pick(choices); }
    double long_float() { return between(-99'999, 99'999) / 997.0; }

    template <class... Parts>
    void write(const Parts&... parts) {
        (append(parts), ...);
    }

    std::string text;

private:
    void append(std::string_view part) { text += part; }
    void append(int part) { text += std::to_string(part); }
    void append(double part) {
        std::array<char, 32> digits{};
        text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), part).ptr);
    }

    quern::dice random_{1996};
};

void write_classic_mapping(author& out) {
    out.write(" ", out.between(0, 3) == 0 ? 8 * out.between(-8, 8) : 0, " 0 0 1.000000 1.000000\n");
}

void write_valve_mapping(author& out) {
    const int degrees = out.between(0, 2) == 0 ? 15 * out.between(1, 23) : 0;
    const double turn = degrees * std::acos(-1.0) / 180;
    out.write(" [ ", std::cos(turn), " ", std::sin(turn), " 0 ", 16 * out.between(-4, 4), " ] [ 0 0 -1 ");
    out.write(out.between(0, 3) == 0 ? out.between(-9999, 9999) / 1000.0 : 0.0, " ] ", degrees, " 1 1\n");
}

void write_brush(author& out, void (*write_mapping)(author&)) {
    const std::array<int, 3> centre = {16 * out.between(-200, 200), 16 * out.between(-200, 200),
                                       8 * out.between(-60, 60)};
    const std::string_view texture = out.name();
    out.write("{\n");
    for (int face = out.between(5, 7); face > 0; --face) {
        for (int point = 0; point < 3; ++point) {
            out.write("( ");
            for (const int middle : centre) out.write(middle + 32 * out.between(-2, 2), " ");
            out.write(") ");
        }
        out.write(texture);
        write_mapping(out);
    }
    out.write("}\n");
}

std::string map_of(std::size_t bytes, void (*write_mapping)(author&)) {
    author out;
    out.write("{\n\"classname\" \"worldspawn\"\n");
    while (out.text.size() < bytes / 20 * 19) write_brush(out, write_mapping);
    out.write("}\n");
    while (out.text.size() < bytes) {
        out.write("{\n\"classname\" \"light\"\n\"origin\" \"", out.between(-999, 999),
                  " 64 128\"\n\"light\" \"200\"\n}\n");
    }
    return out.text;
}

std::string json_list(std::size_t bytes, void (*write_item)(author&, int index)) {
    author out;
    for (int index = 0; index == 0 || out.text.size() < bytes; ++index) {
        out.write(index == 0 ? "[" : ",");
        write_item(out, index);
    }
    return out.text + "\n]\n";
}

}  // namespace

std::string long_float_map(std::size_t bytes) {
    return map_of(bytes, [](author& out) {
        for (int number = 0; number < 5; ++number) out.write(" ", out.long_float());
        out.write("\n");
    });
}

std::string classic_map(std::size_t bytes) {
    return map_of(bytes, write_classic_mapping);
}

std::string valve_map(std::size_t bytes) {
    return map_of(bytes, write_valve_mapping);
}

std::string obj_mesh(std::size_t bytes) {
    author out;
    int count = 0;
    for (; out.text.size() < bytes / 2; ++count) {
        for (const int range : {20'000'000, 1'000'000}) {
            out.write(range == 1'000'000 ? "vn" : "v");
            for (int axis = 0; axis < 3; ++axis) out.write(" ", std::to_string(out.between(-range, range) / 1e6));
            out.write("\n");
        }
    }
    while (out.text.size() < bytes) {
        out.write("f");
        for (int corner = 0; corner < 3; ++corner) {
            const int index = out.between(1, count);
            out.write(" ", index, "//", index);
        }
        out.write("\n");
    }
    return out.text;
}

std::string json_records(std::size_t bytes) {
    return json_list(bytes, [](author& out, int id) {
        out.write("\n  {\n    \"id\": ", id, ",\n    \"texture\": \"", out.name(), "\",\n");
        out.write("    \"solid\": ", out.between(0, 1) == 0 ? "true" : "false", ",\n");
        out.write("    \"area\": ", out.between(1, 99999) / 100.0, ",\n    \"links\": [");
        for (int links = out.between(0, 4); links > 0; --links) out.write(out.between(0, id), links == 1 ? "" : ", ");
        out.write("]\n  }");
    });
}

std::string json_messages(std::size_t bytes) {
    return json_list(bytes, [](author& out, int serial) {
        const int id = out.between(1000, 9999);
        out.write(R"({"objtype":"op","parent":"move","serialno":)", serial, R"(,"from":")", id, R"(","args":[{"id":")");
        out.write(id, R"(","loc":"0","pos":[)");
        for (const char* next : {",", ",", R"(],"mode":"free"}]})"}) out.write(out.between(1, 199'999) / 1000.0, next);
    });
}

std::string json_long_floats(std::size_t bytes) {
    return json_list(bytes, [](author& out, int /*index*/) {
        out.write(R"({"outline":[)");
        for (int left = 100; left > 0; --left) out.write(out.long_float(), left == 1 ? "]}" : ",");
    });
}

std::string json_escapes(std::size_t bytes) {
    return json_list(bytes, [](author& out, int /*index*/) {
        constexpr std::array<std::string_view, 6> marks = {R"(\")", R"(\\)", R"(\n)", R"(\u00e9)", " <(", ")> & "};
        out.write(R"({"text":")");
        for (int left = out.between(1, 20); left > 0; --left) out.write(out.name(), out.pick(marks));
        out.write(R"("})");
    });
}

std::string json_deep(std::size_t bytes) {
    return json_list(bytes, [](author& out, int index) {
        const int depth = out.between(20, 60);
        for (int level = 0; level < depth; ++level) out.write(R"({"in":[)");
        out.write(index);
        for (int level = 0; level < depth; ++level) out.write("]}");
    });
}

std::string json_wide(std::size_t bytes) {
    author out;
    for (int key = 0; out.text.size() < bytes; ++key)
        out.write(key == 0 ? "[{" : ",", "\"key_", key, "\":", out.between(-99'999, 99'999));
    return out.text + "}]\n";
}

std::string cyphesis_session(std::size_t bytes) {
    quern::dice random(1);
    std::string text;
    while (text.size() < bytes) {
        text += "< [event('sight',what=event('move',what='_thing" + random.digits(3);
        text += "',loc=(1" + random.digits(2) + ".5, -40, 300),\ntime=(612, 1, 1, 10, 0, 0.0, 2, 1, -1)))]\n";
    }
    return text;
}

std::string settings(std::size_t how_many, dialect language) {
    constexpr int section_size = 20;
    const int count = static_cast<int>(how_many);
    const bool is_xcs = language == dialect::xcs;
    const bool is_libconfig = language == dialect::libconfig;
    author out;
    for (int index = 0; index < count; ++index) {
        if (!is_xcs && index % section_size == 0) out.write("section", index / section_size, " = {\n");
        if (index % 10 == 0)
            out.write(language == dialect::lua ? "--" : "//", " What the next few settings are for.\n");
        if (is_xcs) out.write("section", index / section_size, ".");
        out.write("option_", index % section_size, " = ");
        const int kind = out.between(0, 9);
        if (kind < 3) out.write(out.between(-9999, 9999));
        if (kind == 3 || kind == 4) out.write(out.between(1, 99), ".", out.between(1, 99));
        if (kind == 5) out.write(out.between(0, 1) == 0 ? "true" : "false");
        if (kind > 5 && kind < 9) out.write("\"textures/", out.name(), "\"");
        if (kind == 9) {
            for (int item = 0; item < 3; ++item)
                out.write(item != 0 ? is_xcs ? " " : ", " : is_libconfig ? "[ " : "{ ", out.between(0, 255));
            out.write(is_libconfig ? " ]" : " }");
        }
        out.write(";\n");
        if (!is_xcs && (index % section_size == section_size - 1 || index == count - 1)) out.write("};\n");
    }
    return out.text;
}

}  // namespace inputs
