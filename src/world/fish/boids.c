/* The boid rules (separation, alignment and cohesion) and the other steering behaviours. Each
 * adds a weighted vector to one sum. Start reading at boids_steer(), at the end. */
#include "world/fish/boids.h"

enum { SATED_TICKS = 100, EEL_SPHERES_SEEN = 3 };

static const float ALARM_DISTANCE = 6.5f; /* Prey notices an eel's head at this distance. */
static const float FOOD_DISTANCE = 40;    /* Any fish notices a flake at this distance. */

/* One fish, while its steering is being summed. */
typedef struct {
    const BoidContext *context;
    const Stage *stage;
    const Species *species;
    const Flock *flock;
    const Sphere *bowl; /* The sphere that it stays in, or NULL. */
    Fish *fish;
    SteeringAgent agent;
    FishSteering steering;
} Boid;

static void add_steering(Boid *boid, Vec3 direction, float weight)
{
    boid->steering.direction = vec3_add_scaled(boid->steering.direction, direction, weight);
}

static void speed_up(Boid *boid, float speed, float agility)
{
    boid->steering.speed = float_max(boid->steering.speed, speed);
    boid->steering.agility = float_max(boid->steering.agility, agility);
}

/* Maps a Wander's height, from 0 to 1, to a height in the tank. A ray keeps low. */
static float wander_height(const Boid *boid, float wander)
{
    const Vec3 at = boid->agent.position;
    if (boid->bowl)
        return boid->bowl->centre.y + (wander - 0.5f) * boid->bowl->radius;
    const float t =
        mix(MIN_WANDER_HEIGHT, boid->species->shape == BODY_RAY ? 0.4f : MAX_WANDER_HEIGHT, wander);
    return mix(terrain_height(&boid->stage->terrain, at.x, at.z), boid->stage->surface, t);
}

/* Wander: a gentle random turn and climb. Fish that align follow the flock's wander in part. */
static void wander(Boid *boid)
{
    const Wander *own = &boid->fish->wander;
    const Wander *shared = &boid->flock->wander;
    const float conformity =
        boid->fish->neighbour_count > 0 ? float_min(boid->species->alignment, 1) : 0;
    const float bend = mix(own->bend, 0.6f * own->bend + 0.7f * shared->bend, conformity);
    const float height = wander_height(boid, mix(own->height, shared->height, 0.7f * conformity));
    Vec3 direction = vec3_scale(fish_left(boid->fish), 0.25f * bend);
    direction.y = clamp(0.06f * (height - boid->agent.position.y), -0.25f, 0.25f);
    add_steering(boid, direction, boid->species->wander);
}

/* The first boid rule, separation: each neighbour within `spacing` pushes the fish away, with a
 * strength that grows as the square of how far it intrudes. */
static void separation(Boid *boid)
{
    /* The stronger their cohesion, the sooner they must begin to push back. */
    const float spacing =
        (1.4f + 1.4f * float_min(boid->species->cohesion, 1)) * boid->species->length;
    for (int i = 0; i < boid->fish->neighbour_count; i++) {
        const FishPose *other = &boid->context->fish[boid->fish->neighbours[i]].pose;
        Vec3 away = vec3_sub(boid->agent.position, other->position);
        const float distance = float_max(vec3_length(away), 1e-3f);
        away.y *= 0.55f; /* This makes a shoal wider than it is tall. */
        const float strength = urgency(distance, spacing);
        add_steering(boid, away, boid->species->separation * strength * strength / distance);
    }
}

/* The second and third boid rules, which share one pass over the neighbours: alignment steers along
 * their mean velocity, and cohesion steers toward their mean position. */
static void alignment_and_cohesion(Boid *boid)
{
    const Species *species = boid->species;
    const int count = boid->fish->neighbour_count;
    if (count == 0)
        return;
    Vec3 mean_velocity = {0};
    Vec3 to_centre = {0};
    for (int i = 0; i < count; i++) {
        const FishPose *other = &boid->context->fish[boid->fish->neighbours[i]].pose;
        mean_velocity = vec3_add(mean_velocity, other->velocity);
        to_centre = vec3_add(to_centre, vec3_sub(other->position, boid->agent.position));
    }
    mean_velocity = vec3_scale(
        mean_velocity, 1 / float_max(vec3_length(mean_velocity), (float)count * species->speed));
    mean_velocity.y *= 0.7f; /* Otherwise a shoal would hold its slant all the way to the sand. */
    to_centre = vec3_scale(to_centre, 1 / ((float)count * species->sight * species->length));
    add_steering(boid, mean_velocity, 1.3f * species->alignment);
    add_steering(boid, to_centre, 1.2f * species->cohesion);
    /* Turning cannot close a gap that lies straight ahead, so cohesion changes the speed too. */
    const float lag = species->cohesion * vec3_dot(to_centre, boid->agent.heading);
    boid->steering.speed *= 1 + clamp(0.4f * lag, -0.12f, 0.12f);
}

/* Cohesion at long range, which reunites a split shoal. Thousands of fish are left to form many. */
static void rejoin_flock(Boid *boid)
{
    const Species *species = boid->species;
    const Vec3 to_centre = vec3_sub(boid->flock->centre, boid->agent.position);
    const float sight = species->sight * species->length;
    const float strayed = smoothstep(sight, 3.5f * sight, vec3_length(to_centre));
    const float small_flock = smoothstep(600, 150, (float)boid->flock->count);
    add_steering(boid, vec3_normalize(to_centre), 0.9f * species->cohesion * strayed * small_flock);
}

static void stay_in_bowl(Boid *boid)
{
    const SteeringAgent *agent = &boid->agent;
    const Vec3 predicted = vec3_add_scaled(agent->position, agent->heading, 0.4f * agent->speed);
    const float out = vec3_distance(predicted, boid->bowl->centre) / boid->bowl->radius;
    /* The bowl must pull harder on a fish that follows its neighbours more. */
    add_steering(boid, vec3_normalize(vec3_sub(boid->bowl->centre, agent->position)),
                 (1.2f + 0.5f * boid->species->alignment + 0.5f * boid->species->cohesion) *
                     smoothstep(0.6f, 1.25f, out));
}

/* Seek: steers toward the nearest flake, and eats it on arrival. Returns whether it is seeking
 * one. */
static bool seek_food(Boid *boid)
{
    const Species *species = boid->species;
    Food *food = boid->context->food;
    if (boid->fish->sated_ticks > 0 || boid->fish->flee_state != FISH_CRUISING)
        return false;
    const Vec3 mouth =
        vec3_add_scaled(boid->agent.position, boid->agent.heading, 0.35f * species->length);
    const int flake = food_nearest_flake(food, mouth, FOOD_DISTANCE);
    if (flake == NOT_FOUND)
        return false;
    const Vec3 at = food->flakes.items[flake].sphere.centre;
    const float distance = vec3_distance(at, mouth);
    if (distance < 0.4f + 0.2f * species->length) {
        food_eat_flake(food, flake);
        boid->fish->sated_ticks = SATED_TICKS;
        return false;
    }
    add_steering(boid, vec3_normalize(vec3_sub(at, boid->agent.position)), 2.5f);
    const float rush = mix(1.2f, 2.2f, smoothstep(1, 7, distance));
    speed_up(boid, float_min(rush * species->speed, species->burst), 0.3f);
    boid->agent.margin_scale = 0.4f;
    return true;
}

/* Returns the distance that a fish likes to keep from an eel's skin. */
static float eel_clearance(const Species *species)
{
    return species->wary && !species->prey ? 2.2f + 0.5f * species->length : species->length;
}

float boids_eel_range(const Scene *scene)
{
    float clearance = 0;
    for (int i = 0; i < scene->species_count; i++)
        clearance = float_max(clearance, eel_clearance(&scene->species[i]));
    return clearance + scene->eel.radius;
}

static void avoid_eel_bodies(Boid *boid)
{
    const SteeringAgent *agent = &boid->agent;
    const Vec3 predicted = vec3_add_scaled(agent->position, agent->heading, 0.45f * agent->speed);
    int found[EEL_SPHERES_SEEN];
    const int count = spatial_grid_nearest(boid->context->eel_grid, predicted, boid->fish->pose.id,
                                           found, EEL_SPHERES_SEEN);
    for (int i = 0; i < count; i++) {
        const Sphere *sphere = &boid->context->eel_spheres[found[i]];
        const float strength = urgency(vec3_distance(predicted, sphere->centre) - sphere->radius,
                                       eel_clearance(boid->species));
        add_steering(boid, vec3_normalize(vec3_sub(agent->position, sphere->centre)),
                     boid->species->prey ? strength : 1.8f * strength);
    }
}

/* Evade: darts out of the stretch of water that the head is about to swim through. */
static void evade(Boid *boid, const Head *head)
{
    const Species *species = boid->species;
    const EelSettings *eel = &boid->stage->scene.eel;
    const float clearance = 1.3f * eel_clearance(species);
    const float stretch = 0.8f * (eel->speed + species->speed);
    const Vec3 from_head = vec3_sub(boid->agent.position, head->position);
    if (vec3_length(from_head) > stretch + clearance + eel->radius)
        return;
    const Vec3 path = vec3_heading(head->yaw, head->pitch);
    const float ahead = clamp(vec3_dot(from_head, path), 0, stretch);
    Vec3 aside = vec3_add_scaled(from_head, path, -ahead);
    const float fright = float_min(urgency(vec3_length(aside) - eel->radius, clearance), 1) *
                         smoothstep(1.3f * stretch, 0.5f * stretch, ahead);
    aside.y *= 0.5f;
    add_steering(boid, vec3_normalize_or(aside, fish_left(boid->fish)), 7 * fright);
    const float dash = float_min(species->burst, 2.6f * species->speed);
    speed_up(boid, mix(boid->steering.speed, dash, fright), 0.5f * fright);
}

/* Returns the nearest head within `sight`, or NULL. */
static const Head *threat_to(const Boid *boid, float sight)
{
    const Head *threat = NULL;
    for (int i = 0; i < boid->context->eel_count; i++) {
        const Head *head = &boid->context->eels[i].head;
        const float distance = vec3_distance(head->position, boid->agent.position);
        if (distance < sight) {
            sight = distance;
            threat = head;
        }
    }
    return threat;
}

/* Flee: bursts away from the nearest head, and then swims slowly while it is tired. */
static void flee(Boid *boid, int ticks)
{
    fish_update_flee_state(boid->fish, threat_to(boid, ALARM_DISTANCE) != NULL, ticks);
    if (boid->fish->flee_state == FISH_TIRED)
        boid->steering.speed *= 0.6f;
    if (boid->fish->flee_state != FISH_BURSTING)
        return;
    boid->steering.speed = boid->species->burst;
    boid->steering.agility = 1;
    const Head *threat = threat_to(boid, 2 * ALARM_DISTANCE);
    if (threat) {
        /* It flees mostly horizontally, for a change of height is what a player sees least well. */
        Vec3 away = vec3_normalize(vec3_sub(boid->agent.position, threat->position));
        away.y *= 0.3f;
        add_steering(boid, away, 1.5f);
    }
}

static Boid boid_of(Fish *fish, const BoidContext *context)
{
    Boid boid = {.context = context, .stage = context->avoidance->stage, .fish = fish};
    const int bowl = context->zones->bowl_of[fish->pose.species];
    boid.species = &boid.stage->scene.species[fish->pose.species];
    boid.flock = &context->flocks[fish->pose.species];
    boid.bowl = bowl == NOT_FOUND ? NULL : &context->zones->bowls[bowl].sphere;
    boid.agent =
        (SteeringAgent){fish->pose.position, vec3_scale(fish->pose.velocity, 1 / fish->speed),
                        fish->speed, boid.species->length, 1};
    boid.steering = (FishSteering){fish->bearing, boid.species->speed, 0};
    return boid;
}

void boids_steer(Fish *fish, const BoidContext *context, int ticks)
{
    Boid boid = boid_of(fish, context);
    const Species *species = boid.species;
    fish->sated_ticks = int_max(fish->sated_ticks - ticks, 0);
    wander_advance(&fish->wander, (float)ticks * TICK);

    wander(&boid);
    separation(&boid);
    if (!seek_food(&boid)) {
        alignment_and_cohesion(&boid);
        rejoin_flock(&boid);
        if (boid.bowl)
            stay_in_bowl(&boid);
    }
    avoid_eel_bodies(&boid);
    if (species->wary && species->prey)
        flee(&boid, ticks);
    for (int i = 0; species->wary && !species->prey && i < context->eel_count; i++)
        evade(&boid, &context->eels[i].head);
    /* Obstacle avoidance is weighted to outdo the sum of all the other behaviours. */
    add_steering(&boid, avoid_steer(context->avoidance, &boid.agent),
                 float_max(3, 1.4f * vec3_length(boid.steering.direction)));
    fish_apply_steering(fish, &boid.steering);
}
