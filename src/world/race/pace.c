/* Triggers each racer's traits, and multiplies their effects into its speed. */
#include "world/race/pace.h"

#include "world/race/ai.h"

/* A trait stays active for this long after its cause, so that a viewer can see it. */
static const float LINGER_SECONDS = 0.4f;
static const float EARLY = 0.3f, LATE = 0.7f;       /* Fractions of the race. */
static const float STRAIGHT = 0.025f, BENT = 0.07f; /* Limits on track_curvature(). */
static const float UPHILL = 0.16f;
static const float WAKE_LENGTH = 22, CLOSE_GAP = 12; /* Distances from one head to the next. */
static const float STITCH_RISK = 0.14f;

static const float FORM_RANGE = 0.05f, FORM_DRIFT = 0.05f;
enum { FORM_TICKS = 8 * TICK_RATE };

static const float DAZED_PACE = 0.7f, OFF_TRACK_PACE = 0.7f, FINISHED_PACE = 0.7f,
                   MAX_CATCH_UP = 1.12f;
static const float ACCELERATION = 14;

/* What the functions below need to update one racer. */
typedef struct {
    World *world;
    RacerPace *field, *pace;
    Eel *eel;
    int index;
} RacerContext;

RacerPace pace_create(int32_t seed, int lane)
{
    const uint32_t stream = STREAM_AUTOPILOTS + RACER_COUNT + 2 * (uint32_t)lane;
    return (RacerPace){.rng = rng_seeded(seed, stream),
                       .form = 1,
                       .target_form = 1,
                       .form_rng = rng_seeded(seed, stream + 1)};
}

static int64_t tick_after(const RacerContext *racer, float seconds)
{
    return racer->world->tick + (int64_t)(seconds * TICK_RATE);
}

/* Starts the gain or the cost of a trait that depends only on where the racer is. */
static void trigger(const RacerContext *racer, Trait trait, bool helps, bool hinders)
{
    if (helps)
        racer->pace->timers.helped[trait] = tick_after(racer, LINGER_SECONDS);
    if (hinders)
        racer->pace->timers.hindered[trait] = tick_after(racer, LINGER_SECONDS);
}

static bool is_ready(const RacerContext *racer, Trait trait)
{
    return traits_have(racer->eel->pose.traits, trait) &&
           racer->world->tick >= racer->pace->timers.cooldown[trait];
}

static void trigger_track_traits(const RacerContext *racer)
{
    const Stage *stage = racer->world->stage;
    const float progress = racer->pace->progress;
    const float fraction = progress / (stage->track.length * (float)stage->scene.race.laps);
    const float bend = fabsf(track_curvature(&stage->track, progress));
    const bool early = fraction < EARLY;
    const bool late = fraction > LATE;
    const bool straight = bend < STRAIGHT;
    const bool bent = bend > BENT;
    trigger(racer, TRAIT_EAGER, early, late);
    trigger(racer, TRAIT_PATIENT, late, early);
    trigger(racer, TRAIT_NIMBLE, bent, straight);
    trigger(racer, TRAIT_HEADLONG, straight, bent);
    trigger(racer, TRAIT_BURLY, false, track_basis(&stage->track, progress).forward.y > UPHILL);
}

static void barge(const RacerContext *racer, Eel *rival)
{
    const Head *head = &racer->eel->head;
    if (!is_ready(racer, TRAIT_BURLY) || rival->pose.finish_ticks || rival->pose.dazed > 0 ||
        racer->pace->progress < WAKE_LENGTH ||
        vec3_distance(head->position, rival->head.position) > 4 * head->stats.radius)
        return;
    rival->pose.dazed = 1;
    racer->pace->timers.helped[TRAIT_BURLY] = tick_after(racer, 1.8f);
    racer->pace->timers.cooldown[TRAIT_BURLY] = tick_after(racer, 5);
}

static void trigger_rival_traits(const RacerContext *racer)
{
    trigger(racer, TRAIT_SLY, false, racer->eel->pose.place == 1);
    for (int i = 0; i < RACER_COUNT; i++) {
        if (i == racer->index)
            continue;
        const float lead = racer->pace->progress - racer->field[i].progress;
        trigger(racer, TRAIT_SLY, lead < -CLOSE_GAP / 2 && lead > -WAKE_LENGTH, false);
        trigger(racer, TRAIT_TIMID, lead > 1 && lead < CLOSE_GAP / 2, false);
        barge(racer, &racer->world->eels.items[i]);
    }
}

static void shy_at_crabs(const RacerContext *racer)
{
    const Colony *colony = racer->world->props->colony;
    for (int i = 0; colony && is_ready(racer, TRAIT_TIMID) && i < colony->crabs.count; i++) {
        if (vec3_distance(colony->crabs.items[i].pose.position, racer->eel->head.position) < 5) {
            racer->pace->timers.hindered[TRAIT_TIMID] = tick_after(racer, 1);
            racer->pace->timers.cooldown[TRAIT_TIMID] = tick_after(racer, 8);
        }
    }
}

static bool is_eaten(void *context, const FishPose *fish)
{
    const RacerContext *racer = context;
    const Scene *scene = &racer->world->stage->scene;
    if (!race_is_snack(&scene->species[fish->species]) || !is_ready(racer, TRAIT_GREEDY) ||
        vec3_distance(fish->position, racer->eel->head.position) > scene->eel.bite)
        return false;
    TraitTimers *timers = &racer->pace->timers;
    timers->helped[TRAIT_GREEDY] = tick_after(racer, 2);
    timers->hindered[TRAIT_GREEDY] = timers->cooldown[TRAIT_GREEDY] = tick_after(racer, 3.5f);
    racer->eel->pose.eaten++;
    racer->world->match.prey_left -= scene->species[fish->species].prey;
    world_emit(racer->world, EVENT_BITE, racer->index, fish->position);
    return true;
}

/* In a race, stamina recovers on only one tick in four, or one in two for a fiery eel. */
static void recover_stamina(const RacerContext *racer)
{
    Head *head = &racer->eel->head;
    const bool fiery = traits_have(racer->eel->pose.traits, TRAIT_FIERY);
    if (fiery && head->lunge_cooldown == LUNGE_REST_TICKS + 1 &&
        rng_between(&racer->pace->rng, 0, 1) < STITCH_RISK) {
        racer->pace->timers.hindered[TRAIT_FIERY] = tick_after(racer, 1);
        racer->eel->pose.dazed = 1;
    }
    trigger(racer, TRAIT_FIERY, head_is_lunging(head), false);
    if (head->lunge_cooldown > 0 && head->lunge_cooldown < LUNGE_REST_TICKS &&
        racer->world->tick % (fiery ? 2 : 4) != 0)
        head->lunge_cooldown++;
}

/* Where a gain and a cost overlap, the gain takes precedence. */
static Traits active_traits(const RacerContext *racer)
{
    const TraitTimers *timers = &racer->pace->timers;
    Traits helping = 0;
    Traits hindering = 0;
    for (Trait trait = 0; trait < TRAIT_COUNT && !racer->eel->pose.finish_ticks; trait++) {
        if (racer->world->tick < timers->helped[trait])
            helping |= traits_of(trait);
        else if (racer->world->tick < timers->hindered[trait])
            hindering |= traits_of(trait);
    }
    return traits_with_active(racer->eel->pose.traits, helping, hindering);
}

/* Rubber banding: a racer that falls behind speeds up, which keeps the field in one picture. */
static float catch_up_factor(const RacerContext *racer)
{
    float gap = 0;
    for (int i = 0; i < RACER_COUNT; i++)
        gap = float_max(gap, racer->field[i].progress - racer->pace->progress);
    return mix(1, MAX_CATCH_UP, smoothstep(WAKE_LENGTH, 4 * WAKE_LENGTH, gap));
}

static void set_speed(const RacerContext *racer)
{
    const Stage *stage = racer->world->stage;
    const EelPose *pose = &racer->eel->pose;
    RacerPace *pace = racer->pace;
    Head *head = &racer->eel->head;
    if (racer->world->match.ticks_played % FORM_TICKS == 1)
        pace->target_form = 1 + rng_between(&pace->form_rng, -FORM_RANGE, FORM_RANGE);
    pace->form = move_toward(pace->form, pace->target_form, FORM_DRIFT * TICK);

    const Vec3 out = vec3_sub(head->position, track_point(&stage->track, pace->progress));
    float factor = pose->finish_ticks
                       ? FINISHED_PACE
                       : pace->form * catch_up_factor(racer) * traits_speed_factor(pose->traits);
    factor *= pose->dazed > 0 ? DAZED_PACE : 1;
    factor *= vec3_length(vec3_horizontal(out)) > TRACK_RADIUS + 1 ? OFF_TRACK_PACE : 1;
    head->stats.speed =
        move_toward(head->stats.speed, factor * stage->scene.eel.speed, ACCELERATION * TICK);
    head->stats.turn =
        stage->scene.eel.turn * DEGREE * (traits_hinder(pose->traits, TRAIT_HEADLONG) ? 0.6f : 1);
}

void pace_step(RacerPace field[RACER_COUNT], World *world)
{
    for (int i = 0; i < RACER_COUNT; i++) {
        RacerContext racer = {world, field, &field[i], &world->eels.items[i], i};
        if (!racer.eel->pose.finish_ticks) {
            trigger_track_traits(&racer);
            trigger_rival_traits(&racer);
            shy_at_crabs(&racer);
            recover_stamina(&racer);
            if (is_ready(&racer, TRAIT_GREEDY))
                shoal_remove(world->shoal, is_eaten, &racer);
        }
        racer.eel->pose.traits = active_traits(&racer);
        set_speed(&racer);
    }
}
