/* world/coil/lanes.h: the three depths at which eels, prey and hazards swim while
 * MatchState.lanes is set. Only what shares a lane can catch, be caught or hurt. */
#ifndef EELTANK_WORLD_COIL_LANES_H
#define EELTANK_WORLD_COIL_LANES_H
#include "world/stage.h"

enum { LANE_COUNT = 3 }; /* Lane 0 is at the floor. */

/* Returns the height of the middle of a lane. */
float lane_height(const Stage *stage, int lane);
/* Returns the lane whose middle is nearest to that height. */
int lane_at(const Stage *stage, float y);
#endif
