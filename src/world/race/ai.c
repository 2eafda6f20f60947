#include "world/race/ai.h"

#include "world/crab/behaviour_tree.h"
#include "world/eel/head.h"

static const float LOOK_AHEAD = 6;
static const float WIDEST = TRACK_RADIUS - 1.5f; /* of any line that it takes */
static const float ELBOW_ROOM = 2.7f;
static const float BRISKNESS = 6; /* the share of its error that it means to undo in a second */

/* Where something is: how far ahead of the racer, and how far from the middle of the track. */
typedef struct {
    float ahead, side, height;
} Bearing;

/* What the tree knows, and what it decides. */
typedef struct {
    RaceAi *racer;
    const Stage *stage;
    const Snapshot *moment;
    int eel;
    const EelPose *pose;
    float progress;
    Bearing own, rival; /* who is in the place before its own */
    Intent intent;
} Mind;

RaceAi race_ai_create(int32_t seed, int lane, float side)
{
    return (RaceAi){rng_seeded(seed, STREAM_AUTOPILOTS + (uint32_t)lane), side, 0, 4 * TICK_RATE};
}

Intent race_ai_aim(const Stage *stage, const Snapshot *moment, int eel, Vec3 goal)
{
    const Vec3 way = vec3_sub(goal, snapshot_eel_spheres(moment, eel)->centre);
    const float off_course = wrap_angle(vec3_yaw(way) - vec3_yaw(moment->eels.items[eel].heading));
    const float pitch = arctangent(way.y, float_max(vec3_length(vec3_horizontal(way)), 3));
    return (Intent){.turn = clamp(BRISKNESS * off_course / (stage->scene.eel.turn * DEGREE), -1, 1),
                    .climb = clamp(1.2f * pitch / MAX_EEL_PITCH, -1, 1)};
}

static float to_next_ring(const Mind *mind)
{
    return track_distance_of_ring(&mind->stage->track, mind->pose->ring + 1) - mind->progress;
}

static Outcome make_for(Mind *mind, Vec3 goal)
{
    mind->intent = race_ai_aim(mind->stage, mind->moment, mind->eel, goal);
    return NODE_SUCCESS;
}

/* Aiming ahead cuts a bend, so the line is moved outward by as much. It is drawn in at a ring,
 * where to be jostled wide would be to miss. */
static Outcome take_line(Mind *mind, float side, float height)
{
    const Track *track = &mind->stage->track;
    const Basis axes = track_basis(track, mind->progress + LOOK_AHEAD);
    const float widest = WIDEST * mix(0.7f, 1, smoothstep(6, 14, to_next_ring(mind)));
    const float within = widest / float_max(vec3_length(vec3(side, height, 0)), widest);
    const float cut = 8 * track_curvature(track, mind->progress + LOOK_AHEAD / 2);
    return make_for(mind, basis_point(&axes, 0, within * side + cut, within * height));
}

static bool has_missed_a_ring(const void *agent)
{
    return to_next_ring(agent) < -1;
}

static Outcome turn_back(void *agent)
{
    Mind *mind = agent;
    return make_for(mind, track_point(&mind->stage->track, mind->progress + to_next_ring(mind)));
}

static bool is_greedy(const void *agent)
{
    const Mind *mind = agent;
    return traits_have(mind->pose->traits, TRAIT_GREEDY) && !mind->pose->finish_ticks &&
           to_next_ring(mind) > LOOK_AHEAD;
}

/* It fails if there is none within the fences, just ahead. */
static Outcome snap_at_a_fish(void *agent)
{
    Mind *mind = agent;
    const Vec3 ahead = track_point(&mind->stage->track, mind->progress + LOOK_AHEAD);
    const FishPose *fish = mind->moment->fish.items;
    for (int i = 0; i < mind->moment->fish.count; i++)
        if (race_is_snack(&mind->stage->scene.species[fish[i].species]) &&
            vec3_distance(fish[i].position, ahead) < TRACK_RADIUS)
            return make_for(mind, fish[i].position);
    return NODE_FAILURE;
}

static bool can_barge(const void *agent)
{
    const Mind *mind = agent;
    return traits_have(mind->pose->traits, TRAIT_BURLY) && mind->rival.ahead < 3 &&
           mind->progress > 20;
}

static bool can_be_towed(const void *agent)
{
    const Mind *mind = agent;
    return traits_have(mind->pose->traits, TRAIT_SLY) && mind->rival.ahead > 17 &&
           mind->rival.ahead < 30;
}

static Outcome close_on_rival(void *agent)
{
    Mind *mind = agent;
    return take_line(mind, mind->rival.side, mind->rival.height);
}

static bool is_blocked(const void *agent)
{
    const Mind *mind = agent;
    return mind->rival.ahead < 19 && mind->progress > 10 &&
           fabsf(mind->rival.side - mind->racer->side) < ELBOW_ROOM;
}

/* It keeps to its side of the rival, unless there is no room there. */
static Outcome pull_out(void *agent)
{
    Mind *mind = agent;
    float way = mind->own.side < mind->rival.side ? -1 : 1;
    if (way * mind->rival.side + ELBOW_ROOM > WIDEST + 1)
        way = -way;
    mind->racer->side = mind->rival.side + way * ELBOW_ROOM;
    return take_line(mind, mind->racer->side, mind->racer->height);
}

static Outcome hold_line(void *agent)
{
    Mind *mind = agent;
    RaceAi *racer = mind->racer;
    if (mind->moment->tick >= racer->line_until) {
        racer->side = rng_between(&racer->rng, -2, 2);
        racer->height = rng_between(&racer->rng, -1, 1.5f);
        racer->line_until = mind->moment->tick + 3 * TICK_RATE;
    }
    return take_line(mind, racer->side, racer->height);
}

static bool has_a_clear_run(const void *agent)
{
    const Mind *mind = agent;
    return !mind->pose->finish_ticks && mind->pose->stamina >= 1 && mind->pose->dazed == 0 &&
           fabsf(mind->intent.turn) < 0.3f &&
           fabsf(track_curvature(&mind->stage->track, mind->progress + LOOK_AHEAD)) < 0.07f;
}

static Outcome lunge_on_a_whim(void *agent)
{
    Mind *mind = agent;
    mind->intent.lunge = rng_between(&mind->racer->rng, 0, 1) < 3 * TICK;
    return NODE_SUCCESS;
}

/* clang-format off */
static const BehaviourNode TREE[] = {
    {0, SEQUENCE},
        {1, SELECTOR},
            {2, SEQUENCE},
                {3, CONDITION(has_missed_a_ring)},
                {3, ACTION(turn_back)},
            {2, SEQUENCE},
                {3, CONDITION(is_greedy)},
                {3, ACTION(snap_at_a_fish)},
            {2, SEQUENCE},
                {3, SELECTOR},
                    {4, CONDITION(can_barge)},
                    {4, CONDITION(can_be_towed)},
                {3, ACTION(close_on_rival)},
            {2, SEQUENCE},
                {3, CONDITION(is_blocked)},
                {3, ACTION(pull_out)},
            {2, ACTION(hold_line)},
        {1, CONDITION(has_a_clear_run)},
        {1, ACTION(lunge_on_a_whim)},
};
/* clang-format on */

static Bearing bearing_of(const Mind *mind, int eel, float progress)
{
    const Basis axes = track_basis(&mind->stage->track, progress);
    const Vec3 out = vec3_sub(snapshot_eel_spheres(mind->moment, eel)->centre, axes.origin);
    return (Bearing){progress - mind->progress, vec3_dot(out, axes.right), vec3_dot(out, axes.up)};
}

static void look_about(Mind *mind)
{
    const Track *track = &mind->stage->track;
    const Snapshot *moment = mind->moment;
    mind->progress = track_progress_of(track, moment, mind->eel);
    mind->own = bearing_of(mind, mind->eel, mind->progress);
    mind->rival.ahead = HUGE_VALF;
    for (int i = 0; i < moment->eels.count; i++)
        if (moment->eels.items[i].place == mind->pose->place - 1 && !mind->pose->finish_ticks)
            mind->rival = bearing_of(mind, i, track_progress_of(track, moment, i));
}

Intent race_ai_steer(RaceAi *racer, const Stage *stage, const Snapshot *moment, int eel)
{
    Mind mind = {racer, stage, moment, eel, .pose = &moment->eels.items[eel]};
    look_about(&mind);
    behaviour_tree_tick(TREE, COUNT_OF(TREE), &mind);
    return mind.intent;
}
