/* Chooses and draws the prey marker, and rates the threat of hazards. */
#include "draw/overlay/marker.h"

#include "draw/creature/hazards.h"

enum { SPRITE_SIDE = 11, PROTECTED_IMPORTANCE = 160 };

static const Pixel NEUTRAL = 0xffffb46e; /* This replaces colours that would pass for prey. */

/* These are gaps between surfaces, in world units. */
static const float NEAR_HEAD = 4.5f, NEAR_BODY = 1, LEVEL_MARGIN = 1;

/* A sprite is drawn centred on the prey. */
typedef struct {
    Pixel color;
    const char *rows[SPRITE_SIDE];
} MarkerSprite;

/* clang-format off */
static const MarkerSprite SPRITES[] = {
    [PREY_ABOVE] = {0xff87ebff, {"     #     ",
                                 "    ###    ",
                                 "   ## ##   "}},
    [PREY_LEVEL] = {0xff87ff9b, {[3] = " ##     ## ",
                                 [4] = " #       # ",
                                 [5] = " #       # ",
                                 [6] = " #       # ",
                                 [7] = " ##     ## "}},
    [PREY_BELOW] = {0xff87ebff, {[8] =  "   ## ##   ",
                                 [9] =  "    ###    ",
                                 [10] = "     #     "}},
};

/* This arrow is drawn at the edge of the picture, for prey that is beyond it. */
static const MarkerSprite LEFTWARD = {0xffffffff,  {[2] = "    ##     ",
                                            [3] = "   ##      ",
                                            [4] = "  ##       ",
                                            [5] = " ###       ",
                                            [6] = "  ##       ",
                                            [7] = "   ##      ",
                                            [8] = "    ##     "}};
/* clang-format on */

Threat marker_threat(const Snapshot *snapshot, int eel, const Prop *hazard)
{
    if (eel >= snapshot->eels.count)
        return THREAT_LEVEL;
    const Sphere *body = snapshot_eel_spheres(snapshot, eel);
    const Sphere *sphere = &hazard->sphere;
    const int exposed = hazard_exposed_spheres(hazard, snapshot->eels.items[eel].sphere_count);
    for (int i = 0; i < exposed; i++) {
        const float gap =
            vec3_distance(body[i].centre, sphere->centre) - sphere->radius - body[i].radius;
        if (gap < (i == 0 ? NEAR_HEAD : NEAR_BODY))
            return THREAT_NEAR;
    }
    const float rise = fabsf(sphere->centre.y - body->centre.y);
    return rise < sphere->radius + body->radius + LEVEL_MARGIN ? THREAT_LEVEL : THREAT_CLEAR;
}

Vec3 marker_hazard_color(const View *view, const Prop *hazard, Threat threat)
{
    static const unsigned long violets[] = {0x9c70ff, 0xf088ff, 0xffe0ff};
    static const unsigned long silvers[] = {0xa0a4b0, 0xe4e8f0, 0xffffff};
    const bool violet = view->scheme == SCHEME_NORMAL &&
                        /* A player recognises danger by this colour. */
                        (!HAZARD_LOOKS[hazard->kind].silver || view->depth_cues);
    return vec3_rgb(violet ? violets[threat] : silvers[threat]);
}

Marker marker_find(const Stage *stage, const Snapshot *snapshot, int eel)
{
    if (eel >= snapshot->eels.count)
        return (Marker){PREY_NONE, NULL};
    const Vec3 head = snapshot_eel_spheres(snapshot, eel)->centre;
    const FishPose *prey = snapshot_nearest_prey(snapshot, &stage->scene, head);
    if (!prey)
        return (Marker){PREY_NONE, NULL};
    const float rise = prey->position.y - head.y;
    if (fabsf(rise) <= 0.85f * stage->scene.eel.bite)
        return (Marker){PREY_LEVEL, prey};
    return (Marker){rise > 0 ? PREY_ABOVE : PREY_BELOW, prey};
}

/* Prey behind the camera is reached by turning, so left and right are tested first. */
Edge marker_edge(const Marker *marker, const Projection *projection)
{
    const Vec4 clip = mat4_apply(&projection->view_projection, marker->prey->position);
    if (fabsf(clip.x) >= clip.w)
        return clip.x > 0 ? EDGE_RIGHT : EDGE_LEFT;
    if (fabsf(clip.y) >= clip.w)
        return clip.y > 0 ? EDGE_TOP : EDGE_BOTTOM;
    return EDGE_NONE;
}

/* Tests a pixel of the sprite, turned so that its left side is toward that edge. */
static bool is_marked(const MarkerSprite *sprite, Edge edge, int across, int down)
{
    const bool upright = edge == EDGE_TOP || edge == EDGE_BOTTOM;
    const char *marks = sprite->rows[upright ? across : down];
    const int along = upright ? down : across;
    const bool mirrored = edge == EDGE_RIGHT || edge == EDGE_BOTTOM;
    return marks && marks[mirrored ? SPRITE_SIDE - 1 - along : along] == '#';
}

static void blit(const MarkerSprite *sprite, Edge edge, float x, float y, int size,
                 const View *view, Framebuffer *picture)
{
    const int left = (int)x - SPRITE_SIDE * size / 2;
    const int top = (int)y - SPRITE_SIDE * size / 2;
    const int right = int_min(left + SPRITE_SIDE * size, picture->width);
    for (int row = int_max(top, 0); row < int_min(top + SPRITE_SIDE * size, picture->height);
         row++) {
        for (int column = int_max(left, 0); column < right; column++) {
            /* The marker never covers an eel or prey. */
            Pixel *pixel = &picture->pixels[row * picture->width + column];
            if (is_marked(sprite, edge, (column - left) / size, (row - top) / size) &&
                pixel_importance(*pixel) < PROTECTED_IMPORTANCE)
                *pixel = view->scheme == SCHEME_COLORBLIND ? NEUTRAL : sprite->color;
        }
    }
}

void marker_draw(const Marker *marker, const Projection *projection, const View *view,
                 Framebuffer *picture)
{
    if (!marker->prey)
        return;
    const Vec3 fish = marker->prey->position;
    const Edge edge = marker_edge(marker, projection);
    float x = 0;
    float y = 0;
    if (camera_world_to_screen(projection, view, fish, &x, &y)) {
        const float footprints_per_unit = 1 / projection_pixel_size(projection, fish);
        const int size =
            (int)clamp(0.5f * footprints_per_unit + 0.5f, 1, 1 + (float)view->height / 16);
        blit(&SPRITES[marker->height], EDGE_NONE, x, y, view->footprint_pixels * size, view,
             picture);
    } else if (edge != EDGE_NONE) {
        const int size = 1 + view->height / 120;
        const int inset = SPRITE_SIDE * size / 2;
        blit(&LEFTWARD, edge, (float)edge_arrow_x(edge, view->width, inset),
             (float)edge_arrow_y(edge, view->height, inset), size, view, picture);
    }
}
