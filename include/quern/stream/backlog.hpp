#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

#include <quern/core/place.hpp>
#include <quern/core/report.hpp>
#include <quern/stream/token_ends.hpp>

namespace quern::detail {

// The bytes that a stream still needs, where they were in the whole of it, and whether to try them again.
class backlog {
public:
    [[nodiscard]] std::string_view text() const { return text_; }

    void append(std::string_view chunk) {
        text_ += chunk;
        credit_ += rereads_per_byte * chunk.size();
    }

    // The attempt ran out in what starts here.
    void wait_at(std::size_t offset, waiting how) {
        inside_ = offset;
        pass_ = how.pass;
    }

    // A token that has no way to be followed must be read again from its start. Each byte that comes pays for some of
    // that, so a long one may be put off until more has come.
    [[nodiscard]] bool is_worth_reading() {
        const std::size_t reread = text_.size() - inside_;
        if (reread > free_rereads) {
            if (reread > credit_) return false;
            credit_ -= reread;
        }
        const char* const inside =
            pass_ == nullptr ? nullptr : pass_(text_.data() + inside_, text_.data() + text_.size());
        if (inside != nullptr) inside_ = static_cast<std::size_t>(inside - text_.data());
        return inside == nullptr;
    }

    void erase(std::size_t from, std::size_t length) {
        const std::size_t to = from + length;
        if (to > seam_) {
            seam_position_ = position_at(to);
            seam_offset_ += to - seam_;
            seam_ = to;
        }
        text_.erase(from, length);
        seam_ -= length;
        inside_ -= std::min(inside_, length);
    }

    // Gives the new problems their places in the whole stream.
    void locate(report& problems) const {
        problems.amend_unplaced([&](diagnostic& problem) {
            const bool is_past_seam = problem.offset >= seam_;
            const std::string_view part = text().substr(is_past_seam ? seam_ : 0);
            problem.offset -= is_past_seam ? seam_ : 0;
            position where = line_counter(part).at(problem.offset);
            problem.column = where.column;
            add_excerpt(problem, part);
            if (is_past_seam) {
                where = after_seam(where);
                problem.offset += seam_offset_;
            }
            problem.line = where.line;
            problem.column = where.column;
        });
    }

private:
    static constexpr std::size_t free_rereads = 1024;
    static constexpr std::size_t rereads_per_byte = 256;

    [[nodiscard]] position after_seam(position relative) const {
        return {seam_position_.line + relative.line - 1,
                relative.column + (relative.line == 1 ? seam_position_.column - 1 : 0)};
    }
    [[nodiscard]] position position_at(std::size_t offset) const {
        return after_seam(line_counter(text().substr(seam_)).at(offset - seam_));
    }

    std::string text_;
    // Where the last bytes were erased, and what place in the stream that is.
    std::size_t seam_ = 0;
    std::size_t seam_offset_ = 0;
    position seam_position_;

    std::size_t inside_ = 0;
    decltype(waiting::pass) pass_ = nullptr;
    std::size_t credit_ = 0;
};

}  // namespace quern::detail
