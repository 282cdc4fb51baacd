#pragma once

#include <cstddef>
#include <memory_resource>

#include <quern/core/arena.hpp>

namespace quern::detail {

// The upstream of a std::pmr::monotonic_buffer_resource, whose large blocks then get huge pages as a document's do.
class arena_resource final : public std::pmr::memory_resource {
    void* do_allocate(std::size_t bytes, std::size_t /*alignment*/) override { return memory_.resize(nullptr, bytes); }
    void do_deallocate(void* /*block*/, std::size_t /*bytes*/, std::size_t /*alignment*/) override {}
    [[nodiscard]] bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }

    arena memory_;
};

}  // namespace quern::detail
