/* draw/view.h: the watcher's choices. A picture is a pure function of Stage, Snapshot and View. */
#ifndef EELTANK_DRAW_VIEW_H
#define EELTANK_DRAW_VIEW_H
#include <stdbool.h>

#include "world/zones.h"

/* What the picture will be shown with. Each is poorer than the last. */
typedef enum {
    MEDIUM_FULL_COLOR,
    MEDIUM_FEW_COLORS, /* which cannot follow a haze, so things keep their own hue */
    MEDIUM_ASCII,      /* prey, marker and guides are left to be written as text */
} Medium;

#define SCHEME_NAMES "normal|colorblind"
typedef enum { SCHEME_NORMAL, SCHEME_COLORBLIND } ColorScheme;

#define CAMERA_NAMES "iso|chase|eye|free"
typedef enum { CAMERA_ISO, CAMERA_CHASE, CAMERA_EYE, CAMERA_FREE, CAMERA_COUNT } CameraKind;

/* How the watcher has moved a camera from where the scene puts it. Zeroed, they have not. */
typedef struct {
    CameraKind kind;
    float yaw, pitch; /* radians, by which it looks more to the left, and more upward */
    float zoom;       /* of the isometric one: its magnification, less 1 */
    Vec3 shift;       /* of the free one */
} Camera;

typedef struct {
    int width, height;  /* in pixels */
    int samples;        /* along each side of a pixel */
    float pixel_aspect; /* a pixel's height over its width */
    /* How many pixels side by side make the smallest spot that the watcher can tell apart: 1,
     * unless the display blurs them together, as ASCII does. Detail follows spots, not pixels. */
    int footprint_pixels;
    Medium medium;
    ColorScheme scheme;
    ArtStyle style;
    Camera camera;
    bool static_scenery; /* scenery holds still, to spare a thin link */
    int followed_eel;    /* the one that is followed */
    bool depth_cues;     /* for a player: a marker, plumb lines, and nothing hides eel or prey */
    bool gizmos;         /* bowls, obstacles and bonds are traced over the picture */
    ZoneId selection;    /* the guide that stands out */
    bool score;          /* written in a corner */
    const char *title;   /* written large across the top, or NULL */
} View;

/* Colour-blind eyes still tell blue from yellow, and light from dark. */
static inline Vec3 view_species_color(const View *view, const Species *species)
{
    return species->prey && view->scheme == SCHEME_COLORBLIND ? vec3_rgb(0x28c8ff) : species->color;
}

/* A bowl has the colour of its first species. Empty ones differ in lightness as well as hue. */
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
