#include <filesystem>
#include <string>

#include <boost/test/unit_test.hpp>

#include <quern/io/replace_file.hpp>
#include <quern/io/source.hpp>

#include "support/scratch_folder.hpp"
#include "support/text.hpp"

namespace {

using namespace quern;
using namespace support;

namespace fs = std::filesystem;

std::string contents(const fs::path& path) {
    return std::string(io::read_file(path).bytes);
}

BOOST_AUTO_TEST_SUITE(io_replace_file)

BOOST_AUTO_TEST_CASE(a_file_may_be_replaced_by_a_part_of_its_own_mapping) {
    const scratch_folder folder;
    const fs::path path = folder.write("file", repeated("0123456789", 10'000));
    fs::permissions(path, fs::perms::owner_all | fs::perms::group_write);
    const io::source mapped = io::read_file(path);
    BOOST_TEST(messages(io::replace_file(path, mapped.bytes.substr(99'995))) == "");
    BOOST_TEST(contents(path) == "56789");
    BOOST_TEST(mapped.bytes.back() == '9');
    BOOST_TEST((fs::status(path).permissions() == (fs::perms::owner_all | fs::perms::group_write)));
    BOOST_TEST(std::distance(fs::directory_iterator(folder.path()), {}) == 1);
}

BOOST_AUTO_TEST_CASE(a_link_stays_a_link) {
    const scratch_folder folder;
    fs::create_symlink("target", folder.path() / "link");
    BOOST_TEST(messages(io::replace_file(folder.path() / "link", "new")) == "");
    BOOST_TEST(fs::is_symlink(folder.path() / "link"));
    BOOST_TEST(contents(folder.path() / "target") == "new");
}

BOOST_AUTO_TEST_CASE(a_failure_is_named) {
    const scratch_folder folder;
    fs::create_symlink("ring", folder.path() / "ring");
    BOOST_TEST(messages(io::replace_file(folder.path() / "absent" / "file", "")) ==
               "0:0: cannot write this file: No such file or directory");
    BOOST_TEST(messages(io::replace_file(folder.path(), "")) == "0:0: cannot write this file: Is a directory");
    BOOST_TEST(messages(io::replace_file(folder.path() / "ring", "")) ==
               "0:0: cannot write this file: Too many levels of symbolic links");
    BOOST_TEST(messages(io::replace_file("/dev/full", "x")) == "0:0: cannot write this file: No space left on device");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
