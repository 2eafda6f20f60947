#include "app/hud/hud.h"
#include "support/suite.h"

static int column_of(const TextLayer *page, uint32_t glyph)
{
    for (int i = 0; i < page->cells.count; i++)
        if (page->cells.items[i].glyph == glyph)
            return i % page->columns;
    return NOT_FOUND;
}

START_TEST(scores_line_up_after_names_in_any_script)
{
    static const char *const names[] = {"Annabella", "海风小鱼海风小鱼", "a海风小鱼海风",
                                        "Zoe\u0308"};
    Snapshot snapshot = {0};
    for (int i = 0; i < COUNT_OF(names); i++) {
        EelPose eel = {.place = i + 1, .score = 9 - i};
        snprintf(eel.name, sizeof eel.name, "%s", names[i]);
        LIST_APPEND(snapshot.eels, eel);
    }
    TextLayer page = {0};
    text_layer_clear(&page, 80, 24);
    HUD_ARENA.draw_scoreboard(&page, 22, &snapshot, 0);
    ck_assert_int_ne(column_of(&page, 0x6d77 /* 海 */), NOT_FOUND);
    ck_assert_int_ne(column_of(&page, '9'), NOT_FOUND);
    for (uint32_t score = '6'; score < '9'; score++)
        ck_assert_int_eq(column_of(&page, score), column_of(&page, '9'));
    text_layer_release(&page);
    snapshot_release(&snapshot);
}
END_TEST

SUITE(app_hud_arena, scores_line_up_after_names_in_any_script)
