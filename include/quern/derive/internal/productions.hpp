#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <quern/derive/internal/phrase.hpp>
#include <quern/derive/term.hpp>

// A grammar as a reader wants it: named productions, with all that only concerns values and layout left out.
namespace quern::detail {

class production_list {
public:
    explicit production_list(const term& root) {
        if (root.kind == term::form::rule) {
            phrase_of(root);
        } else {
            define(&root, "start", [&] { return phrase_of(root); });
        }
        while (merge_two_that_are_alike()) {
        }
        give_names();
    }

    [[nodiscard]] const std::vector<production>& all() const { return all_; }

private:
    using form = phrase::form;

    phrase phrase_of(const term& part) {
        switch (part.kind) {
            case term::form::literal: {
                phrase literal{form::literal, notation_of(part.text)};
                if (!part.any_case) return literal;
                return in_row({std::move(literal), {form::note, "any case"}});
            }
            case term::form::token:
                return token_phrase(part);
            case term::form::opaque:
                return {form::note, std::string(part.text)};
            case term::form::input_end:
                return {form::note, "end of input"};
            case term::form::choice:
                return flattened(form::choice, phrases_of(part));
            case term::form::repeat:
                return repeat_phrase(part);
            case term::form::ahead:
            case term::form::not_ahead:
                return {form::scope,
                        part.kind == term::form::ahead ? "next is" : "next is not",
                        {phrase_of(part.subject())},
                        0,
                        0};
            case term::form::rule:
                return define(&part, part.text, [&] { return phrase_of(part.subject()); });
            case term::form::call:
                if (part.body().kind == term::form::rule) return phrase_of(part.body());
                return define(&part, "part", [&] { return phrase_of(part.body()); });
            case term::form::lexeme:
            case term::form::skip:
                return with_spacing_note(part);
            default:
                return in_row(phrases_of(part));
        }
    }

    std::vector<phrase> phrases_of(const term& parent) {
        std::vector<phrase> parts;
        for (const term* part : parent.parts) parts.push_back(phrase_of(*part));
        return parts;
    }

    static phrase flattened(form kind, std::vector<phrase> parts) {
        phrase whole{kind};
        for (phrase& part : parts) {
            if (part.kind != kind) {
                whole.parts.push_back(std::move(part));
            } else {
                whole.parts.insert(whole.parts.end(), part.parts.begin(), part.parts.end());
            }
        }
        return whole.parts.size() == 1 ? whole.parts.front() : whole;
    }
    static phrase in_row(std::vector<phrase> parts) { return flattened(form::sequence, std::move(parts)); }

    phrase repeat_phrase(const term& repeat) {
        return {form::repeat, {}, {phrase_of(repeat.subject())}, repeat.least, repeat.most};
    }

    phrase token_phrase(const term& token) {
        const std::string definition = token.notes().definition;
        phrase body =
            definition.empty() ? phrase{form::note, "read by its own scanner"} : phrase{form::notation, definition};
        const bool has_no_name =
            token.text == "character" || token.text == "text" || token.text == "word" || token.text == "comment";
        return has_no_name && !definition.empty() ? body : define(&token, token.text, [&] { return body; });
    }

    phrase with_spacing_note(const term& scope) {
        const term* const skipper = scope.subject().skipper;
        // Not the term itself, which may be a rule or a token with a production of its own.
        const void* const key = skipper == nullptr ? nullptr : &skipper->spacing;
        if (skipper != nullptr) define(key, "gap", [&] { return phrase_of(*skipper); });
        phrase inner = phrase_of(scope.subject());
        if (skipper == nullptr && (scope.skipper == nullptr || inner.parts.empty())) return inner;
        return {form::scope, skipper == nullptr ? "no gaps" : "skipping ", {std::move(inner)}, 1, 1, key};
    }

    phrase define(const void* key, std::string_view name, const std::function<phrase()>& make_body) {
        if (!std::ranges::contains(all_, key, &production::origin)) {
            const std::size_t index = all_.size();
            all_.push_back({identifier(name), {}, key});
            phrase body = make_body();
            all_[index].body = std::move(body);
        }
        return {.kind = form::name, .target = key};
    }

    // A rule that is used in several places is a term for each, and one that only binds another may share its name.
    bool merge_two_that_are_alike() {
        for (auto later = all_.begin(); later != all_.end(); ++later) {
            const auto earlier = std::find_if(all_.begin(), later, [&](const production& one) {
                const bool only_refers = one.body.kind == form::name && one.body.target == later->origin;
                return one.name == later->name && (one.body == later->body || only_refers);
            });
            if (earlier == later) continue;
            earlier->body = later->body;
            for_each_reference(later->origin, [&](phrase& reference) { reference.target = earlier->origin; });
            all_.erase(later);
            return true;
        }
        return false;
    }

    void give_names() {
        std::set<std::string> taken;
        for (production& one : all_) {
            const std::string base = one.name;
            for (int number = 2; !taken.insert(one.name).second; ++number)
                one.name = base + "_" + std::to_string(number);
            for_each_reference(one.origin, [&](phrase& reference) { reference.text += one.name; });
        }
    }

    void for_each_reference(const void* target, const std::function<void(phrase&)>& change) {
        std::vector<phrase*> waiting;
        waiting.reserve(all_.size());
        for (production& one : all_) waiting.push_back(&one.body);
        while (!waiting.empty()) {
            phrase& next = *waiting.back();
            waiting.pop_back();
            if (next.target == target) change(next);
            for (phrase& part : next.parts) waiting.push_back(&part);
        }
    }

    static std::string identifier(std::string_view name) {
        std::string text(name.empty() || ascii::digit.contains(name.front()) ? "rule" : "");
        for (const char byte : name) text += ascii::word.contains(byte) ? byte : '_';
        return text;
    }

    std::vector<production> all_;
};

}  // namespace quern::detail
