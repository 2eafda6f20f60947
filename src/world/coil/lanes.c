/* The heights of the lanes, which are fractions of the tank's height. */
#include "world/coil/lanes.h"

static const float LOWEST_LANE = 0.345f;
static const float LANE_SPACING = 0.228f;

float lane_height(const Stage *stage, int lane)
{
    return stage->size.y * (LOWEST_LANE + LANE_SPACING * (float)lane);
}

int lane_at(const Stage *stage, float y)
{
    const float lanes = (y / stage->size.y - LOWEST_LANE) / LANE_SPACING;
    return (int)clamp(lanes + 0.5f, 0, LANE_COUNT - 1);
}
