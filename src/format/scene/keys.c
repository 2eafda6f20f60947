/* The table of scene keys. To add a setting, add a member in world/scene.h, a row here, a range in
 * format/recording/version.c and a paragraph in eeltank-scene(5). Tests check the last two against
 * this table. */
#include "format/scene/keys.h"

/* Rows that are not choices leave the last member out. */
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

/* clang-format off */
#define CHOICES(names) .choices = (names)
#define AT(member) offsetof(Scene, member)
static const SceneKey SCENE[] = {
    {"extends", KEY_DIRECTIVE, 0, "", 0, 0, "the scene to start from"},
    {"mode", KEY_CHOICE, AT(mode), "classic", CHOICES(MODE_NAMES)},
    {"seed", KEY_SEED, AT(seed), "", 0, 0, "to be used when --seed is not given"},
    {0},
};

static const SceneKey TANK[] = {
    {"size", KEY_XYZ, AT(tank.size), "50 25 35", 10, MAX_TANK_SIZE, "width, height and depth"},
    {"vents", KEY_INT, AT(tank.vents), "2", 0, 32, "where bubbles rise, and crabs drink"},
    {"frame", KEY_BOOL, AT(tank.frame), "yes", 0, 0, "whether its rails and posts are drawn"},
    {0},
};

static const SceneKey ROOM[] = {
    {"show", KEY_BOOL, AT(room.show), "yes", 0, 0, "whether the room is drawn"},
    {0},
};

static const SceneKey WATER[] = {
    {"color", KEY_OPTIONAL_COLOR, AT(water.color), "", 0, 0, "in place of the usual blue"},
    {0},
};

static const SceneKey LIGHT[] = {
    {"day",  KEY_FLOAT, AT(light.day),  "0", 0, 1000000, "seconds from noon to noon; 0 stops the clock"},
    {"hour", KEY_FLOAT, AT(light.hour), "10.15", 0, 24, "at the start"},
    {0},
};

static const SceneKey CAMERA[] = {
    {"yaw",   KEY_FLOAT, AT(camera.yaw),   "22", -180, 180, "degrees to the right of the front"},
    {"pitch", KEY_FLOAT, AT(camera.pitch), "24", -80, 80, "degrees above the level"},
    {"zoom",  KEY_FLOAT, AT(camera.zoom),  "1", 0.5f, 8, "magnification of the isometric view"},
    {"style", KEY_CHOICE, AT(camera.style), "smooth", CHOICES(ART_STYLE_NAMES)},
    {"at",    KEY_XYZ_LIST, AT(camera.start), "", -1000, 1000, "where the free camera starts"},
    {0},
};

static const SceneKey TERRAIN[] = {
    {"noise",       KEY_CHOICE, AT(terrain.noise), "opensimplex", CHOICES(NOISE_NAMES)},
    {"period",      KEY_FLOAT, AT(terrain.shape.period), "30", 0.1f, 10000, "size of the hills"},
    {"octaves",     KEY_INT,   AT(terrain.shape.octaves), "4", 1, 9, "layers of finer noise"},
    {"persistence", KEY_FLOAT, AT(terrain.shape.persistence), "0.5", 0, 1, "weight of each layer"},
    {"lacunarity",  KEY_FLOAT, AT(terrain.shape.lacunarity), "2", 0.1f, 4, "fineness of each layer"},
    {"falloff",     KEY_FLOAT, AT(terrain.falloff), "2.2", 0, 6, "smoothness of fft noise"},
    {"base",        KEY_FLOAT, AT(terrain.base), "3", -MAX_TANK_SIZE, MAX_TANK_SIZE, "mean height of the sand"},
    {"amplitude",   KEY_FLOAT, AT(terrain.amplitude), "4", 0, MAX_TANK_SIZE, "multiplies the noise"},
    {"shift",       KEY_XZ,    AT(terrain.shift), "0 0", -10000, 10000, "added to x and z"},
    {"climate",     KEY_FLOAT, AT(terrain.climate), "30", 2, 10000, "size of the biomes"},
    {0},
};

static const SceneKey RIM[] = {
    {"height",  KEY_FLOAT, AT(rim.height),  "0", 0, MAX_TANK_SIZE, "of the highest crag above the sand"},
    {"width",   KEY_FLOAT, AT(rim.width),   "9", 1, 200, "from the glass"},
    {"front",   KEY_FLOAT, AT(rim.front),   "0", 0, 1, "share of the height that the front has"},
    {"falloff", KEY_FLOAT, AT(rim.falloff), "1.6", 0, 6, "smoothness of the crags"},
    {0},
};

static const SceneKey ROCK[] = {
    {"count", KEY_INT,   AT(rock.count), "0", 0, 200, "how many boulders"},
    {"size",  KEY_FLOAT, AT(rock.size),  "6", 0.5f, 60, "across the largest"},
    {"color", KEY_COLOR, AT(rock.color), "#c4ad9c", 0, 0, "of the boulders and the rim"},
    {"at",    KEY_XZ_LIST, AT(rock.start), "", -1000, 1000, "where the first boulders lie"},
    {0},
};

static const SceneKey EEL[] = {
    {"count",    KEY_INT,   AT(eel.count),    "1", 0, MAX_EELS, "how many eels"},
    {"segments", KEY_INT,   AT(eel.segments), "30", 0, MAX_SEGMENTS, "spheres behind the head"},
    {"growth",   KEY_INT,   AT(eel.growth),   "4", 0, 100, "segments gained from a fish"},
    {"radius",   KEY_FLOAT, AT(eel.radius),   "1", 0.2f, 3, "of the head"},
    {"variety",  KEY_FLOAT, AT(eel.variety),  "0", 0, 0.7f, "share by which the last is thinner"},
    {"speed",    KEY_FLOAT, AT(eel.speed),    "8", 0.5f, 30, "units a second"},
    {"turn",     KEY_FLOAT, AT(eel.turn),     "270", 30, 720, "degrees a second"},
    {"bite",     KEY_FLOAT, AT(eel.bite),     "2", 0, 20, "distance at which prey is eaten"},
    {"color",    KEY_COLOR, AT(eel.color),    "#ffc814", 0, 0, "of the body"},
    {"skin",     KEY_BOOL,  AT(eel.skin),     "yes", 0, 0, "tapered skin, or bare spheres"},
    {"at",       KEY_XYZ_LIST, AT(eel.start), "", -1000, 1000, "where the first eels start"},
    {"heading",  KEY_FLOAT, AT(eel.heading),  "0", -360, 360, "degrees to the left of +x"},
    {0},
};

static const SceneKey PILOT[] = {
    {"delay", KEY_FLOAT, AT(pilot.delay), "0", 0, 1, "seconds by which it reacts late"},
    {"crawl", KEY_BOOL,  AT(pilot.crawl), "no", 0, 0, "whether it roams along the sand"},
    {"style", KEY_CHOICE, AT(pilot.style), "coil", CHOICES(PILOT_STYLE_NAMES)},
    {0},
};

static const SceneKey RUN[] = {
    {"lives",  KEY_INT,   AT(run.lives),  "1", 1, 9, "times that one may die"},
    {"hunger", KEY_FLOAT, AT(run.hunger), "50", 1, 1000, "seconds that a new eel lasts unfed"},
    {"meal",   KEY_FLOAT, AT(run.meal),   "2.5", 0, 1000, "seconds that a bite puts back"},
    {"start",  KEY_INT,   AT(run.start),  "30", 12, 200, "segments of a new eel"},
    {"longest", KEY_INT,  AT(run.longest), "60", 12, 200, "segments to which it can grow"},
    {0},
};

static const SceneKey RACE[] = {
    {"laps",  KEY_INT,    AT(race.laps),     "3", 1, 9, "times round the course"},
    {"first", KEY_INT,    AT(race.first),    "1", 1, RACER_COUNT, "the lane of the first eel"},
    {"lane1", KEY_TRAITS, AT(race.lanes[0]), "", 0, 0, "its eel's traits, if they are not dealt"},
    {"lane2", KEY_TRAITS, AT(race.lanes[1]), "", 0, 0, "likewise"},
    {"lane3", KEY_TRAITS, AT(race.lanes[2]), "", 0, 0, "likewise"},
    {"lane4", KEY_TRAITS, AT(race.lanes[3]), "", 0, 0, "likewise"},
    {0},
};

static const SceneKey ARENA[] = {
    {"round",     KEY_FLOAT, AT(arena.round),     "90", 1, 3600, "seconds of hunting"},
    {"interval",  KEY_FLOAT, AT(arena.interval),  "7", 1, 60, "seconds of results"},
    {"countdown", KEY_INT,   AT(arena.countdown), "3", 0, 60, "seconds before a round"},
    {"places",    KEY_INT,   AT(arena.slots),    "16", 1, MAX_EELS, "how many people may play"},
    {0},
};

static const SceneKey CRAB[] = {
    {"count",    KEY_INT,   AT(crab.count),    "0", 0, 500, "how many crabs"},
    {"size",     KEY_FLOAT, AT(crab.size),     "3", 0.5f, 8, "across the legs"},
    {"speed",    KEY_FLOAT, AT(crab.speed),    "2", 0.1f, 10, "units a second"},
    {"appetite", KEY_FLOAT, AT(crab.appetite), "1", 0, 20, "multiplies how fast their needs grow"},
    {"color",    KEY_COLOR, AT(crab.color),    "#f08a2c", 0, 0, "of the shell"},
    {"food",     KEY_INT,   AT(crab.food),     "6", 0, 500, "morsels that grow on the sand"},
    {"pearl",    KEY_BOOL,  AT(crab.pearl),    "yes", 0, 0, "whether the magic pearl appears"},
    {"at",       KEY_XZ_LIST, AT(crab.start), "", -1000, 1000, "where the first crabs start"},
    {0},
};

static const SceneKey PEBBLE[] = {
    {"count", KEY_INT,   AT(pebble.count), "0", 0, 2000, "how many pebbles"},
    {"size",  KEY_FLOAT, AT(pebble.size),  "1", 0.2f, 4, "across the largest"},
    {0},
};

#undef AT
#define AT(member) offsetof(Species, member)
static const SceneKey FISH[] = {
    {"count",  KEY_INT,   AT(count),  "5", 0, 100000, "how many fish"},
    {"prey",   KEY_BOOL,  AT(prey),   "no", 0, 0, "whether eels eat them"},
    {"wary",   KEY_BOOL,  AT(wary),   "yes", 0, 0, "whether they flee"},
    {"color",  KEY_COLOR, AT(color),  "#8fc7e8", 0, 0, "of the body"},
    {"accent", KEY_COLOR, AT(accent), "#fff5e6", 0, 0, "of the marking"},
    {"fins",   KEY_COLOR, AT(fins),   "#ffccb3", 0, 0, "toward which the fins fade"},
    {"shape",  KEY_CHOICE, AT(shape), "oval", CHOICES(BODY_SHAPE_NAMES)},
    {"model",  KEY_NAME,  AT(model),  "", 0, 0, "in place of the shape"},
    {"bowl",   KEY_NAME,  AT(bowl),   "", 0, 0, "that they keep to"},
    {"marking", KEY_CHOICE, AT(marking), "stripe", CHOICES(MARKING_NAMES)},
    {"sway",   KEY_FLOAT, AT(sway),   "0.015", 0, 0.2f, "of its length, from side to side"},
    {"wag",    KEY_FLOAT, AT(wag),    "0.11", 0, 0.4f, "of its length, at the tail"},
    {"roll",   KEY_FLOAT, AT(roll),   "16", 0, 60, "degrees of twist at the tail"},
    {"beat",   KEY_FLOAT, AT(beat),   "1", 0.1f, 4, "multiplies the pace of the strokes"},
    {"length", KEY_FLOAT, AT(length), "3", 0.2f, 10, "from nose to tail"},
    {"speed",  KEY_FLOAT, AT(speed),  "2.8", 0.1f, 30, "units a second, cruising"},
    {"burst",  KEY_FLOAT, AT(burst),  "9.6", 0.1f, 40, "units a second, fleeing"},
    {"wander",     KEY_FLOAT, AT(wander),     "1", 0, 10, "weight of going its own way"},
    {"separation", KEY_FLOAT, AT(separation), "1.5", 0, 10, "weight of keeping apart"},
    {"alignment",  KEY_FLOAT, AT(alignment),  "1", 0, 10, "weight of swimming the same way"},
    {"cohesion",   KEY_FLOAT, AT(cohesion),   "1", 0, 10, "weight of keeping together"},
    {"sight",      KEY_FLOAT, AT(sight),      "3", 0.5f, 20, "lengths at which it sees its kind"},
    {"at",     KEY_XYZ_LIST, AT(start), "", -1000, 1000, "where the first fish start"},
    {0},
};

#undef AT
#define AT(member) offsetof(PlantKind, member)
static const SceneKey PLANT[] = {
    {"count",       KEY_INT,   AT(count), "1", 0, 5000, "how many plants"},
    {"axiom",       KEY_AXIOM, AT(axiom), "X", 0, 0, "the symbols that it grows from"},
    {"rules",       KEY_RULES, AT(rules), "X=F+[[X]-X]-F[-FX]+X, F=FF", 0, 0, "their successors"},
    {"angle",       KEY_FLOAT, AT(angle), "25", -360, 360, "degrees of each turn"},
    {"jitter",      KEY_FLOAT, AT(jitter), "0", 0, 1, "share by which each turn may vary"},
    {"generations", KEY_INT,   AT(generations), "5", 0, 64, "times that the rules are applied"},
    {"height",      KEY_FLOAT, AT(height), "14", 0.1f, MAX_TANK_SIZE, "of the tallest"},
    {"width",       KEY_FLOAT, AT(width), "0.2", 0.01f, 5, "of its stems and blades"},
    {"leaf",        KEY_FLOAT, AT(leaf), "2", 0.1f, 50, "steps in the length of a ~"},
    {"breadth",     KEY_FLOAT, AT(breadth), "0.35", 0.05f, 1, "of a leaf, over its length"},
    {"sway",        KEY_FLOAT, AT(sway), "1", 0, 3, "multiplies how far it bends"},
    {"form",        KEY_CHOICE, AT(form), "weed", CHOICES(PLANT_FORM_NAMES)},
    {"biome",       KEY_NAME,  AT(biome), "", 0, 0, "the only one that it grows in"},
    {"color",       KEY_COLOR, AT(color), "#3cb44a", 0, 0, "at the top"},
    {"accent",      KEY_COLOR, AT(accent), "#b4e678", 0, 0, "toward which each ' goes"},
    {"at",          KEY_XZ_LIST, AT(start), "", -1000, 1000, "where the first plants stand"},
    {0},
};

#undef AT
#define AT(member) offsetof(Biome, member)
static const SceneKey BIOME[] = {
    {"nutrients", KEY_FLOAT, AT(nutrients), "0.5", 0, 1, "at which it is most at home"},
    {"warmth",    KEY_FLOAT, AT(warmth),    "0.5", 0, 1, "at which it is most at home"},
    {"color",     KEY_COLOR, AT(color),     "#edc987", 0, 0, "of the ground"},
    {"plants",    KEY_FLOAT, AT(plants),    "0.5", 0, 1, "density of weed and coral"},
    {"grass",     KEY_FLOAT, AT(grass),     "0.5", 0, 1, "density of grass and moss"},
    {"rocks",     KEY_FLOAT, AT(rocks),     "0.5", 0, 1, "density of boulders and gravel"},
    {"food",      KEY_FLOAT, AT(food),      "0.5", 0, 1, "density of food for crabs"},
    {0},
};

#undef AT
#define AT(member) offsetof(Zone, sphere) + offsetof(Sphere, member)
static const SceneKey BOWL[] = {
    {"center", KEY_XYZ,   AT(centre), "25 12 17", -1000, 1000, "x, y and z"},
    {"radius", KEY_FLOAT, AT(radius), "8", 0.5f, MAX_TANK_SIZE, "beyond which its fish turn back"},
    {0},
};

static const SceneKey OBSTACLE[] = {
    {"center", KEY_XYZ,   AT(centre), "25 12 17", -1000, 1000, "x, y and z"},
    {"radius", KEY_FLOAT, AT(radius), "4", 0.5f, 100, "within which nothing swims"},
    {0},
};

#undef AT
#define AT(member) offsetof(ModelSettings, member)
static const SceneKey MODEL[] = {
    {"file",      KEY_MODEL,  AT(file),      "", 0, 0, "OBJ or IQE, beside the scene file"},
    {"size",      KEY_FLOAT,  AT(size),      "10", 0.2f, MAX_TANK_SIZE, "of its longest side"},
    {"yaw",       KEY_FLOAT,  AT(yaw),       "0", -360, 360, "degrees to the left"},
    {"tilt",      KEY_FLOAT,  AT(tilt),      "0", -360, 360, "degrees by which its front rises"},
    {"roll",      KEY_FLOAT,  AT(roll),      "0", -360, 360, "degrees by which it leans to its right"},
    {"lift",      KEY_FLOAT,  AT(lift),      "0", -MAX_TANK_SIZE, MAX_TANK_SIZE, "height above the sand"},
    {"up",        KEY_CHOICE, AT(up),        "auto", CHOICES(MODEL_AXIS_NAMES)},
    {"front",     KEY_CHOICE, AT(front),     "auto", CHOICES(MODEL_AXIS_NAMES)},
    {"color",     KEY_COLOR,  AT(color),     "#d8c8a8", 0, 0, "where the file gives none"},
    {"animation", KEY_NAME,   AT(animation), "", 0, 0, "the one to play, if not the first"},
    {"speed",     KEY_FLOAT,  AT(speed),     "1", 0, 20, "multiplies the pace of the animation"},
    {"at",        KEY_XZ_LIST, AT(start),   "", -1000, 1000, "where it stands"},
    {0},
};

#undef AT
#define AT(member) offsetof(Scene, member)
const SceneSection SCENE_SECTIONS[] = {
    {.name = "scene",   .keys = SCENE},
    {.name = "tank",    .keys = TANK},
    {.name = "room",    .keys = ROOM},
    {.name = "water",   .keys = WATER},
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
