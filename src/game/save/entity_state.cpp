#include "game/save/level_state.hpp"

#include "asset/keymap.hpp"
#include "game/base/values.hpp"
#include "game/combat/combat.hpp"
#include "game/mechanism/cart.hpp"
#include "game/movement/player_body.hpp"
#include "game/movement/walker.hpp"
#include "game/things/carrying.hpp"
#include "game/things/edits.hpp"
#include "game/things/free_body.hpp"
#include "game/things/parenting.hpp"
#include "game/world/entities.hpp"

namespace murk {
namespace {

void serialize_contact(Archive archive, World& world, Contact& contact) {
    archive("point", contact.point);
    archive("normal", contact.normal);
    archive("triangle", contact.triangle);
    Entity entity = world.entity_of(contact.owner);
    std::optional<std::uint32_t> chunk;
    if (contact.owner >= first_chunk_owner && contact.owner != no_owner)
        chunk = contact.owner - first_chunk_owner;
    serialize_entity(archive, "entity", world, entity);
    archive("chunk", chunk);
    if (!archive.is_reading()) return;
    contact.owner = entity != no_entity ? owner_of(entity)
                    : chunk             ? (*chunk | first_chunk_owner)
                                        : no_owner;
    contact.point = sanitized(contact.point);
    if (std::abs(glm::length(contact.normal) - 1) > 0.01f) contact.normal = up;
}

void serialize_mover(Archive archive, World& world, Mover& mover) {
    archive("position", mover.position);
    archive("velocity", mover.velocity);
    archive("grounded", mover.grounded);
    archive("foothold", mover.foothold);
    archive("landing_speed", mover.landing_speed);
    archive("stepped", mover.stepped);
    if (const auto ground = archive.entry("ground"))
        serialize_contact(*ground, world, mover.ground);
    if (const auto bump = archive.entry("bump"); bump && bump->present(mover.bump.has_value())) {
        if (!mover.bump) mover.bump = Contact{};
        serialize_contact(*bump, world, *mover.bump);
    }
}

void serialize_rider(Archive archive, World& world, Entity entity) {
    const auto* riding = world.registry.try_get<Rider>(entity);
    Rider rider = riding != nullptr ? *riding : Rider{};
    bool flying = world.registry.all_of<Noclip>(entity);
    serialize_entity(archive, "vehicle", world, rider.vehicle);
    archive("crouch", rider.crouch);
    archive("noclip", flying);
    if (!archive.is_reading()) return;
    if (rider.vehicle != no_entity && world.registry.all_of<Cart>(rider.vehicle))
        world.registry.emplace_or_replace<Rider>(entity, rider);
    // Without the key that ends it, the player would fly for ever.
    if (flying && allows_noclip(world.content.info().settings))
        world.registry.emplace_or_replace<Noclip>(entity);
}

void serialize_walker(Archive archive, World& world, Entity entity) {
    Walker* walker = world.registry.try_get<Walker>(entity);
    if (walker == nullptr) return;
    serialize_mover(archive, world, walker->mover);
    archive("wish", walker->wish.velocity);
    archive("jump", walker->wish.jump);
    archive("yaw", walker->yaw);
    archive("last_ground", walker->last_ground);
    serialize_rider(archive, world, entity);
    if (!archive.is_reading()) return;
    constexpr float fastest = 1000;  // m/s
    for (Vec3* place : {&walker->mover.position, &walker->last_ground}) *place = sanitized(*place);
    for (Vec3* velocity : {&walker->mover.velocity, &walker->wish.velocity})
        *velocity = glm::clamp(*velocity, -fastest, fastest);
    sync_walker(world, entity);
}

void serialize_place(Archive archive, World& world, Entity entity) {
    // A mechanism's placement follows from how far it has moved.
    if (moves_itself(world, entity)) return;
    Transform& transform = world.registry.get<Transform>(entity);
    serialize(archive, transform.now);
    if (archive.is_reading()) transform.before = transform.now = sanitized(transform.now);
}

void serialize_view(Archive archive, World& world, Entity entity) {
    Player* player = world.registry.try_get<Player>(entity);
    if (player == nullptr) return;
    archive("pitch", player->pitch, -90, 90);
    archive("eye_lag", player->eye_lag);
    archive("eye_glide", player->eye_glide);
    if (archive.is_reading()) player->eye_glide = sanitized(player->eye_glide);
}

/// Returns false if the model no longer has the clip.
bool serialize_playback(Archive archive, const Model& model, Playback& playback) {
    constexpr double latest = 1e9;  // seconds
    const Clip* clip = clip_of(playback, model);
    std::string name = clip != nullptr ? clip->name : "";
    archive("clip", name);
    archive("loop", playback.loop);
    archive("fresh", playback.fresh);
    archive("speed", playback.speed, -1000, 1000);
    archive("time", playback.time, -latest, latest);
    archive("time_before", playback.time_before, -latest, latest);
    archive("blend", playback.blend, 0, 1);
    archive("blend_before", playback.blend_before, 0, 1);
    archive("blend_step", playback.blend_step, 0, 1);
    if (!archive.is_reading()) return true;

    const std::optional<std::uint32_t> found = name.empty() ? std::nullopt : find_clip(model, name);
    playback.clip = found ? static_cast<std::int32_t>(*found) : -1;
    return found || name.empty();
}

void serialize_clips(Archive archive, World& world, Entity entity) {
    Figure* figure = world.registry.try_get<Figure>(entity);
    if (figure == nullptr) return;
    const std::string placed_with =
        KeyValues{common_entity_keys(), world.identity_of(entity).parameters}.text("clip");
    std::string began_with = placed_with;
    archive("began_with", began_with);
    const std::optional<Archive> list = archive.entry("layers");
    if (!list) return;
    std::vector<Playback> layers = figure->animator.layers;
    layers.resize(list->list(layers.size()));
    bool playable = true;
    for (std::size_t i = 0; i < layers.size(); ++i)
        playable = serialize_playback(list->item(i), *figure->model, layers[i]);
    if (!archive.is_reading() || !playable) return;
    // If it was still playing its initial clip, and the maker has changed that, the new one plays.
    if (began_with != placed_with &&
        (layers.empty() || clip_of(layers.back(), *figure->model) == nullptr ||
         clip_of(layers.back(), *figure->model)->name == began_with)) {
        return;
    }
    figure->animator.layers = std::move(layers);
}

void serialize_held(Archive archive, World& world, Entity entity) {
    Figure* figure = world.registry.try_get<Figure>(entity);
    if (figure == nullptr) return;
    std::map<std::string, std::string> by_bone;
    for (const Figure::Held& held : figure->held)
        by_bone[held.bone] = world.content.name_of(held.model);
    archive("by_bone", by_bone);
    if (!archive.is_reading()) return;
    figure->held.clear();
    for (const auto& [bone, name] : by_bone) {
        Ref<Model> model = world.content.find<Model>(name);
        if (model && find_node(*figure->model, bone))
            figure->held.push_back({bone, std::move(model)});
    }
}

void serialize_volume(Archive archive, World& world, Entity entity) {
    const auto* volume = world.registry.try_get<Volume>(entity);
    bool holds_player = volume != nullptr && volume->holds_player;
    archive("holds_player", holds_player);
    if (!archive.is_reading() || (volume == nullptr && !holds_player)) return;
    // A marker has no volume until its script is attached.
    world.registry.get_or_emplace<Volume>(entity, marker_box).holds_player = holds_player;
}

void serialize_usable(Archive archive, World& world, Entity entity) {
    auto* usable = world.registry.try_get<Usable>(entity);
    // The scripts save the prompts of entities that they make usable.
    if (usable != nullptr && !usable->by_script) archive("prompt", usable->prompt);
}

}  // namespace

SaveSections sections_of(const World& world, Entity entity) {
    const EntityKind& kind = *world.identity_of(entity).built_in;
    const auto nothing = [](Archive, World&, Entity) {};
    SaveSections sections{{
        {"edits", serialize_edits},
        {"body", serialize_player_body},
        {"walker", serialize_walker, true},
        {"place", serialize_place, true},
        {"gaze", serialize_view},
        {"clips", serialize_clips},
        {"held", serialize_held},
        {"volume", serialize_volume},
        {"use", serialize_usable},
        {"combat", serialize_combat},
        {"parent", serialize_parent, true},
        {"motion", serialize_free_body, true},
        {"carrying", serialize_carrying},
        {kind.save_key, kind.serialize != nullptr ? kind.serialize : +nothing},
    }};
    // A mechanism's own section says where it is, so that comes first.
    if (kind.moves) std::rotate(sections.begin(), sections.end() - 1, sections.end());
    return sections;
}

}  // namespace murk
