#include "term/screen.h"

#include <limits.h>
#include <unistd.h>

#include "base/maths.h"
#include "term/ansi.h"
#include "term/curses_cells.h"
#include "term/ledger.h"
#include "term/mosaic.h"

/* Of 255: how far off a colour may be, to save changing it from one cell to the next. */
enum { COLOR_SLACK = 3 };

struct Screen {
    const Abilities *abilities;
    const Wishes *wishes;
    int columns, rows;
    LIST_OF(Patch) wanted;
    Ledger ledger;
    Palette palette;
    CursesCells curses;
    Bytes out;
};

/* How the picture is to be shown, given what is wished and what can be done. */
typedef struct {
    DisplayKind display;
    ColorDepth colors, text_colors;
    bool own_encoder;
} Plan;

static ColorDepth poorer(ColorDepth a, ColorDepth b)
{
    return a > b ? a : b;
}

static Plan plan_for(const Screen *screen)
{
    const Abilities *abilities = screen->abilities;
    const Wishes *wishes = screen->wishes;
    Plan plan = {wishes->display, wishes->colors ? wishes->colors : abilities->colors, 0, false};
    plan.text_colors = poorer(plan.colors, screen->curses.colors);
    if (!abilities->ansi || plan.colors == COLORS_16)
        plan.colors = plan.text_colors;

    if (plan.display == DISPLAY_AUTO)
        plan.display = plan.colors <= COLORS_256 ? DISPLAY_HALF : DISPLAY_ASCII;
    if (!abilities->utf8 || plan.colors == COLORS_NONE)
        plan.display = DISPLAY_ASCII;
    if (plan.display == DISPLAY_ASCII)
        plan.colors = plan.text_colors;
    plan.own_encoder = plan.colors != plan.text_colors;
    return plan;
}

Screen *screen_create(const Abilities *abilities, const Wishes *wishes)
{
    Screen *screen = memory_zeroed(1, sizeof *screen);
    screen->abilities = abilities;
    screen->wishes = wishes;
    curses_cells_init(&screen->curses);
    return screen;
}

void screen_destroy(Screen *screen)
{
    free(screen->wanted.items);
    ledger_release(&screen->ledger);
    free(screen->out.items);
    free(screen);
}

void screen_reset(Screen *screen, int columns, int rows)
{
    screen->columns = columns;
    screen->rows = rows;
    LIST_RESIZE(screen->wanted, columns * rows);
    ledger_reset(&screen->ledger, columns * rows);
    curses_cells_wipe();
}

PictureShape screen_shape(const Screen *screen, int rows)
{
    const int columns = screen->columns;
    const float aspect = screen->abilities->cell_aspect;
    const Plan plan = plan_for(screen);
    if (plan.display == DISPLAY_HALF)
        return (PictureShape){columns,    2 * rows, columns * rows > 20000 ? 2 : 3,
                              aspect / 2, 1,        plan.colors != COLORS_TRUE,
                              false};
    return (PictureShape){ASCII_CELL_WIDTH * columns,
                          ASCII_CELL_HEIGHT * rows,
                          1,
                          aspect * ASCII_CELL_WIDTH / ASCII_CELL_HEIGHT,
                          ASCII_CELL_WIDTH,
                          true,
                          true};
}

static Patch patch_of_letter(Screen *screen, const Plan *plan, Letter letter)
{
    const Style style = letter.style;
    Cell cell = {screen->abilities->utf8 ? letter.glyph : page_plain_glyph(letter.glyph),
                 INK_DEFAULT, INK_DEFAULT, false, false};
    if (plan->text_colors == COLORS_NONE) {
        cell.reverse = style.loud;
        cell.bold = palette_16(style.fore) > ANSI_BRIGHT && cell.glyph != ' ';
    } else if (plan->text_colors == COLORS_16) {
        cell.fore = palette_16(style.fore);
        cell.back = palette_16(style.back);
        cell.bold = cell.fore > ANSI_BRIGHT;
    } else {
        cell.fore = palette_256(&screen->palette, style.fore);
        cell.back = palette_256(&screen->palette, style.back);
    }
    return (Patch){.cell = cell, .text = true};
}

static void compose(Screen *screen, const Plan *plan, const Framebuffer *picture, const Page *page)
{
    int covered = 0;
    if (picture && plan->display == DISPLAY_HALF) {
        mosaic_of_halves(picture, plan->colors, &screen->palette, screen->wanted.items);
        covered = screen->columns * (picture->height / 2);
    } else if (picture) {
        mosaic_of_ascii(picture, plan->colors, &screen->palette, screen->wanted.items);
        covered = screen->columns * (picture->height / ASCII_CELL_HEIGHT);
    }
    const Letter blank = {' ', {0xa0a0a0, 0, false}};
    for (int i = 0; i < screen->wanted.count; i++) {
        const Letter letter = page->letters.items[i];
        if (letter.glyph || i >= covered)
            screen->wanted.items[i] = patch_of_letter(screen, plan, letter.glyph ? letter : blank);
    }
}

/* Between two changes in a row, ncurses may write out the filler rather than move the cursor. */
static void distrust_between(Screen *screen, int first, int last)
{
    for (int i = first + 1; first / screen->columns == last / screen->columns && i < last; i++)
        if (!screen->wanted.items[i].text)
            screen->ledger.accounts.items[i].known = false;
}

static void paint_with_curses(Screen *screen, const Plan *plan)
{
    int last_text = -screen->columns;
    for (int i = 0; i < screen->ledger.due.count; i++) {
        const int at = screen->ledger.due.items[i].cell;
        const Patch *patch = &screen->wanted.items[at];
        if (patch->text || !plan->own_encoder)
            curses_cells_put(&screen->curses, at % screen->columns, at / screen->columns,
                             &patch->cell);
        else
            curses_cells_cede(at % screen->columns, at / screen->columns);
        if (patch->text && plan->own_encoder) {
            distrust_between(screen, last_text, at);
            last_text = at;
        }
    }
    curses_cells_flush();
}

static void paint_with_ansi(Screen *screen, bool exact)
{
    screen->out.count = 0;
    Pen pen = ansi_begin(&screen->out, screen->columns);
    const int preamble = screen->out.count;
    for (int i = 0; i < screen->ledger.due.count; i++) {
        const int at = screen->ledger.due.items[i].cell;
        const Patch *patch = &screen->wanted.items[at];
        if (!patch->text)
            screen->ledger.accounts.items[at].rough =
                !ansi_paint(&pen, at % screen->columns, at / screen->columns, &patch->cell,
                            exact ? 0 : COLOR_SLACK);
    }
    if (screen->out.count == preamble)
        return;
    ansi_end(&pen);
    file_write_all(STDOUT_FILENO, screen->out.items, (size_t)screen->out.count);
}

bool screen_present(Screen *screen, const Framebuffer *picture, const Page *page, bool still)
{
    const Plan plan = plan_for(screen);
    compose(screen, &plan, picture, page);
    ledger_choose(&screen->ledger, screen->wanted.items, INT_MAX / 2, still);
    if (screen->ledger.due.count == 0)
        return true;
    paint_with_curses(screen, &plan);
    if (plan.own_encoder)
        paint_with_ansi(screen, still);
    return false;
}
