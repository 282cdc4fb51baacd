#include "suite.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <stdexcept>
#include <utility>

#include "process.hpp"

namespace suite {
namespace {

using quern::tool::format;

std::vector<subject>& all_subjects() {
    static std::vector<subject> all;
    return all;
}

bool scan_for_absent_byte(std::string_view text) {
    const char* const end = text.data() + text.size();
    const char* at = text.data();
    while (const void* const found = std::memchr(at, 0xFE, static_cast<std::size_t>(end - at)))
        at = static_cast<const char*>(found) + 1;
    return at <= end;
}

entry operation_of(const format& known, const std::string& name) {
    return {name, "quern", [&known, name](std::string_view text) {
                const auto all = known.operations_on(text, {});
                const auto found = std::ranges::find(*all, name, &quern::harness::operation::name);
                return found == all->end() ? work([] { return false; }) : found->run;
            }};
}

entry checking(const format& known) {
    const auto prepare = [&known](std::string_view text) -> work {
        return [text, check = known.checker_for({})] { return static_cast<bool>(check(text, "input")); };
    };
    return {"check", "quern", prepare, true};
}

entry as_process(std::string operation, std::string contestant, const std::vector<std::string>& command) {
    return {std::move(operation), std::move(contestant), [command](std::string_view text) -> work {
                return [command, file = scratch_file(text)] {
                    std::vector<std::string> whole = command;
                    whole.push_back(*file);
                    // A warning is 1.
                    return run_process(whole).exit_code <= 1;
                };
            }};
}

}  // namespace

bool add(subject one) {
    all_subjects().push_back(std::move(one));
    return true;
}

const std::vector<subject>& subjects() {
    std::ranges::sort(all_subjects(), {}, &subject::name);
    return all_subjects();
}

entry simple(std::string operation, std::string contestant, std::function<bool(std::string_view)> run,
             bool takes_broken) {
    return {std::move(operation), std::move(contestant),
            [run = std::move(run)](std::string_view text) -> work { return [run, text] { return run(text); }; },
            takes_broken};
}

std::vector<entry> common_entries(const subject& one) {
    std::vector<entry> all = {simple("scan", "memchr", scan_for_absent_byte)};
    if (one.format == nullptr) return all;
    const format& known = *one.format;
    const std::string name(known.name);
    const auto dump = [&known](std::string_view text) {
        quern::text_buffer out([](std::string_view /*piece*/) {});
        return static_cast<bool>(known.dump(text, out));
    };
    const auto convert = [&known](std::string_view text) { return static_cast<bool>(known.rewrite(text)); };
    all.insert(all.end(), {operation_of(known, "validate"), operation_of(known, "write"), checking(known),
                           simple("dump", "quern", dump, true), simple("convert", "quern", convert, true),
                           as_process("check_process", "quern", {QUERN_PROGRAM, "check", "--format", name}),
                           as_process("dump_process", "quern", {QUERN_PROGRAM, "dump", "--format", name})});
    if (&known == &quern::tool::json_format) {
        all.push_back(as_process("dump_process", "jq", {"jq", "-c", "."}));
        all.back().most_bytes = 50'000'000;
    }
    return all;
}

std::shared_ptr<const std::string> scratch_file(std::string_view text) {
    std::string path = (std::filesystem::temp_directory_path() / "quern-XXXXXX").string();
    if (close(mkstemp(path.data())) != 0) throw std::runtime_error("cannot make " + path);
    std::shared_ptr<const std::string> file(new std::string(path), [](const std::string* made) {
        unlink(made->c_str());
        delete made;
    });
    if (!(std::ofstream(path, std::ios::binary) << text << std::flush))
        throw std::runtime_error("cannot write " + path);
    return file;
}

}  // namespace suite
