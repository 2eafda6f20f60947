#include "draw/renderer.h"

#include "draw/camera.h"
#include "draw/overlay/caption.h"
#include "draw/overlay/marker.h"
#include "draw/scenery/glass.h"
#include "draw/dither.h"
#include "draw/shadow_map.h"

static const float DRIFT_PERIOD = 150;                        /* seconds */
static const float MIDDLE_DISTANCE = 16;                      /* see Canvas.detail */
static const double LEAST_BYTES = 16e6, TRIANGLE_BYTES = 200; /* that a painter takes */

struct Painter {
    const Stage *stage; /* retained, so that no later stage can have its address */
    Raster *raster;
    const Materials *materials;
    LIST_OF(Foliage) foliage;
    Noise current;
    Mesh meshes[SURFACE_COUNT];
    Shadows shadows;
    Look look;
    Framebuffer spare;
};

static void look_at_stage(Look *look, const Stage *stage)
{
    look->size = stage->size;
    look->surface = stage->surface;
    look->rock = stage->scene.rock.color;
    look->lamp = room_lamp(stage);
    look->room_unit = room_unit(stage);
}

static void forget_foliage(Painter *painter)
{
    while (painter->foliage.count > 0)
        foliage_destroy(&painter->foliage.items[--painter->foliage.count]);
}

void painter_set_stage(Painter *painter, const Stage *stage)
{
    if (painter->stage == stage)
        return;
    forget_foliage(painter);
    stage_destroy(painter->stage);
    painter->stage = stage_retain(stage);
    for (int i = 0; i < stage->drawings.count; i++)
        LIST_APPEND(painter->foliage, foliage_create(&stage->drawings.items[i]));
    noise_init(&painter->current, stage->seed, (NoiseShape){22, 1, 0.5f, 2});
    look_at_stage(&painter->look, stage);
}

Painter *painter_create(const Stage *stage, Workers *workers, Simd simd)
{
    Painter *painter = memory_zeroed(1, sizeof *painter);
    painter->raster = raster_create(workers, simd);
    painter->materials = KERNEL_CHOOSE(materials, simd);
    painter_set_stage(painter, stage);
    return painter;
}

void painter_destroy(Painter *painter)
{
    forget_foliage(painter);
    free(painter->foliage.items);
    stage_destroy(painter->stage);
    for (int i = 0; i < SURFACE_COUNT; i++)
        mesh_release(&painter->meshes[i]);
    textures_release(&painter->look.textures);
    texture_release(&painter->look.shadows);
    framebuffer_release(&painter->look.beneath);
    framebuffer_release(&painter->spare);
    shadows_release(&painter->shadows);
    raster_destroy(painter->raster);
    free(painter);
}

static void build_meshes(Painter *painter, Canvas *canvas)
{
    for (int i = 0; i < SURFACE_COUNT; i++)
        mesh_clear(&painter->meshes[i]);
    draw_room(canvas);
    draw_water(canvas);
    draw_tank(canvas);
    draw_sand(canvas);
    draw_boulders(canvas);
    draw_plants(canvas, painter->foliage.items, &painter->current);
    draw_track(canvas);
    draw_hazards(canvas);
    draw_ornaments(canvas);
    draw_obstacles(canvas);
    draw_crabs(canvas);
    draw_props(canvas);
    draw_fish(canvas);
    draw_eels(canvas);
    draw_events(canvas);
    draw_guides(canvas);
    draw_cues(canvas);
}

/* Haze runs from the tank's nearest corner to its farthest, or in perspective from the eye. */
static void set_haze(Look *look, const Lens *lens)
{
    const Vec3 size = look->size;
    const Vec3 away = vec3_level(lens->eye.forward);
    const float across = lens->perspective ? 0.8f * (size.x + size.z)
                                           : fabsf(away.x) * size.x + fabsf(away.z) * size.z;
    look->haze_direction = vec3_scale(away, 1 / across);
    look->haze_start = vec3_dot(size, look->haze_direction) / 2 - 0.5f;
    if (lens->perspective) {
        const Vec3 eye = lens->eye.origin;
        const Vec3 nearest_water = vec3(clamp(eye.x, 0, size.x), 0, clamp(eye.z, 0, size.z));
        look->haze_start = vec3_dot(nearest_water, look->haze_direction) - 0.15f;
    }
}

static void look_at_canvas(Look *look, const Canvas *canvas)
{
    look->to_eye = vec3_scale(canvas->lens.eye.forward, -1);
    look->to_clip = canvas->lens.to_clip;
    look->luxury = canvas->luxury;
    look->splendour = canvas->stage->scene.mode == MODE_WATCH ? 1 : canvas->luxury;
    look->film = canvas_is_film(canvas);
    look->grain = smoothstep(0.3f, 0.07f, canvas->detail);
    look->few_colors = canvas->view->medium != MEDIUM_FULL_COLOR;
    /* A few colours have too few dark ones for a true night. */
    look->daylight = vec3_mix(canvas->daylight.color, vec3(1, 1, 1), look->few_colors ? 0.5f : 0);
    look->toon = canvas->view->style == ART_TOON;
    look->drift = canvas_phase(canvas, DRIFT_PERIOD);
    set_haze(look, &canvas->lens);
    textures_make(&look->textures, look->film);
}

/* How far before its true place a player sees a surface. An eighth is the whole tank. */
static float precedence_of(Surface surface)
{
    if (surface == SURFACE_BEACON || surface == SURFACE_SPARK || surface == SURFACE_GUIDE)
        return 0.25f;
    return surface == SURFACE_EEL || surface == SURFACE_PREY || surface == SURFACE_OUTLINE ? 0.125f
                                                                                           : 0;
}

/* The overlay knows nothing of the depths beneath it, so what may hide it must be part of it. */
static bool is_overlaid(const Canvas *canvas, Surface surface)
{
    const bool beside = surface == SURFACE_FURNITURE || surface == SURFACE_LAMPLIGHT;
    return canvas_is_film(canvas) &&
           (surface >= SURFACE_RIM || (beside && pane_of(canvas, RIGHT_PANE).near));
}

static void rasterize(Painter *painter, const Canvas *canvas, bool overlay, Framebuffer *picture)
{
    const View *view = canvas->view;
    raster_begin(painter->raster,
                 &(Pass){picture, view->samples, canvas->lens.to_clip, .overlay = overlay});
    for (Surface surface = 0; surface < SURFACE_COUNT; surface++) {
        Material material = painter->materials->of[surface];
        material.uniforms = &painter->look;
        material.depth_bias = view->cues || surface == SURFACE_GUIDE ? precedence_of(surface) : 0;
        const bool written = view->medium == MEDIUM_LETTERS &&
                             (surface == SURFACE_PREY || (surface == SURFACE_FISH && !view->cues));
        if (!written && is_overlaid(canvas, surface) == overlay)
            raster_draw(painter->raster, &painter->meshes[surface], &material);
    }
    raster_finish(painter->raster);
}

/* Water bends light from one tile into another, so it needs the rest of the picture finished. */
static void overlay_water(Painter *painter, const Canvas *canvas, Framebuffer *picture)
{
    if (painter->meshes[SURFACE_WATER].triangles.count > 0)
        framebuffer_copy(&painter->look.beneath, picture);
    rasterize(painter, canvas, true, picture);
}

static void paint_tank(Painter *painter, const Moment *moment, const View *view,
                       Framebuffer *picture)
{
    const Stage *stage = painter->stage;
    Canvas canvas = {stage,
                     moment,
                     view,
                     camera_lens(stage, moment, view),
                     camera_luxury(view),
                     .burden = burden_of(stage, moment),
                     .daylight = daylight_of(&stage->scene.light, moment),
                     .meshes = painter->meshes};
    canvas.detail = canvas_spot(&canvas, axes_point(&canvas.lens.eye, MIDDLE_DISTANCE, 0, 0)) *
                    canvas.burden.coarseness;
    build_meshes(painter, &canvas);
    look_at_canvas(&painter->look, &canvas);
    shadows_cast(&painter->shadows, painter->raster, &canvas, &painter->look);

    framebuffer_resize(picture, view->width, view->height, FRAMEBUFFER_COLOR);
    rasterize(painter, &canvas, false, picture);
    if (canvas_is_film(&canvas))
        overlay_water(painter, &canvas, picture);

    if (view->cues && view->medium != MEDIUM_LETTERS) {
        const Marker marker = marker_find(stage, moment, view->eel);
        marker_stamp(&marker, &canvas.lens, view, picture);
    }
}

/* Neither words nor a dither would survive being blended, so they come last. */
static void finish(const Moment *moment, const View *view, Framebuffer *picture)
{
    caption_stamp(moment, view, picture);
    if (view->style == ART_RETRO && view->medium == MEDIUM_FULL_COLOR)
        retro_dither(picture);
}

void painter_paint(Painter *painter, const Moment *moment, const View *view, Framebuffer *picture)
{
    paint_tank(painter, moment, view, picture);
    finish(moment, view, picture);
}

void painter_dissolve(Painter *painter, const Moment *from, const Stage *next, const Moment *to,
                      float share, const View *view, Framebuffer *picture)
{
    paint_tank(painter, from, view, picture);
    painter_set_stage(painter, next);
    paint_tank(painter, to, view, &painter->spare);
    framebuffer_blend(picture, &painter->spare, share);
    finish(share < 0.5f ? from : to, view, picture);
}

/* A pixel is kept in the picture, beneath the water, and in the other half of a cross-fade. */
double painter_appetite(const Stage *stage, const Moment *moment, const View *view)
{
    return LEAST_BYTES + 3.0 * sizeof(Pixel) * view->width * view->height +
           TRIANGLE_BYTES * (double)burden_of(stage, moment).triangles;
}

const Mesh *painter_mesh(const Painter *painter, Surface surface)
{
    return &painter->meshes[surface];
}
