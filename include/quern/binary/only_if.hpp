#pragma once

#include <string>

#include <quern/binary/quantity.hpp>
#include <quern/text/times.hpp>

namespace quern {
namespace detail {

template <auto Function>
struct only_if_op : binary_op {
    static constexpr bool uses_record = true;

    template <class Node>
    static constexpr facts describe(const facts& subject) {
        return consuming(false, repeat_op<0, 1>::describe<Node>(subject));
    }
    template <class Node>
    static constexpr extent measure() {
        return extent::unknown();
    }

    template <class Node>
    QUERN_INLINE static const char* match(auto engine, const char* at, auto& sink) {
        return of_record<Function>(engine) ? engine.template read<subject_of<Node>>(at, sink) : at;
    }
    template <class Node>
    static bool pack(auto packer, auto& source) {
        return !of_record<Function>(packer) || packer.template pack<subject_of<Node>>(source);
    }
    template <class Node>
    static const char* invent(auto engine, const char* at, auto& sink) {
        return match<Node>(engine, at, sink);
    }

    static std::string wording() { return "depending on " + function_wording<Function>() + ":"; }
};

}  // namespace detail

namespace binary {

/// Its subject, if a member or a function of the record is true:
/// `only_if<&packet::has_time>[field<&packet::time>[u32le]]`.
template <auto Function>
inline constexpr detail::directive_maker<detail::only_if_op<Function>> only_if{};

}  // namespace binary
}  // namespace quern
