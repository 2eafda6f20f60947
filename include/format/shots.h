/* format/shots.h: a shots file, which gives a film's camera and speed as keyframes, in lines such
 * as "9 cut free at=25,12,30 look=eel fov=35 speed=0.25".
 *
 * A value lasts until a later line changes it, but a change of camera resets all except the speed.
 * Values ease from one line to the next (smoothstep), or move at a constant rate if the later line
 * says `linear`, or hold and then jump if it says `cut`. Nothing lies between an isometric and a
 * perspective view, so that change is always a cut. */
#ifndef EELTANK_FORMAT_SHOTS_H
#define EELTANK_FORMAT_SHOTS_H
#include "base/bytes.h"
#include "base/error.h"
#include "base/memory.h"
#include "world/shot.h"

typedef enum { TRANSITION_EASE, TRANSITION_LINEAR, TRANSITION_CUT } Transition;

typedef struct {
    double film_time, game_time; /* Both are in seconds from the film's start. */
    Transition transition;       /* This leads here from the keyframe before. */
    float speed;                 /* Seconds of game for each second of film; 0 freezes the game. */
    CameraKeyframe camera;
} ShotKeyframe;

typedef struct {
    LIST_OF(ShotKeyframe) keyframes; /* They are in order of time, and the first is at 0. */
    Bytes text; /* The lines without comments or blank lines, for a fingerprint. */
} Shots;

/* `camera` is used until a line names one. The caller releases the shots even if loading fails. */
bool shots_load(Shots *shots, const char *path, CameraKind camera, Error *error);
void shots_release(Shots *shots);

/* Returns the film time of the last line. Its values hold from then on. */
double shots_duration(const Shots *shots);
Shot shots_camera(const Shots *shots, double film_time);
/* Returns the seconds of game that have passed since the film's start: the integral of the speed.
 * It never decreases. */
double shots_game_time(const Shots *shots, double film_time);
double shots_speed(const Shots *shots, double film_time);
#endif
