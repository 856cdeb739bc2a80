#include "reload/reload.hpp"

#include <unistd.h>

#include <thread>

#include "cli/reload/handover.hpp"
#include "platform/files.hpp"
#include "timing.hpp"

namespace murk::bench {
namespace {

namespace fs = std::filesystem;

/// Does what `murk run` does, on one thread and with no window.
class Maker {
public:
    Maker(const Path& game, const std::string& level)
        : rebaker_({game}),
          first_(rebaker_.bake_first()),
          handover_(first_, {.level = level}, true),
          session_(std::make_unique<Session>(*first_, Start{.level = level})) {
        // Past any opening scene.
        for (int tick = 0; tick < 120 * ticks_a_second && !session_->game().can_save; ++tick) {
            TickInput input;
            if (tick % 2 == 1) input.hold(Action::Confirm);
            session_->tick(input);
        }
        rebaker_.poll();
    }

    void time_next_picture(std::string_view name) {
        Cost swap;
        const Cost whole = cost_of([&] {
            std::optional<Edition> edition;
            while (!edition || (!edition->content && edition->errors.empty())) {
                if (++polls_ > 200) throw ContentError{{}, "the edit made no difference"};
                std::this_thread::sleep_for(Rebaker::pause);
                edition = rebaker_.poll();
            }
            handover_.offer(std::move(*edition));
            swap = cost_of([&] { show(); });
        });
        print("{:<26}{:>6.0f}{:>7.0f}{:>20.0f}", name, whole.wall, whole.cpu, swap.cpu);
    }

private:
    void show() {
        std::unique_ptr<Session> next = handover_.successor(*session_, {});
        if (!next) throw ContentError{{}, "the edit was not taken up"};
        session_ = std::move(next);
        session_->tick({});
        session_->draw(1, frame_);
    }

    Rebaker rebaker_;
    Ref<Content> first_;
    Handover handover_;
    std::unique_ptr<Session> session_;
    Frame frame_;
    int polls_ = 0;
};

/// Changes one digit of an object's position, which leaves every length in the file as it was.
void move_an_object(const Path& glb) {
    std::string file{text_of(read_file(glb))};
    char& digit = file.at(file.find('.', file.find("\"translation\"")) + 1);
    digit = digit == '1' ? '2' : '1';
    write_file(glb, bytes_of(file));
}

}  // namespace

void bench_reload(const Path& game, const std::string& level) {
    const Path copy = fs::temp_directory_path() / format_text("murk-bench-{}", getpid());
    fs::copy(game, copy, fs::copy_options::recursive);
    Maker maker{copy, level};
    print("Reloading {}, from a save to the next frame (ms)", level);
    print("{:<26}{:>6}{:>7}{:>20}", "", "clock", "CPU", "on the main thread");

    const Path script = copy / "scripts/game.lua";
    write_file(script, bytes_of(read_text_file(script) + "-- edited\n"));
    maker.time_next_picture("a script");
    move_an_object(copy / "levels" / (level + ".glb"));
    maker.time_next_picture("the level, in quick light");
    maker.time_next_picture("then its full light");
    fs::remove_all(copy);
}

}  // namespace murk::bench
