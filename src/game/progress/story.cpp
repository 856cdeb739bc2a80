#include "game/progress/story.hpp"

#include <algorithm>

#include "core/choice.hpp"
#include "game/progress/progress.hpp"

namespace murk {

void serialize(Archive archive, Quest& quest) {
    archive("name", quest.name);
    archive("stage", quest.stage);
    archive("behind", quest.behind);
    archive("finished", quest.finished);
}

void serialize(Archive archive, Story& story) {
    archive("quests", story.quests);
    archive("trails", story.trails);
}

namespace {

Quest& make_latest(Story& story, const std::string& name) {
    const auto found = std::ranges::find(story.quests, name, &Quest::name);
    if (found == story.quests.end()) return story.quests.emplace_back(Quest{.name = name});
    std::rotate(found, found + 1, story.quests.end());
    return story.quests.back();
}

}  // namespace

const Quest* find_quest(const Story& story, std::string_view name) {
    return find_by_name(story.quests, name);
}

bool advance_quest(Story& story, const std::string& name, const std::string& stage) {
    if (const Quest* begun = find_quest(story, name);
        begun != nullptr && (begun->finished || begun->stage == stage ||
                             std::ranges::count(begun->behind, stage) > 0)) {
        return false;
    }
    Quest& quest = make_latest(story, name);
    if (!quest.stage.empty()) quest.behind.push_back(quest.stage);
    quest.stage = stage;
    return true;
}

bool finish_quest(Story& story, const std::string& name) {
    if (const Quest* begun = find_quest(story, name); begun != nullptr && begun->finished)
        return false;
    make_latest(story, name).finished = true;
    return true;
}

std::string quest_title(const Sheets& quests, std::string_view name) {
    return get_text(sheet_named(quests, name), "name", name);
}

}  // namespace murk
