/* Holds the fast rasterizer to src/raster/reference.c, on random triangles. */
#include "base/rng.h"
#include "raster/reference.h"
#include "raster/surface.h"
#include "raster/vertex_color.h"
#include "support/suite.h"

/* The picture spans several tiles, and ends inside a tile and inside a block. */
enum { WIDTH = 150, HEIGHT = 91 };

/* Coverage has no tolerance. These allow for the fast rasterizer's floats, against doubles. It
 * measures depth from one corner, and a clipped triangle's may be thousands of pixels away, so that
 * is less accurate. */
enum { COLOR_TOLERANCE = 1 }; /* of 255, in each channel */
static const float DEPTH_TOLERANCE = 1e-4f, CLIPPED_DEPTH_TOLERANCE = 1e-2f;

static const float NEAR = 1, FAR = 9, HALF_WIDTH = 1, HALF_HEIGHT = 0.6f;

typedef struct {
    Rng rng;
    Basis eye;
    bool perspective, cull_back_faces, clips;
    float depth_tolerance;
    Mat4 view_projection;
    Mesh mesh;
    Framebuffer expected, actual;
    Workers *workers;
    Raster *rasters[SIMD_COUNT]; /* NULL for an instruction set that is not available */
    int round;
} Comparison;

static Comparison comparison_create(int64_t seed)
{
    Comparison test = {.rng = rng_seeded(seed, 0), .workers = workers_create(1)};
    framebuffer_resize(&test.expected, WIDTH, HEIGHT, FRAMEBUFFER_COLOR | FRAMEBUFFER_DEPTH);
    framebuffer_resize(&test.actual, WIDTH, HEIGHT, FRAMEBUFFER_COLOR | FRAMEBUFFER_DEPTH);
    for (Simd simd = 0; simd < SIMD_COUNT; simd++)
        test.rasters[simd] = simd_available(simd) ? raster_create(test.workers, simd) : NULL;
    return test;
}

static void comparison_destroy(Comparison *test)
{
    for (Simd simd = 0; simd < SIMD_COUNT; simd++)
        if (test->rasters[simd])
            raster_destroy(test->rasters[simd]);
    workers_destroy(test->workers);
    framebuffer_release(&test->expected);
    framebuffer_release(&test->actual);
    mesh_release(&test->mesh);
}

/* Empties the mesh and moves the eye. Rounds go through every combination of the three flags. */
static void begin_round(Comparison *test)
{
    test->round++;
    test->perspective = test->round & 1;
    test->cull_back_faces = test->round & 2;
    test->clips = test->round & 4;
    test->depth_tolerance = test->clips ? CLIPPED_DEPTH_TOLERANCE : DEPTH_TOLERANCE;
    const Vec3 origin = rng_in_cube(&test->rng);
    test->eye = basis_facing(origin, rng_in_cube(&test->rng));
    Basis middle = test->eye;
    middle.origin = basis_point(&test->eye, (NEAR + FAR) / 2, 0, 0);
    test->view_projection =
        test->perspective
            ? mat4_perspective(&test->eye, HALF_WIDTH, HALF_HEIGHT, NEAR, FAR)
            : mat4_orthographic(&middle, vec3(HALF_WIDTH, HALF_HEIGHT, (FAR - NEAR) / 2));
    mesh_clear(&test->mesh);
}

/* A coordinate in pixels. Half are multiples of half a pixel, so that edges often pass exactly
 * through centres. None is near the midpoint of two grid steps, where a float and a double could
 * fairly snap different ways. */
static float random_coordinate(Rng *rng, float centre, float reach)
{
    const float steps = rng_next(rng) % 2 ? 2 : SUBPIXEL_STEPS;
    const float on_grid = floorf(rng_between(rng, centre - reach, centre + reach) * steps) / steps;
    return on_grid + rng_between(rng, -0.2f, 0.2f) / SUBPIXEL_STEPS;
}

/* Adds a vertex that appears within `reach` pixels of (x, y), at that distance ahead of the eye. */
static void add_vertex(Comparison *test, float x, float y, float reach, float distance)
{
    const float right = 2 * random_coordinate(&test->rng, x, reach) / WIDTH - 1;
    const float up = 1 - 2 * random_coordinate(&test->rng, y, reach) / HEIGHT;
    const float scale = test->perspective ? fabsf(distance) : 1;
    const Vec3 position =
        basis_point(&test->eye, distance, right * HALF_WIDTH * scale, up * HALF_HEIGHT * scale);
    /* No colour is black, so a pixel is covered exactly when it is not zero. */
    const Vec3 color = rng_in_box(&test->rng, vec3(0.1f, 0, 0), vec3(1, 1, 1));
    mesh_add_vertex(&test->mesh, &(Vertex){.position = position, .color = color});
}

/* Its size is from under a pixel to many screens. If the round clips, it is one of the larger, and
 * half its vertices are beyond the far plane, short of the near one, or outside the guard band. */
static void add_random_triangle(Comparison *test)
{
    enum { TOO_FAR, TOO_NEAR, OUTSIDE_GUARD_BAND, IN_VIEW };
    static const float reaches[] = {600, 150, 40, 10, 3, 1};
    const float reach = reaches[rng_next(&test->rng) % (test->clips ? 3 : COUNT_OF(reaches))];
    const Vec3 centre = rng_in_box(&test->rng, vec3(0, 0, 0), vec3(WIDTH, HEIGHT, 0));
    for (int i = 0; i < 3; i++) {
        const uint32_t kind = test->clips ? rng_next(&test->rng) % 6 : IN_VIEW;
        const float distance = kind == TOO_FAR    ? rng_between(&test->rng, FAR, 2 * FAR)
                               : kind == TOO_NEAR ? rng_between(&test->rng, -FAR, NEAR)
                                                  : rng_between(&test->rng, NEAR, FAR);
        const Vec3 away = vec3_scale(vec3_heading(rng_angle(&test->rng), 0),
                                     kind == OUTSIDE_GUARD_BAND ? 2 * RASTER_GUARD_BAND : 0);
        add_vertex(test, centre.x + away.x, centre.y + away.z, reach, distance);
    }
    mesh_triangulate_fan(&test->mesh, 3);
}

static void draw_fast(Comparison *test, Simd simd)
{
    Material material = *KERNEL_CHOOSE(vertex_color_material, simd);
    material.cull_back_faces = test->cull_back_faces;
    raster_begin(test->rasters[simd], &(RenderPass){.target = &test->actual,
                                                    .samples = 1,
                                                    .view_projection = test->view_projection});
    raster_draw(test->rasters[simd], &test->mesh, &material);
    raster_finish(test->rasters[simd]);
}

/* Returns whether the fast rasterizer's pixel `i` matches that of `expected`. */
static bool pixel_matches(const Comparison *test, const Framebuffer *expected, int i)
{
    const Framebuffer *actual = &test->actual;
    const Pixel a = expected->pixels[i];
    const Pixel b = actual->pixels[i];
    return (a == 0) == (b == 0) &&
           fabsf(expected->depth[i] - actual->depth[i]) <= test->depth_tolerance &&
           abs(pixel_red(a) - pixel_red(b)) <= COLOR_TOLERANCE &&
           abs(pixel_green(a) - pixel_green(b)) <= COLOR_TOLERANCE &&
           abs(pixel_blue(a) - pixel_blue(b)) <= COLOR_TOLERANCE;
}

/* Where two triangles cross, either may win. Returns whether the fast rasterizer's pixel is what
 * the reference draws for some one triangle that is, within the tolerance, the nearest. */
static bool is_depth_tie(const Comparison *test, int i)
{
    if (!test->actual.pixels[i] ||
        fabsf(test->expected.depth[i] - test->actual.depth[i]) > test->depth_tolerance)
        return false;
    Framebuffer alone = {0};
    framebuffer_resize(&alone, WIDTH, HEIGHT, FRAMEBUFFER_COLOR | FRAMEBUFFER_DEPTH);
    Mesh one = test->mesh;
    one.triangles.count = 1;
    bool found = false;
    for (int k = 0; k < test->mesh.triangles.count && !found; k++, one.triangles.items++) {
        reference_clear(&alone);
        reference_draw(&alone, &test->view_projection, &one, test->cull_back_faces);
        found = pixel_matches(test, &alone, i);
    }
    framebuffer_release(&alone);
    return found;
}

/* Where a triangle crosses the far plane, its depth ties with that of the cleared buffer. */
static bool is_far_plane_tie(const Comparison *test, int i)
{
    return test->clips && test->expected.depth[i] > 1 - DEPTH_TOLERANCE &&
           test->actual.depth[i] > 1 - DEPTH_TOLERANCE &&
           !test->expected.pixels[i] != !test->actual.pixels[i];
}

/* Draws the mesh with the reference and with each instruction set, and fails unless they agree.
 * Returns the number of covered pixels. */
static int compare(Comparison *test)
{
    const Framebuffer *expected = &test->expected;
    const Framebuffer *actual = &test->actual;
    reference_clear(&test->expected);
    reference_draw(&test->expected, &test->view_projection, &test->mesh, test->cull_back_faces);
    for (Simd simd = 0; simd < SIMD_COUNT; simd++) {
        if (!test->rasters[simd])
            continue;
        draw_fast(test, simd);
        for (int i = 0; i < WIDTH * HEIGHT; i++)
            if (!pixel_matches(test, expected, i) && !is_far_plane_tie(test, i) &&
                !is_depth_tie(test, i))
                ck_abort_msg("%s, round %d, (%d, %d): %06x at depth %f, but expected %06x at %f",
                             simd_name(simd), test->round, i % WIDTH, i / WIDTH, actual->pixels[i],
                             (double)actual->depth[i], expected->pixels[i],
                             (double)expected->depth[i]);
    }
    int covered = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        covered += expected->pixels[i] != 0;
    return covered;
}

START_TEST(a_random_triangle_has_the_coverage_depth_and_color_of_the_reference)
{
    Comparison test = comparison_create(1);
    int visible = 0;
    while (test.round < 1500) {
        begin_round(&test);
        add_random_triangle(&test);
        visible += compare(&test) > 0;
    }
    ck_assert_int_gt(visible, test.round / 3);
    comparison_destroy(&test);
}
END_TEST

START_TEST(overlapping_triangles_hide_each_other_as_in_the_reference)
{
    Comparison test = comparison_create(2);
    int covered = 0;
    while (test.round < 40) {
        begin_round(&test);
        for (int i = 0; i < 40; i++)
            add_random_triangle(&test);
        covered += compare(&test);
    }
    ck_assert_int_gt(covered, test.round * WIDTH * HEIGHT / 2);
    comparison_destroy(&test);
}
END_TEST

/* The grid overhangs the screen. Each triangle has colours of its own, so a pixel on a shared edge
 * shows which neighbour took it. */
START_TEST(shared_edges_leave_no_gap_and_go_to_the_same_triangle_as_in_the_reference)
{
    enum { COLUMNS = 28, ROWS = 18, SPACING = 6 };
    Comparison test = comparison_create(3);
    while (test.round < 20) {
        begin_round(&test);
        for (int row = 0; row < ROWS; row++)
            for (int column = 0; column < COLUMNS; column++)
                add_vertex(&test, (float)(SPACING * column - 3), (float)(SPACING * (16 - row) - 1),
                           0.5f, rng_between(&test.rng, 2, 8));
        mesh_triangulate_grid(&test.mesh, COLUMNS, ROWS);
        Mesh grid = test.mesh;
        test.mesh = (Mesh){0};
        for (int i = 0; i < grid.triangles.count; i++) {
            Vertex vertex = {.color = rng_in_box(&test.rng, vec3(0.1f, 0, 0), vec3(1, 1, 1))};
            for (int corner = 0; corner < 3; corner++) {
                const int index = grid.triangles.items[i].indices[corner];
                vertex.position = grid.attributes[ATTRIBUTE_POSITION][index];
                mesh_add_vertex(&test.mesh, &vertex);
            }
            mesh_triangulate_fan(&test.mesh, 3);
        }
        mesh_release(&grid);
        ck_assert_int_eq(compare(&test), WIDTH * HEIGHT);
    }
    comparison_destroy(&test);
}
END_TEST

/* The sizes are not all powers of two, and the textures are both magnified and minified. */
START_TEST(a_textured_triangle_has_the_colors_of_the_reference)
{
    Comparison test = comparison_create(9);
    int covered = 0;
    for (int i = 0; i < 120; i++) {
        begin_round(&test);
        test.clips = false;
        uint8_t rgba[4 * 32 * 32];
        for (int k = 0; k < COUNT_OF(rgba); k++)
            rgba[k] = k % 4 == 3 ? 255 : (uint8_t)(128 + rng_next(&test.rng) % 128);
        Mipmap mipmap = mipmap_create(rgba, 1 + i % 32, 32 - i % 7);
        const Surface surface = {.mipmap = &mipmap, .opacity = 1};
        test.mesh.surfaces = &surface;
        test.mesh.surface_count = 1;
        add_random_triangle(&test);
        for (int corner = 0; corner < 3; corner++) {
            const Vec3 at = vec3_scale(rng_in_cube(&test.rng), 3);
            test.mesh.attributes[ATTRIBUTE_TEXCOORD][corner] = surface_texcoord(0, at.x, at.y);
        }
        covered += compare(&test);
        mipmap_release(&mipmap);
    }
    ck_assert_int_gt(covered, WIDTH * HEIGHT);
    comparison_destroy(&test);
}
END_TEST

SUITE(raster_reference, a_textured_triangle_has_the_colors_of_the_reference,
      a_random_triangle_has_the_coverage_depth_and_color_of_the_reference,
      overlapping_triangles_hide_each_other_as_in_the_reference,
      shared_edges_leave_no_gap_and_go_to_the_same_triangle_as_in_the_reference)
