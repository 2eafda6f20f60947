/* Tests how models are oriented, placed and enclosed in collision spheres. */
#include "draw/scenery/model.h"
#include "format/scene/load.h"
#include "support/program.h"
#include "support/suite.h"

static ModelStore model_store;

static Stage *stage;
static Mesh mesh;

static void stage_from(const char *text)
{
    static Scene scene;
    Error error;
    write_text("a.ini", text);
    ck_assert_msg(scene_load(&scene, &model_store, "a.ini", &error), "%s", error.text);
    if (stage)
        stage_destroy(stage);
    stage = stage_generate(&scene, 3, NULL);
    model_store_release(&model_store);
}

/* Fills the mesh with the ornaments as they are drawn, and returns their bounds. */
static Box3 draw_at(int tick, bool static_scenery, float detail)
{
    Mesh meshes[MATERIAL_COUNT] = {0};
    DrawContext canvas = {stage,
                          &(Snapshot){.tick = tick},
                          &(View){.static_scenery = static_scenery},
                          .lod_footprint = detail,
                          .lod = lod_budget(stage, &(Snapshot){0}),
                          .meshes = meshes};
    draw_ornaments(&canvas);
    mesh_release(&mesh);
    mesh = meshes[MATERIAL_PROP];
    Box3 box = box_empty();
    for (int i = 0; i < mesh.vertex_count; i++)
        box_include(&box, mesh.attributes[ATTRIBUTE_POSITION][i]);
    return box;
}

/* How far a point is outside the nearest solid. */
static float clearance(Vec3 point)
{
    float least = HUGE_VALF;
    for (int i = 0; i < stage->solids.count; i++)
        least = float_min(least, vec3_distance(point, stage->solids.items[i].centre) -
                                     stage->solids.items[i].radius);
    return least;
}

static void assert_enclosed_at(int tick)
{
    draw_at(tick, false, 0);
    const Vec3 *positions = mesh.attributes[ATTRIBUTE_POSITION];
    for (int i = 0; i < 6 * mesh.triangles.count; i++) {
        const int *corners = mesh.triangles.items[i / 6].indices;
        const Vec3 point = vec3_mix(positions[corners[i % 3]], positions[corners[(i + 1) % 3]],
                                    i % 6 < 3 ? 0 : 0.5f);
        if (clearance(point) > 1e-3f)
            ck_abort_msg("at tick %d a point is %g outside", tick, clearance(point));
    }
}

START_TEST(the_solids_enclose_a_chest_closely_all_through_its_animation)
{
    stage_from("[model.a]\nfile = chest\nsize = 7\nyaw = 30\nat = 20 15\n");
    for (int tick = 0; tick < 20 * TICK_RATE; tick += 37)
        assert_enclosed_at(tick);
    const Vec3 centre = stage->ornaments.items[0].centre;
    for (int i = 0; i < 12; i++)
        ck_assert_float_gt(
            clearance(vec3_add_scaled(centre, vec3_heading((float)i * TAU / 12, 0), 6)), 0);
}
END_TEST

START_TEST(a_tall_thing_takes_little_room_and_a_stretching_one_is_enclosed)
{
    write_text("a.obj", "v 0 0 0\nv 1 0 0\nv 1 15 1\nv 0 15 1\nf 1 2 3 4");
    stage_from("[model.a]\nfile = a.obj\nsize = 15\n");
    assert_enclosed_at(0);
    ck_assert_float_gt(clearance(vec3_add(stage->ornaments.items[0].centre, vec3(2, 0, 0))), 0);

    write_text("a.iqe", "joint a\njoint b\nvp 0\nvb 0 1\nvp 4\nvb 0 1 1 1\nvp 4 1 1\nvb 1 1\n"
                        "frame\nframe\npq 0\npa 0 0 3 0 1 0 2 2 2\n");
    stage_from("[model.a]\nfile = a.iqe\nsize = 4\n");
    for (int tick = 0; tick < 4; tick++)
        assert_enclosed_at(tick);
}
END_TEST

START_TEST(the_lid_moves_unless_the_scenery_is_static_or_the_speed_is_zero)
{
    const int shut = 13 * TICK_RATE;
    stage_from("[model.a]\nfile = chest\n");
    const float open = draw_at(0, false, 0).max.y;
    ck_assert_float_lt(draw_at(shut, false, 0).max.y, open - 1);
    ck_assert_float_eq(draw_at(shut, true, 0).max.y, open);
    stage_from("[model.a]\nfile = chest\nspeed = 0\n");
    ck_assert_float_eq(draw_at(shut, false, 0).max.y, open);
}
END_TEST

START_TEST(an_ornament_stands_in_the_sand_at_each_spot_or_else_in_the_middle)
{
    stage_from("[model.a]\nfile = chest\nsize = 6\nat = 10 10, 30 20\n[model.b]\nfile = chest\n");
    ck_assert_int_eq(stage->ornaments.count, 3);
    ck_assert(stage->ornaments.items[1].centre.x == 30 && stage->ornaments.items[1].centre.z == 20);
    ck_assert(stage->ornaments.items[2].centre.x == 25);

    stage_from(
        "[terrain]\nbase = 5\namplitude = 4\n[model.a]\nfile = chest\nsize = 7\nat = 14 9\n");
    const Box3 box = draw_at(13 * TICK_RATE, false, 0);
    ck_assert_float_eq_tol(box_size(&box).x, 7, 0.01f);
    const float left = terrain_height(&stage->terrain, box.min.x, box.max.z);
    const float right = terrain_height(&stage->terrain, box.max.x, box.max.z);
    ck_assert_float_le(box.min.y, float_min(left, right) + 0.01f);
    ck_assert_float_gt(box.max.y, float_max(left, right) + 2);
}
END_TEST

START_TEST(a_tilted_ornament_is_enclosed_and_grounded_and_a_raised_one_stays_under_water)
{
    write_text("a.obj", "v 0 0 0\nv 1 0 0\nv 1 15 1\nv 0 15 1\nf 1 2 3 4");
    stage_from("[terrain]\namplitude = 0\n[model.a]\nfile = a.obj\nsize = 15\nroll = 60\n");
    assert_enclosed_at(0);
    const Box3 leaning = draw_at(0, true, 0);
    ck_assert_float_gt(box_size(&leaning).x, 12);
    ck_assert_float_eq_tol(leaning.min.y, 3, 0.01f);
    stage_from("[terrain]\namplitude = 0\n[model.a]\nfile = a.obj\ntilt = 90\nlift = 5\n");
    const Box3 lying = draw_at(0, true, 0);
    ck_assert_float_eq_tol(box_size(&lying).z, 10, 0.01f);
    ck_assert_float_eq_tol(lying.min.y, 8, 0.01f);
    stage_from("[model.a]\nfile = a.obj\nlift = 400\n");
    ck_assert_float_eq_tol(draw_at(0, true, 0).max.y, stage->surface, 0.01f);
}
END_TEST

START_TEST(one_too_big_or_too_far_out_is_brought_into_the_water)
{
    stage_from("[model.a]\nfile = chest\nsize = 400\nyaw = 40\nat = 900 -900\n");
    const Box3 box = draw_at(13 * TICK_RATE, false, 0);
    ck_assert(box.min.x >= 0 && box.min.z >= 0 && box.max.x <= 50 && box.max.z <= 35);
    ck_assert(box.max.y <= stage->surface && box.max.y > stage->surface - 3);
}
END_TEST

START_TEST(a_model_with_no_geometry_is_refused)
{
    write_text("a.iqe", "# Inter-Quake Export\nanimation idle\nframe\npq 0\n");
    write_text("a.ini", "[model.a]\nfile = a.iqe\nat = 9 9\n");
    assert_refused("check a.ini", 1, "a.ini:2: a.iqe: has no faces");
}
END_TEST

static Vec3 fitted(Vec3 direction)
{
    return vec3_normalize(transform_direction(&stage->scene.models[0].file.model->fit, direction));
}

#define WORN "[fish.a]\nmodel = a\n[model.a]\n"

START_TEST(a_swimmer_leads_with_its_body_however_large_its_tail)
{
    write_text("a.obj", "v -5 0 0\nv -3 1 0\nv -3 0 1\nv -3 -1 0\nv -3 0 -1\nv 0 0 0\nv 5 4 0\n"
                        "v 5 -4 0\nf 1 2 3\nf 1 3 4\nf 1 4 5\nf 1 5 2\nf 6 3 2\nf 6 4 3\nf 6 5 4\n"
                        "f 6 2 5\nf 6 7 8\n");
    stage_from(WORN "file = a.obj\n");
    ck_assert_int_eq(stage->ornaments.count, 0);
    ck_assert_float_eq_tol(fitted(vec3(-1, 0, 0)).x, 1, 1e-5f);
    ck_assert_float_eq_tol(fitted(VEC3_UP).y, 1, 1e-5f);
    stage_from(WORN "file = a.obj\nfront = x\nup = -z\n");
    ck_assert_float_eq_tol(fitted(vec3(1, 0, 0)).x, 1, 1e-5f);
    ck_assert_float_eq_tol(fitted(vec3(0, 0, -1)).y, 1, 1e-5f);
    stage_from("[model.a]\nfile = chest\n");
    ck_assert_float_eq_tol(fitted(vec3(0, 0, 1)).y, 1, 1e-5f);
    ck_assert_float_eq_tol(fitted(vec3(0, -1, 0)).x, 1, 1e-5f);
}
END_TEST

START_TEST(a_model_that_is_small_in_the_picture_is_drawn_with_fewer_triangles)
{
    stage_from("[model.a]\nfile = chest\n");
    const Box3 fine = draw_at(0, false, 0);
    const int all = mesh.triangles.count;
    const Box3 coarse = draw_at(0, false, 10);
    ck_assert_int_le(3 * mesh.triangles.count, 2 * all);
    ck_assert_float_lt(vec3_distance(box_size(&fine), box_size(&coarse)), 2);
}
END_TEST

SUITE(world_model_ornament,
      a_tilted_ornament_is_enclosed_and_grounded_and_a_raised_one_stays_under_water,
      the_solids_enclose_a_chest_closely_all_through_its_animation,
      a_tall_thing_takes_little_room_and_a_stretching_one_is_enclosed,
      the_lid_moves_unless_the_scenery_is_static_or_the_speed_is_zero,
      an_ornament_stands_in_the_sand_at_each_spot_or_else_in_the_middle,
      one_too_big_or_too_far_out_is_brought_into_the_water, a_model_with_no_geometry_is_refused,
      a_swimmer_leads_with_its_body_however_large_its_tail,
      a_model_that_is_small_in_the_picture_is_drawn_with_fewer_triangles)
