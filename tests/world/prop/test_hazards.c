#include "draw/camera.h"
#include "draw/creature/hazards.h"
#include "sound/synth.h"
#include "support/run_levels.h"
#include "support/suite.h"
#include "world/mode/run.h"
#include "world/mode/run_levels.h"
#include "world/prop/hazards.h"

enum { CROWDED = 10 }; /* This level has several hazards of each kind. */

static bool is_complete(const HazardSprite *sprite)
{
    return sprite->rows[0] && sprite->rows[1] && sprite->rows[2] && sprite->small;
}

START_TEST(every_hazard_has_complete_rows_and_is_in_the_run)
{
    Game *game = run_at(CROWDED, 1, RUN BARE);
    for (PropKind kind = 0; kind < PROP_KIND_COUNT; kind++) {
        const HazardType *type = &HAZARD_TYPES[kind];
        const HazardLook *look = &HAZARD_LOOKS[kind];
        if (!type->name)
            continue;
        ck_assert_msg(look->build_mesh && is_complete(&look->clear) &&
                          is_complete(&look->threatening),
                      "the %s lacks a mesh or a sprite in HAZARD_LOOKS", type->name);
        ck_assert_msg(type->radius > 0 && type->event_text && type->event != EVENT_BITE,
                      "the row of the %s in HAZARD_TYPES is incomplete", type->name);
        ck_assert_msg(synth_event_effect(type->event), "the %s has no sound", type->name);
        ck_assert_str_eq(hazard_type_of_event(type->event)->event_text, type->event_text);
        ck_assert_float_eq(first_prop(game, kind)->sphere.radius, type->radius);
    }
    game_destroy(game);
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
        ck_assert_int_eq(count, HAZARD_TYPES[PROP_JELLYFISH].counts[CROWDED] +
                                    HAZARD_TYPES[PROP_HOOK].counts[CROWDED]);
        ck_assert_float_eq(run_for(game, 2 * TICK_RATE)->eels.items[0].dazed, 0);
        game_destroy(game);
    }
}
END_TEST

/* Returns the length that a new eel loses to a hazard that lies on one of its spheres, that many
 * lanes above it, for two ticks. */
static float loss_to(PropKind kind, int sphere, int lanes_above)
{
    Game *game = run_at(0, 1, RUN BARE);
    const Eel *eel = &game->world->eels.items[0];
    const float before = eel->pose.length;
    Hazards hazards = {.count = 1};
    Prop *prop = &hazards.all[0].prop;
    *prop = (Prop){kind, .sphere = {eel->body.items[sphere].centre, HAZARD_TYPES[kind].radius}};
    prop->sphere.centre.y = lane_height(game->stage, eel->head.lane + lanes_above);
    hazards_hurt(&hazards, game->world);
    hazards_hurt(&hazards, game->world);
    const float loss = before - eel->pose.length;
    if (loss > 0)
        ck_assert_int_eq(game->world->match.last_hurt, HAZARD_TYPES[kind].event);
    game_destroy(game);
    return loss;
}

START_TEST(a_jellyfish_cuts_where_it_touches_and_a_hook_takes_only_the_head)
{
    ck_assert_float_eq_tol(loss_to(PROP_JELLYFISH, 22, 0), 9, 2);
    ck_assert_float_eq(loss_to(PROP_JELLYFISH, 0, 0), 15);
    ck_assert_float_eq(loss_to(PROP_HOOK, 22, 0), 0);
    ck_assert_float_eq_tol(loss_to(PROP_HOOK, 0, 0), 9, 1);
}
END_TEST

START_TEST(nothing_hurts_from_another_lane)
{
    for (int lanes = -1; lanes <= 1; lanes += 2) {
        ck_assert_float_eq(loss_to(PROP_JELLYFISH, 0, lanes), 0);
        ck_assert_float_eq(loss_to(PROP_HOOK, 0, lanes), 0);
    }
}
END_TEST

START_TEST(a_coiled_jellyfish_scores_and_comes_back_later)
{
    Game *game = run_at(1, 1, RUN BARE "run.hunger=1000|run.start=40");
    Intent nothing = {0};
    drive_by(game, &nothing);
    run_for(game, RUN_COUNTDOWN_TICKS);
    prey_clear(game->world);
    wrap_eel_round(game, first_prop(game, PROP_JELLYFISH)->sphere.centre);
    run_for(game, 1);
    const Event *coil = event_now(game, EVENT_COIL);
    ck_assert_ptr_nonnull(coil);
    ck_assert_int_eq(coil->points, 10 + HAZARD_TYPES[PROP_JELLYFISH].coil_points);
    ck_assert_int_eq(count_props(game, PROP_JELLYFISH), HAZARD_TYPES[PROP_JELLYFISH].counts[1] - 1);
    run_for(game, HAZARD_RETURN_TICKS + 2 * TICK_RATE);
    ck_assert_int_eq(count_props(game, PROP_JELLYFISH), HAZARD_TYPES[PROP_JELLYFISH].counts[1]);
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
    const Prop hazards[2] = {*first_prop(game, PROP_JELLYFISH), *first_prop(game, PROP_HOOK)};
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

SUITE(world_prop_hazards, every_hazard_has_complete_rows_and_is_in_the_run,
      none_starts_near_the_eel_or_hurts_one_that_is_slow_to_start,
      a_jellyfish_cuts_where_it_touches_and_a_hook_takes_only_the_head,
      nothing_hurts_from_another_lane, a_coiled_jellyfish_scores_and_comes_back_later,
      in_a_small_terminal_each_shows_larger_than_what_hurts_even_behind_a_rock)
