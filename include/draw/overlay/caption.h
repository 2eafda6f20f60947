/* draw/overlay/caption.h: the title and the score, written on a finished picture. */
#ifndef EELTANK_DRAW_OVERLAY_CAPTION_H
#define EELTANK_DRAW_OVERLAY_CAPTION_H
#include "draw/view.h"
#include "raster/framebuffer.h"
#include "world/snapshot.h"
#include "world/stage.h"

/* Writes the title and the score, each only if the view asks for it. */
void caption_draw(const Stage *stage, const Snapshot *snapshot, const View *view,
                  Framebuffer *picture);
#endif
