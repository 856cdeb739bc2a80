#include "bake/sheets/vocabulary.hpp"
#include "core/format.hpp"

namespace murk {

MarkupKeys quest_keys() {
    return {text_key("name", Refers::Words), text_key("stages.*", Refers::Words),
            text_key("outcome", Refers::Words)};
}

void review_quest(const SheetReview& review) {
    const std::vector<std::string> stages = inner_names(review.sheet, "stages");
    const bool is_list = review.sheet.contains("stages.0");
    if (!stages.empty() && !is_list) return;
    review.problems.error(
        review.place_of("stages.0"),
        format_text("[{}] needs stages with names, each on a line such as stages.ask = \"Ask about "
                    "the well.\"",
                    review.name));
}

MarkupKeys lock_markup() {
    return {flag_key("locked"), text_key("key", Refers::Item),      flag_key("use_up_key"),
            text_key("code"),   text_key("refusal", Refers::Words), flag_key("secret")};
}

}  // namespace murk
