/* eeltank probe: shows a test card through the same output path as the game, and reports what was
 * detected about the terminal. */
#include "app/command/command.h"
#include "app/ui/styles.h"
#include "base/clock.h"
#include "base/maths.h"
#include "base/text.h"
#include "term/signals.h"
#include "term/terminal.h"

enum { LINES = 9, LINE_SIZE = 128, SECONDS_SHOWN = 8, BANDS = 4 };

typedef char ProbeReport[LINES][LINE_SIZE];

static const char *yes_or_no(bool answer)
{
    return answer ? "yes" : "no";
}

static void describe_link(char line[LINE_SIZE], const Capabilities *capabilities, const Pacer *link)
{
    text_append(line, LINE_SIZE, "link:      %s, ", capabilities->remote ? "SSH" : "local");
    if (link->fixed || !link->answers_pings || (capabilities->remote && capabilities->multiplexed))
        text_append(line, LINE_SIZE, "%s, ",
                    link->fixed           ? "as given"
                    : link->answers_pings ? "hidden by a multiplexer"
                                          : "no answers");
    else
        text_append(line, LINE_SIZE, "%.0f ms round trip, ", 1000 * link->round_trip);
    if (link->rate > 1.25e6)
        text_append(line, LINE_SIZE, "over 10 Mbit/s");
    else
        text_append(line, LINE_SIZE, "%.0f kbit/s", link->rate / 125);
}

static void describe(ProbeReport report, Terminal *terminal, const DisplayOptions *display_options)
{
    static const char *const depths[] = {"", "24-bit", "256", "16", "none"};
    static const char *const glyph_sets[] = {[GLYPHS_HALVES] = "half blocks",
                                             [GLYPHS_BLOCKS] = "blocks",
                                             [GLYPHS_SEXTANTS] = "blocks and sextants",
                                             [GLYPHS_WEDGES] = "blocks, sextants and wedges"};
    const Capabilities *found = terminal_capabilities(terminal);
    const DisplayChoice plan = presenter_choice(terminal_presenter(terminal));
    int columns = 0;
    int rows = 0;
    terminal_size(terminal, &columns, &rows);

    snprintf(report[0], LINE_SIZE, "terminal:  %s%s%s, %dx%d",
             found->type[0] ? found->type : "TERM is not set", found->model ? " in " : "",
             found->model ? found->model : "", columns, rows);
    snprintf(report[1], LINE_SIZE, "colours:   %s%s", depths[found->colors],
             found->colors_refused ? ", but NO_COLOR is set" : "");
    snprintf(report[2], LINE_SIZE, "UTF-8:     %s", yes_or_no(found->utf8));
    snprintf(report[3], LINE_SIZE, "glyphs:    %s",
             found->utf8 ? glyph_sets[found->glyphs] : "ASCII");
    snprintf(report[4], LINE_SIZE, "graphics:  sixel %s, kitty %s, synchronized output %s",
             yes_or_no(found->sixel),
             found->shared_memory ? "yes (shared memory)" : yes_or_no(found->kitty_graphics),
             yes_or_no(found->synchronized));
    snprintf(report[5], LINE_SIZE, "keys:      %s",
             found->key_releases ? "kitty protocol, with releases"
             : found->kitty_keys ? "kitty protocol, presses only; holds are inferred"
                                 : "presses only; holds are inferred");
    snprintf(report[6], LINE_SIZE, "cell:      size unknown");
    if (found->cell_width)
        snprintf(report[6], LINE_SIZE, "cell:      %dx%d pixels", found->cell_width,
                 found->cell_height);
    report[7][0] = '\0';
    describe_link(report[7], found, terminal_pacer(terminal));
    const bool on_trial =
        display_of(plan.display)->image && display_options->display == DISPLAY_AUTO;
    snprintf(report[8], LINE_SIZE, "will use:  --display %s --colors %s%s",
             DISPLAY_NAMES[plan.display], COLOR_NAMES[plan.colors],
             on_trial              ? ", or cells if a scene is too slow"
             : plan.static_scenery ? ", with a calm scene"
                                   : "");
}

static Vec3 ramp_color(int band, float t)
{
    const float hue = TAU * t;
    switch (band) {
    case 0:
        return vec3(0.5f + cosine(hue), 0.5f + cosine(hue - TAU / 3), 0.5f + cosine(hue + TAU / 3));
    case 1:
        return vec3(t, t, t);
    case 2:
        return vec3_mix(vec3_rgb(0x020a3c), vec3_rgb(0x0a6bb0), t);
    default:
        return vec3_mix(vec3_rgb(0x3c3a28), vec3_rgb(0xe6d296), t);
    }
}

static int byte_of(float channel)
{
    return (int)lrintf(255 * clamp(channel, 0, 1));
}

/* Draws ramps of hue, grey, water and sand, behind a ring that looks round if the terminal's pixels
 * really have that aspect ratio. The ramps scroll by `shift` of the width, because only frames as
 * large as the game's measure the link as the game does. */
static void draw_test_card(Framebuffer *card, int width, int height, float pixel_aspect,
                           float shift)
{
    framebuffer_resize(card, width, height, FRAMEBUFFER_COLOR);
    const float radius = 0.38f * float_min((float)width, (float)height * pixel_aspect);
    const float reach = 0.12f * radius + 0.5f;
    for (int x = 0; x < width; x++) {
        const float t = (float)x / (float)width + shift;
        Vec3 ramps[BANDS];
        for (int band = 0; band < BANDS; band++)
            ramps[band] = ramp_color(band, t - floorf(t));
        for (int y = 0, last_band = -1; y < height; y++) {
            const int band = BANDS * y / height;
            const Vec3 from_centre = vec3((float)(2 * x + 1 - width) / 2,
                                          (float)(2 * y + 1 - height) / 2 * pixel_aspect, 0);
            const float ring = clamp(reach - fabsf(vec3_length(from_centre) - radius), 0, 1);
            Pixel *pixel = &card->pixels[y * width + x];
            if (ring == 0 && band == last_band) {
                *pixel = pixel[-width];
                continue;
            }
            const Vec3 color = vec3_mix(ramps[band], vec3(1, 1, 1), ring);
            *pixel = pixel_of(byte_of(color.x), byte_of(color.y), byte_of(color.z)) |
                     (Pixel)byte_of(ring) << 24;
            last_band = ring == 0 ? band : -1;
        }
    }
}

static void show(Terminal *terminal, ProbeReport report, TextLayer *text, Framebuffer *card,
                 double interval)
{
    Presenter *screen = terminal_presenter(terminal);
    int columns = 0;
    int rows = 0;
    terminal_size(terminal, &columns, &rows);
    const int card_rows = int_max(rows - LINES - 1, 0);
    FrameFormat shape;
    if (!presenter_begin_frame(screen, card_rows, interval, &shape))
        return;
    text_layer_clear(text, columns, rows);
    for (int i = 0; i <= LINES; i++) {
        text_layer_fill(text, 0, card_rows + i, columns, PLAIN, " ");
        text_layer_write(text, 1, card_rows + i, i < LINES ? PLAIN : GOLD,
                         i < LINES ? report[i] : "The ring should be round. Press any key.");
    }
    if (card_rows > 0)
        draw_test_card(card, shape.width, shape.height, shape.pixel_aspect,
                       (float)fmod(clock_now() / SECONDS_SHOWN, 1));
    presenter_present(screen, card_rows > 0 ? card : NULL, text, false);
}

Status command_probe(const Options *options, Error *error)
{
    Terminal *terminal = terminal_open(&options->display, error);
    if (!terminal) {
        signals_raise_ending();
        return STATUS_FAILED;
    }
    ProbeReport report;
    TextLayer text = {0};
    Framebuffer card = {0};
    const double interval = 1.0 / options->fps;
    const double end = clock_now() + SECONDS_SHOWN;
    for (bool done = false; !done;) {
        describe(report, terminal, &options->display);
        show(terminal, report, &text, &card, interval);
        const TermEvent event = terminal_wait(terminal, clock_now() + interval);
        done = event.kind == TERM_END || clock_now() > end ||
               (event.kind == TERM_KEY && event.key.phase != PHASE_RELEASED);
    }
    describe(report, terminal, &options->display);
    terminal_close(terminal);
    signals_raise_ending();
    for (int i = 0; i < LINES; i++)
        puts(report[i]);
    text_layer_release(&text);
    framebuffer_release(&card);
    return STATUS_DONE;
}
