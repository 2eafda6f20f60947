/* Growth, hunger and severed tails. */
#include "world/coil/length.h"

#include "world/coil/lanes.h"
#include "world/world.h"

enum { MAX_CLOCK_TICKS = 1000000000 };

static const float SHORT_BITE_FACTOR = 3;
static const float MIN_CUT = 3; /* A cut at the very tip still takes this much. */
static const float TAIL_SECONDS = 2;

/* Returns the length that a new eel loses in its first second. Hunger then rises in a straight
 * line, so over t seconds the loss is rate * (t + rise * t^2 / 2), which at run.hunger seconds is
 * all that the eel has to lose. */
static float first_hunger_rate(const World *world)
{
    const RunSettings *run = &world->stage->scene.run;
    const float rise = world->rules->coil.hunger_rise / 60;
    return ((float)run->start - COIL_DEATH_LENGTH) /
           (run->hunger * (1 + 0.5f * rise * run->hunger));
}

/* Returns the factor by which hunger has risen. */
static float hunger_factor(const World *world)
{
    return 1 + world->rules->coil.hunger_rise / 60 * (float)world->coil.hungry_ticks * TICK;
}

/* Returns the eel's rate of hunger, before that factor. */
static float hunger_rate(const World *world, const Eel *eel)
{
    return modified(modified(first_hunger_rate(world), world->coil.hunger_change),
                    perks_modifiers(eel->pose.perks).hunger);
}

static void set_length(Eel *eel, float length)
{
    eel->base_length = eel->pose.length = length;
}

void length_reset(World *world, int eel, float length)
{
    Eel *it = &world->eels.items[eel];
    set_length(it, length);
    it->segments = length;
    eel_place(it, world->stage, it->head.position, it->head.yaw);
}

void length_grow(World *world, int eel, float segments)
{
    Eel *it = &world->eels.items[eel];
    set_length(it, float_min(it->pose.length + segments,
                             length_limit(&world->stage->scene, it->pose.perks)));
}

void length_feed_bite(World *world, int eel)
{
    const RunSettings *run = &world->stage->scene.run;
    const EelPose *pose = &world->eels.items[eel].pose;
    const float meal = run->meal * ((float)run->start - COIL_DEATH_LENGTH) / run->hunger;
    const bool is_short = pose->length < float_min(COIL_SHORT_LENGTH, 0.8f * (float)run->start);
    length_grow(world, eel,
                modified(is_short ? SHORT_BITE_FACTOR * meal : meal,
                         perks_modifiers(pose->perks).bite_growth));
}

void length_shed(World *world, int eel, float segments, EventKind cause)
{
    Eel *it = &world->eels.items[eel];
    if (segments <= 0 || length_is_fatal(&it->pose))
        return;
    set_length(it, float_max(it->pose.length - segments, COIL_DEATH_LENGTH));
    if (eel == 0)
        world->match.last_hurt = cause;
}

int length_touched_sphere(const World *world, int eel, Sphere other)
{
    const Eel *it = &world->eels.items[eel];
    const int lane = lane_at(world->stage, other.centre.y);
    for (int i = 0; i < it->body.count; i++) {
        const Sphere *sphere = &it->body.items[i];
        if (lane_at(world->stage, sphere->centre.y) == lane &&
            vec3_horizontal_distance(sphere->centre, other.centre) < sphere->radius + other.radius)
            return i;
    }
    return NOT_FOUND;
}

static void drop_tail(World *world, int eel, int first_sphere)
{
    const Eel *it = &world->eels.items[eel];
    for (int i = first_sphere; i < it->body.count; i++) {
        const int id = world->coil.next_tail_id++;
        TailPiece piece = {{PROP_TAIL, id, it->body.items[i], .variant = eel},
                           vec3_scale(vec3_heading(0.45f * (float)i, 0), 1.2f)};
        piece.velocity.y = -1.5f;
        LIST_APPEND(world->coil.tails, piece);
    }
}

float length_sever(World *world, int eel, int sphere, EventKind cause)
{
    Eel *it = &world->eels.items[eel];
    if (it->pose.dazed > 0 || length_is_fatal(&it->pose))
        return 0;
    const Vec3 where = it->body.items[int_clamp(sphere, 0, it->body.count - 1)].centre;
    const float before = it->pose.length;
    const float cut = clamp(before - (float)sphere, MIN_CUT, 0.5f * before);
    length_shed(world, eel, modified(cut, perks_modifiers(it->pose.perks).damage), cause);
    it->pose.dazed = COIL_DAZED_SECONDS;
    drop_tail(world, eel, 1 + (int)ceilf(it->pose.length));
    eel_shorten(it, it->pose.length);
    const float lost = before - it->pose.length;
    world_emit(world, cause, eel, where)->count = (int)lrintf(lost);
    return lost;
}

int length_ticks_left(const World *world, int eel)
{
    const Eel *it = &world->eels.items[eel];
    const float rate = hunger_rate(world, it);
    if (length_is_fatal(&it->pose))
        return 0;
    if (rate <= 0)
        return MAX_CLOCK_TICKS;
    /* This is the positive root of factor * t + rise * t^2 / 2 = spare, in its stable form. */
    const float spare = (it->pose.length - COIL_DEATH_LENGTH) / rate;
    const float factor = hunger_factor(world);
    const float rise = world->rules->coil.hunger_rise / 60;
    const float seconds = 2 * spare / (factor + sqrtf(factor * factor + 2 * rise * spare));
    return (int)clamp(seconds * TICK_RATE + 0.5f, 1, (float)MAX_CLOCK_TICKS);
}

static void move_tails(World *world)
{
    int kept = 0;
    for (int i = 0; i < world->coil.tails.count; i++) {
        TailPiece piece = world->coil.tails.items[i];
        Sphere *sphere = &piece.prop.sphere;
        sphere->centre = stage_clamp_sphere(
            world->stage, vec3_add_scaled(sphere->centre, piece.velocity, TICK), sphere->radius);
        piece.prop.progress += TICK / TAIL_SECONDS;
        if (piece.prop.progress < 1)
            world->coil.tails.items[kept++] = piece;
    }
    world->coil.tails.count = kept;
}

void length_step(World *world)
{
    const MatchState *match = &world->match;
    move_tails(world);
    if (!world->rules->coil.hunger || world->coil.hunger_paused || match->countdown > 0 ||
        match->phase != RUN_HUNTING || match->state == STATE_LOST)
        return;
    world->coil.hungry_ticks++;
    for (int i = 0; i < world->eels.count; i++) {
        const Eel *eel = &world->eels.items[i];
        /* An eel that starves while it is still dazed died of its wound. */
        const EventKind cause = eel->pose.dazed > 0 ? match->last_hurt : EVENT_STARVED;
        length_shed(world, i, hunger_rate(world, eel) * hunger_factor(world) * TICK, cause);
    }
}
