#include "player/saves/import.hpp"

#include "game/base/values.hpp"

namespace murk {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// The bytes of a save that says `note`, as the `serial`th save of `playthrough` would be.
std::string outside_save(const std::string& note, double serial = 1, double playthrough = 1) {
    Datum save;
    make_child(save, "note").value = note;
    make_child(save, "playthrough").value = playthrough;
    make_child(make_child(save, "label"), "serial").value = serial;
    return encode_save(save);
}

std::string note_in_slot(SaveSlots& shelf, int slot) {
    return std::string{text_in(child_of(shelf.load(slot).value_or(Datum{}), "note"))};
}

SaveLabel save_note(SaveSlots& shelf, int slot, const std::string& note) {
    return shelf.save(slot, decode_save(outside_save(note)).contents, {});
}

TEST(SaveImport, KeepsWhatIsThereAndBecomesTheNewest) {
    SaveSlots shelf;
    const SaveLabel own = save_note(shelf, 1, "own");
    save_note(shelf, autosave_slot, "own autosave");
    import_saves(shelf, 4,
                 {{"slot1.save", outside_save("later", 9)},
                  {"slot1.previous.save", outside_save("spare", 8)},
                  {"slot4.save", outside_save("earlier", 2)},
                  {"auto.save", outside_save("other game", 5, 3)}});

    EXPECT_EQ(note_in_slot(shelf, 1), "own");
    EXPECT_EQ(note_in_slot(shelf, autosave_slot), "own autosave");
    EXPECT_THAT(shelf.used_slots(), ElementsAre(2, 5, 4, autosave_slot, 1));
    EXPECT_EQ(note_in_slot(shelf, 2), "later");
    const auto playthrough = [&](int slot) { return shelf.slot(slot).label.value().playthrough; };
    EXPECT_EQ(playthrough(2), playthrough(4));
    EXPECT_NE(playthrough(2), playthrough(5));
    EXPECT_NE(playthrough(2), own.playthrough);
}

TEST(SaveImport, SaysWhyAFileIsLeftOut) {
    SaveSlots shelf;
    for (int slot = 1; slot <= most_save_slots; ++slot) save_note(shelf, slot, "own");
    const std::vector<OutsideSave> files{{"cut", outside_save("new").substr(0, 40)},
                                         {"newer", encode_save({Datum::Table{}}, save_version + 1)},
                                         {"same", outside_save("own", 7, 7)},
                                         {"slot1.save", outside_save("new", 8)}};
    EXPECT_THAT(
        import_saves(shelf, 4, files),
        ElementsAre(HasSubstr("cut is not a save"), HasSubstr("newer needs a newer version"),
                    "same is already here.", HasSubstr("every slot is in use")));
    EXPECT_EQ(note_in_slot(shelf, 1), "own");
}

}  // namespace
}  // namespace murk
