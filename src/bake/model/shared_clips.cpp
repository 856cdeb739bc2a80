// A file in models/ that holds only animation lends its clips to every model with its bones.
#include "bake/model/clips.hpp"
#include "core/text.hpp"

namespace murk {
namespace {

void add_lent_clip(Model& model, Clip clip, const Clip& original) {
    const auto is_same = [&](const Clip& own) {
        return lower_case(own.name) == lower_case(clip.name);
    };
    if (std::ranges::any_of(model.clips, is_same)) return;
    if (has_root_motion_taken_out(original)) take_out_root_motion(model, clip);
    model.clips.push_back(std::move(clip));
}

}  // namespace

std::vector<std::string> share_clips(BakedModels& models, const AssetFiles& files,
                                     Problems& problems) {
    std::map<std::string, Model> changed;
    for (const auto& [lender_name, lender] : models) {
        if (!lender->parts.empty() || lender->clips.empty()) continue;
        bool is_used = false;
        for (const auto& [name, model] : models) {
            if (model->parts.empty()) continue;
            std::vector<Clip> clips = retarget_clips(*lender, *model);
            for (std::size_t i = 0; i < clips.size(); ++i) {
                add_lent_clip(changed.try_emplace(name, *model).first->second, std::move(clips[i]),
                              lender->clips[i]);
                is_used = true;
            }
        }
        if (is_used || problems.has_errors()) continue;
        problems.warn({files.at(lender_name).string()},
                      "it has clips and nothing to draw, and no model has its bones; give a "
                      "model's bones the same names, or export it with a visible mesh");
    }
    std::vector<std::string> names;
    for (auto& [name, model] : changed) {
        models[name] = share(std::move(model));
        names.push_back(name);
    }
    return names;
}

}  // namespace murk
