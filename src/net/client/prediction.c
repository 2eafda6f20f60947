/* Client-side prediction: simulates the player's eel, and those near it, ahead of the server. */
#include "net/client/prediction.h"

#include "net/client/jitter_buffer.h"
#include "net/client/replica.h"

enum {
    /* The longest gap between two snapshots that the replicas are simulated across. */
    MAX_CATCH_UP_TICKS = 4 * TICKS_PER_SNAPSHOT,
    MAX_IN_REACH = 64, /* The most spheres that one head dodges. */
};

void prediction_release(Prediction *prediction)
{
    for (int i = 0; i < MAX_EELS; i++)
        eel_destroy(&prediction->replicas[i]);
    for (int i = 0; i < MAX_PREDICTED_EELS; i++)
        eel_destroy(&prediction->near[i]);
    snapshot_release(&prediction->snapshot);
    snapshot_release(&prediction->previous);
    snapshot_release(&prediction->current);
    eel_collisions_release(&prediction->collision);
    free(prediction->in_reach.items);
}

/* Infers the input that turned the head from `last` to `pose` in so many ticks. */
static void rival_input_observe(RivalInput *rival, const Head *last, const EelPose *pose, int ticks)
{
    const float max_turn = last->stats.turn * TICK * (float)ticks;
    const float turned = wrap_angle(vec3_yaw(pose->heading) - last->yaw);
    rival->observed = (Intent){.turn = clamp(turned / max_turn, -1, 1)};
}

static void rival_input_add_plan(RivalInput *rival, const PlayerState *state, int eel)
{
    if (!(state->bot_eels >> eel & 1)) {
        rival->from = rival->until = 0;
        return;
    }
    if (state->bot_tick != rival->until + 1)
        rival->from = state->bot_tick;
    for (int i = 0; i < TICKS_PER_SNAPSHOT; i++) {
        rival->until = state->bot_tick + i;
        rival->planned[rival->until % COUNT_OF(rival->planned)] = state->bot_intents[eel][i];
    }
}

/* Returns the input for the step that leads to that tick. */
static Intent rival_input_at(const RivalInput *rival, int64_t tick)
{
    const bool known = tick >= rival->from && tick <= rival->until;
    return known ? rival->planned[tick % COUNT_OF(rival->planned)] : rival->observed;
}

static Surroundings surroundings_of(Prediction *prediction, const Stage *stage, const Eel *eels,
                                    int count, int swimmer)
{
    const Head *head = &eels[swimmer].head;
    const float reach = head->stats.radius + 3 * head->stats.speed * TICK;
    prediction->in_reach.count = 0;
    for (int i = 0; i < count; i++) {
        for (int j = i == swimmer ? NECK_SPHERES : 0; j < eels[i].body.count; j++) {
            const Sphere sphere = eels[i].body.items[j];
            if (vec3_distance(sphere.centre, head->position) < reach + sphere.radius)
                LIST_APPEND(prediction->in_reach, sphere);
        }
    }
    return (Surroundings){stage, &prediction->snapshot.zones, prediction->in_reach.items,
                          int_min(prediction->in_reach.count, MAX_IN_REACH)};
}

/* Does what world_step() does to eels, in the step that leads to `tick`. `eel_indices` gives
 * each eel's index in the snapshot. */
static void step_eels(Prediction *prediction, const Stage *stage, Eel *eels, const int *eel_indices,
                      int count, int64_t tick)
{
    const int64_t ahead = tick - prediction->state.tick;
    if (ahead <= prediction->snapshot.match.countdown)
        return;
    for (int i = 0; i < count; i++) {
        const Surroundings surroundings = surroundings_of(prediction, stage, eels, count, i);
        const Intent intent = eel_indices[i] == prediction->state.eel && tick <= prediction->tick
                                  ? prediction->inputs[tick % MAX_PREDICTED_TICKS]
                                  : rival_input_at(&prediction->rival_inputs[eel_indices[i]], tick);
        eel_step(&eels[i], intent, &surroundings);
    }
    eel_collisions_resolve(&prediction->collision, stage, eels, count);
}

/* Simulates the replicas from the last snapshot to this one, with the input that this one
 * implies. */
static void catch_up(Prediction *prediction, const Stage *stage, const PlayerState *state,
                     const Snapshot *snapshot)
{
    const int ticks = (int)(state->tick - prediction->state.tick);
    const int count = int_min(prediction->snapshot.eels.count, snapshot->eels.count);
    int eel_indices[MAX_EELS];
    for (int i = 0; i < count; i++) {
        eel_indices[i] = i;
        rival_input_observe(&prediction->rival_inputs[i], &prediction->replicas[i].head,
                            &snapshot->eels.items[i], ticks);
    }
    for (int i = 1; i <= int_min(ticks, MAX_CATCH_UP_TICKS); i++)
        step_eels(prediction, stage, prediction->replicas, eel_indices, count,
                  prediction->state.tick + i);
}

bool prediction_accept_state(Prediction *prediction, const Stage *stage, const PlayerState *state,
                             const Snapshot *snapshot, bool discontinuous)
{
    const Snapshot *last = &prediction->snapshot;
    const bool teleported = discontinuous || state->eel != prediction->state.eel ||
                            eel_was_teleported(last, snapshot, state->eel);
    for (int i = 0; i < snapshot->eels.count; i++)
        rival_input_add_plan(&prediction->rival_inputs[i], state, i);
    if (!discontinuous)
        catch_up(prediction, stage, state, snapshot);
    for (int i = 0; i < snapshot->eels.count; i++) {
        if (discontinuous || eel_was_teleported(last, snapshot, i)) {
            replica_reset(&prediction->replicas[i], stage, snapshot, i);
            prediction->rival_inputs[i].observed = (Intent){0};
        }
        replica_correct(&prediction->replicas[i], stage, snapshot, i);
    }
    Eel *own = &prediction->replicas[state->eel];
    own->body.items->centre = state->head.position;
    eel_finish_step(own, stage);
    own->head = state->head;

    if (discontinuous || prediction->tick < state->tick)
        prediction->tick = state->tick;
    prediction->state = *state;
    snapshot_copy(&prediction->snapshot, snapshot);
    return teleported;
}

static bool comes_within(const Eel *eel, Vec3 point, float reach)
{
    for (int i = 0; i < eel->body.count; i++)
        if (vec3_distance(eel->body.items[i].centre, point) < reach)
            return true;
    return false;
}

/* Copies the player's replica, and those that it could meet within so many ticks. They keep the
 * order in which the server steps them. */
static void gather_near(Prediction *prediction, int ticks)
{
    const PlayerState *state = &prediction->state;
    const EelStats *stats = &state->head.stats;
    const float reach = 6 * stats->radius + 4 * stats->speed * TICK * (float)ticks;
    int free_slots = MAX_PREDICTED_EELS - 1;
    prediction->near_count = 0;
    for (int i = 0; i < prediction->snapshot.eels.count; i++) {
        if (i == state->eel)
            prediction->own = prediction->near_count;
        else if (!comes_within(&prediction->replicas[i], state->head.position, reach) ||
                 free_slots-- <= 0)
            continue;
        prediction->eel_indices[prediction->near_count] = i;
        replica_copy(&prediction->near[prediction->near_count++], &prediction->replicas[i]);
    }
}

static void snapshot_own_eel(const Prediction *prediction, Snapshot *snapshot)
{
    snapshot_clear(snapshot);
    eel_snapshot(&prediction->near[prediction->own], snapshot);
}

void prediction_step(Prediction *prediction, const Stage *stage, Intent intent)
{
    prediction->inputs[++prediction->tick % MAX_PREDICTED_TICKS] = intent;
    snapshot_own_eel(prediction, &prediction->previous);
    step_eels(prediction, stage, prediction->near, prediction->eel_indices, prediction->near_count,
              prediction->tick);
    snapshot_own_eel(prediction, &prediction->current);
}

void prediction_replay(Prediction *prediction, const Stage *stage, int dropped_ticks)
{
    const int ticks = (int)(prediction->tick - prediction->state.tick) - dropped_ticks;
    gather_near(prediction, ticks + TICKS_PER_SNAPSHOT);
    prediction->tick = prediction->state.tick;
    snapshot_own_eel(prediction, &prediction->previous);
    snapshot_own_eel(prediction, &prediction->current);
    for (int i = 0; i < ticks; i++)
        prediction_step(prediction, stage,
                        prediction->inputs[(prediction->tick + 1) % MAX_PREDICTED_TICKS]);
}
