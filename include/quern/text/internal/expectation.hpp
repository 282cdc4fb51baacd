#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <utility>

#include <quern/core/compiler.hpp>

namespace quern::detail {

// How a message names something that can come next: a literal by its spelling, anything else by its name.
struct label {
    std::string_view text;
    bool is_literal = false;

    friend constexpr bool operator==(const label&, const label&) = default;
};

// What one place in a grammar wants.
struct expectation {
    std::string_view rule;
    std::span<const label> labels;
};

// The farthest point at which something failed to match, and all that was wanted there. That is where the mistake is,
// however far the parser has backed up since.
class farthest_failure {
public:
    farthest_failure() {}  // NOLINT(*-use-equals-default)
    farthest_failure(const farthest_failure& other) { *this = other; }
    // NOLINTNEXTLINE(*-unhandled-self-assignment)
    QUERN_NOINLINE farthest_failure& operator=(const farthest_failure& other) {
        address_ = other.address_;
        count_ = other.count_;
        for (std::size_t i = 0; i < wanted().size(); ++i) wanted_[i] = other.wanted_[i];
        return *this;
    }
    ~farthest_failure() = default;

    QUERN_INLINE void note(const char* at, const expectation& wanted) {
        if (reinterpret_cast<std::uintptr_t>(at) >= address_) [[unlikely]] {
            add(reinterpret_cast<std::uintptr_t>(at), wanted);
        }
    }

    struct mark_type {
        std::uintptr_t address;
        std::size_t count;
    };
    [[nodiscard]] QUERN_INLINE mark_type mark() const { return {address_, count_}; }

    // Notes a rule in place of its parts, if none of them got past its start.
    QUERN_NOINLINE void note_instead(const char* at, const expectation& wanted, mark_type before) {
        if (address_ == reinterpret_cast<std::uintptr_t>(at)) count_ = before.address == address_ ? before.count : 0;
        note(at, wanted);
    }

    // While muted, nothing is noted: comments and look-ahead are not what the input lacks.
    [[nodiscard]] QUERN_INLINE std::uintptr_t mute() { return std::exchange(address_, muted); }
    [[nodiscard]] QUERN_INLINE bool is_muted() const { return address_ == muted; }
    QUERN_INLINE void unmute(std::uintptr_t earlier) { address_ = earlier; }

    [[nodiscard]] bool reaches(const char* at) const {
        return address_ != muted && address_ >= reinterpret_cast<std::uintptr_t>(at);
    }
    // `from` is any position that the failure reaches.
    [[nodiscard]] const char* position(const char* from) const {
        return from + (address_ - reinterpret_cast<std::uintptr_t>(from));
    }
    [[nodiscard]] std::span<const expectation* const> wanted() const {
        return {wanted_.data(), count_ < capacity ? count_ : capacity};
    }
    // As if all that it has noted had been noted in `earlier`.
    void put_after(farthest_failure earlier) {
        for (const expectation* one : wanted()) {
            if (address_ != 0 && address_ >= earlier.address_) earlier.add(address_, *one);
        }
        *this = earlier;
    }
    void forget() { address_ = address_ == muted ? muted : 0; }

private:
    static constexpr std::size_t capacity = 32;
    static constexpr std::uintptr_t muted = UINTPTR_MAX;

    QUERN_NOINLINE void add(std::uintptr_t address, const expectation& wanted) {
        const std::size_t earlier = address == address_ ? count_ : 0;
        wanted_[earlier % capacity] = &wanted;
        count_ = earlier + 1;
        address_ = address;
    }

    std::uintptr_t address_ = 0;
    std::size_t count_ = 0;
    // Left unset, because a short parse must not pay for clearing it.
    std::array<const expectation*, capacity> wanted_;
};

}  // namespace quern::detail
