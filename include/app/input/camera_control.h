/* app/input/camera_control.h: the camera, as a player's keys move it. Each press is a step, which it glides through.
 */
#ifndef EELTANK_APP_INPUT_CAMERA_CONTROL_H
#define EELTANK_APP_INPUT_CAMERA_CONTROL_H
#include "app/input/bindings.h"
#include "draw/view.h"
#include "world/stage.h"

/* Zeroed, it is the isometric camera where the scene puts it. */
typedef struct {
    Camera camera, goal;
} Rig;

/* Returns whether the action is one of the camera's. */
bool rig_act(Rig *rig, const Stage *stage, Action action);
/* To that kind, where the scene puts it. */
void rig_cut_to(Rig *rig, CameraKind kind);
/* Brings the isometric camera near enough to go with whatever is followed. */
void rig_close_in(Rig *rig);
void rig_advance(Rig *rig, float seconds);
bool rig_is_moving(const Rig *rig);
/* Whether it goes with the eel. */
bool rig_follows(const Rig *rig);
#endif
