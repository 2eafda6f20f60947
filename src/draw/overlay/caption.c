/* Lays out the title and the score in the bitmap font. All lengths are in whole footprints, so that
 * a display which merges pixels into cells keeps the letters sharp. */
#include "draw/overlay/caption.h"

#include <stdio.h>

#include "draw/overlay/font.h"
#include "world/mode/mode.h"

static void draw_score(const Stage *stage, const Snapshot *snapshot, const EelPose *eel, int unit,
                       Framebuffer *picture)
{
    const MatchState *match = &snapshot->match;
    const int seconds = (int)(match->ticks_played / TICK_RATE);
    const int size = 1 + picture->height / unit / 240;
    char score[96];
    if (!stage_rules(stage)->has_lives) {
        snprintf(score, sizeof score, "%d/%d  %d:%02d", eel->eaten, snapshot_total_prey(snapshot),
                 seconds / 60, seconds % 60);
    } else {
        snprintf(score, sizeof score, "%d *%d  TANK %d  LIVES %d  FOOD %d", eel->score,
                 match->multiplier, match->level + 1, match->lives,
                 (match->clock + TICK_RATE - 1) / TICK_RATE);
        if ((font_text_width(score) + 8) * size * unit > picture->width)
            snprintf(score, sizeof score, "%d *%d", eel->score, match->multiplier);
    }
    font_draw_text(picture, score, 4 * size, 4 * size, size, unit);
}

void caption_draw(const Stage *stage, const Snapshot *snapshot, const View *view,
                  Framebuffer *picture)
{
    const int unit = view->footprint_pixels;
    if (view->title) {
        const int columns = picture->width / unit;
        const int rows = picture->height / unit;
        const int width = font_text_width(view->title);
        const int size = int_max(int_min(columns / 2 / width, rows / 40), 1);
        font_draw_text(picture, view->title, (columns - width * size + 1) / 2, rows / 12, size,
                       unit);
    }
    if (view->score && view->followed_eel < snapshot->eels.count)
        draw_score(stage, snapshot, &snapshot->eels.items[view->followed_eel], unit, picture);
}
