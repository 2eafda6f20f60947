/* world/zones.h: the bowls, which keep fish in, and the obstacles, which keep everything out. They
 * are apart from the Stage because the editor changes them while the world runs. */
#ifndef EELTANK_WORLD_ZONES_H
#define EELTANK_WORLD_ZONES_H
#include "world/scene.h"

typedef struct {
    Zone bowls[MAX_ZONES], obstacles[MAX_ZONES];
    int bowl_count, obstacle_count;
    /* Each species' index in `bowls`, or NOT_FOUND if it swims freely. */
    int bowl_of[MAX_SPECIES];
} Zones;

typedef enum { ZONE_NONE, ZONE_BOWL, ZONE_OBSTACLE } ZoneKind;

/* Identifies a bowl or an obstacle by its array index. A zeroed id means none. */
typedef struct {
    ZoneKind kind;
    int index;
} ZoneId;

Zones zones_from_scene(const Scene *scene);

/* Returns the largest radius that still leaves water for the fish, in a tank of that size. */
static inline float zones_max_obstacle_radius(Vec3 tank)
{
    return float_min(floorf(vec3_length(tank) / 3), 100);
}

/* Writes the zones, and each species' bowl, back to a scene. It undoes zones_from_scene(). */
void zones_to_scene(const Zones *zones, Scene *scene);

/* Returns NULL if there is no such zone. */
const Zone *zones_get(const Zones *zones, ZoneId id);
/* Cycles through the bowls, then the obstacles, then none. */
ZoneId zones_next(const Zones *zones, ZoneId id);
/* Adds a zone with a unique name. Returns none if there are MAX_ZONES of that kind already. */
ZoneId zones_add(Zones *zones, ZoneKind kind, Sphere sphere);
/* For these two, the zone must exist. Removing a bowl sets its species free. */
void zones_set_sphere(Zones *zones, ZoneId id, Sphere sphere);
void zones_remove(Zones *zones, ZoneId id);
#endif
