#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

namespace suite {

struct process_outcome {
    int exit_code;
    std::size_t peak_bytes;
};

// Its output is dropped.
process_outcome run_process(std::vector<std::string> command);

// How far this process's resident memory rises during the work.
std::size_t peak_bytes_of(const std::function<void()>& work);

}  // namespace suite
