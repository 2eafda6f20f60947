/* support/key_bot.h: a bot that plays as a person does, by tapping keys into the game's steering.
 *
 * It decides a few times a second, at uneven intervals, from a position that it misjudges, and each
 * tap lands late. It allows for the taps that it has already made. Two arrows together count as one
 * tap. It is all in this header because a benchmark is one source file. */
#ifndef EELTANK_SUPPORT_KEY_BOT_H
#define EELTANK_SUPPORT_KEY_BOT_H
#include "app/input/steering.h"
#include "world/coil/lanes.h"
#include "world/eel/tactics.h"

typedef enum {
    BOT_PLAYS,       /* It follows its tactics, and lunges when they say so. */
    BOT_SPAMS_LUNGE, /* It also presses Space whenever it can, at no cost in taps. */
    BOT_HOLDS_KEY,
    BOT_MASHES,
    BOT_IDLE
} BotHabit;

typedef struct {
    BotHabit habit;
    float taps;  /* The most taps a second, on average. */
    float delay; /* The seconds from seeing to the tap's landing. */
    float error; /* How far it misjudges its position, at most, along each axis. */
    bool chases, ignores_lanes, never_dodges;
    Action held_key;
} BotProfile;

typedef struct {
    int64_t tick;
    Action key;
    int way; /* For arrows, the eighths of a turn to the left of the screen's right. */
} BotTap;

enum { MAX_BOT_TAPS = 8, BOT_WAYS = 8 };

typedef struct {
    BotProfile profile;
    Tactics tactics;
    KeySteering steering;
    Rng rng;
    int level;
    float rightward; /* The yaw of the screen's right. */
    int64_t decide_at;
    BotTap waiting[MAX_BOT_TAPS]; /* The taps that have not landed yet, oldest first. */
    int waiting_count;
    int taps_made;
} KeyBot;

static inline KeyBot key_bot_create(BotProfile profile, int seed)
{
    return (KeyBot){.profile = profile, .rng = rng_seeded(seed, 1000), .level = -1};
}

static inline void key_bot_enter_level(KeyBot *bot, const Stage *stage, int level)
{
    bot->rightward = stage->scene.camera.yaw * DEGREE;
    bot->level = level;
    bot->tactics = tactics_create(0, &bot->rng);
    bot->tactics.options = (TacticsOptions){.coils = !bot->profile.chases,
                                            .changes_lane = !bot->profile.ignores_lanes,
                                            .dodges = !bot->profile.never_dodges,
                                            .eight_ways = true,
                                            .first_way = bot->rightward,
                                            .interval = 0.5f / bot->profile.taps + 0.08f};
}

static inline float key_bot_yaw(const KeyBot *bot, int way)
{
    return bot->rightward + (float)way * TAU / BOT_WAYS;
}

/* Returns where the bot believes that its head will be when a tap that it makes now lands. */
static inline Swimmer key_bot_foresee(KeyBot *bot, const Stage *stage, const Snapshot *snapshot)
{
    Swimmer swimmer = swimmer_of(stage, snapshot, 0);
    float yaw = bot->steering.has_course ? bot->steering.course + bot->rightward : swimmer.yaw;
    const BotTap *tap = bot->waiting;
    for (int ahead = 0; ahead < seconds_to_ticks(bot->profile.delay); ahead++) {
        for (; tap < bot->waiting + bot->waiting_count && tap->tick <= snapshot->tick + ahead;
             tap++) {
            const int climb = (tap->key == ACTION_CLIMB) - (tap->key == ACTION_DIVE);
            swimmer.lane = int_clamp(swimmer.lane + climb, 0, LANE_COUNT - 1);
            yaw = tap->key == ACTION_GO_UP ? key_bot_yaw(bot, tap->way) : yaw;
        }
        swimmer_advance(&swimmer, stage, yaw, TICK);
    }
    swimmer.position = vec3_add_scaled(swimmer.position, vec3_horizontal(rng_in_cube(&bot->rng)),
                                       bot->profile.error);
    return swimmer;
}

/* Chooses the one tap that is most needed, and returns false if none is. ACTION_GO_UP stands for
 * the arrows of tap->way. */
static inline bool key_bot_choose(KeyBot *bot, const Stage *stage, const Snapshot *snapshot,
                                  BotTap *tap)
{
    if (bot->profile.habit == BOT_MASHES) {
        static const Action keys[] = {ACTION_GO_UP, ACTION_GO_UP, ACTION_GO_UP,
                                      ACTION_GO_UP, ACTION_LEFT,  ACTION_RIGHT,
                                      ACTION_CLIMB, ACTION_DIVE,  ACTION_LUNGE};
        tap->key = keys[rng_next(&bot->rng) % COUNT_OF(keys)];
        tap->way = 2 * (int)(rng_next(&bot->rng) % 4);
        return true;
    }
    const Swimmer swimmer = key_bot_foresee(bot, stage, snapshot);
    const Course course = tactics_course(&bot->tactics, stage, snapshot, &swimmer);
    const float off_course = fabsf(wrap_angle(course.yaw - swimmer.yaw));
    tap->way = (int)lrintf(wrap_angle(course.yaw - bot->rightward) * BOT_WAYS / TAU);
    if (course.lane != swimmer.lane)
        tap->key = course.lane > swimmer.lane ? ACTION_CLIMB : ACTION_DIVE;
    else if (course.lunge && snapshot->eels.items->stamina >= 1 && bot->waiting_count == 0)
        tap->key = ACTION_LUNGE;
    else
        tap->key = ACTION_GO_UP;
    return tap->key != ACTION_GO_UP || off_course > 15 * DEGREE;
}

static inline void key_bot_land(KeyBot *bot, BotTap tap, double now)
{
    if (tap.key != ACTION_GO_UP) {
        steering_key(&bot->steering, tap.key, PHASE_TYPED, now);
        return;
    }
    static const Action arrows[] = {ACTION_GO_RIGHT, ACTION_GO_UP, ACTION_GO_LEFT, ACTION_GO_DOWN};
    const int way = tap.way + BOT_WAYS;
    steering_key(&bot->steering, arrows[way / 2 % 4], PHASE_TYPED, now);
    if (way % 2)
        steering_key(&bot->steering, arrows[(way / 2 + 1) % 4], PHASE_TYPED, now);
}

static inline void key_bot_tap(KeyBot *bot, const Stage *stage, const Snapshot *snapshot,
                               double now)
{
    if (snapshot->tick >= bot->decide_at && bot->waiting_count < MAX_BOT_TAPS) {
        BotTap tap = {.tick = snapshot->tick + seconds_to_ticks(bot->profile.delay)};
        const bool taps = key_bot_choose(bot, stage, snapshot, &tap);
        if (taps)
            bot->waiting[bot->waiting_count++] = tap;
        bot->taps_made += taps;
        const float pause = (taps ? 1 : 0.4f) * rng_between(&bot->rng, 0.8f, 1.2f);
        bot->decide_at = snapshot->tick + seconds_to_ticks(pause / bot->profile.taps);
    }
    if (bot->waiting_count > 0 && bot->waiting->tick <= snapshot->tick) {
        key_bot_land(bot, bot->waiting[0], now);
        bot->waiting_count--;
        for (int i = 0; i < bot->waiting_count; i++)
            bot->waiting[i] = bot->waiting[i + 1];
    }
}

/* The Driver callback, whose context is a KeyBot. */
static inline Intent key_bot_drive(void *context, const Stage *stage, const Snapshot *snapshot)
{
    KeyBot *bot = context;
    const BotHabit habit = bot->profile.habit;
    const double now = 100 + snapshot_seconds(snapshot);
    if (snapshot->match.level != bot->level)
        key_bot_enter_level(bot, stage, snapshot->match.level);
    if (habit == BOT_HOLDS_KEY && snapshot->tick % 2 == 0)
        steering_key(&bot->steering, bot->profile.held_key, PHASE_TYPED, now);
    if (habit == BOT_SPAMS_LUNGE && snapshot->eels.items->stamina >= 1)
        steering_key(&bot->steering, ACTION_LUNGE, PHASE_TYPED, now);
    if (habit != BOT_HOLDS_KEY && habit != BOT_IDLE)
        key_bot_tap(bot, stage, snapshot, now);
    return steering_intent(&bot->steering, stage, snapshot, 0, bot->rightward, now);
}
#endif
