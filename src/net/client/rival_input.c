#include "net/client/rival_input.h"

#include "world/mode/arena.h"

Hunch hunch_create(const Stage *stage, int eel)
{
    return (Hunch){.pilot = pilot_create(stage, eel), .from = INT64_MAX};
}

void hunch_observe(Hunch *hunch, const Head *last, const EelPose *pose, int ticks)
{
    const Vec3 heading = pose->heading;
    const float most = last->physique.turn * TICK * (float)ticks;
    const float bound_for = 2 * vec3_pitch(heading) - last->pitch;
    hunch->bot = arena_is_bot_name(pose->name);
    hunch->habit = (Intent){.turn = clamp(wrap_angle(vec3_yaw(heading) - last->yaw) / most, -1, 1),
                            .climb = clamp(bound_for / STEEPEST_PITCH, -1, 1)};
}

void hunch_ponder(Hunch *hunch, const Stage *stage, const Moment *moment)
{
    Pilot *pilot = &hunch->pilot;
    const int64_t until = moment->tick + ticks_in(pilot->delay);
    pilot_steer(pilot, stage, moment);
    if (hunch->from > until || until != hunch->until + 1)
        hunch->from = until;
    hunch->until = until;
}

Intent hunch_intent(const Hunch *hunch, int64_t tick)
{
    const Pilot *pilot = &hunch->pilot;
    if (!hunch->bot || tick < hunch->from)
        return hunch->habit;
    return pilot->decided[(tick < hunch->until ? tick : hunch->until) % COUNT_OF(pilot->decided)];
}
