#include <array>
#include <memory>
#include <string_view>

#include <quern/caos/check_script.hpp>

#include "../caos_table.hpp"
#include "../describe.hpp"
#include "../format.hpp"

namespace quern::tool {
namespace {

checker checker_for(const options& given) {
    return [table = std::make_shared<const caos_table>(given)](std::string_view text, const std::string& /*file*/) {
        return caos::check_script(text, table->commands);
    };
}

result<std::vector<harness::operation>> operations_on(std::string_view text, const options& given) {
    const auto check = [text, run = checker_for(given)] { return run(text, {}); };
    const report problems = check();
    std::vector<harness::operation> all;
    if (problems) all.push_back({"check", text.size(), [check] { return static_cast<bool>(check()); }});
    return result<std::vector<harness::operation>>::of(std::move(all), problems);
}

}  // namespace

constexpr std::array<std::string_view, 1> endings = {".cos"};
constinit const format caos_script_format = {.name = "caos",
                                             .endings = endings,
                                             .checker_for = checker_for,
                                             .dump = nullptr,
                                             .rewrite = nullptr,
                                             .describe = describe<caos::tokens>,
                                             .generate = nullptr,
                                             .operations_on = operations_on};

}  // namespace quern::tool
