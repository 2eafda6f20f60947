/* draw/camera_shot.h: the camera of a directed view, between the two keyframes of View.shot. */
#ifndef EELTANK_DRAW_CAMERA_SHOT_H
#define EELTANK_DRAW_CAMERA_SHOT_H
#include "draw/camera_pose.h"

IsometricPose camera_shot_isometric(const Stage *stage, const Snapshot *snapshot, const View *view);
Basis camera_shot_perspective(const Stage *stage, const Snapshot *snapshot, const View *view);
#endif
