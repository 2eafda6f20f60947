#include "net/client/prediction.h"

#include "net/client/replica.h"
#include "net/client/jitter_buffer.h"

enum {
    LONGEST_GAP = 4 * TICKS_A_REEL, /* between seats, that doubles will swim across */
    MOST_IN_REACH = 64,             /* spheres that one head will dodge */
};

void forecast_release(Forecast *forecast)
{
    for (int i = 0; i < MAX_EELS; i++)
        eel_destroy(&forecast->known[i]);
    for (int i = 0; i < FORECAST_EELS; i++)
        eel_destroy(&forecast->near[i]);
    moment_release(&forecast->moment);
    moment_release(&forecast->last);
    moment_release(&forecast->now);
    moment_release(&forecast->between);
    tangle_release(&forecast->tangle);
    free(forecast->in_reach.items);
}

static Surroundings surroundings_of(Forecast *forecast, const Stage *stage, const Eel *eels,
                                    int count, int swimmer)
{
    const Head *head = &eels[swimmer].head;
    const float reach = head->physique.radius + 3 * head->physique.speed * TICK;
    forecast->in_reach.count = 0;
    for (int i = 0; i < count; i++) {
        for (int j = i == swimmer ? NECK_SPHERES : 0; j < eels[i].body.count; j++) {
            const Sphere sphere = eels[i].body.items[j];
            if (vec3_distance(sphere.centre, head->position) < reach + sphere.radius)
                LIST_APPEND(forecast->in_reach, sphere);
        }
    }
    return (Surroundings){stage, &forecast->moment.furnishing, forecast->in_reach.items,
                          int_min(forecast->in_reach.count, MOST_IN_REACH)};
}

/* As the world does, for the step that leads to that tick. `numbers` says which eel each is. */
static void swim(Forecast *forecast, const Stage *stage, Eel *eels, const int *numbers, int count,
                 int64_t tick)
{
    const int64_t ahead = tick - forecast->seat.tick;
    if (ahead <= forecast->moment.tally.countdown)
        return;
    for (int i = 0; i < count; i++) {
        const Surroundings surroundings = surroundings_of(forecast, stage, eels, count, i);
        const Intent intent =
            numbers[i] == forecast->seat.eel && tick <= forecast->tick
                ? forecast->asked[tick % FORECAST_TICKS]
                : hunch_intent(&forecast->hunches[numbers[i]], forecast->moment.tick + ahead - 1);
        eel_step(&eels[i], intent, &surroundings);
    }
    tangle_ease(&forecast->tangle, stage, eels, count);
}

static void forget_fish_at(Moment *moment, const Scene *scene, Vec3 place)
{
    const FishPose *eaten = moment_nearest_prey(moment, scene, place);
    int kept = 0;
    for (int i = 0; i < moment->fish.count; i++)
        if (&moment->fish.items[i] != eaten)
            moment->fish.items[kept++] = moment->fish.items[i];
    moment->fish.count = kept;
}

/* What the bots saw, so many ticks after the last moment. */
static void imagine_between(Forecast *forecast, const Stage *stage, const Moment *next, int past,
                            int ticks)
{
    Moment *between = &forecast->between;
    moment_blend(between, &forecast->moment, next, (float)past / (float)ticks);
    between->tick = forecast->moment.tick + past;
    for (int i = 0; i < int_min(between->eels.count, next->eels.count); i++) {
        const Head *head = &forecast->known[i].head;
        between->eels.items[i].heading = vec3_heading(head->yaw, head->pitch);
        between->spheres.items[between->eels.items[i].first].centre = head->position;
    }
    for (int i = int_max(next->events.count - MAX_EELS, 0); i < next->events.count; i++) {
        const Event *event = &next->events.items[i];
        if (event->kind == EVENT_BITE && event->tick > forecast->moment.tick &&
            event->tick <= between->tick)
            forget_fish_at(between, &stage->scene, event->position);
    }
}

/* Has the doubles swim from the last moment to this one, in the light of how this one turned out.
 */
static void catch_up(Forecast *forecast, const Stage *stage, const Moment *moment, int ticks)
{
    const int count = int_min(forecast->moment.eels.count, moment->eels.count);
    int numbers[MAX_EELS];
    for (int i = 0; i < count; i++) {
        numbers[i] = i;
        hunch_observe(&forecast->hunches[i], &forecast->known[i].head, &moment->eels.items[i],
                      ticks);
    }
    for (int i = 1; i <= int_min(ticks, LONGEST_GAP); i++) {
        swim(forecast, stage, forecast->known, numbers, count, forecast->seat.tick + i);
        if (i < ticks)
            imagine_between(forecast, stage, moment, i, ticks);
        for (int eel = 0; eel < count; eel++)
            hunch_ponder(&forecast->hunches[eel], stage, i < ticks ? &forecast->between : moment);
    }
}

bool forecast_learn(Forecast *forecast, const Stage *stage, const Seat *seat, const Moment *moment,
                    bool break_before)
{
    const Moment *last = &forecast->moment;
    const bool afresh = break_before || seat->eel != forecast->seat.eel ||
                        playout_was_placed(last, moment, seat->eel);
    if (!break_before)
        catch_up(forecast, stage, moment, (int)(seat->tick - forecast->seat.tick));
    for (int i = 0; i < moment->eels.count; i++) {
        if (break_before || playout_was_placed(last, moment, i)) {
            double_lay_afresh(&forecast->known[i], stage, moment, i);
            forecast->hunches[i] = hunch_create(stage, i);
        }
        double_conform(&forecast->known[i], stage, moment, i);
    }
    Eel *own = &forecast->known[seat->eel];
    own->body.items->centre = seat->head.position;
    eel_give_way(own, stage);
    own->head = seat->head;

    if (break_before || forecast->tick < seat->tick)
        forecast->tick = seat->tick;
    forecast->seat = *seat;
    moment_copy(&forecast->moment, moment);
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
static void gather_near(Forecast *forecast, int ticks)
{
    const Seat *seat = &forecast->seat;
    const Physique *physique = &seat->head.physique;
    const float reach = 6 * physique->radius + 4 * physique->speed * TICK * (float)ticks;
    int room = FORECAST_EELS - 1;
    forecast->near_count = 0;
    for (int i = 0; i < forecast->moment.eels.count; i++) {
        if (i == seat->eel)
            forecast->own = forecast->near_count;
        else if (!comes_within(&forecast->known[i], seat->head.position, reach) || room-- <= 0)
            continue;
        forecast->numbers[forecast->near_count] = i;
        double_copy(&forecast->near[forecast->near_count++], &forecast->known[i]);
    }
}

static void capture(const Forecast *forecast, Moment *moment)
{
    moment_clear(moment);
    eel_capture(&forecast->near[forecast->own], moment);
}

void forecast_step(Forecast *forecast, const Stage *stage, Intent intent)
{
    forecast->asked[++forecast->tick % FORECAST_TICKS] = intent;
    capture(forecast, &forecast->last);
    swim(forecast, stage, forecast->near, forecast->numbers, forecast->near_count, forecast->tick);
    capture(forecast, &forecast->now);
}

void forecast_replay(Forecast *forecast, const Stage *stage, int unsaid)
{
    const int ticks = (int)(forecast->tick - forecast->seat.tick) - unsaid;
    gather_near(forecast, ticks + TICKS_A_REEL);
    forecast->tick = forecast->seat.tick;
    capture(forecast, &forecast->last);
    capture(forecast, &forecast->now);
    for (int i = 0; i < ticks; i++)
        forecast_step(forecast, stage, forecast->asked[(forecast->tick + 1) % FORECAST_TICKS]);
}
