#include "world/fish/boids.h"

#include "world/mode/mode.h"

enum { BURST_TICKS = 42, TIRED_TICKS = 120, SATED_TICKS = 100, COILS_HEEDED = 3 };

static const float ALARM = 6.5f; /* the distance at which prey notices an eel's head */
static const float SCENT = 40;   /* and at which any fish notices a flake */

static const float FENCE_BERTH = 3, FENCE_HEIGHT = 3.5f; /* to each side of a body, and above */

/* A fish in the middle of making up its mind. */
typedef struct {
    const BoidContext *senses;
    const Stage *stage;
    const Species *species;
    const Flock *kin;
    const Sphere *bowl; /* or NULL */
    Fish *fish;
    SteeringAgent course;
    FishSteering will;
} Mind;

static void urge(Mind *mind, Vec3 way, float weight)
{
    mind->will.direction = vec3_add_scaled(mind->will.direction, way, weight);
}

static void hurry(Mind *mind, float pace, float haste)
{
    mind->will.speed = float_max(mind->will.speed, pace);
    mind->will.agility = float_max(mind->will.agility, haste);
}

/* The height that a whim stands for. A ray keeps low. */
static float height_of(const Mind *mind, float whim)
{
    const Vec3 at = mind->course.position;
    if (mind->bowl)
        return mind->bowl->centre.y + (whim - 0.5f) * mind->bowl->radius;
    const float share =
        mix(MIN_WANDER_HEIGHT, mind->species->shape == BODY_RAY ? 0.4f : MAX_WANDER_HEIGHT, whim);
    return mix(terrain_height(&mind->stage->terrain, at.x, at.z), mind->stage->surface, share);
}

static void wander(Mind *mind)
{
    const Wander *own = &mind->fish->wander;
    const Wander *shared = &mind->kin->wander;
    const float conformity =
        mind->fish->neighbour_count > 0 ? float_min(mind->species->alignment, 1) : 0;
    const float bend = mix(own->bend, 0.6f * own->bend + 0.7f * shared->bend, conformity);
    const float height = height_of(mind, mix(own->height, shared->height, 0.7f * conformity));
    Vec3 way = vec3_scale(fish_left(mind->fish), 0.25f * bend);
    way.y = clamp(0.06f * (height - mind->course.position.y), -0.25f, 0.25f);
    urge(mind, way, mind->species->wander);
}

static void keep_apart(Mind *mind)
{
    /* The more that they press together, the sooner they must begin to push back. */
    const float room =
        (1.4f + 1.4f * float_min(mind->species->cohesion, 1)) * mind->species->length;
    for (int i = 0; i < mind->fish->neighbour_count; i++) {
        const FishPose *other = &mind->senses->fish[mind->fish->neighbours[i]].pose;
        Vec3 away = vec3_sub(mind->course.position, other->position);
        const float distance = float_max(vec3_length(away), 1e-3f);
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
        inward = vec3_add(inward, vec3_sub(other->position, mind->course.position));
    }
    flow = vec3_scale(flow, 1 / float_max(vec3_length(flow), (float)count * species->speed));
    flow.y *= 0.7f; /* or a shoal would hold its slant all the way to the sand */
    inward = vec3_scale(inward, 1 / ((float)count * species->sight * species->length));
    urge(mind, flow, 1.3f * species->alignment);
    urge(mind, inward, 1.2f * species->cohesion);
    /* Steering alone cannot close a gap that lies straight ahead. */
    const float lag = species->cohesion * vec3_dot(inward, mind->course.heading);
    mind->will.speed *= 1 + clamp(0.4f * lag, -0.12f, 0.12f);
}

/* Brings the halves of a parted shoal together again. Thousands are left to make many shoals. */
static void rejoin(Mind *mind)
{
    const Species *species = mind->species;
    const Vec3 inward = vec3_sub(mind->kin->centre, mind->course.position);
    const float sight = species->sight * species->length;
    const float strayed = smoothstep(sight, 3.5f * sight, vec3_length(inward));
    const float fewness = smoothstep(600, 150, (float)mind->kin->count);
    urge(mind, vec3_normalize(inward), 0.9f * species->cohesion * strayed * fewness);
}

static void keep_to_bowl(Mind *mind)
{
    const SteeringAgent *course = &mind->course;
    const Vec3 soon = vec3_add_scaled(course->position, course->heading, 0.4f * course->speed);
    const float out = vec3_distance(soon, mind->bowl->centre) / mind->bowl->radius;
    /* The more it heeds its fellows, the harder the bowl must call. */
    urge(mind, vec3_normalize(vec3_sub(mind->bowl->centre, course->position)),
         (1.2f + 0.5f * mind->species->alignment + 0.5f * mind->species->cohesion) *
             smoothstep(0.6f, 1.25f, out));
}

/* Returns whether it is after a flake. */
static bool feed(Mind *mind)
{
    const Species *species = mind->species;
    Food *food = mind->senses->food;
    if (mind->fish->sated_ticks > 0 || mind->fish->flee_state != FISH_CRUISING)
        return false;
    const Vec3 mouth =
        vec3_add_scaled(mind->course.position, mind->course.heading, 0.35f * species->length);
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
    urge(mind, vec3_normalize(vec3_sub(at, mind->course.position)), 2.5f);
    const float rush = mix(1.2f, 2.2f, smoothstep(1, 7, distance));
    hurry(mind, float_min(rush * species->speed, species->burst), 0.3f);
    mind->course.margin_scale = 0.4f;
    return true;
}

/* How far from an eel's skin a fish likes to be. */
static float berth_of(const Species *species)
{
    return species->wary && !species->prey ? 2.2f + 0.5f * species->length : species->length;
}

float boids_eel_range(const Scene *scene)
{
    float berth = 0;
    for (int i = 0; i < scene->species_count; i++)
        berth = float_max(berth, berth_of(&scene->species[i]));
    return berth + scene->eel.radius;
}

static void shun_coils(Mind *mind)
{
    const SteeringAgent *course = &mind->course;
    const Vec3 soon = vec3_add_scaled(course->position, course->heading, 0.45f * course->speed);
    int found[COILS_HEEDED];
    const int count = spatial_grid_nearest(mind->senses->eel_grid, soon, mind->fish->pose.id, found,
                                           COILS_HEEDED);
    for (int i = 0; i < count; i++) {
        const Sphere *coil = &mind->senses->eel_spheres[found[i]];
        const float need =
            urgency(vec3_distance(soon, coil->centre) - coil->radius, berth_of(mind->species));
        urge(mind, vec3_normalize(vec3_sub(course->position, coil->centre)),
             mind->species->prey ? need : 1.8f * need);
    }
}

/* Hunted prey takes an eel's body for a fence, taller than it is thick. It pulls up short, and
 * turns along it. */
static void balk_at_coils(Mind *mind)
{
    const SteeringAgent *course = &mind->course;
    int found[COILS_HEEDED];
    const int count = spatial_grid_nearest(mind->senses->eel_grid, course->position,
                                           mind->fish->pose.id, found, COILS_HEEDED);
    for (int i = 0; i < count; i++) {
        const Sphere *coil = &mind->senses->eel_spheres[found[i]];
        const Vec3 from_coil = vec3_sub(course->position, coil->centre);
        const Vec3 away = vec3_normalize(vec3_horizontal(from_coil));
        const float gap = vec3_length(vec3_horizontal(from_coil)) - coil->radius;
        const float need = smoothstep(FENCE_BERTH, 0.5f * FENCE_BERTH, gap);
        if (need == 0 || fabsf(from_coil.y) > FENCE_HEIGHT)
            continue;
        urge(mind, away, need * (0.5f + float_max(-vec3_dot(mind->will.direction, away), 0)));
        hurry(mind, 0, need);
        mind->will.speed *= 1 - 0.9f * need * smoothstep(0, -0.4f, vec3_dot(course->heading, away));
    }
}

/* Darts out of the stretch of water that the head is about to swim through. */
static void dodge(Mind *mind, const Head *head)
{
    const Species *species = mind->species;
    const EelSettings *eel = &mind->stage->scene.eel;
    const float berth = 1.3f * berth_of(species);
    const float stretch = 0.8f * (eel->speed + species->speed);
    const Vec3 from_head = vec3_sub(mind->course.position, head->position);
    if (vec3_length(from_head) > stretch + berth + eel->radius)
        return;
    const Vec3 path = vec3_heading(head->yaw, head->pitch);
    const float ahead = clamp(vec3_dot(from_head, path), 0, stretch);
    Vec3 aside = vec3_add_scaled(from_head, path, -ahead);
    const float fright = float_min(urgency(vec3_length(aside) - eel->radius, berth), 1) *
                         smoothstep(1.3f * stretch, 0.5f * stretch, ahead);
    aside.y *= 0.5f;
    urge(mind, vec3_normalize_or(aside, fish_left(mind->fish)), 7 * fright);
    const float dash = float_min(species->burst, 2.6f * species->speed);
    hurry(mind, mix(mind->will.speed, dash, fright), 0.5f * fright);
}

/* The nearest head in sight, or NULL. */
static const Head *threat_to(const Mind *mind, float sight)
{
    const Head *threat = NULL;
    for (int i = 0; i < mind->senses->eel_count; i++) {
        const Head *head = &mind->senses->eels[i].head;
        const float distance = vec3_distance(head->position, mind->course.position);
        if (distance < sight) {
            sight = distance;
            threat = head;
        }
    }
    return threat;
}

static void change_mood(Fish *fish, bool alarmed, int ticks)
{
    fish->flee_ticks = int_max(fish->flee_ticks - ticks, 0);
    if (fish->flee_state == FISH_CRUISING && alarmed) {
        fish->flee_state = FISH_BURSTING;
        fish->flee_ticks = BURST_TICKS;
    } else if (fish->flee_state != FISH_CRUISING && fish->flee_ticks == 0) {
        fish->flee_state = fish->flee_state == FISH_BURSTING ? FISH_TIRED : FISH_CRUISING;
        fish->flee_ticks = TIRED_TICKS;
    }
}

static void flee(Mind *mind, int ticks)
{
    change_mood(mind->fish, threat_to(mind, ALARM) != NULL, ticks);
    if (mind->fish->flee_state == FISH_TIRED)
        mind->will.speed *= 0.6f;
    if (mind->fish->flee_state != FISH_BURSTING)
        return;
    mind->will.speed = mind->species->burst;
    mind->will.agility = 1;
    const Head *threat = threat_to(mind, 2 * ALARM);
    if (threat) {
        /* Mostly on the level, for a change of height is what a player sees least well. */
        Vec3 away = vec3_normalize(vec3_sub(mind->course.position, threat->position));
        away.y *= 0.3f;
        urge(mind, away, 1.5f);
    }
}

static Mind mind_of(Fish *fish, const BoidContext *senses)
{
    Mind mind = {.senses = senses, .stage = senses->avoidance->stage, .fish = fish};
    const int bowl = senses->zones->bowl_of[fish->pose.species];
    mind.species = &mind.stage->scene.species[fish->pose.species];
    mind.kin = &senses->flocks[fish->pose.species];
    mind.bowl = bowl == NOT_FOUND ? NULL : &senses->zones->bowls[bowl].sphere;
    mind.course =
        (SteeringAgent){fish->pose.position, vec3_scale(fish->pose.velocity, 1 / fish->speed),
                        fish->speed, mind.species->length, 1};
    mind.will = (FishSteering){fish->bearing, mind.species->speed, 0};
    return mind;
}

void boids_steer(Fish *fish, const BoidContext *senses, int ticks)
{
    Mind mind = mind_of(fish, senses);
    const Species *species = mind.species;
    fish->sated_ticks = int_max(fish->sated_ticks - ticks, 0);
    wander_advance(&fish->wander, (float)ticks * TICK);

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
    urge(&mind, avoid_steer(senses->avoidance, &mind.course),
         float_max(3, 1.4f * vec3_length(mind.will.direction)));
    if (species->prey && mode_rules(mind.stage->scene.mode)->herding)
        balk_at_coils(&mind);
    fish_apply_steering(fish, &mind.will);
}
