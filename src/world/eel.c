/* A chain that was dragged would cut every corner, and in a tight turn come to rest at its
 * centre. Spheres that ride the head's trail pour through each bend as an eel does. */
#include "world/eel.h"

#include <stdio.h>
#include <string.h>

/* In radii of the head: from one sphere to the next, and from one mark of the trail to the next. */
static const float LINK = 0.87f;
static const float MARK_GAP = 0.3f;
static const float STROKE_LENGTH = 7; /* swum in one stroke */
static const float GROWTH_RATE = 6;   /* segments a second */

/* The body's radius, `along` segments behind the head. */
static float girth(const Eel *eel, const Stage *stage, float along)
{
    const float segments = eel->segments;
    if (!stage->scene.eel.skin || along == 0)
        return eel->head.physique.radius;
    const float to_tail = clamp((segments - along) / lesser(0.6f * segments + 1, 14), 0, 1);
    return eel->head.physique.radius * mix(0.16f, 0.92f, to_tail * (2 - to_tail));
}

/* Strings the spheres along the trail, and forgets the trail beyond the last of them. */
static void string_body(Eel *eel, const Stage *stage)
{
    Vec3 from = eel->head.position;
    float walked = 0; /* as far as `from` */
    int mark = 0;
    LIST_RESIZE(eel->body, 1 + (int)ceilf(eel->segments));
    for (int i = 0; i < eel->body.count; i++) {
        const float along = lesser((float)i, eel->segments);
        const float goal = along * LINK * eel->head.physique.radius;
        while (mark < eel->trail.count &&
               walked + vec3_distance(from, eel->trail.items[mark]) < goal) {
            walked += vec3_distance(from, eel->trail.items[mark]);
            from = eel->trail.items[mark++];
        }
        const Vec3 to = mark < eel->trail.count ? eel->trail.items[mark] : from;
        const Vec3 centre = vec3_along(from, vec3_unit(vec3_sub(to, from)), goal - walked);
        const float radius = girth(eel, stage, along);
        eel->body.items[i] = (Sphere){stage_confine(stage, centre, radius), radius};
    }
    eel->trail.count = int_min(eel->trail.count, mark + 2);
}

/* The first trail is that of a twin who swims off the other way, in lazy curves. */
static void lay_first_trail(Eel *eel, const Stage *stage)
{
    const Surroundings open_water = {.stage = stage};
    Head twin = {
        .physique = eel->head.physique, .position = eel->head.position, .yaw = eel->head.yaw + PI};
    Vec3 last = twin.position;
    LIST_APPEND(eel->trail, last);
    for (float laid = 0; laid < (eel->segments + 1) * LINK;) {
        const float bend = 0.13f * cosine(0.45f * laid) / eel->head.physique.radius;
        const Intent intent = {.turn = bend * eel->head.physique.speed / (eel->head.physique.turn),
                               .climb = laid > 30 ? 0.3f * sine(laid / 30) : 0};
        twin = head_step(twin, intent, &open_water);
        const float gap = vec3_distance(last, twin.position) / eel->head.physique.radius;
        if (gap >= MARK_GAP) {
            last = twin.position;
            laid += gap;
            LIST_APPEND(eel->trail, last);
        }
    }
}

Eel eel_create(const Scene *scene, int number)
{
    /* None is red, or the blue of water, or of prey to the colour-blind. */
    static const unsigned long rivals[] = {0xb480ff, 0x58e0a8, 0xf0f0f0, 0xff9c38, 0xff8cd8,
                                           0xa8e038, 0x8c9cb4, 0xc09060, 0x30a890};
    const EelSettings *settings = &scene->eel;
    const float thinning =
        settings->variety * (float)number / (float)int_max(settings->count - 1, 1);
    Eel eel = {.segments = (float)settings->segments, .born_with = (float)settings->segments};
    eel.head.physique =
        (Physique){settings->radius * (1 - thinning), settings->speed, settings->turn * DEGREE};
    eel.pose.color =
        number == 0 ? settings->color : vec3_rgb(rivals[(number - 1) % COUNT_OF(rivals)]);
    snprintf(eel.pose.name, sizeof eel.pose.name, number == 0 ? "you" : "eel %d", number + 1);
    return eel;
}

void eel_place(Eel *eel, const Stage *stage, Vec3 position, float yaw)
{
    const Physique physique = eel->head.physique;
    eel->head = (Head){physique, stage_confine(stage, position, physique.radius), .yaw = yaw};
    eel->trail.count = 0;
    lay_first_trail(eel, stage);
    string_body(eel, stage);
}

void eel_destroy(Eel *eel)
{
    free(eel->trail.items);
    free(eel->body.items);
}

static void mark_trail(Eel *eel, float radius)
{
    if (vec3_distance(eel->head.position, eel->trail.items[0]) < MARK_GAP * radius)
        return;
    LIST_RESERVE(eel->trail, eel->trail.count + 1);
    memmove(eel->trail.items + 1, eel->trail.items, (size_t)eel->trail.count++ * sizeof(Vec3));
    eel->trail.items[0] = eel->head.position;
}

/* Moves a stretch of the trail all one way, most at its middle. Were each mark pushed straight
 * away from the head, they would part and let it through. */
static void bow_trail(Eel *eel, const Stage *stage, int middle, Vec3 push, float radius)
{
    enum { REACH = 9 };
    for (int i = int_max(middle - REACH, 1); i < int_min(middle + REACH, eel->trail.count); i++) {
        const float share = smoothstep(REACH, 0, fabsf((float)(i - middle)));
        eel->trail.items[i] =
            stage_confine(stage, vec3_along(eel->trail.items[i], push, share), radius);
    }
}

/* Where the head has had to shove, the body gives way. */
static void yield_to_head(Eel *eel, const Stage *stage)
{
    const Vec3 head = eel->head.position;
    float along = 0;
    for (int i = 1; i < eel->trail.count; i++) {
        const Vec3 mark = eel->trail.items[i];
        along += vec3_distance(eel->trail.items[i - 1], mark) / (LINK * eel->head.physique.radius);
        const float radius = girth(eel, stage, along);
        const float overlap =
            0.92f * (eel->head.physique.radius + radius) - vec3_distance(mark, head);
        if (along >= NECK_SPHERES + 1 && overlap > 0) {
            /* Leaning toward open water, it cannot be pinned against the glass and run through. */
            const Vec3 inward = vec3_unit(vec3_sub(vec3_scale(stage->size, 0.5f), head));
            const Vec3 out = vec3_along(vec3_unit(vec3_sub(mark, head)), inward, 0.6f);
            bow_trail(eel, stage, i, vec3_scale(out, overlap), radius);
        }
    }
}

void eel_step(Eel *eel, const Stage *stage, const Furnishing *furnishing, Intent intent)
{
    const EelSettings *settings = &stage->scene.eel;
    const int neck = int_min(NECK_SPHERES, eel->body.count);
    const Surroundings surroundings = {stage, furnishing, eel->body.items + neck,
                                       eel->body.count - neck};
    const Vec3 was = eel->head.position;
    eel->head = head_step(eel->head, intent, &surroundings);

    const float swum = vec3_distance(was, eel->head.position) / eel->head.physique.radius;
    const float earned = eel->born_with + (float)eel->pose.eaten * (float)settings->growth;
    eel->pose.stroke = fraction(eel->pose.stroke + swum / STROKE_LENGTH);
    eel->segments = approach(eel->segments, lesser(earned, MAX_SEGMENTS),
                             lesser(GROWTH_RATE * TICK, swum / LINK));
    eel->pose.dazed = greater(eel->pose.dazed - TICK, 0);
    mark_trail(eel, eel->head.physique.radius);
    yield_to_head(eel, stage);
    string_body(eel, stage);
}

void eel_capture(const Eel *eel, Moment *moment)
{
    EelPose pose = eel->pose;
    pose.first = moment->spheres.count;
    pose.count = eel->body.count;
    pose.heading = vec3_heading(eel->head.yaw, eel->head.pitch);
    pose.breath = greater(1 - (float)eel->head.winded / REST_TICKS, 0);
    LIST_APPEND(moment->eels, pose);
    for (int i = 0; i < eel->body.count; i++)
        LIST_APPEND(moment->spheres, eel->body.items[i]);
}
