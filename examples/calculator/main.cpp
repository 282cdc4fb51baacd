// Runs the script on standard input, and prints the value of each statement that is no assignment.

#include <algorithm>
#include <cmath>
#include <iostream>
#include <iterator>
#include <map>
#include <numbers>
#include <print>
#include <stdexcept>
#include <string>
#include <vector>

#include "calculator.hpp"

namespace {

using variables = std::map<std::string, double>;

double call(const std::string& name, const std::vector<double>& arguments) {
    if (arguments.size() == 1) {
        const double a = arguments[0];
        if (name == "-") return -a;
        if (name == "abs") return std::abs(a);
        if (name == "sqrt") return std::sqrt(a);
    } else if (arguments.size() == 2) {
        const double a = arguments[0], b = arguments[1];
        if (name == "+") return a + b;
        if (name == "-") return a - b;
        if (name == "*") return a * b;
        if (name == "/") return a / b;
        if (name == "%") return std::fmod(a, b);
        if (name == "^") return std::pow(a, b);
        if (name == "<") return a < b ? 1 : 0;
        if (name == "<=") return a <= b ? 1 : 0;
        if (name == ">") return a > b ? 1 : 0;
        if (name == ">=") return a >= b ? 1 : 0;
        if (name == "==") return a == b ? 1 : 0;
        if (name == "!=") return a != b ? 1 : 0;
        if (name == "min") return std::min(a, b);
        if (name == "max") return std::max(a, b);
    }
    throw std::runtime_error("no function '" + name + "' takes " + std::to_string(arguments.size()) + " argument(s)");
}

// The parser's nesting limit bounds this recursion.
double evaluate(quern::tree::value formula, const variables& known) {
    if (const auto number = formula.get<double>()) return *number;
    if (const auto name = formula.get<std::string>()) {
        if (!known.contains(*name)) throw std::runtime_error("'" + *name + "' has no value");
        return known.at(*name);
    }
    std::vector<double> arguments;
    for (const quern::tree::value item : formula.items()) arguments.push_back(evaluate(item, known));
    return call(formula.name().decoded(), arguments);
}

}  // namespace

int main() {
    const std::string text(std::istreambuf_iterator<char>(std::cin), {});
    const auto script = quern::parse<calculator::script>(text);
    for (const quern::diagnostic& problem : script.diagnostics()) std::print(stderr, "{}", to_string(problem, "input"));
    if (!script) return 2;

    variables known = {{"pi", std::numbers::pi}};
    for (const calculator::statement& statement : *script) {
        try {
            const double result = evaluate(statement.formula, known);
            if (statement.target) {
                known[std::string(*statement.target)] = result;
            } else {
                std::println("{} -> {:g}", statement.place.in(text), result);
            }
        } catch (const std::runtime_error& error) {
            const auto line = quern::line_counter(text).at(statement.place.offset).line;
            std::println(stderr, "input:{}: error: {}", line, error.what());
            return 2;
        }
    }
}
