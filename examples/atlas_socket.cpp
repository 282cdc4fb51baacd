// Reads Atlas from a socket on loopback. A second thread plays the server, and sends a few bytes at a time.

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <print>
#include <string_view>
#include <thread>

#include <quern/atlas/dispatcher.hpp>
#include <quern/atlas/stream.hpp>

namespace {

void serve(int listener) {
    const int client = accept(listener, nullptr, nullptr);
    std::string_view rest =
        "ATLAS mill\nIWILL Packed\n\n"
        "[$objtype=op$parent=appearance$from=miller]"
        "[$objtype=op$parent=talk$from=miller(args=[$say=Mind the stones])]";
    for (ssize_t sent = 0; !rest.empty() && sent >= 0;
         rest.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(sent, 0))))
        sent = send(client, rest.data(), std::min<std::size_t>(rest.size(), 5), MSG_NOSIGNAL);
    close(client);
}

}  // namespace

int main() {
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    auto* const named = reinterpret_cast<sockaddr*>(&address);
    socklen_t size = sizeof address;
    const int listener = socket(AF_INET, SOCK_STREAM, 0);
    const int server = socket(AF_INET, SOCK_STREAM, 0);
    if (bind(listener, named, size) != 0 || listen(listener, 1) != 0 || getsockname(listener, named, &size) != 0 ||
        connect(server, named, size) != 0) {
        std::perror("loopback");
        return 2;
    }
    const std::jthread other_end(serve, listener);

    using quern::atlas::operation;
    const auto types = quern::atlas::hierarchy::of_2002();
    quern::atlas::dispatcher route(types);
    route.on("sight", [](const operation& op) { std::println("seen: {}", quern::printable(op.from().value_or(""))); });
    route.on("talk", [](const operation& op) {
        for (const quern::tree::value words : op.arguments())
            std::println("heard: {}", quern::printable(words["say"].get<std::string>().value_or("")));
    });

    quern::atlas::stream in([&](quern::tree::value message) { route(message); });
    std::array<char, 4096> chunk{};
    for (ssize_t got = 0; (got = recv(server, chunk.data(), chunk.size(), 0)) > 0;) {
        if (!in.feed({chunk.data(), static_cast<std::size_t>(got)})) break;
    }
    const quern::report& problems = in.finish();
    for (const quern::diagnostic& problem : problems.diagnostics())
        std::print(stderr, "{}", to_string(problem, "socket"));
    return problems ? 0 : 2;
}
