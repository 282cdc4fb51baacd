#pragma once

namespace quern::harness {

/// Keeps the optimizer from dropping any part of a result. True if it has no error.
template <class Result>
bool kept(const Result& outcome) {
    asm volatile("" : : "g"(&outcome) : "memory");
    return static_cast<bool>(outcome);
}

}  // namespace quern::harness
