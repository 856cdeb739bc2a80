#include "import/gltf/document.hpp"

#include "import/source_file.hpp"

namespace murk::gltf {

Document::Document(Path path, Problems& problems)
    : plates(path.parent_path(), companions, problems),
      path_(std::move(path)),
      problems_(problems),
      file_(read_source_file(path_)) {
    const Place place{path_.string()};
    const Chunks chunks = split_chunks(file_, place);
    root_ = parse_json(chunks.json, place);
    binary_chunk_ = chunks.binary;
    check_version();
    check_extensions();
}

void Document::check_version() const {
    const Json& version = member(root_, "asset", "version");
    if (version.is_null()) refuse("this JSON has no glTF asset.version; export it as glTF 2.0");
    const std::string text = version.is_string() ? version.get<std::string>() : version.dump();
    if (text != "2" && !text.starts_with("2."))
        refuse(format_text("this is glTF version {:.20}; export it as glTF 2.0", text));
}

void Document::check_extensions() const {
    constexpr std::array known{
        "KHR_draco_mesh_compression", "KHR_lights_punctual",     "KHR_mesh_quantization",
        "KHR_meshopt_compression",    "KHR_node_visibility",     "KHR_texture_transform",
        "EXT_mesh_gpu_instancing",    "EXT_meshopt_compression", "EXT_texture_webp"};
    for (const Json& entry : list("extensionsRequired")) {
        const std::string_view name = text_in(entry);
        // Those about materials that we do not read describe gloss and glass, which we never show.
        if (name.starts_with("KHR_materials_") || std::ranges::count(known, name) > 0) continue;
        refuse(format_text(
            "it requires the glTF extension {:.80}, which Murk does not support; export it {}",
            name,
            name.find("texture") != name.npos ? "with PNG or JPEG images"
                                              : "without that extension"));
    }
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

const Json& Document::at(std::span<const Json> items, int index, std::string_view kind) const {
    if (index < 0 || index >= std::ssize(items))
        damaged(format_text("it refers to {} {}, but there are {}", kind, index, items.size()));
    return items[index];
}

float Document::number(const Json& value, double fallback, std::string_view what) const {
    const double read = number_or(value, fallback);
    if (std::abs(read) <= std::numeric_limits<float>::max()) return static_cast<float>(read);
    damaged(format_text("its {} is not a finite number", what));
}

void Document::read_numbers(const Json& values, std::span<float> out, std::string_view what) const {
    const std::span<const Json> items = items_in(values);
    if (items.empty()) return;
    if (items.size() != out.size())
        damaged(format_text("its {} is not {} numbers", what, out.size()));
    for (std::size_t i = 0; i < out.size(); ++i) {
        // JavaScript writes NaN as null.
        if (!items[i].is_number())
            damaged(format_text("its {} holds something that is not a number", what));
        out[i] = number(items[i], 0, what);
    }
}

ByteView Document::view_bytes(int view) {
    const StorageItem source{*this, at(list("bufferViews"), view, "buffer view"), "buffer view",
                             view};
    for (const char* name : {"EXT_meshopt_compression", "KHR_meshopt_compression"}) {
        const StorageItem compressed = source.inner("extensions").inner(name);
        if (compressed.json.is_null()) continue;
        if (!decompressed_views_.contains(view))
            decompressed_views_[view] = decode_meshopt(*this, compressed, buffer_range(compressed));
        return decompressed_views_[view];
    }
    return buffer_range(source);
}

ByteView Document::buffer_range(const StorageItem& range) {
    const int index = range.index("buffer");
    const std::string_view uri = text_in(member(at(list("buffers"), index, "buffer"), "uri"));
    if (!uri.empty() && !fetched_buffers_.contains(index)) {
        Bytes bytes = fetch(uri);
        buffer_bytes_ += bytes.size();
        spend(bytes.size() / 16);  // many buffers could name one large file
        fetched_buffers_[index] = std::move(bytes);
    }
    const ByteView buffer = uri.empty() ? binary_chunk_ : fetched_buffers_[index];
    const std::size_t offset = range.size("byteOffset", 0), length = range.size("byteLength");
    if (offset > buffer.size() || length > buffer.size() - offset) {
        const bool is_file = !uri.empty() && !uri.starts_with("data:");
        damaged(format_text("{} is cut short: buffer view {} runs past its {} bytes",
                            is_file ? "'" + decode_percents(uri) + "'" : "its buffer", range.number,
                            buffer.size()));
    }
    return buffer.subspan(offset, length);
}

std::optional<Path> Document::file_named(std::string_view uri) const {
    if (uri.starts_with("data:")) return std::nullopt;
    std::optional<Path> found = find_companion(path_.parent_path(), decode_percents(uri));
    if (!found) found = find_companion(path_.parent_path(), std::string{uri});
    return found;
}

Bytes Document::fetch(std::string_view uri) {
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

void StorageItem::refuse(const char* key) const {
    document.damaged(format_text("the '{}' of {} {} is missing or wrong", key, kind, number));
}

std::size_t StorageItem::size(const char* key, std::optional<std::size_t> usual) const {
    const Json& value = member(json, key);
    if (value.is_null() && usual) return *usual;
    const std::optional<std::uint64_t> found = size_in(value);
    if (!found) refuse(key);
    return *found;
}

int StorageItem::index(const char* key) const {
    const int found = index_in(member(json, key));
    if (found < 0) refuse(key);
    return found;
}

}  // namespace murk::gltf
