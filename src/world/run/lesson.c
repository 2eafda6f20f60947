/* Stocks the first tank one step of the lesson at a time, and places the ghost loop. */
#include "world/run/lesson.h"

#include "world/coil/lanes.h"
#include "world/coil/prey.h"
#include "world/run/glass_margin.h"
#include "world/run/stock.h"

/* The first step ends after BITE_TICKS even if the fish was missed. */
enum { BITE_TICKS = 6 * TICK_RATE, SMALLEST_SHOAL = 3 };

static const float LONE_FISH_DISTANCE = 10, SHOAL_DISTANCE = 11;
static const float GHOST_RADIUS = 4.5f; /* A new eel can close it, and it holds a bait ball. */
static const float SHOAL_SPREAD = 7;    /* Fish this near to each other count as one shoal. */

void lesson_begin(World *world)
{
    const Eel *eel = &world->eels.items[0];
    const Vec3 ahead =
        vec3_add_scaled(eel->head.position, vec3_heading(eel->head.yaw, 0), LONE_FISH_DISTANCE);
    prey_add(world, (PreySpawn){PREY_STRAY, 1, eel->head.lane, .placed = true,
                                .at = stage_clamp_sphere(world->stage, ahead, 2),
                                .yaw = eel->head.yaw, .anchored = true});
    world->match.lesson = LESSON_BITE;
}

bool lesson_holds_tank(const World *world)
{
    return world->match.lesson != LESSON_NONE && world->match.ticks_played < LESSON_TICKS;
}

int lesson_grace_ticks(const World *world)
{
    const bool granted = lesson_holds_tank(world) && world->eels.items[0].pose.eaten > 0;
    return granted ? LESSON_TICKS - (int)world->match.ticks_played : 0;
}

/* Adds a shoal that keeps still, with room for a loop round it. */
static void add_shoal_at(World *world, int lane, Vec3 at)
{
    prey_add(world, (PreySpawn){PREY_SHOAL, SHOAL_SIZE, lane, .placed = true,
                                .at = clamp_from_glass(world->stage, at, 2 * GHOST_RADIUS),
                                .anchored = true});
}

/* The ghost loop of this shoal touches the line along which the eel is swimming. */
static void add_shoal_ahead(World *world)
{
    const Head *head = &world->eels.items[0].head;
    const Vec3 ahead = vec3_add_scaled(head->position, vec3_heading(head->yaw, 0), SHOAL_DISTANCE);
    add_shoal_at(world, head->lane,
                 vec3_add_scaled(ahead, vec3_heading(head->yaw + PI / 2, 0), GHOST_RADIUS));
}

/* This shoal is in the half of the tank that the eel is not in. */
static void add_shoal(World *world, int lane)
{
    const Vec3 size = world->stage->size;
    const float across = world->eels.items[0].head.position.x > size.x / 2 ? 0.35f : 0.65f;
    add_shoal_at(world, lane, vec3(across * size.x, 0, size.z / 2));
}

static bool has_just_coiled(const World *world)
{
    for (int i = 0; i < world->events.count; i++) {
        const Event *event = &world->events.items[i];
        if (event->kind == EVENT_COIL && event->eel == 0 && event->tick == world->tick)
            return true;
    }
    return false;
}

void lesson_step(World *world)
{
    MatchState *match = &world->match;
    const Eel *eel = &world->eels.items[0];
    const int lane = eel->head.lane;
    if (match->lesson == LESSON_BITE && (eel->pose.eaten > 0 || match->ticks_played > BITE_TICKS)) {
        match->lesson = LESSON_COIL;
        add_shoal_ahead(world);
    } else if (match->lesson == LESSON_COIL && has_just_coiled(world)) {
        match->lesson = LESSON_LANES;
        add_shoal(world, lane == LANE_COUNT - 1 ? lane - 1 : lane + 1);
    } else if (match->lesson == LESSON_LANES && has_just_coiled(world)) {
        match->lesson = LESSON_NONE;
    } else if (match->lesson != LESSON_BITE && lesson_holds_tank(world) &&
               stock_count(world, PREY_SHOAL) < SMALLEST_SHOAL) {
        add_shoal(world, lane);
    }
}

/* Counts the shoaling fish near a point and in its lane, and finds their centre. */
static int shoal_near(const Stage *stage, const Snapshot *snapshot, Vec3 point, Vec3 *centre)
{
    int count = 0;
    Vec3 sum = {0};
    for (int i = 0; i < snapshot->fish.count; i++) {
        const FishPose *fish = &snapshot->fish.items[i];
        if (fish->kind == PREY_SHOAL && vec3_distance(fish->position, point) < SHOAL_SPREAD &&
            lane_at(stage, fish->position.y) == lane_at(stage, point.y)) {
            sum = vec3_add(sum, fish->position);
            count++;
        }
    }
    *centre = vec3_scale(sum, 1 / (float)int_max(count, 1));
    return count;
}

/* The loop goes round the oldest shoal in the eel's lane, so that it does not jump about. */
void lesson_snapshot(const World *world, Snapshot *snapshot)
{
    const int lane = world->eels.items[0].head.lane;
    for (int i = 0; world->match.lesson >= LESSON_COIL && i < snapshot->fish.count; i++) {
        const FishPose *fish = &snapshot->fish.items[i];
        Prop ghost = {.kind = PROP_GHOST_LOOP, .sphere.radius = GHOST_RADIUS};
        if (fish->kind == PREY_SHOAL && lane_at(world->stage, fish->position.y) == lane &&
            shoal_near(world->stage, snapshot, fish->position, &ghost.sphere.centre) >=
                SMALLEST_SHOAL) {
            ghost.sphere.centre.y = lane_height(world->stage, lane);
            LIST_APPEND(snapshot->props, ghost);
            return;
        }
    }
}
