/* bench-frame: prints the opaque triangles of a real frame of the game, at 1920x1080, in the form
 * that bench-raster and mesa-draw read. They keep their vertices' colours, and lose their
 * materials. */
#include <stdio.h>

#include "world/game.h"
#include "base/error.h"
#include "draw/camera.h"
#include "draw/renderer.h"
#include "format/scene/load.h"

/* Neither reader drops a triangle that faces away, so that is done here, where the game would. */
static bool faces_away(const Mesh *mesh, const Triangle *triangle, const Lens *lens)
{
    const Vec3 *at = mesh->attributes[ATTRIBUTE_POSITION];
    const Vec3 first = at[triangle->corners[0]];
    const Vec3 normal = vec3_cross(vec3_sub(at[triangle->corners[1]], first),
                                   vec3_sub(at[triangle->corners[2]], first));
    return vec3_dot(normal, lens_to_eye(lens, first)) < 0;
}

static void print_mesh(const Mesh *mesh, bool front_only, const Lens *lens, int first)
{
    for (int i = 0; i < mesh->vertex_count; i++) {
        const Vec4 clip = mat4_apply(&lens->to_clip, mesh->attributes[ATTRIBUTE_POSITION][i]);
        const Vec3 color = mesh->attributes[ATTRIBUTE_COLOR][i];
        printf("v %.7f %.7f %.7f %.3f %.3f %.3f\n", (double)clip.x, (double)clip.y, (double)clip.z,
               (double)clamp(color.x, 0, 1), (double)clamp(color.y, 0, 1),
               (double)clamp(color.z, 0, 1));
    }
    for (int i = 0; i < mesh->triangles.count; i++) {
        const int *corners = mesh->triangles.items[i].corners;
        if (!front_only || !faces_away(mesh, &mesh->triangles.items[i], lens))
            printf("f %d %d %d\n", first + corners[0], first + corners[1], first + corners[2]);
    }
}

int main(void)
{
    Scene scene;
    Error error;
    if (!scene_load(&scene, "classic", &error)) {
        report(&error);
        return EXIT_FAILURE;
    }
    Game *game = game_create(&scene, 1);
    scene_release(&scene);
    const Moment *moment = game_at(game, 3 * TICK_RATE);
    const View view = {.width = 1920, .height = 1080, .samples = 1, .pixel_aspect = 1, .spot = 1};
    const Lens lens = camera_lens(game->stage, moment, &view);
    Workers *workers = workers_create(1);
    Painter *painter = painter_create(game->stage, workers, simd_default());
    Framebuffer picture = {0};
    painter_paint(painter, moment, &view, &picture);

    int first = 1;
    for (Surface surface = 0; surface < SURFACE_COUNT; surface++) {
        const Material *material = &materials_scalar.of[surface];
        const Mesh *mesh = painter_mesh(painter, surface);
        if (!material->blended) {
            print_mesh(mesh, material->front_only, &lens, first);
            first += mesh->vertex_count;
        }
    }
    framebuffer_release(&picture);
    painter_destroy(painter);
    workers_destroy(workers);
    game_destroy(game);
    return EXIT_SUCCESS;
}
