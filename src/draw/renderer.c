/* The passes of a frame; see render_scene(). */
#include "draw/renderer.h"

#include "draw/camera.h"
#include "draw/dither.h"
#include "draw/lane_cue.h"
#include "draw/occluders.h"
#include "draw/overlay/caption.h"
#include "draw/overlay/marker.h"
#include "draw/scenery/glass.h"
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
    bool beside_tank; /* It stands to the right of the tank, and may hide the overlay. */
} RULES[MATERIAL_COUNT] = {
    [MATERIAL_EEL] = {.depth_bias = 0.125f},
    [MATERIAL_PREY] = {.depth_bias = 0.125f},
    [MATERIAL_OTHER_LANE] = {.depth_bias = 0.06f},
    [MATERIAL_OUTLINE] = {.depth_bias = 0.125f},
    [MATERIAL_FADED_EEL] = {.depth_bias = 0.125f},
    [MATERIAL_FADED_OUTLINE] = {.depth_bias = 0.125f},
    [MATERIAL_PARTICLE] = {.depth_bias = 0.25f},
    [MATERIAL_GIZMO] = {.depth_bias = 0.25f},
    [MATERIAL_FURNITURE] = {.beside_tank = true},
    [MATERIAL_LAMPSHADE] = {.beside_tank = true},
    [MATERIAL_TANK_RIM] = {.over_water = true},
    [MATERIAL_WATER] = {.over_water = true},
    [MATERIAL_GLASS] = {.over_water = true},
};

struct Renderer {
    const Stage *stage; /* This is retained, so that no later stage can have its address. */
    Raster *raster;
    const Materials *materials;
    LIST_OF(PlantStrands) plant_strands;
    Noise current;
    Mesh meshes[MATERIAL_COUNT];
    ShadowMap shadow_map;
    Uniforms uniforms;
    Framebuffer fade_target;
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
    textures_release(&renderer->uniforms.textures);
    texture_release(&renderer->uniforms.shadow_map);
    framebuffer_release(&renderer->uniforms.refraction_source);
    framebuffer_release(&renderer->fade_target);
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
    uniforms->water_tint = water_tint_of(frame->stage, frame->snapshot);
    uniforms->lanes = shows_lanes(frame->snapshot, frame->view);
    uniforms->toon = frame->view->style == ART_TOON;
    uniforms->drift = scenery_phase(frame, DRIFT_PERIOD);
    set_fog(uniforms, &frame->projection);
    textures_generate(&uniforms->textures, uniforms->high_quality);
}

/* The overlay pass has a fresh depth buffer, so whatever may hide the water must be drawn in it
 * too. */
static bool is_overlaid(const DrawContext *frame, MaterialId id)
{
    return frame->features.high_quality &&
           (RULES[id].over_water || (RULES[id].beside_tank && pane_of(frame, RIGHT_PANE).near));
}

static void rasterize(Renderer *renderer, const DrawContext *frame, bool overlay,
                      Framebuffer *picture)
{
    const View *view = frame->view;
    raster_begin(renderer->raster,
                 &(RenderPass){picture, view->samples, frame->projection.view_projection,
                               .overlay = overlay});
    for (MaterialId id = 0; id < MATERIAL_COUNT; id++) {
        Material material = renderer->materials->of[id];
        material.uniforms = &renderer->uniforms;
        material.depth_bias = view->depth_cues || id == MATERIAL_GIZMO ? RULES[id].depth_bias : 0;
        const bool omitted =
            ((id == MATERIAL_PREY || id == MATERIAL_OTHER_LANE) && !frame->features.draw_prey) ||
            (id == MATERIAL_FISH && !frame->features.draw_fish);
        if (!omitted && is_overlaid(frame, id) == overlay)
            raster_draw(renderer->raster, &renderer->meshes[id], &material);
    }
    raster_finish(renderer->raster);
}

/* Refraction reads pixels from other tiles, so it needs the rest of the picture finished. */
static void refraction_pass(Renderer *renderer, const DrawContext *frame, Framebuffer *picture)
{
    if (renderer->meshes[MATERIAL_WATER].triangles.count > 0)
        framebuffer_copy(&renderer->uniforms.refraction_source, picture);
    rasterize(renderer, frame, true, picture);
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

/* One frame, step by step: meshes, uniforms, shadow map, main pass, refraction pass, marker. */
static void render_scene(Renderer *renderer, const Snapshot *snapshot, const View *view,
                         Framebuffer *picture)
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
    frame.lod_footprint =
        pixel_footprint(&frame, basis_point(&frame.projection.eye, MIDDLE_DISTANCE, 0, 0)) *
        frame.lod.coarseness;
    build_meshes(renderer, &frame);
    set_frame_uniforms(&renderer->uniforms, &frame);
    shadow_map_render(&renderer->shadow_map, renderer->raster, &frame, &renderer->uniforms);
    renderer->uniforms.cutaway = fade_occluders(&frame);

    framebuffer_resize(picture, view->width, view->height, FRAMEBUFFER_COLOR);
    rasterize(renderer, &frame, false, picture);
    if (frame.features.high_quality)
        refraction_pass(renderer, &frame, picture);

    if (frame.features.markers) {
        const Marker marker = marker_find(stage, snapshot, view->followed_eel);
        /* In lanes, prey that is level with the eel is bright, and needs no other mark. */
        if (!snapshot->match.lanes || marker.height != PREY_LEVEL ||
            marker_edge(&marker, &frame.projection) != EDGE_NONE)
            marker_draw(&marker, &frame.projection, view, picture);
    }
}

/* Neither text nor dithering would survive a cross-fade, so they come last. */
static void post_process(const Stage *stage, const Snapshot *snapshot, const View *view,
                         Framebuffer *picture)
{
    caption_draw(stage, snapshot, view, picture);
    if (view->style == ART_RETRO && view->medium == MEDIUM_FULL_COLOR)
        dither_ordered(picture);
}

void renderer_draw(Renderer *renderer, const Snapshot *snapshot, const View *view,
                   Framebuffer *picture)
{
    render_scene(renderer, snapshot, view, picture);
    post_process(renderer->stage, snapshot, view, picture);
}

void renderer_cross_fade(Renderer *renderer, const Snapshot *from, const Stage *next,
                         const Snapshot *to, float fraction, const View *view, Framebuffer *picture)
{
    render_scene(renderer, from, view, picture);
    renderer_set_stage(renderer, next);
    render_scene(renderer, to, view, &renderer->fade_target);
    framebuffer_blend(picture, &renderer->fade_target, fraction);
    post_process(renderer->stage, fraction < 0.5f ? from : to, view, picture);
}

/* Each pixel is held three times: in the picture, the refraction source and the cross-fade. */
double renderer_memory_estimate(const Stage *stage, const Snapshot *snapshot, const View *view)
{
    return BASE_BYTES + 3.0 * sizeof(Pixel) * view->width * view->height +
           TRIANGLE_BYTES * (double)lod_budget(stage, snapshot).triangles;
}

const Mesh *renderer_mesh(const Renderer *renderer, MaterialId id)
{
    return &renderer->meshes[id];
}
