#include "world/race/pace.h"

#include "world/race/ai.h"

/* A trait goes on working for this long after its cause, so that it can be seen to. */
static const float LINGER = 0.4f;
static const float EARLY = 0.3f, LATE = 0.7f;       /* shares of the race */
static const float STRAIGHT = 0.025f, BENT = 0.07f; /* see track_curvature() */
static const float UPHILL = 0.16f;
static const float WAKE = 22, HEELS = 12; /* from one head to the next */
static const float STITCH_RISK = 0.14f;

static const float MOOD_SWING = 0.05f, MOOD_DRIFT = 0.05f;
enum { MOOD_TICKS = 8 * TICK_RATE };

static const float DAZED_PACE = 0.7f, ROUGH_PACE = 0.7f, HONOUR_PACE = 0.7f, MOST_HEART = 1.12f;
static const float ACCELERATION = 14;

/* One racer, in one tick. */
typedef struct {
    World *world;
    RacerPace *field, *fettle;
    Eel *eel;
    int index;
} Turn;

RacerPace pace_create(int32_t seed, int lane)
{
    const uint32_t stream = STREAM_AUTOPILOTS + RACER_COUNT + 2 * (uint32_t)lane;
    return (RacerPace){.rng = rng_seeded(seed, stream),
                       .form = 1,
                       .target_form = 1,
                       .form_rng = rng_seeded(seed, stream + 1)};
}

static int64_t after(const Turn *turn, float seconds)
{
    return turn->world->tick + (int64_t)(seconds * TICK_RATE);
}

/* For a trait that depends on nothing but where the racer is. */
static void weigh(const Turn *turn, Trait trait, bool helps, bool hinders)
{
    if (helps)
        turn->fettle->timers.helped[trait] = after(turn, LINGER);
    if (hinders)
        turn->fettle->timers.hindered[trait] = after(turn, LINGER);
}

static bool is_ready(const Turn *turn, Trait trait)
{
    return traits_have(turn->eel->pose.traits, trait) &&
           turn->world->tick >= turn->fettle->timers.cooldown[trait];
}

static void feel_the_course(const Turn *turn)
{
    const Stage *stage = turn->world->stage;
    const float progress = turn->fettle->progress;
    const float share = progress / (stage->track.length * (float)stage->scene.race.laps);
    const float bend = fabsf(track_curvature(&stage->track, progress));
    const bool early = share < EARLY;
    const bool late = share > LATE;
    const bool straight = bend < STRAIGHT;
    const bool bent = bend > BENT;
    weigh(turn, TRAIT_EAGER, early, late);
    weigh(turn, TRAIT_PATIENT, late, early);
    weigh(turn, TRAIT_NIMBLE, bent, straight);
    weigh(turn, TRAIT_HEADLONG, straight, bent);
    weigh(turn, TRAIT_BURLY, false, track_basis(&stage->track, progress).forward.y > UPHILL);
}

static void barge(const Turn *turn, Eel *rival)
{
    const Head *head = &turn->eel->head;
    if (!is_ready(turn, TRAIT_BURLY) || rival->pose.finish_ticks || rival->pose.dazed > 0 ||
        turn->fettle->progress < WAKE ||
        vec3_distance(head->position, rival->head.position) > 4 * head->stats.radius)
        return;
    rival->pose.dazed = 1;
    turn->fettle->timers.helped[TRAIT_BURLY] = after(turn, 1.8f);
    turn->fettle->timers.cooldown[TRAIT_BURLY] = after(turn, 5);
}

static void feel_the_rivals(const Turn *turn)
{
    weigh(turn, TRAIT_SLY, false, turn->eel->pose.place == 1);
    for (int i = 0; i < RACER_COUNT; i++) {
        if (i == turn->index)
            continue;
        const float lead = turn->fettle->progress - turn->field[i].progress;
        weigh(turn, TRAIT_SLY, lead < -HEELS / 2 && lead > -WAKE, false);
        weigh(turn, TRAIT_TIMID, lead > 1 && lead < HEELS / 2, false);
        barge(turn, &turn->world->eels.items[i]);
    }
}

static void shy_at_crabs(const Turn *turn)
{
    const Colony *colony = turn->world->props->colony;
    for (int i = 0; colony && is_ready(turn, TRAIT_TIMID) && i < colony->crabs.count; i++) {
        if (vec3_distance(colony->crabs.items[i].pose.position, turn->eel->head.position) < 5) {
            turn->fettle->timers.hindered[TRAIT_TIMID] = after(turn, 1);
            turn->fettle->timers.cooldown[TRAIT_TIMID] = after(turn, 8);
        }
    }
}

static bool is_gulped(void *context, const FishPose *fish)
{
    const Turn *turn = context;
    const Scene *scene = &turn->world->stage->scene;
    if (!race_is_snack(&scene->species[fish->species]) || !is_ready(turn, TRAIT_GREEDY) ||
        vec3_distance(fish->position, turn->eel->head.position) > scene->eel.bite)
        return false;
    TraitTimers *spells = &turn->fettle->timers;
    spells->helped[TRAIT_GREEDY] = after(turn, 2);
    spells->hindered[TRAIT_GREEDY] = spells->cooldown[TRAIT_GREEDY] = after(turn, 3.5f);
    turn->eel->pose.eaten++;
    turn->world->match.prey_left -= scene->species[fish->species].prey;
    world_emit(turn->world, EVENT_BITE, turn->index, fish->position);
    return true;
}

/* Racing is hard work: breath comes back on one tick in four, or on two for the fiery. */
static void breathe(const Turn *turn)
{
    Head *head = &turn->eel->head;
    const bool fiery = traits_have(turn->eel->pose.traits, TRAIT_FIERY);
    if (fiery && head->lunge_cooldown == LUNGE_REST_TICKS + 1 &&
        rng_between(&turn->fettle->rng, 0, 1) < STITCH_RISK) {
        turn->fettle->timers.hindered[TRAIT_FIERY] = after(turn, 1);
        turn->eel->pose.dazed = 1;
    }
    weigh(turn, TRAIT_FIERY, head_is_lunging(head), false);
    if (head->lunge_cooldown > 0 && head->lunge_cooldown < LUNGE_REST_TICKS &&
        turn->world->tick % (fiery ? 2 : 4) != 0)
        head->lunge_cooldown++;
}

/* Where a gain and a cost overlap, the gain comes first. */
static Traits traits_now(const Turn *turn)
{
    const TraitTimers *spells = &turn->fettle->timers;
    Traits helping = 0;
    Traits hindering = 0;
    for (Trait trait = 0; trait < TRAIT_COUNT && !turn->eel->pose.finish_ticks; trait++) {
        if (turn->world->tick < spells->helped[trait])
            helping |= traits_of(trait);
        else if (turn->world->tick < spells->hindered[trait])
            hindering |= traits_of(trait);
    }
    return traits_with_active(turn->eel->pose.traits, helping, hindering);
}

/* One that is being left behind tries harder, which keeps the field in one picture. */
static float heart_of(const Turn *turn)
{
    float gap = 0;
    for (int i = 0; i < RACER_COUNT; i++)
        gap = float_max(gap, turn->field[i].progress - turn->fettle->progress);
    return mix(1, MOST_HEART, smoothstep(WAKE, 4 * WAKE, gap));
}

static void set_pace(const Turn *turn)
{
    const Stage *stage = turn->world->stage;
    const EelPose *pose = &turn->eel->pose;
    RacerPace *fettle = turn->fettle;
    Head *head = &turn->eel->head;
    if (turn->world->match.ticks_played % MOOD_TICKS == 1)
        fettle->target_form = 1 + rng_between(&fettle->form_rng, -MOOD_SWING, MOOD_SWING);
    fettle->form = move_toward(fettle->form, fettle->target_form, MOOD_DRIFT * TICK);

    const Vec3 out = vec3_sub(head->position, track_point(&stage->track, fettle->progress));
    float pace = pose->finish_ticks
                     ? HONOUR_PACE
                     : fettle->form * heart_of(turn) * traits_speed_factor(pose->traits);
    pace *= pose->dazed > 0 ? DAZED_PACE : 1;
    pace *= vec3_length(vec3_horizontal(out)) > TRACK_RADIUS + 1 ? ROUGH_PACE : 1;
    head->stats.speed =
        move_toward(head->stats.speed, pace * stage->scene.eel.speed, ACCELERATION * TICK);
    head->stats.turn =
        stage->scene.eel.turn * DEGREE * (traits_hinder(pose->traits, TRAIT_HEADLONG) ? 0.6f : 1);
}

void pace_step(RacerPace field[RACER_COUNT], World *world)
{
    for (int i = 0; i < RACER_COUNT; i++) {
        Turn turn = {world, field, &field[i], &world->eels.items[i], i};
        if (!turn.eel->pose.finish_ticks) {
            feel_the_course(&turn);
            feel_the_rivals(&turn);
            shy_at_crabs(&turn);
            breathe(&turn);
            if (is_ready(&turn, TRAIT_GREEDY))
                shoal_remove(world->shoal, is_gulped, &turn);
        }
        turn.eel->pose.traits = traits_now(&turn);
        set_pace(&turn);
    }
}
