/* draw/frame.h: a frame in the making, and the steps that add their meshes to it. */
#ifndef EELTANK_DRAW_FRAME_H
#define EELTANK_DRAW_FRAME_H
#include "draw/lod.h"
#include "draw/daylight.h"
#include "draw/plant/strands.h"
#include "draw/shader/materials.h"
#include "draw/view.h"
#include "raster/projection.h"
#include "world/snapshot.h"
#include "world/stage.h"

#define LUXURY_OF_A_FILM 0.6f /* above which there are waves, glass, and shadows of plants */
#define SAND_COLOR vec3(0.93f, 0.79f, 0.53f)
#define TANK_FOOT 1.2f /* how far below the tank's floor the table is */

typedef struct {
    const Stage *stage;
    const Moment *moment;
    const View *view;
    Lens lens;
    float luxury; /* see camera_luxury() */
    /* The width of a spot, for choosing how finely to model. In perspective it is taken at a
     * middling distance, so that nothing changes its shape as it comes nearer. */
    float detail;
    Burden burden;
    Daylight daylight;
    Mesh *meshes; /* in world space, one for each Surface */
} Canvas;

static inline bool canvas_is_film(const Canvas *canvas)
{
    return canvas->luxury > LUXURY_OF_A_FILM;
}

/* How far a cycle of the scenery, of that many seconds, has got: from 0 to 1. */
static inline float canvas_phase(const Canvas *canvas, float period)
{
    if (canvas->view->calm)
        return 0;
    const double cycles = moment_seconds(canvas->moment) / (double)period;
    return (float)(cycles - floor(cycles));
}

/* The width, at that point, of the smallest thing that the watcher can see. */
static inline float canvas_spot(const Canvas *canvas, Vec3 point)
{
    return lens_pixel_size(&canvas->lens, point);
}

/* For the surfaces that blend by a vertex's opacity. */
static inline Vertex veil_vertex(Vec3 position, Vec3 color, float opacity)
{
    const Vertex vertex = {position, color, {0, 0, 0}, {opacity, 0, 0}};
    return vertex;
}

void draw_room(Canvas *canvas);
/* The room grows with the tank. This is the length of one of its own units. */
float room_unit(const Stage *stage);
/* Where its light comes from. */
Vec3 room_lamp(const Stage *stage);
void draw_water(Canvas *canvas);
/* After the water. */
void draw_tank(Canvas *canvas);
void draw_sand(Canvas *canvas);
void draw_boulders(Canvas *canvas);
/* There is foliage for each of the stage's drawings. */
void draw_plants(Canvas *canvas, const Foliage foliage[], const Noise *current);
void draw_track(Canvas *canvas);
void draw_hazards(Canvas *canvas);
void draw_ornaments(Canvas *canvas);
void draw_obstacles(Canvas *canvas);
void draw_crabs(Canvas *canvas);
void draw_props(Canvas *canvas);
void draw_fish(Canvas *canvas);
void draw_eels(Canvas *canvas);
void draw_events(Canvas *canvas);
void draw_guides(Canvas *canvas);
/* After eels and fish, whose meshes it reads. */
void draw_cues(Canvas *canvas);
#endif
