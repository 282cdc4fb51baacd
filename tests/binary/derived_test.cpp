#include <array>
#include <limits>
#include <string>

#include <quern/derive/dictionary.hpp>
#include <quern/derive/dump.hpp>
#include <quern/derive/tables_of.hpp>
#include <quern/harness/layout_mutator.hpp>

#include "binary/scene.hpp"
#include "support/layouts.hpp"
#include "support/properties.hpp"

namespace {

using namespace quern;
using namespace support;

BOOST_AUTO_TEST_SUITE(binary_derived)

BOOST_AUTO_TEST_CASE(the_writer_computes_counts_lengths_and_offsets_and_the_dump_names_members) {
    const std::array<scene::point, 2> points = {{{1, 0.5}, {2, std::numeric_limits<float>::infinity()}}};
    const std::array<std::uint8_t, 1> path = {1};
    const std::array<std::byte, 1> pixel = {std::byte{0xAB}};
    const std::array<scene::image, 1> images = {{{1, 1, false, {}, pixel}}};
    const auto bytes = write<scene::spec>({points, path, images, {"top", {{7U}, {}}}, "end"});
    BOOST_TEST_REQUIRE(messages(bytes) == "");
    BOOST_TEST(static_cast<std::size_t>((*bytes)[4]) == bytes->size() - 4);
    BOOST_TEST(bytes->ends_with("\3end"));

    const auto read = parsed<scene::spec>(*bytes);
    text_buffer out;
    json_writer json(out);
    dump_as<scene::spec>(json, *read);
    BOOST_TEST(
        out.view() ==
        R"({"points":[{"x":1,"height":0.5},{"x":2,"height":"Infinity"}],"path":[1],)"
        R"("images":[{"width":1,"height":1,"has_name":false,"name":null,"pixels":"ab"}],)"
        R"("root":{"value":"top","children":[{"value":7,"children":[]},{"value":null,"children":[]}]},"remark":"end"})");
    BOOST_TEST(messages(write<scene::spec>(*read, {.document_bytes = 20}))
                   .ends_with("the data is larger than the limit of 20 bytes"));
    BOOST_TEST(messages(write<scene::spec>(*read, {.nesting = 0})).ends_with("nesting is deeper than the limit of 0"));
}

BOOST_AUTO_TEST_CASE(the_tables_give_each_rule_once) {
    const layout_tables layout = tables_of<scene::spec>();
    std::string names;
    for (const auto& table : layout.tables) names.append(table.name) += ' ';
    BOOST_TEST(names == "scene point image node ");
    BOOST_TEST(
        markdown(layout).contains("**point**\n\n"
                                  "| Offset | Size | Field  | Contents            |\n"
                                  "| ------ | ---- | ------ | ------------------- |\n"
                                  "| 0      | 2    | x      | i16be (-100 to 100) |\n"
                                  "| 2      | 1    |        | padding             |\n"
                                  "| 3      | 4    | height | f32le               |\n"));
    BOOST_TEST(tables_page(layout, "<b>").find("<h1>&#60;b&#62;</h1>") != std::string::npos);
    BOOST_TEST(dictionary(layout).contains("\"SCN1\"\n"));
}

BOOST_AUTO_TEST_CASE(generated_input_is_valid_and_its_damage_is_harmless) {
    check_properties<scene::spec>(24);
    BOOST_TEST(*generate<scene::spec>(5, 500) == *generate<scene::spec>(5, 500));
}

BOOST_AUTO_TEST_CASE(the_mutator_changes_what_is_behind_the_compression) {
    const std::string bytes = *generate<scene::spec>(1, 300);
    unsigned reached = 0;
    for (unsigned seed = 0; seed < 20; ++seed) {
        const std::string changed =
            harness::mutate_layout<scene::spec>(bytes, seed, [](std::string& part) { part += '!'; });
        const report problems = validate<scene::spec>(changed);
        reached += !problems && problems.diagnostics().front().is_in_inflated_data ? 1U : 0U;
    }
    BOOST_TEST(reached >= 10U);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
