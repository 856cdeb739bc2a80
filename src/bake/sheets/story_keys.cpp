#include "bake/sheets/vocabulary.hpp"

namespace murk {

MarkupKeys quest_keys() {
    return {text_key("name", Refers::Words)};
}

MarkupKeys lock_markup() {
    return {flag_key("locked"), text_key("key", Refers::Item), text_key("code")};
}

}  // namespace murk
