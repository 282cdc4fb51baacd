#pragma once

#include <algorithm>
#include <cstddef>
#include <type_traits>

#include <quern/simd/byte_class.hpp>
#include <quern/text/internal/boundary.hpp>
#include <quern/text/internal/op.hpp>
#include <quern/text/internal/probe.hpp>

namespace quern::detail {

// `&a` if `Wanted`, else `!a`.
template <bool Wanted>
struct lookahead_op : basic_op {
    static constexpr bool seals = true;
    static constexpr bool wanted = Wanted;
    static constexpr bool stays = true;

    template <class Node>
    static constexpr facts describe(facts subject) {
        subject.empty = emptiness::possible;
        subject.can_mismatch = true;
        subject.has_effect = subject.mismatches_after_effect = subject.is_mistake = false;
        subject.weight = std::min(subject.weight, most_inlined);
        if (!Wanted) subject.label_count = 0;
        return subject.yielding(0);
    }

    template <class Node, class Engine>
    QUERN_INLINE static const char* match(Engine engine, const char* at, auto& /*sink*/) {
        using subject = subject_of<Node>;
        bool is_there = false;
        if constexpr (Engine::trusts_facts && facts_of<subject>.is_guardable()) {
            const char* const start = engine.template skip<subject>(at);
            if (start == nullptr) return nullptr;
            if (engine.has_byte(start) && simd::is_in<facts_of<subject>.first>(*start)) {
                is_there = looks<subject>(engine.at_token(), start);
                if (!is_there && engine.session.has_failed()) return nullptr;
            }
        } else if constexpr (std::is_same_v<typename subject::op, input_end_op>) {
            const char* const start = engine.template skip<subject>(at);
            if (start == nullptr) return nullptr;
            is_there = start == engine.session.end;
        } else {
            is_there = looks<subject>(engine, at);
            if (!is_there && engine.session.has_failed()) return nullptr;
        }
        if (is_there == Wanted) return at;
        engine.template note_missing<Node>(at);
        return nullptr;
    }

private:
    static constexpr std::size_t most_inlined = 1;

    template <class Subject>
    QUERN_INLINE static bool looks(auto engine, const char* at) {
        if constexpr (facts_of<Subject>.weight > most_inlined || facts_of<Subject>.has_effect) {
            return look_apart<Subject>(engine.cold(), at);
        } else {
            return probe<Subject>(engine, at) != nullptr;
        }
    }

    template <class Subject>
    QUERN_NOINLINE static bool look_apart(auto engine, const char* at) {
        const pool_marks<pools_of<Subject>> before(engine.session);
        const bool is_there = probe<Subject>(engine, at) != nullptr;
        before.rewind(engine.session);
        return is_there;
    }
};

template <class Node>
concept lookahead_node = requires { Node::op::wanted; };

}  // namespace quern::detail
