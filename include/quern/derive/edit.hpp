#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include <quern/core/borrowed_text.hpp>
#include <quern/core/place.hpp>
#include <quern/core/result.hpp>

namespace quern {

/// Changes to parts of a source, which leave every other byte as it is. A part is a view from the document, or a
/// `place`. The new text goes in as given: spell it with `quern::write` if it comes from a user.
///
///     quern::edits changes(map.source());
///     changes.replace(face.texture, "cobble");
///     const auto text = changes.apply();
class edits {
public:
    /// A view or a place.
    class part {
    public:
        part(std::string_view view) : view_(view) {}
        part(place where) : where_(where), is_place_(true) {}

    private:
        friend edits;
        std::string_view view_;
        place where_;
        bool is_place_ = false;
    };

    explicit edits(borrowed_text source) : source_(source.view()) {}

    void replace(part old, std::string text) { add(old, 0, 1, std::move(text)); }
    void remove(part old) { replace(old, {}); }
    /// Insertions at one point come in the order of the calls.
    void insert_before(part anchor, std::string text) { add(anchor, 0, 0, std::move(text)); }
    void insert_after(part anchor, std::string text) { add(anchor, 1, 1, std::move(text)); }

    /// The source with all the changes, or an error if two overlap or a part is not of this source.
    [[nodiscard]] result<std::string> apply() const {
        if (has_stray_part_)
            return result<std::string>(detail::refusal("bad-edit", "an edit is not inside its source"));
        std::vector<const change*> ordered;
        ordered.reserve(changes_.size());
        for (const change& one : changes_) ordered.push_back(&one);
        std::sort(ordered.begin(), ordered.end(), [](const change* a, const change* b) {
            return std::tie(a->start, a->end, a) < std::tie(b->start, b->end, b);
        });
        std::string text;
        text.reserve(source_.size());
        std::size_t copied = 0;
        for (const change* one : ordered) {
            if (one->start < copied) return overlap_at(one->start);
            text.append(source_.substr(copied, one->start - copied)).append(one->text);
            copied = one->end;
        }
        text.append(source_.substr(copied));
        return result<std::string>::of(std::move(text));
    }

private:
    struct change {
        std::size_t start, end;
        std::string text;
    };

    // `from` and `to` are 0 for the start of the part and 1 for its end.
    void add(const part& target, std::size_t from, std::size_t to, std::string text) {
        const auto address = [](std::string_view view) { return reinterpret_cast<std::uintptr_t>(view.data()); };
        const std::size_t offset = target.is_place_ ? target.where_.offset : address(target.view_) - address(source_);
        const std::size_t size = target.is_place_ ? target.where_.size : target.view_.size();
        has_stray_part_ |= offset > source_.size() || size > source_.size() - offset;
        changes_.push_back({offset + from * size, offset + to * size, std::move(text)});
    }

    [[nodiscard]] result<std::string> overlap_at(std::size_t offset) const {
        report problems;
        problems.add(severity::error, [&] {
            return diagnostic{.code = "bad-edit", .message = "two edits overlap here", .offset = offset};
        });
        problems.locate_in(source_);
        return result<std::string>(std::move(problems));
    }

    std::string_view source_;
    std::vector<change> changes_;
    bool has_stray_part_ = false;
};

}  // namespace quern
