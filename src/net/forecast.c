#include "net/forecast.h"

#include <string.h>

#include "net/playout.h"

enum { MOST_LAID = 100, LONGEST_GAP = 4 * TICKS_A_REEL };

#define LIST_COPY(copy, list)         \
    (LIST_RESIZE(copy, (list).count), \
     memcpy((copy).items, (list).items, (size_t)(list).count * sizeof *(list).items))

void forecast_release(Forecast *forecast)
{
    for (int i = 0; i < MAX_EELS; i++)
        eel_destroy(&forecast->known[i]);
    for (int i = 0; i < FORECAST_EELS; i++)
        eel_destroy(&forecast->near[i]);
    moment_release(&forecast->moment);
    moment_release(&forecast->last);
    moment_release(&forecast->now);
    tangle_release(&forecast->tangle);
    free(forecast->in_reach.items);
}

static int winded_in(const Moment *moment, int eel)
{
    int winded = (int)((1 - moment->eels.items[eel].breath) * REST_TICKS);
    for (int i = 0; i < moment->events.count; i++) {
        const Event *event = &moment->events.items[i];
        if (event->kind == EVENT_LUNGE && event->eel == eel)
            winded = int_max(winded, LUNGE_TICKS + REST_TICKS - (int)(moment->tick - event->tick));
    }
    return winded;
}

static Head head_seen(Physique physique, const Stage *stage, const Moment *moment, int eel)
{
    const Vec3 heading = moment->eels.items[eel].heading;
    return (Head){physique, stage_confine(stage, moment_body(moment, eel)->centre, physique.radius),
                  vec3_yaw(heading), vec3_pitch(heading), .winded = winded_in(moment, eel)};
}

static Intent habit_between(const Head *last, const Head *next, int ticks)
{
    const float most = last->physique.turn * TICK * (float)int_max(ticks, 1);
    const float bound_for = next->pitch + (next->pitch - last->pitch);
    return (Intent){.turn = clamp(wrap_angle(next->yaw - last->yaw) / most, -1, 1),
                    .climb = clamp(bound_for / STEEPEST_PITCH, -1, 1)};
}

static void lay_afresh(Eel *eel, const Stage *stage, const Moment *moment, int number)
{
    const EelPose *pose = &moment->eels.items[number];
    const Eel born = eel_create(&stage->scene, 0);
    eel->head = born.head;
    eel->born_with = born.born_with;
    eel->segments = (float)int_min(pose->count - 1, MOST_LAID);
    eel->pose = *pose;
    eel_place(eel, stage, stage_confine(stage, moment_body(moment, number)->centre, 0),
              vec3_yaw(pose->heading));
    eel->head.physique.radius = moment_body(moment, number)->radius;
}

/* A moment does not tell how the muscles are swinging, but an eel that has swum the same way has
 * the same swing. All that remains is to push its spheres to where they were seen. */
static void conform(Eel *eel, const Stage *stage, const Moment *moment, int number)
{
    eel->pose = moment->eels.items[number];
    const int count = eel->pose.count;
    const Joint tip = eel->spine.items[eel->spine.count - 1];
    if (eel->spine.count != count)
        eel->segments = (float)(count - 1);
    while (eel->spine.count < count)
        LIST_APPEND(eel->spine, tip);
    eel->spine.count = count;
    LIST_RESIZE(eel->body, count);
    memcpy(eel->body.items, moment_body(moment, number), (size_t)count * sizeof(Sphere));
    eel_give_way(eel, stage);
}

static void learn_eel(Forecast *forecast, const Stage *stage, const Moment *moment, int number,
                      int ticks_swum)
{
    Eel *eel = &forecast->known[number];
    const Head seen = head_seen(eel->head.physique, stage, moment, number);
    const Surroundings open_water = {.stage = stage};
    forecast->habits[number] =
        ticks_swum > 0 ? habit_between(&eel->head, &seen, ticks_swum) : (Intent){0};
    for (int i = 0; i < ticks_swum; i++)
        eel_step(eel, forecast->habits[number], &open_water);
    conform(eel, stage, moment, number);
    eel->head = seen;
}

bool forecast_learn(Forecast *forecast, const Stage *stage, const Seat *seat, const Moment *moment,
                    bool break_before)
{
    const Moment *last = &forecast->moment;
    const int64_t passed = seat->tick - forecast->seat.tick;
    const int swum = int_clamp((int)passed - last->tally.countdown, 0, LONGEST_GAP);
    const bool afresh = break_before || seat->eel != forecast->seat.eel ||
                        playout_was_placed(last, moment, seat->eel);
    for (int i = 0; i < moment->eels.count; i++) {
        const bool placed = break_before || playout_was_placed(last, moment, i);
        if (placed)
            lay_afresh(&forecast->known[i], stage, moment, i);
        learn_eel(forecast, stage, moment, i, placed ? 0 : swum);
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

static void copy_eel(Eel *copy, const Eel *eel)
{
    copy->head = eel->head;
    copy->pose = eel->pose;
    copy->segments = eel->segments;
    copy->born_with = eel->born_with;
    LIST_COPY(copy->spine, eel->spine);
    LIST_COPY(copy->body, eel->body);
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
    const float reach = 4 * physique->radius + 3 * physique->speed * TICK * (float)ticks;
    int room = FORECAST_EELS - 1;
    forecast->near_count = 0;
    for (int i = 0; i < forecast->moment.eels.count; i++) {
        if (i == seat->eel)
            forecast->own = forecast->near_count;
        else if (!comes_within(&forecast->known[i], seat->head.position, reach) || room-- <= 0)
            continue;
        forecast->numbers[forecast->near_count] = i;
        copy_eel(&forecast->near[forecast->near_count++], &forecast->known[i]);
    }
}

static Surroundings surroundings_of(Forecast *forecast, const Stage *stage, int swimmer)
{
    const Head *head = &forecast->near[swimmer].head;
    const float reach = head->physique.radius + 3 * head->physique.speed * TICK;
    forecast->in_reach.count = 0;
    for (int i = 0; i < forecast->near_count; i++) {
        const Eel *eel = &forecast->near[i];
        for (int j = i == swimmer ? NECK_SPHERES : 0; j < eel->body.count; j++) {
            const Sphere sphere = eel->body.items[j];
            if (vec3_distance(sphere.centre, head->position) < reach + sphere.radius)
                LIST_APPEND(forecast->in_reach, sphere);
        }
    }
    return (Surroundings){stage, &forecast->moment.furnishing, forecast->in_reach.items,
                          forecast->in_reach.count};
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
    if (forecast->tick - forecast->seat.tick > forecast->moment.tally.countdown) {
        for (int i = 0; i < forecast->near_count; i++) {
            const Surroundings surroundings = surroundings_of(forecast, stage, i);
            eel_step(&forecast->near[i],
                     i == forecast->own ? intent : forecast->habits[forecast->numbers[i]],
                     &surroundings);
        }
        tangle_ease(&forecast->tangle, stage, forecast->near, forecast->near_count);
    }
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
