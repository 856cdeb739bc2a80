#include "game/save/entity_state.hpp"

#include "asset/keymap.hpp"
#include "game/combat/combat.hpp"
#include "game/enemy/enemy.hpp"
#include "game/figure/figure.hpp"
#include "game/inventory/things.hpp"
#include "game/mechanism/cart.hpp"
#include "game/mechanism/door.hpp"
#include "game/mechanism/lift.hpp"
#include "game/save/references.hpp"
#include "game/save/values.hpp"
#include "game/story/locks.hpp"
#include "game/walk/player.hpp"
#include "game/walk/walker.hpp"

namespace murk {
namespace {

void keep_contact(Ledger ledger, World& world, Contact& contact) {
    ledger("point", contact.point);
    ledger("normal", contact.normal);
    ledger("triangle", contact.triangle);
    Entity entity = world.entity_of(contact.owner);
    std::optional<std::uint32_t> chunk;
    if (contact.owner >= first_chunk_owner && contact.owner != no_owner)
        chunk = contact.owner - first_chunk_owner;
    keep_entity(ledger, "entity", world, entity);
    ledger("chunk", chunk);
    if (!ledger.is_reading()) return;
    contact.owner = entity != no_entity ? owner_of(entity)
                    : chunk             ? (*chunk | first_chunk_owner)
                                        : no_owner;
    contact.point = within_reason(contact.point);
    if (std::abs(glm::length(contact.normal) - 1) > 0.01f) contact.normal = up;
}

void keep_mover(Ledger ledger, World& world, Mover& mover) {
    ledger("position", mover.position);
    ledger("velocity", mover.velocity);
    ledger("grounded", mover.grounded);
    ledger("foothold", mover.foothold);
    ledger("landing_speed", mover.landing_speed);
    ledger("stepped", mover.stepped);
    if (const auto ground = ledger.entry("ground")) keep_contact(*ground, world, mover.ground);
    if (const auto bump = ledger.entry("bump"); bump && bump->present(mover.bump.has_value())) {
        if (!mover.bump) mover.bump = Contact{};
        keep_contact(*bump, world, *mover.bump);
    }
}

void keep_rider(Ledger ledger, World& world, Entity entity) {
    const auto* riding = world.registry.try_get<Rider>(entity);
    Rider rider = riding != nullptr ? *riding : Rider{};
    bool flying = world.registry.all_of<Noclip>(entity);
    keep_entity(ledger, "vehicle", world, rider.vehicle);
    ledger("crouch", rider.crouch);
    ledger("noclip", flying);
    if (!ledger.is_reading()) return;
    if (rider.vehicle != no_entity && world.registry.all_of<Cart>(rider.vehicle))
        world.registry.emplace_or_replace<Rider>(entity, rider);
    // Without the key that ends it, the player would fly for ever.
    if (flying && allows_noclip(world.content.info().settings))
        world.registry.emplace_or_replace<Noclip>(entity);
}

void keep_walker(Ledger ledger, World& world, Entity entity) {
    Walker* walker = world.registry.try_get<Walker>(entity);
    if (walker == nullptr) return;
    keep_mover(ledger, world, walker->mover);
    ledger("wish", walker->wish.velocity);
    ledger("jump", walker->wish.jump);
    ledger("yaw", walker->yaw);
    ledger("last_ground", walker->last_ground);
    keep_rider(ledger, world, entity);
    if (!ledger.is_reading()) return;
    constexpr float fastest = 1000;  // m/s
    for (Vec3* place : {&walker->mover.position, &walker->last_ground})
        *place = within_reason(*place);
    for (Vec3* velocity : {&walker->mover.velocity, &walker->wish.velocity})
        *velocity = glm::clamp(*velocity, -fastest, fastest);
    publish_walker(world, entity);
}

void keep_place(Ledger ledger, World& world, Entity entity) {
    // A mechanism's placement follows from how far it has moved.
    if (world.registry.all_of<OwnBody>(entity)) return;
    Transform& transform = world.registry.get<Transform>(entity);
    keep(ledger, transform.now);
    if (ledger.is_reading()) transform.before = transform.now = within_reason(transform.now);
}

void keep_gaze(Ledger ledger, World& world, Entity entity) {
    Player* player = world.registry.try_get<Player>(entity);
    if (player == nullptr) return;
    ledger("pitch", player->pitch);
    ledger("eye_lag", player->eye_lag);
    ledger("eye_glide", player->eye_glide);
    if (!ledger.is_reading()) return;
    player->pitch = std::clamp(player->pitch, -90.0f, 90.0f);
    player->eye_glide = within_reason(player->eye_glide);
}

/// Returns false if the model no longer has the clip.
bool keep_playback(Ledger ledger, const Model& model, Playback& playback) {
    const Clip* clip = clip_of(playback, model);
    std::string name = clip != nullptr ? clip->name : "";
    ledger("clip", name);
    ledger("loop", playback.loop);
    ledger("fresh", playback.fresh);
    ledger("speed", playback.speed);
    ledger("time", playback.time);
    ledger("time_before", playback.time_before);
    ledger("blend", playback.blend);
    ledger("blend_before", playback.blend_before);
    ledger("blend_step", playback.blend_step);
    if (!ledger.is_reading()) return true;
    constexpr double latest = 1e9;  // seconds
    playback.speed = std::clamp(playback.speed, -1000.0f, 1000.0f);
    for (double* time : {&playback.time, &playback.time_before})
        *time = std::clamp(*time, -latest, latest);
    for (float* share : {&playback.blend, &playback.blend_before, &playback.blend_step})
        *share = std::clamp(*share, 0.0f, 1.0f);
    const std::optional<std::uint32_t> found = name.empty() ? std::nullopt : find_clip(model, name);
    playback.clip = found ? static_cast<std::int32_t>(*found) : -1;
    return found || name.empty();
}

void keep_clips(Ledger ledger, World& world, Entity entity) {
    Figure* figure = world.registry.try_get<Figure>(entity);
    if (figure == nullptr) return;
    const std::string placed_with =
        get_text(world.registry.get<Identity>(entity).parameters, "clip", "idle");
    std::string began_with = placed_with;
    ledger("began_with", began_with);
    const std::optional<Ledger> list = ledger.entry("layers");
    if (!list) return;
    std::vector<Playback> layers = figure->animator.layers;
    layers.resize(list->list(layers.size()));
    bool playable = true;
    for (std::size_t i = 0; i < layers.size(); ++i)
        playable = keep_playback(list->item(i), *figure->model, layers[i]);
    if (!ledger.is_reading() || !playable) return;
    // If it was still playing its initial clip, and the maker has changed that, the new one plays.
    if (began_with != placed_with &&
        (layers.empty() || clip_of(layers.back(), *figure->model) == nullptr ||
         clip_of(layers.back(), *figure->model)->name == began_with)) {
        return;
    }
    figure->animator.layers = std::move(layers);
}

void keep_held(Ledger ledger, World& world, Entity entity) {
    Figure* figure = world.registry.try_get<Figure>(entity);
    if (figure == nullptr) return;
    std::map<std::string, std::string> by_bone;
    for (const Figure::Held& held : figure->held)
        by_bone[held.bone] = world.content.name_of(held.model);
    ledger("by_bone", by_bone);
    if (!ledger.is_reading()) return;
    figure->held.clear();
    for (const auto& [bone, name] : by_bone) {
        Ref<Model> model = world.content.find<Model>(name);
        if (model && find_node(*figure->model, bone))
            figure->held.push_back({bone, std::move(model)});
    }
}

void keep_presence(Ledger ledger, World& world, Entity entity) {
    const auto* volume = world.registry.try_get<Volume>(entity);
    bool holds_player = volume != nullptr && volume->holds_player;
    ledger("holds_player", holds_player);
    if (!ledger.is_reading() || (volume == nullptr && !holds_player)) return;
    // A marker has no volume until its script is attached.
    world.registry.get_or_emplace<Volume>(entity, Aabb{Vec3{-0.5f}, Vec3{0.5f}}).holds_player =
        holds_player;
}

void keep_usable(Ledger ledger, World& world, Entity entity) {
    auto* usable = world.registry.try_get<Usable>(entity);
    // The scripts save the prompts of entities that they make usable.
    if (usable != nullptr && !usable->by_script) ledger("prompt", usable->prompt);
}

}  // namespace

std::span<const Aspect> entity_aspects() {
    static constexpr std::array<Aspect, 14> aspects{{
        {"walker", keep_walker, true},
        {"place", keep_place, true},
        {"gaze", keep_gaze},
        {"door", keep_door},
        {"lift", keep_lift},
        {"cart", keep_cart},
        {"clips", keep_clips},
        {"held", keep_held},
        {"volume", keep_presence},
        {"use", keep_usable},
        {"combat", keep_combat},
        {"enemy", keep_enemy},
        {"thing", keep_thing},
        {"lock", keep_lock},
    }};
    return aspects;
}

}  // namespace murk
