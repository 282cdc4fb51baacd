#pragma once

#ifdef __linux__
#include <sys/mman.h>
#endif

#include <cstddef>
#include <cstdint>

// With ordinary pages, the faults on a large document or text take as long as the work that fills it.
namespace quern::detail {

// Give it a whole block: advice on a part would split its mapping, and `realloc` could no longer move that.
inline void ask_for_huge_pages([[maybe_unused]] void* block, [[maybe_unused]] std::size_t size) {
#ifdef MADV_HUGEPAGE
    constexpr std::size_t huge_page = std::size_t{1} << 21U;
    if (size < huge_page) return;
    const std::size_t into_page = reinterpret_cast<std::uintptr_t>(block) % 4096;
    madvise(static_cast<std::byte*>(block) - into_page, into_page + size, MADV_HUGEPAGE);
#endif
}

// As `reserve` on a string or a vector, but it asks before the elements are copied.
template <class Container>
    requires requires(Container elements) { elements.capacity(); }
void reserve_on_huge_pages(Container& elements, std::size_t count) {
    Container larger;
    larger.reserve(count);
    ask_for_huge_pages(larger.data(), count * sizeof(typename Container::value_type));
    larger.assign(elements.begin(), elements.end());
    elements.swap(larger);
}

}  // namespace quern::detail
