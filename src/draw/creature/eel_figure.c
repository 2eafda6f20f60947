/* Chooses the size and colours at which an eel is drawn. */
#include "draw/creature/eel_figure.h"

#include "draw/creature/eel_swallow.h"
#include "draw/lane_cue.h"
#include "draw/overlay/coil_cue.h"

/* The smallest radii at which a body and a head are drawn, in footprints. A smaller head has no
 * room for an eye above a mouth. */
static const float MIN_BODY_RADIUS = 1.65f, MIN_HEAD_RADIUS = 3;
static const float MIN_ASCII_BODY_RADIUS = 1.3f, MIN_ASCII_HEAD_RADIUS = 1.7f;

/* An eel is slimmer where it must not hide what it loops, or the other racers. The player's own
 * head keeps its size, since it has to show a face. */
static const float MIN_SLIM_BODY_RADIUS = 1.25f, MIN_SLIM_HEAD_RADIUS = 2.1f;

/* The camera of the lanes looks down on the skull, which hides the jaw. So a small head is rolled
 * about its heading until it is upright on the screen, and shows its profile. */
static Basis rolled_to_profile(const EelFigure *figure)
{
    Basis head = figure->head;
    const Vec3 up = vec3_mix(head.up, figure->frame->projection.eye.up, 0.85f * figure->caricature);
    head.right = vec3_normalize_or(vec3_cross(head.forward, up), head.right);
    head.up = vec3_cross(head.right, head.forward);
    return head;
}

/* A rival in another lane is dim, and any eel flashes as its loop closes. */
static Vec3 cued_color(const EelFigure *figure, Vec3 color)
{
    const DrawContext *frame = figure->frame;
    color = vec3_mix(color, vec3(1, 1, 1), coil_cue_flash(frame->snapshot, figure->index));
    const bool dim =
        figure->index != frame->view->followed_eel &&
        in_other_lane(frame->stage, frame->snapshot, frame->view, figure->body->centre);
    return dim ? vec3_mix(color, OTHER_LANE_TINT, OTHER_LANE_DIMMING) : color;
}

EelFigure eel_figure(const DrawContext *frame, int index)
{
    EelFigure figure = {frame, index, &frame->snapshot->eels.items[index],
                        .body = snapshot_eel_spheres(frame->snapshot, index)};
    const bool ascii = frame->features.ascii;
    const float radius = figure.body->radius;
    const float footprint = pixel_footprint(frame, figure.body->centre);
    const bool lanes = frame->snapshot->match.lanes;
    const bool slim = lanes || stage_has_track(frame->stage);
    const float least_body = slim ? MIN_SLIM_BODY_RADIUS : MIN_BODY_RADIUS;
    const bool own = frame->view->depth_cues && index == frame->view->followed_eel;
    const float least_head = slim && !own ? MIN_SLIM_HEAD_RADIUS : MIN_HEAD_RADIUS;
    figure.head = basis_facing(figure.body->centre, figure.pose->heading);
    figure.enlargement =
        float_max((ascii ? MIN_ASCII_BODY_RADIUS : least_body) * footprint / radius, 1);
    figure.head_size = float_max(radius * mix(1.3f, 1.06f, frame->quality),
                                 (ascii ? MIN_ASCII_HEAD_RADIUS : least_head) * footprint);
    figure.caricature = smoothstep(9, MIN_HEAD_RADIUS, figure.head_size / footprint);
    if (lanes && frame->view->camera.kind == CAMERA_ISO)
        figure.head = rolled_to_profile(&figure);
    figure.detail = frame->lod_footprint / (float)(ascii ? 1 : frame->view->footprint_pixels);
    figure.fine =
        frame->stage->scene.eel.skin && frame->quality > 0 && radius > 3.5f * frame->lod_footprint;
    figure.color = vec3_mix(figure.pose->color, vec3(0.25f, 0.2f, 0.5f),
                            fract(3 * figure.pose->dazed) > 0.5f ? 0.6f : 0);
    /* Text has no room for a face, so there the player's head is told by its paleness. */
    const float paleness = ascii ? (own ? 0.9f : 0.45f) : (own && !lanes ? 0.3f : 0.18f);
    figure.head_color = vec3_mix(figure.color, EEL_IVORY, mix(paleness, 0.18f, frame->quality));
    figure.color = cued_color(&figure, figure.color);
    figure.head_color = cued_color(&figure, figure.head_color);
    return figure;
}

/* Every coil ends with the head crossing the body, which narrows there to keep the head in view. */
static float slimming_over_head(const EelFigure *figure, Vec3 point, float along)
{
    const DrawContext *frame = figure->frame;
    if (!shows_lanes(frame->snapshot, frame->view) || figure->index != frame->view->followed_eel)
        return 1;
    const Vec3 offset = vec3_sub(point, figure->head.origin);
    const Vec3 to_eye = projection_to_eye(&frame->projection, figure->head.origin);
    const float aside = vec3_length(vec3_cross(offset, to_eye)) / figure->head_size;
    /* The neck is always near the head, and hides it only in a dive away from the camera. */
    const float in_line = vec3_dot(vec3_normalize_or(offset, vec3(0, 0, 0)), to_eye);
    const float covers = float_max(smoothstep(4, 6, along),
                                   smoothstep(0.82f, 0.92f, in_line) * smoothstep(0, 1, along));
    return mix(1, 0.1f, smoothstep(1.7f, 1, aside) * covers);
}

float eel_slimming(const EelFigure *figure, Vec3 point, float along)
{
    const DrawContext *frame = figure->frame;
    if (frame->view->camera.kind != CAMERA_CHASE)
        return frame->view->camera.kind == CAMERA_ISO ? slimming_over_head(figure, point, along)
                                                      : 1;
    const Vec3 eye = frame->projection.eye.origin;
    const float fraction =
        vec3_distance(point, eye) /
        float_max(vec3_distance(figure->body->centre, eye), 10 * figure->body->radius);
    return mix(1, float_min(fraction * fraction, 1), smoothstep(1, 5, along));
}

LoftSection eel_skin_section(const EelFigure *figure, const Basis *basis, float girth, float along)
{
    const DrawContext *frame = figure->frame;
    const float bulge = swallow_bulge(frame->snapshot, figure->index, along);
    Vec3 color = vec3_mix(figure->head_color, figure->color, smoothstep(0.5f, 2, along));
    color = vec3_mix(color, EEL_IVORY, mix(0.4f, 0.15f, frame->quality) * bulge);
    const Vec3 belly = vec3_mix(color, EEL_IVORY, 0.55f * frame->quality);
    /* Scales fade out on the face, and where they are so small that they would alias. */
    const float scales = smoothstep(5, 16, girth / pixel_footprint(frame, basis->origin)) *
                         smoothstep(-0.5f, 1, along);
    girth *= (1 + 0.5f * bulge) * eel_slimming(figure, basis->origin, along);
    return (LoftSection){*basis, girth, girth, color, belly, along, scales};
}
