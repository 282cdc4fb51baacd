#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include <quern/atlas/bach.hpp>
#include <quern/atlas/codec.hpp>
#include <quern/atlas/packed.hpp>
#include <quern/atlas/xml.hpp>
#include <quern/stream.hpp>

namespace quern::atlas {

/// As `quern::stream`, in whichever codec the greeting names.
///
///     quern::atlas::stream in([](quern::tree::value message) { handle(message); });
class stream {
public:
    using handler = std::function<void(const tree::value&)>;

    /// `usual` is for a stream that has no greeting, or whose greeting names no codec.
    explicit stream(handler take, atlas::codec usual = codec::packed, const limits& bounds = {})
        : take_(std::move(take)), usual_(usual), bounds_(bounds) {}

    bool feed(std::string_view chunk) {
        if (!reader_) {
            const std::string_view part = chunk.substr(0, longest_greeting - head_.size());
            head_ += part;
            chunk.remove_prefix(part.size());
            if (head_.size() < longest_greeting && may_be_in_greeting()) return true;
            start();
        }
        return with_reader<bool>([&](auto& reader) { return reader.feed(chunk); });
    }

    const report& finish() {
        if (!reader_) start();
        return with_reader<const report&>([](auto& reader) -> const report& { return reader.finish(); });
    }

    /// Nothing until the greeting has ended.
    [[nodiscard]] std::optional<atlas::codec> codec() const {
        return reader_ ? std::optional(static_cast<atlas::codec>(reader_->index())) : std::nullopt;
    }

private:
    template <class Result>
    Result with_reader(auto use) {
        return std::visit(use, *reader_);  // NOLINT(bugprone-unchecked-optional-access): its callers have started it.
    }

    // Every codec's first map starts with a bracket, and a blank line ends a greeting.
    [[nodiscard]] bool may_be_in_greeting() const {
        constexpr byte_set brackets("[{<#");
        std::string_view rest = head_;
        if (byte_order_mark.starts_with(rest.substr(0, byte_order_mark.size())))
            rest = rest.substr(std::min(rest.size(), byte_order_mark.size()));
        for (bool has_started = false; !rest.empty();) {
            const std::string_view line = rest.substr(0, rest.find_first_of("\r\n"));
            const std::size_t first = line.find_first_not_of(" \t");
            if (first != std::string_view::npos ? brackets.contains(line[first])
                                                : has_started && line.size() < rest.size())
                return false;
            has_started |= first != std::string_view::npos;
            rest.remove_prefix(
                std::min(rest.size(), line.size() + (rest.substr(line.size()).starts_with("\r\n") ? 2 : 1)));
        }
        return true;
    }

    void start() {
        switch (codec_named_in(head_).value_or(usual_)) {
            case codec::bach:
                reader_.emplace(std::in_place_index<0>, std::move(take_), bounds_);
                break;
            case codec::packed:
                reader_.emplace(std::in_place_index<1>, std::move(take_), bounds_);
                break;
            case codec::xml:
                reader_.emplace(std::in_place_index<2>, std::move(take_), bounds_);
                break;
        }
        with_reader<bool>([&](auto& reader) { return reader.feed(std::exchange(head_, {})); });
    }

    handler take_;
    atlas::codec usual_;
    limits bounds_;
    std::string head_;
    std::optional<std::variant<quern::stream<bach>, quern::stream<packed>, quern::stream<xml>>> reader_;
};

}  // namespace quern::atlas
