#pragma once

#include <cstdint>
#include <string_view>

#include <quern/core/list.hpp>

// What caos.syntax holds: every command of the CAOS language.
namespace quern::caos {

/// The part that a command plays in a block.
enum class control_flow : std::uint8_t {
    none,
    doif,
    elif,
    else_,
    endi,
    enum_,
    esee,
    etch,
    next,
    reps,
    repe,
    loop,
    untl,
    ever,
    subr,
    epas,
    econ
};

struct command {
    /// The opcode.
    std::int32_t index = 0;
    std::string_view name{};
    /// A character for each argument.
    std::string_view signature{};
    /// A `caos::control_flow`.
    std::int32_t control_flow = 0;
    /// The group of its subcommands, or 0.
    std::int32_t namespace_ = 0;
    /// Their names, with spaces between.
    std::string_view arguments{};
    std::int32_t category = 0;
    /// In HTML, with links written `@#NAME@`.
    std::string_view description{};
    /// The number of its own group in Docking Station, and -1 in Creatures 3.
    std::int32_t group = -1;

    /// The game's documentation leaves it out.
    [[nodiscard]] bool is_hidden() const { return description == "X"; }
};

struct group {
    list<command> commands;

    [[nodiscard]] const command* begin() const { return commands.begin(); }
    [[nodiscard]] const command* end() const { return commands.end(); }
};

struct table {
    static constexpr const char* encoding = "WINDOWS-1252";

    /// 12 is Creatures 3, and 39 Docking Station.
    std::int32_t archive_version = 39;
    std::int32_t format_version = 6;
    std::string_view engine_version{};
    list<std::string_view> categories{};
    /// By event number, with empty gaps.
    list<std::string_view> events{};
    /// One for each `return_type`, and then one for each namespace of each of those.
    list<group> groups{};
};

}  // namespace quern::caos
