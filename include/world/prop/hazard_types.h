/* world/prop/hazard_types.h: the tables that say how each kind of hazard and hunter behaves.
 *
 * To add a hazard, append a PropKind in world/snapshot.h, a row to HAZARD_TYPES in
 * world/prop/hazards.c, and a row to HAZARD_LOOKS in draw/creature/hazards.c. */
#ifndef EELTANK_WORLD_PROP_HAZARD_TYPES_H
#define EELTANK_WORLD_PROP_HAZARD_TYPES_H
#include "world/mode/run_levels.h"
#include "world/snapshot.h"

typedef struct HazardStep HazardStep;

typedef struct {
    const char *name;            /* This is NULL in the row of a prop that is not a hazard. */
    float radius;                /* This is the radius of the hitbox. */
    int counts[RUN_LEVEL_COUNT]; /* How many there are in each level of a run. */
    /* Advances the hazard's animation by a tick, and returns its horizontal velocity in units a
     * second. A hazard without this stays where it spawned. */
    Vec3 (*move)(const HazardStep *step);
    bool head_only;  /* It hurts the eel's head, and lets the body pass. */
    int coil_points; /* Unless this is 0, a loop catches it, for this bonus. */
    /* A hit emits this event, which chooses the sound and the particles. Hazards may share one. */
    EventKind event;
    /* The HUD shows this for the event. Hazards that share an event show the first row's text. */
    const char *event_text;
} HazardType;

/* The table has a row for each PropKind. */
extern const HazardType HAZARD_TYPES[];

static inline bool prop_is_hazard(const Prop *prop)
{
    return HAZARD_TYPES[prop->kind].name != NULL;
}

/* Returns how many of an eel's spheres, counted from the head, the hazard can hurt. */
static inline int hazard_exposed_spheres(const Prop *hazard, int sphere_count)
{
    return HAZARD_TYPES[hazard->kind].head_only ? 1 : sphere_count;
}

/* Returns the first type whose hit emits that event, or NULL if none does. */
const HazardType *hazard_type_of_event(EventKind event);

/* The variants of PROP_HUNTER, whose table is in world/run/hunter.c. */
enum { HUNTER_PIKE = 0, HUNTER_OCTOPUS = 1, HUNTER_SHARK = 2 };

const char *hunter_name(int variant);
int hunter_full_health(int variant);
/* Returns whether the hunter's attack covers a disc of radius fabsf(reach) round it. Otherwise it
 * covers a strip, `reach` long, along its yaw. */
static inline bool hunter_attacks_all_round(const Prop *hunter)
{
    return hunter->variant == HUNTER_OCTOPUS || hunter->reach < 0;
}
/* Returns whether the point, seen from above, is within `margin` of the water that the hunter is
 * about to strike. It is false unless the hunter is winding up or striking. */
bool hunter_zone_holds(const Prop *hunter, Vec3 point, float margin);
#endif
