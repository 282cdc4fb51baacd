// A fuzz target whose terminals have the fault that QUERN_PLANT names. Each shows only on some inputs.

#include <cstdlib>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include <quern/harness/fuzz.hpp>

namespace {

using namespace quern;

bool is_planted(std::string_view fault) {
    static const char* const planted = std::getenv("QUERN_PLANT");
    return planted != nullptr && fault == planted;
}

// `'text'`, in which a quote is doubled.
struct name_scanner {
    using value_type = std::string;
    static constexpr std::string_view name = "name";
    static constexpr byte_set first{"'"};

    static const char* scan(const char* at, scan_context context, std::string& value) {
        for (++at; at != context.end(); value += *at++) {
            if (*at != '\'') continue;
            ++at;
            if ((at == context.end() && !is_planted("over_read")) || *at != '\'') return at;
        }
        return nullptr;
    }

    static bool write(text_buffer& out, const std::string& value) {
        out.append('\'');
        for (const char byte : value) out.append(std::string(byte == '\'' && !is_planted("no_escape") ? 2 : 1, byte));
        out.append('\'');
        return true;
    }

    static std::string sample(dice& random) { return "'" + random.digits(3) + "'"; }
};

// `@`, whose view may be of something else.
struct tag_scanner {
    using value_type = std::string_view;
    static constexpr std::string_view name = "tag";
    static constexpr byte_set first{"@"};

    static const char* scan(const char* at, scan_context /*context*/, std::string_view& value) {
        value = is_planted("stray_view") ? "@" : std::string_view(at, 1);
        return at + 1;
    }

    static bool write(text_buffer& out, std::string_view value) {
        out.append(value);
        return true;
    }
};

struct count_scanner : detail::integer_scanner<int, number_syntax{}> {
    static bool accepts(double converted) { return is_planted("fast_path") || integer_scanner::accepts(converted); }
    static bool write(text_buffer& out, int value) { return detail::spell(integer_scanner{}, out, value); }
};

struct planted {
    using item = std::variant<std::string, std::string_view, int>;
    static constexpr auto any_item = terminal<name_scanner>{} | terminal<tag_scanner>{} | terminal<count_scanner>{};
    static constexpr auto grammar = rule<"items", std::vector<item>>(skip(one_of<ascii::space>)[*any_item]);
};

}  // namespace

QUERN_FUZZ(planted)
