/* bench-frame: prints the opaque triangles of a real frame of the game, at 1920x1080, in the form
 * that bench-raster and mesa-draw read. They keep their vertices' colours, and lose their
 * materials. */
#include <stdio.h>

#include "base/error.h"
#include "draw/camera.h"
#include "draw/renderer.h"
#include "format/scene/load.h"
#include "world/game.h"

static ModelStore model_store;

/* Neither reader drops a triangle that faces away, so that is done here, where the game would. */
static bool faces_away(const Mesh *mesh, const Triangle *triangle, const Projection *lens)
{
    const Vec3 *at = mesh->attributes[ATTRIBUTE_POSITION];
    const Vec3 first = at[triangle->indices[0]];
    const Vec3 normal = vec3_cross(vec3_sub(at[triangle->indices[1]], first),
                                   vec3_sub(at[triangle->indices[2]], first));
    return vec3_dot(normal, projection_to_eye(lens, first)) < 0;
}

static void print_mesh(const Mesh *mesh, bool front_only, const Projection *lens, int first)
{
    for (int i = 0; i < mesh->vertex_count; i++) {
        const Vec4 clip =
            mat4_apply(&lens->view_projection, mesh->attributes[ATTRIBUTE_POSITION][i]);
        const Vec3 color = mesh->attributes[ATTRIBUTE_COLOR][i];
        printf("v %.7f %.7f %.7f %.3f %.3f %.3f\n", (double)clip.x, (double)clip.y, (double)clip.z,
               (double)clamp(color.x, 0, 1), (double)clamp(color.y, 0, 1),
               (double)clamp(color.z, 0, 1));
    }
    for (int i = 0; i < mesh->triangles.count; i++) {
        const int *corners = mesh->triangles.items[i].indices;
        if (!(front_only || mesh->triangles.items[i].closed) ||
            !faces_away(mesh, &mesh->triangles.items[i], lens))
            printf("f %d %d %d\n", first + corners[0], first + corners[1], first + corners[2]);
    }
}

int main(void)
{
    Scene scene;
    Error error;
    if (!scene_load(&scene, &model_store, "classic", &error)) {
        report(&error);
        return EXIT_FAILURE;
    }
    Game *game = game_create(&scene, 1);
    model_store_release(&model_store);
    const Snapshot *snapshot = game_step_to(game, 3 * TICK_RATE);
    const View view = {
        .width = 1920, .height = 1080, .samples = 1, .pixel_aspect = 1, .footprint_pixels = 1};
    const Projection lens = camera_projection(game->stage, snapshot, &view);
    Workers *workers = workers_create(1);
    Renderer *painter = renderer_create(game->stage, workers, simd_default());
    Framebuffer picture = {0};
    renderer_draw(painter, snapshot, &view, &picture);

    int first = 1;
    for (MaterialId surface = 0; surface < MATERIAL_COUNT; surface++) {
        const Material *material = &materials_scalar.of[surface];
        const Mesh *mesh = renderer_mesh(painter, surface);
        if (!material->blended) {
            print_mesh(mesh, material->cull_back_faces, &lens, first);
            first += mesh->vertex_count;
        }
    }
    framebuffer_release(&picture);
    renderer_destroy(painter);
    workers_destroy(workers);
    game_destroy(game);
    return EXIT_SUCCESS;
}
