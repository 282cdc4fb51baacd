#include "peers.hpp"

#include <zlib.h>

#include <cstdint>
#include <cstring>
#include <vector>

#include <benchmark/benchmark.h>

#include <quern/caos/table.hpp>

namespace peers::by_hand {
namespace {

std::uint32_t load(const char* at) {
    std::uint32_t value = 0;
    std::memcpy(&value, at, sizeof value);
    return value;
}

struct cursor {
    const char* at;
    const char* end;

    [[nodiscard]] std::size_t left() const { return static_cast<std::size_t>(end - at); }

    bool get(std::int32_t& value) {
        if (left() < 4) return false;
        value = static_cast<std::int32_t>(load(at));
        at += 4;
        return true;
    }
    bool get(std::string_view& text) {
        if (left() < 4 || load(at) > left() - 4) return false;
        text = {at + 4, load(at)};
        at += 4 + text.size();
        return true;
    }
    bool get(quern::caos::command& one) {
        return get(one.index) && get(one.name) && get(one.signature) && get(one.control_flow) && get(one.namespace_) &&
               get(one.arguments) && get(one.category) && get(one.description) && get(one.group);
    }
    template <class T>
    bool get(std::vector<T>& items) {
        if (left() < 4 || load(at) > left() / 4) return false;
        items.resize(load(at));
        at += 4;
        for (T& item : items) {
            if (!get(item)) return false;
        }
        benchmark::DoNotOptimize(items.data());
        return true;
    }
};

}  // namespace

bool read_syntax_payload(std::string_view bytes) {
    cursor in{bytes.data(), bytes.data() + bytes.size()};
    quern::caos::table head;
    std::vector<std::string_view> categories;
    std::vector<std::string_view> events;
    std::vector<std::vector<quern::caos::command>> groups;
    return in.get(head.archive_version) && in.get(head.format_version) && in.get(head.engine_version) &&
           in.get(categories) && in.get(events) && in.get(groups) && in.left() == 0;
}

bool read_wad(std::string_view bytes) {
    struct entry {
        std::string_view name, data;
        std::uint32_t full_size;
        char type, compression;
    };
    if (bytes.size() < 12 || !(bytes.starts_with("WAD2") || bytes.starts_with("WAD3"))) return false;
    const std::size_t count = load(&bytes[4]);
    const std::size_t start = load(&bytes[8]);
    if (start > bytes.size() || count > (bytes.size() - start) / 32) return false;
    std::vector<entry> entries;
    entries.reserve(count);
    for (const char* at = bytes.data() + start; entries.size() < count; at += 32) {
        if (std::size_t{load(at)} + load(at + 4) > bytes.size()) return false;
        entries.push_back(
            {{at + 16, strnlen(at + 16, 16)}, {bytes.data() + load(at), load(at + 4)}, load(at + 8), at[12], at[13]});
    }
    benchmark::DoNotOptimize(entries.data());
    return true;
}

bool inflate_with_zlib(std::string_view stream, std::string& room) {
    uLongf size = room.size();
    return uncompress(reinterpret_cast<Bytef*>(room.data()), &size, reinterpret_cast<const Bytef*>(stream.data()),
                      stream.size()) == Z_OK;
}

}  // namespace peers::by_hand
