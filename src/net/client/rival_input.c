#include "net/client/rival_input.h"

#include "world/mode/arena.h"

RivalInput rival_input_create(const Stage *stage, int eel)
{
    return (RivalInput){.autopilot = autopilot_create(stage, eel), .from = INT64_MAX};
}

void rival_input_observe(RivalInput *hunch, const Head *last, const EelPose *pose, int ticks)
{
    const Vec3 heading = pose->heading;
    const float most = last->stats.turn * TICK * (float)ticks;
    const float bound_for = 2 * vec3_pitch(heading) - last->pitch;
    hunch->bot = arena_is_bot_name(pose->name);
    hunch->observed =
        (Intent){.turn = clamp(wrap_angle(vec3_yaw(heading) - last->yaw) / most, -1, 1),
                 .climb = clamp(bound_for / MAX_EEL_PITCH, -1, 1)};
}

void rival_input_run_bot(RivalInput *hunch, const Stage *stage, const Snapshot *moment)
{
    Autopilot *pilot = &hunch->autopilot;
    const int64_t until = moment->tick + seconds_to_ticks(pilot->delay);
    autopilot_steer(pilot, stage, moment);
    if (hunch->from > until || until != hunch->until + 1)
        hunch->from = until;
    hunch->until = until;
}

Intent rival_input_at(const RivalInput *hunch, int64_t tick)
{
    const Autopilot *pilot = &hunch->autopilot;
    if (!hunch->bot || tick < hunch->from)
        return hunch->observed;
    return pilot->delayed_intents[(tick < hunch->until ? tick : hunch->until) %
                                  COUNT_OF(pilot->delayed_intents)];
}
