#include "styles.hpp"

#include <boost/algorithm/string/replace.hpp>

#include "inputs.hpp"

namespace suite {
namespace {

maker replacing(const maker& usual, const std::string& found, const std::string& other) {
    return [=](std::size_t bytes) { return boost::replace_all_copy(usual(bytes), found, other); };
}

}  // namespace

std::vector<style> layouts_of(const maker& usual, std::string_view comment) {
    const auto with_tabs = [usual](std::size_t bytes) {
        const std::string text = usual(bytes);
        return boost::replace_all_copy(text, !text.contains("\n  ") ? " " : "  ", "\t");
    };
    std::vector<style> all = {{"crlf", replacing(usual, "\n", "\r\n")}, {"tabs", with_tabs}};
    if (!comment.empty()) all.push_back({"comments", replacing(usual, "\n", " " + std::string(comment) + "\n")});
    return all;
}

std::vector<style> tree_styles(const quern::tool::format& target, const maker& usual, std::string_view comment) {
    std::vector<style> all = layouts_of(usual, comment);
    all.insert(all.end(), {{"long_floats", in_format(target, inputs::json_long_floats)},
                           {"escapes", in_format(target, inputs::json_escapes)},
                           {"deep", in_format(target, inputs::json_deep)},
                           {"wide", in_format(target, inputs::json_wide)}});
    return all;
}

maker in_format(const quern::tool::format& target, const maker& json) {
    if (&target == &quern::tool::json_format) return json;
    return [&target, json](std::size_t bytes) {
        const auto converted = [&](const std::string& text) {
            return *target.write_tree(*quern::tool::json_format.read_tree(text, {}));
        };
        const std::string sample = json(20'000);
        return converted(json(bytes * sample.size() / converted(sample).size()));
    };
}

std::string cut_short(std::string text) {
    text.resize(text.size() - 30);
    return text;
}

std::function<std::string(std::string)> sprinkled(char found, char wrong) {
    return [=](std::string text) {
        for (std::size_t at = 0; (at = text.find(found, at + 1000)) != std::string::npos;) text[at] = wrong;
        return text;
    };
}

}  // namespace suite
