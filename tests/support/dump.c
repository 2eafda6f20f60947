/* Summarizes each decoded member of a recording as one line of text. */
#include "support/dump.h"

#include <stdio.h>
#include <string.h>
#include <zlib.h>

#include "base/file.h"
#include "base/text.h"
#include "format/scene/write.h"

enum { SAMPLES = 4, VALUE_SIZE = 1100 };

typedef struct {
    char name[80];
    int count, sample_count;
    unsigned long crc;
    char last[VALUE_SIZE], samples[SAMPLES * 64];
} DumpedMember;

typedef LIST_OF(DumpedMember) Dump;

static void add_text(Dump *dump, const char *name, const char *value)
{
    int at = dump->count - 1;
    while (at >= 0 && strcmp(dump->items[at].name, name) != 0)
        at--;
    if (at < 0) {
        at = dump->count;
        LIST_APPEND(*dump, (DumpedMember){0});
        snprintf(dump->items[at].name, sizeof dump->items[at].name, "%s", name);
    }
    DumpedMember *member = &dump->items[at];
    member->crc = crc32(member->crc, (const Bytef *)value, (uInt)strlen(value) + 1);
    if (member->sample_count < SAMPLES &&
        (member->count == 0 || strcmp(member->last, value) != 0)) {
        text_append(member->samples, sizeof member->samples, " [%.60s]", value);
        snprintf(member->last, sizeof member->last, "%s", value);
        member->sample_count++;
    }
    member->count++;
}

static void add_number(Dump *dump, const char *name, double number)
{
    char value[32];
    snprintf(value, sizeof value, "%.10g", number);
    add_text(dump, name, value);
}

static void add_vector(Dump *dump, const char *name, Vec3 vector)
{
    char value[64];
    snprintf(value, sizeof value, "%.9g %.9g %.9g", vector.x, vector.y, vector.z);
    add_text(dump, name, value);
}

/* Each macro labels its line with the expression, as in "eel->lap". The stored dumps hold these
 * labels. */
#define NUMBER(member) add_number(dump, #member, (double)(member))
#define VECTOR(member) add_vector(dump, #member, member)
#define TEXT(member) add_text(dump, #member, member)
#define CHOICE(member, names) add_text(dump, #member, (names)[member])
/* NOLINTBEGIN(bugprone-macro-parentheses): two of its arguments make a declaration */
#define EACH(Type, item, list)                                                      \
    for (const Type *item = (list).items, *end = item ? item + (list).count : NULL; \
         item && item != end; item++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* clang-format off */
#define NAMED(constant) [constant] = #constant
static const char *const STATES[] = {NAMED(STATE_PLAYING), NAMED(STATE_WON), NAMED(STATE_LOST)};
static const char *const CRAB_STATES[] = {
    NAMED(CRAB_IDLE), NAMED(CRAB_MOVE), NAMED(CRAB_EAT), NAMED(CRAB_DRINK), NAMED(CRAB_HEAL)};
static const char *const PROPS[] = {
    NAMED(PROP_PEBBLE), NAMED(PROP_PEARL), NAMED(PROP_FOOD), NAMED(PROP_JELLYFISH),
    NAMED(PROP_HOOK), NAMED(PROP_HUNTER), NAMED(PROP_PERK), NAMED(PROP_GHOST_LOOP),
    NAMED(PROP_TAIL)};
static const char *const EVENTS[] = {
    NAMED(EVENT_BITE), NAMED(EVENT_LUNGE), NAMED(EVENT_PEARL), NAMED(EVENT_STING),
    NAMED(EVENT_HOOKED), NAMED(EVENT_STARVED), NAMED(EVENT_WARNING), NAMED(EVENT_START),
    NAMED(EVENT_LAP), [EVENT_VICTORY] = "EVENT_TRIUMPH", NAMED(EVENT_DEFEAT), NAMED(EVENT_COIL),
    NAMED(EVENT_SEVERED), NAMED(EVENT_MAULED), NAMED(EVENT_HUNTER_WINDUP), NAMED(EVENT_HUNTER_HIT),
    NAMED(EVENT_HUNTER_BEATEN), NAMED(EVENT_PERK), NAMED(EVENT_ESCAPED)};
/* clang-format on */

/* A trait is marked + while it helps, and - while it hinders. */
static void dump_traits(Dump *dump, Traits traits)
{
    char value[VALUE_SIZE] = "";
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        text_append(value, sizeof value, "%s%s", traits_help(traits, trait) ? "+" : "",
                    traits_hinder(traits, trait) ? "-" : "");
        if (traits_have(traits, trait))
            text_append(value, sizeof value, "%s,", TRAITS[trait].name);
    }
    add_text(dump, "eel->traits", value);
}

static void dump_eels(Dump *dump, const Snapshot *snapshot)
{
    NUMBER(snapshot->eels.count);
    EACH(EelPose, eel, snapshot->eels)
    {
        TEXT(eel->name);
        VECTOR(eel->color);
        NUMBER(eel->eaten);
        NUMBER(eel->score);
        NUMBER(eel->first_sphere);
        NUMBER(eel->sphere_count);
        VECTOR(eel->heading);
        NUMBER(eel->stroke);
        NUMBER(eel->stamina);
        NUMBER(eel->dazed);
        NUMBER(eel->lap);
        NUMBER(eel->place);
        NUMBER(eel->finish_ticks);
        NUMBER(eel->lane);
        NUMBER(eel->length);
        NUMBER(eel->perks);
        NUMBER(eel->spent_from);
        dump_traits(dump, eel->traits);
    }
    EACH(Sphere, segment, snapshot->spheres)
    {
        VECTOR(segment->centre);
        NUMBER(segment->radius);
    }
}

static void dump_others(Dump *dump, const Snapshot *snapshot)
{
    EACH(FishPose, fish, snapshot->fish)
    {
        NUMBER(fish->id);
        NUMBER(fish->species);
        VECTOR(fish->position);
        VECTOR(fish->velocity);
        NUMBER(fish->stroke);
        NUMBER(fish->bank);
        NUMBER(fish->kind);
        NUMBER(fish->balled);
    }
    EACH(NeighbourLink, link, snapshot->neighbour_links)
    {
        NUMBER(link->fish);
        NUMBER(link->neighbour);
    }
    EACH(CrabPose, crab, snapshot->crabs)
    {
        VECTOR(crab->position);
        NUMBER(crab->yaw);
        CHOICE(crab->state, CRAB_STATES);
        NUMBER(crab->stroke);
        NUMBER(crab->effort);
    }
    EACH(Prop, prop, snapshot->props)
    {
        CHOICE(prop->kind, PROPS);
        NUMBER(prop->id);
        VECTOR(prop->sphere.centre);
        NUMBER(prop->sphere.radius);
        NUMBER(prop->yaw);
        NUMBER(prop->roll);
        NUMBER(prop->variant);
        NUMBER(prop->state);
        NUMBER(prop->progress);
        NUMBER(prop->reach);
        NUMBER(prop->health);
    }
    EACH(Event, event, snapshot->events)
    {
        CHOICE(event->kind, EVENTS);
        NUMBER(event->tick);
        NUMBER(event->eel);
        VECTOR(event->position);
        NUMBER(event->count);
        NUMBER(event->points);
    }
}

static void dump_zones(Dump *dump, const Zones *zones, int species_count)
{
    for (int i = 0; i < zones->bowl_count; i++) {
        const Zone *bowl = &zones->bowls[i];
        TEXT(bowl->name);
        VECTOR(bowl->sphere.centre);
        NUMBER(bowl->sphere.radius);
    }
    for (int i = 0; i < zones->obstacle_count; i++) {
        const Zone *obstacle = &zones->obstacles[i];
        TEXT(obstacle->name);
        VECTOR(obstacle->sphere.centre);
        NUMBER(obstacle->sphere.radius);
    }
    for (int i = 0; i < species_count; i++)
        NUMBER(zones->bowl_of[i]);
}

static void dump_snapshot(Dump *dump, const Stage *stage, const Snapshot *snapshot)
{
    const MatchState *match = &snapshot->match;
    NUMBER(snapshot->tick);
    CHOICE(match->state, STATES);
    NUMBER(match->ticks_played);
    NUMBER(match->prey_left);
    NUMBER(match->level);
    NUMBER(match->lives);
    NUMBER(match->multiplier);
    NUMBER(match->clock);
    NUMBER(match->countdown);
    NUMBER(match->followed_eel);
    NUMBER(match->lanes);
    NUMBER(match->phase);
    NUMBER(match->lesson);
    NUMBER(match->hit_stop);
    NUMBER(match->last_hurt);
    dump_eels(dump, snapshot);
    dump_others(dump, snapshot);
    dump_zones(dump, &snapshot->zones, stage->scene.species_count);
}

static void dump_transform(Dump *dump, const char *name, const Transform *transform)
{
    add_vector(dump, name, transform->x);
    add_vector(dump, name, transform->y);
    add_vector(dump, name, transform->z);
    add_vector(dump, name, transform->origin);
}

static void dump_lod(Dump *dump, const ModelLod *lod)
{
    NUMBER(lod->cell_size);
    EACH(ModelVertex, vertex, lod->vertices)
    {
        VECTOR(vertex->position);
        VECTOR(vertex->normal);
        VECTOR(vertex->color);
        NUMBER(vertex->colored);
        for (int i = 0; i < MAX_INFLUENCES && vertex->skin.weights[i] > 0; i++) {
            NUMBER(vertex->skin.joints[i]);
            NUMBER(vertex->skin.weights[i]);
        }
    }
    EACH(ModelTriangle, triangle, lod->triangles)
    {
        for (int i = 0; i < 3; i++)
            NUMBER(triangle->corners[i]);
    }
}

static void dump_model(Dump *dump, const Model *model)
{
    NUMBER(model->position_count);
    NUMBER(model->lod_count);
    VECTOR(model->box.min);
    VECTOR(model->box.max);
    NUMBER(model->joint_count);
    dump_transform(dump, "model->fit", &model->fit);
    NUMBER(model->current_animation);
    for (int i = 0; i < model->lod_count; i++)
        dump_lod(dump, &model->lods[i]);
    EACH(Animation, animation, model->animations)
    {
        NUMBER(animation->first_frame);
        NUMBER(animation->frame_count);
        NUMBER(animation->frame_rate);
        NUMBER(animation->loops);
    }
    EACH(Transform, move, model->skin_transforms)
    {
        dump_transform(dump, "model->moves", move);
    }
}

static void dump_plant_shape(Dump *dump, const PlantShape *shape)
{
    VECTOR(shape->low);
    VECTOR(shape->high);
    EACH(Branch, branch, shape->branches)
    {
        VECTOR(branch->from);
        VECTOR(branch->to);
        NUMBER(branch->parent);
        NUMBER(branch->thinning);
        NUMBER(branch->tint);
    }
    EACH(PlantTriangle, facet, shape->triangles)
    {
        for (int i = 0; i < 3; i++)
            VECTOR(facet->corners[i]);
        NUMBER(facet->tint);
    }
    EACH(Leaf, leaf, shape->leaves)
    {
        VECTOR(leaf->stalk);
        VECTOR(leaf->heading);
        VECTOR(leaf->left);
        NUMBER(leaf->thinning);
        NUMBER(leaf->tint);
    }
}

/* Each key is a member of its own, such as "[fish.red]speed". */
static void dump_scene(Dump *dump, const Scene *scene)
{
    Bytes text = {0};
    scene_write_recorded(scene, &text);
    LIST_APPEND(text, '\0');
    const char *section = "";
    for (char *line = strtok((char *)text.items, "\n"); line; line = strtok(NULL, "\n")) {
        const char *equals = strstr(line, " =");
        char name[80];
        if (equals) {
            snprintf(name, sizeof name, "%s%.*s", section, (int)(equals - line), line);
            add_text(dump, name, equals + 2 + (equals[2] == ' '));
        } else {
            section = line;
        }
    }
    free(text.items);
}

static void dump_stage(Dump *dump, const Stage *stage)
{
    dump_scene(dump, &stage->scene);
    NUMBER(stage->seed);
    VECTOR(stage->size);
    NUMBER(stage->surface);
    NUMBER(stage->track.length);
    for (int i = 0; i < stage->terrain.columns * stage->terrain.rows; i++) {
        NUMBER(stage->terrain.heights[i]);
        NUMBER(stage->terrain.rock[i]);
        VECTOR(stage->habitats[i].color);
        NUMBER(stage->habitats[i].cover);
    }
    for (int i = 0; i < stage->plant_shapes.count; i++)
        dump_plant_shape(dump, &stage->plant_shapes.items[i]);
    EACH(Plant, plant, stage->plants)
    {
        NUMBER(plant->kind);
        NUMBER(plant->shape);
        VECTOR(plant->root);
        NUMBER(plant->scale);
        NUMBER(plant->yaw);
    }
    EACH(Sphere, boulder, stage->boulders)
    {
        VECTOR(boulder->centre);
        NUMBER(boulder->radius);
    }
    EACH(Ornament, ornament, stage->ornaments)
    {
        NUMBER(ornament->model);
        VECTOR(ornament->centre);
        NUMBER(ornament->yaw);
    }
    EACH(Sphere, solid, stage->solids)
    {
        VECTOR(solid->centre);
        NUMBER(solid->radius);
    }
    for (int i = 0; i < stage->vents.count; i++)
        VECTOR(stage->vents.items[i]);
    for (int i = 0; i < stage->track.points.count; i++)
        VECTOR(stage->track.points.items[i]);
    for (int i = 0; i < stage->scene.model_count; i++)
        dump_model(dump, stage->scene.models[i].file.model);
}

char *dump_recording(Recording *recording)
{
    Dump dump = {0};
    const Stage *stage = NULL;
    for (int64_t tick = 0; tick <= recording_info(recording).ticks; tick++) {
        const Stage *before = stage;
        const Snapshot *snapshot = recording_snapshot_at(recording, (double)tick, &stage);
        if (tick == 0 || stage != before)
            dump_stage(&dump, stage);
        dump_snapshot(&dump, stage, snapshot);
    }
    Bytes text = {0};
    EACH(DumpedMember, member, dump)
    {
        char line[VALUE_SIZE];
        snprintf(line, sizeof line, "%s: %d %08lx%s\n", member->name, member->count, member->crc,
                 member->samples);
        bytes_append_text(&text, line);
    }
    LIST_APPEND(text, '\0');
    free(dump.items);
    return (char *)text.items;
}
