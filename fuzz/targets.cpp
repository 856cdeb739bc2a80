#include "targets.hpp"

#include <unistd.h>

#include <stdexcept>

#include "asset/pack.hpp"
#include "asset/sound.hpp"
#include "audio/mixer.hpp"
#include "bake/bake_game.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "game/base/json.hpp"
#include "game/input/recording.hpp"
#include "game/save/save_file.hpp"
#include "import/font/font_reader.hpp"
#include "import/font/outline_font.hpp"
#include "import/image/formats.hpp"
#include "import/image/image.hpp"
#include "import/maya/maya.hpp"
#include "import/sound/formats.hpp"
#include "import/sound/sound_reader.hpp"
#include "import/source_file.hpp"
#include "player/session.hpp"
#include "support/font_builder.hpp"
#include "support/md2_builder.hpp"

namespace murk::fuzz {
namespace {

const Path source = MURK_SOURCE_DIR;

Bytes copy_of(std::string_view text) {
    return {text.begin(), text.end()};
}

std::vector<Bytes> files(std::initializer_list<const char*> names) {
    std::vector<Bytes> contents;
    for (const char* name : names) contents.push_back(read_file(source / name));
    return contents;
}

std::vector<Bytes> files_in(const char* folder) {
    std::vector<Bytes> contents;
    for (const Path& file : folder_contents(source / folder)) contents.push_back(read_file(file));
    return contents;
}

/// For the readers that take a path. It holds the pictures that the seeds name.
class Scratch {
public:
    Scratch() {
        std::filesystem::create_directories(folder_);
        std::filesystem::copy_file(source / "games/hollowmere/fonts/hand.png",
                                   folder_ / "page.png");
    }
    ~Scratch() {
        std::error_code ignored;
        std::filesystem::remove_all(folder_, ignored);
    }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    static Path file(const char* name, ByteView bytes) {
        static const Scratch scratch;
        std::ofstream{scratch.folder_ / name, std::ios::binary} << text_of(bytes);
        return scratch.folder_ / name;
    }

private:
    Path folder_ = std::filesystem::temp_directory_path() / format_text("murk-fuzz-{}", getpid());
};

template <class Work>
bool goes_well(Work&& work) {
    Problems problems;
    problems.attempt([&] { work(problems); });
    return !problems.has_errors();
}

/// A room's floor is 100 m wide, and cutting it up would take most of each run.
const std::vector<Assignment> coarse_bake{
    {"bake.chunk_size", "256"}, {"bake.longest_edge", "256"}, {"bake.shortest_edge", "16"}};

/// What bakes with no error must also load, so here a refusal is a fault of ours.
void expect_to_load(const PackEntries& entries) {
    try {
        const Content content{Pack{write_quick_pack(entries), "baked"}};
        for (const std::string& name : content.names<Model>()) (void)content.get<Model>(name);
        for (const std::string& name : content.names<Level>()) {
            const Ref<Level> level = content.get<Level>(name);
            for (std::size_t i = 0; i < level->chunks.size(); ++i) (void)content.chunk(*level, i);
        }
    } catch (const ContentError& refusal) {
        throw std::logic_error{refusal.what()};
    }
}

bool bakes(const char* name, ByteView input) {
    return goes_well([&](Problems& problems) {
        const BakedGame baked = bake_game(
            {.path = Scratch::file(name, input), .overrides = coarse_bake, .light = false},
            problems);
        if (!problems.has_errors()) expect_to_load(baked.entries);
    });
}

/// Lists are parsed in slices longer than any input, so the first tab stands for as many spaces.
bool accepts_gltf(ByteView input) {
    constexpr std::size_t slice_size = 32 << 10;
    std::string text{text_of(input)};
    if (const std::size_t tab = text.find('\t'); tab != text.npos && text.starts_with('{'))
        text.replace(tab, 1, slice_size, ' ');
    return bakes("level.gltf", bytes_of(text));
}

/// It is baked only if it has a spawn, since choosing one would take most of each run.
bool accepts_maya(ByteView input) {
    std::string room;
    const bool imported = goes_well([&](Problems& problems) {
        room = maya_to_room(Scratch::file("scene.ma", input), 1, problems);
    });
    return imported && (room.find("\nspawn ") == room.npos || bakes("scene.ma", input));
}

const PackEntries& sample_entries() {
    static const PackEntries entries = [] {
        Problems problems;
        PackEntries baked =
            bake_game({.path = source / "fuzz/sample", .overrides = coarse_bake, .light = false},
                      problems)
                .entries;
        const Path font = Scratch::file("font.fnt", read_file(source / "fuzz/seeds/text.fnt"));
        baked["fonts/seed"] = to_bytes(read_font(font, {}, problems));
        baked["sounds/tones"] =
            to_bytes(read_sound(source / "tests/import/sound/tones.ogg", problems));
        baked["sounds/buzz"] =
            to_bytes(Sound{.rate = 8000, .channels = 1, .frames = 4, .samples = {0, 900, 0, -900}});
        return baked;
    }();
    return entries;
}

const Content& sample() {
    static const Content content{Pack{write_pack(sample_entries()), "sample"}};
    return content;
}

void play(Session& session, const Recording& recording) {
    // Long enough to fight, and short enough for many tries.
    constexpr std::uint32_t most_ticks = 400, most_of_a_stretch = 40;
    Frame frame;
    std::uint32_t played = 0;
    for (const InputRun& stretch : recording) {
        for (const Assignment& option : stretch.options) session.interface().prefer(option);
        for (std::uint32_t i = 0; i < std::min(stretch.ticks, most_of_a_stretch); ++i, ++played)
            session.tick(stretch.input);
        session.draw(0.5f, frame);
        if (played >= most_ticks) return;
    }
}

void play(Session& session, std::string_view inputs) {
    Problems problems;
    play(session, parse_recording(inputs, "inputs", problems));
}

constexpr std::string_view look_about = "8 forward aim\n2 attack use\n1 inventory\n1 cancel\n1 map";

void listen_to(Session& session) {
    SoundFrame frame;
    session.listen(frame);
    Mixer mixer;
    mixer.submit(frame);
    std::array<float, 256> samples{};
    mixer.mix(samples);
}

/// Only what the entry bears on is played, to save time.
Start start_for(std::string_view entry) {
    Start start{.level = "hall"};
    for (const char* level : {"yard", "rails"}) {
        if (entry.find(level) != entry.npos) start.level = level;
    }
    if (entry.starts_with("fonts/")) start.overrides = {{"ui.font", "seed"}};
    if (entry.starts_with("sounds/"))
        start.overrides = {{"sound.music", "tones"}, {"sound.ambience", "buzz"}};
    return start;
}

/// Checksums would stop nearly everything, so an input that is no whole pack stands for one entry
/// of the sample's: its name, a line end and its bytes.
bool accepts_pack(ByteView input) {
    return goes_well([&](Problems& /*problems*/) {
        const std::string_view text = text_of(input);
        Bytes pack = copy_of(text);
        PackEntries entries = sample_entries();
        const std::size_t end = text.find('\n');
        if (const auto entry = entries.find(std::string{text.substr(0, end)});
            entry != entries.end()) {
            entry->second = copy_of(text.substr(end + 1));
            pack = write_quick_pack(entries);
        }
        const Content content{Pack{pack, "pack"}};
        Session session{content, start_for(text.substr(0, end))};
        play(session, look_about);
        listen_to(session);
    });
}

std::vector<Bytes> pack_seeds() {
    std::vector<Bytes> seeds{write_pack(sample_entries())};
    for (const auto& [name, bytes] : sample_entries())
        seeds.push_back(copy_of(name + "\n" + std::string{text_of(bytes)}));
    return seeds;
}

/// Likewise, bare JSON stands for a save with the right checksum.
bool accepts_save(ByteView input) {
    const DecodedSave whole = decode_save(text_of(input));
    const std::optional<Datum> snapshot =
        whole.fault == SaveFault::None ? whole.contents : read_json(text_of(input));
    return snapshot && goes_well([&](Problems& /*problems*/) {
               Session session{sample(), {}, {}, snapshot};
               play(session, look_about);
               (void)session.snapshot();
           });
}

std::vector<Bytes> save_seeds() {
    Session session{sample(), {}};
    play(session, read_text_file(source / "fuzz/seeds/play.replay"));
    std::vector<Bytes> seeds{copy_of(encode_save(session.snapshot())),
                             copy_of(write_json(session.snapshot()))};
    for (const char* level : {"yard", "rails"}) {
        Session visit{sample(), {.level = level}};
        play(visit, "20 forward\n1 use\n10 wait");
        seeds.push_back(copy_of(write_json(visit.snapshot())));
    }
    return seeds;
}

bool accepts_replay(ByteView input) {
    return goes_well([&](Problems& problems) {
        const Recording recording = parse_recording(decode_text(input), "inputs", problems);
        if (problems.has_errors()) return;
        Preferences preferences;
        if (!recording.empty()) {
            for (const Assignment& option : recording.front().options) preferences.set(option);
        }
        Session session{sample(), {}, {.preferences = &preferences}};
        play(session, recording);
    });
}

bool accepts_outline_font(ByteView input) {
    const std::string file = test::with_font_checksums(std::string{text_of(input)});
    return goes_well([&](Problems& /*problems*/) { bake_outline_font(bytes_of(file), 12, {}); });
}

bool accepts_image(ByteView input) {
    return goes_well([&](Problems& /*problems*/) { decode_image(input, {}); });
}

bool accepts_sound(ByteView input) {
    return goes_well([&](Problems& problems) {
        validate(read_sound(Scratch::file("sound.wav", input), problems));
    });
}

bool accepts_ogg(ByteView input) {
    const std::string file = test::with_ogg_checksums(std::string{text_of(input)});
    return goes_well([&](Problems& problems) { decode_ogg(bytes_of(file), {}, problems); });
}

const std::array<Target, 13> all{{
    {"md2", [](ByteView input) { return bakes("model.md2", input); },
     [] {
         return std::vector<Bytes>{
             copy_of(test::md2_bytes({"run1", "run2", "pain101"}, "page.png"))};
     }},
    {"pcx", [](ByteView input) { return is_pcx(input) && accepts_image(input); },
     [] { return files({"games/hollowmere/models/hero_knife.pcx"}); }},
    {"image", accepts_image, [] { return files_in("fuzz/seeds/images"); }},
    {"room", [](ByteView input) { return bakes("level.room", input); },
     [] {
         return files({"fuzz/sample/levels/hall.room", "fuzz/seeds/plates.room"});
     }},
    {"maya", accepts_maya,
     [] {
         return files({"fuzz/seeds/scene.ma", "fuzz/seeds/marks.ma"});
     }},
    {"gltf", accepts_gltf,
     [] {
         return files({"fuzz/sample/levels/yard.gltf", "fuzz/sample/models/puppet.gltf",
                       "fuzz/sample/levels/rails.gltf", "games/hollowmere/models/flowers.glb"});
     }},
    {"bmfont",
     [](ByteView input) {
         return goes_well([&](Problems& problems) {
             read_font(Scratch::file("font.fnt", input), {}, problems);
         });
     },
     [] {
         return files({"fuzz/seeds/text.fnt", "fuzz/seeds/xml.fnt"});
     }},
    {"ttf", accepts_outline_font,
     [] {
         return std::vector<Bytes>{copy_of(test::box_font({{"GPOS", test::kerning_by_class}}))};
     }},
    {"ogg", accepts_ogg, [] { return files({"tests/import/sound/tones.ogg"}); }},
    {"wav", accepts_sound,
     [] {
         return files({"fuzz/seeds/buzz.wav", "tests/import/sound/tones.flac",
                       "tests/import/sound/tones.mp3"});
     }},
    {"pack", accepts_pack, pack_seeds},
    {"save", accepts_save, save_seeds},
    {"replay", accepts_replay, [] { return files({"fuzz/seeds/play.replay"}); }},
}};

}  // namespace

std::span<const Target> targets() {
    return all;
}

std::vector<std::string> words_for(std::string_view name) {
    const Path file = source / format_text("fuzz/words/{}.txt", name);
    const std::string text = std::filesystem::exists(file) ? read_text_file(file) : "";
    const std::vector<std::string_view> words = split_words(text);
    return {words.begin(), words.end()};
}

std::vector<Path> found_inputs(std::string_view name) {
    const Path folder = source / "fuzz/found" / name;
    return std::filesystem::exists(folder) ? folder_contents(folder) : std::vector<Path>{};
}

}  // namespace murk::fuzz
