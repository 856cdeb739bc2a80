#include "cli/web/site.hpp"

#include <zip.h>

namespace murk {
namespace {

/// minizip writes here, so that the archive can go to the disk whole, as other output does.
struct ZipInMemory {
    Bytes bytes;
    std::size_t position = 0;

    static ZipInMemory& of(void* stream) { return *static_cast<ZipInMemory*>(stream); }

    zlib_filefunc64_def functions() {
        zlib_filefunc64_def all{};
        all.opaque = this;
        all.zopen64_file = [](void* self, const void*, int) { return self; };
        all.zwrite_file = [](void* self, void*, const void* data, uLong size) {
            of(self).write({static_cast<const std::uint8_t*>(data), size});
            return size;
        };
        all.ztell64_file = [](void* self, void*) -> ZPOS64_T { return of(self).position; };
        // A new archive is only ever sought from its start.
        all.zseek64_file = [](void* self, void*, ZPOS64_T offset, int origin) {
            of(self).position = offset;
            return origin == ZLIB_FILEFUNC_SEEK_SET ? 0L : -1L;
        };
        all.zclose_file = [](void*, void*) { return 0; };
        all.zerror_file = [](void*, void*) { return 0; };
        return all;
    }

    void write(ByteView more) {
        bytes.resize(std::max(bytes.size(), position + more.size()));
        std::ranges::copy(more, bytes.data() + position);
        position += more.size();
    }
};

bool add_to_zip(zipFile zip, const std::string& name, const Bytes& bytes) {
    zip_fileinfo info{};
    info.tmz_date.tm_mday = 1;
    info.tmz_date.tm_year = 2000;
    const bool deflated = name == site_page;
    return zipOpenNewFileInZip(zip, name.c_str(), &info, nullptr, 0, nullptr, 0, nullptr,
                               deflated ? Z_DEFLATED : 0, deflated ? 9 : 0) == ZIP_OK &&
           zipWriteInFileInZip(zip, bytes.data(), static_cast<unsigned>(bytes.size())) == ZIP_OK &&
           zipCloseFileInZip(zip) == ZIP_OK;
}

}  // namespace

Bytes zip_site(const SiteFiles& files) {
    ZipInMemory archive;
    zlib_filefunc64_def functions = archive.functions();
    zipFile zip = zipOpen2_64("", APPEND_STATUS_CREATE, nullptr, &functions);
    const bool added = zip != nullptr && std::ranges::all_of(files, [&](const auto& file) {
                           return add_to_zip(zip, file.first, file.second);
                       });
    if (zipClose(zip, nullptr) != ZIP_OK || !added)
        throw ContentError{{}, "the game is too large for a .zip; build it to a folder"};
    return std::move(archive.bytes);
}

}  // namespace murk
