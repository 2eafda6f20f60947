/* Writes stages and snapshots as JSON Lines. */
#include "format/trace.h"

#include "world/mode/mode.h"
#include <inttypes.h>

enum { TRACE_VERSION = 1 };

/* Prints four decimals using integers, which is faster than %f and never gives "-0.0000". */
static void put_number(FILE *out, const char *before, float number)
{
    const long units = lrint((double)number * 10000);
    fprintf(out, "%s%s%ld.%04ld", before, units < 0 ? "-" : "", labs(units) / 10000,
            labs(units) % 10000);
}

static void put_vec3(FILE *out, const char *before, Vec3 v)
{
    put_number(out, before, v.x);
    put_number(out, ",", v.y);
    put_number(out, ",", v.z);
}

void trace_stage(FILE *out, const Stage *stage)
{
    const Terrain *terrain = &stage->terrain;
    fprintf(out, "{\"version\":%d,\"seed\":%" PRId32 ",\"tick_rate\":%d", TRACE_VERSION,
            stage->seed, TICK_RATE);
    put_vec3(out, ",\"tank\":[", stage->size);
    put_number(out, "],\"surface\":", stage->surface);
    fputs(",\"terrain\":{\"step\":1,\"heights\":[", out);
    for (int z = 0; z < terrain->rows; z++) {
        fputs(z > 0 ? ",[" : "[", out);
        for (int x = 0; x < terrain->columns; x++)
            put_number(out, x > 0 ? "," : "", terrain->heights[z * terrain->columns + x]);
        fputs("]", out);
    }
    fputs("]}}\n", out);
}

static void put_eel(FILE *out, const Stage *stage, const Snapshot *snapshot, int index)
{
    const EelPose *eel = &snapshot->eels.items[index];
    fputs(index > 0 ? ",{\"name\":\"" : "{\"name\":\"", out);
    /* Unlike the names in a scene, a player's may be any printable text. */
    for (const char *letter = eel->name; *letter; letter++)
        fprintf(out, "%s%c", *letter == '"' || *letter == '\\' ? "\\" : "", *letter);
    fprintf(out, "\",\"eaten\":%d", eel->eaten);
    if (stage_rules(stage)->has_lives || snapshot->match.lanes)
        fprintf(out, ",\"score\":%d", eel->score);
    if (snapshot->match.lanes) {
        fprintf(out, ",\"lane\":%d", eel->lane);
        put_number(out, ",\"length\":", eel->length);
    }
    if (stage_rules(stage)->has_laps)
        fprintf(out, ",\"lap\":%d,\"place\":%d,\"finished\":%s", eel->lap, eel->place,
                eel->finish_ticks ? "true" : "false");
    fputs(",\"body\":[", out);
    for (int i = 0; i < eel->sphere_count; i++) {
        const Sphere *sphere = &snapshot_eel_spheres(snapshot, index)[i];
        put_vec3(out, i > 0 ? ",[" : "[", sphere->centre);
        put_number(out, ",", sphere->radius);
        fputs("]", out);
    }
    fputs("]}", out);
}

static void put_fish(FILE *out, const Stage *stage, const Snapshot *snapshot, int index)
{
    static const char *const kinds[PREY_KIND_COUNT] = {[PREY_SHOAL] = "shoal",
                                                       [PREY_STRAY] = "stray",
                                                       [PREY_GOLD] = "gold",
                                                       [PREY_DIVER] = "diver",
                                                       [PREY_PUFFER] = "puffer"};
    const FishPose *fish = &snapshot->fish.items[index];
    fprintf(out, "%s{\"id\":%d,\"species\":\"%s\"", index > 0 ? "," : "", fish->id,
            stage->scene.species[fish->species].name);
    if (fish->kind != PREY_PLAIN)
        fprintf(out, ",\"kind\":\"%s\",\"balled\":%s", kinds[fish->kind],
                fish->balled > 0.5f ? "true" : "false");
    put_vec3(out, ",\"at\":[", fish->position);
    put_vec3(out, "],\"velocity\":[", fish->velocity);
    fputs("]}", out);
}

static void put_crab(FILE *out, const CrabPose *crab, int index)
{
    static const char *const states[] = {"idle", "move", "eat", "drink", "heal"};
    put_vec3(out, index > 0 ? ",{\"at\":[" : "{\"at\":[", crab->position);
    fprintf(out, "],\"state\":\"%s\"}", states[crab->state]);
}

static void put_hazards(FILE *out, const Snapshot *snapshot)
{
    static const char *const kinds[PROP_KIND_COUNT] = {
        [PROP_JELLYFISH] = "jellyfish", [PROP_HOOK] = "hook", [PROP_HUNTER] = "hunter"};
    const char *separator = "";
    fputs(",\"hazards\":[", out);
    for (int i = 0; i < snapshot->props.count; i++) {
        const Prop *prop = &snapshot->props.items[i];
        if (!kinds[prop->kind])
            continue;
        fprintf(out, "%s{\"kind\":\"%s\"", separator, kinds[prop->kind]);
        put_vec3(out, ",\"at\":[", prop->sphere.centre);
        fputs("]}", out);
        separator = ",";
    }
    fputs("]", out);
}

/* A snapshot holds a few seconds of events, and a line has only those of its own tick. */
static void put_events(FILE *out, const Snapshot *snapshot)
{
    static const char *const kinds[] = {[EVENT_BITE] = "bite",
                                        [EVENT_LUNGE] = "lunge",
                                        [EVENT_PEARL] = "pearl",
                                        [EVENT_STING] = "sting",
                                        [EVENT_HOOKED] = "hooked",
                                        [EVENT_STARVED] = "starved",
                                        [EVENT_WARNING] = "warning",
                                        [EVENT_START] = "start",
                                        [EVENT_LAP] = "lap",
                                        [EVENT_VICTORY] = "victory",
                                        [EVENT_DEFEAT] = "defeat",
                                        [EVENT_COIL] = "coil",
                                        [EVENT_SEVERED] = "severed",
                                        [EVENT_MAULED] = "mauled",
                                        [EVENT_HUNTER_WINDUP] = "hunter_windup",
                                        [EVENT_HUNTER_HIT] = "hunter_hit",
                                        [EVENT_HUNTER_BEATEN] = "hunter_beaten",
                                        [EVENT_PERK] = "perk",
                                        [EVENT_ESCAPED] = "escaped"};
    _Static_assert(COUNT_OF(kinds) == EVENT_KIND_COUNT, "a new EventKind needs a name in traces");
    const char *separator = "";
    fputs(",\"events\":[", out);
    for (int i = 0; i < snapshot->events.count; i++) {
        const Event *event = &snapshot->events.items[i];
        if (event->tick != snapshot->tick)
            continue;
        fprintf(out, "%s{\"kind\":\"%s\",\"eel\":%d,\"count\":%d,\"points\":%d}", separator,
                kinds[event->kind], event->eel, event->count, event->points);
        separator = ",";
    }
    fputs("]", out);
}

void trace_snapshot(FILE *out, const Stage *stage, const Snapshot *snapshot)
{
    static const char *const states[] = {
        [STATE_PLAYING] = "playing", [STATE_WON] = "won", [STATE_LOST] = "lost"};
    fprintf(out, "{\"tick\":%" PRId64 ",\"state\":\"%s\"", snapshot->tick,
            states[snapshot->match.state]);
    if (stage_rules(stage)->has_lives) {
        fprintf(out, ",\"level\":%d,\"lives\":%d", snapshot->match.level + 1,
                snapshot->match.lives);
        put_number(out, ",\"hunger\":", (float)snapshot->match.clock * TICK);
    }
    if (snapshot->match.lanes) {
        put_hazards(out, snapshot);
        put_events(out, snapshot);
    }
    fputs(",\"eels\":[", out);
    for (int i = 0; i < snapshot->eels.count; i++)
        put_eel(out, stage, snapshot, i);
    fputs("],\"fish\":[", out);
    for (int i = 0; i < snapshot->fish.count; i++)
        put_fish(out, stage, snapshot, i);
    fputs("],\"crabs\":[", out);
    for (int i = 0; i < snapshot->crabs.count; i++)
        put_crab(out, &snapshot->crabs.items[i], i);
    fputs("]}\n", out);
}
