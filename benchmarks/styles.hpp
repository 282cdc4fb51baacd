#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "suite.hpp"

// Inputs of the kinds that quern was not tuned on.
namespace suite {

// With CRLF, with tabs, and, unless `comment` is empty, with that at the end of every line.
std::vector<style> layouts_of(const maker& usual, std::string_view comment = {});
// Those, and long floats, many escapes, deep nesting and wide maps, in a format that holds a tree.
std::vector<style> tree_styles(const quern::tool::format& target, const maker& usual, std::string_view comment = {});
// Makes JSON, and converts it.
maker in_format(const quern::tool::format& target, const maker& json);

// The worst case for a format that stops at its first error.
std::string cut_short(std::string text);
// For one that recovers: a mistake for each thousand bytes.
std::function<std::string(std::string)> sprinkled(char found, char wrong);

}  // namespace suite
