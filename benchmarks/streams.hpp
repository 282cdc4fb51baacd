#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

#include <quern/parser.hpp>
#include <quern/stream.hpp>
#include <quern/tree/node.hpp>

#include "contest.hpp"
#include "inputs.hpp"

// Adds reading as a stream, in packets and byte by byte, and with a parser that is used again.
template <quern::spec Spec>
void time_each_interface(const std::string& name, std::string input) {
    const contest field = contest::of<Spec>(name, std::move(input));
    const std::string_view text = field.text();
    for (const std::size_t chunk : {1400U, 1U}) {
        const auto feed = [text, chunk] {
            quern::stream<Spec> in([](const quern::record_of<Spec>& record) { benchmark::DoNotOptimize(&record); });
            for (std::size_t at = 0; at < text.size(); at += chunk) in.feed(text.substr(at, chunk));
            return static_cast<bool>(in.finish());
        };
        field.add({"stream", text.size(), feed}, "chunks_of_" + std::to_string(chunk));
    }
    const auto reader = std::make_shared<quern::parser<Spec>>();
    reader->parse(text);
    field.add({"parse", text.size(), [=] { return quern::harness::kept(reader->parse(text)); }}, "warm_parser");
}

// On the same messages in each codec.
template <quern::spec Spec>
bool time_codec(const std::string& name) {
    return at_both_sizes([&](const std::string& size, std::size_t bytes) {
        time_each_interface<Spec>(name + size, *quern::write<Spec>(inputs::atlas_messages(bytes / 200).flatten()));
    });
}
