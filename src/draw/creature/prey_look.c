/* The table of the looks of prey. */
#include "draw/creature/prey_look.h"

#include "draw/lane_cue.h"
#include "draw/overlay/coil_cue.h"
#include "draw/primitives.h"

static const float SHOAL_SPACING = 6.5f; /* In footprints. */
enum { MAX_NEIGHBOURS = 16 };

typedef struct {
    const FishShape *shape; /* If this is NULL, the fish has the look of its species. */
    unsigned long body, fins, colorblind_body;
    Marking marking;
    float scale;
} KindLook;

/* The gold fish is orange and white, since yellow is the eel's colour. */
static const KindLook KINDS[] = {
    [PREY_STRAY] = {&NEEDLEFISH_SHAPE, 0xff2828, 0xffd8d0, 0x28c8ff, MARKING_STRIPE, 1.5f},
    [PREY_GOLD] = {&VEILTAIL_SHAPE, 0xff7400, 0xfff4e8, 0xe8f8ff, MARKING_PLAIN, 1.35f},
    [PREY_DIVER] = {&FLYING_FISH_SHAPE, 0xff2c58, 0xffb4b4, 0x3890ff, MARKING_PLAIN, 1.05f},
    [PREY_PUFFER] = {&PUFFER_SHAPE, 0xff5a48, 0xfff0e0, 0x68d8ff, MARKING_SPOTS, 1.1f},
};

/* At low quality prey is all of one colour, so that it cannot be mistaken. */
static FishColors species_colors(const DrawContext *frame, const Species *species, float paleness)
{
    const float quality = frame->quality;
    const Vec3 color = view_species_color(frame->view, species);
    const Vec3 pale = species->prey ? vec3(1, 0.8f, 0.6f) : vec3(1, 1, 0.96f);
    FishColors colors = {.back = color, .accent = species->accent, .marking = species->marking};
    colors.belly =
        vec3_mix(color, pale, paleness * (species->prey ? quality : 0.4f + 0.6f * quality));
    colors.fin_root = vec3_mix(color, species->fins, species->prey ? 0 : 0.35f);
    colors.fin_rim = vec3_mix(color, species->fins, species->prey ? 0.5f * quality : 0.95f);
    return colors;
}

PreyLook prey_look(const DrawContext *frame, const FishPose *fish)
{
    const Species *species = &frame->stage->scene.species[fish->species];
    if ((unsigned)fish->kind >= COUNT_OF(KINDS) || !KINDS[fish->kind].shape) {
        const FishShape *shape = fish_shape(species->shape);
        /* A ball's fish are drawn short, and in a small picture would be mere slivers. */
        const float girth =
            fish->id == CAUGHT_FISH_ID ? 1 : 1 + 0.3f * fish->balled * (1 - frame->quality);
        return (PreyLook){shape, species_colors(frame, species, shape->paleness), 1, girth};
    }
    const KindLook *kind = &KINDS[fish->kind];
    const bool colorblind = frame->view->scheme == SCHEME_COLORBLIND;
    const Vec3 body = vec3_rgb(colorblind ? kind->colorblind_body : kind->body);
    const Vec3 fins = colorblind ? vec3(1, 1, 1) : vec3_rgb(kind->fins);
    const FishColors colors = {.back = body,
                               .belly =
                                   vec3_mix(body, fins, kind->shape->paleness * frame->quality),
                               .fin_root = body,
                               .fin_rim = vec3_mix(body, fins, mix(0.55f, 0.9f, frame->quality)),
                               .accent = fins,
                               .marking = kind->marking};
    const float swelling = fish->kind == PREY_PUFFER ? fish->balled : 0;
    return (PreyLook){kind->shape, colors, kind->scale * (1 + 0.2f * swelling),
                      mix(fish->kind == PREY_PUFFER ? 0.8f : 1, 1.15f, swelling)};
}

/* One step of relaxation: each neighbour that is too near pushes the fish away. The fish of a shoal
 * are close together in the array, so only those are tried. */
static Vec3 spread_position(const DrawContext *frame, const FishPose *fish, int count, int index)
{
    const Vec3 at = fish[index].position;
    const float spacing = SHOAL_SPACING * pixel_footprint(frame, at);
    Vec3 push = {0};
    for (int i = int_max(index - MAX_NEIGHBOURS, 0); i < int_min(index + MAX_NEIGHBOURS, count);
         i++) {
        const Vec3 away = vec3_sub(at, fish[i].position);
        push =
            vec3_add_scaled(push, vec3_normalize(away), float_max(spacing - vec3_length(away), 0));
    }
    return vec3_add(at, vec3_clamp_length(vec3_scale(push, 0.33f), 0.22f * spacing));
}

FishPose prey_display_pose(const DrawContext *frame, const FishPose *fish, int count, int index)
{
    FishPose pose = fish[index];
    const float strength = smoothstep(0.6f, 0.1f, frame->quality);
    if (pose.kind == PREY_PLAIN || pose.id == CAUGHT_FISH_ID || strength == 0 ||
        frame->projection.perspective)
        return pose;
    const Basis *eye = &frame->projection.eye;
    if (pose.kind == PREY_SHOAL || pose.kind == PREY_DIVER) {
        /* A ball is spread less, since it has to show inside a tight loop. */
        pose.position = vec3_mix(pose.position, spread_position(frame, fish, count, index),
                                 strength * (1 - 0.45f * pose.balled));
        const Vec3 sideways = vec3_scale(eye->right, vec3_dot(pose.velocity, eye->right));
        pose.velocity = vec3_mix(pose.velocity, sideways, 0.9f * strength);
    }
    const Vec3 right = basis_facing(pose.position, pose.velocity).right;
    pose.bank = mix(pose.bank, -vec3_dot(eye->up, right) / float_max(eye->up.y, 0.5f), strength);
    return pose;
}

static void draw_glint(DrawContext *frame, Vec3 at)
{
    const float footprint = pixel_footprint(frame, at);
    const float turn = TAU * scenery_phase(frame, 4);
    const Vec3 behind = vec3_add_scaled(at, projection_to_eye(&frame->projection, at), -1.5f);
    const Basis facing = projection_billboard(&frame->projection, behind);
    Mesh *mesh = &frame->meshes[MATERIAL_DEPTH_CUE];
    const bool dim = in_other_lane(frame->stage, frame->snapshot, frame->view, at);
    const float reach =
        float_max(4.5f, 8 * footprint) * (dim ? 0.55f : 1) * (1 + 0.15f * sine(8 * turn));
    if (!dim && !frame->features.few_colors)
        primitive_glow(mesh, &frame->projection, behind, 0.8f * reach, vec3(1, 0.8f, 0.45f), 0.5f);
    primitive_star(mesh, &facing, reach, turn, vec3(1, 0.97f, 0.85f), 0.35f);
}

void draw_gold_glints(DrawContext *frame)
{
    for (int i = 0; i < frame->snapshot->fish.count && frame->features.draw_prey; i++)
        if (frame->snapshot->fish.items[i].kind == PREY_GOLD)
            draw_glint(frame, frame->snapshot->fish.items[i].position);
}
