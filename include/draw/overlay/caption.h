/* draw/overlay/caption.h: the title, the score and points, written on a finished picture. */
#ifndef EELTANK_DRAW_OVERLAY_CAPTION_H
#define EELTANK_DRAW_OVERLAY_CAPTION_H
#include "draw/view.h"
#include "raster/framebuffer.h"
#include "world/snapshot.h"
#include "world/stage.h"

/* Returns whether caption_draw() writes the points of that event, as it does for a large catch. */
bool caption_shows_points(const View *view, const Event *event);
/* Writes the title, the score and the points of a catch, each only if the view asks for it. */
void caption_draw(const Stage *stage, const Snapshot *snapshot, const View *view,
                  Framebuffer *picture);
#endif
