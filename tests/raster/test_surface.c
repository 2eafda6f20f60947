/* Textures, cut-outs and translucency in the fast rasterizer. */
#include "raster/raster.h"
#include "raster/surface.h"
#include "raster/vertex_color.h"
#include "support/suite.h"

enum { SIDE = 32 };

/* Adds a square that fills the picture. Its texture coordinates run from 0 to `repeats`. */
static void add_square(Mesh *mesh, float distance, Vec3 color, int surface, float repeats)
{
    Vertex corners[4];
    for (int i = 0; i < 4; i++) {
        const float u = i == 1 || i == 2 ? 1.0f : 0.0f;
        const float v = i < 2 ? 1.0f : 0.0f;
        corners[i] = (Vertex){.position = vec3(2 * u - 1, 1 - 2 * v, -distance), .color = color};
        if (surface >= 0)
            corners[i].texcoord = surface_texcoord(surface, u * repeats, v * repeats);
    }
    mesh_add_quad(mesh, corners);
}

/* Draws a white square with the surface in front of a blue one, in one mesh, and checks that every
 * instruction set gives the same pixels. */
static void draw(Surface surface, const uint8_t *rgba, int width, float repeats, Pixel *pixels)
{
    Mipmap mipmap = mipmap_create(rgba, width, 1);
    surface.mipmap = &mipmap;
    Mesh mesh = {.surfaces = &surface, .surface_count = 1};
    add_square(&mesh, 0.1f, vec3(1, 1, 1), 0, repeats);
    add_square(&mesh, 0.5f, vec3(0, 0, 1), -1, 0);
    const Basis eye = basis_facing(vec3(0, 0, 0), vec3(0, 0, -1));
    Workers *workers = workers_create(1);
    Framebuffer picture = {0};
    framebuffer_resize(&picture, SIDE, SIDE, FRAMEBUFFER_COLOR);
    for (Simd simd = SIMD_SCALAR; simd < SIMD_COUNT; simd++) {
        if (simd != SIMD_SCALAR && !simd_available(simd))
            continue;
        Raster *raster = raster_create(workers, simd);
        raster_begin(raster,
                     &(RenderPass){.target = &picture,
                                   .samples = 1,
                                   .view_projection = mat4_orthographic(&eye, vec3(1, 1, 1))});
        raster_draw(raster, &mesh, KERNEL_CHOOSE(vertex_color_material, simd));
        raster_finish(raster);
        raster_destroy(raster);
        for (int i = 0; i < SIDE * SIDE; i++) {
            if (simd == SIMD_SCALAR)
                pixels[i] = picture.pixels[i] & PIXEL_COLOR_MASK;
            ck_assert_uint_eq(picture.pixels[i] & PIXEL_COLOR_MASK, pixels[i]);
        }
    }
    framebuffer_release(&picture);
    workers_destroy(workers);
    mesh_release(&mesh);
    mipmap_release(&mipmap);
}

static const uint8_t STRIPES[] = {0, 0, 0, 255, 255, 255, 255, 255};

START_TEST(stripes_finer_than_a_pixel_are_an_even_grey)
{
    Pixel pixels[SIDE * SIDE];
    draw((Surface){.opacity = 1}, STRIPES, 2, 77.7f, pixels);
    for (int i = 0; i < SIDE * SIDE; i++)
        ck_assert_uint_eq(pixels[i], 0x808080);
}
END_TEST

START_TEST(a_palette_is_never_blended)
{
    Pixel pixels[SIDE * SIDE];
    draw((Surface){.opacity = 1, .palette = true}, STRIPES, 2, 77.7f, pixels);
    for (int i = 0; i < SIDE * SIDE; i++)
        ck_assert(pixels[i] == 0 || pixels[i] == 0xffffff);
}
END_TEST

START_TEST(a_cut_out_shows_what_is_behind_it_and_has_no_fringe)
{
    static const uint8_t red_and_clear[] = {255, 0, 0, 255, 0, 255, 0, 0};
    Pixel pixels[SIDE * SIDE];
    draw((Surface){.opacity = 1, .alpha_mode = SURFACE_CUT_OUT}, red_and_clear, 2, 1, pixels);
    for (int i = 0; i < SIDE * SIDE; i++)
        ck_assert_uint_eq(pixels[i], i % SIDE < SIDE / 2 ? 0xff0000 : 0x0000ff);
}
END_TEST

START_TEST(a_translucent_surface_is_blended_by_its_opacity)
{
    static const uint8_t red[] = {255, 0, 0, 255};
    Pixel pixels[SIDE * SIDE];
    draw((Surface){.opacity = 0.2f, .alpha_mode = SURFACE_TRANSLUCENT}, red, 1, 1, pixels);
    for (int i = 0; i < SIDE * SIDE; i++)
        ck_assert_uint_eq(pixels[i], 0x3300cc);
}
END_TEST

SUITE(raster_surface, stripes_finer_than_a_pixel_are_an_even_grey, a_palette_is_never_blended,
      a_cut_out_shows_what_is_behind_it_and_has_no_fringe,
      a_translucent_surface_is_blended_by_its_opacity)
