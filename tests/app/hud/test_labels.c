#include "app/hud/labels.h"
#include "support/games.h"
#include "support/suite.h"

static int letters_in_row(const TextLayer *page, int row, uint32_t glyph)
{
    int count = 0;
    for (int column = 0; column < page->columns; column++)
        count += page->cells.items[row * page->columns + column].glyph == glyph;
    return count;
}

START_TEST(names_at_one_point_stack_up_and_never_overlap)
{
    static const char *const names[] = {"aaaa", "bbbbbb", "cc", "ddd"};
    Game *game = classic_with(1, NO_FISH);
    const View view = plain_view(120, 60);
    const CellProjection cells = {view, camera_projection(game->stage, &game->current, &view), 120,
                                  30};
    TextLayer page = {0};
    text_layer_clear(&page, 120, 30);
    for (int i = 0; i < COUNT_OF(names); i++)
        label_draw_name(&cells, &page, head_of(game), (TextStyle){0}, names[i]);
    int column = 0;
    int row = 0;
    ck_assert(label_locate(&cells, head_of(game), 1, &column, &row));
    for (int i = 0; i < 3; i++)
        ck_assert_int_eq(letters_in_row(&page, row - 1 - i, (uint32_t)names[i][0]),
                         (int)strlen(names[i]));
    for (int any = 0; any < page.rows; any++)
        ck_assert_int_eq(letters_in_row(&page, any, 'd'), 0);
    text_layer_release(&page);
    game_destroy(game);
}
END_TEST

SUITE(app_hud_labels, names_at_one_point_stack_up_and_never_overlap)
