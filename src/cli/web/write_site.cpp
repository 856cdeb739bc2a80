#include "cli/web/site.hpp"

#include "platform/files.hpp"

namespace murk {
namespace {

void refuse_other_page(const Path& folder) {
    std::error_code missing;
    if (std::filesystem::is_regular_file(folder, missing)) {
        throw ContentError{{folder.string()},
                           "this is a file; for the web, name a folder, a .zip or an .html"};
    }
    const Path page = folder / site_page;
    if (!std::filesystem::exists(page, missing)) return;
    if (text_of(read_file(page)).find(R"(<meta name="generator" content="Murk")") !=
        std::string::npos)
        return;
    throw ContentError{
        {page.string()},
        "this page was not made by Murk, and would be replaced; choose another folder"};
}

bool is_download_name(const Path& file) {
    const std::string stem = file.stem().string();
    return file.extension() == ".bin" && stem.size() == 16 &&
           stem.find_first_not_of("0123456789abcdef") == std::string::npos;
}

void remove_old_downloads(const Path& folder, const SiteFiles& files) {
    std::vector<Path> old;
    for (const auto& entry : std::filesystem::directory_iterator{folder / site_data_folder}) {
        const Path name = site_data_folder / entry.path().filename();
        if (is_download_name(name) && !files.contains(name.generic_string()))
            old.push_back(entry.path());
    }
    for (const Path& file : old) std::filesystem::remove(file);
}

/// The page goes last, so that a build that fails leaves the earlier game whole.
std::size_t write_site_folder(const SiteFiles& files, const Path& folder) {
    std::size_t size = 0;
    for (const auto& [name, bytes] : files) {
        if (name != site_page) write_file(folder / name, bytes);
        size += bytes.size();
    }
    write_file(folder / site_page, files.at(site_page));
    remove_old_downloads(folder, files);
    return size;
}

}  // namespace

std::size_t write_web_game(const WebPlayerFiles& player, PackEntries entries, const GameIcon& icon,
                           const Path& output) {
    const std::string extension = extension_of(output);
    const bool is_page = extension == ".html" || extension == ".htm", is_zip = extension == ".zip";
    if (!is_page && !is_zip) refuse_other_page(output);
    SiteFiles files = make_site(player, std::move(entries), {}, icon,
                                is_page ? SiteForm::OneFile : SiteForm::Folder);
    if (!is_page && !is_zip) return write_site_folder(files, output);
    const Bytes whole = is_zip ? zip_site(files) : std::move(files.at(site_page));
    write_file(output, whole);
    return whole.size();
}

}  // namespace murk
