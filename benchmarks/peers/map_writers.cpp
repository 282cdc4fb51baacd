#include "peers.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstddef>
#include <string_view>

namespace peers::by_hand {
namespace {

using namespace quern::quake;

constexpr std::size_t longest_number = 350;

char* put(char* out, std::string_view text) {
    return std::copy(text.begin(), text.end(), out);
}

template <bool SpotsIntegers>
char* put_numbers(char* out, const double*& next, std::size_t count) {
    for (const double* const end = next + count; next != end; ++next) {
        *out++ = ' ';
        const auto whole = SpotsIntegers && std::abs(*next) < 1e9 ? static_cast<int>(*next) : 0;
        const bool is_whole = SpotsIntegers && whole == *next && (whole != 0 || !std::signbit(*next));
        out = is_whole ? std::to_chars(out, out + longest_number, whole).ptr
                       : std::to_chars(out, out + longest_number, *next, std::chars_format::fixed).ptr;
    }
    return out;
}

template <bool SpotsIntegers>
char* put_face(char* out, const face& side) {
    const double* next = side.numbers.begin();
    for (int point = 0; point < 3; ++point) out = put(put_numbers<SpotsIntegers>(put(out, "("), next, 3), " ) ");
    out = put(out, side.texture);
    for (int axis = 0; axis < 2 && side.style == face_style::valve; ++axis)
        out = put(put_numbers<SpotsIntegers>(put(out, " ["), next, 4), " ]");
    return put(put_numbers<SpotsIntegers>(out, next, static_cast<std::size_t>(side.numbers.end() - next)), "\n");
}

template <bool SpotsIntegers>
std::string write(const document& map) {
    std::string text;
    std::size_t size = 0;
    const auto add = [&](std::size_t most, const auto& writer) {
        if (text.size() - size < most) text.resize(2 * size + most);
        size = static_cast<std::size_t>(writer(text.data() + size) - text.data());
    };
    const auto add_text = [&](std::string_view part) { add(part.size(), [&](char* out) { return put(out, part); }); };
    for (const entity& thing : map.entities()) {
        add_text("{\n");
        for (const property& pair : thing.properties()) {
            add(pair.key.size() + pair.value.size() + 6,
                [&](char* out) { return put(put(put(put(put(out, "\""), pair.key), "\" \""), pair.value), "\"\n"); });
        }
        for (const brush& solid : thing.brushes()) {
            add_text("{\n");
            for (const face& side : solid.faces()) {
                add(side.numbers.size() * (longest_number + 4) + side.texture.size(),
                    [&](char* out) { return put_face<SpotsIntegers>(out, side); });
            }
            add_text("}\n");
        }
        add_text("}\n");
    }
    text.resize(size);
    return text;
}

}  // namespace

std::string write_map(const document& map) {
    return write<false>(map);
}

std::string write_map_with_integers(const document& map) {
    return write<true>(map);
}

}  // namespace peers::by_hand
