/* Textured models: how their materials are classified, and that they survive a recording. */
#include <string.h>

#include "draw/scenery/model_surfaces.h"
#include "format/recording/chunk.h"
#include "format/recording/schema.h"
#include "support/games.h"
#include "support/suite.h"
#include "world/model/texture_budget.h"

static Game *game_with_signs(void)
{
    return classic_with(1, "model.post.file=sign|model.post.size=16|model.skin.file=sign|"
                           "fish.flat.model=skin|fish.flat.count=3|fish.flat.length=8");
}

static Model *first_model(const Game *game)
{
    return game->stage->scene.models[0].file.model;
}

/* Replaces the model's texture with one that is red on the left and green on the right. */
static void paint_halves(Model *model, int side, uint8_t alpha)
{
    ModelTexture *texture = &model->textures.items[0];
    texture->width = texture->height = side;
    LIST_RESIZE(texture->rgba, 4 * side * side);
    for (int i = 0; i < side * side; i++) {
        const uint8_t red = i % side < side / 2 ? 255 : 0;
        memcpy(&texture->rgba.items[4 * i], (uint8_t[]){red, 255 - red, 0, alpha}, 4);
    }
}

static Surface first_surface(const Game *game)
{
    ModelSurfaces set = {0};
    model_surfaces_set(&set, &game->stage->scene);
    const Surface surface =
        set.surfaces.items[first_model(game)->lods[0].triangles.items->material];
    model_surfaces_release(&set);
    return surface;
}

static Stage *recorded_copy(const Stage *stage)
{
    Bytes bytes = {0};
    schema_pack_stage(&bytes, 0, stage);
    Chunk chunk;
    ck_assert(chunk_open(&chunk, bytes.items, bytes.count));
    unpack_int(&chunk.payload, 0, 0);
    Stage *copy = schema_unpack_stage(chunk.payload, 32 << 20);
    free(bytes.items);
    return copy;
}

START_TEST(cut_outs_translucency_and_palettes_are_told_apart)
{
    Game *game = game_with_signs();
    ck_assert_int_eq(first_surface(game).alpha_mode, SURFACE_CUT_OUT);
    ck_assert(!first_surface(game).palette);
    paint_halves(first_model(game), 8, 100);
    ck_assert_int_eq(first_surface(game).alpha_mode, SURFACE_TRANSLUCENT);
    paint_halves(first_model(game), 8, 255);
    ck_assert_int_eq(first_surface(game).alpha_mode, SURFACE_OPAQUE);
    ck_assert(!first_surface(game).palette);

    ModelLod *lod = &first_model(game)->lods[0];
    for (int i = 0; i < lod->vertices.count; i++)
        lod->vertices.items[i].uv.u /= 2;
    ck_assert(first_surface(game).palette);
    game_destroy(game);
}
END_TEST

START_TEST(textured_models_have_the_same_pixels_on_every_instruction_set)
{
    Game *game = game_with_signs();
    first_model(game)->materials.items[0].opacity = 0.6f;
    run_for(game, 10);
    View view = plain_view(160, 90);
    view.camera.kind = CAMERA_FREE;
    Framebuffer expected = picture_of(game, &view, 1, SIMD_SCALAR);
    for (Simd simd = SIMD_SCALAR + 1; simd < SIMD_COUNT; simd++) {
        if (!simd_available(simd))
            continue;
        Framebuffer actual = picture_of(game, &view, 2, simd);
        ck_assert(same_picture(&expected, &actual));
        framebuffer_release(&actual);
    }
    paint_halves(first_model(game), 8, 255);
    Framebuffer repainted = picture_of(game, &view, 1, simd_default());
    ck_assert(!same_picture(&expected, &repainted));
    framebuffer_release(&repainted);
    framebuffer_release(&expected);
    game_destroy(game);
}
END_TEST

START_TEST(a_recording_keeps_textures_and_refuses_a_missing_one)
{
    Game *game = game_with_signs();
    Model *model = first_model(game);
    paint_halves(model, 6, 200);
    model->materials.items[0].opacity = 0.25f;
    Stage *copy = recorded_copy(game->stage);
    const Model *read = copy->scene.models[0].file.model;
    ck_assert_float_eq(read->materials.items[0].opacity, 0.25f);
    ck_assert_mem_eq(read->textures.items->rgba.items, model->textures.items->rgba.items,
                     4 * 6 * 6);
    for (int i = 0; i < model->lods[0].vertices.count; i++)
        ck_assert_float_eq(read->lods[0].vertices.items[i].uv.v,
                           model->lods[0].vertices.items[i].uv.v);
    stage_destroy(copy);

    model->materials.items[0].texture = model->textures.count;
    ck_assert_ptr_null(recorded_copy(game->stage));
    game_destroy(game);
}
END_TEST

START_TEST(a_texture_over_the_budget_is_recorded_at_half_its_size)
{
    Game *game = game_with_signs();
    paint_halves(first_model(game), 2200, 255);
    Stage *copy = recorded_copy(game->stage);
    ck_assert_int_eq(copy->scene.models[0].file.model->textures.items->width, 1100);
    ck_assert_int_eq(copy->scene.models[1].file.model->textures.items->width, 256);
    ck_assert_int_eq(texture_budget_side(&copy->scene), MAX_TEXTURE_SIDE);
    stage_destroy(copy);
    game_destroy(game);
}
END_TEST

START_TEST(a_recording_keeps_the_tilt_roll_and_lift_of_an_ornament)
{
    Game *game = classic_with(1, "model.post.file=sign|model.post.tilt=-30|model.post.roll=360|"
                                 "model.post.lift=4");
    Stage *copy = recorded_copy(game->stage);
    ck_assert_int_eq(copy->ornaments.count, 1);
    ck_assert_float_eq(copy->ornaments.items->tilt, -30 * DEGREE);
    ck_assert_float_eq(copy->ornaments.items->roll, 360 * DEGREE);
    ck_assert_float_eq(copy->ornaments.items->centre.y, game->stage->ornaments.items->centre.y);
    stage_destroy(copy);
    game_destroy(game);
}
END_TEST

SUITE(draw_model_surfaces, cut_outs_translucency_and_palettes_are_told_apart,
      textured_models_have_the_same_pixels_on_every_instruction_set,
      a_recording_keeps_textures_and_refuses_a_missing_one,
      a_texture_over_the_budget_is_recorded_at_half_its_size,
      a_recording_keeps_the_tilt_roll_and_lift_of_an_ornament)
