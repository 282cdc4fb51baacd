#pragma once

#include <string>
#include <utility>

#include <quern/binary/region.hpp>

namespace quern::detail {

// `Codec` has a `name`, `inflate` and `deflate`. Those of zlib and gzip are in io/compressed.hpp.
template <class Codec>
struct compressed_op : binary_op {
    static constexpr bool is_region = true;
    static constexpr bool compresses = true;

    template <class Node>
    static constexpr facts describe(facts subject) {
        subject.left_calls = 0;
        return consuming(true, subject);
    }
    template <class Node>
    static constexpr extent measure() {
        return {1, 0, false};
    }

    template <class Node>
    static const char* match(auto engine, const char* at, auto& sink) {
        auto& session = engine.session;
        const auto made = Codec::inflate({at, engine.end}, session.memory, session.limits, session.inflated_bytes);
        if (!made.code.empty()) {
            if (made.code == "limit") return session.fail_limit(at + made.consumed, made.problem);
            return session.fail(at + made.consumed, made.code, made.problem);
        }
        session.inflated_bytes += made.bytes.size();
        const char* const outer_begin = std::exchange(session.begin, made.bytes.data());
        const char* const stop =
            engine.template amending<Node>([](diagnostic& found) { found.is_in_inflated_data = true; },
                                           [&] { return read_region<subject_of<Node>>(engine, made.bytes, sink); });
        if (stop == nullptr) session.pin_failure_in_inflated_data();
        session.begin = outer_begin;
        return stop == nullptr ? nullptr : at + made.consumed;
    }

    template <class Node>
    static bool pack(auto packer, auto& source) {
        std::string payload;
        if (!packer.template pack_region<subject_of<Node>>(source, payload)) return false;
        if (packer.job.tamper) packer.job.tamper(payload);
        return packer.append(Codec::deflate(payload));
    }

    template <class Node>
    static const char* invent(auto engine, const char* at, auto& sink) {
        return invent_enclosed<Node>(engine, at, sink);
    }

    static std::string wording() { return "a " + std::string(Codec::name) + " stream that holds"; }
};

}  // namespace quern::detail
