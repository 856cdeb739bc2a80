#include "playground/playground.hpp"

namespace murk::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class RuleSheets : public testing::Test, protected GameFolder {
protected:
    RuleSheets() {
        level.object("Floor").floor({-5, -5}, {5, 5});
        GltfBuilder rat;
        rat.object("body").box({0, 0, 0}, {1, 1, 1});
        rat.clip("bite", {{"body", "translation", {0, 1}, {0, 0, 0, 0, 1, 0}}});
        rat.write(folder / "models/rat.glb");
        folder.write("items.toml", "[herb]\n[sword]\ndamage = 5\n[axe]\ndamage = 6");
    }
};

TEST_F(RuleSheets, AMistakeNamesItsFileItsLineAndTheFix) {
    struct Mistake {
        const char *file, *text;
        int line;
        const char* advice;
    };
    for (const auto& [file, text, line, advice] : std::initializer_list<Mistake>{
             {"actors.toml", "[player]\n\nslts = 6", 3, "did you mean 'slots'"},
             {"actors.toml", "[player.items]\nherb = 1\nswrod = 1", 3, "did you mean 'sword'"},
             {"actors.toml", "[player]\nequipped = [\n'axe',\n'sord']", 4, "did you mean 'sword'"},
             {"actors.toml", "[player]\nitems = ['herb']", 2, "items = { herb = 1 }"},
             {"actors.toml", "[player]\nslots = 2\nequipped = ['herb']", 3, "give it a 'slot'"},
             {"actors.toml", "[player]\nequipped = ['axe', 'sword']", 2, "equip one"},
             {"actors.toml", "[plyer]\nslots = 6", 2, "did you mean [player]"},
             {"actors.toml", "[rat]\nmodel = 'rat'\n[rat.attacks.nip]\nclip = 'bight'", 4,
              "'bite'"},
             {"actors.toml", "[rat]\nmodel = 'rats'", 2, "did you mean 'rat'"},
             {"items.toml", "[herb]\nhael = 5", 2, "did you mean 'heal'"},
             {"items.toml", "[herb]\nstack = 0", 2, "a whole number from 1"},
             {"items.toml", "[mail]\nslot = 'armor'", 2, "did you mean 'armour'"},
             {"items.toml", "[herb]\n[tea]\nrecipe = ['herb', 'hreb']", 3, "did you mean 'herb'"},
             {"items.toml", "[herb]\n[tea]\nheal = 1\nrecipe = ['herb']", 4, "two items, not 1"},
             {"items.toml", "[a]\n[b]\n[c]\nrecipe = 'a, b'\n[d]\nrecipe = 'b, a'", 6, "make 'c'"},
             {"items.toml", "heal = 5", 1, "in no table"},
             {"items.toml", "[[herb]]\nheal = 5", 2, "single brackets"},
         }) {
        SCOPED_TRACE(text);
        folder.write("actors.toml", "");
        folder.write(file, text);
        EXPECT_THAT(bake_error(), AllOf(HasSubstr(file + (":" + std::to_string(line)) + ": error"),
                                        HasSubstr(advice)));
    }
}

TEST_F(RuleSheets, AnEntityMustNameRealItems) {
    level.object("Loot").property("entity", "pickup").property("item", "hreb");
    level.object("Nothing").property("entity", "pickup");
    level.object("Pedlar").property("entity", "npc").property("sells", "herb, swrod");
    EXPECT_THAT(bake_error(), AllOf(HasSubstr("main.glb"), HasSubstr("Loot"),
                                    HasSubstr("did you mean 'herb'"), HasSubstr("has no 'item'"),
                                    HasSubstr("did you mean 'sword'"), HasSubstr("needs money")));
}

TEST_F(RuleSheets, AFileThatCannotBeParsedIsTheOnlyError) {
    folder.write("items.toml", "[herb]\nname = Herb");
    folder.write("actors.toml", "[player]\nmoney = 'herb'");
    EXPECT_THAT(bake_error(),
                AllOf(HasSubstr("put text in quotes"), testing::Not(HasSubstr("actors.toml"))));
}

TEST_F(RuleSheets, UntidyTablesAreRead) {
    folder.write(
        "items.toml",
        "\xef\xbb\xbf[key]\r\n[herb]\r\nHeal = '5'\r\nSlot = ' Ring'\r\ndata.any.thing = 1");
    const Content content = bake();
    EXPECT_EQ(content.info().items,
              (Sheets{{"key", {}},
                      {"herb",
                       {{"heal", 5.0}, {"slot", std::string{"ring"}}, {"data.any.thing", 1.0}}}}));
}

}  // namespace
}  // namespace murk::test
