/* app/input/camera_control.h: the camera, as a player's keys move it. Each press is a step, which
 * it glides through.
 */
#ifndef EELTANK_APP_INPUT_CAMERA_CONTROL_H
#define EELTANK_APP_INPUT_CAMERA_CONTROL_H
#include "app/input/bindings.h"
#include "draw/view.h"
#include "world/stage.h"

/* Zeroed, it is the isometric camera where the scene puts it. */
typedef struct {
    Camera current, target;
} CameraControl;

/* Returns whether the action is one of the camera's. */
bool camera_control_action(CameraControl *control, const Stage *stage, Action action);
/* To that kind, where the scene puts it. */
void camera_control_cut_to(CameraControl *control, CameraKind kind);
/* Brings the isometric camera near enough to go with whatever is followed. */
void camera_control_zoom_to_follow(CameraControl *control);
void camera_control_update(CameraControl *control, float seconds);
bool camera_control_is_moving(const CameraControl *control);
/* Whether it goes with the eel. */
bool camera_control_follows_eel(const CameraControl *control);
#endif
