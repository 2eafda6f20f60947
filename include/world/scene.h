/* world/scene.h: the settings from which a tank is made. eeltank-scene(5) describes each one.
 *
 * Lengths are in world units, times in seconds, and angles in degrees. Y is up, the origin is a
 * bottom corner of the tank, and its front is the side of greatest z. */
#ifndef EELTANK_WORLD_SCENE_H
#define EELTANK_WORLD_SCENE_H
#include <stdbool.h>

#include "base/noise.h"

enum {
    NAME_SIZE = 32,
    GRAMMAR_SIZE = 1024,
    MAX_SPOTS = 64,
    MAX_SEGMENTS = 2000,
    MAX_SPECIES = 32,
    MAX_PLANT_KINDS = 32,
};

#define MODE_NAMES "classic|watch"
typedef enum { MODE_CLASSIC, MODE_WATCH } Mode;
typedef enum { NOISE_OPENSIMPLEX } NoiseKind;
#define MARKING_NAMES "plain|bars|stripe|spots"
typedef enum { MARKING_PLAIN, MARKING_BARS, MARKING_STRIPE, MARKING_SPOTS } Marking;

/* Where the first few of something start. A spot on the sand has no height. */
typedef struct {
    Vec3 at[MAX_SPOTS];
    int count;
} Spots;

typedef struct {
    Vec3 size;
} TankSettings;

typedef struct {
    float yaw, pitch, zoom;
    Spots start;
} CameraSettings;

typedef struct {
    NoiseKind noise;
    NoiseShape shape;
    float base, amplitude;
    Vec3 shift;
} TerrainSettings;

typedef struct {
    int count, segments, growth;
    float radius, speed, turn, bite;
    Vec3 color;
    bool skin;
    Spots start;
    float heading;
} EelSettings;

typedef struct {
    float delay;
} PilotSettings;

typedef struct {
    char name[NAME_SIZE];
    int count;
    bool prey, wary;
    Vec3 color;
    Marking marking;
    float length, speed, burst;
    float sway, wag, roll;
    Spots start;
} Species;

typedef struct {
    char name[NAME_SIZE];
    int count;
    char axiom[GRAMMAR_SIZE], rules[GRAMMAR_SIZE];
    float angle;
    int generations;
    float height, width;
    Vec3 color;
    Spots start;
} PlantKind;

typedef struct {
    Mode mode;
    TankSettings tank;
    CameraSettings camera;
    TerrainSettings terrain;
    EelSettings eel;
    PilotSettings pilot;
    Species species[MAX_SPECIES];
    int species_count;
    PlantKind plants[MAX_PLANT_KINDS];
    int plant_count;
} Scene;

/* Each part of a world draws from its own stream of the seed. */
typedef enum { STREAM_PLANTS, STREAM_EELS, STREAM_FISH, STREAM_BUBBLES, STREAM_PILOTS } Stream;
#endif
