/* draw/frame.h: a frame in the making, and the steps that add their meshes to it. */
#ifndef EELTANK_DRAW_FRAME_H
#define EELTANK_DRAW_FRAME_H
#include "draw/daylight.h"
#include "draw/lod.h"
#include "draw/plant/strands.h"
#include "draw/shader/materials.h"
#include "draw/view.h"
#include "raster/projection.h"
#include "world/snapshot.h"
#include "world/stage.h"

#define SAND_COLOR vec3(0.93f, 0.79f, 0.53f)
#define TANK_FOOT 1.2f /* how far below the tank's floor the table is */

/* What this frame includes. choose_features() in renderer.c works these out once from the view. */
typedef struct {
    bool high_quality; /* There are waves, glass, refraction, costly shading and plant shadows. */
    bool few_colors;   /* The display has too few colours for faint blends. */
    bool ascii;        /* The display is text, so plants are reduced to their main stems. */
    bool draw_prey, draw_fish; /* These are off where the ASCII display writes them as text. */
    bool outlines;             /* Eels and prey have a dark outline. */
    bool markers;              /* The prey marker is drawn, and hazards show through eels. */
    bool gizmos;               /* Zones and neighbour links are drawn as lines. */
    bool bubbles;              /* Bubbles and plankton are drawn. */
} DrawFeatures;

/* The per-frame context that every mesh builder is given. It borrows all that it points to. */
typedef struct {
    const Stage *stage;
    const Snapshot *snapshot;
    const View *view;
    Projection projection;
    float quality; /* see view_quality() */
    /* The width of a spot, for choosing how finely to model. In perspective it is taken at a
     * middling distance, so that nothing changes its shape as it comes nearer. */
    float lod_footprint;
    DrawFeatures features;
    LodBudget lod;
    Daylight daylight;
    Mesh *meshes; /* in world space, one for each MaterialId */
} DrawContext;

/* How far a cycle of the scenery, of that many seconds, has got: from 0 to 1. */
static inline float scenery_phase(const DrawContext *frame, float period)
{
    if (frame->view->static_scenery)
        return 0;
    const double cycles = snapshot_seconds(frame->snapshot) / (double)period;
    return (float)(cycles - floor(cycles));
}

/* The width, at that point, of the smallest thing that the watcher can see. */
static inline float pixel_footprint(const DrawContext *frame, Vec3 point)
{
    return projection_pixel_size(&frame->projection, point);
}

/* For the surfaces that blend by a vertex's opacity. */
static inline Vertex alpha_vertex(Vec3 position, Vec3 color, float opacity)
{
    const Vertex vertex = {position, color, {0, 0, 0}, {opacity, 0, 0}};
    return vertex;
}

void draw_room(DrawContext *frame);
/* The room grows with the tank. This is the length of one of its own units. */
float room_unit(const Stage *stage);
/* Where its light comes from. */
Vec3 room_lamp(const Stage *stage);
void draw_water(DrawContext *frame);
/* After the water. */
void draw_glass(DrawContext *frame);
void draw_terrain(DrawContext *frame);
void draw_boulders(DrawContext *frame);
/* There is foliage for each of the stage's drawings. */
void draw_plants(DrawContext *frame, const PlantStrands plant_strands[], const Noise *current);
void draw_track(DrawContext *frame);
void draw_hazards(DrawContext *frame);
void draw_ornaments(DrawContext *frame);
void draw_obstacles(DrawContext *frame);
void draw_crabs(DrawContext *frame);
void draw_props(DrawContext *frame);
void draw_fish(DrawContext *frame);
void draw_eels(DrawContext *frame);
void draw_particles(DrawContext *frame);
void draw_gizmos(DrawContext *frame);
/* After eels and fish, whose meshes it reads. */
void draw_depth_cues(DrawContext *frame);
#endif
