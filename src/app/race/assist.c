#include "app/race/assist.h"

#include "world/race/ai.h"

static const float LOOK_AHEAD = 7;
/* Shares of its hardest turn that the eel makes unasked: on the path, enough to make up for the
 * coarse steps of a keyboard; and at a fence, enough to scrape round most bends. */
static const float LEAN = 0.13f, FLINCH = 0.45f;

static float off_the_middle(const Stage *stage, const Snapshot *snapshot)
{
    const Vec3 middle = track_point(&stage->track, track_progress_of(&stage->track, snapshot, 0));
    return vec3_length(
        vec3_horizontal(vec3_sub(snapshot_eel_spheres(snapshot, 0)->centre, middle)));
}

static float to_next_ring(const Stage *stage, const Snapshot *snapshot)
{
    return track_distance_of_ring(&stage->track, snapshot->eels.items[0].score + 1) -
           track_progress_of(&stage->track, snapshot, 0);
}

/* Height cannot be judged in a small picture, so the eel sees to it unless it is told otherwise. */
static Intent steer(void *context, const Stage *stage, const Snapshot *snapshot)
{
    Intent intent = player_drive(context, stage, snapshot);
    const float to_ring = to_next_ring(stage, snapshot);
    const float ahead = to_ring < 0 ? to_ring : LOOK_AHEAD;
    const Vec3 goal =
        track_point(&stage->track, track_progress_of(&stage->track, snapshot, 0) + ahead);
    const Intent own = race_ai_aim(stage, snapshot, 0, goal);
    const float lean =
        mix(LEAN, FLINCH, smoothstep(2, TRACK_RADIUS, off_the_middle(stage, snapshot)));
    if (fabsf(intent.climb) < 0.2f)
        intent.climb = own.climb;
    if (fabsf(intent.turn) < LEAN)
        intent.turn = clamp(own.turn, -lean, lean);
    return intent;
}

void race_assist_take_eel(Player *player, Session *session)
{
    player_take_eel(player, session);
    playback_set_driver(&session->playback, (Driver){steer, player});
}

const char *race_assist_advice(const Stage *stage, const Snapshot *snapshot)
{
    const Basis abreast = track_basis(&stage->track, track_progress_of(&stage->track, snapshot, 0));

    if (to_next_ring(stage, snapshot) < -1)
        return " Missed! Go back to the lit ring ";
    if (vec3_dot(snapshot->eels.items[0].heading, abreast.forward) < -0.5f)
        return " Wrong way! ";
    return off_the_middle(stage, snapshot) > TRACK_RADIUS + 1 ? " Off the path: you are slowed "
                                                              : NULL;
}
