#include "bake/markup/marked_scene.hpp"

#include <algorithm>

#include "bake/markup/vocabulary.hpp"
#include "bake/material/material_baker.hpp"
#include "core/choice.hpp"
#include "core/format.hpp"
#include "core/text.hpp"

namespace murk {
namespace {

/// Returns `door` for `Door`, `Door.001` and `door_2`.
std::string stem_of(std::string_view name) {
    return lower_case(trim(name.substr(0, name.find_last_not_of("0123456789._ ") + 1)));
}

/// Reads one object's markup.
struct MarkupReader {
    const SourceScene& scene;
    const SourceNode& node;
    const std::vector<std::string>& script_kinds;
    Problems& problems;
    Place place = scene.place_of(node);

    [[nodiscard]] Properties gather(const Schema& keys) const {
        Properties markup = read_keys(node.properties, keys, place, problems);
        const auto add = [&](const Properties& more) {
            markup = overlay(std::move(markup), read_keys(more, keys, place, problems));
        };
        if (node.mesh >= 0) add(scene.meshes[node.mesh].properties);
        if (node.light >= 0) add(scene.lights[node.light].properties);
        return markup;
    }

    /// Returns the kind's proper spelling, or "" if there is no such kind.
    [[nodiscard]] std::string resolve_kind(const std::string& typed) const {
        std::vector<std::string> names = script_kinds;
        for (const EntityKind& kind : built_in_kinds()) names.push_back(kind.name);
        for (const std::string& name : names) {
            if (lower_case(name) == lower_case(typed)) return name;
        }
        problems.error(place, format_text("there is no entity kind '{}'; {}", typed,
                                          suggest_name(typed, names)));
        return "";
    }

    /// A parameter of some other kind is surely a mistake, and not another tool's property.
    void warn_of_strays(const Properties& markup, const EntityKind& kind) const {
        const std::vector<std::string> own = key_names(kind.keys);
        for (const auto& [name, value] : markup) {
            if (find_key(kind.keys, name) || find_key(object_keys(), name)) continue;
            if (node.light >= 0 && find_key(light_keys(), name)) continue;
            for (const EntityKind& other : built_in_kinds()) {
                if (!find_key(other.keys, name) || nearest_name(name, own)) continue;
                problems.warn(place, format_text("'{}' does nothing on this {}, which takes {}",
                                                 name, kind.name,
                                                 own.empty() ? "no parameters" : quoted_list(own)));
            }
        }
    }

    void warn_of_missing_kind(const Properties& markup) const {
        if (markup.contains("script")) {
            problems.warn(place,
                          "'script' does nothing without 'entity'; add entity = \"marker\", "
                          "or another kind");
        }
        for (const auto& [key, kind] : {std::pair{"track", "cart"}, std::pair{"swing", "door"}}) {
            if (!markup.contains(key) || node.camera >= 0) continue;
            problems.warn(place,
                          format_text("'{}' does nothing alone; add entity = \"{}\"", key, kind));
        }
    }

    [[nodiscard]] Properties read() const {
        static const Schema lamp_keys = joined(object_keys(), light_keys());
        const Schema& common = node.light >= 0 ? lamp_keys : object_keys();
        Properties markup = gather(common);
        if (node.light >= 0 && node.mesh < 0 && scene.lights[node.light].kind != LightKind::Sun &&
            get_bool(markup, "dynamic", false))
            markup.try_emplace("entity", std::string{light_kind_name});
        if (!markup.contains("entity")) {
            warn_of_slips(markup, common, place, problems);
            warn_of_missing_kind(markup);
            return markup;
        }
        const std::string name = resolve_kind(get_text(markup, "entity"));
        if (name.empty()) {
            markup.erase("entity");
            return markup;
        }
        if (const EntityKind* kind = built_in_kind(name)) {
            const Schema keys = joined(kind->keys, common);
            markup = gather(keys);
            const bool scripted =
                markup.contains("script") || std::ranges::count(script_kinds, name) > 0;
            if (!scripted) {
                warn_of_slips(markup, keys, place, problems);
                warn_of_strays(markup, *kind);
                if (const char* warning = kind->lacks ? kind->lacks(markup) : nullptr)
                    problems.warn(place, warning);
            }
        }
        markup["entity"] = name;
        return markup;
    }
};

void warn_of_misplaced_markup(const SourceScene& scene, Problems& problems) {
    for (const SourceMaterial& material : scene.materials) {
        for (const auto& [name, value] : material.properties) {
            if (!find_key(object_keys(), name) || find_key(material_keys(), name)) continue;
            problems.warn(
                {scene.file, 0, material.name},
                format_text("'{}' does nothing on a material; put it on the object", name));
        }
    }
}

/// Tells for each node whether it is a bone, is moved by one, or belongs to an MD2 file.
std::vector<bool> parts_of_figures(const SourceScene& scene) {
    std::vector<bool> is_part(scene.nodes.size(), scene.key_frames > 0);
    for (std::size_t i = 0; i < scene.nodes.size(); ++i) {
        const SourceNode& node = scene.nodes[i];
        if (node.is_bone || node.skin >= 0 || (node.parent >= 0 && is_part[node.parent]))
            is_part[i] = true;
    }
    return is_part;
}

}  // namespace

MarkedScene::MarkedScene(const SourceScene& scene, const std::vector<std::string>& script_kinds,
                         Problems& problems)
    : scene_(scene) {
    warn_of_misplaced_markup(scene, problems);
    for (const SourceNode& node : scene.nodes) {
        markup_.push_back(MarkupReader{scene, node, script_kinds, problems}.read());
    }
}

std::span<const SourcePrimitive> MarkedScene::primitives(int node) const {
    const int mesh = scene_.nodes[node].mesh;
    if (mesh < 0) return {};
    return scene_.meshes[mesh].primitives;
}

int MarkedScene::find(std::string_view name) const {
    const auto& nodes = scene_.nodes;
    auto found = std::ranges::find(nodes, name, &SourceNode::name);
    if (found == nodes.end()) {
        found = std::ranges::find(nodes, lower_case(name), [](const SourceNode& node) {
            return lower_case(trim(node.name));
        });
    }
    return found == nodes.end() ? -1 : int(found - nodes.begin());
}

std::vector<std::string> MarkedScene::names() const {
    return names_among(scene_.nodes);
}

std::string suggest_name(std::string_view typed, const std::vector<std::string>& names) {
    if (!nearest_name(typed, names)) {
        const auto copy = std::ranges::find(names, stem_of(typed), stem_of);
        if (copy != names.end()) return suggest(*copy, names);
    }
    return suggest(typed, names);
}

void warn_of_lost_properties(const SourceScene& scene, Problems& problems) {
    const auto bare = [](const auto& items) {
        return std::ranges::all_of(items, [](const auto& item) { return item.properties.empty(); });
    };
    if (!bare(scene.nodes) || !bare(scene.meshes) || !bare(scene.materials)) return;
    const std::vector<bool> is_part = parts_of_figures(scene);
    for (std::size_t i = 0; i < scene.nodes.size(); ++i) {
        const SourceNode& node = scene.nodes[i];
        const std::string kind = stem_of(node.name);
        if (is_part[i] || !built_in_kind(kind)) continue;
        problems.warn({scene.file, 0, node.name},
                      format_text("it is named like an entity, but the file holds no custom "
                                  "properties; give it entity = \"{}\" and export with Include > "
                                  "Custom Properties ticked",
                                  kind));
        return;
    }
}

}  // namespace murk
