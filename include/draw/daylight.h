/* draw/daylight.h: the time of day in a tank, and the light that goes with it. */
#ifndef EELTANK_DRAW_DAYLIGHT_H
#define EELTANK_DRAW_DAYLIGHT_H
#include "world/snapshot.h"

typedef struct {
    float hour;  /* from 0 to 24 */
    Vec3 color;  /* white by day */
    float night; /* from 0 to 1 */
} Daylight;

Daylight daylight_of(const LightSettings *settings, const Snapshot *snapshot);
#endif
