#include <array>
#include <bit>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include <boost/test/unit_test.hpp>

#include <quern/harness/count_allocations.hpp>
#include <quern/harness/operation.hpp>
#include <quern/xcs/console.hpp>
#include <quern/xcs/files.hpp>

#include "support/scratch_folder.hpp"
#include "support/text.hpp"

namespace {

using namespace quern;
using namespace support;

using xcs::variant;
using items = std::vector<variant>;

struct host {
    host() {
        console.on("echo", [this](xcs::arguments given) { echoed.assign(given.begin(), given.end()); });
    }
    std::string run(std::string_view text) { return messages(console.run(text)); }
    variant operator[](std::string_view name) const { return *console.get(name); }
    std::string saved(std::string_view source) const {
        const auto text = xcs::with_settings(source, console);
        return messages(text) + *text;
    }

    xcs::interpreter console;
    items echoed;
};

BOOST_AUTO_TEST_SUITE(specs_xcs_interpreter)

BOOST_FIXTURE_TEST_CASE(the_examples_that_define_the_language, host) {
    BOOST_TEST(run(R"(a = 23;b = 10.0;c = "Hello World";d = false;echo 12 34)") == "");
    BOOST_TEST(
        (items{(*this)["a"], (*this)["b"], (*this)["c"], (*this)["d"]} == items{23, 10.0, "Hello World", false}));
    BOOST_TEST((echoed == items{12, 34}));
    BOOST_TEST(run("a = { 1 2 3 };b = { lists are { recursive as } well };") == "");
    BOOST_TEST(((*this)["a"] == items{1, 2, 3}));
    BOOST_TEST(((*this)["b"] == items{"lists", "are", items{"recursive", "as"}, "well"}));
    BOOST_TEST(run("a = 39;echo $a;") == "");
    BOOST_TEST((echoed == items{39}));
    BOOST_TEST(run(R"(a = 100;b = "One hundred is ", $a, " in digit form";)") == "");
    BOOST_TEST((*this)["b"].text() == "One hundred is 100 in digit form");
}

BOOST_FIXTURE_TEST_CASE(a_reference_takes_the_value_of_that_moment, host) {
    BOOST_TEST(run(std::string("a = 1; b = { $a { $a } }; a = { $a $a }; echo $a, 10.0, true, { x }")) == "");
    BOOST_TEST(((*this)["b"] == items{1, variant(items{1})}));
    BOOST_TEST(echoed.at(0).text() == R"({ 1 1 }10.0true{ "x" })");
}

BOOST_AUTO_TEST_CASE(a_conversion_that_would_lose_meaning_fails) {
    BOOST_TEST((variant("12").as<int>() == 12 && variant(2.0).as<int>() == 2 && variant(true).as<int>() == 1));
    BOOST_TEST(
        (variant("TRUE").as<bool>() == true && variant(0).as<bool>() == false && variant("2.5").as<float>() == 2.5F));
    BOOST_TEST((variant(10.0).as<std::string>() == "10.0" && variant(0.1F).as<std::string>() == "0.1"));
    BOOST_TEST((variant(UINT64_MAX).as<std::uint64_t>() == UINT64_MAX && variant(items{7}).as<int>() == 7));
    BOOST_TEST((variant(items{1, "2"}).as<std::vector<int>>() == std::vector{1, 2}));
    BOOST_TEST((variant(5).as<items>() == items{5} && variant(std::vector{true, false}) == items{true, false}));
    for (const variant& wrong : items{"12x", "", "true", 2.5, 300, -1, 1e300, items{1, 2}})
        BOOST_TEST(!wrong.as<std::uint8_t>());
    BOOST_TEST((!variant(2).as<bool>() && !variant(1e300).as<float>() && !variant(1e-300).as<float>()));
    BOOST_TEST((!variant(items{1, 2, 3}).as<std::array<int, 2>>()));
}

BOOST_FIXTURE_TEST_CASE(a_syntax_error_runs_nothing_and_another_error_nothing_more, host) {
    BOOST_TEST(run("a = 1; echo 1; b = {") != "");
    BOOST_TEST((echoed.empty() && !console.get("a")));
    BOOST_TEST(run("gamma = 1;\ngamma = { 2 $gama }; gamma = 3") ==
               "2:13: there is no variable 'gama'; did you mean 'gamma'?");
    BOOST_TEST(console.get_or("gamma", 0) == 1);
    BOOST_TEST(run("ehco") == "1:1: there is no command 'ehco'; did you mean 'echo'?");
    BOOST_TEST(run("gamma 2") == "1:1: there is no command 'gamma'; a variable is set with '='");
    console.on_other([](std::string_view name, xcs::arguments given) {
        return xcs::failure(std::string(name) + std::string(given[0].text()));
    });
    BOOST_TEST(run(" jump high") == "1:2: jumphigh");
}

BOOST_FIXTURE_TEST_CASE(queries_say_why_they_fail, host) {
    BOOST_TEST(run("a = 12x") == "");
    BOOST_TEST(messages(console.get<int>("a")) == R"(0:0: expected an integer for 'a', found "12x")");
    BOOST_TEST(messages(console.get<int>("b")) == "0:0: there is no variable 'b'");
    BOOST_TEST((console.get_or("a", 4) == 4 && console.get_or("a", "") == "12x" && console.get_or("b", 0.5) == 0.5));
}

BOOST_FIXTURE_TEST_CASE(parameters_are_converted_and_checked, host) {
    std::string spawned;
    console.on("spawn kind count", "Adds monsters", [&](std::string_view kind, std::optional<std::uint8_t> count) {
        spawned += std::string(kind) + std::to_string(count.value_or(1));
    });
    BOOST_TEST(run(R"(spawn rat; spawn 2.0 "3")") == "");
    BOOST_TEST(spawned == "rat12.03");
    const std::string usage = "spawn <kind: string> [count: integer]";
    BOOST_TEST(run("spawn") == "1:1: an argument is missing; usage: " + usage);
    BOOST_TEST(run("spawn a 1 b") == "1:11: this argument is one too many; usage: " + usage);
    BOOST_TEST(run("spawn a 300") == "1:9: expected an integer from 0 to 255 for 'count', found 300; usage: " + usage);
    BOOST_TEST(console.help("sp") == usage + "\n    Adds monsters\n");
    console.on("once", [&] { console.remove("once"); });
    BOOST_TEST(run("once; once") == "1:7: there is no command 'once'");
}

BOOST_FIXTURE_TEST_CASE(a_bound_variable_is_its_object, host) {
    float gamma = 1;
    std::vector<float> changes;
    BOOST_TEST(run("gamma = 2") == "");
    console.bind("gamma", gamma, {"Brightness", 0.5F, 3.0F, [&](float now) { changes.push_back(now); }});
    BOOST_TEST(run(R"(gamma = 2.0; gamma = "0.7")") == "");
    BOOST_TEST(run("gamma = 9") == "1:9: 'gamma' must be from 0.5 to 3.0, not 9");
    BOOST_TEST(run("gamma = dark") == R"(1:9: expected a number for 'gamma', found "dark")");
    BOOST_TEST(!console.set("gamma", std::numeric_limits<double>::quiet_NaN()));
    BOOST_TEST(changes == (std::vector{2.0F, 0.7F}));
    gamma = 1.1F;
    BOOST_TEST(console.help("gamma") == "gamma = 1.1 (number, from 0.5 to 3.0; default 1.0)\n    Brightness\n");
    console.remove("gamma");
    BOOST_TEST(run("echo $gamma; gamma = dark") == "");
    BOOST_TEST((echoed == items{1.1} && gamma == 1.1F));
}

BOOST_FIXTURE_TEST_CASE(a_command_may_run_further_script, host) {
    BOOST_TEST(run("exec a") == "1:1: there is no command 'exec'");
    const std::map<std::string, std::string, std::less<>> files = {
        {"a", "x = 1; echo inner"}, {"bad", "\n y = $no"}, {"loop", "exec loop"}};
    console.allow_exec([&](std::string_view name) { return result<std::string>::of(files.find(name)->second); });
    BOOST_TEST(run("exec a; echo $x") == "");
    BOOST_TEST((echoed == items{1}));
    const report bad = console.run("exec bad; x = 2");
    BOOST_TEST(to_string(bad.diagnostics()[0], "main") ==
               "bad:2:6: error: there is no variable 'no'\n     y = $no\n         ^\n");
    BOOST_TEST((bad.error_count() == 1 && console.get_or("x", 0) == 1));
    BOOST_TEST(run("exec loop") == "1:1: scripts run each other deeper than the limit of 16");
    console.on("eval", [&](std::string_view text) { return console.run(text); });
    BOOST_TEST(run(R"(x = 3; eval "x = $no")") == "1:8: there is no variable 'no'");
}

BOOST_AUTO_TEST_CASE(growth_stops_at_the_limits) {
    xcs::interpreter console({.value_bytes = 100'000, .copied_bytes = 1'000'000});
    const auto code_of = [&](const std::string& text) { return console.run(text).diagnostics()[0].message; };
    for (const char* doubling : {"a = $a, $a;", "a = { $a $a };", R"(a = "", { $a };)"})
        BOOST_TEST(code_of("a = x;" + repeated(doubling, 99)) == "this value is larger than the limit of 100000 bytes");
    BOOST_TEST(code_of(repeated("b = $a;", 99)) == "this run copies more than the limit of 1000000 bytes");
    host usual;
    BOOST_TEST(usual.run("a = 1;\n" + repeated("a = { $a };\n", 2000)) ==
               "1026:5: nesting is deeper than the limit of 1024");
    BOOST_TEST(usual["a"].spelling()->size() == 4097U);
}

BOOST_FIXTURE_TEST_CASE(a_warm_line_of_scalars_allocates_nothing, host) {
    std::string title;
    console.bind("title", title);
    console.on("say", [](std::string_view /*text*/, std::string_view /*number*/, double /*volume*/) {});
    const std::string_view line =
        R"(n = 1; s = "a text\tthat is not kept inline"; title = $s, $n, 0.5; say $title 12345678901234567 "2")";
    const harness::operation typed{"run", 0, [&] { return static_cast<bool>(console.run(line)); }};
    BOOST_TEST(typed.allocations() != 0U);
    BOOST_TEST(typed.allocations() == 0U);
    BOOST_TEST(title == "a text\tthat is not kept inline10.5");
}

BOOST_FIXTURE_TEST_CASE(a_console_completes_names_and_waits_for_the_rest, host) {
    BOOST_TEST(run("edge = 1; video.size = 2; video.depth = 3") == "");
    const auto offered = [&](std::string_view typed) {
        const xcs::completion found = xcs::complete(console, typed);
        std::string all = std::to_string(found.start);
        for (const std::string& name : found.candidates) all += ' ' + name;
        return all;
    };
    BOOST_TEST(offered("e") == "0 echo edge");
    BOOST_TEST(offered("a = 1; vi") == "7 video.depth video.size");
    BOOST_TEST(offered("echo $e") == "6 edge");
    BOOST_TEST(offered("help ec") == "5 echo");
    for (const char* typed : {"echo e", "echo \"; e", "// e", "/* ; e"})
        BOOST_TEST(xcs::complete(console, typed).candidates.empty());
    for (const char* typed : {"a = {\n", "a = \"x\n", "a =", "echo a,\n", "/* c\n", "a = { // }\n"})
        BOOST_TEST(!xcs::is_complete(typed));
    for (const char* typed : {"", "a = 1", "a = { 1 ;", "a = }\n", "} ; a = {"}) BOOST_TEST(xcs::is_complete(typed));
}

BOOST_FIXTURE_TEST_CASE(saving_changes_only_what_it_must, host) {
    float gamma = 1;
    console.bind("gamma", gamma);
    console.set("home", "/h");
    const std::string file =
        "gamma = 2; // bright\r\na = 0; a = 01; b = $a; c = $home, x;\r\nsize = { 1 /* w */\r\n 2 };\r\necho bye // "
        "end";
    BOOST_TEST(run(file) == "");
    const std::string closed = replaced(file, "bye", "bye;") + "\r\nhome = \"/h\";\r\n";
    BOOST_TEST(saved(file) == closed);
    BOOST_TEST(run("a = 5; size = { 7 8 9 }; new = true") == "");
    BOOST_TEST(saved(closed) ==
               "gamma = 2; // bright\r\na = 0; a = 5; b = 1; c = $home, x;\r\nsize = { 7 /* w */\r\n 8 9 };\r\n"
               "echo bye; // end\r\nhome = \"/h\";\r\nnew = true;\r\n");
    BOOST_TEST(*xcs::with_settings("a = \"\"// c", console, [](const auto& one) { return one.name() == "a"; }) ==
               "a = 5 // c");
}

BOOST_FIXTURE_TEST_CASE(saving_outlasts_a_script_that_is_run_later, host) {
    console.allow_exec([](std::string_view /*name*/) { return result<std::string>::of("a = 2"); });
    BOOST_TEST(run("a = 1; exec more; b = $a; a = 3") == "");
    BOOST_TEST(saved("a = 1; exec more; b = $a;\n") == "a = 3; exec more; b = 2;\na = 3;\n");
}

BOOST_FIXTURE_TEST_CASE(any_string_is_saved_as_itself, host) {
    std::string every_byte;
    for (int byte = 0; byte < 256; ++byte) every_byte += static_cast<char>(byte);
    for (const std::string& text :
         {every_byte, std::string("\"; echo owned; //"), std::string("\r\n\\"), std::string("12"), std::string()}) {
        console.set("a", text);
        console.set("b", items{text, items{}});
        host next;
        BOOST_TEST(next.run(saved("a = 1")) == "");
        BOOST_TEST((next["a"] == variant(text) && next["b"] == (*this)["b"] && next.echoed.empty()));
    }
    console.set("x; quit", 1);
    console.set("y", std::numeric_limits<double>::infinity());
    BOOST_TEST(saved("") ==
               "0:0: cannot save 'x; quit': its name is no XCS name\n0:0: cannot save 'y': this format has no way to "
               "write this number here");
}

BOOST_FIXTURE_TEST_CASE(files_are_saved_whole_or_not_at_all, host) {
    const scratch_folder folder;
    console.set("a", 1);
    BOOST_TEST(messages(xcs::save(console, folder.path() / "new.xcs")) == "");
    BOOST_TEST(io::read_file(folder.path() / "new.xcs").bytes == "a = 1;\n");
    const std::filesystem::path broken = folder.write("broken.xcs", "a = {");
    BOOST_TEST(messages(xcs::save(console, broken)).starts_with("1:6: expected"));
    BOOST_TEST(io::read_file(broken).bytes == "a = {");
    console.allow_exec(xcs::scripts_in(folder.path()));
    BOOST_TEST(messages(xcs::run_file(console, folder.write("main.xcs", "a = 2; exec new.xcs; echo $a"))) == "");
    BOOST_TEST((echoed == items{1}));
    for (const std::string& name : {std::string("x/../../new.xcs"), broken.string()})
        BOOST_TEST(run("exec \"" + name + '"').ends_with("it is not in the folder of scripts"));
}

BOOST_FIXTURE_TEST_CASE(a_bound_variable_says_what_it_takes, host) {
    int low = 1;
    int high = 1;
    std::array<double, 2> size{};
    console.bind("low", low, {.least = 1});
    console.bind("high", high, {.most = 9});
    console.bind("size", size);
    BOOST_TEST(run("low = 0") == "1:7: 'low' must be at least 1, not 0");
    BOOST_TEST(run("high = 10") == "1:8: 'high' must be at most 9, not 10");
    BOOST_TEST(run("size = 3") == "1:8: expected a list of 2 numbers for 'size', found 3");
}

BOOST_FIXTURE_TEST_CASE(variables_survive_the_growth_of_their_table, host) {
    std::string script;
    for (int index = 0; index < 3000; ++index) {
        console.set("host" + std::to_string(index), index);
        script += "script" + std::to_string(index) + " = $host" + std::to_string(index) + ";";
        if (std::has_single_bit(static_cast<unsigned>(index))) BOOST_TEST(run(script) == "");
    }
    BOOST_TEST(run(script) == "");
    int wrong = 0;
    for (int index = 0; index < 3000; ++index)
        wrong += console.get_or("script" + std::to_string(index), -1) == index ? 0 : 1;
    BOOST_TEST(wrong == 0);
}

BOOST_FIXTURE_TEST_CASE(no_part_of_a_script_is_taken_for_a_sign_of_its_encoding, host) {
    using namespace std::string_literals;
    console.set("a", 7);
    for (const std::string& old_value : {"\xFF\xFEx/y"s, "\xEF\xBB\xBFx/y"s, "\"\0/\0/\0/\0/\""s})
        BOOST_TEST(saved("a = " + old_value + ";") == "a = 7;");

    const std::string wide = "\0x\0y\0z\0"s;
    console.set("a", wide);
    BOOST_TEST(saved("a = 1;") == "a = \"" + wide + "\";");
    BOOST_TEST(!variant("\xEF\xBB\xBF" + std::to_string(12)).as<int>());

    console.set("\xFF\xFEx", 1);
    BOOST_TEST(saved("").ends_with("its name is no XCS name"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
