/* world/prop/hazard_types.h: the table that says how each kind of hazard behaves.
 *
 * To add a hazard, append a PropKind in world/snapshot.h, a row to HAZARD_TYPES in
 * world/prop/hazards.c, and a row to HAZARD_LOOKS in draw/creature/hazards.c. */
#ifndef EELTANK_WORLD_PROP_HAZARD_TYPES_H
#define EELTANK_WORLD_PROP_HAZARD_TYPES_H
#include "world/mode/level_schedule.h"
#include "world/snapshot.h"

typedef struct HazardStep HazardStep;

typedef struct {
    const char *name; /* This is NULL in the row of a prop that is not a hazard. */
    float radius;     /* This is the radius of the hitbox. */
    LevelSchedule schedule;
    int first_count; /* This many spawn in its first tank. Each later tank in the list adds one. */
    /* Advances the hazard's animation by a tick, and returns its velocity in units a second. A
     * hazard without this stays where it spawned. */
    Vec3 (*move)(const HazardStep *step);
    bool head_only;  /* It hurts the eel's head, and lets the body pass. */
    int touch_ticks; /* Unless this is 0, a touch sets the hazard's timer to it. */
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
#endif
