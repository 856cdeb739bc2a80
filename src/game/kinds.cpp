#include "game/kinds.hpp"

#include "asset/schema/particle_keys.hpp"
#include "game/enemy/enemy.hpp"
#include "game/interaction/locks.hpp"
#include "game/interaction/volumes.hpp"
#include "game/items/breakables.hpp"
#include "game/items/chest.hpp"
#include "game/items/pickup.hpp"
#include "game/items/trade.hpp"
#include "game/light/light_entity.hpp"
#include "game/mechanism/cart.hpp"
#include "game/mechanism/door.hpp"
#include "game/mechanism/lift.hpp"
#include "game/mechanism/riding.hpp"
#include "game/movement/player_body.hpp"
#include "game/movement/prop_colliders.hpp"
#include "game/particles/particles.hpp"
#include "game/spawning/basic_kinds.hpp"
#include "game/things/companions.hpp"
#include "game/things/people.hpp"

namespace murk {

namespace {

constexpr double longest_move = 10'000, one_hour = 3600;

/// Returns one of the keys that any entity may have, so that a kind can offer it in its panel.
KeySpec common_key(std::string_view name) {
    return *find_exact_key(common_entity_keys(), name);
}

Schema with_lock_keys(Schema keys) {
    const Schema lock{
        flag_key("locked", false, "With no key or code, only a script can unlock it"),
        text_key("key", Refers::Item, "The item that unlocks it"),
        flag_key("use_up_key", false, "Takes one of the key as it opens"),
        text_key("code", Refers::Nothing, "1 to 8 digits or letters, to be dialled"),
        text_key("refusal", Refers::Words, "The caption shown while it is locked"),
        flag_key("secret", false, "The map does not mark it"),
    };
    return joined(std::move(keys), lock);
}

/// An object can override any rule of its actor, but a panel cannot show those with a `*`.
Schema placed_enemy_keys() {
    Schema keys = joined({text_key("actor", Refers::Actor, "The kind of enemy, from actors.toml")},
                         enemy_keys());
    std::erase_if(keys, [](const KeySpec& key) { return key.name.find('*') != key.name.npos; });
    return keys;
}

KeySpec water_colour_key() {
    KeySpec key = text_key("colour", Refers::Nothing, "Tints the view under water", "#104858");
    key.type = KeyType::Colour;
    return key;
}

/// Lifts and carts keep to their timetables wherever the player is.
bool always_busy(const World& /*world*/, Entity /*entity*/) {
    return true;
}

const std::vector<EntityKind> kind_table{
    {.name = std::string{spawn_kind_name},
     .help = "The player's feet start here, facing +Y",
     .has_volume = false,
     .spawnable = false},

    {.name = std::string{marker_kind_name},
     .help = "A named place and direction, for scripts and patrols",
     .has_volume = false},

    {.name = "trigger",
     .help = "A volume that runs a script, or says a line when it is used",
     .keys = {common_key("say"),
              list_key("watch", Refers::Object, "Entities that set it off, in place of the player"),
              text_key("sets", Refers::Nothing, "A flag that is set while it is entered")},
     .outline = Rgba8{255, 96, 232},
     .add = add_trigger},

    {.name = "exit",
     .help = "Leads to another level or spawn",
     .keys = with_lock_keys({
         text_key("level", Refers::Level, "The level that it leads to"),
         text_key("spawn", Refers::Spawn, "The spawn at which the player arrives"),
         flag_key("use", false, "Waits for the use key, where it would be walked into"),
         number_key("reach", 0, 100, no_default, "m", "The use key also works, from this far"),
         common_key("sound"),
         choice_key("transition", {"fade", "door"}, nullptr, "What is shown on the way"),
         text_key("door", Refers::Model,
                  "A model that opens on the way, in place of the usual door"),
     }),
     .map_sign = MapSign::Exit,
     .outline = Rgba8{64, 255, 96},
     .lacks = [](const Properties& own) -> const char* {
         if (own.contains("level") || !get_text(own, "spawn").empty()) return nullptr;
         return "this exit leads nowhere, so it does nothing; give it 'level', 'spawn' or both";
     },
     .check = check_exit,
     .add = add_exit,
     .use = take_exit,
     .save_key = "lock",
     .serialize = serialize_exit},

    {.name = "door",
     .help = "Swings or slides with the use key, and may be locked",
     .keys = with_lock_keys({
         number_key("swing", -360, 360, 90, "°",
                    "Turns this far about its origin: 90 unless it slides or rises"),
         number_key("slide", -longest_move, longest_move, 0, "m", "Moves this far along its own X"),
         number_key("rise", -longest_move, longest_move, 0, "m", "Moves this far upwards"),
         number_key("seconds", 0, one_hour, 1, "", "How long it takes to open"),
         flag_key("open", false, "Starts open"),
         number_key("close_after", 0, one_hour, no_default, "s",
                    "Closes itself after standing open this long"),
         common_key("sound"),
     }),
     .moves = true,
     .map_sign = MapSign::Door,
     .add =
         [](World& world, Entity entity) {
             add_door(world, entity);
             add_lock(world, entity);
         },
     .use = use_door,
     .is_busy = is_door_busy,
     .save_key = "door",
     .serialize = serialize_door},

    {.name = "lift",
     .help = "A platform that travels between two places",
     .keys = {number_key("rise", -longest_move, longest_move, 3, "m",
                         "Travels this far upwards, or down if negative"),
              text_key("to", Refers::Object, "The object at its other end, in place of Rise"),
              number_key("speed", 0.001, 1000, 1.5, "m/s", "How fast it travels"),
              number_key("wait", 0, one_hour, 2, "s", "How long it stays at each end"),
              common_key("sound")},
     .moves = true,
     .lacks = [](const Properties& own) -> const char* {
         if (own.contains("rise") || own.contains("to")) return nullptr;
         return "this lift has nowhere to go, so it rises 3 m; give it 'rise' in metres, or 'to', "
                "the name of an object at its other end";
     },
     .add = add_lift,
     .is_busy = always_busy,
     .save_key = "lift",
     .serialize = serialize_lift},

    {.name = "cart",
     .help = "A ride along a track",
     .keys = {text_key("track", Refers::Mesh,
                       "The mesh that it runs along: edges, or a ribbon of quads"),
              number_key("seat", -100, 100, 0.3, "m", "The height of the rider's feet"),
              common_key("sound")},
     .moves = true,
     .add = add_cart,
     .use = use_cart,
     .is_busy = always_busy,
     .save_key = "cart",
     .serialize = serialize_cart},

    {.name = "npc",
     .help = "Someone to talk to or trade with, facing -Y",
     .keys = {common_key("model"), common_key("clip"), common_key("say"),
              number_key("radius", 0, 100, 0.35, "m", "The radius of its solid body"),
              number_key("height", 0, 100, 1.8, "m", "The height of its solid body"),
              list_key("sells", Refers::Item, "Items, with commas between them. Makes it a trader"),
              number_key("pays", 0, 1, Wares{}.pays, "",
                         "The share of an item's price that selling it fetches"),
              list_key("patrol", Refers::Marker,
                       "Markers to walk in a loop, with commas between them"),
              number_key("patrol_wait", 0, one_hour, 1.5, "s", "How long it waits at each marker"),
              number_key("walk_speed", 0.01, 50, 1.3, "m/s", "How fast it walks a path"),
              flag_key("follow", false, "It follows the player, from level to level")},
     .add = add_npc,
     .use = use_npc,
     .is_busy = is_following_player,
     .save_key = "errand",
     .serialize = serialize_errand},

    {.name = "prop",
     .help = "A model as scenery, or a thing to carry, push, climb or break",
     .keys = {common_key("model"), common_key("clip"), common_key("say"),
              flag_key("solid", false, "Its model's box blocks the way"),
              number_key("radius", 0, 100, no_default, "m", "Makes it a solid cylinder"),
              number_key("height", 0, 100, no_default, "m",
                         "The height of that cylinder, in place of the model's"),
              flag_key("carry", false, "The player can lift it and throw it"),
              number_key("throw_speed", 0, 50, 8, "m/s", "How fast it is thrown"),
              number_key("bounce", 0, 0.9, 0.35, "", "The share of its speed that a bounce keeps"),
              number_key("noise", 0, 100, 15, "m", "How far off enemies hear it land or break"),
              flag_key("push", false, "Walking into it slides it along its own axes"),
              number_key("push_speed", 0.05, 5, 0.8, "m/s", "How fast it is pushed"),
              flag_key("climb", false, "The use key climbs onto it"),
              number_key("health", 0, 1e6, 0, "", "With any, weapons can break it"),
              effect_key("debris", "splinters", "What flies from it as it breaks"),
              text_key("break_sound", Refers::Sound, "The sound of its breaking"),
              list_key("drop", Refers::Item,
                       "Items that it leaves as it breaks, with commas between them"),
              text_key("sets", Refers::Nothing, "A flag that is set as it breaks"),
              common_key("sound")},
     .sized_by = SizedBy::Model,
     .lacks = [](const Properties& own) -> const char* {
         if (!get_bool(own, "push", false) && !get_bool(own, "climb", false)) return nullptr;
         if (!get_bool(own, "solid", true))
             return "a prop that is not solid cannot be pushed or climbed; take off 'solid'";
         if (!get_bool(own, "climb", false) || !get_bool(own, "carry", false)) return nullptr;
         return "the use key lifts this prop, so it cannot be climbed; take off 'carry' or 'climb'";
     },
     .add =
         [](World& world, Entity entity) {
             add_prop_verbs(world, entity);
             add_prop(world, entity);
             add_breakable(world, entity);
         },
     .use = use_prop,
     .save_key = "thing",
     .serialize = serialize_prop_collider},

    {.name = "ladder",
     .help = "Climbed by walking into it. Its mesh is drawn, and is not solid",
     .is_scenery = true,
     .outline = Rgba8{255, 208, 64},
     .add = add_ladder},

    {.name = "water",
     .help = "Swum in. Its mesh is drawn, and is not solid",
     .keys = {number_key("depth", 0, 1000, 4, "m", "How far down it goes, if its mesh is flat"),
              water_colour_key()},
     .is_scenery = true,
     .outline = Rgba8{64, 160, 255},
     .add = add_water},

    {.name = "cover",
     .help = "A volume in which enemies do not see the player",
     .keys = {flag_key("crouch", false, "It hides only a player who crouches")},
     .outline = Rgba8{160, 128, 255},
     .add = add_cover},

    {.name = "sound",
     .help = "A loop that is heard nearby",
     .keys = {text_key("sound", Refers::Sound, "The file in sounds/ to loop"),
              number_key("range", 0, longest_move, 15, "m", "It is heard within this distance"),
              number_key("volume", 0, 100, 1, "", "1 is as recorded")},
     .lacks = [](const Properties& own) -> const char* {
         if (!get_text(own, "sound").empty()) return nullptr;
         return "this sound is silent; set 'sound' to the name of a file in sounds/";
     },
     .add = add_sound_source},

    {.name = std::string{light_kind_name},
     .help = "A point or a spot that scripts can move and change",
     .keys = light_entity_keys(),
     .has_volume = false,
     .check = check_light,
     .add = add_light,
     .save_key = "light",
     .serialize = serialize_light},

    {.name = "emitter",
     .help = "Flames, mist or other particles",
     .keys = {effect_key("effect", "flame", "What comes from its volume"),
              number_key("rate", 0, 100, 1, "", "Multiplies how many particles there are"),
              number_key("size", 0, 100, 1, "", "Multiplies the size of the particles")},
     .spawned_radius = 0.1f,
     .add = add_emitter},

    {.name = std::string{pickup_kind_name},
     .help = "An item to take",
     .keys = {text_key("item", Refers::Item, "An item of items.toml"),
              whole_key("count", 1, most_items, 1, "", "How many of it"),
              text_key("model", Refers::Model, "A file in models/, in place of the item's"),
              flag_key("glint", true, "Twinkles"),
              flag_key("flat", false, "Lays a flat or tall model on its side")},
     .add = add_pickup,
     .use = use_pickup,
     .is_busy = is_pickup_wanted,
     .save_key = "thing",
     .serialize = serialize_pickup},

    {.name = "chest",
     .help = "Storage that every chest shares",
     .keys = {common_key("model")},
     .add = add_chest,
     .use = open_chest,
     .save_key = "thing",
     .serialize = serialize_prop_collider},

    {.name = "enemy",
     .help = "An enemy of actors.toml, facing -Y",
     .keys = placed_enemy_keys(),
     .sized_by = SizedBy::Rules,
     .check = check_enemy,
     .add = add_enemy,
     .is_busy = is_enemy_busy,
     .save_key = "enemy",
     .serialize = serialize_enemy},

    {.name = "save_point",
     .help = "Where the player saves the game",
     .keys = {common_key("model"), common_key("clip"), common_key("say"),
              text_key("place", Refers::Words, "What a save made here is called")},
     .map_sign = MapSign::SavePoint,
     .add = add_save_point,
     .use = use_save_point},
};

}  // namespace

const EntityKind& spawn_kind = find_kind(kind_table, "spawn");
const EntityKind& marker_kind = find_kind(kind_table, "marker");
const EntityKind& exit_kind = find_kind(kind_table, "exit");
const EntityKind& door_kind = find_kind(kind_table, "door");
const EntityKind& lift_kind = find_kind(kind_table, "lift");
const EntityKind& cart_kind = find_kind(kind_table, "cart");
const EntityKind& npc_kind = find_kind(kind_table, "npc");
const EntityKind& pickup_kind = find_kind(kind_table, "pickup");
const EntityKind& chest_kind = find_kind(kind_table, "chest");
const EntityKind& prop_kind = find_kind(kind_table, "prop");
const EntityKind& water_kind = find_kind(kind_table, "water");
const EntityKind& light_kind = find_kind(kind_table, "light");
const EntityKind& enemy_kind = find_kind(kind_table, "enemy");
const EntityKind& save_point_kind = find_kind(kind_table, "save_point");

std::span<const EntityKind> built_in_kinds() {
    return kind_table;
}

const EntityKind* built_in_kind(std::string_view name) {
    return find_by_name(kind_table, name);
}

}  // namespace murk
