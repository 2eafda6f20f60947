/* draw/daylight.h: the day and night cycle: the time of day in a tank, and the colour of its
 * light. */
#ifndef EELTANK_DRAW_DAYLIGHT_H
#define EELTANK_DRAW_DAYLIGHT_H
#include "world/snapshot.h"
#include "world/stage.h"

typedef struct {
    float hour;  /* The time of day, from 0 to 24. */
    Vec3 color;  /* The light's colour, which is white by day. */
    float night; /* This is 0 by day and 1 at night. */
} Daylight;

Daylight daylight_of(const LightSettings *settings, const Snapshot *snapshot);
/* Returns the factors on the water's red, green and blue, which are 1 except in the places of a
 * run. */
Vec3 water_tint_of(const Stage *stage, const Snapshot *snapshot);
#endif
