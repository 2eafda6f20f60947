#include "world/fish/boids.h"

#include "world/mode/mode.h"

enum { BURST_TICKS = 42, TIRED_TICKS = 120, SATED_TICKS = 100, COILS_HEEDED = 3 };

static const float ALARM = 6.5f; /* the distance at which prey notices an eel's head */
static const float SCENT = 40;   /* and at which any fish notices a flake */

static const float FENCE_BERTH = 3, FENCE_HEIGHT = 3.5f; /* to each side of a body, and above */

/* A fish in the middle of making up its mind. */
typedef struct {
    const Senses *senses;
    const Stage *stage;
    const Species *species;
    const Kin *kin;
    const Sphere *bowl; /* or NULL */
    Fish *fish;
    Course course;
    Will will;
} Mind;

static void urge(Mind *mind, Vec3 way, float weight)
{
    mind->will.way = vec3_along(mind->will.way, way, weight);
}

static void hurry(Mind *mind, float pace, float haste)
{
    mind->will.pace = greater(mind->will.pace, pace);
    mind->will.haste = greater(mind->will.haste, haste);
}

/* The height that a whim stands for. A ray keeps low. */
static float height_of(const Mind *mind, float whim)
{
    const Vec3 at = mind->course.at;
    if (mind->bowl)
        return mind->bowl->centre.y + (whim - 0.5f) * mind->bowl->radius;
    const float share =
        mix(LOWEST_WHIM, mind->species->shape == BODY_RAY ? 0.4f : HIGHEST_WHIM, whim);
    return mix(terrain_height(&mind->stage->terrain, at.x, at.z), mind->stage->surface, share);
}

static void wander(Mind *mind)
{
    const Whim *own = &mind->fish->whim;
    const Whim *shared = &mind->kin->whim;
    const float conformity =
        mind->fish->neighbour_count > 0 ? lesser(mind->species->alignment, 1) : 0;
    const float bend = mix(own->bend, 0.6f * own->bend + 0.7f * shared->bend, conformity);
    const float height = height_of(mind, mix(own->height, shared->height, 0.7f * conformity));
    Vec3 way = vec3_scale(fish_left(mind->fish), 0.25f * bend);
    way.y = clamp(0.06f * (height - mind->course.at.y), -0.25f, 0.25f);
    urge(mind, way, mind->species->wander);
}

static void keep_apart(Mind *mind)
{
    /* The more that they press together, the sooner they must begin to push back. */
    const float room = (1.4f + 1.4f * lesser(mind->species->cohesion, 1)) * mind->species->length;
    for (int i = 0; i < mind->fish->neighbour_count; i++) {
        const FishPose *other = &mind->senses->fish[mind->fish->neighbours[i]].pose;
        Vec3 away = vec3_sub(mind->course.at, other->position);
        const float distance = greater(vec3_length(away), 1e-3f);
        away.y *= 0.55f; /* so that a shoal is wider than it is tall */
        const float need = urgency(distance, room);
        urge(mind, away, mind->species->separation * need * need / distance);
    }
}

static void keep_together(Mind *mind)
{
    const Species *species = mind->species;
    const int count = mind->fish->neighbour_count;
    if (count == 0)
        return;
    Vec3 flow = {0};
    Vec3 inward = {0};
    for (int i = 0; i < count; i++) {
        const FishPose *other = &mind->senses->fish[mind->fish->neighbours[i]].pose;
        flow = vec3_add(flow, other->velocity);
        inward = vec3_add(inward, vec3_sub(other->position, mind->course.at));
    }
    flow = vec3_scale(flow, 1 / greater(vec3_length(flow), (float)count * species->speed));
    flow.y *= 0.7f; /* or a shoal would hold its slant all the way to the sand */
    inward = vec3_scale(inward, 1 / ((float)count * species->sight * species->length));
    urge(mind, flow, 1.3f * species->alignment);
    urge(mind, inward, 1.2f * species->cohesion);
    /* Steering alone cannot close a gap that lies straight ahead. */
    const float lag = species->cohesion * vec3_dot(inward, mind->course.heading);
    mind->will.pace *= 1 + clamp(0.4f * lag, -0.12f, 0.12f);
}

/* Brings the halves of a parted shoal together again. Thousands are left to make many shoals. */
static void rejoin(Mind *mind)
{
    const Species *species = mind->species;
    const Vec3 inward = vec3_sub(mind->kin->centre, mind->course.at);
    const float sight = species->sight * species->length;
    const float strayed = smoothstep(sight, 3.5f * sight, vec3_length(inward));
    const float fewness = smoothstep(600, 150, (float)mind->kin->count);
    urge(mind, vec3_unit(inward), 0.9f * species->cohesion * strayed * fewness);
}

static void keep_to_bowl(Mind *mind)
{
    const Course *course = &mind->course;
    const Vec3 soon = vec3_along(course->at, course->heading, 0.4f * course->speed);
    const float out = vec3_distance(soon, mind->bowl->centre) / mind->bowl->radius;
    /* The more it heeds its fellows, the harder the bowl must call. */
    urge(mind, vec3_unit(vec3_sub(mind->bowl->centre, course->at)),
         (1.2f + 0.5f * mind->species->alignment + 0.5f * mind->species->cohesion) *
             smoothstep(0.6f, 1.25f, out));
}

/* Returns whether it is after a flake. */
static bool feed(Mind *mind)
{
    const Species *species = mind->species;
    Food *food = mind->senses->food;
    if (mind->fish->sated_ticks > 0 || mind->fish->mood != FISH_CRUISING)
        return false;
    const Vec3 mouth = vec3_along(mind->course.at, mind->course.heading, 0.35f * species->length);
    const int flake = food_nearest_flake(food, mouth, SCENT);
    if (flake == NOT_FOUND)
        return false;
    const Vec3 at = food->flakes.items[flake].sphere.centre;
    const float distance = vec3_distance(at, mouth);
    if (distance < 0.4f + 0.2f * species->length) {
        food_eat_flake(food, flake);
        mind->fish->sated_ticks = SATED_TICKS;
        return false;
    }
    urge(mind, vec3_unit(vec3_sub(at, mind->course.at)), 2.5f);
    const float rush = mix(1.2f, 2.2f, smoothstep(1, 7, distance));
    hurry(mind, lesser(rush * species->speed, species->burst), 0.3f);
    mind->course.shyness = 0.4f;
    return true;
}

/* How far from an eel's skin a fish likes to be. */
static float berth_of(const Species *species)
{
    return species->wary && !species->prey ? 2.2f + 0.5f * species->length : species->length;
}

float instinct_coil_reach(const Scene *scene)
{
    float berth = 0;
    for (int i = 0; i < scene->species_count; i++)
        berth = greater(berth, berth_of(&scene->species[i]));
    return berth + scene->eel.radius;
}

static void shun_coils(Mind *mind)
{
    const Course *course = &mind->course;
    const Vec3 soon = vec3_along(course->at, course->heading, 0.45f * course->speed);
    int found[COILS_HEEDED];
    const int count =
        grid_nearest(mind->senses->coil_grid, soon, mind->fish->pose.id, found, COILS_HEEDED);
    for (int i = 0; i < count; i++) {
        const Sphere *coil = &mind->senses->coils[found[i]];
        const float need =
            urgency(vec3_distance(soon, coil->centre) - coil->radius, berth_of(mind->species));
        urge(mind, vec3_unit(vec3_sub(course->at, coil->centre)),
             mind->species->prey ? need : 1.8f * need);
    }
}

/* Hunted prey takes an eel's body for a fence, taller than it is thick. It pulls up short, and
 * turns along it. */
static void balk_at_coils(Mind *mind)
{
    const Course *course = &mind->course;
    int found[COILS_HEEDED];
    const int count =
        grid_nearest(mind->senses->coil_grid, course->at, mind->fish->pose.id, found, COILS_HEEDED);
    for (int i = 0; i < count; i++) {
        const Sphere *coil = &mind->senses->coils[found[i]];
        const Vec3 from_coil = vec3_sub(course->at, coil->centre);
        const Vec3 away = vec3_unit(vec3_level(from_coil));
        const float gap = vec3_length(vec3_level(from_coil)) - coil->radius;
        const float need = smoothstep(FENCE_BERTH, 0.5f * FENCE_BERTH, gap);
        if (need == 0 || fabsf(from_coil.y) > FENCE_HEIGHT)
            continue;
        urge(mind, away, need * (0.5f + greater(-vec3_dot(mind->will.way, away), 0)));
        hurry(mind, 0, need);
        mind->will.pace *= 1 - 0.9f * need * smoothstep(0, -0.4f, vec3_dot(course->heading, away));
    }
}

/* Darts out of the stretch of water that the head is about to swim through. */
static void dodge(Mind *mind, const Head *head)
{
    const Species *species = mind->species;
    const EelSettings *eel = &mind->stage->scene.eel;
    const float berth = 1.3f * berth_of(species);
    const float stretch = 0.8f * (eel->speed + species->speed);
    const Vec3 from_head = vec3_sub(mind->course.at, head->position);
    if (vec3_length(from_head) > stretch + berth + eel->radius)
        return;
    const Vec3 path = vec3_heading(head->yaw, head->pitch);
    const float ahead = clamp(vec3_dot(from_head, path), 0, stretch);
    Vec3 aside = vec3_along(from_head, path, -ahead);
    const float fright = lesser(urgency(vec3_length(aside) - eel->radius, berth), 1) *
                         smoothstep(1.3f * stretch, 0.5f * stretch, ahead);
    aside.y *= 0.5f;
    urge(mind, vec3_unit_or(aside, fish_left(mind->fish)), 7 * fright);
    const float dash = lesser(species->burst, 2.6f * species->speed);
    hurry(mind, mix(mind->will.pace, dash, fright), 0.5f * fright);
}

/* The nearest head in sight, or NULL. */
static const Head *threat_to(const Mind *mind, float sight)
{
    const Head *threat = NULL;
    for (int i = 0; i < mind->senses->eel_count; i++) {
        const Head *head = &mind->senses->eels[i].head;
        const float distance = vec3_distance(head->position, mind->course.at);
        if (distance < sight) {
            sight = distance;
            threat = head;
        }
    }
    return threat;
}

static void change_mood(Fish *fish, bool alarmed, int ticks)
{
    fish->mood_ticks = int_max(fish->mood_ticks - ticks, 0);
    if (fish->mood == FISH_CRUISING && alarmed) {
        fish->mood = FISH_BURSTING;
        fish->mood_ticks = BURST_TICKS;
    } else if (fish->mood != FISH_CRUISING && fish->mood_ticks == 0) {
        fish->mood = fish->mood == FISH_BURSTING ? FISH_TIRED : FISH_CRUISING;
        fish->mood_ticks = TIRED_TICKS;
    }
}

static void flee(Mind *mind, int ticks)
{
    change_mood(mind->fish, threat_to(mind, ALARM) != NULL, ticks);
    if (mind->fish->mood == FISH_TIRED)
        mind->will.pace *= 0.6f;
    if (mind->fish->mood != FISH_BURSTING)
        return;
    mind->will.pace = mind->species->burst;
    mind->will.haste = 1;
    const Head *threat = threat_to(mind, 2 * ALARM);
    if (threat) {
        /* Mostly on the level, for a change of height is what a player sees least well. */
        Vec3 away = vec3_unit(vec3_sub(mind->course.at, threat->position));
        away.y *= 0.3f;
        urge(mind, away, 1.5f);
    }
}

static Mind mind_of(Fish *fish, const Senses *senses)
{
    Mind mind = {.senses = senses, .stage = senses->bounds->stage, .fish = fish};
    const int bowl = senses->furnishing->bowl_of[fish->pose.species];
    mind.species = &mind.stage->scene.species[fish->pose.species];
    mind.kin = &senses->kin[fish->pose.species];
    mind.bowl = bowl == NOT_FOUND ? NULL : &senses->furnishing->bowls[bowl].sphere;
    mind.course = (Course){fish->pose.position, vec3_scale(fish->pose.velocity, 1 / fish->speed),
                           fish->speed, mind.species->length, 1};
    mind.will = (Will){fish->bearing, mind.species->speed, 0};
    return mind;
}

void instinct_think(Fish *fish, const Senses *senses, int ticks)
{
    Mind mind = mind_of(fish, senses);
    const Species *species = mind.species;
    fish->sated_ticks = int_max(fish->sated_ticks - ticks, 0);
    whim_advance(&fish->whim, (float)ticks * TICK);

    wander(&mind);
    keep_apart(&mind);
    if (!feed(&mind)) {
        keep_together(&mind);
        rejoin(&mind);
        if (mind.bowl)
            keep_to_bowl(&mind);
    }
    shun_coils(&mind);
    if (species->wary && species->prey)
        flee(&mind, ticks);
    for (int i = 0; species->wary && !species->prey && i < senses->eel_count; i++)
        dodge(&mind, &senses->eels[i].head);
    /* However strong its other urges, they must not drown this one. */
    urge(&mind, bounds_shun(senses->bounds, &mind.course),
         greater(3, 1.4f * vec3_length(mind.will.way)));
    if (species->prey && rules_of(mind.stage->scene.mode)->herding)
        balk_at_coils(&mind);
    fish_resolve(fish, &mind.will);
}
