#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <unistd.h>

#include "base/rng.h"
#include "base/text.h"
#include "base/utf8.h"
#include "support/pty.h"
#include "support/suite.h"
#include "term/output/cell_buffer.h"

enum { WIDTH = 24, HEIGHT = 4 };

static const TextStyle WHITE = {.fore = 0xffffff};

/* Returns a cell's character in UTF-8, as the emulated terminal holds it. */
static const char *text_of(const TextCell *cell)
{
    static char text[VIRTUAL_CELL_SIZE];
    utf8_copy(text, sizeof text, utf8_encode(cell->glyph).text);
    for (int i = 0; i < MAX_MARKS; i++)
        text_append(text, sizeof text, "%s", utf8_encode(cell->marks.codes[i]).text);
    return text;
}

static void assert_row(const TextLayer *text_layer, const char *expected)
{
    char text[256] = "";
    for (int i = 0; i < text_layer->columns; i++)
        text_append(text, sizeof text, "%s", text_of(&text_layer->cells.items[i]));
    ck_assert_str_eq(text, expected);
}

START_TEST(a_text_layer_never_holds_half_of_a_wide_character)
{
    if (!has_utf8_locale())
        return;
    TextLayer text_layer = {0};
    text_layer_clear(&text_layer, 6, 1);
    ck_assert_int_eq(text_layer_write(&text_layer, -1, 0, WHITE, "海风小鱼"), 7);
    assert_row(&text_layer, " 风小 ");
    text_layer_write(&text_layer, 2, 0, WHITE, "海");
    assert_row(&text_layer, "  海  ");
    ck_assert_int_eq(
        text_layer_write(&text_layer, 0, 0, WHITE, "\u0301e\u0301\033\xff\u200d\u200fabc"), 6);
    assert_row(&text_layer, "e\u0301??abc");
    text_layer_release(&text_layer);
}
END_TEST

static void write_at_random(TextLayer *text_layer, Rng *rng)
{
    static const char *const words[] = {"海风小鱼", "a海b", "さ", "e\u0301x", "か\u3099", "    "};
    text_layer_clear(text_layer, WIDTH, HEIGHT);
    for (uint32_t count = rng_next(rng) % 12; count > 0; count--) {
        const int column = (int)(rng_next(rng) % (WIDTH + 2)) - 2;
        const int row = (int)(rng_next(rng) % HEIGHT);
        text_layer_write(text_layer, column, row, WHITE, words[rng_next(rng) % COUNT_OF(words)]);
    }
}

static void assert_shown(const VirtualScreen *screen, const TextLayer *text_layer)
{
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const char *shown = screen->letters[i / WIDTH][i % WIDTH];
        if (text_layer->cells.items[i].glyph)
            ck_assert_str_eq(shown, text_of(&text_layer->cells.items[i]));
        else
            ck_assert_str_ne(shown, "\xef\xbf\xbd");
    }
}

/* Paints random text over a picture, with so small a byte budget that most of the picture has to
 * wait. */
static void paint_random_text(bool own_encoder)
{
    static VirtualScreen screen;
    static CellBuffer cells;
    static Pixel pixels[WIDTH * HEIGHT * 2];
    const Framebuffer picture = {.width = WIDTH, .height = 2 * HEIGHT, .pixels = pixels};
    const DisplayChoice choice = {.display = DISPLAY_HALF,
                                  .colors = COLORS_256,
                                  .text_colors = COLORS_256,
                                  .own_encoder = own_encoder};
    FILE *output = fopen("output", "w");
    FILE *input = fopen("output", "r");
    SCREEN *curses = newterm("xterm-256color", output, input);
    ck_assert_ptr_nonnull(curses);
    resizeterm(HEIGHT, WIDTH);
    idcok(stdscr, FALSE);
    typeahead(-1);
    ncurses_init(&cells.curses);
    cell_buffer_reset(&cells, WIDTH, HEIGHT);
    virtual_screen_reset(&screen, WIDTH, HEIGHT);

    Rng rng = rng_seeded(4, 0);
    TextLayer text_layer = {0};
    Bytes out = {0};
    for (int frame = 0; frame < 400; frame++) {
        for (int i = 0; i < COUNT_OF(pixels); i++)
            pixels[i] = rng_next(&rng) & PIXEL_COLOR_MASK;
        write_at_random(&text_layer, &rng);
        cell_buffer_compose(&cells, &choice, &picture, HEIGHT, &text_layer, true);
        cell_buffer_select(&cells, (int)(rng_next(&rng) % 400), false);
        out.count = 0;
        cell_buffer_paint(&cells, &choice, false, &out);
        for (char byte; read(fileno(input), &byte, 1) == 1;)
            virtual_screen_feed(&screen, byte);
        for (int i = 0; i < out.count; i++)
            virtual_screen_feed(&screen, (char)out.items[i]);
        assert_shown(&screen, &text_layer);
    }
    endwin();
    delscreen(curses);
    ck_assert(fclose(input) == 0 && fclose(output) == 0);
    cell_buffer_release(&cells);
    text_layer_release(&text_layer);
    free(out.items);
}

START_TEST(wide_text_stays_whole_over_a_picture_painted_by_ncurses)
{
    if (has_utf8_locale())
        paint_random_text(false);
}
END_TEST

START_TEST(wide_text_stays_whole_over_a_picture_painted_by_the_ansi_encoder)
{
    if (has_utf8_locale())
        paint_random_text(true);
}
END_TEST

START_TEST(labels_that_move_over_a_sixel_image_follow_it_and_paint_no_other_cell)
{
    static VirtualScreen screen;
    static CellBuffer cells;
    const DisplayChoice choice = {.display = DISPLAY_SIXEL, .text_colors = COLORS_256};
    FILE *output = fopen("output", "w");
    FILE *input = fopen("output", "r");
    SCREEN *curses = newterm("xterm-256color", output, input);
    ck_assert_ptr_nonnull(curses);
    resizeterm(HEIGHT, WIDTH);
    idcok(stdscr, FALSE);
    typeahead(-1);
    ncurses_init(&cells.curses);
    cell_buffer_reset(&cells, WIDTH, HEIGHT);
    virtual_screen_reset(&screen, WIDTH, HEIGHT);

    static const int columns[] = {2, 3, 3, 9, 2, 3};
    TextLayer text_layer = {0};
    for (int frame = 0; frame < COUNT_OF(columns); frame++) {
        const int column = columns[frame];
        text_layer_clear(&text_layer, WIDTH, HEIGHT);
        text_layer_write(&text_layer, column, 1, WHITE, "A");
        text_layer_write(&text_layer, column + 3, 1, WHITE, "B");
        cell_buffer_compose(&cells, &choice, &(Framebuffer){0}, HEIGHT - 1, &text_layer, true);
        cell_buffer_select(&cells, 1000, false);
        cell_buffer_paint(&cells, &choice, false, &(Bytes){0});
        for (char byte; read(fileno(input), &byte, 1) == 1;)
            virtual_screen_feed(&screen, byte);
        /* Dots stand for the image. */
        memset(screen.cells[1], '.', WIDTH);
        cell_buffer_paint_over_image(&cells, &choice);
        for (char byte; read(fileno(input), &byte, 1) == 1;)
            virtual_screen_feed(&screen, byte);
        for (int i = 0; i < WIDTH; i++)
            ck_assert_int_eq(screen.cells[1][i], i == column ? 'A' : i == column + 3 ? 'B' : '.');
    }
    endwin();
    delscreen(curses);
    ck_assert(fclose(input) == 0 && fclose(output) == 0);
    cell_buffer_release(&cells);
    text_layer_release(&text_layer);
}
END_TEST

SUITE(term_output_cell_buffer,
      labels_that_move_over_a_sixel_image_follow_it_and_paint_no_other_cell,
      a_text_layer_never_holds_half_of_a_wide_character,
      wide_text_stays_whole_over_a_picture_painted_by_ncurses,
      wide_text_stays_whole_over_a_picture_painted_by_the_ansi_encoder)
