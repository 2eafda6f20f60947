#include "support/games.h"
#include "support/key_bot.h"
#include "support/suite.h"
#include "world/coil/length.h"
#include "world/coil/prey.h"

/* One for each test, since each runs in a process of its own. */
static Game *game;

/* Opens a tank under the coil rules that holds nothing but an eel, heading right in lane 1. */
static void begin(int seed, const char *settings)
{
    static ModeRules rules;
    char all[128];
    snprintf(all, sizeof all, "scene.mode=zen|%s", settings);
    if (game)
        game_destroy(game);
    game = classic_with(seed, all);
    rules = *game->world->rules;
    rules.after_tick = NULL;
    game->world->rules = &rules;
    prey_clear(game->world);
    eel_place(game->world->eels.items, game->stage, vec3(12, lane_height(game->stage, 1), 22), 0);
    world_take_snapshot(game->world, &game->current);
}

static void add_prey(PreyKind kind, int count, int lane, float x, float z)
{
    prey_add(game->world, (PreySpawn){kind, count, lane, .placed = true, .at = vec3(x, 0, z)});
    world_take_snapshot(game->world, &game->current);
}

/* Plays until the first event of that kind, and returns its count, or 0 if the time runs out. */
static int play_until(EventKind kind, int seconds)
{
    for (int tick = 0; tick < seconds * TICK_RATE; tick++) {
        const Snapshot *now = run_for(game, 1);
        for (int i = 0; i < now->events.count; i++)
            if (now->events.items[i].kind == kind)
                return int_max(now->events.items[i].count, 1);
    }
    return 0;
}

static Course course_among(Prop prop)
{
    Rng rng = rng_seeded(1, 0);
    Tactics tactics = tactics_create(0, &rng);
    LIST_APPEND(game->current.props, prop);
    const Swimmer swimmer = swimmer_of(game->stage, &game->current, 0);
    const Course course = tactics_course(&tactics, game->stage, &game->current, &swimmer);
    game->current.props.count--;
    return course;
}

static Prop prop_at(PropKind kind, int lane, float x, float z)
{
    return (Prop){kind, .sphere = {vec3(x, lane_height(game->stage, lane), z), 1.7f}, .health = 1};
}

START_TEST(the_autopilot_changes_lane_and_coils_a_whole_shoal_even_when_late)
{
    int caught = 0;
    for (int seed = 0; seed < 12; seed++) {
        begin(seed + 1, seed % 2 ? "pilot.delay=0.3" : "");
        add_prey(PREY_SHOAL, 5, seed % LANE_COUNT, 32, 16);
        caught += play_until(EVENT_COIL, 12);
    }
    ck_assert_int_ge(caught, 55);
}
END_TEST

START_TEST(the_chase_style_never_sets_out_to_coil)
{
    begin(1, "pilot.style=chase");
    add_prey(PREY_SHOAL, 5, 1, 32, 16);
    ck_assert_int_lt(play_until(EVENT_COIL, 8), 3);
}
END_TEST

START_TEST(the_autopilot_lunges_at_a_stray)
{
    begin(1, "");
    add_prey(PREY_STRAY, 1, 2, 32, 16);
    ck_assert(play_until(EVENT_LUNGE, 10) && play_until(EVENT_BITE, 10));
}
END_TEST

START_TEST(an_eel_too_short_to_coil_prefers_a_stray_to_a_shoal)
{
    begin(1, "");
    length_reset(game->world, 0, 14);
    add_prey(PREY_SHOAL, 5, 0, 22, 20);
    add_prey(PREY_STRAY, 1, 2, 38, 16);
    ck_assert_int_eq(course_among((Prop){0}).lane, 2);
    length_reset(game->world, 0, 30);
    world_take_snapshot(game->world, &game->current);
    ck_assert_int_eq(course_among((Prop){0}).lane, 0);
}
END_TEST

START_TEST(a_hazard_ahead_is_dodged_only_if_it_is_in_the_lane)
{
    begin(1, "");
    add_prey(PREY_STRAY, 1, 1, 40, 22);
    const Course clear = course_among(prop_at(PROP_JELLYFISH, 2, 17, 22));
    ck_assert(clear.lane == 1 && fabsf(clear.yaw) < 0.2f);
    const Course dodge = course_among(prop_at(PROP_JELLYFISH, 1, 17, 22));
    ck_assert(dodge.lane != 1 || fabsf(dodge.yaw) > 0.7f);
}
END_TEST

START_TEST(a_signalled_strike_is_dodged_and_a_stunned_hunter_is_circled)
{
    begin(1, "");
    Prop hunter = prop_at(PROP_HUNTER, 1, 30, 22);
    hunter.state = PROP_WINDUP;
    hunter.yaw = PI;
    hunter.reach = 28;
    ck_assert_int_ne(course_among(hunter).lane, 1);
    hunter = prop_at(PROP_HUNTER, 0, 12, 17);
    hunter.state = PROP_STUNNED;
    const Course course = course_among(hunter);
    ck_assert(course.lane == 0 && course.turn_rate > 1);
}
END_TEST

START_TEST(a_shoal_that_a_nearer_eel_is_hunting_is_left_to_it)
{
    begin(1, "eel.count=2");
    add_prey(PREY_SHOAL, 5, 0, 28, 20);
    add_prey(PREY_SHOAL, 5, 2, 38, 12);
    Snapshot *now = &game->current;
    now->eels.items[1].lane = 1;
    now->spheres.items[now->eels.items[1].first_sphere].centre = vec3(28, 5, 25);
    ck_assert_int_eq(course_among((Prop){0}).lane, 0);
    now->eels.items[1].lane = 0;
    ck_assert_int_eq(course_among((Prop){0}).lane, 2);
}
END_TEST

START_TEST(it_swims_to_a_pearl_on_offer)
{
    begin(1, "");
    ck_assert_float_eq_tol(course_among(prop_at(PROP_PERK, 1, 22, 12)).yaw, PI / 4, 0.05f);
}
END_TEST

START_TEST(a_bot_that_taps_keys_late_coils_a_shoal)
{
    int caught = 0;
    for (int seed = 1; seed <= 10; seed++) {
        begin(seed, "");
        add_prey(PREY_SHOAL, 5, seed % LANE_COUNT, 32, 16);
        KeyBot bot = key_bot_create((BotProfile){.taps = 4, .delay = 0.25f, .error = 0.7f}, seed);
        game->driver = (Driver){key_bot_drive, &bot};
        caught += play_until(EVENT_COIL, 15);
    }
    ck_assert_int_ge(caught, 40);
}
END_TEST

/* A player who swims along the near side of a shoal, and then taps up, left, down and right. Each
 * tap is made as the head passes the shoal's middle by `past`, and lands a quarter of a second
 * later. */
typedef struct {
    KeySteering steering;
    float past;
    int taps;
    int64_t lands_at;
} FourTaps;

static Intent tap_round_shoal(void *context, const Stage *stage, const Snapshot *snapshot)
{
    static const Action arrows[] = {ACTION_GO_UP, ACTION_GO_LEFT, ACTION_GO_DOWN, ACTION_GO_RIGHT};
    FourTaps *player = context;
    const double now = 100 + snapshot_seconds(snapshot);
    Vec3 middle = {0};
    for (int i = 0; i < snapshot->fish.count; i++)
        middle = vec3_mix(middle, snapshot->fish.items[i].position, 1 / (float)(i + 1));
    const float past = vec3_dot(vec3_sub(snapshot_eel_spheres(snapshot, 0)->centre, middle),
                                vec3_heading((float)player->taps * PI / 2, 0));
    if (player->taps < COUNT_OF(arrows) && player->lands_at == 0 && past > player->past)
        player->lands_at = snapshot->tick + TICK_RATE / 4;
    if (player->lands_at > 0 && snapshot->tick >= player->lands_at) {
        steering_key(&player->steering, arrows[player->taps++], PHASE_TYPED, now);
        player->lands_at = 0;
    }
    return steering_intent(&player->steering, stage, snapshot, 0, 0, now);
}

START_TEST(four_late_arrow_taps_close_a_loop_round_a_shoal)
{
    for (int early = 0; early < 3; early++) {
        int coils = 0;
        for (int seed = 1; seed <= 10; seed++) {
            begin(seed, "");
            add_prey(PREY_SHOAL, 5, 1, 22, 17.5f);
            FourTaps player = {.past = 1 - 0.75f * (float)early};
            game->driver = (Driver){tap_round_shoal, &player};
            coils += play_until(EVENT_COIL, 8) >= 3;
        }
        ck_assert_msg(coils >= 8, "%d coils of 10, at timing %d", coils, early);
    }
}
END_TEST

SUITE(world_eel_tactics, a_shoal_that_a_nearer_eel_is_hunting_is_left_to_it,
      the_autopilot_changes_lane_and_coils_a_whole_shoal_even_when_late,
      the_chase_style_never_sets_out_to_coil, the_autopilot_lunges_at_a_stray,
      an_eel_too_short_to_coil_prefers_a_stray_to_a_shoal,
      a_hazard_ahead_is_dodged_only_if_it_is_in_the_lane,
      a_signalled_strike_is_dodged_and_a_stunned_hunter_is_circled, it_swims_to_a_pearl_on_offer,
      a_bot_that_taps_keys_late_coils_a_shoal, four_late_arrow_taps_close_a_loop_round_a_shoal)
