#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include <quern/binary/internal/engine.hpp>
#include <quern/derive/dice.hpp>
#include <quern/parse.hpp>

// Makes up a document for a layout. The engine fills it as it would in a parse, but each descriptor invents its values.
namespace quern::detail {

struct invention_plan {
    // The bytes that counts and lengths may add up to.
    std::size_t budget;
    std::size_t usual_count;
};

template <layout_spec Spec>
class inventing_session : public layout_session<root_of<Spec>, state_of<Spec>> {
public:
    static constexpr bool invents = true;
    // No byte of it is read.
    static constexpr std::string_view nowhere = "";

    inventing_session(dice& random, invention_plan plan, report& problems, arena& memory, state_of<Spec>& state)
        : inventing_session::layout_session(nowhere, limits{.nesting = 64}, problems, memory, state),
          random(random),
          plan_(plan) {}

    dice& random;

    [[nodiscard]] std::size_t budget_left() const { return plan_.budget; }
    [[nodiscard]] bool should_end() const { return plan_.budget == 0 || this->depth > 16; }
    void spend(std::size_t bytes) { plan_.budget -= std::min(bytes, plan_.budget); }
    void give_up() { this->fail(this->begin, "no-sample", ""); }

    // How many things to make, where that is free to choose.
    [[nodiscard]] std::size_t wish(std::uint64_t most, std::size_t bytes_each) {
        constexpr std::size_t few = 32;
        const std::size_t cost = std::max<std::size_t>(bytes_each, 1);
        const std::uint64_t reach = most <= few ? most : std::min<std::uint64_t>(most, 2 * plan_.usual_count);
        if (should_end()) return 0;
        const std::size_t count = std::min<std::size_t>(random.below(reach + 1), plan_.budget / cost);
        spend(count * cost);
        return count;
    }

    // The same, where it is not.
    [[nodiscard]] std::size_t afford(std::uint64_t count, std::size_t bytes_each) {
        constexpr std::size_t overdraft = 4096;
        if (count > (plan_.budget + overdraft) / bytes_each) return give_up(), 0;
        spend(count * bytes_each);
        return count;
    }

    [[nodiscard]] const char* make_up(std::size_t length, bool is_text) {
        constexpr std::string_view letters = "aaeeiioubcdfghklmnprstwAEKT019  \xE9";
        char* const bytes = static_cast<char*>(
            length <= this->memory.largest_piece() ? this->memory.carve(length) : this->memory.resize(nullptr, length));
        std::generate_n(bytes, length,
                        [&] { return is_text ? random.pick(letters) : static_cast<char>(random.bits()); });
        return bytes;
    }

    template <class T>
    [[nodiscard]] T& keep() {
        return *static_cast<T*>(kept_.emplace_back(std::make_shared<T>()).get());
    }

    template <class Node, class Sink>
    const char* retry(Sink& sink, auto make) {
        constexpr int most_tries = 16;
        const value_mark<Node, Sink> before(*this, sink);
        const invention_plan plan = plan_;
        for (int tries = 1;; ++tries) {
            const char* const next = make();
            if (next != nullptr || tries == most_tries || retries_left_ == 0) return next;
            --retries_left_;
            this->forget_failure();
            before.rewind(*this, sink);
            plan_ = plan;
        }
    }

private:
    invention_plan plan_;
    std::size_t retries_left_ = 1000 + plan_.budget;
    std::vector<std::shared_ptr<void>> kept_;
};

// Shows `use` a document, unless none was found, and how much of the budget is left.
template <layout_spec Spec>
void invent_document(dice& random, invention_plan plan, auto use) {
    report problems;
    arena memory(plan.budget);
    state_of<Spec> state{};
    inventing_session<Spec> session(random, plan, problems, memory, state);
    document_of<Spec> document{};
    slot_sink<document_of<Spec>> sink{{}, document};
    session.spend(extent_of<root_of<Spec>>.least);
    if (run<root_of<Spec>>(layout_engine<inventing_session<Spec>>{session, session.end}, session.begin, sink) !=
        nullptr)
        use(document, session.budget_left());
}

}  // namespace quern::detail
