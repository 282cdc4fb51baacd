#include <sys/stat.h>

#include <filesystem>
#include <string>

#include <boost/test/unit_test.hpp>

#include <quern/quake/check.hpp>

#include "reading.hpp"
#include "support/scratch_folder.hpp"
#include "support/text.hpp"

namespace {

using namespace quern;
using namespace support;

std::string found(const std::string& text, const quake::check_options& options = {}) {
    const report problems = quake::check_map(text, options);
    std::string all;
    for (const diagnostic& problem : problems.diagnostics())
        all += std::to_string(problem.line) + " " + problem.code + ": " + problem.message + "\n";
    return all;
}

std::string world(const std::string& items) {
    return in_entity("\"classname\" \"worldspawn\"\n" + items);
}

// On lines 3 to 7 of a world, and then `more`.
std::string wedge(const std::string& more = "") {
    return "{\n( 0 0 0 ) ( 0 8 0 ) ( 0 0 8 ) cobble 0 0 0 1 1\n( 0 0 0 ) ( 0 0 8 ) ( 8 0 0 ) COBBLE 0 0 0 1 1\n"
           "( 0 0 0 ) ( 8 0 0 ) ( 0 8 0 ) ashlar 0 0 0 1 1\n( 8 0 0 ) ( 0 0 8 ) ( 0 8 0 ) ashlar 0 0 0 1 1\n" +
           more + "}\n";
}

std::string patch(const std::string& size) {
    return "{ patchDef2 { t ( " + size +
           " 0 0 0 ) ( ( ( 0 0 0 0 0 ) ( 1 0 0 0 0 ) ) ( ( 0 1 0 0 0 ) ( 1 1 0 0 0 ) ) ) } }";
}

struct mod {
    scratch_folder folder;

    mod() {
        std::filesystem::create_directories(folder.path() / "maps/Gfx");
        std::filesystem::create_directories(folder.path() / "wads");
        static_cast<void>(folder.write("maps/Gfx/Near.WAD", sample("yard.wad")));
        static_cast<void>(folder.write("wads/far.wad", sample("yard.wad")));
    }

    [[nodiscard]] std::string check(const std::string& keys, const std::string& brushes = wedge()) const {
        quake::wad_library wads({folder.path() / "wads"});
        return replaced(found(world(brushes + keys), {.wads = &wads, .map_folder = folder.path() / "maps"}),
                        folder.path().string(), "");
    }
};

BOOST_AUTO_TEST_SUITE(specs_quake_check)

BOOST_AUTO_TEST_CASE(entities_need_a_classname_and_no_key_twice) {
    BOOST_TEST(found(sample("courtyard.map")) == "");
    BOOST_TEST(found(world("") + "{ a b }") == "5 no-classname: this entity has no classname\n");
    BOOST_TEST(found("{ classname light }") == "1 no-worldspawn: the first entity is 'light', not 'worldspawn'\n");
    BOOST_TEST(found(world("a 1\nb 2\na 3\nA 4")) ==
               "5 repeated-key: the key 'a' is repeated, and only its last value counts\n");
}

BOOST_AUTO_TEST_CASE(a_brush_needs_four_planes_that_differ) {
    BOOST_TEST(found(world(wedge())) == "");
    BOOST_TEST(found(world("{\n( 0 0 0 ) ( 0 8 0 ) ( 0 0 8 ) t 0 0 0 1 1\n}")) ==
               "3 few-faces: this brush has 1 face, and a solid needs 4\n");
    const auto with = [](const std::string& points) { return found(world(wedge(points + " t 0 0 0 1 1\n"))); };
    const std::string in_line = "8 points-in-line: this face's three points are in a line\n";
    BOOST_TEST(with("( 0.1 0.2 0.3 ) ( 0.2 0.4 0.6 ) ( 0.7 1.4 2.1 )") == in_line);
    BOOST_TEST(with("( 1 1 1 ) ( 1 1 1 ) ( 5 2 1 )") == in_line);
    const std::string again = "8 repeated-plane: this face repeats the plane of an earlier one\n";
    BOOST_TEST(with("( 4 4 0 ) ( 4 0 4 ) ( 0 4 4 )") == again);
    BOOST_TEST(with("( 0.001 0 0 ) ( 0.001 8 0 ) ( 0.001 0 8 )") == again);
    BOOST_TEST(with("( 0 0 0 ) ( 0 0 8 ) ( 0 8 0 )") ==
               "8 repeated-plane: an earlier face is in the same plane, so this brush has no thickness\n");
    BOOST_TEST(with("( 0.125 0 0 ) ( 0.125 8 0 ) ( 0.125 0 8 )") == "");
    BOOST_TEST(with("( 1e300 0 0 ) ( 0 1e300 0 ) ( 0 0 1e300 )").find("repeated") == std::string::npos);
    BOOST_TEST(found(world(wedge(repeated("( 0 0 0 ) ( 0 8 0 ) ( 0 0 8 ) t 0 0 0 1 1\n", 2)))) ==
               again + replaced(again, "8", "9"));
    const std::string matrix = " ( ( 1 0 0 ) ( 0 1 0 ) ) t\n";
    BOOST_TEST(found(world("{ brushDef3 {\n( 1 0 0 -4 )" + matrix + "( 2 0 0 -8 )" + matrix + "( 0 0 0 1 )" + matrix +
                           "( 0 1 0 4 )" + matrix + "} }")) ==
               replaced(again, "8", "5") + "6 points-in-line: this face's normal has no length\n");
}

BOOST_AUTO_TEST_CASE(a_patch_has_the_size_that_it_states) {
    BOOST_TEST(found(world(patch("2 2"))) == "");
    BOOST_TEST(found(world(patch("3 2"))) ==
               "3 patch-size: this patch has 2 rows, which is not the first number of its header\n");
    BOOST_TEST(found(world(patch("2 3"))) ==
               "3 patch-size: row 1 of this patch has 2 points, which is not the second number of its header\n");
}

BOOST_AUTO_TEST_CASE(a_warning_can_be_turned_off_and_an_error_brings_none) {
    quake::check_options options;
    options.lints.turn_off(quake::lint::no_classname);
    BOOST_TEST(found("{ }", options) == "");
    BOOST_TEST(quake::check_map(sample("mistakes.map")).warning_count() == 0U);
    BOOST_TEST(quake::check_map("{\n\"classname\"\n}").warning_count() == 0U);
}

BOOST_AUTO_TEST_CASE(a_wad_is_found_wherever_its_author_kept_it) {
    const mod files;
    const std::string absolute = (files.folder.path() / "wads/far.wad").string();
    for (const std::string name : {R"(gfx\near.wad)", "/gfx/NEAR.wad;", R"(d:\gfx\near.wad)", "../wads/far.wad",
                                   R"(c:\quake\FAR.WAD)", " far.wad ; gfx/near.wad", absolute.c_str()})
        BOOST_TEST(
            files.check("wad \"" + name + "\"", replaced(wedge(), "ashlar", "moss")).starts_with("6 missing-texture"),
            name);
    BOOST_TEST(files.check("wad absent.wad _wad far.wad") == "");
    BOOST_TEST(files.check("", replaced(wedge(), "ashlar", "moss")) == "");
}

BOOST_AUTO_TEST_CASE(a_missing_texture_is_reported_once) {
    const mod files;
    BOOST_TEST(
        files.check("wad far.wad", replaced(wedge(), "ashlar", "Ashler") + replaced(wedge(), "cobble", "moss")) ==
        "6 missing-texture: the texture 'Ashler', used 2 times, is in none of the WADs; did you mean 'ashlar'?\n"
        "10 missing-texture: the texture 'moss', used 1 time, is in none of the WADs\n");
}

BOOST_AUTO_TEST_CASE(a_wad_that_cannot_be_read_is_one_warning) {
    const mod files;
    static_cast<void>(files.folder.write("maps/secret.wad", "password: hunter2"));
    static_cast<void>(files.folder.write("maps/cut.wad", sample("yard.wad").substr(0, 100)));
    BOOST_TEST_REQUIRE(mkfifo((files.folder.path() / "maps/pipe.wad").c_str(), 0600) == 0);
    const auto cause = [&](const std::string& name) {
        const std::string all =
            files.check("wad \"far.wad;" + name + ";" + name + "\"", replaced(wedge(), "ashlar", "moss"));
        return replaced(replaced(all, "9 missing-wad: the WAD '" + name + "' ", ""), "; textures are not checked\n",
                        "");
    };
    BOOST_TEST(cause("absent.wad") == "was not found as given, or under /maps or /wads");
    BOOST_TEST(cause("pipe.wad") == "was found at /maps/pipe.wad, which is not a regular file");
    BOOST_TEST(cause("secret.wad") == "was found at /maps/secret.wad, but it is not a WAD2 or WAD3 file");
    BOOST_TEST(cause("cut.wad") ==
               "was found at /maps/cut.wad, but entries at byte 8: the offset 1532 is outside the data's 100 bytes");
}

BOOST_AUTO_TEST_CASE(wads_past_the_limit_are_not_sought) {
    const mod files;
    std::string names;
    for (std::size_t depth = 0; depth <= 256; ++depth) names += "old" + std::to_string(depth) + "/far.wad;";
    BOOST_TEST(files.check("wad \"" + names + "\"", replaced(wedge(), "ashlar", "moss"))
                   .ends_with("missing-wad: more WADs are named than the limit of 256, so textures are not checked\n"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
