#include "ui/screen/context.hpp"

#include "ui/screen/screen.hpp"

namespace murk {

UiContext::UiContext(Game& played, Services given)
    : game(played),
      services(given),
      theme_(game.content(), game.settings().ui, game.settings().language),
      options_(game, theme_, given.preferences) {}

UiContext::~UiContext() = default;

void UiContext::refresh_screen() {
    if (!screens_.empty()) screens_.back()->uncover(*this);
}

void UiContext::open(std::unique_ptr<Screen> screen) {
    if (screen) screens_.push_back(std::move(screen));
}

}  // namespace murk
