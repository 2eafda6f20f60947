/* app/input/camera_control.h: moves the camera from the keyboard. Each press moves a target by one
 * step, and the camera eases toward that target. */
#ifndef EELTANK_APP_INPUT_CAMERA_CONTROL_H
#define EELTANK_APP_INPUT_CAMERA_CONTROL_H
#include "app/input/bindings.h"
#include "draw/view.h"
#include "world/stage.h"

/* A zeroed CameraControl is the isometric camera at the scene's position. */
typedef struct {
    Camera current, target;
} CameraControl;

/* Applies a camera action. Returns false for any other action. */
bool camera_control_action(CameraControl *control, const Stage *stage, Action action);
/* Switches at once to that kind of camera, at the scene's position. */
void camera_control_cut_to(CameraControl *control, CameraKind kind);
/* Zooms the isometric camera in far enough that it tracks the followed eel. */
void camera_control_zoom_to_follow(CameraControl *control);
void camera_control_update(CameraControl *control, float seconds);
bool camera_control_is_moving(const CameraControl *control);
/* Returns whether the camera is attached to the eel, as the chase and eye cameras are. */
bool camera_control_follows_eel(const CameraControl *control);
#endif
