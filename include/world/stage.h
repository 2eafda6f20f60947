/* world/stage.h: all that stays still in a tank. Once made, it never changes. */
#ifndef EELTANK_WORLD_STAGE_H
#define EELTANK_WORLD_STAGE_H
#include "world/plant/turtle.h"
#include "world/race/track.h"
#include "world/terrain/biome.h"
#include "world/terrain/terrain.h"

typedef struct {
    int kind;  /* in the scene's plants */
    int shape; /* in the stage's; its own, if its kind varies */
    Vec3 root;
    float scale, yaw; /* of its drawing */
} Plant;

typedef struct {
    int model; /* in the scene's models */
    Vec3 centre;
    float yaw;
} Ornament;

typedef struct {
    Scene scene;
    int32_t seed;
    Vec3 size;
    float surface; /* the height of the water at rest */
    Terrain terrain;
    BiomeSample *habitats; /* one for each point of its grid */
    LIST_OF(PlantShape) plant_shapes;
    LIST_OF(Plant) plants;
    LIST_OF(Sphere) boulders; /* each is cut from its sphere */
    LIST_OF(Ornament) ornaments;
    LIST_OF(Sphere) solids; /* together they enclose the boulders and the ornaments */
    LIST_OF(Vec3) vents;    /* on the sand, where bubbles rise */
    Track track;            /* empty, unless it is for a race */
    int extra_references;   /* see stage_retain() */
} Stage;

/* Adds a mode's own scenery, such as the race track. It is called once the stage has its terrain
 * and ornaments, and before rocks and plants are scattered. */
typedef void StageBuilder(Stage *stage);

/* Generates a stage, in stage_gen.c. The scene must be one that format/scene/load.h would accept,
 * and is copied. `builder` may be NULL. The caller gets one reference; see stage_destroy(). */
Stage *stage_generate(const Scene *scene, int32_t seed, StageBuilder *builder);

/* Generates a stage with no mode's own scenery. */
static inline Stage *stage_create(const Scene *scene, int32_t seed)
{
    return stage_generate(scene, seed, NULL);
}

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

/* The point of the ground, within the glass, that is nearest to lying straight below. */
Vec3 stage_ground_point(const Stage *stage, Vec3 over);
/* The point that is those shares of the way across the tank, from the ground to the surface, and
 * from the back to the front. */
Vec3 stage_water_point(const Stage *stage, Vec3 share);

const BiomeSample *stage_habitat(const Stage *stage, Vec3 over);
/* How likely food is to grow at that point of the sand, from 0 to 1. */
float stage_fertility(const Stage *stage, Vec3 over);
/* The lowest that the centre of a sphere can be, over that point of the sand. */
float stage_floor_height(const Stage *stage, Vec3 over, float radius);
/* The nearest place at which the sphere is within the glass and the surface, and not below `floor`.
 */
static inline Vec3 stage_clamp_above(const Stage *stage, Vec3 centre, float radius, float floor)
{
    return vec3(clamp(centre.x, radius, stage->size.x - radius),
                clamp(centre.y, floor, stage->surface - radius),
                clamp(centre.z, radius, stage->size.z - radius));
}

/* The nearest place at which the sphere is within the glass, the sand and the surface. */
Vec3 stage_clamp_sphere(const Stage *stage, Vec3 centre, float radius);
#endif
