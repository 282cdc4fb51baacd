#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include <quern/harness/benchmark.hpp>

// Registers quern's operations on one input, and lets rivals be registered beside them.
class contest {
public:
    template <quern::spec Spec>
    static contest of(const std::string& name, std::string text) {
        contest made(name, std::move(text));
        const auto operations = quern::harness::operations_on<Spec>(made.text());
        for (const quern::harness::operation& one : *operations) made.add(one, "quern");
        return made;
    }

    [[nodiscard]] std::string_view text() const { return *text_; }

    void add(quern::harness::operation timed, const std::string& contestant) const {
        timed.run = [run = std::move(timed.run), keeps_alive = text_] { return run(); };
        quern::harness::add_benchmark(name_ + "/" + std::string(timed.name) + "/" + contestant, timed);
    }

private:
    contest(std::string name, std::string text)
        : name_(std::move(name)), text_(std::make_shared<const std::string>(std::move(text))) {}

    std::string name_;
    std::shared_ptr<const std::string> text_;
};

// Holds a contest on a small and a large input. Returns true, so that it can initialize a constant.
inline bool at_both_sizes(const std::function<void(const std::string& size_name, std::size_t bytes)>& hold) {
    hold("_2kB", 2'000);
    hold("_2MB", 2'000'000);
    return true;
}
