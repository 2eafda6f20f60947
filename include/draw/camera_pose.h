/* draw/camera_pose.h: where the isometric, free, chase and eye cameras stand and look. */
#ifndef EELTANK_DRAW_CAMERA_POSE_H
#define EELTANK_DRAW_CAMERA_POSE_H
#include "draw/view.h"
#include "world/snapshot.h"
#include "world/stage.h"

/* A camera keeps this distance from the terrain and the glass, in world units. */
static const float CAMERA_CLEARANCE = 0.8f;
/* The free camera sees the whole tank from so many of its diagonals. */
static const float CAMERA_OVERLOOK = 0.85f;

/* An isometric camera, and half the width that it shows, in world units. */
typedef struct {
    Basis eye;
    float half_width;
} IsometricPose;

/* Returns the position and orientation of the isometric or the free camera. The free camera is kept
 * above the terrain. */
Basis camera_basis(const Stage *stage, const Camera *camera);
/* Returns the free, chase or eye camera, whichever the view asks for. */
Basis camera_perspective_basis(const Stage *stage, const Snapshot *snapshot, const View *view);
/* Returns the isometric camera's orientation, allowing for the picture's shape. */
Basis camera_isometric_basis(const Stage *stage, const View *view);
/* Frames the tank from the direction of `eye`. When zoomed in or cropped, it keeps the eel in the
 * picture. */
IsometricPose camera_frame_tank(const Stage *stage, const Snapshot *snapshot, const View *view,
                                Basis eye, float zoom);
/* Returns the mean of an eel's first few spheres, which is steadier than its head. */
Vec3 camera_neck_point(const Snapshot *snapshot, int eel);
/* Returns the point of the smoothed track that is `ahead` world units in front of a race's leader.
 */
Vec3 camera_leader_point(const Stage *stage, const Snapshot *snapshot, float ahead);
#endif
