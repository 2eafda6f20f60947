/* draw/frame.h: the context of one frame, and the mesh builders that the renderer calls with it.
 *
 * A draw_ function appends world-space triangles to the meshes; none touches a pixel. A footprint
 * is the width, in world units, of the smallest thing that the viewer can see: usually one
 * pixel. */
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
#define TANK_FOOT 1.2f /* The table is this far below the tank's floor. */

/* What this frame includes. choose_features() in renderer.c works these out once from the view. */
typedef struct {
    bool high_quality; /* There are waves, glass, refraction, costly shading and plant shadows. */
    bool few_colors;   /* The display has too few colours for faint blends. */
    bool ascii;        /* The display is text, so plants are reduced to their main stems. */
    bool draw_prey;    /* This is off where the ASCII display writes prey as text. */
    bool draw_fish; /* Likewise for other fish, which are also hidden in a game with few colours. */
    bool outlines;  /* Eels and prey have a dark outline. */
    bool markers;   /* The prey marker is drawn, and hazards show through eels. */
    bool gizmos;    /* Zones and neighbour links are drawn as lines. */
    bool bubbles;   /* Bubbles and plankton are drawn. */
} DrawFeatures;

/* The per-frame context that every mesh builder is given. It borrows all that it points to. */
typedef struct {
    const Stage *stage;
    const Snapshot *snapshot;
    const View *view;
    Projection projection;
    /* This is from 0 to 1 (see view_quality()). Blend by it, and switch by `features`. */
    float quality;
    /* The footprint that chooses the level of detail. In perspective it is taken at a middling
     * distance, so that nothing changes shape as it comes nearer. */
    float lod_footprint;
    DrawFeatures features;
    LodBudget lod;
    Daylight daylight;
    Mesh *meshes; /* There is one mesh for each MaterialId, in world space. */
} DrawContext;

/* Returns the phase, from 0 to 1, of a scenery animation that repeats every `period` seconds. */
static inline float scenery_phase(const DrawContext *frame, float period)
{
    if (frame->view->static_scenery)
        return 0;
    const double cycles = snapshot_seconds(frame->snapshot) / (double)period;
    return (float)(cycles - floor(cycles));
}

/* Returns the footprint at that point, in world units. */
static inline float pixel_footprint(const DrawContext *frame, Vec3 point)
{
    return projection_pixel_size(&frame->projection, point);
}

/* Makes a vertex for an alpha-blended material. */
static inline Vertex alpha_vertex(Vec3 position, Vec3 color, float opacity)
{
    return (Vertex){position, color, {0, 0, 0}, {opacity, 0, 0}};
}

void draw_room(DrawContext *frame);
/* Returns how opaque the room's part in that material is, from 0 to 1. The furniture and the table
 * fade out before they would hide the tank. It is 1 for any other material. */
float room_opacity(const DrawContext *frame, MaterialId material);
/* Returns the length of one of the room's own units, which grow with the tank. */
float room_unit(const Stage *stage);
/* Returns the position of the room's lamp. */
Vec3 room_lamp(const Stage *stage);
void draw_water(DrawContext *frame);
/* This must follow draw_water(), whose mesh it reads. */
void draw_glass(DrawContext *frame);
void draw_terrain(DrawContext *frame);
void draw_boulders(DrawContext *frame);
/* `plant_strands` has an entry for each of the stage's plant shapes. */
void draw_plants(DrawContext *frame, const PlantStrands plant_strands[], const Noise *current);
void draw_track(DrawContext *frame);
void draw_hazards(DrawContext *frame);
void draw_ornaments(DrawContext *frame);
void draw_obstacles(DrawContext *frame);
void draw_crabs(DrawContext *frame);
void draw_props(DrawContext *frame);
void draw_fish(DrawContext *frame);
void draw_eels(DrawContext *frame);
void draw_coil_cues(DrawContext *frame);
void draw_particles(DrawContext *frame);
void draw_gizmos(DrawContext *frame);
/* This must follow draw_eels() and draw_fish(), whose meshes it outlines. */
void draw_depth_cues(DrawContext *frame);
#endif
