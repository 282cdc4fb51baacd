#pragma once

// Include this in one file of a program, to have `operation::allocations` count `operator new` too.

#include <cstddef>
#include <cstdlib>
#include <new>

#include <quern/core/arena.hpp>
#include <quern/core/compiler.hpp>

// NOLINTBEGIN(misc-definitions-in-headers): a replacement may not be inline.
QUERN_NOINLINE void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++quern::detail::allocations_in_thread;
    return std::malloc(size == 0 ? 1 : size);
}

QUERN_NOINLINE void* operator new(std::size_t size) {
    void* const block = operator new(size, std::nothrow);
    if (block == nullptr) throw std::bad_alloc();
    return block;
}

QUERN_NOINLINE void operator delete(void* block) noexcept {
    std::free(block);
}
QUERN_NOINLINE void operator delete(void* block, std::size_t /*size*/) noexcept {
    std::free(block);
}
// NOLINTEND(misc-definitions-in-headers)
