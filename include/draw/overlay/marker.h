/* draw/overlay/marker.h: the sign that tells a player whether the nearest prey is above, below or
 * level. A view without perspective shows height and distance alike, so this cannot be seen
 * otherwise. */
#ifndef EELTANK_DRAW_OVERLAY_MARKER_H
#define EELTANK_DRAW_OVERLAY_MARKER_H
#include "draw/camera.h"
#include "raster/framebuffer.h"
#include "world/snapshot.h"

typedef enum { PREY_NONE, PREY_ABOVE, PREY_LEVEL, PREY_BELOW } PreyHeight;

typedef struct {
    PreyHeight height;
    const FishPose *prey; /* NULL with PREY_NONE */
} Marker;

typedef enum { EDGE_NONE, EDGE_LEFT, EDGE_RIGHT, EDGE_TOP, EDGE_BOTTOM } Edge;

/* Together, the place for an arrow, `inset` from that edge. It is in the middle, except at the
 * bottom, where a camera that follows the eel has its tail. */
static inline int edge_arrow_x(Edge edge, int width, int inset)
{
    if (edge == EDGE_BOTTOM)
        return width * 5 / 8;
    return edge == EDGE_LEFT ? inset : edge == EDGE_RIGHT ? width - 1 - inset : width / 2;
}

static inline int edge_arrow_y(Edge edge, int height, int inset)
{
    return edge == EDGE_TOP ? inset : edge == EDGE_BOTTOM ? height - 1 - inset : height / 2;
}

/* How a jellyfish or a hook stands to an eel. Of one that is level with its head, the place on the
 * screen can be trusted; one that is aloof it will pass over or under. */
typedef enum { THREAT_CLEAR, THREAT_LEVEL, THREAT_NEAR } Threat;

Threat marker_threat(const Snapshot *snapshot, int eel, const Prop *hazard);
/* Neither the red of prey nor the yellow of the eel, in any scheme. */
Vec3 marker_hazard_color(const View *view, const Prop *hazard, Threat threat);

Marker marker_find(const Stage *stage, const Snapshot *snapshot, int eel);
/* The edge of the picture beyond which its fish is. It must have one. */
Edge marker_edge(const Marker *marker, const Projection *projection);
/* Stamps it on a finished picture, in whole spots, so that it is sharp however small. */
void marker_draw(const Marker *marker, const Projection *projection, const View *view,
                 Framebuffer *picture);
#endif
