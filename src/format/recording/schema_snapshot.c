#include "base/text.h"
#include "format/recording/schema.h"

/* Recordings hold these numbers, so a new kind goes at the end. */
enum {
    TALLY = 0,
    EELS = 1,
    BODY = 2,
    FISH = 3,
    BONDS = 4,
    CRABS = 5,
    PROPS = 6,
    EVENTS = 7,
    BOWLS = 8,
    OBSTACLES = 9,
    HOMES = 10
};

/* What version 1 holds. These do not follow the program's constants and enums. A new kind of prop,
 * say, adds `.wider` ranges to its column; until then it needs NEXT_FORMAT_VERSION. */
enum { LAST_STATE = 2, LAST_CRAB_STATE = 4, LAST_PROP = 4, LAST_EVENT = 10 };
enum { RECORDED_EELS = 64, RECORDED_SEGMENTS = 2000, RECORDED_BALLS = 32, RECORDED_HOMES = 32 };

/* A size that the scene does not bound cannot raise the version by itself, so the build stops. */
_Static_assert(NAME_SIZE == RECORDED_NAME_BYTES + 1,
               "append optional columns for the rest of a name, and version the scene's names");
_Static_assert((int)TRAIT_COUNT <= TRAITS_PER_COLUMN,
               "append TRAITS_FROM(traits, 9, .optional = true) to OF_EEL");
_Static_assert((int)MAX_EELS == RECORDED_EELS && (int)MAX_SEGMENTS == RECORDED_SEGMENTS &&
                   (int)MAX_ZONES == RECORDED_BALLS,
               "more of these need wider ranges, in a new version of the recording format");
_Static_assert((int)MAX_SPECIES >= RECORDED_HOMES, "old recordings hold this many species");

enum { MOST_THINGS = 200000, MOST_EVENTS = 20000, LARGE = 1000000000 };

/* clang-format off */
#define AT(member) offsetof(Snapshot, member)
static const Columns OF_TALLY[] = {
    TICKS(tick), AN_ENUM(match.state, LAST_STATE), TICKS(match.ticks_played),
    AN_INT(match.prey_left, 0, MOST_THINGS), AN_INT(match.level, 0, 1000000),
    AN_INT(match.lives, 0, 99), AN_INT(match.multiplier, 0, 999), AN_INT(match.clock, 0, LARGE),
    AN_INT(match.countdown, 0, LARGE), AN_INT(match.followed_eel, 0, RECORDED_EELS - 1), {0}};

#undef AT
#define AT(member) offsetof(EelPose, member)
static const Columns OF_EEL[] = {
    A_NAME(name), A_COLOR(color), AN_INT(eaten, 0, 10000000), AN_INT(score, -1, LARGE),
    AN_INT(sphere_count, 1, RECORDED_SEGMENTS + 1), FLOATS(heading, 3, -1, 1, 512), FLOATS(stroke, 1, 0, 1, 256),
    FLOATS(stamina, 1, 0, 1, 90), FLOATS(dazed, 1, 0, 60, 60), AN_INT(lap, 0, 1000000),
    AN_INT(place, 0, RECORDED_EELS), TICKS(finish_ticks), TRAITS_FROM(traits, 0), {0}};

#undef AT
#define AT(member) offsetof(Sphere, member)
static const Columns OF_SPHERE[] = {A_POSITION(centre), FLOATS(radius, 1, 1.0 / 128, 16, 128), {0}};

#undef AT
#define AT(member) offsetof(FishPose, member)
static const Columns OF_FISH[] = {
    AN_INT(id, 0, INT32_MAX), AN_INT(species, 0, MAX_SPECIES - 1), A_POSITION(position),
    A_POSITION(velocity), FLOATS(stroke, 1, 0, 1, 64), FLOATS(bank, 1, -2, 2, 64), {0}};

#undef AT
#define AT(member) offsetof(NeighbourLink, member)
static const Columns OF_BOND[] = {
    AN_INT(fish, 0, MOST_THINGS), AN_INT(neighbour, 0, MOST_THINGS), {0}};

#undef AT
#define AT(member) offsetof(CrabPose, member)
static const Columns OF_CRAB[] = {
    A_POSITION(position), AN_ANGLE(yaw), AN_ENUM(state, LAST_CRAB_STATE), FLOATS(stroke, 1, 0, 1, 128),
    FLOATS(effort, 1, 0, 1, 64), {0}};

#undef AT
#define AT(member) offsetof(Prop, member)
static const Columns OF_PROP[] = {
    AN_ENUM(kind, LAST_PROP), AN_INT(id, 0, INT32_MAX), A_POSITION(sphere.centre),
    FLOATS(sphere.radius, 1, 0, 64, 128), AN_ANGLE(yaw), AN_ANGLE(roll), {0}};

#undef AT
#define AT(member) offsetof(Event, member)
static const Columns OF_EVENT[] = {
    AN_ENUM(kind, LAST_EVENT), TICKS(tick), AN_INT(eel, NOT_FOUND, RECORDED_EELS - 1),
    A_POSITION(position), {0}};

#undef AT
#define AT(member) offsetof(Zone, member)
static const Columns OF_BALL[] = {
    A_NAME(name), EXACT(sphere.centre, 3, -1000, 1000),
    EXACT(sphere.radius, 1, 0.5, MAX_TANK_SIZE), {0}};

static const Columns OF_HOME[] = {CELLS(0, CELL_INT, 1, NOT_FOUND, RECORDED_BALLS - 1), {0}};
/* clang-format on */

/* Each has a table of its own, so that when one grows the rest stay in their rows. */
static void ferry_bodies(Serializer *ferry, Snapshot *moment)
{
    for (int i = 0; i < moment->eels.count && !ferry->failed; i++) {
        EelPose *eel = &moment->eels.items[i];
        if (ferry->back) {
            eel->first_sphere = moment->spheres.count;
            LIST_RESIZE(moment->spheres, eel->first_sphere + eel->sphere_count);
        }
        serialize_rows(ferry, TABLE_ID(BODY, i), OF_SPHERE,
                       &moment->spheres.items[eel->first_sphere], eel->sphere_count,
                       sizeof(Sphere));
    }
}

static void ferry_balls(Serializer *ferry, int kind, Zone *balls, int *count)
{
    if (ferry->back)
        *count = serialize_count(ferry, TABLE_ID(kind, 0), 0, RECORDED_BALLS);
    serialize_rows(ferry, TABLE_ID(kind, 0), OF_BALL, balls, *count, sizeof *balls);
}

/* It has more than RECORDED_HOMES rows only if a later species has a bowl. A scene with so many
 * species has already raised the version. */
static void ferry_homes(Serializer *ferry, Zones *furnishing)
{
    int count = MAX_SPECIES;
    while (count > RECORDED_HOMES && furnishing->bowl_of[count - 1] == NOT_FOUND)
        count--;
    count = int_max(serialize_count(ferry, TABLE_ID(HOMES, 0), count, MAX_SPECIES), RECORDED_HOMES);
    serialize_rows(ferry, TABLE_ID(HOMES, 0), OF_HOME, furnishing->bowl_of, count, sizeof(int));
}

static void ferry_moment(Serializer *ferry, Snapshot *moment)
{
    Zones *furnishing = &moment->zones;
    SERIALIZE_ONE(ferry, TABLE_ID(TALLY, 0), OF_TALLY, moment);
    SERIALIZE_LIST(ferry, TABLE_ID(EELS, 0), OF_EEL, moment->eels, RECORDED_EELS);
    ferry_bodies(ferry, moment);
    SERIALIZE_LIST(ferry, TABLE_ID(FISH, 0), OF_FISH, moment->fish, MOST_THINGS);
    SERIALIZE_LIST(ferry, TABLE_ID(BONDS, 0), OF_BOND, moment->neighbour_links, MOST_THINGS);
    SERIALIZE_LIST(ferry, TABLE_ID(CRABS, 0), OF_CRAB, moment->crabs, MOST_EVENTS);
    SERIALIZE_LIST(ferry, TABLE_ID(PROPS, 0), OF_PROP, moment->props, MOST_EVENTS);
    SERIALIZE_LIST(ferry, TABLE_ID(EVENTS, 0), OF_EVENT, moment->events, MOST_EVENTS);
    ferry_balls(ferry, BOWLS, furnishing->bowls, &furnishing->bowl_count);
    ferry_balls(ferry, OBSTACLES, furnishing->obstacles, &furnishing->obstacle_count);
    if (furnishing->bowl_count > 0)
        ferry_homes(ferry, furnishing);
}

int schema_write_snapshot(Tables *tables, const Snapshot *moment, int place_steps)
{
    Serializer ferry = {
        .tables = tables, .place_steps = place_steps, .version = FIRST_FORMAT_VERSION};
    ferry_moment(&ferry, (Snapshot *)moment);
    return ferry.version;
}

static bool refers_only_to_what_is_there(const Snapshot *moment, const Scene *scene)
{
    bool sound = moment->match.followed_eel < int_max(moment->eels.count, 1);
    for (int i = 0; i < moment->fish.count; i++)
        sound &= moment->fish.items[i].species < scene->species_count;
    for (int i = 0; i < moment->neighbour_links.count; i++)
        sound &= int_max(moment->neighbour_links.items[i].fish,
                         moment->neighbour_links.items[i].neighbour) < moment->fish.count;
    for (int i = 0; i < moment->events.count; i++)
        sound &= moment->events.items[i].eel < moment->eels.count &&
                 moment->events.items[i].tick <= moment->tick;
    for (int i = 0; i < MAX_SPECIES; i++)
        sound &= moment->zones.bowl_of[i] < moment->zones.bowl_count;
    return sound;
}

static void clean(char name[NAME_SIZE])
{
    name[RECORDED_NAME_BYTES] = '\0';
    text_make_printable(name);
}

bool schema_read_snapshot(Tables *tables, const Stage *stage, int place_steps, Snapshot *moment)
{
    Serializer ferry = {.tables = tables, .back = true, .place_steps = place_steps};
    snapshot_clear(moment);
    moment->tick_fraction = 0;
    for (int i = 0; i < MAX_SPECIES; i++)
        moment->zones.bowl_of[i] = NOT_FOUND;
    ferry_moment(&ferry, moment);
    for (int i = 0; i < moment->eels.count; i++) {
        EelPose *eel = &moment->eels.items[i];
        clean(eel->name);
        eel->heading = vec3_normalize_or(eel->heading, vec3(1, 0, 0));
    }
    for (int i = 0; i < MAX_ZONES; i++) {
        clean(moment->zones.bowls[i].name);
        clean(moment->zones.obstacles[i].name);
    }
    return !ferry.failed && refers_only_to_what_is_there(moment, &stage->scene);
}
