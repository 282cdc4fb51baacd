#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <type_traits>

#include <quern/core/arena.hpp>
#include <quern/core/compiler.hpp>
#include <quern/core/list.hpp>

namespace quern::detail {

// Holds the lists of one field, end to end, in chunks of an arena. One list is open at a time. Only that one is ever
// moved, so finished records can point straight at their elements.
class byte_pool {
public:
    explicit byte_pool(arena& memory) : memory_(&memory) {}

    QUERN_INLINE void open() { open_ = top_; }

    // A mark counts bytes from the pool's start, so it stays good when the open list moves.
    [[nodiscard]] QUERN_INLINE std::size_t mark() const { return address_of(top_) + bias_; }
    QUERN_NOINLINE void rewind(std::size_t mark) {
        if (mark < before_chunk()) {
            // Earlier chunks are not used again, so the next one must be large enough for this not to repeat.
            least_chunk_ = std::max(least_chunk_, 2 * (this->mark() - mark));
            bias_ = mark - address_of(chunk_);
        }
        top_ = chunk_ + (mark - before_chunk());
    }

protected:
    [[nodiscard]] QUERN_INLINE char* open_list() const { return open_; }
    [[nodiscard]] QUERN_INLINE std::size_t open_bytes() const { return static_cast<std::size_t>(top_ - open_); }
    [[nodiscard]] std::size_t input_bytes() const { return memory_->input_bytes(); }

    [[nodiscard]] QUERN_INLINE char* room_for(std::size_t bytes) {
        // The sum is the next top, so this costs one instruction less than a difference. It cannot wrap in 64 bits.
        if (std::uint64_t{address_of(top_)} + bytes > address_of(limit_)) [[unlikely]] {
            grow(bytes);
        }
        return top_;
    }
    QUERN_INLINE void fill_to(char* top) { top_ = top; }

private:
    static constexpr std::size_t first_chunk = 256;

    QUERN_INLINE static std::size_t address_of(const void* byte) { return reinterpret_cast<std::uintptr_t>(byte); }
    [[nodiscard]] std::size_t before_chunk() const { return address_of(chunk_) + bias_; }

    QUERN_NOINLINE void grow(std::size_t bytes) {
        if (chunk_ == nullptr && bytes <= first_chunk) return move_to(memory_->carve(first_chunk), first_chunk, 0);
        const std::size_t kept = open_bytes();
        const std::size_t usual = std::min(memory_->usual_piece(), first_chunk + mark());
        const std::size_t size = std::max({2 * kept + bytes, usual, least_chunk_});
        if (owns_chunk_ && open_ == chunk_) return move_to(memory_->resize(chunk_, size), size, kept);
        owns_chunk_ = size > memory_->largest_piece();
        void* chunk = owns_chunk_ ? memory_->resize(nullptr, size) : memory_->carve(size);
        if (kept != 0) std::memcpy(chunk, open_, kept);
        move_to(chunk, size, kept);
    }

    void move_to(void* chunk, std::size_t size, std::size_t kept) {
        bias_ = mark() - kept - address_of(chunk);
        chunk_ = open_ = static_cast<char*>(chunk);
        top_ = chunk_ + kept;
        limit_ = chunk_ + size;
    }

    char* top_ = nullptr;
    char* limit_ = nullptr;
    char* open_ = nullptr;
    char* chunk_ = nullptr;
    std::size_t bias_ = 0;
    std::size_t least_chunk_ = 0;
    // The chunk is a block of its own, which can grow without a copy.
    bool owns_chunk_ = false;
    arena* memory_;
};

template <class T>
class pool : public byte_pool {
    static_assert(alignof(T) <= arena::alignment, "quern: a list cannot align this type; use std::vector");

public:
    using byte_pool::byte_pool;
    using byte_pool::input_bytes;

    // Space for `count` more elements. They join the list with `commit`.
    [[nodiscard]] QUERN_INLINE T* reserve(std::size_t count) {
        return reinterpret_cast<T*>(room_for(count * sizeof(T)));
    }
    QUERN_INLINE void commit(T* end) { fill_to(reinterpret_cast<char*>(end)); }
    QUERN_INLINE void push_back(const T& element) { commit(std::construct_at(reserve(1), element) + 1); }

    [[nodiscard]] QUERN_INLINE T* data() const { return reinterpret_cast<T*>(open_list()); }
    [[nodiscard]] QUERN_INLINE std::size_t size() const { return open_bytes() / sizeof(T); }

    [[nodiscard]] QUERN_INLINE list<T> close() const { return {data(), size()}; }
};

}  // namespace quern::detail
