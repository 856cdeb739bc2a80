// A parsed glTF file on its way to a SourceScene. tinygltf checks next to nothing, so every index,
// length and number in `model` is checked where it is used.
#pragma once

#include <tiny_gltf.h>

#include <utility>

#include "core/file.hpp"
#include "core/format.hpp"
#include "core/problem.hpp"
#include "import/gltf/storage.hpp"
#include "import/image/plate.hpp"
#include "import/source_scene.hpp"

namespace murk::gltf {

/// Where a buffer or an image is: at a URI, or else in a buffer view or the GLB's binary chunk.
struct Resource {
    std::string name;
    std::string uri;
    int view = -1;
};

class Document {
public:
    /// Throws a ContentError.
    Document(Path path, Problems& problems);

    tinygltf::Model model;  // but for the next three, and the buffers
    std::vector<Resource> images;
    std::vector<BufferView> views;
    std::vector<Accessor> accessors;
    std::vector<std::string> companions;
    PlateReader plates;
    std::string subject;  // what is being read, for messages: "mesh 'Door'"

    [[nodiscard]] const Path& path() const { return path_; }

    [[noreturn]] void refuse(const std::string& message) const;
    /// For faults that only a broken exporter or a damaged file can cause.
    [[noreturn]] void damaged(const std::string& cause) const;
    void warn(const std::string& message) const;

    template <class T>
    const T& at(const std::vector<T>& items, int index, std::string_view kind) const {
        if (index < 0 || index >= std::ssize(items)) {
            damaged(format_text("it refers to {} {}, but there are {}", kind, index, items.size()));
        }
        return items[index];
    }

    /// Throws unless `value` is finite as a float.
    [[nodiscard]] float number(double value, std::string_view what) const;

    /// `fallback` when there are no `values`.
    template <glm::length_t N>
    [[nodiscard]] glm::vec<N, float> numbers(const std::vector<double>& values,
                                             glm::vec<N, float> fallback,
                                             std::string_view what) const {
        if (values.empty()) return fallback;
        if (values.size() != N) damaged(format_text("its {} is not {} numbers", what, N));
        for (glm::length_t i = 0; i < N; ++i) fallback[i] = number(values[i], what);
        return fallback;
    }

    ByteView view_bytes(int view);
    /// Empty for a data URI, and for a file that is missing.
    [[nodiscard]] std::optional<Path> file_named(const std::string& uri) const;
    /// The contents of a data URI or of the file that `uri` names.
    Bytes fetch(const std::string& uri);
    /// Call before unpacking `count` numbers. A small file can ask for any amount of memory.
    void spend(std::size_t count);

private:
    Path path_;
    Problems& problems_;
    Bytes file_;
    ByteView binary_chunk_;
    std::vector<Resource> buffers_;
    std::map<int, Bytes> fetched_buffers_;
    std::size_t buffer_bytes_ = 0;
    std::size_t numbers_spent_ = 0;
};

/// "mesh 'Door'", or "mesh 3" for one with no name.
std::string subject_of(std::string_view kind, const std::string& name, int index);

// Extensions and extras are untyped. Anything absent or of the wrong type reads as null or empty.
const tinygltf::Value& member(const tinygltf::ExtensionMap& extensions, const char* name);
const tinygltf::Value& member(const tinygltf::Value& object, const char* name);
double number_or(const tinygltf::Value& value, double fallback);
int index_in(const tinygltf::Value& value);
std::vector<double> numbers_in(const tinygltf::Value& value);
Properties properties_in(const tinygltf::Value& extras);

}  // namespace murk::gltf
