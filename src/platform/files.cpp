#include "platform/files.hpp"

#include <cerrno>
#include <utility>

#include "core/format.hpp"
#include "core/problem.hpp"
#include "core/text.hpp"

namespace murk {
namespace {

/// Windows takes these for devices, in any folder.
bool is_device_name(std::string_view name) {
    if (name.size() == 4 && name[3] >= '0' && name[3] <= '9')
        return name.starts_with("com") || name.starts_with("lpt");
    return name == "con" || name == "prn" || name == "aux" || name == "nul";
}

/// Saves are found by this, so it can never change.
std::string folder_name_for(std::string_view id) {
    constexpr std::size_t longest = 100;
    std::string name;
    for (const char letter : lower_case(id)) {
        const bool plain = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') ||
                           letter == '-' || letter == '_';
        name += plain           ? std::string{letter}
                : letter == ' ' ? "-"
                                : format_text("%{:02x}", static_cast<std::uint8_t>(letter));
    }
    if (on_windows && is_device_name(name)) return name + "%";
    if (name.size() <= longest) return name.empty() ? "untitled" : name;
    return format_text("{}-{:016x}", name.substr(0, longest), hash_bytes(bytes_of(name)));
}

void refuse_link(const Path& path) {
    std::error_code missing;
    if (!is_link(path) && !std::filesystem::is_other(path, missing)) return;
    throw ContentError{{path.string()},
                       "this is a symbolic link or a special file, and writing through it could "
                       "change something outside the game; remove it, or put a copy in its place"};
}

}  // namespace

OutputFile::OutputFile(Path path, Mode mode) : path_(std::move(path)) {
    namespace fs = std::filesystem;
    std::error_code unreported;  // opening the file fails too, and says why
    if (fs::exists(path_, unreported) && !fs::is_regular_file(path_, unreported)) {
        file_ = open_for_writing(path_, WriteMode::Existing);
    } else {
        // Renaming over a link would replace the link, and /dev/stdout is one.
        if (is_link(path_) && fs::exists(path_, unreported)) path_ = real_path(path_);
        std::error_code no_folder;
        if (path_.has_parent_path()) fs::create_directories(path_.parent_path(), no_folder);
        check(no_folder);
        draft_ = format_text("{}.{}.part", path_.string(), process_id());
        fs::remove(draft_, unreported);
        file_ = open_for_writing(
            draft_, mode == Mode::Program ? WriteMode::NewProgram : WriteMode::NewData);
    }
    check(errno_unless(file_ != nullptr));
}

OutputFile::~OutputFile() {
    if (file_ != nullptr) std::fclose(file_);
    std::error_code stays;
    if (!draft_.empty()) std::filesystem::remove(draft_, stays);
}

void OutputFile::write(ByteView bytes) {
    if (bytes.empty()) return;
    check(errno_unless(std::fwrite(bytes.data(), 1, bytes.size(), file_) == bytes.size()));
}

void OutputFile::commit() {
    if (!draft_.empty()) check(flush_to_disk(file_));
    check(errno_unless(std::fclose(std::exchange(file_, nullptr)) == 0));
    if (!draft_.empty()) check(replace_file(draft_, path_));
    draft_.clear();
}

void OutputFile::check(std::error_code error) const {
    if (!error) return;
    throw ContentError{{path_.string()},
                       format_text("cannot be written ({}); {}choose another place",
                                   error.default_error_condition().message(),
                                   on_windows ? "close any program that has it open, or " : "")};
}

void write_file(const Path& path, ByteView bytes, OutputFile::Mode mode) {
    OutputFile file{path, mode};
    file.write(bytes);
    file.commit();
}

void remove_drafts(const Path& path) {
    std::error_code error;
    for (std::filesystem::directory_iterator file{path.parent_path(), error}, end; file != end;
         file.increment(error)) {
        const Path numbered = file->path().stem();
        const std::string process = numbered.extension().string();
        if (file->path().extension() == ".part" && numbered.stem() == path.filename() &&
            process.size() > 1 && process.find_first_not_of("0123456789", 1) == process.npos) {
            std::filesystem::remove(file->path(), error);
        }
    }
}

Path user_folder(UserFolder kind, std::string_view id) {
    const Path root = user_root(kind);
    return root.empty() ? root : root / "murk" / folder_name_for(id);
}

Path user_cache_folder() {
    const Path root = user_root(UserFolder::Cache);
    return root.empty() ? root : root / "murk";
}

void refuse_links(const Path& folder, const Path& path) {
    Path reached = folder;
    for (const Path& step : path.lexically_relative(folder)) refuse_link(reached /= step);
    std::error_code no_folder;
    for (const auto& entry : std::filesystem::directory_iterator{path, no_folder})
        refuse_link(entry.path());
}

}  // namespace murk
