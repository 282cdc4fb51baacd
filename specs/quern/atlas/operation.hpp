#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <quern/tree/value.hpp>

namespace quern::atlas {

/// Today's `parent`, or the `parents` of 2002, as strings.
[[nodiscard]] inline std::vector<tree::value> parents_of(tree::value object) {
    std::vector<tree::value> parents;
    const auto add = [&](tree::value one) {
        if (one.kind() == tree::kind::string && !(one.get<escaped_text>() == std::string_view()))
            parents.push_back(one);
    };
    add(object["parent"]);
    for (const tree::value one : object["parents"].items()) add(one);
    return parents;
}

/// A typed view of a message, in today's form or that of 2002. What is absent, or of another type, is nothing.
///
///     const quern::atlas::operation op(message);
///     if (op.refno() == 7) show(op.arguments());
class operation {
public:
    explicit operation(tree::value message) : message_(message) {}

    [[nodiscard]] tree::value message() const { return message_; }
    [[nodiscard]] std::vector<tree::value> parents() const { return parents_of(message_); }

    /// The items of `args`, or else the one `arg`.
    [[nodiscard]] tree::children<tree::value> arguments() const {
        if (const tree::value all = message_["args"]; all.exists()) return all.items();
        const tree::value one = message_["arg"];
        return {one.cells().data(), one.exists() ? 1U : 0U};
    }

    [[nodiscard]] std::optional<std::string> from() const { return message_["from"].get<std::string>(); }
    [[nodiscard]] std::optional<std::string> to() const { return message_["to"].get<std::string>(); }
    [[nodiscard]] std::optional<std::int64_t> serialno() const { return message_["serialno"].get<std::int64_t>(); }
    [[nodiscard]] std::optional<std::int64_t> refno() const { return message_["refno"].get<std::int64_t>(); }
    [[nodiscard]] std::optional<double> seconds() const { return message_["seconds"].get<double>(); }

private:
    tree::value message_;
};

}  // namespace quern::atlas
