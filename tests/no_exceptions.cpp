// Built with -fno-exceptions -fno-rtti, as games often are.

#include <quern/json/text.hpp>
#include <quern/quake/map.hpp>

int main() {
    const bool reads = quern::parse<quern::json::text>("[1, 2]")->size() == 2 &&
                       quern::parse<quern::quake::map>("{ a b } { }")->entities().size() == 2;
    const bool refuses = !quern::parse<quern::json::text>("[1 2]") && !quern::parse<quern::quake::map>("{ a }");
    return reads && refuses ? 0 : 1;
}
