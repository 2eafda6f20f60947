/* draw/view.h: the viewer's choices. A picture is a pure function of a Stage, a Snapshot and a
 * View. */
#ifndef EELTANK_DRAW_VIEW_H
#define EELTANK_DRAW_VIEW_H
#include <stdbool.h>

#include "world/shot.h"
#include "world/zones.h"

/* The kind of display that will show the picture. Each is poorer than the one before. */
typedef enum {
    MEDIUM_FULL_COLOR,
    MEDIUM_FEW_COLORS, /* Few colours cannot show fog, so things keep their own hue. */
    MEDIUM_ASCII,      /* The caller writes prey, the marker and gizmos as text. */
} Medium;

typedef enum { SCHEME_NORMAL, SCHEME_COLORBLIND } ColorScheme;
static const char *const SCHEME_NAMES[] = {
    [SCHEME_NORMAL] = "normal", [SCHEME_COLORBLIND] = "colorblind", NULL};

/* The look of a picture: that which suits its size, that of a small terminal, or that of a film. */
typedef enum { DETAIL_AUTO, DETAIL_LOW, DETAIL_HIGH } Detail;
static const char *const DETAIL_NAMES[] = {
    [DETAIL_AUTO] = "auto", [DETAIL_LOW] = "low", [DETAIL_HIGH] = "high", NULL};

/* How the viewer has moved a camera from where the scene puts it. All zero means not at all. */
typedef struct {
    CameraKind kind;
    float yaw, pitch; /* Radians by which it looks more to the left, and more upward. */
    float zoom;       /* The isometric camera's magnification, less 1. */
    Vec3 shift;       /* The free camera's displacement, in world units. */
} Camera;

typedef struct {
    int width, height;  /* The picture's size in pixels. */
    int samples;        /* Antialiasing samples along each side of a pixel. */
    float pixel_aspect; /* A pixel's height divided by its width. */
    /* How many pixels side by side make one footprint, the smallest thing that the viewer can see.
     * It is 1 unless the display merges pixels, as ASCII does. The level of detail follows
     * footprints, not pixels. */
    int footprint_pixels;
    float lod_bias; /* The level of detail is that of a footprint this fraction larger. */
    Medium medium;
    ColorScheme scheme;
    ArtStyle style;
    Detail detail;
    Camera camera;
    bool directed; /* The camera follows `shot`. Set both with view_direct(). */
    Shot shot;
    /* Nothing is drawn around the tank, and each pixel's top byte is its opacity (straight alpha)
     * in place of its importance. */
    bool alpha;
    /* The picture gets a depth plane, linear in distance along the view's axis: 0 is near, and 1 is
     * far or nothing. Water and glass do not count. */
    bool depth;
    bool static_scenery; /* The scenery holds still, to save bandwidth on a slow link. */
    int followed_eel;    /* An index into the snapshot's eels; any greater one means none. */
    bool depth_cues;   /* A player gets a marker and plumb lines, and nothing hides eel or prey. */
    bool fill_window;  /* The tank fills the picture, however large, and the room is left out. */
    bool steered;      /* A player steers by directions on the screen, so the yaw must be kept. */
    bool gizmos;       /* Bowls, obstacles and neighbour links are drawn as lines. */
    ZoneId selection;  /* This zone's gizmo is highlighted. */
    bool score;        /* The score is written in a corner. */
    const char *title; /* This is written large across the top; it may be NULL. */
} View;

/* Returns the picture's height divided by its width, as it is displayed. */
static inline float view_aspect(const View *view)
{
    return (float)view->height * view->pixel_aspect / (float)view->width;
}

static inline void view_direct(View *view, Shot shot)
{
    view->directed = true;
    view->shot = shot;
    view->camera = (Camera){.kind = shot.blend < 0.5f ? shot.from.kind : shot.to.kind};
}

/* Returns a species' colour in the view's scheme. Colour-blind eyes still tell blue from yellow,
 * and light from dark. */
static inline Vec3 view_species_color(const View *view, const Species *species)
{
    return species->prey && view->scheme == SCHEME_COLORBLIND ? vec3_rgb(0x28c8ff) : species->color;
}

/* Returns a gizmo's colour. A bowl takes that of its first species, and empty bowls differ in
 * lightness as well as hue. */
static inline Vec3 view_zone_color(const Scene *scene, const Zones *zones, ZoneId zone)
{
    for (int i = 0; zone.kind == ZONE_BOWL && i < scene->species_count; i++)
        if (zones->bowl_of[i] == zone.index)
            return vec3_mix(scene->species[i].color, vec3(1, 1, 1), 0.25f);
    static const unsigned long hues[] = {0x5fff87, 0xff87ff, 0x5fffff,
                                         0xffaf5f, 0xafafff, 0xd7ff5f};
    return vec3_rgb(zone.kind == ZONE_BOWL ? hues[zone.index % COUNT_OF(hues)] : 0xe4e4e4);
}
#endif
