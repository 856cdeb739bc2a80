#include "import/gltf/document.hpp"

#include "import/gltf/container.hpp"
#include "import/gltf/parse.hpp"
#include "import/source_file.hpp"

namespace murk::gltf {
namespace {

const tinygltf::Value& null_value() {
    static const tinygltf::Value null;
    return null;
}

}  // namespace

Document::Document(Path path, Problems& problems)
    : plates(path.parent_path(), companions, problems),
      path_(std::move(path)),
      problems_(problems),
      file_(read_source_file(path_)) {
    const Place place{path_.string()};
    const Chunks chunks = split_chunks(file_, place);
    Parsed parsed = parse(chunks.json, place, problems);
    model = std::move(parsed.model);
    images = std::move(parsed.images);
    views = std::move(parsed.views);
    accessors = std::move(parsed.accessors);
    buffers_ = std::move(parsed.buffers);
    binary_chunk_ = chunks.binary;
}

void Document::refuse(const std::string& message) const {
    throw ContentError{{path_.string()}, subject.empty() ? message : subject + ": " + message};
}

void Document::damaged(const std::string& cause) const {
    refuse(cause + "; export the file again");
}

void Document::warn(const std::string& message) const {
    problems_.warn({path_.string()}, subject.empty() ? message : subject + ": " + message);
}

float Document::number(double value, std::string_view what) const {
    if (std::abs(value) <= std::numeric_limits<float>::max()) return static_cast<float>(value);
    damaged(format_text("its {} is not a finite number", what));
}

ByteView Document::view_bytes(int view) {
    const BufferView& range = at(views, view, "buffer view");
    const std::string& uri = at(buffers_, range.buffer, "buffer").uri;
    if (!uri.empty() && !fetched_buffers_.contains(range.buffer)) {
        Bytes bytes = fetch(uri);
        buffer_bytes_ += bytes.size();
        spend(bytes.size() / 16);  // many buffers could name one large file
        fetched_buffers_[range.buffer] = std::move(bytes);
    }
    const ByteView buffer = uri.empty() ? binary_chunk_ : fetched_buffers_[range.buffer];
    if (range.offset > buffer.size() || range.length > buffer.size() - range.offset) {
        const bool is_file = !uri.empty() && !uri.starts_with("data:");
        damaged(format_text("{} is cut short: buffer view {} runs past its {} bytes",
                            is_file ? "'" + decode_percents(uri) + "'" : "its buffer", view,
                            buffer.size()));
    }
    return buffer.subspan(range.offset, range.length);
}

std::optional<Path> Document::file_named(const std::string& uri) const {
    if (uri.starts_with("data:")) return std::nullopt;
    std::optional<Path> found = find_companion(path_.parent_path(), decode_percents(uri));
    if (!found) found = find_companion(path_.parent_path(), uri);
    return found;
}

Bytes Document::fetch(const std::string& uri) {
    if (uri.starts_with("data:")) {
        std::optional<Bytes> bytes = decode_data_uri(uri);
        if (!bytes) damaged("its embedded data is not base64");
        return std::move(*bytes);
    }
    const std::string name = decode_percents(uri);
    const std::optional<Path> found = file_named(uri);
    if (!found) {
        refuse(
            format_text("'{:.300}' is missing; put it beside this file, or export one .glb "
                        "with everything inside",
                        name));
    }
    if (std::ranges::count(companions, found->string()) == 0) companions.push_back(found->string());
    try {
        return read_source_file(*found);
    } catch (const ContentError& error) {
        refuse(format_text("'{}': {}", name, error.problem().message));
    }
}

void Document::spend(std::size_t count) {
    // Well past what Draco and sparse shape keys achieve.
    const std::size_t plausible = 4'000'000 + 200 * (file_.size() + buffer_bytes_);
    const std::size_t allowed = std::min<std::size_t>(plausible, 100'000'000);
    if (count > allowed - numbers_spent_) {
        refuse(
            format_text("the file unpacks to over {} million numbers, which is too many; "
                        "simplify it or split it up",
                        allowed / 1'000'000));
    }
    numbers_spent_ += count;
}

std::string subject_of(std::string_view kind, const std::string& name, int index) {
    return name.empty() ? format_text("{} {}", kind, index)
                        : format_text("{} '{}'", kind, name.substr(0, 200));
}

const tinygltf::Value& member(const tinygltf::ExtensionMap& extensions, const char* name) {
    const auto found = extensions.find(name);
    return found == extensions.end() ? null_value() : found->second;
}

const tinygltf::Value& member(const tinygltf::Value& object, const char* name) {
    return object.Has(name) ? object.Get(name) : null_value();
}

double number_or(const tinygltf::Value& value, double fallback) {
    if (value.IsBool()) return value.Get<bool>() ? 1 : 0;
    return value.IsNumber() ? value.GetNumberAsDouble() : fallback;
}

int index_in(const tinygltf::Value& value) {
    return value.IsInt() ? value.GetNumberAsInt() : -1;
}

std::vector<double> numbers_in(const tinygltf::Value& value) {
    std::vector<double> numbers;
    for (std::size_t i = 0; i < value.ArrayLen(); ++i) {
        const tinygltf::Value& item = value.Get(static_cast<int>(i));
        if (!item.IsNumber() && !item.IsBool()) return {};
        numbers.push_back(number_or(item, 0));
    }
    return numbers;
}

Properties properties_in(const tinygltf::Value& extras) {
    Properties properties;
    for (const std::string& key : extras.Keys()) {
        const tinygltf::Value& value = extras.Get(key);
        if (value.IsBool()) {
            properties[key] = value.Get<bool>();
        } else if (value.IsNumber()) {
            properties[key] = value.GetNumberAsDouble();
        } else if (value.IsString()) {
            properties[key] = value.Get<std::string>();
        } else if (std::vector<double> numbers = numbers_in(value); !numbers.empty()) {
            properties[key] = std::move(numbers);
        } else if (const tinygltf::Value& name = member(value, "name");
                   name.IsString() && value.Has("type")) {
            properties[key] = name.Get<std::string>();  // Blender's pointer to another object
        }
    }
    return properties;
}

}  // namespace murk::gltf
