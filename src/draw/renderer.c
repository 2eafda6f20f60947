/* The passes of a frame; see render_scene(). */
#include "draw/renderer.h"

#include <string.h>

#include "draw/camera.h"
#include "draw/dither.h"
#include "draw/lane_cue.h"
#include "draw/occluders.h"
#include "draw/overlay/caption.h"
#include "draw/overlay/marker.h"
#include "draw/quality.h"
#include "draw/scenery/model_surfaces.h"
#include "draw/shadow_map.h"
#include "world/mode/mode.h"

static const float DRIFT_PERIOD = 150;   /* This is in seconds. */
static const float MIDDLE_DISTANCE = 16; /* See DrawContext.lod_footprint. */
/* These estimate a renderer's memory. */
static const double BASE_BYTES = 16e6, TRIANGLE_BYTES = 200;
static const float HIGH_QUALITY_THRESHOLD = 0.6f;

/* How a material is ordered against the others. A material with no row has no special rule. */
static const struct {
    float depth_bias; /* It is drawn this much nearer for a player; 0.125 spans the tank. */
    bool over_water;  /* It belongs to the overlay pass, which follows the refracted scene. */
    bool smooth;   /* Its mesh has no creases, and no colours that change at a triangle's edge. */
    bool detailed; /* Its patterns are as fine as a pixel, and would sparkle if shaded by quads. */
    /* In a picture at least this many pixels tall, it hardly changes from one pixel to the next. */
    int blurry_height;
} RULES[MATERIAL_COUNT] = {
    [MATERIAL_EEL] = {.depth_bias = 0.125f, .detailed = true},
    [MATERIAL_PREY] = {.depth_bias = 0.125f, .detailed = true},
    [MATERIAL_FISH] = {.detailed = true},
    [MATERIAL_BUBBLE] = {.detailed = true},
    [MATERIAL_OTHER_LANE] = {.depth_bias = 0.06f},
    [MATERIAL_OUTLINE] = {.depth_bias = 0.125f},
    [MATERIAL_FADED_EEL] = {.depth_bias = 0.125f, .detailed = true},
    [MATERIAL_FADED_OUTLINE] = {.depth_bias = 0.125f},
    [MATERIAL_PARTICLE] = {.depth_bias = 0.25f},
    [MATERIAL_GIZMO] = {.depth_bias = 0.25f},
    [MATERIAL_TANK_RIM] = {.over_water = true},
    [MATERIAL_WATER] = {.over_water = true, .detailed = true},
    [MATERIAL_GLASS] = {.over_water = true, .blurry_height = 300},
    [MATERIAL_TERRAIN] = {.smooth = true},
    [MATERIAL_TERRAIN_SIDE] = {.detailed = true},
    [MATERIAL_BOULDER] = {.smooth = true},
    [MATERIAL_WATER_UNDERSIDE] = {.smooth = true},
    [MATERIAL_BACKDROP] = {.blurry_height = 300},
    [MATERIAL_TABLE] = {.blurry_height = 700},
    [MATERIAL_WALL] = {.blurry_height = 700},
};

struct Renderer {
    const Stage *stage; /* This is retained, so that no later stage can have its address. */
    Raster *raster;
    const Materials *materials;
    LIST_OF(PlantStrands) plant_strands;
    Noise current;
    Mesh meshes[MATERIAL_COUNT];
    ModelSurfaces surfaces;
    ShadowMap shadow_map;
    Uniforms uniforms;
    Framebuffer fade_target, dissolve_target;
    Framebuffer over_white, fade_over_white; /* These are the second pictures for View.alpha. */
};

static void set_stage_uniforms(Uniforms *uniforms, const Stage *stage)
{
    uniforms->tank_size = stage->size;
    uniforms->surface = stage->surface;
    uniforms->rock = stage->scene.rock.color;
    uniforms->lamp = room_lamp(stage);
    uniforms->room_unit = room_unit(stage);
}

static void release_strands(Renderer *renderer)
{
    while (renderer->plant_strands.count > 0)
        strands_destroy(&renderer->plant_strands.items[--renderer->plant_strands.count]);
}

void renderer_set_stage(Renderer *renderer, const Stage *stage)
{
    if (renderer->stage == stage)
        return;
    release_strands(renderer);
    stage_destroy(renderer->stage);
    renderer->stage = stage_retain(stage);
    for (int i = 0; i < stage->plant_shapes.count; i++)
        LIST_APPEND(renderer->plant_strands, strands_create(&stage->plant_shapes.items[i]));
    model_surfaces_set(&renderer->surfaces, &stage->scene);
    model_surfaces_bind(&renderer->surfaces, renderer->meshes);
    noise_init(&renderer->current, stage->seed, (NoiseShape){22, 1, 0.5f, 2});
    set_stage_uniforms(&renderer->uniforms, stage);
}

Renderer *renderer_create(const Stage *stage, Workers *workers, Simd simd)
{
    Renderer *renderer = memory_zeroed(1, sizeof *renderer);
    renderer->raster = raster_create(workers, simd);
    renderer->materials = KERNEL_CHOOSE(materials, simd);
    renderer_set_stage(renderer, stage);
    return renderer;
}

void renderer_destroy(Renderer *renderer)
{
    release_strands(renderer);
    free(renderer->plant_strands.items);
    stage_destroy(renderer->stage);
    for (int i = 0; i < MATERIAL_COUNT; i++)
        mesh_release(&renderer->meshes[i]);
    model_surfaces_release(&renderer->surfaces);
    textures_release(&renderer->uniforms.textures);
    texture_release(&renderer->uniforms.shadow_map);
    framebuffer_release(&renderer->uniforms.refraction_source);
    framebuffer_release(&renderer->fade_target);
    framebuffer_release(&renderer->dissolve_target);
    framebuffer_release(&renderer->over_white);
    framebuffer_release(&renderer->fade_over_white);
    shadow_map_release(&renderer->shadow_map);
    raster_destroy(renderer->raster);
    free(renderer);
}

static void build_meshes(Renderer *renderer, DrawContext *frame)
{
    for (int i = 0; i < MATERIAL_COUNT; i++)
        mesh_clear(&renderer->meshes[i]);
    draw_room(frame);
    draw_water(frame);
    draw_glass(frame);
    draw_terrain(frame);
    draw_boulders(frame);
    draw_plants(frame, renderer->plant_strands.items, &renderer->current);
    draw_track(frame);
    draw_hazards(frame);
    draw_ornaments(frame);
    draw_obstacles(frame);
    draw_crabs(frame);
    draw_props(frame);
    draw_fish(frame);
    draw_eels(frame);
    draw_coil_cues(frame);
    draw_particles(frame);
    draw_gizmos(frame);
    draw_depth_cues(frame);
}

/* Fog runs from the tank's nearest corner to its farthest, or in perspective from the camera. */
static void set_fog(Uniforms *uniforms, const Projection *projection)
{
    const Vec3 size = uniforms->tank_size;
    const Vec3 away = vec3_horizontal(projection->eye.forward);
    const float across = projection->perspective ? 0.8f * (size.x + size.z)
                                                 : fabsf(away.x) * size.x + fabsf(away.z) * size.z;
    uniforms->fog_direction = vec3_scale(away, 1 / across);
    uniforms->fog_start = vec3_dot(size, uniforms->fog_direction) / 2 - 0.5f;
    if (projection->perspective) {
        const Vec3 eye = projection->eye.origin;
        const Vec3 nearest_water = vec3(clamp(eye.x, 0, size.x), 0, clamp(eye.z, 0, size.z));
        uniforms->fog_start = vec3_dot(nearest_water, uniforms->fog_direction) - 0.15f;
    }
}

/* A scene's own colour for the water replaces that of the shader's shallows. */
static Vec3 water_tint(const DrawContext *frame)
{
    const Scene *scene = &frame->stage->scene;
    const Vec3 color = scene->water.color.value;
    return scene->water.color.given ? vec3(color.x / 0.03f, color.y / 0.44f, color.z / 0.66f)
                                    : water_tint_of(frame->stage, frame->snapshot);
}

static void set_frame_uniforms(Uniforms *uniforms, const DrawContext *frame)
{
    uniforms->to_eye = vec3_scale(frame->projection.eye.forward, -1);
    uniforms->to_clip = frame->projection.view_projection;
    uniforms->quality = frame->quality;
    uniforms->brightness = stage_rules(frame->stage)->ambient ? 1 : frame->quality;
    uniforms->high_quality = frame->features.high_quality;
    uniforms->texture_detail = smoothstep(0.3f, 0.07f, frame->lod_footprint);
    uniforms->few_colors = frame->features.few_colors;
    /* A few colours have too few dark ones for a true night. */
    uniforms->daylight =
        vec3_mix(frame->daylight.color, vec3(1, 1, 1), uniforms->few_colors ? 0.5f : 0);
    uniforms->water_tint = water_tint(frame);
    uniforms->lanes = shows_lanes(frame->snapshot, frame->view);
    uniforms->toon = frame->view->style == ART_TOON;
    uniforms->drift = scenery_phase(frame, DRIFT_PERIOD);
    set_fog(uniforms, &frame->projection);
    textures_generate(&uniforms->textures, uniforms->high_quality);
}

/* What one drawing of the meshes includes. */
typedef struct {
    Pixel background;
    float least_opacity; /* Parts of the room that are fainter than this are left out. */
} Layer;

static bool is_overlaid(const DrawContext *frame, MaterialId id)
{
    return frame->features.high_quality && RULES[id].over_water;
}

/* With 2x2 samples a quad is a pixel, so this is multisampling. With one sample it is four pixels,
 * which share a colour if the display merges them anyway, or if the material is blurry. Other
 * counts are left exact, and so is the toon style, whose shaders draw edges of their own. */
static ShadingRate shading_rate(const View *view, MaterialId id)
{
    const bool blurry = RULES[id].blurry_height > 0;
    const bool merged = view->footprint_pixels >= 2 && (RULES[id].smooth || blurry);
    const bool blurred = blurry && view->height >= RULES[id].blurry_height;
    const bool by_quads = view->samples == 2 || (view->samples == 1 && (merged || blurred));
    if (!by_quads || view->style == ART_TOON || RULES[id].detailed)
        return SHADE_EACH_SAMPLE;
    return RULES[id].smooth ? SHADE_QUADS_IN_SURFACE : SHADE_QUADS_IN_TRIANGLE;
}

static void rasterize(Renderer *renderer, const DrawContext *frame, Layer layer, bool overlay,
                      Framebuffer *picture)
{
    const View *view = frame->view;
    raster_begin(renderer->raster,
                 &(RenderPass){picture, view->samples, frame->projection.view_projection,
                               .background = layer.background, .overlay = overlay});
    for (MaterialId id = 0; id < MATERIAL_COUNT; id++) {
        Material material = renderer->materials->of[id];
        material.uniforms = &renderer->uniforms;
        material.shading_rate = shading_rate(view, id);
        material.depth_bias = view->depth_cues || id == MATERIAL_GIZMO ? RULES[id].depth_bias : 0;
        const bool omitted =
            ((id == MATERIAL_PREY || id == MATERIAL_OTHER_LANE) && !frame->features.draw_prey) ||
            (id == MATERIAL_FISH && !frame->features.draw_fish) ||
            room_opacity(frame, id) < layer.least_opacity;
        if (!omitted && is_overlaid(frame, id) == overlay)
            raster_draw(renderer->raster, &renderer->meshes[id], &material);
    }
    raster_finish(renderer->raster);
}

static void draw_layer(Renderer *renderer, const DrawContext *frame, Layer layer,
                       Framebuffer *picture)
{
    const View *view = frame->view;
    framebuffer_resize(picture, view->width, view->height,
                       FRAMEBUFFER_COLOR | (view->depth ? FRAMEBUFFER_DEPTH : 0));
    rasterize(renderer, frame, layer, false, picture);
    if (!frame->features.high_quality)
        return;
    /* Refraction reads pixels from other tiles, so it needs the rest of the picture finished. */
    if (renderer->meshes[MATERIAL_WATER].triangles.count > 0)
        framebuffer_copy(&renderer->uniforms.refraction_source, picture);
    rasterize(renderer, frame, layer, true, picture);
}

/* While a part of the room fades, the picture dissolves between one without it and one with it. */
static void draw_with_room(Renderer *renderer, const DrawContext *frame, Framebuffer *picture)
{
    draw_layer(renderer, frame, (Layer){0, 1}, picture);
    const float furniture = room_opacity(frame, MATERIAL_FURNITURE);
    const float table = room_opacity(frame, MATERIAL_TABLE);
    const float opacity = table < 1 ? table : furniture;
    if (opacity > 0 && opacity < 1) {
        draw_layer(renderer, frame, (Layer){0, opacity}, &renderer->dissolve_target);
        framebuffer_blend(picture, &renderer->dissolve_target, opacity);
    }
}

static DrawFeatures choose_features(const Stage *stage, const View *view, float quality)
{
    const bool high_quality = quality > HIGH_QUALITY_THRESHOLD;
    const bool ascii = view->medium == MEDIUM_ASCII;
    const bool few_colors = view->medium != MEDIUM_FULL_COLOR;
    /* With few colours other fish would be mistaken for prey, or would hide a race. */
    const bool sparse = few_colors && (view->depth_cues || stage_has_track(stage));
    return (DrawFeatures){.high_quality = high_quality,
                          .few_colors = few_colors,
                          .ascii = ascii,
                          .draw_prey = !ascii,
                          .draw_fish = !ascii && !sparse,

                          .outlines = !ascii &&
                                      (view->style == ART_TOON || quality < HIGH_QUALITY_THRESHOLD),
                          .markers = !ascii && view->depth_cues,
                          .gizmos = !ascii && view->gizmos,
                          /* In a small picture a player would mistake them for food. */
                          .bubbles = !view->static_scenery && (high_quality || !view->depth_cues)};
}

/* One frame, step by step: meshes, uniforms, shadow map, main pass, refraction pass, marker. With
 * View.alpha it is drawn a second time, into `over_white`. */
static void render_scene(Renderer *renderer, const Snapshot *snapshot, const View *view,
                         Framebuffer *picture, Framebuffer *over_white)
{
    const Stage *stage = renderer->stage;
    DrawContext frame = {stage,
                         snapshot,
                         view,
                         camera_projection(stage, snapshot, view),
                         view_quality(view),
                         .lod = lod_budget(stage, snapshot),
                         .daylight = daylight_of(&stage->scene.light, snapshot),
                         .meshes = renderer->meshes};
    frame.features = choose_features(stage, view, frame.quality);
    frame.lod.coarseness *= 1 + view->lod_bias;
    frame.lod_footprint =
        pixel_footprint(&frame, basis_point(&frame.projection.eye, MIDDLE_DISTANCE, 0, 0)) *
        frame.lod.coarseness;
    build_meshes(renderer, &frame);
    set_frame_uniforms(&renderer->uniforms, &frame);
    shadow_map_render(&renderer->shadow_map, renderer->raster, &frame, &renderer->uniforms);
    renderer->uniforms.cutaway = fade_occluders(&frame);

    draw_with_room(renderer, &frame, picture);
    if (view->alpha)
        draw_layer(renderer, &frame, (Layer){PIXEL_COLOR_MASK, 1}, over_white);
    if (view->depth)
        camera_linearize_depth(stage, &frame.projection, picture);

    if (frame.features.markers) {
        const Marker marker = marker_find(stage, snapshot, view->followed_eel);
        /* In lanes, brightness and the HUD's arrows tell the height of any prey that is in sight.
         */
        if (marker.prey &&
            (!snapshot->match.lanes || marker_edge(&marker, &frame.projection) != EDGE_NONE)) {
            marker_draw(&marker, &frame.projection, view, picture);
            if (view->alpha)
                marker_draw(&marker, &frame.projection, view, over_white);
        }
    }
}

/* Neither text nor dithering would survive a cross-fade, so they come last. */
static void post_process(Renderer *renderer, const Snapshot *snapshot, const View *view,
                         Framebuffer *picture)
{
    caption_draw(renderer->stage, snapshot, view, picture);
    if (view->alpha) {
        caption_draw(renderer->stage, snapshot, view, &renderer->over_white);
        framebuffer_matte(picture, &renderer->over_white);
    }
    if (view->style == ART_RETRO && view->medium == MEDIUM_FULL_COLOR)
        dither_ordered(picture);
}

void renderer_draw(Renderer *renderer, const Snapshot *snapshot, const View *view,
                   Framebuffer *picture)
{
    render_scene(renderer, snapshot, view, picture, &renderer->over_white);
    post_process(renderer, snapshot, view, picture);
}

void renderer_cross_fade(Renderer *renderer, const Snapshot *from, const Stage *next,
                         const Snapshot *to, float fraction, const View *view, Framebuffer *picture)
{
    render_scene(renderer, from, view, picture, &renderer->over_white);
    renderer_set_stage(renderer, next);
    render_scene(renderer, to, view, &renderer->fade_target, &renderer->fade_over_white);
    framebuffer_blend(picture, &renderer->fade_target, fraction);
    if (view->alpha)
        framebuffer_blend(&renderer->over_white, &renderer->fade_over_white, fraction);
    /* Depths cannot be mixed, so they are those of the stronger picture. */
    if (view->depth && fraction >= 0.5f)
        memcpy(picture->depth, renderer->fade_target.depth,
               (size_t)view->width * (size_t)view->height * sizeof(float));
    post_process(renderer, fraction < 0.5f ? from : to, view, picture);
}

/* Each pixel is held in the picture, the refraction source, the cross-fade and the dissolve, or
 * with alpha two mattes in place of that. A depth is as large as a pixel. */
double renderer_memory_estimate(const Stage *stage, const Snapshot *snapshot, const View *view)
{
    const double copies = 1 + (view->alpha ? 4 : 3) * (view->depth ? 2 : 1);
    return BASE_BYTES + model_surfaces_memory_estimate(&stage->scene) +
           copies * sizeof(Pixel) * view->width * view->height +
           TRIANGLE_BYTES * (double)lod_budget(stage, snapshot).triangles;
}

const Mesh *renderer_mesh(const Renderer *renderer, MaterialId id)
{
    return &renderer->meshes[id];
}
