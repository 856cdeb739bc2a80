#include "cli/cache/disk_store.hpp"

#include "support/files.hpp"

namespace murk::test {
namespace {

TEST(DiskStore, StaysInBoundsKeepsWhatIsUsedAndHidesItFromAnotherBaker) {
    const ScratchFolder folder;
    DiskStore store{folder.path(), 1, 10'000};
    for (std::uint8_t key = 0; key < 40; ++key) {
        store.keep(key, share(Bytes(1000, key)));
        ASSERT_TRUE(store.find(0));
        std::uintmax_t total = 0;
        for (const auto& file : std::filesystem::directory_iterator{folder.path()})
            total += file.file_size();
        ASSERT_LE(total, 10'000);
    }
    ASSERT_TRUE(store.find(39));
    EXPECT_EQ(*store.find(39), Bytes(1000, 39));
    EXPECT_FALSE((DiskStore{folder.path(), 2, 10'000}.find(39)));
}

}  // namespace
}  // namespace murk::test
