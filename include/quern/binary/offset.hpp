#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <type_traits>

#include <quern/binary/internal/forward_number.hpp>
#include <quern/text/internal/rollback.hpp>

namespace quern {
namespace detail {

template <class Binding>
using offset_key = forward_key<"offset", Binding>;

template <class Binding, class Number>
using offset_of_op = forward_number_op<"offset", Binding, Number>;

template <class Binding>
struct at_offset_op : binary_op {
    static constexpr bool jumps = true;

    template <class Node>
    static constexpr facts describe(facts subject) {
        subject.left_calls = 0;
        return consuming(false, subject);
    }
    template <class Node>
    static constexpr extent measure() {
        return extent::unknown();
    }

    template <class Node, class Engine>
    QUERN_INLINE static const char* match(Engine engine, const char* at, auto& sink) {
        static_assert(Engine::session_type::template keeps_note<offset_key<Binding>>,
                      "quern: nothing gives this offset; put an offset_of<> for its member before it");
        auto& session = engine.session;
        // It may lead out of a `with_size`.
        engine.end = session.current.end;
        const std::uint64_t offset = session.template note<offset_key<Binding>>();
        if (offset > engine.left(session.current.start)) [[unlikely]] {
            return fail_outside(session, offset, engine.left(session.current.start));
        }
        const char* const start = session.current.start + offset;
        const char* const stop = engine.template read<subject_of<Node>>(start, sink);
        return session.charge(start, stop) ? at : nullptr;
    }

    template <class Node>
    static bool pack(auto packer, auto& source) {
        return packer.draft.write_elsewhere(&offset_key<Binding>::identity, packer.record,
                                            [&] { return packer.template pack<subject_of<Node>>(source); });
    }

    template <class Node>
    static const char* invent(auto engine, const char* at, auto& sink) {
        return invent_enclosed<Node>(engine, at, sink);
    }

    static std::string wording() { return "at the offset of " + std::string(member_name<Binding>) + ":"; }

private:
    QUERN_COLD static std::nullptr_t fail_outside(auto& session, std::uint64_t offset, std::size_t size) {
        session.fail(session.begin + session.template note<typename offset_key<Binding>::place>(), "out-of-range",
                     "the offset " + std::to_string(static_cast<std::int64_t>(offset)) + " is outside the data's " +
                         counted(size, "byte"));
        session.name_failure({&member_name<Binding>});
        return nullptr;
    }
};

}  // namespace detail

namespace binary {

/// Where a member that comes later lies, from the start of the input or of the `sized` or compressed part around it.
/// It is not in the document, and the writer computes it.
///
///     offset_of<&font::glyphs>[u32be] >> at_offset<&font::glyphs>[field<&font::glyphs>[array(u16be)[glyph]]]
template <auto Member>
    requires std::is_member_object_pointer_v<decltype(Member)>
inline constexpr detail::scalar_maker<detail::offset_of_op, detail::binding<Member>> offset_of{};

/// Reads its subject at the `offset_of` that member, and goes on where it was.
template <auto Member>
    requires std::is_member_object_pointer_v<decltype(Member)>
inline constexpr detail::directive_maker<detail::at_offset_op<detail::binding<Member>>> at_offset{};

}  // namespace binary
}  // namespace quern
