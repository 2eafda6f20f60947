/* The rules of race mode: four eels swim laps of the stage's track, through each ring in turn. */
#include <stdio.h>

#include "world/race/ai.h"
#include "world/race/pace.h"
#include "world/race/track_gen.h"

enum { COUNTDOWN_TICKS = 3 * TICK_RATE };

static const float LANE_WIDTH = 2.3f;

/* The names differ in their initials and the colours in their lightness, so any display can tell
 * them apart. */
static const struct {
    const char *name;
    unsigned long color;
} LANE_IDENTITIES[RACER_COUNT] = {
    {"Sunny", 0xffc814}, {"Plum", 0xd060ff}, {"Mint", 0x20e090}, {"Ghost", 0xffffff}};

typedef struct {
    RaceAi racers[RACER_COUNT];
    RacerPace field[RACER_COUNT];
} Race;

static bool is_duplicate(const RaceEntrant lanes[RACER_COUNT], int lane)
{
    for (int other = 0; other < RACER_COUNT; other++)
        if (other != lane && lanes[other].traits == lanes[lane].traits)
            return true;
    return false;
}

/* Duplicates are drawn again only after the whole deal, so that they change no other lane. */
static void deal_traits(RaceEntrant lanes[RACER_COUNT], int32_t seed)
{
    Rng rng = rng_seeded(seed, STREAM_RULES);
    for (RaceEntrant *lane = lanes; lane < lanes + RACER_COUNT; lane++) {
        const Traits drawn = traits_random(&rng);
        lane->traits = lane->chosen ? lane->traits : drawn;
    }
    for (int lane = RACER_COUNT - 1; lane >= 0; lane--)
        while (!lanes[lane].chosen && is_duplicate(lanes, lane))
            lanes[lane].traits = traits_random(&rng);
}

static void configure(Scene *scene, int level, int32_t seed)
{
    (void)level;
    track_gen_configure(scene);
    EelSettings *eel = &scene->eel;
    *eel = (EelSettings){.count = RACER_COUNT,
                         .segments = 15,
                         .radius = 1.1f,
                         .speed = clamp(eel->speed, 7, 14),
                         .bite = 3,
                         .skin = eel->skin};
    eel->turn = 24 * eel->speed;
    deal_traits(scene->race.lanes, seed);
}

static void remove_obstacles_in_the_way(World *world)
{
    Zones zones = world->zones;
    for (int i = zones.obstacle_count - 1; i >= 0; i--) {
        const Sphere sphere = zones.obstacles[i].sphere;
        if (track_covers(&world->stage->track, sphere.centre, sphere.radius))
            zones_remove(&zones, (ZoneId){ZONE_OBSTACLE, i});
    }
    if (zones.obstacle_count < world->zones.obstacle_count)
        world_set_zones(world, &zones);
}

static void line_up(World *world, int index)
{
    Race *race = world->mode_state;
    const Stage *stage = world->stage;
    const int lane = (stage->scene.race.first - 1 + index) % RACER_COUNT;
    const float side = ((float)lane - (RACER_COUNT - 1) / 2.0f) * LANE_WIDTH;
    const Basis gate = track_basis(&stage->track, -2);
    race->racers[index] = race_ai_create(stage->seed, lane, side);
    race->field[index] = pace_create(stage->seed, lane);

    Eel *eel = &world->eels.items[index];
    eel_place(eel, stage, basis_point(&gate, 0, side, 0), vec3_yaw(gate.forward));
    snprintf(eel->pose.name, sizeof eel->pose.name, "%s", LANE_IDENTITIES[lane].name);
    eel->pose.color = vec3_rgb(LANE_IDENTITIES[lane].color);
    eel->pose.traits = stage->scene.race.lanes[lane].traits;
    eel->pose.lap = 1;
    eel->pose.place = lane + 1;
}

static void count_down(World *world)
{
    const int left = world->match.countdown;
    if (left % TICK_RATE == 0 && left <= COUNTDOWN_TICKS)
        world_emit(world, left > 0 ? EVENT_WARNING : EVENT_START, NOT_FOUND,
                   track_point(&world->stage->track, 0));
}

static void begin(World *world)
{
    remove_obstacles_in_the_way(world);
    for (int i = 0; i < RACER_COUNT; i++)
        line_up(world, i);
    world->match.countdown = COUNTDOWN_TICKS;
    count_down(world);
}

static Intent steer_bot(void *state, const Stage *stage, const Snapshot *snapshot, int eel)
{
    Race *race = state;
    return race_ai_steer(&race->racers[eel], stage, snapshot, eel);
}

static void pass_ring(World *world, int index)
{
    Eel *eel = &world->eels.items[index];
    EelPose *pose = &eel->pose;
    if (!track_passes_ring(&world->stage->track, pose->ring + 1, eel->head.position))
        return;
    if (++pose->ring % TRACK_RINGS != 0 || pose->finish_ticks)
        return;
    if (pose->lap < world->stage->scene.race.laps)
        pose->lap++;
    else
        pose->finish_ticks = world->match.ticks_played;
    world_emit(world, pose->finish_ticks ? EVENT_VICTORY : EVENT_LAP, index, eel->head.position);
}

/* Of two eels that finish in the same tick, the one farther past the line wins. */
static bool is_ahead(const World *world, int one, int other)
{
    const Race *race = world->mode_state;
    const EelPose *a = &world->eels.items[one].pose;
    const EelPose *b = &world->eels.items[other].pose;
    if (a->finish_ticks != b->finish_ticks)
        return a->finish_ticks && (!b->finish_ticks || a->finish_ticks < b->finish_ticks);
    if (a->finish_ticks && a->finish_ticks < world->match.ticks_played)
        return a->place < b->place;
    if (a->ring != b->ring)
        return a->ring > b->ring;
    const float lead = race->field[one].progress - race->field[other].progress;
    return lead > 0 || (lead == 0 && one < other);
}

static void rank(World *world)
{
    int places[RACER_COUNT];
    bool all_finished = true;
    for (int i = 0; i < RACER_COUNT; i++) {
        places[i] = 1;
        for (int other = 0; other < RACER_COUNT; other++)
            places[i] += other != i && is_ahead(world, other, i);
    }
    for (int i = 0; i < RACER_COUNT; i++) {
        world->eels.items[i].pose.place = places[i];
        all_finished &= world->eels.items[i].pose.finish_ticks > 0;
    }
    if (all_finished)
        world->match.state = STATE_WON;
}

static void after_tick(World *world)
{
    Race *race = world->mode_state;
    if (world->match.ticks_played == 0) {
        count_down(world);
        return;
    }
    for (int i = 0; i < RACER_COUNT; i++) {
        const Eel *eel = &world->eels.items[i];
        pass_ring(world, i);
        race->field[i].progress =
            track_progress(&world->stage->track, eel->pose.ring, eel->head.position);
    }
    if (world->match.state == STATE_PLAYING)
        rank(world);
    pace_step(race->field, world);
}

const ModeRules RULES_RACE = {.state_size = sizeof(Race),
                              .default_scene = "race",
                              .has_laps = true,
                              .configure = configure,
                              .build_stage = track_generate,
                              .begin = begin,
                              .steer_bot = steer_bot,
                              .after_tick = after_tick};
