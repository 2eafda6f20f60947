/* world/stage.h: the static level: terrain, plants, rocks, ornaments and the race track. A stage is
 * immutable once it has been generated, so threads can share it. It is reference-counted. */
#ifndef EELTANK_WORLD_STAGE_H
#define EELTANK_WORLD_STAGE_H
#include "world/plant/turtle.h"
#include "world/race/track.h"
#include "world/terrain/biome.h"
#include "world/terrain/terrain.h"

typedef struct {
    int kind;  /* An index in Scene.plants. */
    int shape; /* An index in Stage.plant_shapes. It is not shared if the kind varies. */
    Vec3 root;
    float scale, yaw; /* These transform the shape; yaw is in radians. */
} Plant;

typedef struct {
    int model; /* An index in Scene.models. */
    Vec3 centre;
    float yaw, tilt, roll; /* In radians; see ornament_transform(). */
} Ornament;

typedef struct {
    Scene scene;
    ModelStore models;
    int32_t seed;
    Vec3 size;
    float surface; /* The height of the water at rest. */
    Terrain terrain;
    BiomeSample *habitats; /* One sample for each point of the terrain's grid. */
    LIST_OF(PlantShape) plant_shapes;
    LIST_OF(Plant) plants;
    LIST_OF(Sphere) boulders; /* Each boulder is carved from its sphere. */
    LIST_OF(Ornament) ornaments;
    LIST_OF(Sphere) solids; /* The collision spheres of the boulders and ornaments. */
    LIST_OF(Vec3) vents;    /* The points on the sand from which bubbles rise. */
    Track track;            /* The track is empty except in a race. */
    int extra_references;   /* The references beyond the first; see stage_retain(). */
} Stage;

/* Adds a mode's own scenery, such as the race track. It is called once the stage has its terrain
 * and ornaments, and before rocks and plants are scattered. */
typedef void StageBuilder(Stage *stage);

/* Generates a stage, in stage_gen.c. The scene must be one that format/scene/load.h would accept,
 * and is copied. `builder` may be NULL. The caller gets one reference; see stage_destroy(). */
Stage *stage_generate(const Scene *scene, int32_t seed, StageBuilder *builder);

/* Adds a reference, which keeps the stage alive and its address unique until it is given to
 * stage_destroy(). Any thread may call either. Returns its argument. */
const Stage *stage_retain(const Stage *stage);
/* Drops a reference, and frees the stage with the last. It may be NULL. */
void stage_destroy(const Stage *stage);

static inline bool stage_has_track(const Stage *stage)
{
    return stage->track.points.count > 0;
}

static inline Vec3 stage_centre(const Stage *stage)
{
    return vec3_scale(stage->size, 0.5f);
}

/* Returns the point of the terrain below `over`, clamped to lie within the glass. */
Vec3 stage_ground_point(const Stage *stage, Vec3 over);
/* Maps a point of the unit cube into the water: x across the tank, y from the ground to the
 * surface, and z from the back to the front. */
Vec3 stage_water_point(const Stage *stage, Vec3 fraction);

/* Returns the biome sample at the grid point nearest to below `over`. */
const BiomeSample *stage_habitat(const Stage *stage, Vec3 over);
/* Returns how likely food is to grow at that point of the sand, from 0 to 1. */
float stage_fertility(const Stage *stage, Vec3 over);
/* Returns the height of the centre of a sphere that rests on the terrain below `over`. */
float stage_floor_height(const Stage *stage, Vec3 over, float radius);
/* Clamps a sphere to be within the glass and under the surface, with its centre not below
 * `floor`. */
static inline Vec3 stage_clamp_above(const Stage *stage, Vec3 centre, float radius, float floor)
{
    return vec3(clamp(centre.x, radius, stage->size.x - radius),
                clamp(centre.y, floor, stage->surface - radius),
                clamp(centre.z, radius, stage->size.z - radius));
}

/* Clamps a sphere to be within the glass, under the surface and above the terrain. */
Vec3 stage_clamp_sphere(const Stage *stage, Vec3 centre, float radius);
#endif
