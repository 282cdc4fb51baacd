#pragma once

#include <utility>

#include <quern/atlas/hierarchy.hpp>
#include <quern/atlas/internal/definition_checker.hpp>
#include <quern/atlas/internal/message_checker.hpp>
#include <quern/core/result.hpp>
#include <quern/tree/reviewer.hpp>

namespace quern::atlas {

/// The problems of a parsed stream, and then of its definitions and its messages. The hierarchy should hold the
/// stream's own definitions too.
[[nodiscard]] inline report check(const result<tree::value>& objects, const hierarchy& types) {
    tree::reviewer notes(objects, objects.source());
    detail::definition_checker definitions(types, *objects, notes);
    detail::message_checker messages(types, notes);
    for (const tree::value object : objects->items()) {
        if (is_definition(object)) {
            definitions.check(object);
        } else if (!object["objtype"].exists() || detail::text_of(object["objtype"]) == "op") {
            messages.check(object);
        }
    }
    return std::move(notes).finish();
}

}  // namespace quern::atlas
