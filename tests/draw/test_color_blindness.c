#include "draw/camera.h"
#include "draw/overlay/marker.h"
#include "support/games.h"
#include "support/suite.h"

/* Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB. */
static const Vec3 DEFICIENCIES[][3] = {
    {{0.152f, 1.053f, -0.205f}, {0.115f, 0.786f, 0.099f}, {-0.004f, -0.048f, 1.052f}}, /* protan */
    {{0.367f, 0.861f, -0.228f}, {0.280f, 0.673f, 0.047f}, {-0.012f, 0.043f, 0.969f}},  /* deutan */
    {{1.256f, -0.077f, -0.179f}, {-0.078f, 0.931f, 0.148f}, {0.005f, 0.691f, 0.304f}}, /* tritan */
};

static Vec3 apply(const Vec3 rows[3], Vec3 v)
{
    return vec3(float_max(vec3_dot(rows[0], v), 0), float_max(vec3_dot(rows[1], v), 0),
                float_max(vec3_dot(rows[2], v), 0));
}

/* In CIE L*a*b*, where a distance of 2 can just be seen, and one of 20 is another colour. */
static Vec3 as_seen(Pixel pixel, const Vec3 deficiency[3])
{
    static const Vec3 to_xyz[] = {
        {0.434f, 0.376f, 0.190f}, {0.213f, 0.715f, 0.072f}, {0.018f, 0.109f, 0.873f}};
    const Vec3 shown = vec3_rgb(pixel & PIXEL_COLOR_MASK);
    const Vec3 linear = vec3(powf(shown.x, 2.2f), powf(shown.y, 2.2f), powf(shown.z, 2.2f));
    const Vec3 xyz = apply(to_xyz, apply(deficiency, linear));
    return vec3(116 * cbrtf(xyz.y) - 16, 500 * (cbrtf(xyz.x) - cbrtf(xyz.y)),
                200 * (cbrtf(xyz.y) - cbrtf(xyz.z)));
}

/* How far the colour at the middle of a fish is from the nearest one in the tank without fish. */
static float distinctness(ColorScheme scheme, const Vec3 deficiency[3])
{
    View view = plain_view(80, 46);
    view.scheme = scheme;
    Game *games[] = {classic_with(1, "fish.red.at=25 18 25|fish.red.count=1|fish.red.length=8"),
                     classic_with(1, NO_FISH)};
    Framebuffer with = picture_of(games[0], &view, 1, simd_default());
    Framebuffer without = picture_of(games[1], &view, 1, simd_default());
    const Projection projection = camera_projection(games[0]->stage, &games[0]->current, &view);
    float x = 0;
    float y = 0;
    ck_assert(camera_world_to_screen(&projection, &view, games[0]->current.fish.items[0].position,
                                     &x, &y));
    const Vec3 prey = as_seen(with.pixels[(int)y * view.width + (int)x], deficiency);
    float least = HUGE_VALF;
    for (int i = 0; i < view.width * view.height; i++)
        least = float_min(least, vec3_distance(prey, as_seen(without.pixels[i], deficiency)));
    framebuffer_release(&with);
    framebuffer_release(&without);
    game_destroy(games[0]);
    game_destroy(games[1]);
    return least;
}

START_TEST(prey_is_unlike_all_else_to_each_kind_of_colour_blindness)
{
    ck_assert_float_lt(distinctness(SCHEME_NORMAL, DEFICIENCIES[0]), 10);
    for (int deficiency = 0; deficiency < COUNT_OF(DEFICIENCIES); deficiency++)
        ck_assert_float_gt(distinctness(SCHEME_COLORBLIND, DEFICIENCIES[deficiency]), 20);
}
END_TEST

static Pixel packed(Vec3 color)
{
    return (Pixel)(255 * color.x) << 16 | (Pixel)(255 * color.y) << 8 | (Pixel)(255 * color.z);
}

START_TEST(jellyfish_are_unlike_prey_to_each_kind_of_colour_blindness)
{
    const View view = {.scheme = SCHEME_COLORBLIND, .depth_cues = true};
    const Pixel prey = packed(view_species_color(&view, &(Species){.prey = true}));
    for (Threat threat = THREAT_CLEAR; threat <= THREAT_NEAR; threat++) {
        const Pixel jellyfish =
            packed(marker_hazard_color(&view, &(Prop){.kind = PROP_JELLYFISH}, threat));
        for (int i = 0; i < COUNT_OF(DEFICIENCIES); i++)
            ck_assert_float_gt(
                vec3_distance(as_seen(prey, DEFICIENCIES[i]), as_seen(jellyfish, DEFICIENCIES[i])),
                50);
    }
}
END_TEST

SUITE(draw_color_blindness, jellyfish_are_unlike_prey_to_each_kind_of_colour_blindness,
      prey_is_unlike_all_else_to_each_kind_of_colour_blindness)
