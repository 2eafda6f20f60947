/* Blends the racing AI's steering into that of a player who rides in a race. */
#include "app/race/assist.h"

#include "world/race/ai.h"

static const float LOOK_AHEAD = 7;
/* Fractions of its hardest turn that the eel makes by itself. On the path it is enough to make up
 * for a keyboard's coarse steps, and at a fence enough to scrape round most bends. */
static const float ASSIST_ON_PATH = 0.13f, ASSIST_AT_FENCE = 0.45f;

static float distance_from_centreline(const Stage *stage, const Snapshot *snapshot)
{
    const Vec3 middle = track_point(&stage->track, track_progress_of(&stage->track, snapshot, 0));
    return vec3_length(
        vec3_horizontal(vec3_sub(snapshot_eel_spheres(snapshot, 0)->centre, middle)));
}

static float to_next_ring(const Stage *stage, const Snapshot *snapshot)
{
    return track_distance_of_ring(&stage->track, snapshot->eels.items[0].ring + 1) -
           track_progress_of(&stage->track, snapshot, 0);
}

/* Height is hard to judge in a small picture, so the AI holds it unless the player climbs or
 * dives. */
static Intent steer(void *context, const Stage *stage, const Snapshot *snapshot)
{
    Intent intent = player_drive(context, stage, snapshot);
    const float to_ring = to_next_ring(stage, snapshot);
    const float ahead = to_ring < 0 ? to_ring : LOOK_AHEAD;
    const Vec3 goal =
        track_point(&stage->track, track_progress_of(&stage->track, snapshot, 0) + ahead);
    const Intent ai = race_ai_aim(stage, snapshot, 0, goal);
    const float assist =
        mix(ASSIST_ON_PATH, ASSIST_AT_FENCE,
            smoothstep(2, TRACK_RADIUS, distance_from_centreline(stage, snapshot)));
    if (fabsf(intent.climb) < 0.2f)
        intent.climb = ai.climb;
    if (fabsf(intent.turn) < ASSIST_ON_PATH)
        intent.turn = clamp(ai.turn, -assist, assist);
    return intent;
}

void race_assist_take_eel(Player *player, Session *session)
{
    player_take_eel(player, session);
    playback_set_driver(&session->playback, (Driver){steer, player});
}

const char *race_assist_advice(const Stage *stage, const Snapshot *snapshot)
{
    const Basis basis = track_basis(&stage->track, track_progress_of(&stage->track, snapshot, 0));

    if (to_next_ring(stage, snapshot) < -1)
        return " Missed! Go back to the lit ring ";
    if (vec3_dot(snapshot->eels.items[0].heading, basis.forward) < -0.5f)
        return " Wrong way! ";
    return distance_from_centreline(stage, snapshot) > TRACK_RADIUS + 1
               ? " Off the path: you are slowed "
               : NULL;
}
