/* net/client/rival_input.h: what someone else's eel is likely to ask for next.
 *
 * A person is taken to go on as they were. A bot acts on what it saw a little while ago, which a
 * client has seen too; so a pilot of the client's own comes to nearly the same decisions in time.
 */
#ifndef EELTANK_NET_CLIENT_RIVAL_INPUT_H
#define EELTANK_NET_CLIENT_RIVAL_INPUT_H
#include "world/eel/autopilot.h"
#include "world/eel/head.h"

typedef struct {
    Intent observed; /* what it has just seemed to ask */
    bool bot;
    Autopilot autopilot;
    int64_t from, until; /* the ticks of the moments for which that has decided */
} RivalInput;

RivalInput rival_input_create(const Stage *stage, int eel);
/* Its head has come round to that pose, in one tick or more. */
void rival_input_observe(RivalInput *hunch, const Head *last, const EelPose *pose, int ticks);
/* To be shown the moment of each tick. */
void rival_input_run_bot(RivalInput *hunch, const Stage *stage, const Snapshot *moment);
/* For the step from the moment of that tick. */
Intent rival_input_at(const RivalInput *hunch, int64_t tick);
#endif
