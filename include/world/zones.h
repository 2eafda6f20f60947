/* world/zones.h: the bowls and obstacles, which can be changed while a tank runs. */
#ifndef EELTANK_WORLD_ZONES_H
#define EELTANK_WORLD_ZONES_H
#include "world/scene.h"

typedef struct {
    Zone bowls[MAX_ZONES], obstacles[MAX_ZONES];
    int bowl_count, obstacle_count;
    int bowl_of[MAX_SPECIES]; /* or NOT_FOUND, for a species that has the run of the tank */
} Zones;

typedef enum { ZONE_NONE, ZONE_BOWL, ZONE_OBSTACLE } ZoneKind;

/* One bowl or obstacle, by its place in its array. Zeroed, it is none. */
typedef struct {
    ZoneKind kind;
    int index;
} ZoneId;

Zones zones_from_scene(const Scene *scene);

/* The radius of one that still leaves the fish somewhere to be. */
static inline float zones_max_obstacle_radius(Vec3 tank)
{
    return float_min(floorf(vec3_length(tank) / 3), 100);
}

/* The reverse: gives the scene these bowls and obstacles, and its species these homes. */
void zones_to_scene(const Zones *furnishing, Scene *scene);

/* NULL if there is no such piece. */
const Zone *zones_get(const Zones *furnishing, ZoneId piece);
/* Bowls come first, then obstacles, then none, and so round again. */
ZoneId zones_next(const Zones *furnishing, ZoneId piece);
/* It gets a name of its own. Returns none if there are MAX_ZONES of that kind already. */
ZoneId zones_add(Zones *furnishing, ZoneKind kind, Sphere sphere);
/* For these two, the piece must be there. The species of a bowl that is removed are set free. */
void zones_set_sphere(Zones *furnishing, ZoneId piece, Sphere sphere);
void zones_remove(Zones *furnishing, ZoneId piece);
#endif
