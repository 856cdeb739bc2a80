#include "bake/sheets/vocabulary.hpp"

namespace murk {

MarkupKeys enemy_keys() {
    return {text_key("model", Refers::Model), number_key("health", 1, 1e6),
            text_key("attacks.*.clip", Refers::Clip)};
}

void review_enemy(const SheetReview& /*review*/) {}

MarkupKeys enemy_markup() {
    return {text_key("actor", Refers::Actor)};
}

}  // namespace murk
