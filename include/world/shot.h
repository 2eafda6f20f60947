/* world/shot.h: the kinds of camera, and a film's directions to one. format/shots.h reads them from
 * a file, and draw/camera_shot.h follows them. */
#ifndef EELTANK_WORLD_SHOT_H
#define EELTANK_WORLD_SHOT_H
#include <stdbool.h>
#include <stddef.h>

#include "base/vec3.h"

typedef enum { CAMERA_ISO, CAMERA_CHASE, CAMERA_EYE, CAMERA_FREE, CAMERA_COUNT } CameraKind;
static const char *const CAMERA_NAMES[] = {[CAMERA_ISO] = "iso",
                                           [CAMERA_CHASE] = "chase",
                                           [CAMERA_EYE] = "eye",
                                           [CAMERA_FREE] = "free",
                                           NULL};

typedef enum { LOOK_DEFAULT, LOOK_AT_POINT, LOOK_AT_EEL } LookKind;

/* A camera's settings at one keyframe. What is not given is left to the scene and the camera. */
typedef struct {
    CameraKind kind;
    bool has_yaw, has_pitch, has_position;
    /* The camera's bearing from its target, in degrees to the right of the front and above the
     * level. For the chase camera, a yaw of 0 is behind the eel. */
    float yaw, pitch;
    float zoom;    /* The magnification, or 0 if it is not given. */
    float fov;     /* Degrees across the picture's longer side, or 0 if it is not given. */
    Vec3 position; /* This places the free camera. */
    LookKind look;
    Vec3 target; /* This is the point for LOOK_AT_POINT. */
} CameraKeyframe;

/* The camera at one instant of a film. Both keyframes are isometric, or neither is. */
typedef struct {
    CameraKeyframe from, to;
    float blend; /* This runs from 0 at `from` to 1 at `to`, and is already eased. */
} Shot;
#endif
