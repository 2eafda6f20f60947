/* draw/view.h: the watcher's choices. A picture is a pure function of Stage, Moment and View. */
#ifndef EELTANK_DRAW_VIEW_H
#define EELTANK_DRAW_VIEW_H
#include <stdbool.h>

#include "world/zones.h"

/* What the picture will be shown with. Each is poorer than the last. */
typedef enum {
    MEDIUM_FULL_COLOR,
    MEDIUM_FEW_COLORS, /* which cannot follow a haze, so things keep their own hue */
    MEDIUM_LETTERS,    /* prey, marker and guides are left to be written as text */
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
    int spot;
    Medium medium;
    ColorScheme scheme;
    ArtStyle style;
    Camera camera;
    bool calm;         /* scenery holds still, to spare a thin link */
    int eel;           /* the one that is followed */
    bool cues;         /* for a player: a marker, plumb lines, and nothing hides eel or prey */
    bool guides;       /* bowls, obstacles and bonds are traced over the picture */
    Piece selection;   /* the guide that stands out */
    bool score;        /* written in a corner */
    const char *title; /* written large across the top, or NULL */
} View;

/* Colour-blind eyes still tell blue from yellow, and light from dark. */
static inline Vec3 view_color_of(const View *view, const Species *species)
{
    return species->prey && view->scheme == SCHEME_COLORBLIND ? vec3_rgb(0x28c8ff) : species->color;
}

/* A bowl has the colour of its first species. Empty ones differ in lightness as well as hue. */
static inline Vec3 view_color_of_piece(const Scene *scene, const Furnishing *furnishing,
                                       Piece piece)
{
    for (int i = 0; piece.kind == PIECE_BOWL && i < scene->species_count; i++)
        if (furnishing->bowl_of[i] == piece.index)
            return vec3_mix(scene->species[i].color, vec3(1, 1, 1), 0.25f);
    static const unsigned long hues[] = {0x5fff87, 0xff87ff, 0x5fffff,
                                         0xffaf5f, 0xafafff, 0xd7ff5f};
    return vec3_rgb(piece.kind == PIECE_BOWL ? hues[piece.index % COUNT_OF(hues)] : 0xe4e4e4);
}
#endif
