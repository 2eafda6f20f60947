#include "support/games.h"
#include "support/suite.h"
#include "term/display/sixel.h"

enum { COLUMNS = 40, ROWS = 12, WIDTH = COLUMNS * 8, HEIGHT = ROWS * 16, UNPAINTED = -1 };

static long shown[HEIGHT][WIDTH];

static long number(const char **text)
{
    char *end = NULL;
    const long value = strtol(*text + 1, &end, 10);
    *text = end;
    return value;
}

static void decode(const char *text)
{
    long palette[256] = {0};
    long entry = 0;
    int x = 0;
    int top = 0;
    memset(shown, UNPAINTED, sizeof shown);
    for (text = strchr(text, '#'); *text != '\033';) {
        if (*text == '#') {
            entry = number(&text);
            for (int i = 0; *text == ';'; i++)
                palette[entry] =
                    i == 0 ? 0 * number(&text) : palette[entry] << 8 | number(&text) * 255 / 100;
        } else if (*text == '$' || *text == '-') {
            top += *text++ == '-' ? 6 : 0;
            x = 0;
        } else {
            for (long run = *text == '!' ? number(&text) : 1; run > 0; run--, x++)
                for (int bit = 0; bit < 6; bit++)
                    shown[top + bit][x] =
                        (*text - '?') >> bit & 1 ? palette[entry] : shown[top + bit][x];
            text++;
        }
    }
}

START_TEST(it_decodes_to_nearly_the_picture_with_a_hole_for_the_text)
{
    Game *game = classic_with(1, "");
    const View view = plain_view(WIDTH / 2, HEIGHT / 2);
    Framebuffer picture = picture_of(game, &view, 1, simd_default());
    TextLayer text_layer = {0};
    text_layer_clear(&text_layer, COLUMNS, ROWS + 1);
    text_layer_write(&text_layer, 3, 2, (TextStyle){0}, "x");
    Sixel sixel = {0};
    Bytes out = {0};
    sixel_encode(&sixel, &picture, &(SixelLayout){2, 8, 16, 256, &text_layer}, &out);
    bytes_append(&out, "", 1);
    decode((const char *)out.items);

    long error = 0;
    int misplaced = 0;
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            const bool under_text = x / 8 == 3 && y / 16 == 2;
            misplaced += under_text != (shown[y][x] == UNPAINTED);
            for (int shift = 0; shift < 24 && !under_text; shift += 8)
                error += abs((int)(shown[y][x] >> shift & 255) -
                             (int)(picture.pixels[y / 2 * view.width + x / 2] >> shift & 255));
        }
    }
    ck_assert_int_eq(misplaced, 0);
    ck_assert_int_lt(error / (3L * WIDTH * HEIGHT), 3);
    free(out.items);
    sixel_release(&sixel);
    text_layer_release(&text_layer);
    framebuffer_release(&picture);
    game_destroy(game);
}
END_TEST

/* An image that reaches the last row scrolls the screen, and with it the text of every panel. */
START_TEST(a_picture_that_fills_the_window_stops_just_above_the_last_row)
{
    TextLayer text_layer = {0};
    text_layer_clear(&text_layer, COLUMNS, ROWS);
    static Pixel pixels[WIDTH * HEIGHT];
    for (int cell_height = 7; cell_height <= 16; cell_height++) {
        for (int zoom = 1; zoom <= 4; zoom++) {
            const Framebuffer picture = {
                .width = WIDTH / zoom, .height = ROWS * cell_height / zoom, .pixels = pixels};
            Sixel sixel = {0};
            Bytes out = {0};
            sixel_encode(&sixel, &picture, &(SixelLayout){zoom, 8, cell_height, 16, &text_layer},
                         &out);
            bytes_append(&out, "", 1);
            decode((const char *)out.items);
            const int last_row_top = (ROWS - 1) * cell_height;
            ck_assert_int_ne(shown[last_row_top - 6][0], UNPAINTED);
            ck_assert_int_eq(shown[last_row_top][0], UNPAINTED);
            free(out.items);
            sixel_release(&sixel);
        }
    }
    text_layer_release(&text_layer);
}
END_TEST

SUITE(term_display_sixel, it_decodes_to_nearly_the_picture_with_a_hole_for_the_text,
      a_picture_that_fills_the_window_stops_just_above_the_last_row)
