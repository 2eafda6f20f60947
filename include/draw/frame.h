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

#define HIGH_QUALITY_THRESHOLD 0.6f /* above which there are waves, glass, and shadows of plants \
                                     */
#define SAND_COLOR vec3(0.93f, 0.79f, 0.53f)
#define TANK_FOOT 1.2f /* how far below the tank's floor the table is */

typedef struct {
    const Stage *stage;
    const Snapshot *snapshot;
    const View *view;
    Projection projection;
    float quality; /* see view_quality() */
    /* The width of a spot, for choosing how finely to model. In perspective it is taken at a
     * middling distance, so that nothing changes its shape as it comes nearer. */
    float lod_footprint;
    LodBudget lod;
    Daylight daylight;
    Mesh *meshes; /* in world space, one for each MaterialId */
} DrawContext;

static inline bool canvas_is_film(const DrawContext *canvas)
{
    return canvas->quality > HIGH_QUALITY_THRESHOLD;
}

/* How far a cycle of the scenery, of that many seconds, has got: from 0 to 1. */
static inline float scenery_phase(const DrawContext *canvas, float period)
{
    if (canvas->view->static_scenery)
        return 0;
    const double cycles = snapshot_seconds(canvas->snapshot) / (double)period;
    return (float)(cycles - floor(cycles));
}

/* The width, at that point, of the smallest thing that the watcher can see. */
static inline float pixel_footprint(const DrawContext *canvas, Vec3 point)
{
    return projection_pixel_size(&canvas->projection, point);
}

/* For the surfaces that blend by a vertex's opacity. */
static inline Vertex alpha_vertex(Vec3 position, Vec3 color, float opacity)
{
    const Vertex vertex = {position, color, {0, 0, 0}, {opacity, 0, 0}};
    return vertex;
}

void draw_room(DrawContext *canvas);
/* The room grows with the tank. This is the length of one of its own units. */
float room_unit(const Stage *stage);
/* Where its light comes from. */
Vec3 room_lamp(const Stage *stage);
void draw_water(DrawContext *canvas);
/* After the water. */
void draw_tank(DrawContext *canvas);
void draw_terrain(DrawContext *canvas);
void draw_boulders(DrawContext *canvas);
/* There is foliage for each of the stage's drawings. */
void draw_plants(DrawContext *canvas, const PlantStrands foliage[], const Noise *current);
void draw_track(DrawContext *canvas);
void draw_hazards(DrawContext *canvas);
void draw_ornaments(DrawContext *canvas);
void draw_obstacles(DrawContext *canvas);
void draw_crabs(DrawContext *canvas);
void draw_props(DrawContext *canvas);
void draw_fish(DrawContext *canvas);
void draw_eels(DrawContext *canvas);
void draw_particles(DrawContext *canvas);
void draw_gizmos(DrawContext *canvas);
/* After eels and fish, whose meshes it reads. */
void draw_depth_cues(DrawContext *canvas);
#endif
