#include "draw/overlay/caption.h"

#include <stdio.h>

#include "draw/overlay/font.h"

static void stamp_score(const Snapshot *moment, const EelPose *eel, Framebuffer *picture)
{
    const MatchState *tally = &moment->match;
    const int seconds = (int)(tally->ticks_played / TICK_RATE);
    const int size = 1 + picture->height / 240;
    char score[96];
    if (tally->multiplier == 0) {
        snprintf(score, sizeof score, "%d/%d  %d:%02d", eel->eaten, snapshot_total_prey(moment),
                 seconds / 60, seconds % 60);
    } else {
        snprintf(score, sizeof score, "%d *%d  TANK %d  LIVES %d  FOOD %d", eel->score,
                 tally->multiplier, tally->level + 1, tally->lives,
                 (tally->clock + TICK_RATE - 1) / TICK_RATE);
        if ((font_text_width(score) + 8) * size > picture->width)
            snprintf(score, sizeof score, "%d *%d", eel->score, tally->multiplier);
    }
    font_draw_text(picture, score, 4 * size, 4 * size, size);
}

void caption_draw(const Snapshot *moment, const View *view, Framebuffer *picture)
{
    if (view->title) {
        const int spots = font_text_width(view->title);
        const int size = int_max(int_min(picture->width / 2 / spots, picture->height / 40), 1);
        font_draw_text(picture, view->title, (picture->width - spots * size + 1) / 2,
                       picture->height / 12, size);
    }
    if (view->score && view->followed_eel < moment->eels.count)
        stamp_score(moment, &moment->eels.items[view->followed_eel], picture);
}
