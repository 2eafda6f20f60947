#include "draw/painter.h"

#include "draw/camera.h"
#include "draw/lettering.h"
#include "draw/marker.h"
#include "draw/shadows.h"

static const float DRIFT_PERIOD = 150; /* seconds */

struct Painter {
    const Stage *stage;
    Raster *raster;
    const Materials *materials;
    Foliage foliage[MAX_PLANT_KINDS];
    Mesh meshes[SURFACE_COUNT];
    Shadows shadows;
    Look look;
};

Painter *painter_create(const Stage *stage, Workers *workers, Simd simd)
{
    Painter *painter = memory_zeroed(1, sizeof *painter);
    painter->stage = stage;
    painter->raster = raster_create(workers, simd);
    painter->materials = KERNEL_CHOOSE(materials, simd);
    for (int i = 0; i < stage->scene.plant_count; i++)
        painter->foliage[i] = foliage_create(&stage->drawings[i]);
    texture_make_clouds(&painter->look.clouds);
    texture_make_caustics(&painter->look.caustics);
    return painter;
}

void painter_destroy(Painter *painter)
{
    for (int i = 0; i < MAX_PLANT_KINDS; i++)
        foliage_destroy(&painter->foliage[i]);
    for (int i = 0; i < SURFACE_COUNT; i++)
        mesh_release(&painter->meshes[i]);
    texture_release(&painter->look.clouds);
    texture_release(&painter->look.caustics);
    texture_release(&painter->look.shadows);
    shadows_release(&painter->shadows);
    raster_destroy(painter->raster);
    free(painter);
}

static void build_meshes(Painter *painter, Canvas *canvas)
{
    for (int i = 0; i < SURFACE_COUNT; i++)
        mesh_clear(&painter->meshes[i]);
    draw_room(canvas);
    draw_tank(canvas);
    draw_sand(canvas);
    draw_plants(canvas, painter->foliage);
    draw_fish(canvas);
    draw_eels(canvas);
    draw_events(canvas);
    draw_cues(canvas);
}

static void set_look(Look *look, const Canvas *canvas)
{
    const Stage *stage = canvas->stage;
    look->size = stage->size;
    look->surface = stage->surface;
    look->to_eye = vec3_scale(canvas->lens.eye.forward, -1);
    look->luxury = canvas->luxury;
    look->few_colors = canvas->view->medium != MEDIUM_FULL_COLOR;
    look->drift = canvas_phase(canvas, DRIFT_PERIOD);

    /* Haze runs from the tank's nearest corner to its farthest. */
    const Vec3 away = vec3_unit(vec3_level(canvas->lens.eye.forward));
    const float across = fabsf(away.x) * stage->size.x + fabsf(away.z) * stage->size.z;
    look->haze_direction = vec3_scale(away, 1 / across);
    look->haze_start = vec3_dot(stage->size, look->haze_direction) / 2 - 0.5f;
}

/* How far before its true place a player sees a surface. An eighth is the whole tank. */
static float precedence_of(Surface surface)
{
    if (surface == SURFACE_BEACON || surface == SURFACE_SPARK)
        return 0.25f;
    return surface == SURFACE_EEL || surface == SURFACE_PREY || surface == SURFACE_OUTLINE ? 0.125f
                                                                                           : 0;
}

static void rasterize(Painter *painter, const Canvas *canvas, Framebuffer *picture)
{
    const View *view = canvas->view;
    framebuffer_resize(picture, view->width, view->height, FRAMEBUFFER_COLOR);
    raster_begin(
        painter->raster,
        &(Pass){.target = picture, .samples = view->samples, .to_clip = canvas->lens.to_clip});
    for (Surface surface = 0; surface < SURFACE_COUNT; surface++) {
        if (view->medium == MEDIUM_LETTERS && surface == SURFACE_PREY)
            continue;
        Material material = painter->materials->of[surface];
        material.uniforms = &painter->look;
        material.depth_bias = view->cues ? precedence_of(surface) : 0;
        raster_draw(painter->raster, &painter->meshes[surface], &material);
    }
    raster_finish(painter->raster);
}

static void stamp_title(const char *title, Framebuffer *picture)
{
    const int spots = lettering_width(title);
    const int size = int_max(int_min(picture->width / 2 / spots, picture->height / 40), 1);
    lettering_stamp(picture, title, (picture->width - spots * size + 1) / 2, picture->height / 12,
                    size);
}

void painter_paint(Painter *painter, const Moment *moment, const View *view, Framebuffer *picture)
{
    const Stage *stage = painter->stage;
    Canvas canvas = {stage,          moment, view, camera_lens(stage, view), camera_luxury(view),
                     painter->meshes};
    build_meshes(painter, &canvas);
    set_look(&painter->look, &canvas);
    shadows_cast(&painter->shadows, painter->raster, &canvas, &painter->look);
    rasterize(painter, &canvas, picture);
    if (view->cues && view->medium != MEDIUM_LETTERS) {
        const Marker marker = marker_find(stage, moment, view->eel);
        marker_stamp(&marker, &canvas.lens, view, picture);
    }
    if (view->title)
        stamp_title(view->title, picture);
}
