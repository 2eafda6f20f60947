/* bench-raster FILE.obj WxH FRAMES [OUT.ppm]: times the game's rasterizer on a set of triangles.
 *
 * It takes the arguments of mesa-draw and prints the same fields. The file has "v x y z r g b"
 * lines, in clip space, and "f a b c" lines. A frame clears the picture and draws them all. */
#include <stdio.h>

#include "base/clock.h"
#include "raster/raster.h"
#include "raster/vertex_color.h"

static void require(bool condition, const char *problem)
{
    if (!condition) {
        fprintf(stderr, "bench-raster: %s\n", problem);
        exit(EXIT_FAILURE);
    }
}

static Vec3 read_three(char **text)
{
    float numbers[3];
    for (int i = 0; i < 3; i++) {
        const char *start = *text;
        numbers[i] = strtof(start, text);
        require(*text != start, "expected \"v x y z r g b\"");
    }
    return vec3(numbers[0], numbers[1], numbers[2]);
}

static int read_count(char **text, long most, const char *problem)
{
    const long count = strtol(*text, text, 10);
    require(count >= 1 && count <= most, problem);
    return (int)count;
}

static void read_mesh(const char *path, Mesh *mesh)
{
    FILE *file = fopen(path, "r");
    require(file, "cannot open the OBJ file");
    for (char line[512]; fgets(line, sizeof line, file);) {
        char *rest = line + 1;
        if (line[0] == 'v' && line[1] == ' ') {
            Vertex vertex = {.position = read_three(&rest)};
            vertex.color = read_three(&rest);
            mesh_add_vertex(mesh, &vertex);
        } else if (line[0] == 'f' && line[1] == ' ') {
            int corners[3];
            for (int i = 0; i < 3; i++)
                corners[i] = read_count(&rest, mesh->vertex_count, "no such vertex") - 1;
            mesh_add_triangle(mesh, corners[0], corners[1], corners[2]);
        }
    }
    fclose(file);
}

static void write_ppm(const char *path, const Framebuffer *picture)
{
    FILE *file = fopen(path, "wb");
    require(file, "cannot create the PPM file");
    fprintf(file, "P6\n%d %d\n255\n", picture->width, picture->height);
    for (int i = 0; i < picture->width * picture->height; i++) {
        putc(pixel_red(picture->pixels[i]), file);
        putc(pixel_green(picture->pixels[i]), file);
        putc(pixel_blue(picture->pixels[i]), file);
    }
    require(!ferror(file) && fclose(file) == 0, "cannot write the PPM file");
}

static int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void time_frames(const Mesh *mesh, Framebuffer *picture, int frames)
{
    const Simd simd = simd_default();
    Workers *workers = workers_create(workers_default_count());
    Raster *raster = raster_create(workers, simd);
    const RenderPass pass = {.target = picture, .samples = 1, .view_projection = mat4_identity()};
    double *wall = memory_zeroed(frames, sizeof *wall);
    double best_cpu = HUGE_VAL;

    /* Frame -1 grows the buffers, and is not counted. */
    for (int i = -1; i < frames; i++) {
        const double wall_start = clock_now();
        const double cpu_start = clock_cpu_time();
        raster_begin(raster, &pass);
        raster_draw(raster, mesh, KERNEL_CHOOSE(vertex_color_material, simd));
        raster_finish(raster);
        if (i >= 0) {
            best_cpu = fmin(best_cpu, 1000 * (clock_cpu_time() - cpu_start));
            wall[i] = 1000 * (clock_now() - wall_start);
        }
    }
    qsort(wall, (size_t)frames, sizeof *wall, ascending);
    printf("{\"renderer\": \"eeltank (%s, threads: %d)\", \"best_ms\": %.4f, \"median_ms\": %.4f, "
           "\"best_cpu_ms\": %.4f}\n",
           simd_name(simd), workers_count(workers), wall[0], wall[frames / 2], best_cpu);
    free(wall);
    raster_destroy(raster);
    workers_destroy(workers);
}

int main(int argc, char **argv)
{
    require(argc == 4 || argc == 5, "usage: bench-raster FILE.obj WxH FRAMES [OUT.ppm]");
    const int width = read_count(&argv[2], RASTER_MAX_SIDE, "size out of range");
    require(*argv[2]++ == 'x', "expected a size such as 640x360");
    const int height = read_count(&argv[2], RASTER_MAX_SIDE, "size out of range");
    const int frames = read_count(&argv[3], 100000, "FRAMES out of range");

    Mesh mesh = {0};
    Framebuffer picture = {0};
    read_mesh(argv[1], &mesh);
    framebuffer_resize(&picture, width, height, FRAMEBUFFER_COLOR);
    time_frames(&mesh, &picture, frames);
    if (argc == 5)
        write_ppm(argv[4], &picture);
    framebuffer_release(&picture);
    mesh_release(&mesh);
    return 0;
}
