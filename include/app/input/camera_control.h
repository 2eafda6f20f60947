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
bool camera_control_action(CameraControl *rig, const Stage *stage, Action action);
/* To that kind, where the scene puts it. */
void camera_control_cut_to(CameraControl *rig, CameraKind kind);
/* Brings the isometric camera near enough to go with whatever is followed. */
void camera_control_zoom_to_follow(CameraControl *rig);
void camera_control_update(CameraControl *rig, float seconds);
bool camera_control_is_moving(const CameraControl *rig);
/* Whether it goes with the eel. */
bool camera_control_follows_eel(const CameraControl *rig);
#endif
