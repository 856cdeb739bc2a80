#include "theatre/theatre.hpp"

namespace murk::test {
namespace {

class BrowserMenus : public Theatre {
protected:
    void begin_in(bool in_browser) {
        begin(true);
        session.emplace(content.value(), Start{}, Services{.in_browser = in_browser});
    }
};

TEST_F(BrowserMenus, LeaveOutQuitAndTheWindowsOwnOptions) {
    for (const bool in_browser : {false, true}) {
        begin_in(in_browser);
        EXPECT_NE(shows("Quit"), in_browser);

        play("1 back\n1 confirm\n1\n1 back\n1\n1 back\n1\n1 back\n1\n1 back\n1\n1 back\n1 confirm");
        ASSERT_EQ(screen(), "window");
        EXPECT_TRUE(shows("Scaling"));
        EXPECT_NE(shows("Vertical sync"), in_browser);

        begin_in(in_browser);
        play("1 confirm\n60\n1 pause");
        ASSERT_EQ(screen(), "pause");
        EXPECT_NE(shows("Quit"), in_browser);
    }
}

}  // namespace
}  // namespace murk::test
