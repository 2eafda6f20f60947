#include "app/hud/labels.h"
#include "support/suite.h"
#include "support/games.h"

static int letters_in_row(const Page *page, int row, uint32_t glyph)
{
    int count = 0;
    for (int column = 0; column < page->columns; column++)
        count += page->letters.items[row * page->columns + column].glyph == glyph;
    return count;
}

START_TEST(names_at_one_place_stack_up_and_never_cut_into_each_other)
{
    static const char *const names[] = {"aaaa", "bbbbbb", "cc", "ddd"};
    Game *game = classic_with(1, NO_FISH);
    const View view = plain_view(120, 60);
    const Sight sight = {view, camera_lens(game->stage, &game->now, &view), 120, 30};
    Page page = {0};
    page_clear(&page, 120, 30);
    for (int i = 0; i < COUNT_OF(names); i++)
        sight_label(&sight, &page, head_of(game), (Style){0}, names[i]);
    int column = 0;
    int row = 0;
    ck_assert(sight_locate(&sight, head_of(game), 1, &column, &row));
    for (int i = 0; i < 3; i++)
        ck_assert_int_eq(letters_in_row(&page, row - 1 - i, (uint32_t)names[i][0]),
                         (int)strlen(names[i]));
    for (int any = 0; any < page.rows; any++)
        ck_assert_int_eq(letters_in_row(&page, any, 'd'), 0);
    page_release(&page);
    game_destroy(game);
}
END_TEST

SUITE(app_hud_labels, names_at_one_place_stack_up_and_never_cut_into_each_other)
