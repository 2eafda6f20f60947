/* draw/marker.h: the sign that tells a player whether the nearest prey is above, below or level.
 * A view without perspective shows height and distance alike, so this cannot be seen otherwise. */
#ifndef EELTANK_DRAW_MARKER_H
#define EELTANK_DRAW_MARKER_H
#include "draw/camera.h"
#include "raster/framebuffer.h"
#include "world/moment.h"

typedef enum { PREY_NONE, PREY_ABOVE, PREY_LEVEL, PREY_BELOW } PreyHeight;

typedef struct {
    PreyHeight height;
    const FishPose *prey; /* NULL with PREY_NONE */
} Marker;

Marker marker_find(const Stage *stage, const Moment *moment, int eel);
/* Stamps it on a finished picture, in whole spots, so that it is sharp however small. */
void marker_stamp(const Marker *marker, const Lens *lens, const View *view, Framebuffer *picture);
#endif
