#pragma once

#include <array>
#include <string_view>

#include <quern/caos/table.hpp>

// A few CAOS commands of each kind. samples/toy.syntax is this table.
namespace support::toy {

using quern::caos::command;

inline constexpr std::array<command, 24> statements = {{
    {0, "DOIF", "-c", 1, 0, "condition", 2, "Runs its block if the condition holds.", 0},
    {1, "ELIF", "-c", 2, 0, "condition", 2, "A further branch of @#DOIF@.", 0},
    {2, "ELSE", "-", 3, 0, "", 2, "The last branch of @#DOIF@.", 0},
    {3, "ENDI", "", 4, 0, "", 2, "Closes @#DOIF@.", 0},
    {4, "ENUM", "-iii", 5, 0, "family genus species", 1, "Runs its block for each agent of a kind.", 0},
    {5, "ECON", "-a", 16, 0, "agent", 1, "Runs its block for each agent that is connected.", 0},
    {6, "NEXT", "", 8, 0, "", 1, "Closes @#ENUM@.", 0},
    {7, "REPS", "i", 9, 0, "count", 2, "Runs its block so many times.", 0},
    {8, "REPE", "", 10, 0, "", 2, "Closes @#REPS@.", 0},
    {9, "LOOP", "", 11, 0, "", 2, "Runs its block again and again.", 0},
    {10, "UNTL", "c", 12, 0, "condition", 2, "Closes @#LOOP@.", 0},
    {11, "EVER", "", 13, 0, "", 2, "Closes a @#LOOP@ with no end.", 0},
    {12, "SUBR", "", 14, 0, "", 2, "Starts a subroutine.", 0},
    {13, "GSUB", "#", 0, 0, "destination", 2, "Calls a subroutine.", 0},
    {14, "RETN", "", 0, 0, "", 2, "Ends a subroutine.", 0},
    {15, "STOP", "", 0, 0, "", 2, "Ends the script.", 0},
    {16, "SETV", "vd", 0, 0, "var value", 3, "Stores a number.", 0},
    {17, "SETS", "vs", 0, 0, "var value", 3, "Stores a string.", 0},
    {18, "TARG", "a", 0, 0, "agent", 1, "Chooses the agent to work on.", 0},
    {19, "KILL", "a", 0, 0, "agent", 1, "Removes an agent.", 0},
    {20, "ANIM", "b", 0, 0, "poses", 1, "Plays <i>poses</i>, if &lt;255.<p>Caf\xE9 \x93lamps\x94<BR>glow.\r\n", 0},
    {21, "OUTV", "m", 0, 0, "value", 3, "Prints a <value> that is < 1 or > 2.\x1B[2J", 0},
    {22, "TICK", "i", 0, 0, "rate", 1, "Sets the timer.", 0},
    {23, "NEW:", "*", 0, 6, "subcommand", 0, "X", 0},
}};
inline constexpr std::array<command, 2> integers = {{
    {0, "RAND", "ii", 0, 0, "low high", 3, "A whole number, picked at\nrandom.", 1},
    {1, "TICK", "", 0, 0, "", 1, "The timer's rate.", 1},
}};
inline constexpr std::array<command, 3> variables = {{
    {0, "VA00", "", 0, 0, "", 3, "X", 2},
    {1, "OV00", "", 0, 0, "", 3, "X", 2},
    {2, "GAME", "s", 0, 0, "name", 3, "A variable of the whole world.", 2},
}};
inline constexpr std::array<command, 1> reals = {{{0, "POSX", "", 0, 0, "", 1, "How far across the agent is.", 3}}};
inline constexpr std::array<command, 1> strings = {{{0, "VTOS", "d", 0, 0, "value", 3, "A number as text.", 4}}};
inline constexpr std::array<command, 2> agents = {{
    {0, "TARG", "", 0, 0, "", 1, "The agent that is worked on.", 5},
    {1, "NULL", "", 0, 0, "", 1, "No agent.", 5},
}};
inline constexpr std::array<command, 1> makers = {
    {{0, "SIMP", "iiis", 0, 0, "family genus species sprite", 1, "Makes a simple agent.", 6}}};

inline constexpr std::array<std::string_view, 4> categories = {"Hidden", "Agents", "Flow", "Variables"};
inline constexpr std::array<std::string_view, 3> events = {"Off", "", "On"};
inline constexpr std::array<quern::caos::group, 7> groups = {
    {{statements}, {integers}, {variables}, {reals}, {strings}, {agents}, {makers}}};

inline constexpr quern::caos::table table = {39, 6, "toy", categories, events, groups};

}  // namespace support::toy
