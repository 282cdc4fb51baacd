#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

#include <quern/binary/quantity.hpp>
#include <quern/compile/dispatch.hpp>
#include <quern/text/internal/wording.hpp>

namespace quern {
namespace detail {

// A number or a short text, as a template argument.
struct tag {
    std::int64_t number = 0;
    char letters[16]{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0};
    std::size_t length = 0;

    template <class T>
        requires std::integral<T> || std::is_enum_v<T>
    constexpr tag(T value) : number(static_cast<std::int64_t>(value)) {}
    template <std::size_t Size>
        requires(Size > 1 && Size <= 17)
    constexpr tag(const char (&text)[Size]) : length(Size - 1) {
        std::copy_n(text, length, letters);
    }
};

template <class T>
std::string tag_wording(T value) {
    if constexpr (std::same_as<T, std::string_view>) {
        return in_quotes(value.substr(0, sizeof(tag::letters)));
    } else {
        return std::to_string(
            static_cast<std::conditional_t<std::is_unsigned_v<T>, std::uint64_t, std::int64_t>>(value));
    }
}

// Its `tagged` runs its subject.
struct branch_op : binary_op {};

template <tag Tag>
struct when_op : branch_op {
    static constexpr tag held = Tag;
    static constexpr std::string_view literal{held.letters, held.length};

    template <class T>
    static constexpr T value() {
        static_assert(std::same_as<T, std::string_view> != literal.empty(),
                      "quern: a tag is text if its selector is, and only then");
        if constexpr (std::same_as<T, std::string_view>) {
            return literal;
        } else {
            static_assert(static_cast<std::int64_t>(static_cast<T>(held.number)) == held.number,
                          "quern: this tag does not fit in its selector");
            return static_cast<T>(held.number);
        }
    }
    template <class T>
    QUERN_INLINE static constexpr bool claims(T found) {
        return found == value<T>();
    }
    static std::string name() { return literal.empty() ? tag_wording(held.number) : tag_wording(literal); }
    static std::string wording() { return "for " + name() + ":"; }
};

struct otherwise_op : branch_op {
    static constexpr bool claims(auto /*found*/) { return true; }
    static std::string name() { return "anything else"; }
    static std::string wording() { return "for anything else:"; }
};

template <class Selector>
struct tagged_op : using_scalar<Selector> {
    using tag_type = typename Selector::value_type;
    static constexpr bool checks = true;
    // Otherwise it is an earlier member, which the document holds.
    static constexpr bool stores_tag = Selector::size.least != 0;

    template <class Node>
    using branches_of = mp::mp_if<std::is_same<typename subject_of<Node>::op, choice_op>,
                                  typename subject_of<Node>::children, typename Node::children>;

    template <class Node>
    static constexpr facts describe(facts branches) {
        if (stores_tag) branches.left_calls = 0;
        return binary_op::consuming(stores_tag || branches.empty == emptiness::never, branches);
    }
    template <class Node>
    static constexpr extent measure() {
        return []<class... Branches>(mp::mp_list<Branches...>) {
            static_assert((std::derived_from<typename Branches::op, branch_op> && ...),
                          "quern: each branch of tagged is a when<> or an otherwise");
            static_assert(!stores_tag || !(std::is_same_v<typename Branches::op, otherwise_op> || ...),
                          "quern: otherwise would lose this tag; read it into a member, and use tagged(from<>)");
            constexpr std::size_t least = std::min({extent_of<Branches>.least...});
            constexpr bool is_fixed = ((extent_of<Branches>.is_fixed && extent_of<Branches>.least == least) && ...);
            return Selector::size + (is_fixed && Selector::size.is_fixed ? extent::of(least) : extent{least, 0, false});
        }(branches_of<Node>{});
    }

    template <class Node>
    QUERN_INLINE static const char* match(auto engine, const char* at, auto& sink) {
        tag_type found{};
        const char* const next = Selector::read(engine, at, found);
        return next == nullptr ? nullptr
                               : follow<extent_of<Node>.is_fixed>(branches_of<Node>{}, found, engine, at, next, sink);
    }

    template <class Node>
    static bool pack(auto packer, auto& source) {
        return [&]<class... Branches>(mp::mp_list<Branches...>) {
            if constexpr (stores_tag) {
                const auto fits = [&]<class Branch>(Branch, bool must_use) {
                    return packer.template attempt<Branch>(source, must_use, [&] {
                        return Selector::put(packer, Branch::op::template value<tag_type>()) &&
                               packer.template pack<subject_of<Branch>>(source);
                    });
                };
                return (fits(Branches{}, true) || ...) || (fits(Branches{}, false) || ...);
            } else {
                bool written = false;
                const tag_type held = Selector::value_for(packer);
                return ((Branches::op::claims(held) &&
                         (written = packer.template pack<subject_of<Branches>>(source), true)) ||
                        ...)
                           ? written
                           : packer.refuse("there is no branch for " + tag_wording(held));
            }
        }(branches_of<Node>{});
    }

    template <class Node>
    static const char* invent(auto engine, const char* at, auto& sink) {
        return [&]<class... Branches>(mp::mp_list<Branches...> branches) {
            if constexpr (stores_tag) {
                constexpr std::array tags = {Branches::op::template value<tag_type>()...};
                constexpr std::array recurses = {finds_any<calls_query, Branches>...};
                std::size_t index = engine.session.random.below(tags.size());
                for (std::size_t passed = 0; passed < tags.size() && recurses[index] && engine.session.should_end();
                     ++passed)
                    index = (index + 1) % tags.size();
                engine.session.spend(std::array{extent_of<Branches>.least...}[index] + Selector::size.least -
                                     extent_of<Node>.least);
                return follow<true>(branches, tags[index], engine, at, at, sink);
            } else {
                return follow<true>(branches, Selector::sample(engine), engine, at, at, sink);
            }
        }(branches_of<Node>{});
    }

    static std::string wording() { return "by a tag, " + Selector::wording() + ","; }

private:
    template <bool IsChecked, class... Branches>
    QUERN_INLINE static const char* follow(mp::mp_list<Branches...> /*branches*/, tag_type found, auto engine,
                                           const char* tag_at, const char* at, auto& sink) {
        const bool is_claimed = ((Branches::op::claims(found) &&
                                  (at = engine.template read<subject_of<Branches>, IsChecked>(at, sink), true)) ||
                                 ...);
        if (is_claimed) return at;
        if constexpr (!decltype(engine)::session_type::is_trusted) fail_tag<Branches...>(engine.session, tag_at, found);
        return nullptr;
    }

    template <class... Branches>
    QUERN_COLD static void fail_tag(parse_state& state, const char* at, tag_type found) {
        state.fail(at, "bad-tag",
                   "expected " + one_of_these(std::array{Branches::op::name()...}) + ", found " + tag_wording(found));
    }
};

}  // namespace detail

namespace binary {

/// Reads a tag, and then the branch for it. The tag is an integer, a text, or `from<>` an earlier member.
///
///     tagged(u8)[when<1>[i64le] | when<2>[text(u16le)]]
template <detail::scalar Selector>
constexpr detail::directive_maker<detail::tagged_op<Selector>> tagged(detail::leaf<Selector> /*selector*/) {
    return {};
}

/// The branch for an integer, an enumerator, or a text of up to 16 bytes.
template <detail::tag Tag>
inline constexpr detail::directive_maker<detail::when_op<Tag>> when{};

/// The last branch, for any other tag.
inline constexpr detail::directive_maker<detail::otherwise_op> otherwise{};

}  // namespace binary
}  // namespace quern
