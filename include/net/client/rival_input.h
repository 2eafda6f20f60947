/* net/client/rival_input.h: what someone else's eel is likely to ask for next.
 *
 * A person is taken to go on as they were. A bot acts on what it saw a little while ago, which a
 * client has seen too; so a pilot of the client's own comes to nearly the same decisions in time.
 */
#ifndef EELTANK_NET_CLIENT_RIVAL_INPUT_H
#define EELTANK_NET_CLIENT_RIVAL_INPUT_H
#include "world/eel/head.h"
#include "world/eel/autopilot.h"

typedef struct {
    Intent habit; /* what it has just seemed to ask */
    bool bot;
    Pilot pilot;
    int64_t from, until; /* the ticks of the moments for which that has decided */
} Hunch;

Hunch hunch_create(const Stage *stage, int eel);
/* Its head has come round to that pose, in one tick or more. */
void hunch_observe(Hunch *hunch, const Head *last, const EelPose *pose, int ticks);
/* To be shown the moment of each tick. */
void hunch_ponder(Hunch *hunch, const Stage *stage, const Moment *moment);
/* For the step from the moment of that tick. */
Intent hunch_intent(const Hunch *hunch, int64_t tick);
#endif
