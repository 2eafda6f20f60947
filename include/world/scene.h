/* world/scene.h: the parsed settings from which a tank is generated. A Scene is not a scene graph:
 * the geometry is in the Stage. Members are named after the keys of a scene file, which
 * eeltank-scene(5) describes.
 *
 * Lengths are in world units, times in seconds, and angles in degrees. Y is up, the origin is a
 * bottom corner of the tank, and its front is the side of greatest z. */
#ifndef EELTANK_WORLD_SCENE_H
#define EELTANK_WORLD_SCENE_H
#include <stdbool.h>

#include "base/noise.h"
#include "world/mode/list.h"
#include "world/model/model.h"
#include "world/race/traits.h"

enum {
    NAME_SIZE = 32,
    GRAMMAR_SIZE = 1024,
    MAX_START_POSITIONS = 64,
    MAX_EELS = 64,
    MAX_SEGMENTS = 2000,
    MAX_SPECIES = 32,
    MAX_PLANT_KINDS = 32,
    MAX_BIOMES = 16,
    MAX_ZONES = 32,
    MAX_MODELS = 32,
    MAX_BASES = 8, /* The most files that a scene can extend, one through another. */
    MODEL_PATH_SIZE = 1024,
    MAX_TANK_SIZE = 400, /* The limit on each side, in world units. */
    RACER_COUNT = 4,
};

/* Recordings store these choices by name, and format/recording/version.c counts them, so only
 * append. Each *_NAMES array ends with NULL. */
typedef enum { ART_SMOOTH, ART_TOON, ART_RETRO } ArtStyle;
static const char *const ART_STYLE_NAMES[] = {
    [ART_SMOOTH] = "smooth", [ART_TOON] = "toon", [ART_RETRO] = "retro", NULL};
typedef enum { PILOT_COIL, PILOT_CHASE } PilotStyle;
static const char *const PILOT_STYLE_NAMES[] = {
    [PILOT_COIL] = "coil", [PILOT_CHASE] = "chase", NULL};
typedef enum { NOISE_OPENSIMPLEX, NOISE_PERLIN, NOISE_FFT } NoiseKind;
static const char *const NOISE_NAMES[] = {
    [NOISE_OPENSIMPLEX] = "opensimplex", [NOISE_PERLIN] = "perlin", [NOISE_FFT] = "fft", NULL};
typedef enum { FORM_WEED, FORM_GRASS, FORM_CORAL } PlantForm;
static const char *const PLANT_FORM_NAMES[] = {
    [FORM_WEED] = "weed", [FORM_GRASS] = "grass", [FORM_CORAL] = "coral", NULL};
typedef enum { MARKING_PLAIN, MARKING_BARS, MARKING_STRIPE, MARKING_SPOTS } Marking;
static const char *const MARKING_NAMES[] = {[MARKING_PLAIN] = "plain",
                                            [MARKING_BARS] = "bars",
                                            [MARKING_STRIPE] = "stripe",
                                            [MARKING_SPOTS] = "spots",
                                            NULL};

typedef enum {
    BODY_OVAL,
    BODY_SLENDER,
    BODY_DISC,
    BODY_ANGEL,
    BODY_ROUND,
    BODY_SHARK,
    BODY_RAY
} BodyShape;
static const char *const BODY_SHAPE_NAMES[] = {[BODY_OVAL] = "oval",   [BODY_SLENDER] = "slender",
                                               [BODY_DISC] = "disc",   [BODY_ANGEL] = "angel",
                                               [BODY_ROUND] = "round", [BODY_SHARK] = "shark",
                                               [BODY_RAY] = "ray",     NULL};
/* An axis of a model file, to say which way is its up or its front. */
typedef enum {
    MODEL_AXIS_AUTO,
    MODEL_AXIS_POS_X,
    MODEL_AXIS_NEG_X,
    MODEL_AXIS_POS_Y,
    MODEL_AXIS_NEG_Y,
    MODEL_AXIS_POS_Z,
    MODEL_AXIS_NEG_Z
} ModelAxis;
static const char *const MODEL_AXIS_NAMES[] = {[MODEL_AXIS_AUTO] = "auto", [MODEL_AXIS_POS_X] = "x",
                                               [MODEL_AXIS_NEG_X] = "-x",  [MODEL_AXIS_POS_Y] = "y",
                                               [MODEL_AXIS_NEG_Y] = "-y",  [MODEL_AXIS_POS_Z] = "z",
                                               [MODEL_AXIS_NEG_Z] = "-z",  NULL};

typedef struct {
    bool given; /* The scene sets a seed. */
    int value;
} Seed;

/* Explicit start positions for the first `count` of something; the rest are placed at random. For
 * things that stand on the sand, y is ignored. */
typedef struct {
    Vec3 at[MAX_START_POSITIONS];
    int count;
} StartPositions;

typedef struct {
    Vec3 size;
    int vents;
    bool frame; /* The rails and posts round the glass are drawn. */
} TankSettings;

typedef struct {
    bool show;
} RoomSettings;

typedef struct {
    bool given; /* The scene sets a colour. */
    Vec3 value;
} OptionalColor;

typedef struct {
    OptionalColor color;
} WaterSettings;

typedef struct {
    float day, hour;
} LightSettings;

typedef struct {
    float yaw, pitch, zoom;
    ArtStyle style;
    StartPositions start;
} CameraSettings;

typedef struct {
    NoiseKind noise;
    NoiseShape shape;
    float falloff;
    float base, amplitude;
    Vec3 shift;
    float climate;
} TerrainSettings;

typedef struct {
    float height, width, front, falloff;
} RimSettings;

typedef struct {
    int count;
    float size;
    Vec3 color;
    StartPositions start;
} RockSettings;

typedef struct {
    char name[NAME_SIZE];
    float nutrients, warmth;
    Vec3 color;
    float plants, grass, rocks, food;
} Biome;

typedef struct {
    int count, segments, growth;
    float radius, variety, speed, turn, bite;
    Vec3 color;
    bool skin;
    StartPositions start;
    float heading;
} EelSettings;

typedef struct {
    float delay;
    bool crawl;
    PilotStyle style;
} PilotSettings;

typedef struct {
    int lives;
    int start, longest; /* In segments. */
    float hunger, meal;
} RunSettings;

typedef struct {
    bool chosen; /* The scene gives the traits; otherwise they are drawn at random. */
    Traits traits;
} RaceEntrant;

typedef struct {
    int laps, first;
    RaceEntrant lanes[RACER_COUNT];
} RaceSettings;

typedef struct {
    float round, interval;
    int countdown, slots;
} ArenaSettings;

typedef struct {
    char name[NAME_SIZE];
    int count;
    bool prey, wary;
    BodyShape shape;
    char model[NAME_SIZE], bowl[NAME_SIZE]; /* Each is a name, or empty for none. */
    Vec3 color, accent, fins;
    Marking marking;
    float length, speed, burst;
    float sway, wag, roll, beat;
    float wander, separation, alignment, cohesion, sight;
    StartPositions start;
} Species;

typedef struct {
    char name[NAME_SIZE];
    int count;
    char axiom[GRAMMAR_SIZE], rules[GRAMMAR_SIZE];
    float angle, jitter;
    int generations;
    PlantForm form;
    char biome[NAME_SIZE]; /* The name of a biome, or empty for any. */
    float height, width, leaf, breadth, sway;
    Vec3 color, accent;
    StartPositions start;
} PlantKind;

/* A named sphere: either a bowl, which keeps fish in, or an obstacle, which keeps everything
 * out. */
typedef struct {
    char name[NAME_SIZE];
    Sphere sphere;
} Zone;

typedef struct {
    int count;
    float size, speed, appetite;
    Vec3 color;
    int food;
    bool pearl;
    StartPositions start;
} CrabSettings;

typedef struct {
    int count;
    float size;
} PebbleSettings;

typedef struct {
    char path[MODEL_PATH_SIZE]; /* The path as opened, or the name of a built-in model. */
    Model *model;               /* It is borrowed from a ModelStore. */
} ModelFile;

typedef struct {
    char name[NAME_SIZE];
    ModelFile file;
    float size, yaw, tilt, roll, lift;
    ModelAxis up, front;
    Vec3 color;
    char animation[NAME_SIZE];
    float speed;
    StartPositions start;
} ModelSettings;

typedef struct {
    Mode mode;
    Seed seed;
    TankSettings tank;
    RoomSettings room;
    WaterSettings water;
    LightSettings light;
    CameraSettings camera;
    TerrainSettings terrain;
    RimSettings rim;
    RockSettings rock;
    Biome biomes[MAX_BIOMES];
    int biome_count;
    EelSettings eel;
    PilotSettings pilot;
    RunSettings run;
    RaceSettings race;
    ArenaSettings arena;
    Species species[MAX_SPECIES];
    int species_count;
    PlantKind plants[MAX_PLANT_KINDS];
    int plant_count;
    Zone bowls[MAX_ZONES], obstacles[MAX_ZONES];
    int bowl_count, obstacle_count;
    CrabSettings crab;
    PebbleSettings pebble;
    ModelSettings models[MAX_MODELS];
    int model_count;
    /* The files that it extends, for reloading. A failed load lists those that it reached. */
    char bases[MAX_BASES][MODEL_PATH_SIZE];
    int base_count;
} Scene;

/* The owner of the models that scenes point to. A Scene owns nothing and is never freed, so it can
 * be copied by assignment, and is valid for as long as its store. A zeroed store is empty. */
typedef LIST_OF(ModelFile) ModelStore;

/* Points the scene at new copies of its models, which it adds to the store. */
void scene_copy_models(Scene *scene, ModelStore *store);
/* Destroys the models, and leaves the store empty. */
void model_store_release(ModelStore *store);

enum { NOT_FOUND = -1 };

/* Each returns the array index of the entry with that name, or NOT_FOUND. */
int scene_find_biome(const Scene *scene, const char *name);
int scene_find_bowl(const Scene *scene, const char *name);
int scene_find_model(const Scene *scene, const char *name);

/* Each part of a world draws from its own stream of random numbers, so that a change to one part
 * does not disturb the rest. Changing one of these values changes what every seed looks like. */
typedef enum {
    STREAM_PLANTS = 0,
    STREAM_EELS = 1,
    STREAM_FISH = 2,
    STREAM_BUBBLES = 3,
    STREAM_GROUND = 4,
    STREAM_RIM = 5,
    STREAM_ROCKS = 6,
    STREAM_CRABS = 8,
    STREAM_FOOD = 9,
    STREAM_PEBBLES = 10,
    STREAM_RULES = 11,
    STREAM_TRACK = 12,
    STREAM_AUTOPILOTS = 13, /* Eel n uses this stream plus n. */
} Stream;
#endif
