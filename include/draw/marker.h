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

/* How a jellyfish or a hook stands to an eel. Of one that is level with its head, the place on the
 * screen can be trusted; one that is aloof it will pass over or under. */
typedef enum { THREAT_ALOOF, THREAT_LEVEL, THREAT_NEAR } Threat;

Threat marker_threat(const Moment *moment, int eel, const Prop *hazard);
/* Neither the red of prey nor the yellow of the eel, in any scheme. */
Vec3 marker_color_of(const View *view, const Prop *hazard, Threat threat);

Marker marker_find(const Stage *stage, const Moment *moment, int eel);
/* Stamps it on a finished picture, in whole spots, so that it is sharp however small. */
void marker_stamp(const Marker *marker, const Lens *lens, const View *view, Framebuffer *picture);
#endif
