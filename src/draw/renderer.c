#include "draw/renderer.h"

#include "draw/camera.h"
#include "draw/dither.h"
#include "draw/overlay/caption.h"
#include "draw/overlay/marker.h"
#include "draw/scenery/glass.h"
#include "draw/shadow_map.h"

static const float DRIFT_PERIOD = 150;                        /* seconds */
static const float MIDDLE_DISTANCE = 16;                      /* see DrawContext.detail */
static const double LEAST_BYTES = 16e6, TRIANGLE_BYTES = 200; /* that a painter takes */

struct Renderer {
    const Stage *stage; /* retained, so that no later stage can have its address */
    Raster *raster;
    const Materials *materials;
    LIST_OF(PlantStrands) foliage;
    Noise current;
    Mesh meshes[MATERIAL_COUNT];
    ShadowMap shadows;
    Uniforms look;
    Framebuffer spare;
};

static void look_at_stage(Uniforms *look, const Stage *stage)
{
    look->tank_size = stage->size;
    look->surface = stage->surface;
    look->rock = stage->scene.rock.color;
    look->lamp = room_lamp(stage);
    look->room_unit = room_unit(stage);
}

static void forget_foliage(Renderer *painter)
{
    while (painter->foliage.count > 0)
        strands_destroy(&painter->foliage.items[--painter->foliage.count]);
}

void renderer_set_stage(Renderer *painter, const Stage *stage)
{
    if (painter->stage == stage)
        return;
    forget_foliage(painter);
    stage_destroy(painter->stage);
    painter->stage = stage_retain(stage);
    for (int i = 0; i < stage->plant_shapes.count; i++)
        LIST_APPEND(painter->foliage, strands_create(&stage->plant_shapes.items[i]));
    noise_init(&painter->current, stage->seed, (NoiseShape){22, 1, 0.5f, 2});
    look_at_stage(&painter->look, stage);
}

Renderer *renderer_create(const Stage *stage, Workers *workers, Simd simd)
{
    Renderer *painter = memory_zeroed(1, sizeof *painter);
    painter->raster = raster_create(workers, simd);
    painter->materials = KERNEL_CHOOSE(materials, simd);
    renderer_set_stage(painter, stage);
    return painter;
}

void renderer_destroy(Renderer *painter)
{
    forget_foliage(painter);
    free(painter->foliage.items);
    stage_destroy(painter->stage);
    for (int i = 0; i < MATERIAL_COUNT; i++)
        mesh_release(&painter->meshes[i]);
    textures_release(&painter->look.textures);
    texture_release(&painter->look.shadow_map);
    framebuffer_release(&painter->look.refraction_source);
    framebuffer_release(&painter->spare);
    shadow_map_release(&painter->shadows);
    raster_destroy(painter->raster);
    free(painter);
}

static void build_meshes(Renderer *painter, DrawContext *canvas)
{
    for (int i = 0; i < MATERIAL_COUNT; i++)
        mesh_clear(&painter->meshes[i]);
    draw_room(canvas);
    draw_water(canvas);
    draw_tank(canvas);
    draw_terrain(canvas);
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
    draw_particles(canvas);
    draw_gizmos(canvas);
    draw_depth_cues(canvas);
}

/* Haze runs from the tank's nearest corner to its farthest, or in perspective from the eye. */
static void set_haze(Uniforms *look, const Projection *lens)
{
    const Vec3 size = look->tank_size;
    const Vec3 away = vec3_horizontal(lens->eye.forward);
    const float across = lens->perspective ? 0.8f * (size.x + size.z)
                                           : fabsf(away.x) * size.x + fabsf(away.z) * size.z;
    look->fog_direction = vec3_scale(away, 1 / across);
    look->fog_start = vec3_dot(size, look->fog_direction) / 2 - 0.5f;
    if (lens->perspective) {
        const Vec3 eye = lens->eye.origin;
        const Vec3 nearest_water = vec3(clamp(eye.x, 0, size.x), 0, clamp(eye.z, 0, size.z));
        look->fog_start = vec3_dot(nearest_water, look->fog_direction) - 0.15f;
    }
}

static void look_at_canvas(Uniforms *look, const DrawContext *canvas)
{
    look->to_eye = vec3_scale(canvas->projection.eye.forward, -1);
    look->to_clip = canvas->projection.view_projection;
    look->quality = canvas->quality;
    look->brightness = canvas->stage->scene.mode == MODE_WATCH ? 1 : canvas->quality;
    look->high_quality = canvas_is_film(canvas);
    look->texture_detail = smoothstep(0.3f, 0.07f, canvas->lod_footprint);
    look->few_colors = canvas->view->medium != MEDIUM_FULL_COLOR;
    /* A few colours have too few dark ones for a true night. */
    look->daylight = vec3_mix(canvas->daylight.color, vec3(1, 1, 1), look->few_colors ? 0.5f : 0);
    look->toon = canvas->view->style == ART_TOON;
    look->drift = scenery_phase(canvas, DRIFT_PERIOD);
    set_haze(look, &canvas->projection);
    textures_generate(&look->textures, look->high_quality);
}

/* How far before its true place a player sees a surface. An eighth is the whole tank. */
static float precedence_of(MaterialId surface)
{
    if (surface == MATERIAL_OWN_HEAD || surface == MATERIAL_PARTICLE || surface == MATERIAL_GIZMO)
        return 0.25f;
    return surface == MATERIAL_EEL || surface == MATERIAL_PREY || surface == MATERIAL_OUTLINE
               ? 0.125f
               : 0;
}

/* The overlay knows nothing of the depths beneath it, so what may hide it must be part of it. */
static bool is_overlaid(const DrawContext *canvas, MaterialId surface)
{
    const bool beside = surface == MATERIAL_FURNITURE || surface == MATERIAL_LAMPSHADE;
    return canvas_is_film(canvas) &&
           (surface >= MATERIAL_TANK_RIM || (beside && pane_of(canvas, RIGHT_PANE).near));
}

static void rasterize(Renderer *painter, const DrawContext *canvas, bool overlay,
                      Framebuffer *picture)
{
    const View *view = canvas->view;
    raster_begin(painter->raster,
                 &(RenderPass){picture, view->samples, canvas->projection.view_projection,
                               .overlay = overlay});
    for (MaterialId surface = 0; surface < MATERIAL_COUNT; surface++) {
        Material material = painter->materials->of[surface];
        material.uniforms = &painter->look;
        material.depth_bias =
            view->depth_cues || surface == MATERIAL_GIZMO ? precedence_of(surface) : 0;
        const bool written =
            view->medium == MEDIUM_ASCII &&
            (surface == MATERIAL_PREY || (surface == MATERIAL_FISH && !view->depth_cues));
        if (!written && is_overlaid(canvas, surface) == overlay)
            raster_draw(painter->raster, &painter->meshes[surface], &material);
    }
    raster_finish(painter->raster);
}

/* Water bends light from one tile into another, so it needs the rest of the picture finished. */
static void overlay_water(Renderer *painter, const DrawContext *canvas, Framebuffer *picture)
{
    if (painter->meshes[MATERIAL_WATER].triangles.count > 0)
        framebuffer_copy(&painter->look.refraction_source, picture);
    rasterize(painter, canvas, true, picture);
}

static void paint_tank(Renderer *painter, const Snapshot *moment, const View *view,
                       Framebuffer *picture)
{
    const Stage *stage = painter->stage;
    DrawContext canvas = {stage,
                          moment,
                          view,
                          camera_projection(stage, moment, view),
                          view_quality(view),
                          .lod = lod_budget(stage, moment),
                          .daylight = daylight_of(&stage->scene.light, moment),
                          .meshes = painter->meshes};
    canvas.lod_footprint =
        pixel_footprint(&canvas, basis_point(&canvas.projection.eye, MIDDLE_DISTANCE, 0, 0)) *
        canvas.lod.coarseness;
    build_meshes(painter, &canvas);
    look_at_canvas(&painter->look, &canvas);
    shadow_map_render(&painter->shadows, painter->raster, &canvas, &painter->look);

    framebuffer_resize(picture, view->width, view->height, FRAMEBUFFER_COLOR);
    rasterize(painter, &canvas, false, picture);
    if (canvas_is_film(&canvas))
        overlay_water(painter, &canvas, picture);

    if (view->depth_cues && view->medium != MEDIUM_ASCII) {
        const Marker marker = marker_find(stage, moment, view->followed_eel);
        marker_draw(&marker, &canvas.projection, view, picture);
    }
}

/* Neither words nor a dither would survive being blended, so they come last. */
static void finish(const Snapshot *moment, const View *view, Framebuffer *picture)
{
    caption_draw(moment, view, picture);
    if (view->style == ART_RETRO && view->medium == MEDIUM_FULL_COLOR)
        dither_ordered(picture);
}

void renderer_draw(Renderer *painter, const Snapshot *moment, const View *view,
                   Framebuffer *picture)
{
    paint_tank(painter, moment, view, picture);
    finish(moment, view, picture);
}

void renderer_cross_fade(Renderer *painter, const Snapshot *from, const Stage *next,
                         const Snapshot *to, float share, const View *view, Framebuffer *picture)
{
    paint_tank(painter, from, view, picture);
    renderer_set_stage(painter, next);
    paint_tank(painter, to, view, &painter->spare);
    framebuffer_blend(picture, &painter->spare, share);
    finish(share < 0.5f ? from : to, view, picture);
}

/* A pixel is kept in the picture, beneath the water, and in the other half of a cross-fade. */
double renderer_memory_estimate(const Stage *stage, const Snapshot *moment, const View *view)
{
    return LEAST_BYTES + 3.0 * sizeof(Pixel) * view->width * view->height +
           TRIANGLE_BYTES * (double)lod_budget(stage, moment).triangles;
}

const Mesh *renderer_mesh(const Renderer *painter, MaterialId surface)
{
    return &painter->meshes[surface];
}
