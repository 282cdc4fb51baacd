#pragma once

#include <memory>
#include <string_view>
#include <utility>

#include <quern/core/arena.hpp>
#include <quern/core/report.hpp>

namespace quern {
namespace detail {
template <template <class> class Engine>
struct route;
}

/// A document and its problems. True if there was no error; otherwise the document has what recovery saved, or is
/// empty. The document's lists live as long as the result, and moving the result does not move them.
template <class Document>
class [[nodiscard]] result : public report {
public:
    explicit result(report problems) : report(std::move(problems)) {}

    /// Of a value that owns all that it has.
    static result of(Document value, report problems = {}) { return {std::move(problems), std::move(value)}; }

    [[nodiscard]] const Document& operator*() const QUERN_LIFETIME_BOUND { return document_; }
    [[nodiscard]] Document& operator*() QUERN_LIFETIME_BOUND { return document_; }
    [[nodiscard]] const Document* operator->() const { return &document_; }
    [[nodiscard]] Document* operator->() { return &document_; }

    /// The bytes that the document's views and places refer to.
    [[nodiscard]] std::string_view source() const { return source_; }
    [[nodiscard]] const arena& memory() const { return memory_; }

    /// Keeps the owner of the source's bytes alive as long as the result.
    void keep_alive(std::shared_ptr<const void> owner) { source_owner_ = std::move(owner); }

private:
    template <template <class> class Engine>
    friend struct detail::route;

    explicit result(const limits& bounds) : report(bounds) {}
    result(report problems, Document document) : report(std::move(problems)), document_(std::move(document)) {}

    Document document_{};
    arena memory_;
    std::string_view source_;
    std::shared_ptr<const void> source_owner_;
};

}  // namespace quern
