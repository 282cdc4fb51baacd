#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include <quern/derive/generator.hpp>
#include <quern/derive/model.hpp>

namespace quern {

/// A random input that is valid, near `size` bytes if the grammar can grow, and the same for the same seed. It is an
/// error if none is found, as can happen when checks of the user's refuse nearly all that the grammar allows.
///
///     const auto text = quern::generate<quern::quake::map>(42, 100'000);
template <spec Spec>
result<std::string> generate(std::uint64_t seed, std::size_t size = 1000) {
    generator maker(model_of<Spec>(), seed);
    std::optional<std::string> text =
        maker.document(size, [](std::string_view candidate) { return static_cast<bool>(validate<Spec>(candidate)); });
    if (!text) return result<std::string>(detail::refusal("no-sample", "no valid input was found for this grammar"));
    return {report{}, std::move(*text), arena{}, {}};
}

}  // namespace quern
