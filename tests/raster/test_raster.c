#include "base/rng.h"
#include "raster/line.h"
#include "raster/raster.h"
#include "raster/shader.h"
#include "raster/vertex_color.h"
#include "support/suite.h"

enum { WIDTH = 150, HEIGHT = 90 };

static const Vec3 RED = {1, 0, 0};
static const Vec3 BLUE = {0, 0, 1};
static const Vec3 WHITE = {1, 1, 1};

typedef struct {
    Mesh opaque, glass;
    Mat4 view_projection;
    int width, samples, threads;
    Simd simd;
    ShadingRate shading_rate;
    bool cull_back_faces, overlay;
    Framebuffer picture;
} RasterFixture;

/* Each test gets a fresh copy, since it runs in a process of its own. */
static RasterFixture fixture = {
    .view_projection = {{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}},
    .width = WIDTH,
    .samples = 1,
    .threads = 1};

static Translucent tinted_glass(const void *uniforms, Fragment fragment)
{
    (void)uniforms;
    return (Translucent){fragment_attribute(fragment, ATTRIBUTE_COLOR), 0.6f};
}

DEFINE_BLENDED_SHADER(glass_shader, (void)0, tinted_glass)

static void draw(void)
{
    Workers *workers = workers_create(fixture.threads);
    Raster *raster = raster_create(workers, fixture.simd);
    Material material = *KERNEL_CHOOSE(vertex_color_material, fixture.simd);
    material.cull_back_faces = fixture.cull_back_faces;
    material.shading_rate = fixture.shading_rate;
    framebuffer_resize(&fixture.picture, fixture.width, HEIGHT,
                       FRAMEBUFFER_COLOR | FRAMEBUFFER_DEPTH);
    raster_begin(raster, &(RenderPass){&fixture.picture, fixture.samples, fixture.view_projection,
                                       0, fixture.overlay});
    raster_draw(raster, &fixture.glass,
                &(Material){glass_shader, .attributes = 1 << ATTRIBUTE_COLOR, .blended = true,
                            .shading_rate = fixture.shading_rate});
    raster_draw(raster, &fixture.opaque, &material);
    raster_finish(raster);
    raster_destroy(raster);
    workers_destroy(workers);
}

static Pixel pixel_at(int x, int y)
{
    return fixture.picture.pixels[y * WIDTH + x] & PIXEL_COLOR_MASK;
}

static int lit_pixels(void)
{
    int count = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        count += fixture.picture.pixels[i] != 0;
    return count;
}

static Vec3 on_screen(float x, float y, float z)
{
    return vec3(2 * x / WIDTH - 1, 1 - 2 * y / HEIGHT, z);
}

static void add_triangle(Mesh *mesh, Vec3 a, Vec3 b, Vec3 c, Vec3 color)
{
    const int first = mesh_add_vertex(mesh, &(Vertex){.position = a, .color = color});
    mesh_add_vertex(mesh, &(Vertex){.position = b, .color = color});
    mesh_add_vertex(mesh, &(Vertex){.position = c, .color = color});
    mesh_add_triangle(mesh, first, first + 1, first + 2);
}

static void add_rectangle(Mesh *mesh, float left, float top, float right, float bottom, float z,
                          Vec3 color)
{
    add_triangle(mesh, on_screen(left, top, z), on_screen(left, bottom, z),
                 on_screen(right, bottom, z), color);
    add_triangle(mesh, on_screen(left, top, z), on_screen(right, bottom, z),
                 on_screen(right, top, z), color);
}

/* Corners lie on pixel centres and halfway between, where a fill rule is put to the test, and the
 * outermost lie so far off that their triangles must be clipped. */
static Vec3 jittered_corner(Rng *rng, int column, int row)
{
    const float far_x = column == 0 ? -40000.0f : column == 9 ? 40000.0f : 0;
    const float far_y = row == 0 ? -40000.0f : row == 7 ? 40000.0f : 0;
    const float x = (float)(17 * column) + 0.5f * (float)(rng_next(rng) % 8);
    const float y = (float)(13 * row) + 0.5f * (float)(rng_next(rng) % 8);
    return on_screen(x + far_x, y + far_y, 0);
}

START_TEST(a_mesh_covers_each_pixel_exactly_once)
{
    static int covers[WIDTH * HEIGHT];
    Rng rng = rng_seeded(3, 0);
    Mesh grid = {0};
    for (int i = 0; i < 10 * 8; i++)
        mesh_add_vertex(&grid, &(Vertex){.position = jittered_corner(&rng, i % 10, i / 10)});
    mesh_triangulate_grid(&grid, 10, 8);
    fixture.simd = simd_default();
    for (int i = 0; i < grid.triangles.count; i++) {
        const Vec3 *at = grid.attributes[ATTRIBUTE_POSITION];
        const int *corners = grid.triangles.items[i].indices;
        mesh_clear(&fixture.opaque);
        add_triangle(&fixture.opaque, at[corners[0]], at[corners[1 + i % 2]],
                     at[corners[2 - i % 2]], WHITE);
        draw();
        for (int p = 0; p < WIDTH * HEIGHT; p++)
            covers[p] += fixture.picture.pixels[p] != 0;
    }
    for (int p = 0; p < WIDTH * HEIGHT; p++)
        ck_assert_msg(covers[p] == 1, "(%d, %d) is covered %d times", p % WIDTH, p / WIDTH,
                      covers[p]);
    mesh_release(&grid);
}
END_TEST

START_TEST(top_and_left_edges_own_their_pixels)
{
    add_rectangle(&fixture.opaque, 10.5f, 20.5f, 14.5f, 23.5f, 0, WHITE);
    draw();
    ck_assert_int_eq(lit_pixels(), 4 * 3);
    ck_assert_uint_eq(pixel_at(10, 20), 0xffffff);
    ck_assert_uint_eq(pixel_at(14, 22) | pixel_at(13, 23), 0);
}
END_TEST

START_TEST(a_hundredth_of_a_pixel_decides_coverage)
{
    add_rectangle(&fixture.opaque, 10.49f, 0, 10.51f, 5, 0, WHITE);
    add_rectangle(&fixture.opaque, 20.51f, 0, 21.49f, 5, 0, WHITE);
    draw();
    ck_assert_int_eq(lit_pixels(), 5);
    ck_assert_uint_eq(pixel_at(10, 0), 0xffffff);
}
END_TEST

START_TEST(the_depth_test_keeps_the_nearest_and_of_equals_the_first)
{
    add_rectangle(&fixture.opaque, 0, 0, 100, 90, 0.5f, RED);
    add_rectangle(&fixture.opaque, 0, 0, 50, 90, -0.5f, BLUE);
    add_rectangle(&fixture.opaque, 0, 0, 140, 90, 0.5f, WHITE);
    draw();
    ck_assert_uint_eq(pixel_at(20, 40), 0x0000ff);
    ck_assert_uint_eq(pixel_at(70, 40), 0xff0000);
    ck_assert_uint_eq(pixel_at(120, 40), 0xffffff);
    ck_assert_float_eq(fixture.picture.depth[20], 0.25f);
    ck_assert_float_eq(fixture.picture.depth[145], 1);
}
END_TEST

START_TEST(glass_blends_with_what_is_behind_it_and_hides_behind_what_is_before)
{
    add_rectangle(&fixture.glass, 0, 0, 150, 90, 0, BLUE);
    add_rectangle(&fixture.opaque, 0, 0, 50, 90, 0.5f, RED);
    add_rectangle(&fixture.opaque, 100, 0, 150, 90, -0.5f, RED);
    draw();
    for (int y = 0; y < HEIGHT; y++) {
        ck_assert_uint_eq(pixel_at(20, y), 0x660099);
        ck_assert_uint_eq(pixel_at(70, y), 0x000099);
        ck_assert_uint_eq(pixel_at(120, y), 0xff0000);
    }
}
END_TEST

START_TEST(back_faces_can_be_culled)
{
    fixture.cull_back_faces = true;
    add_rectangle(&fixture.opaque, 0, 0, 10, 10, 0, WHITE);
    add_rectangle(&fixture.opaque, 40, 0, 20, 10, 0, WHITE);
    draw();
    ck_assert_int_eq(lit_pixels(), 100);
}
END_TEST

START_TEST(the_back_of_a_closed_surface_is_culled_in_any_material)
{
    add_rectangle(&fixture.opaque, 70, 0, 60, 10, 0, WHITE);
    const int first = fixture.opaque.triangles.count;
    add_rectangle(&fixture.opaque, 0, 0, 10, 10, 0, WHITE);
    add_rectangle(&fixture.opaque, 40, 0, 20, 10, 0, WHITE);
    mesh_close(&fixture.opaque, first);
    draw();
    ck_assert_int_eq(lit_pixels(), 200);
}
END_TEST

/* The layers touch far more blocks than a tile can list. Each leaves one column of the last. */
START_TEST(deep_overdraw_loses_no_visible_sample)
{
    for (int x = 0; x < WIDTH; x++)
        for (int repeat = 0; repeat < 2; repeat++)
            add_rectangle(&fixture.opaque, (float)x, 0, WIDTH, HEIGHT,
                          0.9f - 0.005f * (float)(2 * x + repeat), vec3(0, 0, (float)x / 255));
    for (fixture.simd = 0; fixture.simd < SIMD_COUNT; fixture.simd++) {
        if (!simd_available(fixture.simd))
            continue;
        draw();
        int wrong = 0;
        for (int i = 0; i < WIDTH * HEIGHT; i++)
            wrong += pixel_at(i % WIDTH, i / WIDTH) != (Pixel)(i % WIDTH);
        ck_assert_msg(wrong == 0, "%s has %d wrong pixels", simd_name(fixture.simd), wrong);
    }
}
END_TEST

START_TEST(supersampling_averages_the_covered_samples)
{
    for (fixture.samples = 2; fixture.samples <= RASTER_MAX_SAMPLES; fixture.samples++) {
        mesh_clear(&fixture.opaque);
        add_rectangle(&fixture.opaque, 0, 0, 140 + 1.0f / (float)fixture.samples, 90, 0, RED);
        draw();
        ck_assert_int_eq(lit_pixels(), 141 * HEIGHT);
        ck_assert_uint_eq(pixel_at(139, 89), 0xff0000);
        ck_assert_int_eq(pixel_red(pixel_at(140, 89)),
                         (255 + fixture.samples / 2) / fixture.samples);
    }
}
END_TEST

/* A floor that starts behind the eye, and reddens evenly with distance. */
START_TEST(colour_is_perspective_correct_even_when_clipped)
{
    const Basis eye = basis_facing(vec3(0, 1, 0), vec3(0, 0, -1));
    fixture.view_projection = mat4_perspective(&eye, 1, 0.6f, 0.1f, 100);
    mesh_add_quad(&fixture.opaque, (Vertex[]){{.position = {-50, 0, 10}},
                                              {.position = {50, 0, 10}},
                                              {.position = {50, 0, -30}, .color = RED},
                                              {.position = {-50, 0, -30}, .color = RED}});
    draw();
    ck_assert_uint_eq(pixel_at(75, 40), 0);
    for (int y = 49; y < HEIGHT; y++) {
        const float distance = 1 / (0.6f * (2 * ((float)y + 0.5f) / HEIGHT - 1));
        ck_assert_float_eq_tol((float)pixel_red(pixel_at(30, y)), 255 * (distance + 10) / 40, 1.1f);
    }
}
END_TEST

START_TEST(nan_and_degenerate_triangles_draw_nothing)
{
    add_triangle(&fixture.opaque, vec3(NAN, 0, 0), vec3(1, 1, 0), vec3(0, 1, 0), WHITE);
    add_triangle(&fixture.opaque, vec3(INFINITY, 0, 0), vec3(1, 1, 0), vec3(0, 1, 0), WHITE);
    add_triangle(&fixture.opaque, vec3(-1, -1, 0), vec3(0, 0, 0), vec3(1, 1, 0), WHITE);
    add_rectangle(&fixture.opaque, 0, 0, 150, 90, 1.5f, WHITE);
    draw();
    ck_assert_int_eq(lit_pixels(), 0);
}
END_TEST

START_TEST(a_line_is_as_thick_as_it_is_asked_to_be)
{
    const Basis eye = basis_facing(vec3(0, 0, 0), vec3(0, 0, -1));
    const Projection projection = projection_orthographic(&eye, vec3(15, 9, 50), WIDTH);
    const float width = 4 * projection_pixel_size(&projection, eye.origin);
    fixture.view_projection = projection.view_projection;
    line_add(&fixture.opaque, &projection,
             (LinePoint[]){{{.position = {-10, 0, -20}, .color = WHITE}, width},
                           {{.position = {10, 0, 20}, .color = WHITE}, width}},
             2);
    draw();
    ck_assert_int_eq(lit_pixels(), 100 * 4);
}
END_TEST

START_TEST(every_instruction_set_and_thread_count_gives_the_same_bytes)
{
    static Pixel expected[WIDTH * HEIGHT];
    const Basis eye = basis_facing(vec3(0, 0, 3), vec3(0.1f, 0, -1));
    fixture.view_projection = mat4_perspective(&eye, 1, 0.6f, 0.5f, 9);
    fixture.samples = 3;
    Rng rng = rng_seeded(4, 0);
    for (int i = 0; i < 30000; i++) {
        const float size = i % 1000 == 0 ? 3 : 0.08f;
        const Vec3 a = rng_in_box(&rng, vec3(-4, -3, -7), vec3(4, 3, 4));
        const Vec3 b = vec3_add_scaled(a, rng_in_box(&rng, vec3(-1, -1, -1), WHITE), size);
        const Vec3 c = vec3_add_scaled(a, rng_in_box(&rng, vec3(-1, -1, -1), WHITE), size);
        add_triangle(&fixture.opaque, a, b, c, WHITE);
        fixture.opaque.attributes[ATTRIBUTE_COLOR][3 * (size_t)i] =
            rng_in_box(&rng, vec3(0, 0, 0), WHITE);
    }
    draw();
    ck_assert_int_gt(lit_pixels(), WIDTH * HEIGHT / 2);
    memcpy(expected, fixture.picture.pixels, sizeof expected);
    for (fixture.simd = 0; fixture.simd < SIMD_COUNT; fixture.simd++) {
        if (simd_available(fixture.simd)) {
            fixture.threads++;
            draw();
            ck_assert_msg(!memcmp(expected, fixture.picture.pixels, sizeof expected), "%s differs",
                          simd_name(fixture.simd));
        }
    }
}
END_TEST

/* The first triangle ends at the picture's edge, and only the second covers the half of each last
 * quad that overhangs it. Whether those quads merge must not depend on the width of a block. */
START_TEST(quads_that_overhang_an_odd_picture_are_the_same_in_every_instruction_set)
{
    fixture.width = 121;
    fixture.shading_rate = SHADE_QUADS_IN_SURFACE;
    for (int right = 1; right <= 2; right++) {
        add_triangle(&fixture.opaque, vec3((float)right, -5, 0), vec3((float)right, 5, 0),
                     vec3(-9, 0, 0), RED);
        fixture.opaque.attributes[ATTRIBUTE_COLOR][3 * right - 3] = vec3(1, 1.8f, 0);
    }
    Framebuffer expected = {0};
    draw();
    framebuffer_copy(&expected, &fixture.picture);
    for (fixture.simd = 0; fixture.simd < SIMD_COUNT; fixture.simd++) {
        if (simd_available(fixture.simd)) {
            draw();
            ck_assert_msg(
                !memcmp(expected.pixels, fixture.picture.pixels, sizeof(Pixel) * 121 * HEIGHT),
                "%s differs", simd_name(fixture.simd));
        }
    }
    framebuffer_release(&expected);
}
END_TEST

START_TEST(an_overlay_keeps_what_it_does_not_cover_and_blends_with_the_rest)
{
    for (fixture.samples = 1; fixture.samples <= 3; fixture.samples++) {
        fixture.overlay = false;
        mesh_clear(&fixture.glass);
        add_rectangle(&fixture.opaque, 0, 0, 150, 90, 0, RED);
        draw();
        fixture.overlay = true;
        mesh_clear(&fixture.opaque);
        add_rectangle(&fixture.glass, 10, 10, 20, 20, 0.5f, BLUE);
        draw();
        ck_assert_uint_eq(pixel_at(15, 15), 0x660099);
        ck_assert(pixel_at(9, 15) == 0xff0000 && pixel_at(140, 80) == 0xff0000);
    }
}
END_TEST

START_TEST(shading_by_quads_keeps_every_edge_of_flat_colours)
{
    Framebuffer exact = {0};
    add_triangle(&fixture.opaque, on_screen(3.3f, 2, 0.5f), on_screen(140, 20.4f, 0.5f),
                 on_screen(31, 88, 0.5f), RED);
    add_triangle(&fixture.opaque, on_screen(149, 3, 0), on_screen(120.7f, 89, 0),
                 on_screen(9, 41.2f, 0), WHITE);
    add_triangle(&fixture.glass, on_screen(70, 1, -0.5f), on_screen(133, 77, -0.5f),
                 on_screen(11, 70, -0.5f), vec3(0, 0, 0));
    for (fixture.samples = 1; fixture.samples <= 2; fixture.samples++) {
        fixture.shading_rate = SHADE_EACH_SAMPLE;
        draw();
        framebuffer_copy(&exact, &fixture.picture);
        while (fixture.shading_rate++ < SHADE_QUADS_IN_SURFACE) {
            draw();
            ck_assert_mem_eq(fixture.picture.pixels, exact.pixels, sizeof(Pixel) * WIDTH * HEIGHT);
        }
    }
    framebuffer_release(&exact);
}
END_TEST

START_TEST(a_quad_is_shaded_once_at_its_centre)
{
    add_rectangle(&fixture.opaque, 0, 0, WIDTH, HEIGHT, 0, RED);
    for (int i = 0; i < fixture.opaque.vertex_count; i++) {
        const float x = fixture.opaque.attributes[ATTRIBUTE_POSITION][i].x;
        fixture.opaque.attributes[ATTRIBUTE_COLOR][i] = vec3(0, 0, (x + 1) * WIDTH / 2 / 255);
    }
    fixture.shading_rate = SHADE_QUADS_IN_SURFACE;
    draw();
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        ck_assert_uint_eq(pixel_at(i % WIDTH, i / WIDTH), (unsigned)(i % WIDTH | 1));
}
END_TEST

SUITE(raster_raster, shading_by_quads_keeps_every_edge_of_flat_colours,
      a_quad_is_shaded_once_at_its_centre, a_mesh_covers_each_pixel_exactly_once,
      top_and_left_edges_own_their_pixels, a_hundredth_of_a_pixel_decides_coverage,
      the_depth_test_keeps_the_nearest_and_of_equals_the_first,
      glass_blends_with_what_is_behind_it_and_hides_behind_what_is_before, back_faces_can_be_culled,
      the_back_of_a_closed_surface_is_culled_in_any_material, deep_overdraw_loses_no_visible_sample,
      supersampling_averages_the_covered_samples, colour_is_perspective_correct_even_when_clipped,
      nan_and_degenerate_triangles_draw_nothing, a_line_is_as_thick_as_it_is_asked_to_be,
      every_instruction_set_and_thread_count_gives_the_same_bytes,
      quads_that_overhang_an_odd_picture_are_the_same_in_every_instruction_set,
      an_overlay_keeps_what_it_does_not_cover_and_blends_with_the_rest)
