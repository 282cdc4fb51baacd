#include "fenced_text.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <new>

namespace support {
namespace {

std::size_t page_bytes() {
    return static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
}

}  // namespace

fenced_text::fenced_text(std::string_view text, fence side)
    : mapped_bytes_((text.size() / page_bytes() + 3) * page_bytes()),
      mapping_(static_cast<char*>(mmap(nullptr, mapped_bytes_, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0))) {
    const std::size_t room = mapped_bytes_ - 2 * page_bytes();
    if (mapping_ == MAP_FAILED || mprotect(mapping_ + page_bytes(), room, PROT_READ | PROT_WRITE) != 0)
        throw std::bad_alloc();
    char* const first = mapping_ + page_bytes() + (side == fence::after ? room - text.size() : 0);
    std::ranges::copy(text, first);
    view_ = {first, text.size()};
}

fenced_text::~fenced_text() {
    munmap(mapping_, mapped_bytes_);
}

}  // namespace support
