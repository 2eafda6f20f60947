#include "net/client/prediction.h"

#include "net/client/jitter_buffer.h"
#include "net/client/replica.h"

enum {
    LONGEST_GAP = 4 * TICKS_PER_SNAPSHOT, /* between seats, that doubles will swim across */
    MOST_IN_REACH = 64,                   /* spheres that one head will dodge */
};

void prediction_release(Prediction *forecast)
{
    for (int i = 0; i < MAX_EELS; i++)
        eel_destroy(&forecast->replicas[i]);
    for (int i = 0; i < MAX_PREDICTED_EELS; i++)
        eel_destroy(&forecast->near[i]);
    snapshot_release(&forecast->snapshot);
    snapshot_release(&forecast->previous);
    snapshot_release(&forecast->current);
    snapshot_release(&forecast->between);
    eel_collisions_release(&forecast->collision);
    free(forecast->in_reach.items);
}

static Surroundings surroundings_of(Prediction *forecast, const Stage *stage, const Eel *eels,
                                    int count, int swimmer)
{
    const Head *head = &eels[swimmer].head;
    const float reach = head->stats.radius + 3 * head->stats.speed * TICK;
    forecast->in_reach.count = 0;
    for (int i = 0; i < count; i++) {
        for (int j = i == swimmer ? NECK_SPHERES : 0; j < eels[i].body.count; j++) {
            const Sphere sphere = eels[i].body.items[j];
            if (vec3_distance(sphere.centre, head->position) < reach + sphere.radius)
                LIST_APPEND(forecast->in_reach, sphere);
        }
    }
    return (Surroundings){stage, &forecast->snapshot.zones, forecast->in_reach.items,
                          int_min(forecast->in_reach.count, MOST_IN_REACH)};
}

/* As the world does, for the step that leads to that tick. `numbers` says which eel each is. */
static void swim(Prediction *forecast, const Stage *stage, Eel *eels, const int *numbers, int count,
                 int64_t tick)
{
    const int64_t ahead = tick - forecast->state.tick;
    if (ahead <= forecast->snapshot.match.countdown)
        return;
    for (int i = 0; i < count; i++) {
        const Surroundings surroundings = surroundings_of(forecast, stage, eels, count, i);
        const Intent intent = numbers[i] == forecast->state.eel && tick <= forecast->tick
                                  ? forecast->inputs[tick % MAX_PREDICTED_TICKS]
                                  : rival_input_at(&forecast->rival_inputs[numbers[i]],
                                                   forecast->snapshot.tick + ahead - 1);
        eel_step(&eels[i], intent, &surroundings);
    }
    eel_collisions_resolve(&forecast->collision, stage, eels, count);
}

static void forget_fish_at(Snapshot *moment, const Scene *scene, Vec3 place)
{
    const FishPose *eaten = snapshot_nearest_prey(moment, scene, place);
    int kept = 0;
    for (int i = 0; i < moment->fish.count; i++)
        if (&moment->fish.items[i] != eaten)
            moment->fish.items[kept++] = moment->fish.items[i];
    moment->fish.count = kept;
}

/* What the bots saw, so many ticks after the last moment. */
static void imagine_between(Prediction *forecast, const Stage *stage, const Snapshot *next,
                            int past, int ticks)
{
    Snapshot *between = &forecast->between;
    snapshot_interpolate(between, &forecast->snapshot, next, (float)past / (float)ticks);
    between->tick = forecast->snapshot.tick + past;
    for (int i = 0; i < int_min(between->eels.count, next->eels.count); i++) {
        const Head *head = &forecast->replicas[i].head;
        between->eels.items[i].heading = vec3_heading(head->yaw, head->pitch);
        between->spheres.items[between->eels.items[i].first_sphere].centre = head->position;
    }
    for (int i = int_max(next->events.count - MAX_EELS, 0); i < next->events.count; i++) {
        const Event *event = &next->events.items[i];
        if (event->kind == EVENT_BITE && event->tick > forecast->snapshot.tick &&
            event->tick <= between->tick)
            forget_fish_at(between, &stage->scene, event->position);
    }
}

/* Has the doubles swim from the last moment to this one, in the light of how this one turned out.
 */
static void catch_up(Prediction *forecast, const Stage *stage, const Snapshot *moment, int ticks)
{
    const int count = int_min(forecast->snapshot.eels.count, moment->eels.count);
    int numbers[MAX_EELS];
    for (int i = 0; i < count; i++) {
        numbers[i] = i;
        rival_input_observe(&forecast->rival_inputs[i], &forecast->replicas[i].head,
                            &moment->eels.items[i], ticks);
    }
    for (int i = 1; i <= int_min(ticks, LONGEST_GAP); i++) {
        swim(forecast, stage, forecast->replicas, numbers, count, forecast->state.tick + i);
        if (i < ticks)
            imagine_between(forecast, stage, moment, i, ticks);
        for (int eel = 0; eel < count; eel++)
            rival_input_run_bot(&forecast->rival_inputs[eel], stage,
                                i < ticks ? &forecast->between : moment);
    }
}

bool prediction_accept_state(Prediction *forecast, const Stage *stage, const PlayerState *seat,
                             const Snapshot *moment, bool break_before)
{
    const Snapshot *last = &forecast->snapshot;
    const bool afresh = break_before || seat->eel != forecast->state.eel ||
                        eel_was_teleported(last, moment, seat->eel);
    if (!break_before)
        catch_up(forecast, stage, moment, (int)(seat->tick - forecast->state.tick));
    for (int i = 0; i < moment->eels.count; i++) {
        if (break_before || eel_was_teleported(last, moment, i)) {
            replica_reset(&forecast->replicas[i], stage, moment, i);
            forecast->rival_inputs[i] = rival_input_create(stage, i);
        }
        replica_correct(&forecast->replicas[i], stage, moment, i);
    }
    Eel *own = &forecast->replicas[seat->eel];
    own->body.items->centre = seat->head.position;
    eel_finish_step(own, stage);
    own->head = seat->head;

    if (break_before || forecast->tick < seat->tick)
        forecast->tick = seat->tick;
    forecast->state = *seat;
    snapshot_copy(&forecast->snapshot, moment);
    return afresh;
}

static bool comes_within(const Eel *eel, Vec3 point, float reach)
{
    for (int i = 0; i < eel->body.count; i++)
        if (vec3_distance(eel->body.items[i].centre, point) < reach)
            return true;
    return false;
}

/* They keep the order in which the server steps them. */
static void gather_near(Prediction *forecast, int ticks)
{
    const PlayerState *seat = &forecast->state;
    const EelStats *physique = &seat->head.stats;
    const float reach = 6 * physique->radius + 4 * physique->speed * TICK * (float)ticks;
    int room = MAX_PREDICTED_EELS - 1;
    forecast->near_count = 0;
    for (int i = 0; i < forecast->snapshot.eels.count; i++) {
        if (i == seat->eel)
            forecast->own = forecast->near_count;
        else if (!comes_within(&forecast->replicas[i], seat->head.position, reach) || room-- <= 0)
            continue;
        forecast->eel_indices[forecast->near_count] = i;
        replica_copy(&forecast->near[forecast->near_count++], &forecast->replicas[i]);
    }
}

static void capture(const Prediction *forecast, Snapshot *moment)
{
    snapshot_clear(moment);
    eel_snapshot(&forecast->near[forecast->own], moment);
}

void prediction_step(Prediction *forecast, const Stage *stage, Intent intent)
{
    forecast->inputs[++forecast->tick % MAX_PREDICTED_TICKS] = intent;
    capture(forecast, &forecast->previous);
    swim(forecast, stage, forecast->near, forecast->eel_indices, forecast->near_count,
         forecast->tick);
    capture(forecast, &forecast->current);
}

void prediction_replay(Prediction *forecast, const Stage *stage, int unsaid)
{
    const int ticks = (int)(forecast->tick - forecast->state.tick) - unsaid;
    gather_near(forecast, ticks + TICKS_PER_SNAPSHOT);
    forecast->tick = forecast->state.tick;
    capture(forecast, &forecast->previous);
    capture(forecast, &forecast->current);
    for (int i = 0; i < ticks; i++)
        prediction_step(forecast, stage,
                        forecast->inputs[(forecast->tick + 1) % MAX_PREDICTED_TICKS]);
}
