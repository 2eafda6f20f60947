/* Four eels race laps of the stage's track, through each of its rings in turn. */
#include <stdio.h>

#include "world/race/track_gen.h"
#include "world/race/pace.h"
#include "world/race/ai.h"

enum { COUNTDOWN = 3 * TICK_RATE };

static const float LANE_WIDTH = 2.3f;

/* Their initials differ, and so does how light they are. */
static const struct {
    const char *name;
    unsigned long color;
} SILKS[RACERS] = {
    {"Sunny", 0xffc814}, {"Plum", 0xd060ff}, {"Mint", 0x20e090}, {"Ghost", 0xffffff}};

typedef struct {
    Racer racers[RACERS];
    Fettle field[RACERS];
} Race;

static void dress(Scene *scene, int level, int32_t seed)
{
    (void)level;
    circuit_make_room(scene);
    EelSettings *eel = &scene->eel;
    *eel = (EelSettings){.count = RACERS,
                         .segments = 15,
                         .radius = 1.1f,
                         .speed = clamp(eel->speed, 7, 14),
                         .bite = 3,
                         .skin = eel->skin};
    eel->turn = 24 * eel->speed;

    Rng rng = rng_seeded(seed, STREAM_RULES);
    for (Entrant *lane = scene->race.lanes; lane < scene->race.lanes + RACERS; lane++) {
        const Traits dealt = traits_deal(&rng);
        lane->traits = lane->chosen ? lane->traits : dealt;
    }
}

static void remove_obstacles_in_the_way(World *world)
{
    Furnishing furnishing = world->furnishing;
    for (int i = furnishing.obstacle_count - 1; i >= 0; i--) {
        const Sphere sphere = furnishing.obstacles[i].sphere;
        if (track_covers(&world->stage->track, sphere.centre, sphere.radius))
            furnishing_remove(&furnishing, (Piece){PIECE_OBSTACLE, i});
    }
    if (furnishing.obstacle_count < world->furnishing.obstacle_count)
        world_furnish(world, &furnishing);
}

static void line_up(World *world, int index)
{
    Race *race = world->memory;
    const Stage *stage = world->stage;
    const int lane = (stage->scene.race.first - 1 + index) % RACERS;
    const float side = ((float)lane - (RACERS - 1) / 2.0f) * LANE_WIDTH;
    const Axes gate = track_axes(&stage->track, -2);
    race->racers[index] = racer_create(stage->seed, lane, side);
    race->field[index] = fettle_create(stage->seed, lane);

    Eel *eel = &world->eels.items[index];
    eel_place(eel, stage, axes_point(&gate, 0, side, 0), vec3_yaw(gate.forward));
    snprintf(eel->pose.name, sizeof eel->pose.name, "%s", SILKS[lane].name);
    eel->pose.color = vec3_rgb(SILKS[lane].color);
    eel->pose.traits = stage->scene.race.lanes[lane].traits;
    eel->pose.lap = 1;
    eel->pose.place = lane + 1;
}

static void count_down(World *world)
{
    const int left = world->tally.countdown;
    if (left % TICK_RATE == 0 && left <= COUNTDOWN)
        world_announce(world, left > 0 ? EVENT_WARNING : EVENT_START, NOT_FOUND,
                       track_point(&world->stage->track, 0));
}

static void begin(World *world)
{
    remove_obstacles_in_the_way(world);
    for (int i = 0; i < RACERS; i++)
        line_up(world, i);
    world->tally.countdown = COUNTDOWN;
    count_down(world);
}

static Intent drive(void *memory, const Stage *stage, const Moment *moment, int eel)
{
    Race *race = memory;
    return racer_steer(&race->racers[eel], stage, moment, eel);
}

static void pass_ring(World *world, int index)
{
    Eel *eel = &world->eels.items[index];
    EelPose *pose = &eel->pose;
    if (!track_threads(&world->stage->track, pose->score + 1, eel->head.position))
        return;
    if (++pose->score % TRACK_RINGS != 0 || pose->finished)
        return;
    if (pose->lap < world->stage->scene.race.laps)
        pose->lap++;
    else
        pose->finished = world->tally.ticks_played;
    world_announce(world, pose->finished ? EVENT_TRIUMPH : EVENT_LAP, index, eel->head.position);
}

/* Of two that finish in one tick, the one that is farther over the line has it. */
static bool is_ahead(const World *world, int one, int other)
{
    const Race *race = world->memory;
    const EelPose *a = &world->eels.items[one].pose;
    const EelPose *b = &world->eels.items[other].pose;
    if (a->finished != b->finished)
        return a->finished && (!b->finished || a->finished < b->finished);
    if (a->finished && a->finished < world->tally.ticks_played)
        return a->place < b->place;
    if (a->score != b->score)
        return a->score > b->score;
    const float lead = race->field[one].progress - race->field[other].progress;
    return lead > 0 || (lead == 0 && one < other);
}

static void rank(World *world)
{
    int places[RACERS];
    bool all_home = true;
    for (int i = 0; i < RACERS; i++) {
        places[i] = 1;
        for (int other = 0; other < RACERS; other++)
            places[i] += other != i && is_ahead(world, other, i);
    }
    for (int i = 0; i < RACERS; i++) {
        world->eels.items[i].pose.place = places[i];
        all_home &= world->eels.items[i].pose.finished > 0;
    }
    if (all_home)
        world->tally.state = STATE_WON;
}

static void judge(World *world)
{
    Race *race = world->memory;
    if (world->tally.ticks_played == 0) {
        count_down(world);
        return;
    }
    for (int i = 0; i < RACERS; i++) {
        const Eel *eel = &world->eels.items[i];
        pass_ring(world, i);
        race->field[i].progress =
            track_progress(&world->stage->track, eel->pose.score, eel->head.position);
    }
    if (world->tally.state == STATE_PLAYING)
        rank(world);
    fettle_step(race->field, world);
}

const Rules RULES_RACE = {.size = sizeof(Race),
                          .dress = dress,
                          .lay_out = circuit_lay,
                          .begin = begin,
                          .drive = drive,
                          .judge = judge};
