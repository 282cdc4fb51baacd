#pragma once

#include <cstddef>
#include <cstring>
#include <functional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include <quern/binary/internal/engine.hpp>
#include <quern/derive/internal/refusal_cause.hpp>
#include <quern/derive/internal/region_draft.hpp>
#include <quern/derive/internal/source_mark.hpp>
#include <quern/parse.hpp>
#include <quern/text/transform.hpp>

// Runs a layout backwards. `pack` writes a node from a source's values, or returns false if it cannot hold them.
namespace quern::detail {

struct packing_job {
    limits bounds;
    // A fuzzer's way to change data before it is compressed.
    std::function<void(std::string&)> tamper{};
    std::size_t depth = 0;
    bool is_past_limit = false;
    std::string problem{};
    std::string path{};
};

template <class Record = void>
struct layout_packer {
    packing_job& job;
    region_draft& draft;
    const Record* record = nullptr;

    template <class Node>
    QUERN_INLINE bool pack(auto& source) const {
        return pack<Node>(typename Node::op{}, source);
    }

    [[nodiscard]] QUERN_INLINE text_buffer& out() const { return draft.out; }

    [[nodiscard]] QUERN_INLINE bool append(std::string_view bytes) const {
        if (draft.size() + bytes.size() > job.bounds.document_bytes) [[unlikely]] {
            return pass_limit("the data is larger than the limit of " + counted(job.bounds.document_bytes, "byte"));
        }
        out().append(bytes);
        return true;
    }

    [[nodiscard]] bool append_zeros(std::size_t count) const {
        char* const at = out().reserve(count);
        std::memset(at, 0, count);
        out().commit(at + count);
        return true;
    }

    [[nodiscard]] QUERN_COLD bool refuse(std::string problem) const {
        job.problem = std::move(problem);
        return false;
    }

    template <class Item>
    QUERN_INLINE bool pack_items(std::size_t count, auto& source) const {
        for (std::size_t index = 0; index < count; ++index) {
            if (!pack<Item>(source)) return fail_in({.index = index});
        }
        return true;
    }

    template <class Node>
    bool pack_region(auto& source, std::string& bytes) const {
        region_draft inner;
        return layout_packer{job, inner, record}.template pack<Node>(source) &&
               (std::move(inner).finish(bytes) || refuse("an offset or a size does not fit in its field"));
    }

    // Leaves nothing behind unless `write` succeeds and, if it `must_use` a value, has used one.
    template <class Node, class Source>
    bool attempt(Source& source, bool must_use, auto write) const {
        if (job.is_past_limit) return false;
        source_mark<Node, Source> before(source);
        const std::size_t left_before = source.left();
        const region_draft::mark_type mark = draft.mark();
        job.path.clear();
        if (write() && (!must_use || source.left() != left_before)) {
            job.problem.clear();
            return true;
        }
        before.rewind(source);
        draft.rewind(mark);
        return false;
    }

private:
    [[nodiscard]] QUERN_COLD bool fail_in(path_step step) const {
        step.prefix(job.path);
        return false;
    }

    [[nodiscard]] bool pass_limit(std::string problem) const {
        job.is_past_limit = true;
        return refuse(std::move(problem));
    }

    // Any op that is not named below is no more than its children in a row.
    template <class Node>
    QUERN_INLINE bool pack(basic_op /*op*/, auto& source) const {
        return [&]<class... Steps>(mp::mp_list<Steps...>)
                   QUERN_INLINE_LAMBDA { return (pack<Steps>(source) && ...); }(typename Node::children{});
    }

    template <class Node>
    QUERN_INLINE bool pack(binary_op /*op*/, auto& source) const {
        return Node::op::template pack<Node>(*this, source);
    }

    template <class Node>
    QUERN_INLINE bool pack(omit_op /*op*/, auto& /*source*/) const {
        no_source nothing;
        return pack<subject_of<Node>>(nothing);
    }

    template <class Node, auto Value>
    QUERN_INLINE static bool pack(constant_op<Value> /*op*/, auto& source) {
        return take_constant<Value>(source);
    }

    template <class Node, std::size_t Least, std::size_t Most>
    bool pack(repeat_op<Least, Most> /*op*/, auto& source) const {
        using item = subject_of<Node>;
        if (!pack_items<item>(Least, source)) return false;
        for (std::size_t index = Least; index < Most && source.left() != 0; ++index) {
            if (!attempt<item>(source, true, [&] { return pack<item>(source); }))
                return job.problem.empty() || Most == 1 ? !job.is_past_limit : fail_in({.index = index});
        }
        return true;
    }

    template <class Node, auto Member, class Source>
    QUERN_INLINE bool pack(field_op<Member> /*op*/, Source& source) const {
        if constexpr (Source::is_empty) {
            return pack<subject_of<Node>>(source);
        } else {
            return pack<subject_of<Node>>(source_of_member<binding<Member>>(source)) ||
                   fail_in({&member_name<binding<Member>>});
        }
    }

    template <class Node, fixed_string Name, class Value, class Source>
    bool pack(rule_op<Name, Value> /*op*/, Source& source) const {
        using body = subject_of<Node>;
        if constexpr (std::is_void_v<Value>) {
            return pack<body>(source);
        } else if constexpr (Source::is_empty) {
            const Value blank{};
            return layout_packer<Value>{job, draft, &blank}.template pack<body>(source);
        } else {
            return source.template take<Value>([&](const Value& value) QUERN_INLINE_LAMBDA {
                auto values = source_for_rule<body>(value);
                return layout_packer<Value>{job, draft, &value}.template pack<body>(values) && is_used_up(values);
            });
        }
    }

    template <class Node, class Value, auto Function, class Inverse, class Source>
    bool pack(transform_op<Value, Function, Inverse> /*op*/, Source& source) const {
        if constexpr (Source::is_empty) {
            return pack<subject_of<Node>>(source);
        } else {
            return take_inverse<Value, Inverse>(source, [&]<class Original>(const Original& original) {
                slot_source<Original> slot{&original};
                return pack<subject_of<Node>>(slot);
            });
        }
    }

    template <class Node, class Called>
    QUERN_NOINLINE bool pack(call_op<Called> /*op*/, auto& source) const {
        // A call may be tried, and found not to fit, one level past the limit. Reading back holds the data to it.
        if (job.depth > job.bounds.nesting) return pass_limit(too_deep(job.bounds));
        ++job.depth;
        const bool written = layout_packer<>{job, draft}.template pack<body_of<Node>>(source);
        --job.depth;
        return written;
    }
};

// The bytes have not been read back.
template <layout_spec Spec>
result<std::string> pack_document(const document_of<Spec>& document, packing_job job) {
    slot_source<document_of<Spec>> source{&document};
    region_draft unused;
    std::string bytes;
    if (layout_packer<>{job, unused}.template pack_region<root_of<Spec>>(source, bytes))
        return result<std::string>::of(std::move(bytes));
    const std::string problem = job.problem.empty() ? "the layout has no way to write this" : job.problem;
    return unwritable(job.path.empty() ? problem : job.path + ": " + problem);
}

}  // namespace quern::detail
