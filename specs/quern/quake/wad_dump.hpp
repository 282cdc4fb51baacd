#pragma once

#include <quern/derive/json_writer.hpp>
#include <quern/quake/wad.hpp>

namespace quern::quake {

/// A WAD's dump is its directory, without the lumps.
inline void dump(json_writer& out, const wad_entry& entry) {
    out.begin_object().key<"name">().value(entry.name).key<"type">().value(entry.type);
    if (entry.data) out.key<"offset">().value(entry.place.offset).key<"size">().value(entry.data->size());
    out.key<"full_size">().value(entry.full_size).key<"compression">().value(entry.compression).end_object();
}

}  // namespace quern::quake
