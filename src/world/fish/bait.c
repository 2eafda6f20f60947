/* Steers the schools first, and then each fish within its school. Start reading at bait_step(). */
#include "world/fish/bait.h"

#include "world/coil/lanes.h"

enum {
    MIN_BALL = 3, /* Fewer fish cannot make a bait ball. */
    DIVE_AFTER_TICKS = 3 * TICK_RATE / 2,
    DIVE_REST_TICKS = 7 * TICK_RATE,
    REFUGE_TICKS = 4 * TICK_RATE,
    BREATH_TICKS = 7 * TICK_RATE,
    BREATH_REST_TICKS = 2 * TICK_RATE,
};

static const float ALARM_RATE = 3, CALM_RATE = 1; /* Changes of School.alarm in a second. */
static const float BALL_SPEED = 0.55f;            /* As a fraction of the cruising speed. */
static const float AIMED = 0.866f;                /* The cosine of 30 degrees. */
static const float GLASS_MARGIN = 9;              /* It leaves space for a loop round a shoal. */
static const float SCHOOL_SPACING = 16;
static const float MERGE_DISTANCE = 6;
static const float REFUGE_DISTANCE = 28, REFUGE_CONE = 0.7f; /* The cone is a cosine. */
static const float LANE_CHANGE_SPEED = 6;

/* How near an aimed head must come to alarm each kind, and a factor on its cruising speed. */
static const struct {
    float alarm_distance, speed;
} KINDS[PREY_KIND_COUNT] = {[PREY_SHOAL] = {4, 1},
                            [PREY_DIVER] = {4, 1},
                            [PREY_STRAY] = {5, 1.15f},
                            [PREY_GOLD] = {5.5f, 1.5f},
                            [PREY_PUFFER] = {0, 0.5f}};

void bait_release(Bait *bait)
{
    free(bait->schools.items);
    free(bait->prey.items);
    *bait = (Bait){0};
}

int bait_add_school(Bait *bait, School school)
{
    for (int i = 0; i < bait->schools.count; i++) {
        if (bait->schools.items[i].count == 0) {
            bait->schools.items[i] = school;
            return i;
        }
    }
    LIST_APPEND(bait->schools, school);
    return bait->schools.count - 1;
}

static bool is_shoal(const School *school)
{
    return school->kind == PREY_SHOAL || school->kind == PREY_DIVER;
}

static Vec3 horizontal_direction(Vec3 from, Vec3 to)
{
    return vec3_normalize(vec3_horizontal(vec3_sub(to, from)));
}

static bool is_aimed_at(const Head *head, Vec3 point)
{
    return vec3_dot(vec3_heading(head->yaw, 0), horizontal_direction(head->position, point)) >
           AIMED;
}

static void count_schools(Bait *bait, const BaitContext *context)
{
    bait->prey.count = 0;
    for (int i = 0; i < bait->schools.count; i++)
        bait->schools.items[i].count = 0;
    for (int i = 0; i < context->fish_count; i++) {
        const Fish *fish = &context->fish[i];
        if (fish->pose.kind == PREY_PLAIN)
            continue;
        LIST_APPEND(bait->prey, i);
        School *school = &bait->schools.items[fish->school];
        school->count++;
        school->centre = vec3_mix(school->centre, fish->pose.position, 1 / (float)school->count);
    }
}

static bool can_join(const School *a, const School *b)
{
    return a != b && a->count > 0 && b->count > 0 && is_shoal(a) && is_shoal(b) &&
           a->lane == b->lane;
}

/* The larger shoal takes the smaller one in. */
static void merge(Bait *bait, const BaitContext *context, int one, int other)
{
    School *schools = bait->schools.items;
    const int kept = schools[one].count >= schools[other].count ? one : other;
    const int lost = one + other - kept;
    for (int i = 0; i < bait->prey.count; i++) {
        Fish *fish = &context->fish[bait->prey.items[i]];
        if (fish->school == lost) {
            fish->school = kept;
            fish->pose.kind = schools[kept].kind;
        }
    }
    schools[kept].count += schools[lost].count;
    schools[lost].count = 0;
}

/* Returns the nearest head in the school's lane that is near enough to threaten it, or NULL. */
static const Head *threat_to(const School *school, const BaitContext *context)
{
    const Head *threat = NULL;
    float nearest = HUGE_VALF;
    for (int i = 0; i < context->eel_count; i++) {
        const Eel *eel = &context->eels[i];
        const float distance = vec3_horizontal_distance(eel->head.position, school->centre);
        if (eel->head.lane == school->lane && distance < nearest &&
            distance < modified(BAIT_BALL_RANGE, perks_modifiers(eel->pose.perks).ball_range)) {
            nearest = distance;
            threat = &eel->head;
        }
    }
    return threat;
}

static void dive(School *school)
{
    const bool up = school->lane == 0 || (school->lane < LANE_COUNT - 1 && school->wander.bend > 0);
    school->lane += up ? 1 : -1;
    school->rest_ticks = DIVE_REST_TICKS;
}

static void react_to_heads(School *school, const BaitContext *context)
{
    const Head *threat = threat_to(school, context);
    school->rest_ticks = int_max(school->rest_ticks - 1, 0);
    school->threat_ticks = threat && school->rest_ticks == 0 ? school->threat_ticks + 1 : 0;
    if (school->kind == PREY_DIVER && school->threat_ticks >= DIVE_AFTER_TICKS)
        dive(school);
    if (school->kind == PREY_PUFFER && school->threat_ticks >= BREATH_TICKS)
        school->rest_ticks = BREATH_REST_TICKS;

    const bool puffer = school->kind == PREY_PUFFER;
    const bool alarmed = threat && (puffer ? school->rest_ticks == 0 : school->count >= MIN_BALL);
    school->alarm =
        move_toward(school->alarm, alarmed, (alarmed || puffer ? ALARM_RATE : CALM_RATE) * TICK);
    const bool driven =
        threat && is_shoal(school) && !school->anchored && is_aimed_at(threat, school->centre);
    school->push = driven ? horizontal_direction(threat->position, school->centre) : vec3(0, 0, 0);
}

/* A shoal that is driven toward another flees to it, and keeps on for a while by itself. */
static void seek_refuge(School *school, const Bait *bait)
{
    const School *schools = bait->schools.items;
    for (int i = 0; i < bait->schools.count; i++) {
        const Vec3 way = horizontal_direction(school->centre, schools[i].centre);
        if (can_join(school, &schools[i]) && vec3_dot(school->push, way) > REFUGE_CONE &&
            vec3_distance(school->centre, schools[i].centre) < REFUGE_DISTANCE) {
            school->refuge = i;
            school->refuge_ticks = REFUGE_TICKS;
        }
    }
    if (school->refuge_ticks == 0)
        return;
    const School *refuge = &schools[school->refuge];
    school->refuge_ticks = can_join(school, refuge) ? school->refuge_ticks - 1 : 0;
    if (school->refuge_ticks > 0)
        school->push = horizontal_direction(school->centre, refuge->centre);
}

/* Returns a direction into the tank, whose length grows from 0 at the margin. */
static Vec3 away_from_glass(const Stage *stage, Vec3 at)
{
    const Vec3 size = stage->size;
    const float margin = float_min(GLASS_MARGIN + 3, 0.4f * float_min(size.x, size.z));
    return vec3(urgency(at.x, margin) - urgency(size.x - at.x, margin), 0,
                urgency(at.z, margin) - urgency(size.z - at.z, margin));
}

/* Full shoals keep apart, so that each can be told from the others. A shoal joins one of its lane
 * that is fleeing, or too small to make a ball. */
static Vec3 spacing_of(const School *school, const Bait *bait)
{
    Vec3 sum = {0};
    for (int i = 0; i < bait->schools.count; i++) {
        const School *other = &bait->schools.items[i];
        if (other == school || other->count == 0)
            continue;
        const bool joining =
            can_join(school, other) &&
            (int_min(school->count, other->count) < MIN_BALL || other->refuge_ticks > 0);
        const float distance = vec3_horizontal_distance(other->centre, school->centre);
        sum = vec3_add_scaled(sum, horizontal_direction(other->centre, school->centre),
                              joining ? (other->refuge_ticks > 0 ? -2 : -0.3f)
                                      : urgency(distance, SCHOOL_SPACING));
    }
    return sum;
}

static void steer_school(School *school, const Bait *bait, const Stage *stage)
{
    wander_advance(&school->wander, TICK);
    Vec3 turn = vec3_scale(vec3_cross(VEC3_UP, school->heading), 0.6f * school->wander.bend);
    turn = vec3_add_scaled(turn, away_from_glass(stage, school->centre), 14);
    turn = vec3_add_scaled(turn, spacing_of(school, bait), 3 * (1 - school->alarm));
    turn = vec3_add_scaled(turn, school->push, 5);
    if (school->anchored)
        turn = vec3_scale(vec3_horizontal(vec3_sub(school->home, school->centre)), 20);
    school->heading =
        vec3_normalize_or(vec3_add_scaled(school->heading, turn, TICK), vec3(1, 0, 0));
}

/* Returns the radius of the ring in which a ball of that many fish mills. */
static float ball_radius(int count)
{
    return 0.75f * sqrtf((float)count);
}

/* Separation. It also counts the fish of the school that are near enough to shelter this one. */
static Vec3 separation(const Fish *fish, const Bait *bait, const BaitContext *context, int *near)
{
    const float spacing = mix(3.5f, 2.2f, bait->schools.items[fish->school].alarm);
    Vec3 sum = {0};
    *near = 0;
    for (int i = 0; i < bait->prey.count; i++) {
        const Fish *other = &context->fish[bait->prey.items[i]];
        if (other == fish || other->school != fish->school)
            continue;
        const float distance = vec3_horizontal_distance(other->pose.position, fish->pose.position);
        *near += distance < 4;
        sum = vec3_add_scaled(sum, horizontal_direction(other->pose.position, fish->pose.position),
                              2 * urgency(distance, spacing));
    }
    return sum;
}

/* Alignment and cohesion: a calm fish follows its school, and an alarmed one circles its centre. */
static Vec3 follow_school(const Fish *fish, const School *school)
{
    const Vec3 centre = school->anchored ? school->home : school->centre;
    const Vec3 inward = horizontal_direction(fish->pose.position, centre);
    const float outside =
        vec3_horizontal_distance(fish->pose.position, centre) - ball_radius(school->count);
    const Vec3 cruising = vec3_add_scaled(school->heading, inward, clamp(0.5f * outside, 0, 2));
    if (school->count == 1)
        return cruising;
    Vec3 milling = vec3_add_scaled(vec3_cross(VEC3_UP, inward), inward, clamp(outside, -0.5f, 3));
    milling = vec3_add_scaled(milling, school->heading, school->anchored ? 0 : 0.45f);
    milling = vec3_add_scaled(milling, school->push, 3);
    return vec3_mix(cruising, milling, school->anchored ? 1 : school->alarm);
}

static const Head *alarming_head(const Fish *fish, const School *school, const BaitContext *context)
{
    for (int i = 0; !school->anchored && i < context->eel_count; i++) {
        const Head *head = &context->eels[i].head;
        if (head->lane == school->lane && is_aimed_at(head, fish->pose.position) &&
            vec3_distance(head->position, fish->pose.position) < KINDS[school->kind].alarm_distance)
            return head;
    }
    return NULL;
}

static void step_fish(Fish *fish, const Bait *bait, const BaitContext *context)
{
    const Stage *stage = context->avoidance->stage;
    const Species *species = &stage->scene.species[fish->pose.species];
    const School *school = &bait->schools.items[fish->school];
    const float cruise = modified(species->speed * KINDS[school->kind].speed, school->haste);
    const bool driven = vec3_length(school->push) > 0;
    int near = 0;
    FishSteering steering = {
        vec3_add(follow_school(fish, school), separation(fish, bait, context, &near)),
        cruise * mix(1, driven ? 1.4f : BALL_SPEED, school->alarm), 0.4f * school->alarm};

    const Head *threat = alarming_head(fish, school, context);
    if (threat && fish->flee_state == FISH_CRUISING)
        fish->flee_direction = horizontal_direction(threat->position, fish->pose.position);
    fish_update_flee_state(fish, threat != NULL && species->wary, 1);
    if (fish->flee_state == FISH_BURSTING)
        steering = (FishSteering){fish->flee_direction, species->burst, 1};

    const SteeringAgent agent = {fish->pose.position, fish->bearing, fish->speed, species->length,
                                 1};
    steering.direction =
        vec3_horizontal(vec3_add_scaled(steering.direction, avoid_steer(context->avoidance, &agent),
                                        float_max(3, 1.4f * vec3_length(steering.direction))));
    steering.speed = float_max(steering.speed, 0.1f);
    fish_apply_steering(fish, &steering);
    const float below = lane_height(stage, school->lane) - fish->pose.position.y;
    fish->lift = clamp(5 * below, -LANE_CHANGE_SPEED, LANE_CHANGE_SPEED);
    fish_step(fish, context->avoidance);

    const bool sheltered = school->kind == PREY_PUFFER || near >= MIN_BALL - 1;
    fish->pose.balled = move_toward(fish->pose.balled, sheltered ? school->alarm : 0, 4 * TICK);
}

void bait_step(Bait *bait, const BaitContext *context)
{
    count_schools(bait, context);
    School *schools = bait->schools.items;
    for (int i = 0; i < bait->schools.count; i++) {
        for (int j = 0; j < i; j++)
            if (can_join(&schools[j], &schools[i]) &&
                vec3_distance(schools[j].centre, schools[i].centre) < MERGE_DISTANCE)
                merge(bait, context, j, i);
        if (schools[i].count == 0)
            continue;
        schools[i].age++;
        react_to_heads(&schools[i], context);
        seek_refuge(&schools[i], bait);
        steer_school(&schools[i], bait, context->avoidance->stage);
    }
    for (int i = 0; i < bait->prey.count; i++)
        step_fish(&context->fish[bait->prey.items[i]], bait, context);
}
