#include "draw/creature/hazards.h"
#include "draw/overlay/marker.h"
#include "sound/synth.h"
#include "support/run_levels.h"
#include "support/suite.h"
#include "world/mode/run.h"
#include "world/mode/run_levels.h"
#include "world/prop/hazards.h"

enum { CROWDED = 13 }; /* This level has several hazards of each kind. */

static int scheduled_hazards(int level)
{
    int count = 0;
    for (const HazardType *type = HAZARD_TYPES; type < HAZARD_TYPES + PROP_KIND_COUNT; type++) {
        const int times = level_schedule_count(&type->schedule, level);
        count += times > 0 ? type->first_count + times - 1 : 0;
    }
    return count;
}

static const Prop *first_of(const Snapshot *snapshot, PropKind kind)
{
    for (int i = 0; i < snapshot->props.count; i++)
        if (snapshot->props.items[i].kind == kind)
            return &snapshot->props.items[i];
    ck_abort_msg("there is no prop of kind %d", kind);
    return NULL;
}

static bool is_complete(const HazardSprite *sprite)
{
    return sprite->rows[0] && sprite->rows[1] && sprite->rows[2] && sprite->small;
}

START_TEST(every_hazard_has_complete_rows_and_is_announced_in_its_first_tank)
{
    for (PropKind kind = 0; kind < PROP_KIND_COUNT; kind++) {
        const HazardType *type = &HAZARD_TYPES[kind];
        const HazardLook *look = &HAZARD_LOOKS[kind];
        const bool harmless = kind == PROP_PEBBLE || kind == PROP_PEARL || kind == PROP_FOOD;
        ck_assert_msg(harmless == !type->name, "HAZARD_TYPES has no row for kind %d", kind);
        if (harmless)
            continue;
        ck_assert_msg(look->build_mesh && is_complete(&look->clear) &&
                          is_complete(&look->threatening),
                      "the %s lacks a mesh or a sprite in HAZARD_LOOKS", type->name);
        ck_assert_msg(type->radius > 0 && type->first_count > 0 && type->event_text &&
                          type->event != EVENT_BITE && type->schedule.tanks[0] > 0,
                      "the row of the %s in HAZARD_TYPES is incomplete", type->name);
        ck_assert_msg(synth_event_effect(type->event), "the %s has no sound", type->name);
        ck_assert_str_eq(hazard_type_of_event(type->event)->event_text, type->event_text);
        const int level = type->schedule.tanks[0] - 1;
        ck_assert_str_eq(run_level_announcement(level, false), type->schedule.full);
        Game *game = run_at(level, 1, RUN BARE);
        ck_assert_float_eq(first_of(&game->current, kind)->sphere.radius, type->radius);
        game_destroy(game);
    }
    ck_assert_int_le(scheduled_hazards(1000), MAX_HAZARDS);
}
END_TEST

START_TEST(none_starts_near_the_eel_or_hurts_one_that_is_slow_to_start)
{
    for (int seed = 1; seed <= 6; seed++) {
        Game *game = run_at(CROWDED, seed, RUN BARE);
        Intent nothing = {0};
        drive_by(game, &nothing);
        const Snapshot *now = run_for(game, RUN_COUNTDOWN_TICKS - 1);
        int count = 0;
        for (const Prop *prop = now->props.items; prop < now->props.items + now->props.count;
             prop++) {
            count += prop_is_hazard(prop);
            for (int i = 0; prop_is_hazard(prop) && i < now->eels.items[0].sphere_count; i++)
                if (vec3_distance(snapshot_eel_spheres(now, 0)[i].centre, prop->sphere.centre) <
                    HAZARD_CLEARANCE)
                    ck_abort_msg("seed %d: a hazard starts beside the eel", seed);
        }
        ck_assert_int_eq(count, scheduled_hazards(CROWDED));
        ck_assert_int_eq(run_for(game, 2 * TICK_RATE)->match.lives, 3);
        game_destroy(game);
    }
}
END_TEST

/* A Driver that steers straight at a hazard. */
static Intent steer_into_hazard(void *kind, const Stage *stage, const Snapshot *snapshot)
{
    (void)stage;
    const Vec3 way = vec3_sub(first_of(snapshot, *(PropKind *)kind)->sphere.centre,
                              snapshot_eel_spheres(snapshot, 0)->centre);
    return (Intent){wrap_angle(vec3_yaw(way) - vec3_yaw(snapshot->eels.items[0].heading)) * 3,
                    way.y / 2, false};
}

START_TEST(each_is_lit_before_it_hurts_and_takes_one_life_however_long_it_touches)
{
    PropKind kinds[] = {PROP_JELLYFISH, PROP_HOOK};
    const EventKind blows[] = {EVENT_STING, EVENT_HOOKED};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        Game *game = run_at(4 + i, 2, RUN BARE "eel.bite=0");
        game->driver = (Driver){steer_into_hazard, &kinds[i]};
        int lit = 0;
        while (game->current.match.lives == 3) {
            const Prop *prop = first_of(run_for(game, 1), kinds[i]);
            lit = marker_threat(&game->current, 0, prop) == THREAT_CLEAR ? 0 : lit + 1;
        }
        ck_assert_ptr_nonnull(event_now(game, blows[i]));
        ck_assert_int_gt(lit, TICK_RATE / 2);
        ck_assert_int_eq(game->current.match.clock, 40 * TICK_RATE);
        ck_assert_int_eq(run_for(game, 170)->match.lives, 2);
        game_destroy(game);
    }
}
END_TEST

START_TEST(a_jellyfish_stings_the_tail_and_a_hook_does_not)
{
    Game *game = run_at(0, 1, RUN BARE);
    const Eel *eel = &game->world->eels.items[0];
    Hazards hazards = {.count = 1};
    hazards.all[0].prop = (Prop){PROP_JELLYFISH, .sphere = eel->body.items[eel->body.count - 1]};
    ck_assert_ptr_nonnull(hazards_touch(&hazards, eel));
    hazards.all[0].prop.kind = PROP_HOOK;
    ck_assert_ptr_null(hazards_touch(&hazards, eel));
    game_destroy(game);
}
END_TEST

/* The bounding box and the count of the pixels that a hazard changes. */
typedef struct {
    int left, right, top, bottom, count;
} PixelFootprint;

static PixelFootprint footprint_of(Game *game, const View *view, const Prop *hazard)
{
    Snapshot *now = &game->current;
    now->props.count = 0;
    Framebuffer without = picture_of(game, view, 1, simd_default());
    LIST_APPEND(now->props, *hazard);
    Framebuffer with = picture_of(game, view, 1, simd_default());
    PixelFootprint footprint = {view->width, 0, view->height, 0, 0};
    for (int i = 0; i < view->width * view->height; i++) {
        const Vec3 color = vec3_rgb(with.pixels[i] & PIXEL_COLOR_MASK);
        const Vec3 behind = vec3_rgb(without.pixels[i] & PIXEL_COLOR_MASK);
        if (vec3_distance(color, behind) > 0.35f && pixel_importance(with.pixels[i]) > 128) {
            const div_t at = div(i, view->width);
            footprint = (PixelFootprint){
                int_min(footprint.left, at.rem), int_max(footprint.right, at.rem + 1),
                int_min(footprint.top, at.quot), int_max(footprint.bottom, at.quot + 1),
                footprint.count + 1};
        }
    }
    framebuffer_release(&with);
    framebuffer_release(&without);
    return footprint;
}

START_TEST(in_a_small_terminal_each_shows_larger_than_what_hurts_even_behind_a_rock)
{
    Game *game =
        run_at(5, 1, RUN "eel.at=8 8 30|eel.segments=2|rock.count=1|rock.size=17|rock.at=36 22");
    const Prop hazards[2] = {*first_of(&game->current, PROP_JELLYFISH),
                             *first_of(&game->current, PROP_HOOK)};
    View view = plain_view(80, 46);
    view.depth_cues = true;
    game->current.fish.count = 0;
    const Projection lens = camera_projection(game->stage, &game->current, &view);
    for (int i = 0; i < 4; i++) {
        Prop hazard = hazards[i % 2];
        view.scheme = i < 2 ? SCHEME_NORMAL : SCHEME_COLORBLIND;
        hazard.sphere.centre = vec3_add_scaled(game->stage->boulders.items[0].centre,
                                               vec3_horizontal(lens.eye.forward), 12);
        hazard.sphere.centre.y = 8;
        const PixelFootprint footprint = footprint_of(game, &view, &hazard);
        const float across =
            2 * hazard.sphere.radius / projection_pixel_size(&lens, hazard.sphere.centre);
        ck_assert_int_ge(footprint.count, 12);
        ck_assert_float_ge((float)(footprint.right - footprint.left), across);
        ck_assert_float_ge((float)(footprint.bottom - footprint.top), across);
    }
    game_destroy(game);
}
END_TEST

SUITE(world_prop_hazards, every_hazard_has_complete_rows_and_is_announced_in_its_first_tank,
      none_starts_near_the_eel_or_hurts_one_that_is_slow_to_start,
      each_is_lit_before_it_hurts_and_takes_one_life_however_long_it_touches,
      a_jellyfish_stings_the_tail_and_a_hook_does_not,
      in_a_small_terminal_each_shows_larger_than_what_hurts_even_behind_a_rock)
