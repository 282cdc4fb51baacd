#pragma once

#include <cstddef>
#include <string_view>

namespace support {

// A copy of some text that touches a page which cannot be read, so that a read past that end is a crash.
class fenced_text {
public:
    enum class fence : bool { after, before };

    explicit fenced_text(std::string_view text, fence side = fence::after);
    fenced_text(const fenced_text&) = delete;
    fenced_text& operator=(const fenced_text&) = delete;
    ~fenced_text();

    [[nodiscard]] std::string_view view() const { return view_; }

private:
    std::size_t mapped_bytes_;
    char* mapping_;
    std::string_view view_;
};

}  // namespace support
