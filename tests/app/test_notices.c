#include "app/session.h"
#include "support/suite.h"

START_TEST(a_change_of_screen_drops_only_a_hint)
{
    for (NoticeKind kind = NOTICE_HINT; kind <= NOTICE_ERROR; kind++) {
        Session session = {0};
        session_notify(&session, kind, "news");
        session_switch(&session, NULL);
        ck_assert_str_eq(session.notices.current.text, kind == NOTICE_HINT ? "" : "news");
    }
}
END_TEST

START_TEST(exit_lines_are_not_repeated_and_the_oldest_make_room)
{
    Notices notices = {0};
    notices_add_exit_line(&notices, "one");
    notices_add_exit_line(&notices, "two");
    notices_add_exit_line(&notices, "one");
    ck_assert_str_eq(notices.exit_text.text, "one\ntwo");

    const Message wide = message_format("%*s", (int)sizeof(Message) - 5, "three");
    notices_add_exit_line(&notices, wide.text);
    ck_assert_str_eq(notices.exit_text.text + 4, wide.text);
    ck_assert_mem_eq(notices.exit_text.text, "two\n", 4);
}
END_TEST

START_TEST(a_notice_hides_the_whole_of_a_banner_in_its_row)
{
    Session session = {0};
    TextLayer layer = {0};
    text_layer_clear(&layer, 40, 12);
    text_layer_fill(&layer, 0, 0, 40, PLAIN, "#");
    session_notify(&session, NOTICE_HINT, "news");
    notices_draw(&session.notices, &layer);
    for (int column = 0; column < 40; column++)
        ck_assert_uint_ne(layer.cells.items[column].glyph, '#');
    text_layer_release(&layer);
}
END_TEST

SUITE(app_notices, a_notice_hides_the_whole_of_a_banner_in_its_row,
      a_change_of_screen_drops_only_a_hint, exit_lines_are_not_repeated_and_the_oldest_make_room)
