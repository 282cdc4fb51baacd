#pragma once

#include <cstddef>

#include <quern/core/compiler.hpp>

namespace quern::detail {

// Lets a stream take a loop up again where its last attempt ran out. In any other parse, it is nothing.
template <class Node, class Session, bool IsEndless = true>
class loop_progress {
public:
    QUERN_INLINE loop_progress(Session& /*session*/, const char*& /*at*/, std::size_t& /*count*/) {}
    QUERN_INLINE static void reach(const char* /*at*/, std::size_t /*count*/) {}
};

// A check wants all the values of its subject, so no round of that may be passed over.
template <class Node, class Session>
    requires(Session::is_partial && !Node::scope::is_inspected)
class loop_progress<Node, Session, true> {
public:
    QUERN_INLINE loop_progress(Session& session, const char*& at, std::size_t& count)
        : session_(&session), index_(session.template resume<Node>(at, count)) {}
    loop_progress(const loop_progress&) = delete;
    loop_progress& operator=(const loop_progress&) = delete;
    QUERN_INLINE ~loop_progress() { session_->template leave<Node>(index_); }

    QUERN_INLINE void reach(const char* at, std::size_t count) const {
        session_->template reach<Node>(index_, at, count);
    }

private:
    Session* session_;
    std::size_t index_;
};

}  // namespace quern::detail
