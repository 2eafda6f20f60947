/* A track begins as a closed self-avoiding random walk on a coarse grid of pegs. Its sections
 * therefore keep apart, except where two diagonals cross, and there one flies over the other. The
 * pegs are then jittered, and a centripetal Catmull-Rom spline is drawn through them, smoothed,
 * lifted over the terrain and resampled by arc length. */
#include "world/race/track_gen.h"

#include <string.h>

enum { COLUMNS = 5, ROWS = 3, MIN_PEGS = 10, MAX_PEGS = 14 };
enum { POINTS = 24 * TRACK_RINGS, MAX_ATTEMPTS = 20 };

static const Vec3 MIN_TANK = {84, 24, 56}, MAX_BOARD = {72, 0, 42};
static const float JITTER = 0.1f;         /* As a fraction of the gap between pegs. */
static const float HEADROOM = 3.6f;       /* The track's least height over the ground. */
static const float FLYOVER_HEIGHT = 8.5f; /* How much higher a flyover is. */
/* The steepest ramp over the ground, from one point to the next. */
static const float MAX_RISE = 0.35f;

typedef struct {
    int column, row;
} Peg;

typedef struct {
    Peg pegs[MAX_PEGS];
    /* From each peg to the next, in eighths of a turn to the left of +x. */
    int directions[MAX_PEGS];
    int count;
} PegWalk;

void track_gen_configure(Scene *scene)
{
    Vec3 *size = &scene->tank.size;
    *size = vec3(float_max(size->x, MIN_TANK.x), float_max(size->y, MIN_TANK.y),
                 float_max(size->z, MIN_TANK.z));
    scene->terrain.base = clamp(scene->terrain.base, 0, 0.12f * size->y);
    scene->terrain.amplitude = float_min(scene->terrain.amplitude, 0.1f * size->y);
    scene->rim.width = float_min(scene->rim.width, 0.15f * size->z);
    scene->rim.height = float_min(scene->rim.height, 0.75f * size->y);
    for (int i = 0; i < scene->model_count; i++)
        scene->models[i].size = float_min(scene->models[i].size, 0.3f * size->y);
}

static int index_in_walk(const PegWalk *walk, Peg peg)
{
    for (int i = 0; i < walk->count; i++)
        if (walk->pegs[i].column == peg.column && walk->pegs[i].row == peg.row)
            return i;
    return NOT_FOUND;
}

static bool spans_the_board(const PegWalk *walk)
{
    bool left = false;
    bool right = false;
    bool back = false;
    for (const Peg *peg = walk->pegs; peg < walk->pegs + walk->count; peg++) {
        left |= peg->column == 0;
        right |= peg->column == COLUMNS - 1;
        back |= peg->row == 0;
    }
    return left && right && back;
}

/* Sums the bends to the right, in eighths of a turn. The loop as a whole goes round to the left. */
static int right_turns(const PegWalk *walk)
{
    int twist = 0;
    for (int i = 1; i <= walk->count; i++)
        twist +=
            int_max(4 - (walk->directions[i % walk->count] - walk->directions[i - 1] + 12) % 8, 0);
    return twist;
}

/* The walk starts with a straight along the front, and never turns by more than a right angle.
 * Returns whether it closed into an acceptable loop. */
static bool try_walk(PegWalk *walk, Rng *rng)
{
    static const Peg directions[8] = {{1, 0},  {1, -1}, {0, -1}, {-1, -1},
                                      {-1, 0}, {-1, 1}, {0, 1},  {1, 1}};
    const int first = (int)(rng_next(rng) % 2);
    *walk =
        (PegWalk){{{first, ROWS - 1}, {first + 1, ROWS - 1}, {first + 2, ROWS - 1}}, .count = 3};
    for (int direction = 0;;) {
        direction = (direction + 6 + (int)(rng_next(rng) % 5)) % 8;
        walk->directions[walk->count - 1] = direction;
        const Peg last = walk->pegs[walk->count - 1];
        const Peg next = {last.column + directions[direction].column,
                          last.row + directions[direction].row};
        const int met = index_in_walk(walk, next);
        if (met == 0)
            return directions[direction].column >= 0 && walk->count >= MIN_PEGS &&
                   spans_the_board(walk);
        if (met != NOT_FOUND || walk->count == MAX_PEGS || next.column < 0 ||
            next.column >= COLUMNS || next.row < 0 || next.row >= ROWS)
            return false;
        walk->pegs[walk->count++] = next;
    }
}

/* Two steps of the walk cross when they have the same midpoint. */
static bool steps_cross(const PegWalk *walk, int a, int b)
{
    const Peg *pegs = walk->pegs;
    const int after_a = (a + 1) % walk->count;
    const int after_b = (b + 1) % walk->count;
    return pegs[a].column + pegs[after_a].column == pegs[b].column + pegs[after_b].column &&
           pegs[a].row + pegs[after_a].row == pegs[b].row + pegs[after_b].row;
}

/* Sets each knot's height above the lowest line. Returns the number of crossings. */
static int raise_knots(const PegWalk *walk, Vec3 knots[], Rng *rng)
{
    const float phase = rng_between(rng, 0, TAU);
    const float waves = rng_between(rng, 1.5f, 3);
    for (int i = 0; i < walk->count; i++) {
        const float wave = sine(phase + waves * TAU * (float)i / (float)walk->count);
        knots[i].y = i < 3 ? 0 : 0.65f * FLYOVER_HEIGHT * smoothstep(-0.8f, 1, wave);
    }
    int crossings = 0;
    for (int under = 0; under < walk->count; under++) {
        for (int over = under + 1; over < walk->count; over++) {
            if (!steps_cross(walk, under, over))
                continue;
            knots[under].y = knots[under + 1].y = 0;
            knots[over].y = knots[(over + 1) % walk->count].y = FLYOVER_HEIGHT;
            crossings++;
        }
    }
    return crossings;
}

static void spread_knots(const Stage *stage, const PegWalk *walk, Vec3 knots[], Rng *rng)
{
    const RimSettings *rim = &stage->scene.rim;
    const float margin = TRACK_RADIUS + float_max(rim->height > 0 ? 0.8f * rim->width : 0, 3);
    const float width = clamp(stage->size.x - 2 * margin, 1, MAX_BOARD.x);
    const float depth = clamp(stage->size.z - 2 * margin, 1, MAX_BOARD.z);
    const float mirror = rng_next(rng) % 2 ? 1 : -1;
    for (int i = 0; i < walk->count; i++) {
        Vec3 jitter = rng_in_box(rng, vec3(-JITTER, 0, -JITTER), vec3(JITTER, 0, JITTER));
        jitter.z *= i < 3 ? 0 : 1;
        const float across = ((float)walk->pegs[i].column + jitter.x) / (COLUMNS - 1) - 0.5f;
        const float down = ((float)walk->pegs[i].row + jitter.z) / (ROWS - 1) - 0.5f;
        knots[i].x = stage->size.x / 2 + mirror * across * width;
        knots[i].z = stage->size.z / 2 + down * depth;
    }
}

/* Returns the tangent of a centripetal Catmull-Rom spline at `at`, per unit of its own
 * parameter. */
static Vec3 velocity_at(Vec3 before, Vec3 at, Vec3 after)
{
    const float in = sqrtf(float_max(vec3_distance(before, at), 1e-4f));
    const float out = sqrtf(float_max(vec3_distance(at, after), 1e-4f));
    return vec3_mix(vec3_scale(vec3_sub(at, before), 1 / in),
                    vec3_scale(vec3_sub(after, at), 1 / out), in / (in + out));
}

/* Evaluates the closed spline as a cubic Hermite curve. The parameter counts knots. */
static Vec3 spline_at(const Vec3 knots[], int count, float parameter)
{
    Vec3 near[4];
    for (int i = 0; i < 4; i++)
        near[i] = knots[((int)parameter + count - 1 + i) % count];
    const float u = fract(parameter);
    const float span = sqrtf(vec3_distance(near[1], near[2]));
    Vec3 point = vec3_mix(near[1], near[2], smoothstep(0, 1, u));
    point = vec3_add_scaled(point, velocity_at(near[0], near[1], near[2]),
                            span * u * (1 - u) * (1 - u));
    return vec3_add_scaled(point, velocity_at(near[1], near[2], near[3]), span * u * u * (u - 1));
}

/* Laplacian smoothing: each pass draws every point toward its neighbours, which opens the tightest
 * bends most. */
static void smooth(Vec3 points[POINTS], int passes)
{
    for (int pass = 0; pass < passes; pass++) {
        Vec3 was[POINTS];
        memcpy(was, points, sizeof was);
        for (int i = 0; i < POINTS; i++)
            points[i] = vec3_mix(
                was[i], vec3_mix(was[(i + POINTS - 1) % POINTS], was[(i + 1) % POINTS], 0.5f),
                0.5f);
    }
}

/* Returns the height of the highest terrain or solid between the fences there. */
static float ground_under(const Stage *stage, Vec3 point)
{
    float top = 0;
    for (int i = 0; i < 8; i++) {
        const Vec3 at =
            vec3_add_scaled(point, vec3_heading(TAU * (float)i / 8, 0), TRACK_RADIUS - 1);
        top = float_max(top, terrain_height(&stage->terrain, at.x, at.z));
    }
    for (int i = 0; i < stage->solids.count; i++) {
        const Sphere *solid = &stage->solids.items[i];
        if (vec3_horizontal_distance(solid->centre, point) < solid->radius + TRACK_RADIUS)
            top = float_max(top, solid->centre.y + solid->radius);
    }
    return top;
}

/* Turns heights above the ground into absolute heights, and limits the slope. Going round twice in
 * each direction carries every ramp to its foot. */
static void clear_the_ground(const Stage *stage, Vec3 points[POINTS])
{
    for (int i = 0; i < POINTS; i++)
        points[i].y += ground_under(stage, points[i]) + HEADROOM;
    for (int i = 0; i < 2 * POINTS; i++) {
        Vec3 *ahead = &points[(i + 1) % POINTS];
        Vec3 *behind = &points[POINTS - 1 - (i + 1) % POINTS];
        ahead->y = float_max(ahead->y, points[i % POINTS].y - MAX_RISE);
        behind->y = float_max(behind->y, points[POINTS - 1 - i % POINTS].y - MAX_RISE);
    }
    for (int i = 0; i < POINTS; i++)
        points[i].y = float_min(points[i].y, stage->surface - TRACK_RADIUS);
}

static void resample_by_arc_length(Track *track, const Vec3 points[POINTS])
{
    float reached[POINTS + 1] = {0};
    for (int i = 0; i < POINTS; i++)
        reached[i + 1] = reached[i] + vec3_distance(points[i], points[(i + 1) % POINTS]);
    track->length = reached[POINTS];
    for (int i = 0, from = 0; i < POINTS; i++) {
        const float goal = track->length * (float)i / POINTS;
        while (reached[from + 1] <= goal)
            from++;
        LIST_APPEND(track->points,
                    vec3_mix(points[from], points[(from + 1) % POINTS],
                             (goal - reached[from]) / (reached[from + 1] - reached[from])));
    }
}

static bool self_intersects(const Vec3 points[POINTS])
{
    for (int i = 0; i < POINTS; i++)
        for (int ahead = POINTS / 8; ahead <= POINTS / 2; ahead++)
            if (vec3_distance(points[i], points[(i + ahead) % POINTS]) < 1.6f * TRACK_RADIUS)
                return true;
    return false;
}

/* Rejection sampling. Plain loops close most easily, and would be nearly all that was seen unless
 * some right turns were required. */
static void choose_walk(PegWalk *walk, Vec3 knots[], int crossings, Rng *rng)
{
    const int min_right_turns = 1 + (int)(rng_next(rng) % 6);
    while (!try_walk(walk, rng) || right_turns(walk) < min_right_turns ||
           raise_knots(walk, knots, rng) != crossings || knots[0].y + knots[2].y > 0)
        continue;
}

static void generate_points(const Stage *stage, Vec3 points[POINTS], int crossings, Rng *rng)
{
    PegWalk walk;
    Vec3 knots[MAX_PEGS] = {0};
    choose_walk(&walk, knots, crossings, rng);
    spread_knots(stage, &walk, knots, rng);
    /* The gate is far enough along the straight for the eels to lie behind it. */
    const float gate = 1.25f;
    for (int i = 0; i < POINTS; i++)
        points[i] = spline_at(knots, walk.count, gate + (float)(i * walk.count) / POINTS);
    smooth(points, 30);
    clear_the_ground(stage, points);
    smooth(points, 8);
}

void track_generate(Stage *stage)
{
    Rng rng = rng_seeded(stage->seed, STREAM_TRACK);
    const bool figure_eight = rng_next(&rng) % 3 == 0;
    Vec3 points[POINTS];
    /* Over high ground a flyover may not fit, so later attempts do without one. */
    for (int try = 0; try == 0 || (try < MAX_ATTEMPTS && self_intersects(points)); try++)
        generate_points(stage, points, figure_eight && try < MAX_ATTEMPTS / 2, &rng);
    resample_by_arc_length(&stage->track, points);
}
