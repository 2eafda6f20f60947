/* draw/overlay/marker.h: the marker that tells a player whether the nearest prey is above, below or
 * level with the eel, and the warning colours of hazards.
 *
 * An orthographic view shows height and distance alike, so a player cannot otherwise tell. */
#ifndef EELTANK_DRAW_OVERLAY_MARKER_H
#define EELTANK_DRAW_OVERLAY_MARKER_H
#include "draw/camera.h"
#include "raster/framebuffer.h"
#include "world/snapshot.h"

#define HALF_LANE 1.8f /* What is farther above or below the head is in another lane. */

typedef enum { PREY_NONE, PREY_ABOVE, PREY_LEVEL, PREY_BELOW } PreyHeight;

typedef struct {
    PreyHeight height;
    const FishPose *prey; /* This points into the snapshot, or is NULL with PREY_NONE. */
} Marker;

typedef enum { EDGE_NONE, EDGE_LEFT, EDGE_RIGHT, EDGE_TOP, EDGE_BOTTOM } Edge;

/* edge_arrow_x() and edge_arrow_y() give the position of an arrow, `inset` from that edge. It is in
 * the middle of the edge, except at the bottom, where a following camera shows the tail. */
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

/* How much a hazard threatens an eel. THREAT_CLEAR: the eel will pass over or under it.
 * THREAT_LEVEL: it is at the head's height, so its position on screen can be trusted. THREAT_NEAR:
 * they almost touch. */
typedef enum { THREAT_CLEAR, THREAT_LEVEL, THREAT_NEAR } Threat;

/* Returns whether the prop can hurt an eel. */
bool marker_is_danger(const Prop *prop);
Threat marker_threat(const Snapshot *snapshot, int eel, const Prop *hazard);
/* Returns a colour unlike those of prey and the eel in the view's scheme. */
Vec3 marker_hazard_color(const View *view, const Prop *hazard, Threat threat);

/* Finds the prey nearest to that eel's head. In lanes, any prey in its own lane comes first.
 * With no such eel or no prey, gives PREY_NONE. */
Marker marker_find(const Stage *stage, const Snapshot *snapshot, int eel);
/* Returns the edge beyond which the prey lies, or EDGE_NONE. The marker must have a prey. */
Edge marker_edge(const Marker *marker, const Projection *projection);
/* Draws the marker on a finished picture, aligned to footprints so that it is sharp however small.
 */
void marker_draw(const Marker *marker, const Projection *projection, const View *view,
                 Framebuffer *picture);
#endif
