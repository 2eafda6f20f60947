/* The recorded tables of a Snapshot, and the validation of one that has been read. */
#include "base/text.h"
#include "format/recording/schema.h"
#include "world/coil/lanes.h"

/* These table kinds are stored in recordings, so a new one goes at the end. */
enum {
    MATCH = 0,
    EELS = 1,
    BODY = 2,
    FISH = 3,
    NEIGHBOUR_LINKS = 4,
    CRABS = 5,
    PROPS = 6,
    EVENTS = 7,
    BOWLS = 8,
    OBSTACLES = 9,
    HOMES = 10
};

/* These are the ranges in version 1, which do not follow the program's constants and enums. A new
 * crab state, say, adds `.wider` ranges to its column; until then it needs
 * NEXT_FORMAT_VERSION. */
enum { LAST_STATE = 2, LAST_CRAB_STATE = 4, LAST_PROP = 4, LAST_EVENT = 10 };
enum { RECORDED_EELS = 64, RECORDED_SEGMENTS = 2000, RECORDED_ZONES = 32, RECORDED_HOMES = 32 };

/* Kinds that are newer than the latest release belong to this program's version. */
static const VersionRange LATER_PROPS[] = {{FORMAT_VERSION, 0, PROP_KIND_COUNT - 1}, {0}};
static const VersionRange LATER_EVENTS[] = {{FORMAT_VERSION, 0, EVENT_KIND_COUNT - 1}, {0}};

/* The coil rules, and the columns that they fill, came with version 2. */
enum { COIL_VERSION = 2, RECORDED_PERKS = 30 };
#define SINCE_COIL(high)                                 \
    0, .optional = true, .wider = (const VersionRange[]) \
    {                                                    \
        {COIL_VERSION, 0, (high)},                       \
        {                                                \
            0                                            \
        }                                                \
    }
_Static_assert((int)PERK_COUNT <= RECORDED_PERKS, "more perks need another column");

/* A size that the scene does not bound cannot raise the version by itself, so the build stops. */
_Static_assert(NAME_SIZE == RECORDED_NAME_BYTES + 1,
               "append optional columns for the rest of a name, and version the scene's names");
_Static_assert((int)TRAIT_COUNT <= TRAITS_PER_COLUMN,
               "append TRAITS_FROM(traits, 9, .optional = true) to OF_EEL");
_Static_assert((int)MAX_EELS == RECORDED_EELS && (int)MAX_SEGMENTS == RECORDED_SEGMENTS &&
                   (int)MAX_ZONES == RECORDED_ZONES,
               "more of these need wider ranges, in a new version of the recording format");
_Static_assert((int)MAX_SPECIES >= RECORDED_HOMES, "old recordings hold this many species");

enum { MAX_ROWS = 200000, MAX_SHORT_ROWS = 20000, LARGE = 1000000000 };

/* clang-format off */
#define AT(member) offsetof(Snapshot, member)
static const ColumnSpec OF_MATCH[] = {
    TICKS(tick), AN_ENUM(match.state, LAST_STATE), TICKS(match.ticks_played),
    AN_INT(match.prey_left, 0, MAX_ROWS), AN_INT(match.level, 0, 1000000),
    AN_INT(match.lives, 0, 99), AN_INT(match.multiplier, 0, 999), AN_INT(match.clock, 0, LARGE),
    AN_INT(match.countdown, 0, LARGE), AN_INT(match.followed_eel, 0, RECORDED_EELS - 1),
    CELLS(AT(match.lanes), CELL_BOOL, 1, 0, SINCE_COIL(1)),
    AN_ENUM(match.phase, SINCE_COIL(RUN_ENDING)), AN_ENUM(match.lesson, SINCE_COIL(LESSON_LANES)),
    AN_INT(match.hit_stop, 0, SINCE_COIL(LARGE)),
    AN_ENUM(match.last_hurt, SINCE_COIL(EVENT_KIND_COUNT - 1)), {0}};

#undef AT
#define AT(member) offsetof(EelPose, member)
static const ColumnSpec OF_EEL[] = {
    A_NAME(name), A_COLOR(color), AN_INT(eaten, 0, 10000000), AN_INT(score, -1, LARGE),
    AN_INT(sphere_count, 1, RECORDED_SEGMENTS + 1), FLOATS(heading, 3, -1, 1, 512),
    FLOATS(stroke, 1, 0, 1, 256), FLOATS(stamina, 1, 0, 1, 90), FLOATS(dazed, 1, 0, 60, 60),
    AN_INT(lap, 0, 1000000), AN_INT(place, 0, RECORDED_EELS), TICKS(finish_ticks),
    TRAITS_FROM(traits, 0), AN_INT(lane, 0, SINCE_COIL(LANE_COUNT - 1)),
    FLOATS(length, 1, 0, RECORDED_SEGMENTS, 256, .optional = true),
    AN_INT(perks, 0, SINCE_COIL((1 << RECORDED_PERKS) - 1)),
    FLOATS(spent_from, 1, 0, RECORDED_SEGMENTS, 2, .optional = true), {0}};

#undef AT
#define AT(member) offsetof(Sphere, member)
static const ColumnSpec OF_SPHERE[] = {
    A_POSITION(centre), FLOATS(radius, 1, 1.0 / 128, 16, 128), {0}};

#undef AT
#define AT(member) offsetof(FishPose, member)
static const ColumnSpec OF_FISH[] = {
    AN_INT(id, 0, INT32_MAX), AN_INT(species, 0, MAX_SPECIES - 1), A_POSITION(position),
    A_POSITION(velocity), FLOATS(stroke, 1, 0, 1, 64), FLOATS(bank, 1, -2, 2, 64),
    AN_ENUM(kind, SINCE_COIL(PREY_KIND_COUNT - 1)), FLOATS(balled, 1, 0, 1, 32, .optional = true),
    {0}};

#undef AT
#define AT(member) offsetof(NeighbourLink, member)
static const ColumnSpec OF_NEIGHBOUR_LINK[] = {
    AN_INT(fish, 0, MAX_ROWS), AN_INT(neighbour, 0, MAX_ROWS), {0}};

#undef AT
#define AT(member) offsetof(CrabPose, member)
static const ColumnSpec OF_CRAB[] = {
    A_POSITION(position), AN_ANGLE(yaw), AN_ENUM(state, LAST_CRAB_STATE),
    FLOATS(stroke, 1, 0, 1, 128), FLOATS(effort, 1, 0, 1, 64), {0}};

#undef AT
#define AT(member) offsetof(Prop, member)
static const ColumnSpec OF_PROP[] = {
    AN_ENUM(kind, LAST_PROP, .wider = LATER_PROPS), AN_INT(id, 0, INT32_MAX),
    A_POSITION(sphere.centre), FLOATS(sphere.radius, 1, 0, 64, 128), AN_ANGLE(yaw),
    AN_ANGLE(roll), AN_INT(variant, 0, SINCE_COIL(RECORDED_EELS - 1)),
    AN_ENUM(state, SINCE_COIL(PROP_STUNNED)), FLOATS(progress, 1, 0, 1, 128, .optional = true),
    FLOATS(reach, 1, 0, 1000, 16, .optional = true), AN_INT(health, 0, SINCE_COIL(99)), {0}};

#undef AT
#define AT(member) offsetof(Event, member)
static const ColumnSpec OF_EVENT[] = {
    AN_ENUM(kind, LAST_EVENT, .wider = LATER_EVENTS), TICKS(tick),
    AN_INT(eel, NOT_FOUND, RECORDED_EELS - 1), A_POSITION(position),
    AN_INT(count, 0, SINCE_COIL(MAX_ROWS)), AN_INT(points, 0, SINCE_COIL(LARGE)),
    AN_INT(species, 0, SINCE_COIL(MAX_SPECIES - 1)),
    AN_ENUM(prey, SINCE_COIL(PREY_KIND_COUNT - 1)), {0}};

#undef AT
#define AT(member) offsetof(Zone, member)
static const ColumnSpec OF_ZONE[] = {
    A_NAME(name), EXACT(sphere.centre, 3, -1000, 1000),
    EXACT(sphere.radius, 1, 0.5, MAX_TANK_SIZE), {0}};

static const ColumnSpec OF_HOME[] = {CELLS(0, CELL_INT, 1, NOT_FOUND, RECORDED_ZONES - 1), {0}};
/* clang-format on */

/* Each eel's body has its own table, so that when one grows the others keep their rows, and their
 * deltas stay small. */
static void serialize_bodies(Serializer *serializer, Snapshot *snapshot)
{
    for (int i = 0; i < snapshot->eels.count && !serializer->failed; i++) {
        EelPose *eel = &snapshot->eels.items[i];
        if (serializer->reading) {
            eel->first_sphere = snapshot->spheres.count;
            LIST_RESIZE(snapshot->spheres, eel->first_sphere + eel->sphere_count);
        }
        serialize_rows(serializer, TABLE_ID(BODY, i), OF_SPHERE,
                       &snapshot->spheres.items[eel->first_sphere], eel->sphere_count,
                       sizeof(Sphere));
    }
}

static void serialize_zones(Serializer *serializer, int kind, Zone *list, int *count)
{
    if (serializer->reading)
        *count = serialize_count(serializer, TABLE_ID(kind, 0), 0, RECORDED_ZONES);
    serialize_rows(serializer, TABLE_ID(kind, 0), OF_ZONE, list, *count, sizeof *list);
}

/* Serializes the bowl of each species. The table has more than RECORDED_HOMES rows only if a later
 * species has a bowl, and a scene with so many species has already raised the version. */
static void serialize_homes(Serializer *serializer, Zones *zones)
{
    int count = MAX_SPECIES;
    while (count > RECORDED_HOMES && zones->bowl_of[count - 1] == NOT_FOUND)
        count--;
    count = int_max(serialize_count(serializer, TABLE_ID(HOMES, 0), count, MAX_SPECIES),
                    RECORDED_HOMES);
    serialize_rows(serializer, TABLE_ID(HOMES, 0), OF_HOME, zones->bowl_of, count, sizeof(int));
}

static void serialize_snapshot(Serializer *serializer, Snapshot *snapshot)
{
    Zones *zones = &snapshot->zones;
    SERIALIZE_ONE(serializer, TABLE_ID(MATCH, 0), OF_MATCH, snapshot);
    SERIALIZE_LIST(serializer, TABLE_ID(EELS, 0), OF_EEL, snapshot->eels, RECORDED_EELS);
    serialize_bodies(serializer, snapshot);
    SERIALIZE_LIST(serializer, TABLE_ID(FISH, 0), OF_FISH, snapshot->fish, MAX_ROWS);
    SERIALIZE_LIST(serializer, TABLE_ID(NEIGHBOUR_LINKS, 0), OF_NEIGHBOUR_LINK,
                   snapshot->neighbour_links, MAX_ROWS);
    SERIALIZE_LIST(serializer, TABLE_ID(CRABS, 0), OF_CRAB, snapshot->crabs, MAX_SHORT_ROWS);
    SERIALIZE_LIST(serializer, TABLE_ID(PROPS, 0), OF_PROP, snapshot->props, MAX_SHORT_ROWS);
    SERIALIZE_LIST(serializer, TABLE_ID(EVENTS, 0), OF_EVENT, snapshot->events, MAX_SHORT_ROWS);
    serialize_zones(serializer, BOWLS, zones->bowls, &zones->bowl_count);
    serialize_zones(serializer, OBSTACLES, zones->obstacles, &zones->obstacle_count);
    if (zones->bowl_count > 0)
        serialize_homes(serializer, zones);
}

int schema_write_snapshot(TableSet *tables, const Snapshot *snapshot, int position_steps)
{
    Serializer serializer = {
        .tables = tables, .position_steps = position_steps, .version = FIRST_FORMAT_VERSION};
    serialize_snapshot(&serializer, (Snapshot *)snapshot);
    return serializer.version;
}

/* Other code looks a perk or a hunter up in a table by its variant. */
static bool has_valid_variant(const Prop *prop)
{
    return (prop->kind != PROP_PERK || prop->variant < PERK_COUNT) &&
           (prop->kind != PROP_HUNTER || prop->variant < HUNTER_VARIANTS);
}

static bool has_valid_indices(const Snapshot *snapshot, const Scene *scene)
{
    bool valid = snapshot->match.followed_eel < int_max(snapshot->eels.count, 1);
    for (int i = 0; i < snapshot->fish.count; i++)
        valid &= snapshot->fish.items[i].species < scene->species_count;
    for (int i = 0; i < snapshot->neighbour_links.count; i++)
        valid &= int_max(snapshot->neighbour_links.items[i].fish,
                         snapshot->neighbour_links.items[i].neighbour) < snapshot->fish.count;
    for (int i = 0; i < snapshot->props.count; i++)
        valid &= has_valid_variant(&snapshot->props.items[i]);
    for (int i = 0; i < snapshot->events.count; i++)
        valid &= snapshot->events.items[i].eel < snapshot->eels.count &&
                 snapshot->events.items[i].tick <= snapshot->tick;
    for (int i = 0; i < MAX_SPECIES; i++)
        valid &= snapshot->zones.bowl_of[i] < snapshot->zones.bowl_count;
    return valid;
}

static void sanitize_name(char name[NAME_SIZE])
{
    name[RECORDED_NAME_BYTES] = '\0';
    text_make_printable(name);
}

bool schema_read_snapshot(TableSet *tables, const Stage *stage, int position_steps,
                          Snapshot *snapshot)
{
    Serializer serializer = {.tables = tables, .reading = true, .position_steps = position_steps};
    snapshot_clear(snapshot);
    snapshot->tick_fraction = 0;
    for (int i = 0; i < MAX_SPECIES; i++)
        snapshot->zones.bowl_of[i] = NOT_FOUND;
    serialize_snapshot(&serializer, snapshot);
    for (int i = 0; i < snapshot->eels.count; i++) {
        EelPose *eel = &snapshot->eels.items[i];
        sanitize_name(eel->name);
        eel->heading = vec3_normalize_or(eel->heading, vec3(1, 0, 0));
    }
    for (int i = 0; i < MAX_ZONES; i++) {
        sanitize_name(snapshot->zones.bowls[i].name);
        sanitize_name(snapshot->zones.obstacles[i].name);
    }
    return !serializer.failed && has_valid_indices(snapshot, &stage->scene);
}
