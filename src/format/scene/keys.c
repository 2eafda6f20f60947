/* The table of scene keys. To add a setting, add a member in world/scene.h, a row here, a range in
 * format/recording/version.c and a paragraph in eeltank-scene(5). Tests check the last two against
 * this table. */
#include "format/scene/keys.h"

/* clang-format off */
#define CHOICES(names) .help = (names), .choices = (names)
#define AT(member) offsetof(Scene, member)
static const SceneKey SCENE[] = {
    {"extends", KEY_DIRECTIVE, 0, "", .help = "the scene to start from"},
    {"mode", KEY_CHOICE, AT(mode), "classic", CHOICES(MODE_NAMES)},
    {"seed", KEY_SEED, AT(seed), "", .help = "to be used when --seed is not given"},
    {0},
};

static const SceneKey TANK[] = {
    {"size", KEY_XYZ, AT(tank.size), "50 25 35", 10, MAX_TANK_SIZE,
     .help = "width, height and depth"},
    {"vents", KEY_INT, AT(tank.vents), "2", 0, 32, .help = "where bubbles rise, and crabs drink"},
    {0},
};

static const SceneKey LIGHT[] = {
    {"day", KEY_FLOAT, AT(light.day), "0", 0, 1000000,
     .help = "seconds from noon to noon; 0 stops the clock"},
    {"hour", KEY_FLOAT, AT(light.hour), "10.15", 0, 24, .help = "at the start"},
    {0},
};

static const SceneKey CAMERA[] = {
    {"yaw", KEY_FLOAT, AT(camera.yaw), "22", -180, 180,
     .help = "degrees to the right of the front"},
    {"pitch", KEY_FLOAT, AT(camera.pitch), "24", 0, 80, .help = "degrees above the level"},
    {"zoom", KEY_FLOAT, AT(camera.zoom), "1", 0.5f, 8,
     .help = "magnification of the isometric view"},
    {"style", KEY_CHOICE, AT(camera.style), "smooth", CHOICES(ART_STYLE_NAMES)},
    {"at", KEY_XYZ_LIST, AT(camera.start), "", -1000, 1000, .help = "where the free camera starts"},
    {0},
};

static const SceneKey TERRAIN[] = {
    {"noise",       KEY_CHOICE, AT(terrain.noise), "opensimplex", CHOICES(NOISE_NAMES)},
    {"period", KEY_FLOAT, AT(terrain.shape.period), "30", 0.1f, 10000, .help = "size of the hills"},
    {"octaves", KEY_INT, AT(terrain.shape.octaves), "4", 1, 9, .help = "layers of finer noise"},
    {"persistence", KEY_FLOAT, AT(terrain.shape.persistence), "0.5", 0, 1,
     .help = "weight of each layer"},
    {"lacunarity", KEY_FLOAT, AT(terrain.shape.lacunarity), "2", 0.1f, 4,
     .help = "fineness of each layer"},
    {"falloff",     KEY_FLOAT, AT(terrain.falloff), "2.2", 0, 6, .help = "smoothness of fft noise"},
    {"base", KEY_FLOAT, AT(terrain.base), "3", -MAX_TANK_SIZE, MAX_TANK_SIZE,
     .help = "mean height of the sand"},
    {"amplitude", KEY_FLOAT, AT(terrain.amplitude), "4", 0, MAX_TANK_SIZE,
     .help = "multiplies the noise"},
    {"shift",       KEY_XZ,    AT(terrain.shift), "0 0", -10000, 10000, .help = "added to x and z"},
    {"climate",     KEY_FLOAT, AT(terrain.climate), "30", 2, 10000, .help = "size of the biomes"},
    {0},
};

static const SceneKey RIM[] = {
    {"height", KEY_FLOAT, AT(rim.height), "0", 0, MAX_TANK_SIZE,
     .help = "of the highest crag above the sand"},
    {"width",   KEY_FLOAT, AT(rim.width),   "9", 1, 200, .help = "from the glass"},
    {"front", KEY_FLOAT, AT(rim.front), "0", 0, 1,
     .help = "share of the height that the front has"},
    {"falloff", KEY_FLOAT, AT(rim.falloff), "1.6", 0, 6, .help = "smoothness of the crags"},
    {0},
};

static const SceneKey ROCK[] = {
    {"count", KEY_INT,   AT(rock.count), "0", 0, 200, .help = "how many boulders"},
    {"size",  KEY_FLOAT, AT(rock.size),  "6", 0.5f, 60, .help = "across the largest"},
    {"color", KEY_COLOR, AT(rock.color), "#c4ad9c", .help = "of the boulders and the rim"},
    {"at",    KEY_XZ_LIST, AT(rock.start), "", -1000, 1000, .help = "where the first boulders lie"},
    {0},
};

static const SceneKey EEL[] = {
    {"count",    KEY_INT,   AT(eel.count),    "1", 0, MAX_EELS, .help = "how many eels"},
    {"segments", KEY_INT, AT(eel.segments), "30", 0, MAX_SEGMENTS,
     .help = "spheres behind the head"},
    {"growth",   KEY_INT,   AT(eel.growth),   "4", 0, 100, .help = "segments gained from a fish"},
    {"radius",   KEY_FLOAT, AT(eel.radius),   "1", 0.2f, 3, .help = "of the head"},
    {"variety", KEY_FLOAT, AT(eel.variety), "0", 0, 0.7f,
     .help = "share by which the last is thinner"},
    {"speed",    KEY_FLOAT, AT(eel.speed),    "8", 0.5f, 30, .help = "units a second"},
    {"turn",     KEY_FLOAT, AT(eel.turn),     "270", 30, 720, .help = "degrees a second"},
    {"bite", KEY_FLOAT, AT(eel.bite), "2", 0, 20, .help = "distance at which prey is eaten"},
    {"color",    KEY_COLOR, AT(eel.color),    "#ffc814", .help = "of the body"},
    {"skin",     KEY_BOOL,  AT(eel.skin),     "yes", .help = "tapered skin, or bare spheres"},
    {"at", KEY_XYZ_LIST, AT(eel.start), "", -1000, 1000, .help = "where the first eels start"},
    {"heading",  KEY_FLOAT, AT(eel.heading),  "0", -360, 360, .help = "degrees to the left of +x"},
    {0},
};

static const SceneKey PILOT[] = {
    {"delay", KEY_FLOAT, AT(pilot.delay), "0", 0, 1, .help = "seconds by which it reacts late"},
    {"crawl", KEY_BOOL,  AT(pilot.crawl), "no", .help = "whether it roams along the sand"},
    {0},
};

static const SceneKey RUN[] = {
    {"lives",  KEY_INT,   AT(run.lives),  "3", 1, 9, .help = "at the start"},
    {"hunger", KEY_FLOAT, AT(run.hunger), "40", 1, 1000, .help = "seconds on a full clock"},
    {"meal",   KEY_FLOAT, AT(run.meal),   "12", 0, 1000, .help = "seconds that a fish puts back"},
    {0},
};

static const SceneKey RACE[] = {
    {"laps",  KEY_INT,    AT(race.laps),     "3", 1, 9, .help = "times round the course"},
    {"first", KEY_INT, AT(race.first), "1", 1, RACER_COUNT, .help = "the lane of the first eel"},
    {"lane1", KEY_TRAITS, AT(race.lanes[0]), "", .help = "its eel's traits, if they are not dealt"},
    {"lane2", KEY_TRAITS, AT(race.lanes[1]), "", .help = "likewise"},
    {"lane3", KEY_TRAITS, AT(race.lanes[2]), "", .help = "likewise"},
    {"lane4", KEY_TRAITS, AT(race.lanes[3]), "", .help = "likewise"},
    {0},
};

static const SceneKey ARENA[] = {
    {"round",     KEY_FLOAT, AT(arena.round),     "90", 1, 3600, .help = "seconds of hunting"},
    {"interval",  KEY_FLOAT, AT(arena.interval),  "7", 1, 60, .help = "seconds of results"},
    {"countdown", KEY_INT,   AT(arena.countdown), "3", 0, 60, .help = "seconds before a round"},
    {"places", KEY_INT, AT(arena.slots), "16", 1, MAX_EELS, .help = "how many people may play"},
    {0},
};

static const SceneKey CRAB[] = {
    {"count",    KEY_INT,   AT(crab.count),    "0", 0, 500, .help = "how many crabs"},
    {"size",     KEY_FLOAT, AT(crab.size),     "3", 0.5f, 8, .help = "across the legs"},
    {"speed",    KEY_FLOAT, AT(crab.speed),    "2", 0.1f, 10, .help = "units a second"},
    {"appetite", KEY_FLOAT, AT(crab.appetite), "1", 0, 20,
     .help = "multiplies how fast their needs grow"},
    {"color",    KEY_COLOR, AT(crab.color),    "#f08a2c", .help = "of the shell"},
    {"food", KEY_INT, AT(crab.food), "6", 0, 500, .help = "morsels that grow on the sand"},
    {"pearl",    KEY_BOOL,  AT(crab.pearl),    "yes", .help = "whether the magic pearl appears"},
    {"at", KEY_XZ_LIST, AT(crab.start), "", -1000, 1000, .help = "where the first crabs start"},
    {0},
};

static const SceneKey PEBBLE[] = {
    {"count", KEY_INT,   AT(pebble.count), "0", 0, 2000, .help = "how many pebbles"},
    {"size",  KEY_FLOAT, AT(pebble.size),  "1", 0.2f, 4, .help = "across the largest"},
    {0},
};

#undef AT
#define AT(member) offsetof(Species, member)
static const SceneKey FISH[] = {
    {"count",  KEY_INT,   AT(count),  "5", 0, 100000, .help = "how many fish"},
    {"prey",   KEY_BOOL,  AT(prey),   "no", .help = "whether eels eat them"},
    {"wary",   KEY_BOOL,  AT(wary),   "yes", .help = "whether they flee"},
    {"color",  KEY_COLOR, AT(color),  "#8fc7e8", .help = "of the body"},
    {"accent", KEY_COLOR, AT(accent), "#fff5e6", .help = "of the marking"},
    {"fins",   KEY_COLOR, AT(fins),   "#ffccb3", .help = "toward which the fins fade"},
    {"shape",  KEY_CHOICE, AT(shape), "oval", CHOICES(BODY_SHAPE_NAMES)},
    {"model",  KEY_NAME,  AT(model),  "", .help = "in place of the shape"},
    {"bowl",   KEY_NAME,  AT(bowl),   "", .help = "that they keep to"},
    {"marking", KEY_CHOICE, AT(marking), "stripe", CHOICES(MARKING_NAMES)},
    {"sway",   KEY_FLOAT, AT(sway),   "0.015", 0, 0.2f, .help = "of its length, from side to side"},
    {"wag",    KEY_FLOAT, AT(wag),    "0.11", 0, 0.4f, .help = "of its length, at the tail"},
    {"roll",   KEY_FLOAT, AT(roll),   "16", 0, 60, .help = "degrees of twist at the tail"},
    {"beat",   KEY_FLOAT, AT(beat),   "1", 0.1f, 4, .help = "multiplies the pace of the strokes"},
    {"length", KEY_FLOAT, AT(length), "3", 0.2f, 10, .help = "from nose to tail"},
    {"speed",  KEY_FLOAT, AT(speed),  "2.8", 0.1f, 30, .help = "units a second, cruising"},
    {"burst",  KEY_FLOAT, AT(burst),  "9.6", 0.1f, 40, .help = "units a second, fleeing"},
    {"wander",     KEY_FLOAT, AT(wander),     "1", 0, 10, .help = "weight of going its own way"},
    {"separation", KEY_FLOAT, AT(separation), "1.5", 0, 10, .help = "weight of keeping apart"},
    {"alignment", KEY_FLOAT, AT(alignment), "1", 0, 10, .help = "weight of swimming the same way"},
    {"cohesion",   KEY_FLOAT, AT(cohesion),   "1", 0, 10, .help = "weight of keeping together"},
    {"sight", KEY_FLOAT, AT(sight), "3", 0.5f, 20, .help = "lengths at which it sees its kind"},
    {"at",     KEY_XYZ_LIST, AT(start), "", -1000, 1000, .help = "where the first fish start"},
    {0},
};

#undef AT
#define AT(member) offsetof(PlantKind, member)
static const SceneKey PLANT[] = {
    {"count",       KEY_INT,   AT(count), "1", 0, 5000, .help = "how many plants"},
    {"axiom",       KEY_AXIOM, AT(axiom), "X", .help = "the symbols that it grows from"},
    {"rules",       KEY_RULES, AT(rules), "X=F+[[X]-X]-F[-FX]+X, F=FF", .help = "their successors"},
    {"angle",       KEY_FLOAT, AT(angle), "25", -360, 360, .help = "degrees of each turn"},
    {"jitter",      KEY_FLOAT, AT(jitter), "0", 0, 1, .help = "share by which each turn may vary"},
    {"generations", KEY_INT, AT(generations), "5", 0, 64,
     .help = "times that the rules are applied"},
    {"height",      KEY_FLOAT, AT(height), "14", 0.1f, MAX_TANK_SIZE, .help = "of the tallest"},
    {"width",       KEY_FLOAT, AT(width), "0.2", 0.01f, 5, .help = "of its stems and blades"},
    {"leaf",        KEY_FLOAT, AT(leaf), "2", 0.1f, 50, .help = "steps in the length of a ~"},
    {"breadth",     KEY_FLOAT, AT(breadth), "0.35", 0.05f, 1, .help = "of a leaf, over its length"},
    {"sway",        KEY_FLOAT, AT(sway), "1", 0, 3, .help = "multiplies how far it bends"},
    {"form",        KEY_CHOICE, AT(form), "weed", CHOICES(PLANT_FORM_NAMES)},
    {"biome",       KEY_NAME,  AT(biome), "", .help = "the only one that it grows in"},
    {"color",       KEY_COLOR, AT(color), "#3cb44a", .help = "at the top"},
    {"accent",      KEY_COLOR, AT(accent), "#b4e678", .help = "toward which each ' goes"},
    {"at", KEY_XZ_LIST, AT(start), "", -1000, 1000, .help = "where the first plants stand"},
    {0},
};

#undef AT
#define AT(member) offsetof(Biome, member)
static const SceneKey BIOME[] = {
    {"nutrients", KEY_FLOAT, AT(nutrients), "0.5", 0, 1, .help = "at which it is most at home"},
    {"warmth",    KEY_FLOAT, AT(warmth),    "0.5", 0, 1, .help = "at which it is most at home"},
    {"color",     KEY_COLOR, AT(color),     "#edc987", .help = "of the ground"},
    {"plants",    KEY_FLOAT, AT(plants),    "0.5", 0, 1, .help = "density of weed and coral"},
    {"grass",     KEY_FLOAT, AT(grass),     "0.5", 0, 1, .help = "density of grass and moss"},
    {"rocks",     KEY_FLOAT, AT(rocks),     "0.5", 0, 1, .help = "density of boulders and gravel"},
    {"food",      KEY_FLOAT, AT(food),      "0.5", 0, 1, .help = "density of food for crabs"},
    {0},
};

#undef AT
#define AT(member) offsetof(Zone, sphere) + offsetof(Sphere, member)
static const SceneKey BOWL[] = {
    {"center", KEY_XYZ,   AT(centre), "25 12 17", -1000, 1000, .help = "x, y and z"},
    {"radius", KEY_FLOAT, AT(radius), "8", 0.5f, MAX_TANK_SIZE,
     .help = "beyond which its fish turn back"},
    {0},
};

static const SceneKey OBSTACLE[] = {
    {"center", KEY_XYZ,   AT(centre), "25 12 17", -1000, 1000, .help = "x, y and z"},
    {"radius", KEY_FLOAT, AT(radius), "4", 0.5f, 100, .help = "within which nothing swims"},
    {0},
};

#undef AT
#define AT(member) offsetof(ModelSettings, member)
static const SceneKey MODEL[] = {
    {"file",      KEY_MODEL,  AT(file),      "", .help = "OBJ or IQE, beside the scene file"},
    {"size", KEY_FLOAT, AT(size), "10", 0.2f, MAX_TANK_SIZE, .help = "of its longest side"},
    {"yaw",       KEY_FLOAT,  AT(yaw),       "0", -360, 360, .help = "degrees to the left"},
    {"up",        KEY_CHOICE, AT(up),        "auto", CHOICES(MODEL_AXIS_NAMES)},
    {"front",     KEY_CHOICE, AT(front),     "auto", CHOICES(MODEL_AXIS_NAMES)},
    {"color",     KEY_COLOR,  AT(color),     "#d8c8a8", .help = "where the file gives none"},
    {"animation", KEY_NAME,   AT(animation), "", .help = "the one to play, if not the first"},
    {"speed", KEY_FLOAT, AT(speed), "1", 0, 20, .help = "multiplies the pace of the animation"},
    {"at",        KEY_XZ_LIST, AT(start),   "", -1000, 1000, .help = "where it stands"},
    {0},
};

#undef AT
#define AT(member) offsetof(Scene, member)
const SceneSection SCENE_SECTIONS[] = {
    {.name = "scene",   .keys = SCENE},
    {.name = "tank",    .keys = TANK},
    {.name = "light",   .keys = LIGHT},
    {.name = "camera",  .keys = CAMERA},
    {.name = "terrain", .keys = TERRAIN},
    {.name = "rim",     .keys = RIM},
    {.name = "rock",    .keys = ROCK},
    {.name = "eel",     .keys = EEL},
    {.name = "pilot",   .keys = PILOT},
    {.name = "run",     .keys = RUN},
    {.name = "race",    .keys = RACE},
    {.name = "arena",   .keys = ARENA},
    {.name = "crab",    .keys = CRAB},
    {.name = "pebble",  .keys = PEBBLE},
    {"fish",  FISH,  AT(species), MAX_SPECIES,     sizeof(Species),   AT(species_count)},
    {"plant", PLANT, AT(plants),  MAX_PLANT_KINDS, sizeof(PlantKind), AT(plant_count)},
    {"biome", BIOME, AT(biomes),  MAX_BIOMES,      sizeof(Biome),     AT(biome_count)},
    {"bowl",  BOWL,  AT(bowls),   MAX_ZONES,       sizeof(Zone),      AT(bowl_count)},
    {"obstacle", OBSTACLE, AT(obstacles), MAX_ZONES, sizeof(Zone),    AT(obstacle_count)},
    {"model", MODEL, AT(models),  MAX_MODELS,      sizeof(ModelSettings), AT(model_count)},
    {0},
};
/* clang-format on */
