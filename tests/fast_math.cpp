// Built with -ffast-math, as games often are. Every way of reading a real must still round correctly.

#include <bit>
#include <cstdint>
#include <cstdlib>
#include <string>

#include <quern/derive/dice.hpp>
#include <quern/grammar.hpp>

using namespace quern::dsl;

struct reals {
    static constexpr auto grammar =
        rule<"reals", quern::list<double>>(skip(one_of<quern::ascii::space>)[*real<double>]);
};

int main() {
    quern::dice random(1);
    for (const std::size_t most_places : {4U, 10U, 17U}) {
        std::string text;
        while (text.size() < 100'000) {
            text += random.digits(1 + random.below(3)) + '.';
            text += random.digits(1 + random.below(most_places)) + ' ';
        }
        const auto parsed = quern::parse<reals>(text);
        if (!parsed) return 1;
        char* at = text.data();
        for (const double value : *parsed) {
            if (std::bit_cast<std::uint64_t>(value) != std::bit_cast<std::uint64_t>(std::strtod(at, &at))) return 1;
        }
    }
}
