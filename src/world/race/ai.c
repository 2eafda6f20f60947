/* A racer steers by pure pursuit: it aims at a point a little ahead on its racing line. The
 * behaviour tree, TREE, chooses the line and when to lunge. */
#include "world/race/ai.h"

#include "world/crab/behaviour_tree.h"
#include "world/eel/head.h"

static const float LOOK_AHEAD = 6;
/* No racing line is farther from the centre line. */
static const float MAX_LINE_OFFSET = TRACK_RADIUS - 1.5f;
static const float PASSING_GAP = 2.7f;
static const float STEERING_GAIN =
    6; /* The fraction of the heading error to correct in a second. */

/* A position in track coordinates: ahead of the racer, and right of and above the centre line. */
typedef struct {
    float ahead, side, height;
} TrackOffset;

/* The behaviour tree's blackboard: its inputs, and the intent that it decides on. */
typedef struct {
    RaceAi *ai;
    const Stage *stage;
    const Snapshot *snapshot;
    int eel;
    const EelPose *pose;
    float progress;
    TrackOffset own, rival; /* The rival is the eel that is one place ahead. */
    Intent intent;
} RaceBlackboard;

RaceAi race_ai_create(int32_t seed, int lane, float side)
{
    return (RaceAi){rng_seeded(seed, STREAM_AUTOPILOTS + (uint32_t)lane), side, 0, 4 * TICK_RATE};
}

Intent race_ai_aim(const Stage *stage, const Snapshot *snapshot, int eel, Vec3 goal)
{
    const Vec3 way = vec3_sub(goal, snapshot_eel_spheres(snapshot, eel)->centre);
    const float off_course =
        wrap_angle(vec3_yaw(way) - vec3_yaw(snapshot->eels.items[eel].heading));
    const float pitch = arctangent(way.y, float_max(vec3_length(vec3_horizontal(way)), 3));
    return (Intent){.turn =
                        clamp(STEERING_GAIN * off_course / (stage->scene.eel.turn * DEGREE), -1, 1),
                    .climb = clamp(1.2f * pitch / MAX_EEL_PITCH, -1, 1)};
}

static float to_next_ring(const RaceBlackboard *board)
{
    return track_distance_of_ring(&board->stage->track, board->pose->ring + 1) - board->progress;
}

static NodeStatus steer_toward(RaceBlackboard *board, Vec3 goal)
{
    board->intent = race_ai_aim(board->stage, board->snapshot, board->eel, goal);
    return NODE_SUCCESS;
}

/* Aiming ahead cuts a bend, so the line is moved outward to make up for it. Near a ring the line is
 * drawn in, since a racer that was jostled wide would miss the ring. */
static NodeStatus take_line(RaceBlackboard *board, float side, float height)
{
    const Track *track = &board->stage->track;
    const Basis basis = track_basis(track, board->progress + LOOK_AHEAD);
    const float max_offset = MAX_LINE_OFFSET * mix(0.7f, 1, smoothstep(6, 14, to_next_ring(board)));
    const float within = max_offset / float_max(vec3_length(vec3(side, height, 0)), max_offset);
    const float cut = 8 * track_curvature(track, board->progress + LOOK_AHEAD / 2);
    return steer_toward(board, basis_point(&basis, 0, within * side + cut, within * height));
}

static bool has_missed_a_ring(const void *agent)
{
    return to_next_ring(agent) < -1;
}

static NodeStatus turn_back(void *agent)
{
    RaceBlackboard *board = agent;
    return steer_toward(board,
                        track_point(&board->stage->track, board->progress + to_next_ring(board)));
}

static bool is_greedy(const void *agent)
{
    const RaceBlackboard *board = agent;
    return traits_have(board->pose->traits, TRAIT_GREEDY) && !board->pose->finish_ticks &&
           to_next_ring(board) > LOOK_AHEAD;
}

/* The action fails unless there is a fish just ahead, between the fences. */
static NodeStatus chase_fish(void *agent)
{
    RaceBlackboard *board = agent;
    const Vec3 ahead = track_point(&board->stage->track, board->progress + LOOK_AHEAD);
    const FishPose *fish = board->snapshot->fish.items;
    for (int i = 0; i < board->snapshot->fish.count; i++)
        if (race_is_snack(&board->stage->scene.species[fish[i].species]) &&
            vec3_distance(fish[i].position, ahead) < TRACK_RADIUS)
            return steer_toward(board, fish[i].position);
    return NODE_FAILURE;
}

static bool can_barge(const void *agent)
{
    const RaceBlackboard *board = agent;
    return traits_have(board->pose->traits, TRAIT_BURLY) && board->rival.ahead < 3 &&
           board->progress > 20;
}

static bool can_draft(const void *agent)
{
    const RaceBlackboard *board = agent;
    return traits_have(board->pose->traits, TRAIT_SLY) && board->rival.ahead > 17 &&
           board->rival.ahead < 30;
}

static NodeStatus close_on_rival(void *agent)
{
    RaceBlackboard *board = agent;
    return take_line(board, board->rival.side, board->rival.height);
}

static bool is_blocked(const void *agent)
{
    const RaceBlackboard *board = agent;
    return board->rival.ahead < 19 && board->progress > 10 &&
           fabsf(board->rival.side - board->ai->side) < PASSING_GAP;
}

/* The racer passes on the side of the rival that it is already on, unless that is too narrow. */
static NodeStatus overtake(void *agent)
{
    RaceBlackboard *board = agent;
    float way = board->own.side < board->rival.side ? -1 : 1;
    if (way * board->rival.side + PASSING_GAP > MAX_LINE_OFFSET + 1)
        way = -way;
    board->ai->side = board->rival.side + way * PASSING_GAP;
    return take_line(board, board->ai->side, board->ai->height);
}

static NodeStatus hold_line(void *agent)
{
    RaceBlackboard *board = agent;
    RaceAi *ai = board->ai;
    if (board->snapshot->tick >= ai->line_until) {
        ai->side = rng_between(&ai->rng, -2, 2);
        ai->height = rng_between(&ai->rng, -1, 1.5f);
        ai->line_until = board->snapshot->tick + 3 * TICK_RATE;
    }
    return take_line(board, ai->side, ai->height);
}

static bool has_a_clear_run(const void *agent)
{
    const RaceBlackboard *board = agent;
    return !board->pose->finish_ticks && board->pose->stamina >= 1 && board->pose->dazed == 0 &&
           fabsf(board->intent.turn) < 0.3f &&
           fabsf(track_curvature(&board->stage->track, board->progress + LOOK_AHEAD)) < 0.07f;
}

static NodeStatus lunge_at_random(void *agent)
{
    RaceBlackboard *board = agent;
    board->intent.lunge = rng_between(&board->ai->rng, 0, 1) < 3 * TICK;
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
                {3, ACTION(chase_fish)},
            {2, SEQUENCE},
                {3, SELECTOR},
                    {4, CONDITION(can_barge)},
                    {4, CONDITION(can_draft)},
                {3, ACTION(close_on_rival)},
            {2, SEQUENCE},
                {3, CONDITION(is_blocked)},
                {3, ACTION(overtake)},
            {2, ACTION(hold_line)},
        {1, CONDITION(has_a_clear_run)},
        {1, ACTION(lunge_at_random)},
};
/* clang-format on */

static TrackOffset track_offset_of(const RaceBlackboard *board, int eel, float progress)
{
    const Basis basis = track_basis(&board->stage->track, progress);
    const Vec3 out = vec3_sub(snapshot_eel_spheres(board->snapshot, eel)->centre, basis.origin);
    return (TrackOffset){progress - board->progress, vec3_dot(out, basis.right),
                         vec3_dot(out, basis.up)};
}

static void fill_blackboard(RaceBlackboard *board)
{
    const Track *track = &board->stage->track;
    const Snapshot *snapshot = board->snapshot;
    board->progress = track_progress_of(track, snapshot, board->eel);
    board->own = track_offset_of(board, board->eel, board->progress);
    board->rival.ahead = HUGE_VALF;
    for (int i = 0; i < snapshot->eels.count; i++)
        if (snapshot->eels.items[i].place == board->pose->place - 1 && !board->pose->finish_ticks)
            board->rival = track_offset_of(board, i, track_progress_of(track, snapshot, i));
}

Intent race_ai_steer(RaceAi *ai, const Stage *stage, const Snapshot *snapshot, int eel)
{
    RaceBlackboard board = {ai, stage, snapshot, eel, .pose = &snapshot->eels.items[eel]};
    fill_blackboard(&board);
    behaviour_tree_tick(TREE, COUNT_OF(TREE), &board);
    return board.intent;
}
