#include "import/sound/sound_reader.hpp"

#include "core/random.hpp"
#include "core/serial.hpp"
#include "support/checksums.hpp"
#include "support/files.hpp"

namespace murk {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;

template <class... T>
std::string raw(T... values) {
    return (std::string{text_of(to_bytes(values))} + ...);
}

std::string chunk(const std::string& name, const std::string& body) {
    return name + raw(std::uint32_t(body.size())) + body + std::string(body.size() % 2, '\0');
}

std::string format_fields(std::uint16_t encoding, std::uint16_t bits, std::uint16_t channels = 1,
                          std::uint32_t rate = 8000) {
    const auto frame_bytes = std::uint16_t(channels * bits / 8);
    return raw(encoding, channels, rate, rate * frame_bytes, frame_bytes, bits);
}

std::string wav(const std::string& format, const std::string& data,
                const std::string& between = "") {
    return chunk("RIFF", "WAVE" + chunk("fmt ", format) + between + chunk("data", data));
}

/// 0.3 s at 22,050 Hz. The FLAC and the MP3 have 440 Hz at half of full scale on the left.
std::string tones(const std::string& extension) {
    return std::string{
        text_of(read_file(test::source_folder() / ("tests/import/sound/tones." + extension)))};
}

class SoundReader : public testing::Test {
protected:
    Sound read(const std::string& contents) {
        Sound sound = read_sound(folder.write("noise.wav", contents), problems);
        validate(sound);
        return sound;
    }
    std::string error(const std::string& contents) {
        return test::error_from([&] { read(contents); });
    }

    test::ScratchFolder folder;
    Problems problems;
    const std::string ogg = tones("ogg"), flac = tones("flac"), mp3 = tones("mp3");
};

TEST_F(SoundReader, ReadsEverySampleFormatToTheSameValues) {
    const std::string extensible = format_fields(0xfffe, 32) +
                                   raw(std::uint16_t{22}, std::uint16_t{32}, 4) +
                                   raw(3, 0x100000, 0xaa000080, 0x719b3800);
    for (const std::string& file : {
             wav(format_fields(1, 8), "\x80\xc0\x00"s),
             wav(format_fields(1, 16), "\0\0\0\x40\0\x80"s),
             wav(format_fields(1, 24), "\0\0\0\0\0\x40\0\0\x80"s),
             wav(format_fields(1, 32), raw(0, 1 << 30, 0x80000000)),
             wav(format_fields(3, 32), raw(0.0f, 0.5f, -1.0f)),
             wav(format_fields(3, 64), raw(0.0, 0.5, -1.0)),
             wav(extensible, raw(std::nanf(""), 0.5f, -7.0f)),
         }) {
        EXPECT_THAT(read(file).samples, ElementsAre(0, 16384, -32768));
    }
    EXPECT_EQ(test::describe_all(problems), "");
}

TEST_F(SoundReader, KeepsRateAndChannels) {
    const Sound sound = read(wav(format_fields(1, 8, 2, 37800), "abcdef"));
    EXPECT_EQ(std::tuple(sound.rate, sound.channels, sound.frames), std::tuple(37800, 2, 3u));
}

TEST_F(SoundReader, SkipsOddChunksWithOrWithoutTheirPadding) {
    for (const std::string& other :
         {chunk("LIST", "abc"), "LIST" + raw(3) + "abc", chunk("fact", "")}) {
        EXPECT_THAT(
            read(wav(format_fields(1, 8), "\x81\x82", other) + chunk("id3 ", "tag")).samples,
            ElementsAre(256, 512));
    }
}

TEST_F(SoundReader, ReadsToTheEndWhenTheSizeWasNeverFilledIn) {
    for (const std::uint32_t size : {0u, 0xffffffffu}) {
        EXPECT_EQ(
            read(wav(format_fields(1, 8), "").substr(0, 40) + raw(size) + std::string(9, '\x80'))
                .frames,
            9u);
    }
    EXPECT_EQ(test::describe_all(problems), "");
}

TEST_F(SoundReader, KeepsTheWholeFramesOfACutShortFile) {
    EXPECT_EQ(
        read(wav(format_fields(1, 16, 2), std::string(32000, 'a')).substr(0, 44 + 16003)).frames,
        4000u);
    EXPECT_THAT(test::describe_all(problems), HasSubstr("warning: it is cut short after 0.50 s"));
}

TEST_F(SoundReader, FlacAndMp3KeepTheirExactLengthAndTiming) {
    const std::string tag = "ID3\4\0\0\0\0\0\3abc"s;
    for (const auto& [file, tolerance] : {std::pair{flac, 1}, {tag + flac, 1}, {mp3, 1500}}) {
        const Sound sound = read(file);
        ASSERT_EQ(std::tuple(sound.rate, sound.channels, sound.frames),
                  std::tuple(22050, 2, 6615u));
        for (int i = 100; i < 6500; ++i)
            ASSERT_NEAR(sound.samples[2 * i],
                        16384 * std::sin(2 * 3.14159265358979 * 440 * i / 22050), tolerance)
                << i;
    }
    EXPECT_EQ(test::describe_all(problems), "");
}

TEST_F(SoundReader, FlacAndMp3ThatAreCutShortOrDamagedAreRefusedOrPlayable) {
    Random random{6};
    for (const std::string& file : {flac, mp3}) {
        problems = {};
        EXPECT_LT(read(file.substr(0, file.size() - 600)).frames, 6615u);
        EXPECT_THAT(test::describe_all(problems), HasSubstr("cut short after"));
        for (int i = 0; i < 100; ++i) {
            std::string changed = file;
            changed[random.below(i % 2 == 0 ? 300 : changed.size())] = char(random.next());
            EXPECT_THAT(error(changed), testing::AnyOf("", HasSubstr("noise.wav: error: ")));
        }
    }
}

TEST_F(SoundReader, KeepsVorbisCompressed) {
    const Sound sound = read(ogg + "TAG and a title");
    EXPECT_EQ(std::tuple(sound.rate, sound.channels, sound.frames), std::tuple(22050, 2, 6615u));
    EXPECT_EQ(text_of(sound.vorbis), ogg);
    EXPECT_EQ(test::describe_all(problems), "");
    EXPECT_EQ(read(ogg + ogg).frames, 6615u);
    EXPECT_THAT(test::describe_all(problems), HasSubstr("chained"));
}

TEST_F(SoundReader, VorbisHeadersAreCheckedAgainInAPack) {
    Sound sound = read(ogg);
    const std::size_t vendor_size_at = ogg.find("\x03vorbis") + 7;
    sound.vorbis.at(vendor_size_at + 3) = 0x7f;
    EXPECT_THROW(validate(sound), BadData);
}

TEST_F(SoundReader, SaysWhatIsWrongAndHowToMendIt) {
    EXPECT_THAT(error(""), HasSubstr("noise.wav: error: the file is empty"));
    EXPECT_THAT(error("version https://git-lfs.github.com/spec/v1"), HasSubstr("git lfs pull"));
    EXPECT_THAT(error("ID3 and so on"), HasSubstr("MP3 file is cut short or damaged"));
    EXPECT_THAT(error("\0\0\0 ftypM4A "s), HasSubstr("M4A file; export it as WAV, FLAC, MP3"));
    EXPECT_THAT(error(wav(format_fields(49, 4), "ab")), HasSubstr("compressed (WAV format 49)"));
    EXPECT_THAT(error(wav(format_fields(3, 16), "ab")), HasSubstr("16 bits"));
    EXPECT_THAT(error(wav(format_fields(1, 8, 6), "abcdef")), HasSubstr("6 channels"));
    EXPECT_THAT(error(wav(format_fields(1, 8, 1, 0), "ab")), HasSubstr("0 Hz"));
    EXPECT_THAT(error(wav(format_fields(1, 8), "")), HasSubstr("no samples"));
    std::string damaged = ogg;
    damaged[200] ^= 1;
    EXPECT_THAT(error(damaged), HasSubstr("damaged near byte 58"));
}

TEST_F(SoundReader, RefusesCraftedVorbisHeadersWhoseChecksumsAreRight) {
    ASSERT_EQ(test::with_ogg_checksums(ogg), ogg);
    const std::size_t vendor = ogg.find("\3vorbis") + 7, first_book = ogg.find("BCV") + 3;
    const std::size_t comments = vendor + 4 + std::uint8_t(ogg[vendor]);
    for (const auto& [at, lie] : {std::pair{vendor, raw(-1)},
                                  {comments, raw(0x20000001)},
                                  {first_book, "\xff\xff\xff\xff\xff"s}}) {
        EXPECT_THAT(error(test::with_ogg_checksums(std::string{ogg}.replace(at, lie.size(), lie))),
                    HasSubstr("Vorbis header is cut short or unreadable"));
    }
}

/// The fields are those of the Vorbis I specification, section 4.2.4, each with its count of bits.
TEST_F(SoundReader, RefusesACodebookThatWouldOverflowTheStack) {
    const auto with_codewords_of = [&](int length) {
        using Fields = std::vector<std::pair<int, int>>;
        const int entries = 1 << length;
        const Fields book{{0, 8},          {0x564342, 24},        {1, 16}, {entries, 24}, {1, 1},
                          {length - 1, 5}, {entries, length + 1}, {0, 4}};
        const Fields time_and_floor{{0, 22}, {0, 6}, {1, 16}, {0, 7}, {8, 4}};
        const Fields residue{{0, 22}, {0, 24}, {0, 24}, {0, 24}, {0, 18}};
        const Fields mapping_and_mode{{0, 26}, {0, 24}, {0, 23}, {0, 24}, {1, 1}};
        std::string setup = "\5vorbis";
        int used = 0;
        for (const Fields& fields : {book, time_and_floor, residue, mapping_and_mode}) {
            for (const auto& [value, bits] : fields) {
                for (int bit = 0; bit < bits; ++bit, ++used) {
                    if (used % 8 == 0) setup += '\0';
                    setup.back() = char(setup.back() | (value >> bit & 1) << used % 8);
                }
            }
        }
        const std::string comments = "\3vorbis" + raw(0, 0) + '\1';
        return test::with_ogg_checksums(ogg.substr(0, 58 + 26) + '\2' + char(comments.size()) +
                                        char(setup.size()) + comments + setup);
    };
    EXPECT_THAT(error(with_codewords_of(16)), HasSubstr("it holds no samples"));
    EXPECT_THAT(error(with_codewords_of(22)),
                HasSubstr("Vorbis header is cut short or unreadable"));
}

TEST_F(SoundReader, EveryDamagedFileIsRefusedOrPlayable) {
    Random random{5};
    for (const std::string& file : {wav(format_fields(1, 24, 2), std::string(60, 'x')), ogg}) {
        int refused = 0;
        for (int i = 0; i < 300; ++i) {
            std::string changed = file;
            changed[random.below(changed.size())] = char(random.next());
            if (i % 2 == 0) changed.resize(random.below(changed.size()));
            refused += error(changed).empty() ? 0 : 1;
        }
        EXPECT_GT(refused, 50);
    }
}

}  // namespace
}  // namespace murk
