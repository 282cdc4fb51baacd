#pragma once

#include <iconv.h>

#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <system_error>

#include <quern/simd/byte_class.hpp>

namespace quern::io {

/// Converts text to UTF-8 with the system's iconv. It throws if that does not know the encoding.
class decoder {
public:
    explicit decoder(const char* encoding) : converter_(iconv_open("UTF-8", encoding)) {
        if (reinterpret_cast<std::intptr_t>(converter_) == -1)
            throw std::system_error(errno, std::generic_category(), "cannot convert from " + std::string(encoding));
        std::string sample;
        for (char byte = 0; byte < 127; ++byte) sample.append(plain.contains(byte) ? 1 : 0, byte);
        keeps_plain_ = to_utf8(sample) == sample;
    }
    decoder(const decoder&) = delete;
    decoder& operator=(const decoder&) = delete;
    ~decoder() { iconv_close(converter_); }

    /// True only if `to_utf8` would give the same text. It takes a small share of the time of that.
    [[nodiscard]] bool would_keep(std::string_view text) const {
        const char* const end = text.data() + text.size();
        return text.empty() || (keeps_plain_ && simd::find_first<~plain>(text.data(), end) == end);
    }

    /// A byte that has no meaning in the encoding is kept as it is.
    [[nodiscard]] std::string to_utf8(std::string_view text) {
        std::string converted(4 * text.size(), '\0');
        char* in = const_cast<char*>(text.data());
        char* out = converted.data();
        std::size_t in_left = text.size();
        std::size_t out_left = converted.size();
        while (in_left != 0 && iconv(converter_, &in, &in_left, &out, &out_left) == SIZE_MAX && out_left != 0) {
            *out++ = *in++;
            --in_left;
            --out_left;
        }
        // Some encodings hold a letter back, in case an accent follows.
        iconv(converter_, nullptr, nullptr, &out, &out_left);
        converted.resize(converted.size() - out_left);
        return converted;
    }

private:
    static constexpr byte_set plain = byte_set::range(' ', '~') | ascii::space;

    iconv_t converter_;
    bool keeps_plain_ = false;
};

}  // namespace quern::io
