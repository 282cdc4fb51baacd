#pragma once

#include <cstddef>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <benchmark/benchmark.h>

#include <quern/harness/kept.hpp>
#include <quern/load.hpp>
#include <quern/parser.hpp>
#include <quern/stream.hpp>

#include "suite.hpp"

// The calls of the library that the program does not offer.
namespace suite {

template <quern::spec Spec>
std::vector<entry> parsing(std::initializer_list<entry> others = {}) {
    using quern::harness::kept;
    const auto warm = [](std::string_view text) -> work {
        return [text, reader = std::make_shared<quern::parser<Spec>>()] { return kept(reader->parse(text)); };
    };
    const auto load = [](std::string_view text) -> work {
        return [file = scratch_file(text)] { return kept(quern::load<Spec>(*file)); };
    };
    std::vector<entry> all = {
        simple("parse", "quern", [](std::string_view text) { return kept(quern::parse<Spec>(text)); }, true)};
    all.insert(all.end(), others);
    all.insert(all.end(), {{"parse_again", "quern", warm}, {"load", "quern", load}});
    return all;
}

template <quern::spec Spec>
entry streaming(std::size_t chunk) {
    const auto feed = [chunk](std::string_view text) {
        quern::stream<Spec> in([](const quern::record_of<Spec>& record) { benchmark::DoNotOptimize(&record); });
        for (std::size_t at = 0; at < text.size(); at += chunk) in.feed(text.substr(at, chunk));
        return static_cast<bool>(in.finish());
    };
    entry made = simple("stream_by_" + std::to_string(chunk), "quern", feed, true);
    made.most_bytes = chunk * 5'000'000;
    return made;
}

// In packets, and byte by byte.
template <quern::spec Spec>
std::vector<entry> parsing_and_streaming(std::initializer_list<entry> others = {}) {
    std::vector<entry> all = parsing<Spec>(others);
    all.insert(all.end(), {streaming<Spec>(1400), streaming<Spec>(1)});
    return all;
}

}  // namespace suite
