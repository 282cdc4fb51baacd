#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <new>
#include <utility>

#include <quern/core/huge_pages.hpp>

namespace quern {
namespace detail {

// For benchmarks. Arenas count themselves, since they do not go through `operator new`.
inline thread_local std::size_t allocations_in_thread = 0;

inline bool lies_within(const void* part, std::size_t part_size, const void* whole, std::size_t whole_size) {
    const std::uintptr_t offset = reinterpret_cast<std::uintptr_t>(part) - reinterpret_cast<std::uintptr_t>(whole);
    return offset <= whole_size && part_size <= whole_size - offset;
}

}  // namespace detail

/// The memory behind a document's lists: a few large blocks, all freed together.
class arena {
public:
    static constexpr std::size_t alignment = alignof(std::max_align_t);

    arena() = default;
    /// Blocks follow the input's size, so that neither their number nor their unused share grows with it.
    explicit arena(std::size_t input_bytes) { recycle(input_bytes); }
    arena(const arena&) = delete;
    arena(arena&& other) noexcept { swap(other); }
    arena& operator=(const arena&) = delete;
    arena& operator=(arena&& other) noexcept {
        arena(std::move(other)).swap(*this);
        return *this;
    }
    ~arena() {
        free_from(newest_);
        free_from(idle_[one_user]);
        free_from(idle_[many_users]);
    }

    /// Ends all use of its memory, and keeps the blocks for the next input.
    void recycle(std::size_t input_bytes) {
        input_bytes_ = input_bytes;
        block_bytes_ = aligned(std::max(input_bytes / 16, std::clamp(2 * input_bytes, small_block, usual_block)));
        spare_bytes_ = shared_bytes_ = 0;
        // The oldest comes out first, as the next input is likely to ask for the same.
        while (newest_ != nullptr) {
            header* const block = std::exchange(newest_, newest_->older);
            block->older = std::exchange(idle_[block->users], block);
        }
    }

    /// All the bytes held, used or not.
    [[nodiscard]] std::size_t bytes() const { return bytes_; }
    /// How often the system was asked for memory.
    [[nodiscard]] std::size_t allocations() const { return allocations_; }

    /// Whether some bytes lie in one of its blocks.
    [[nodiscard]] bool holds(const void* first, std::size_t size) const {
        for (const header* block = newest_; block != nullptr; block = block->older) {
            if (detail::lies_within(first, size, block + 1, block->size)) return true;
        }
        return false;
    }

    [[nodiscard]] std::size_t input_bytes() const { return input_bytes_; }
    /// The most that `carve` gives at once.
    [[nodiscard]] std::size_t largest_piece() const {
        return std::clamp<std::size_t>(4096, block_bytes_ / 16, block_bytes_ / 3);
    }
    /// Small enough that the unused ends of blocks and pieces stay a few percent of the whole.
    [[nodiscard]] std::size_t usual_piece() const {
        return std::min(largest_piece(), std::max<std::size_t>(block_bytes_ / 32, 4096));
    }

    /// A piece of a shared block.
    [[nodiscard]] void* carve(std::size_t size) {
        size = aligned(size);
        if (size > spare_bytes_) {
            const std::size_t block_size = next_shared_size();
            spare_ = static_cast<std::byte*>(reallocate(nullptr, block_size, false, many_users));
            spare_bytes_ = block_size;
            shared_bytes_ += block_size;
        }
        spare_bytes_ -= size;
        return std::exchange(spare_, spare_ + size);
    }

    /// As `realloc`, for a block that has one user. It only gives memory back if it `shrinks`.
    [[nodiscard]] void* resize(void* block, std::size_t size, bool shrinks = false) {
        return reallocate(block, size, shrinks, one_user);
    }

private:
    // With its header, the most that glibc keeps at hand for each thread.
    static constexpr std::size_t small_block = 992;
    static constexpr std::size_t usual_block = 32768;
    // glibc keeps no block of 32 MiB.
    static constexpr std::size_t largest_leap = std::size_t{30} << 20U;

    enum usage : std::uint8_t { one_user, many_users };

    struct alignas(alignment) header {
        header* older;
        header* newer;
        std::size_t size;
        usage users;
    };

    static constexpr std::size_t aligned(std::size_t size) { return (size + alignment - 1) / alignment * alignment; }

    static void free_from(header* block) {
        while (block != nullptr) std::free(std::exchange(block, block->older));
    }

    // A document that outgrows one block is mostly about the size of its input. Taken at once, that much can have huge
    // pages, and glibc keeps it for the next parse, where it would give many small blocks back to the system.
    [[nodiscard]] std::size_t next_shared_size() const {
        const std::size_t expected = input_bytes_ + input_bytes_ / 2;
        if (shared_bytes_ == 0 || shared_bytes_ >= expected) return block_bytes_;
        return std::max(block_bytes_, aligned(std::min(expected - shared_bytes_, largest_leap)));
    }

    void* reallocate(void* block, std::size_t size, bool shrinks, usage users) {
        header*& idle = idle_[users];
        header* now = block != nullptr ? static_cast<header*>(block) - 1 : idle;
        if (block == nullptr && idle != nullptr) idle = idle->older;
        header links = block != nullptr ? *now : header{newest_, nullptr, now == nullptr ? 0 : now->size, users};
        if (now == nullptr || size > links.size || shrinks) {
            void* const moved = std::realloc(now, sizeof(header) + size);
            if (moved == nullptr) out_of_memory();
            now = static_cast<header*>(moved);
            bytes_ += size - std::exchange(links.size, size);
            ++allocations_;
            ++detail::allocations_in_thread;
            detail::ask_for_huge_pages(now, sizeof(header) + size);
        }
        *now = links;
        if (links.older != nullptr) links.older->newer = now;
        (links.newer != nullptr ? links.newer->older : newest_) = now;
        return now + 1;
    }

    [[noreturn]] static void out_of_memory() {
#ifdef __cpp_exceptions
        throw std::bad_alloc();
#else
        std::abort();
#endif
    }

    void swap(arena& other) noexcept {
        std::swap(input_bytes_, other.input_bytes_);
        std::swap(block_bytes_, other.block_bytes_);
        std::swap(newest_, other.newest_);
        std::swap(idle_, other.idle_);
        std::swap(spare_, other.spare_);
        std::swap(spare_bytes_, other.spare_bytes_);
        std::swap(shared_bytes_, other.shared_bytes_);
        std::swap(bytes_, other.bytes_);
        std::swap(allocations_, other.allocations_);
    }

    std::size_t input_bytes_ = 0;
    std::size_t block_bytes_ = small_block;
    header* newest_ = nullptr;
    // By usage, or each block would in time grow to the size of the largest.
    std::array<header*, 2> idle_{};
    std::byte* spare_ = nullptr;
    std::size_t spare_bytes_ = 0;
    std::size_t shared_bytes_ = 0;
    std::size_t bytes_ = 0;
    std::size_t allocations_ = 0;
};

}  // namespace quern
