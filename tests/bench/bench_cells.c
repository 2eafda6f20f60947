/* bench-cells: measures the cell displays in 24-bit colour, by their PSNR against the same frame at
 * 8x16 pixels a cell.
 *
 * The game's own fit, selection, pacing and encoder run on a simulated clock.
 * Their bytes are then decoded and painted as a terminal would. A still frame is also compared with
 * chafa's, in the same glyphs, if chafa is installed. */
#include <curses.h>
#include <stdio.h>
#include <unistd.h>

#include "base/error.h"
#include "base/utf8.h"
#include "draw/renderer.h"
#include "format/png.h"
#include "format/scene/load.h"
#include "term/display/display.h"
#include "term/display/shapes.h"
#include "term/output/cell_buffer.h"
#include "term/pacing.h"
#include "world/game.h"
#include "world/mode/mode.h"

enum { COLUMNS = 80, ROWS = 23, CELLS = COLUMNS * ROWS, WIDTH = 8, HEIGHT = 16 };
enum { UNLIMITED = 8000000, SEED = 4, FPS = 30 };
/* These are in seconds. Quality and bytes are measured after the warm-up. */
enum { WARM_UP = 2, DURATION = 5 };
/* A trail is a cell that still shows something important which has left, with this RMS error. */
enum { IMPORTANT = 128, TRAIL_ERROR = 40 };

static const Capabilities TERMINAL = {.colors = COLORS_TRUE,
                                      .glyphs = GLYPHS_BLOCKS,
                                      .utf8 = true,
                                      .ansi = true,
                                      .cell_width = WIDTH,
                                      .cell_height = HEIGHT};

/* A terminal that knows the sequences which the game and chafa send. */
typedef struct {
    Cell cells[CELLS];
    Cell pen;
    int column, row;
} Screen;

/* One display behind one link. */
typedef struct {
    CellBuffer buffer;
    Screen screen;
    DisplayChoice choice;
    Pacer pacer;
    double squared_error, bytes, painted_at, longest_trail;
    double trail_since[CELLS]; /* 0 where there is none */
} Run;

typedef struct {
    Game *game;
    Renderer *renderer;
    const Snapshot *snapshot;
    Framebuffer reference, picture;
} Subject;

static ModelStore model_store;
static TextLayer no_text;

static void set_graphics(Cell *pen, const int *codes, int count)
{
    for (int i = 0; i < count; i++) {
        if (codes[i] == 0 || codes[i] == 7)
            pen->reverse = codes[i] == 7;
        if ((codes[i] == 38 || codes[i] == 48) && i + 4 < count) {
            *(codes[i] == 38 ? &pen->fore : &pen->back) =
                (TermColor)pixel_of(codes[i + 2], codes[i + 3], codes[i + 4]);
            i += 4;
        }
    }
}

/* `text` follows an ESC. Returns the end of the sequence. */
static const char *decode_escape(Screen *screen, const char *text)
{
    if (*text != '[')
        return text + 1;
    int codes[16] = {0};
    int count = 1;
    for (text++; *text && *text < '@'; text++) {
        if (*text == ';' && count < COUNT_OF(codes))
            count++;
        else if (*text <= '9')
            codes[count - 1] = 10 * codes[count - 1] + *text - '0';
    }
    if (*text == 'm')
        set_graphics(&screen->pen, codes, count);
    if (*text == 'C')
        screen->column += int_max(codes[0], 1);
    if (*text == 'H') {
        screen->row = codes[0] - 1;
        screen->column = codes[1] - 1;
    }
    return *text ? text + 1 : text;
}

static void decode(Screen *screen, Bytes *bytes)
{
    LIST_APPEND(*bytes, 0);
    for (const char *text = (const char *)bytes->items; *text;) {
        const uint32_t glyph = utf8_next(&text);
        if (glyph == '\033') {
            text = decode_escape(screen, text);
        } else if (glyph == '\n') {
            screen->row++;
            screen->column = 0;
        } else if (screen->row < ROWS && screen->column < COLUMNS) {
            screen->pen.glyph = glyph;
            screen->cells[screen->row * COLUMNS + screen->column++] = screen->pen;
        }
    }
}

static Pixel reference_pixel(const Framebuffer *reference, int cell, int x, int y)
{
    return reference
        ->pixels[(cell / COLUMNS * HEIGHT + y) * reference->width + cell % COLUMNS * WIDTH + x];
}

/* Returns the pixels that a glyph inks. The result lasts until the next call. */
static const bool *mask_of(uint32_t glyph)
{
    static uint32_t cached[256];
    static bool masks[256][WIDTH * HEIGHT];
    bool *mask = masks[glyph % 256];
    for (int y = 0; cached[glyph % 256] != glyph && y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            mask[y * WIDTH + x] =
                glyph > ' ' &&
                shapes_glyph_covers(glyph, ((float)x + 0.5f) / WIDTH, ((float)y + 0.5f) / HEIGHT);
    cached[glyph % 256] = glyph;
    return mask;
}

/* Returns a cell's mean squared error in one channel. */
static double cell_error(const Screen *screen, const Framebuffer *reference, int at)
{
    const Cell *cell = &screen->cells[at];
    const bool *mask = mask_of(cell->glyph);
    int sum = 0;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++) {
            const bool inked = mask[y * WIDTH + x];
            const Pixel shown = (Pixel)(inked != cell->reverse ? cell->fore : cell->back);
            const Pixel wanted = reference_pixel(reference, at, x, y);
            for (int shift = 0; shift <= 16; shift += 8) {
                const int error = (int)(shown >> shift & 255) - (int)(wanted >> shift & 255);
                sum += error * error;
            }
        }
    return sum / (3.0 * WIDTH * HEIGHT);
}

static double psnr(double mean_squared_error)
{
    return 10 * log10(255 * 255 / mean_squared_error);
}

static double screen_psnr(const Screen *screen, const Framebuffer *reference)
{
    double sum = 0;
    for (int i = 0; i < CELLS; i++)
        sum += cell_error(screen, reference, i);
    return psnr(sum / CELLS);
}

static void draw(const Subject *subject, FrameFormat format, Framebuffer *picture)
{
    const View view = {.width = format.width,
                       .height = format.height,
                       .samples = format.samples,
                       .pixel_aspect = format.pixel_aspect,
                       .footprint_pixels = format.footprint_pixels,
                       .static_scenery = format.static_scenery,
                       .depth_cues = !stage_rules(subject->game->stage)->ambient};
    renderer_draw(subject->renderer, subject->snapshot, &view, picture);
}

static void go_to(Subject *subject, double seconds, bool static_scenery)
{
    subject->snapshot = game_step_to(subject->game, seconds * TICK_RATE);
    draw(subject,
         (FrameFormat){COLUMNS * WIDTH, ROWS * HEIGHT, 1, 1, .footprint_pixels = WIDTH,
                       .static_scenery = static_scenery},
         &subject->reference);
}

static Subject subject_create(const Scene *scene, Workers *workers)
{
    Game *game = game_create(scene, SEED);
    return (Subject){game, .renderer = renderer_create(game->stage, workers, simd_default())};
}

static void subject_release(Subject *subject)
{
    framebuffer_release(&subject->reference);
    framebuffer_release(&subject->picture);
    renderer_destroy(subject->renderer);
    game_destroy(subject->game);
}

static Run *run_create(DisplayKind display, int kbit)
{
    Run *run = memory_zeroed(1, sizeof *run);
    const DisplayOptions options = {.display = display, .colors = COLORS_TRUE};
    DisplayChooser chooser = chooser_create(&TERMINAL, &options, COLORS_256);
    run->pacer = pacer_create(true, kbit);
    chooser_report_link(&chooser, run->pacer.rate / STANDARD_CELL_COUNT, 0, true);
    run->choice = chooser_choice(&chooser, (ImageOffer){0});
    ncurses_init(&run->buffer.curses);
    cell_buffer_reset(&run->buffer, COLUMNS, ROWS);
    return run;
}

static void run_destroy(Run *run)
{
    cell_buffer_release(&run->buffer);
    free(run);
}

/* Presents the subject's current frame, and returns its bytes. */
static int present(Run *run, Subject *subject, int budget, bool still)
{
    const Viewport viewport = {&TERMINAL,   COLUMNS,
                               ROWS,        ROWS + 1,
                               COLORS_TRUE, .static_scenery = run->choice.static_scenery};
    draw(subject, display_of(run->choice.display)->frame_format(&viewport), &subject->picture);
    Bytes out = {0};
    cell_buffer_compose(&run->buffer, &run->choice, &subject->picture, ROWS, &no_text, true);
    cell_buffer_select(&run->buffer, budget, still);
    cell_buffer_paint(&run->buffer, &run->choice, still, &out);
    const int bytes = out.count;
    decode(&run->screen, &out);
    free(out.items);
    return bytes;
}

static bool is_important(const Framebuffer *reference, int cell)
{
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        if (pixel_importance(reference_pixel(reference, cell, i % WIDTH, i / WIDTH)) >= IMPORTANT)
            return true;
    return false;
}

static void judge(Run *run, const Framebuffer *reference, double now)
{
    for (int i = 0; i < CELLS; i++) {
        const double error = cell_error(&run->screen, reference, i);
        run->squared_error += error / CELLS;
        if (is_important(reference, i))
            run->trail_since[i] = now;
        else if (error < TRAIL_ERROR * TRAIL_ERROR ||
                 run->buffer.damage.cells.items[i].importance < IMPORTANT)
            run->trail_since[i] = 0;
        else if (run->trail_since[i] > 0)
            run->longest_trail = fmax(run->longest_trail, now - run->trail_since[i]);
    }
}

/* Paints the first frame while the clock stands still, as the game does, and notes when the screen
 * was covered. Then it is finished with no limit, so that both displays start in motion as equals.
 */
static void paint_first_frame(Run *run, Subject *subject, double interval)
{
    const int budget = pacer_byte_budget(&run->pacer, 0, interval);
    while (damage_known_fraction(&run->buffer.damage) < 1)
        run->painted_at += fmax(present(run, subject, budget, false) / run->pacer.rate, interval);
    present(run, subject, INT32_MAX, false);
}

static void measure_motion(const char *name, const Scene *scene, Workers *workers, int kbit)
{
    Subject subject = subject_create(scene, workers);
    Run *runs[] = {run_create(DISPLAY_HALF, kbit), run_create(DISPLAY_BLOCKS, kbit)};
    const double interval = pacer_frame_interval(&runs[0]->pacer, FPS);
    go_to(&subject, 0, runs[0]->choice.static_scenery);
    for (int i = 0; i < COUNT_OF(runs); i++)
        paint_first_frame(runs[i], &subject, interval);
    int frames = 0;
    for (int frame = 1; frame * interval < DURATION; frame++) {
        const double now = frame * interval;
        go_to(&subject, now, runs[0]->choice.static_scenery);
        frames += now > WARM_UP;
        for (int i = 0; i < COUNT_OF(runs); i++) {
            Run *run = runs[i];
            const int budget = pacer_byte_budget(&run->pacer, now, interval);
            const int bytes = budget > 0 ? present(run, &subject, budget, false) : 0;
            pacer_send_frame(&run->pacer, now, bytes);
            if (now > WARM_UP) {
                run->bytes += bytes;
                judge(run, &subject.reference, now);
            }
        }
    }
    printf(kbit == UNLIMITED ? "%-8s    no limit" : "%-8s %4d kbit/s", name, kbit);
    for (int i = 0; i < COUNT_OF(runs); i++)
        printf(" | %s %.2f dB %5.2f kB %4.1f s %.2f s", DISPLAY_NAMES[runs[i]->choice.display],
               psnr(runs[i]->squared_error / frames), runs[i]->bytes / frames / 1000,
               runs[i]->painted_at, runs[i]->longest_trail);
    printf(" | %+.2f dB\n", 10 * log10(runs[0]->squared_error / runs[1]->squared_error));
    for (int i = 0; i < COUNT_OF(runs); i++)
        run_destroy(runs[i]);
    subject_release(&subject);
}

/* Returns whether chafa ran. It is given the reference, which has four times the game's pixels. */
static bool run_chafa(const Framebuffer *reference, Screen *screen)
{
    char path[] = "/tmp/bench-cells-XXXXXX";
    const int descriptor = mkstemp(path);
    Error error;
    Bytes png = {0};
    bool ran = descriptor >= 0 &&
               png_file_encode(reference, PIXELS_RGB, (Fingerprint){0}, &png, &error) &&
               file_write_all(descriptor, png.items, (size_t)png.count);
    close(descriptor);
    free(png.items);
    char command[512];
    snprintf(command, sizeof command,
             "chafa -f symbols -c full -w 9 -O 0 --stretch -s %dx%d --symbols "
             "space+u2580..u2590+u2596..u259f+u1fb00..u1fb6f %s </dev/null 2>/dev/null",
             COLUMNS, ROWS, path);
    FILE *chafa = ran ? popen(command, "r") : NULL; /* NOLINT(cert-env33-c): no outside text */
    Bytes out = {0};
    for (int byte; chafa && (byte = getc(chafa)) != EOF;)
        LIST_APPEND(out, (uint8_t)byte);
    ran = chafa && pclose(chafa) == 0;
    decode(screen, &out);
    free(out.items);
    unlink(path);
    return ran;
}

static void measure_still(const char *name, const Scene *scene, Workers *workers)
{
    static const char *const labels[] = {[GLYPHS_BLOCKS] = "blocks",
                                         [GLYPHS_SEXTANTS] = "with sextants",
                                         [GLYPHS_WEDGES] = "with wedges"};
    Subject subject = subject_create(scene, workers);
    go_to(&subject, WARM_UP, false);
    printf("%-8s       still", name);
    for (GlyphSet glyphs = GLYPHS_BLOCKS; glyphs <= GLYPHS_WEDGES; glyphs++) {
        Run *run = run_create(DISPLAY_BLOCKS, UNLIMITED);
        run->choice.glyphs = glyphs;
        while (present(run, &subject, INT32_MAX, true) > 0)
            continue;
        printf(" | %s %.2f dB", labels[glyphs], screen_psnr(&run->screen, &subject.reference));
        run_destroy(run);
    }
    Screen *screen = memory_zeroed(1, sizeof *screen);
    if (run_chafa(&subject.reference, screen))
        printf(" | chafa %.2f dB\n", screen_psnr(screen, &subject.reference));
    else
        printf(" | chafa skipped\n");
    free(screen);
    subject_release(&subject);
}

int main(void)
{
    static const char *const names[] = {"classic", "reef"};
    static const int links[] = {UNLIMITED, 1000, 256, 64};
    FILE *nowhere = fopen("/dev/null", "r+");
    if (!nowhere || !newterm("xterm-256color", nowhere, nowhere)) {
        puts("Skipped: the cell benchmark needs the terminfo entry xterm-256color.");
        return EXIT_SUCCESS;
    }
    text_layer_clear(&no_text, COLUMNS, ROWS);
    Workers *workers = workers_create(1);
    printf("%dx%d cells: PSNR, bytes a frame, time to cover the screen, longest trail\n", COLUMNS,
           ROWS);
    for (int i = 0; i < COUNT_OF(names); i++) {
        Scene scene;
        Error error;
        if (!scene_load(&scene, &model_store, names[i], &error)) {
            report(&error);
            return EXIT_FAILURE;
        }
        measure_still(names[i], &scene, workers);
        for (int link = 0; link < COUNT_OF(links); link++)
            measure_motion(names[i], &scene, workers, links[link]);
    }
    model_store_release(&model_store);
    workers_destroy(workers);
    text_layer_release(&no_text);
    return EXIT_SUCCESS;
}
