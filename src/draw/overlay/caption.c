/* Lays out the title and the score in the bitmap font. All lengths are in whole footprints, so that
 * a display which merges pixels into cells keeps the letters sharp. */
#include "draw/overlay/caption.h"

#include <stdio.h>

#include "draw/camera.h"
#include "draw/overlay/font.h"
#include "world/mode/mode.h"

static const float POINTS_SECONDS = 0.8f;
/* The points keep clear of the lane gauge on the left and of the banner, which are text. */
enum { LEFT_MARGIN = 8, TOP_MARGIN = 3 };

static void draw_score(const Stage *stage, const Snapshot *snapshot, const EelPose *eel, int unit,
                       Framebuffer *picture)
{
    const MatchState *match = &snapshot->match;
    const int seconds = (int)(match->ticks_played / TICK_RATE);
    const int size = 1 + picture->height / unit / 240;
    char score[96];
    if (match->lanes) {
        snprintf(score, sizeof score, "%d  TANK %d  LENGTH %d", eel->score, match->level + 1,
                 (int)eel->length);
        if (!stage_rules(stage)->has_lives ||
            (font_text_width(score) + 8) * size * unit > picture->width)
            snprintf(score, sizeof score, "%d", eel->score);
    } else if (!stage_rules(stage)->has_lives) {
        snprintf(score, sizeof score, "%d/%d  %d:%02d", eel->eaten, snapshot_total_prey(snapshot),
                 seconds / 60, seconds % 60);
    } else {
        snprintf(score, sizeof score, "%d *%d  TANK %d  LIVES %d  FOOD %d", eel->score,
                 match->multiplier, match->level + 1, match->lives,
                 (match->clock + TICK_RATE - 1) / TICK_RATE);
        if ((font_text_width(score) + 8) * size * unit > picture->width)
            snprintf(score, sizeof score, "%d *%d", eel->score, match->multiplier);
    }
    font_draw_text(picture, score, 4 * size, 4 * size, size, unit, TEXT_ON_TOP);
}

bool caption_shows_points(const View *view, const Event *event)
{
    const bool large =
        (event->kind == EVENT_COIL && event->count >= 3) || event->kind == EVENT_HUNTER_BEATEN;
    return large && event->points > 0 && event->eel == view->followed_eel && !view->title &&
           (view->depth_cues || view->score) && view->medium != MEDIUM_ASCII &&
           view->height / view->footprint_pixels >= 5 * FONT_HEIGHT;
}

/* The points rise from above the loop, or stand below it where there is no room above. */
static void draw_points(const Stage *stage, const Snapshot *snapshot, const View *view,
                        const Event *event, Framebuffer *picture)
{
    const Projection projection = camera_projection(stage, snapshot, view);
    const float life = snapshot_event_age(snapshot, event) / POINTS_SECONDS;
    float x = 0;
    float y = 0;
    if (life > 1 || !camera_world_to_screen(&projection, view, event->position, &x, &y))
        return;
    const int unit = view->footprint_pixels;
    const int rows = picture->height / unit;
    const int size = 1 + rows / 110;
    char text[16];
    snprintf(text, sizeof text, "+%d", event->points);
    const int width = font_text_width(text) * size;
    const int left = int_min((int)x / unit - width / 2, picture->width / unit - width - size);
    const int clearance = rows / 7;
    const int above = (int)y / unit - clearance - FONT_HEIGHT * size;
    const int top = above >= TOP_MARGIN ? above - (int)(sqrtf(life) * (float)rows / 14)
                                        : (int)y / unit + clearance;
    font_draw_text(picture, text, int_max(left, LEFT_MARGIN),
                   int_max(int_min(top, rows - (FONT_HEIGHT + 1) * size), TOP_MARGIN), size, unit,
                   TEXT_BEHIND_CREATURES);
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
                       unit, TEXT_ON_TOP);
    }
    for (int i = 0; i < snapshot->events.count; i++)
        if (caption_shows_points(view, &snapshot->events.items[i]))
            draw_points(stage, snapshot, view, &snapshot->events.items[i], picture);
    if (view->score && view->followed_eel < snapshot->eels.count)
        draw_score(stage, snapshot, &snapshot->eels.items[view->followed_eel], unit, picture);
}
