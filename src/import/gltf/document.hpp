// A parsed glTF file on its way to a SourceScene.
#pragma once

#include <optional>

#include "core/bytes.hpp"
#include "core/file.hpp"
#include "core/format.hpp"
#include "core/problem.hpp"
#include "import/gltf/json.hpp"
#include "import/image/plate.hpp"

namespace murk::gltf {

struct StorageItem;

class Document {
public:
    /// Throws a ContentError for anything but glTF 2.0 whose required extensions we know.
    Document(Path path, Problems& problems);

    std::vector<std::string> companions;
    PlateReader plates;
    std::string subject;  // what is being read, for messages: "mesh 'Door'"

    [[nodiscard]] const Path& path() const { return path_; }
    [[nodiscard]] const Json& root() const { return root_; }
    /// One of the root's lists, such as "nodes".
    [[nodiscard]] std::span<const Json> list(const char* key) const {
        return items_in(member(root_, key));
    }

    [[noreturn]] void refuse(const std::string& message) const;
    /// For faults that only a broken exporter or a damaged file can cause.
    [[noreturn]] void damaged(const std::string& cause) const;
    void warn(const std::string& message) const;

    /// Throws unless there is such an item. `kind` is the word for one.
    const Json& at(std::span<const Json> items, int index, std::string_view kind) const;

    /// Throws unless the result is finite as a float.
    [[nodiscard]] float number(const Json& value, double fallback, std::string_view what) const;

    /// `fallback` when there are no `values`.
    template <glm::length_t N>
    [[nodiscard]] glm::vec<N, float> numbers(const Json& values, glm::vec<N, float> fallback,
                                             std::string_view what) const {
        read_numbers(values, {&fallback.x, N}, what);
        return fallback;
    }
    /// Leaves `out` as it is when there are no `values`.
    void read_numbers(const Json& values, std::span<float> out, std::string_view what) const;

    /// Decompressed, if it is compressed with meshopt.
    ByteView view_bytes(int view);
    /// Empty for a data URI, and for a file that is missing.
    [[nodiscard]] std::optional<Path> file_named(std::string_view uri) const;
    /// The contents of a data URI or of the file that `uri` names.
    Bytes fetch(std::string_view uri);
    /// Call before unpacking `count` numbers. A small file can ask for any amount of memory.
    void spend(std::size_t count);

private:
    void check_version() const;
    void check_extensions() const;
    ByteView buffer_range(const StorageItem& range);

    Path path_;
    Problems& problems_;
    Bytes file_;
    ByteView binary_chunk_;
    Json root_;
    std::map<int, Bytes> fetched_buffers_;
    std::map<int, Bytes> decompressed_views_;
    std::size_t buffer_bytes_ = 0;
    std::size_t numbers_spent_ = 0;
};

/// An accessor or a buffer view, or a part of one. A wrong member is reported by its name.
struct StorageItem {
    const Document& document;
    const Json& json;
    const char* kind;
    int number;

    [[noreturn]] void refuse(const char* key) const;
    /// Throws if it is absent and has no `usual` value.
    [[nodiscard]] std::size_t size(const char* key, std::optional<std::size_t> usual = {}) const;
    [[nodiscard]] int index(const char* key) const;
    [[nodiscard]] StorageItem inner(const char* key) const {
        return {document, member(json, key), kind, number};
    }
};

/// "mesh 'Door'", or "mesh 3" for one with no name.
std::string subject_of(std::string_view kind, const std::string& name, int index);

/// `source` is the meshopt extension of a buffer view, and `compressed` the bytes that it names.
Bytes decode_meshopt(Document& document, const StorageItem& source, ByteView compressed);

// The wrappings of glTF data: GLB chunks and URIs.

struct Chunks {
    ByteView json;
    ByteView binary;
};

/// A file that is not a GLB is all JSON. Throws a ContentError.
Chunks split_chunks(ByteView file, const Place& place);

std::optional<Bytes> decode_data_uri(std::string_view uri);
std::string decode_percents(std::string_view uri);

}  // namespace murk::gltf
