#include <unistd.h>

#include <array>
#include <filesystem>
#include <string>

#include <boost/test/unit_test.hpp>

#include <quern/grammar.hpp>
#include <quern/io/compressed.hpp>
#include <quern/layout.hpp>
#include <quern/load.hpp>

#include "support/scratch_folder.hpp"
#include "support/text.hpp"

namespace {

using namespace quern;
using namespace support;

struct words {
    static constexpr auto grammar = rule<"words", list<std::string_view>>(skip(" "_t)[*run_of<ascii::letter>]);
};

BOOST_AUTO_TEST_SUITE(io_load)

BOOST_AUTO_TEST_CASE(the_result_owns_the_bytes_of_a_file_of_any_size) {
    const scratch_folder folder;
    for (const std::size_t count : {0U, 1U, 16'384U, 100'000U}) {
        const auto loaded = load<words>(folder.write("words", repeated(" abc", count)));
        std::filesystem::remove(folder.path() / "words");
        BOOST_TEST(static_cast<bool>(loaded));
        BOOST_REQUIRE_EQUAL(loaded->size(), count);
        if (count != 0) BOOST_TEST(loaded->back() == "abc");
    }
}

BOOST_AUTO_TEST_CASE(a_gzipped_file_is_inflated_whatever_its_name) {
    const scratch_folder folder;
    const std::string packed = io::deflate("one two", io::wrapping::gzip);
    const auto loaded =
        load<words>(folder.write("words", packed + io::deflate(" three", io::wrapping::gzip) + std::string(9, '\0')));
    BOOST_TEST(to_vector(*loaded) == (std::vector<std::string_view>{"one", "two", "three"}));
    BOOST_TEST(messages(load<words>(folder.write("more", packed + "x"))) ==
               "0:0: at byte " + std::to_string(packed.size()) + ": other data follows the gzip stream");
    BOOST_TEST(messages(load<words>(folder.write("big", packed), {.inflated_bytes = 6})) ==
               "0:0: at byte 0: the inflated data is larger than the limit of 6 bytes");
}

BOOST_AUTO_TEST_CASE(a_layout_may_be_gzipped_or_have_gzip_of_its_own) {
    static constexpr auto plain = rule<"plain", std::uint16_t>(binary::u16le);
    static constexpr auto wrapped = rule<"wrapped", std::uint16_t>(binary::gzip[binary::u16le]);
    const scratch_folder folder;
    const auto file = folder.write("number", io::deflate("\1\2", io::wrapping::gzip));
    BOOST_TEST(*load<spec_of<plain>>(file) == 0x201);
    BOOST_TEST(*load<spec_of<wrapped>>(file) == 0x201);
}

BOOST_AUTO_TEST_CASE(a_pipe_is_read_to_its_end) {
    std::array<int, 2> ends{};
    BOOST_REQUIRE(pipe(ends.data()) == 0);
    BOOST_REQUIRE(::write(ends[1], "one two", 7) == 7);
    close(ends[1]);
    const auto loaded = load<words>("/dev/fd/" + std::to_string(ends[0]));
    close(ends[0]);
    BOOST_TEST(to_vector(*loaded) == (std::vector<std::string_view>{"one", "two"}));
}

BOOST_AUTO_TEST_CASE(a_file_that_cannot_be_read_is_a_diagnostic) {
    const scratch_folder folder;
    BOOST_TEST(messages(load<words>(folder.path() / "absent")) ==
               "0:0: cannot read this file: No such file or directory");
    BOOST_TEST(messages(load<words>(folder.path())) == "0:0: cannot read this file: Is a directory");
    BOOST_TEST(load<words>(folder.path())->empty());
}

BOOST_AUTO_TEST_CASE(the_size_limit_stops_even_an_endless_stream) {
    const scratch_folder folder;
    const std::string refusal = "0:0: the input is larger than the limit of 70000 bytes";
    BOOST_TEST(messages(load<words>("/dev/zero", {.document_bytes = 70'000})) == refusal);
    BOOST_TEST(messages(load<words>(folder.write("big", repeated("a", 70'001)), {.document_bytes = 70'000})) ==
               refusal);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
