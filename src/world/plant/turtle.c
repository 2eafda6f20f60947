/* The turtle interpretation of an L-system's symbols. */
#include "world/plant/turtle.h"

#include <stdbool.h>
#include <string.h>

#include "base/box.h"

enum { MAX_THINNING = 8, MAX_ARGUMENT_LENGTH = 20 };

typedef struct {
    Vec3 position, heading, left, up;
    int branch; /* The branch that ends where the turtle stands. */
    int thinning, tint;
} TurtlePose;

/* A polygon whose closing brace has not been reached. */
typedef struct {
    Vec3 first, last;
    int corners;
} OpenPolygon;

typedef struct {
    TurtlePose pose;
    float angle, jitter;
    Rng *rng;
    LIST_OF(TurtlePose) stack;
    LIST_OF(OpenPolygon) polygons;
    Box3 box; /* The bounds of all that it has drawn, and of the origin. */
    PlantShape shape;
} Turtle;

/* Turns `a` toward `b` by about so many radians. */
static void turn(const Turtle *turtle, Vec3 *a, Vec3 *b, float radians)
{
    const float angle = radians * (1 + turtle->jitter * rng_between(turtle->rng, -1, 1));
    const float cos_angle = cosine(angle);
    const float sin_angle = sine(angle);
    const Vec3 was = *a;
    *a = vec3_normalize(vec3_add_scaled(vec3_scale(was, cos_angle), *b, sin_angle));
    *b = vec3_normalize(vec3_add_scaled(vec3_scale(*b, cos_angle), was, -sin_angle));
}

static void extend_polygon(Turtle *turtle, OpenPolygon *polygon)
{
    const Vec3 corner = turtle->pose.position;
    const bool closes = vec3_distance(corner, polygon->first) < 1e-3f;
    if (polygon->corners >= 2 && !closes) {
        const PlantTriangle facet = {{polygon->first, polygon->last, corner}, turtle->pose.tint};
        LIST_APPEND(turtle->shape.triangles, facet);
    }
    polygon->last = corner;
    polygon->corners++;
    box_include(&turtle->box, corner);
}

static void step(Turtle *turtle, float length, bool draws)
{
    TurtlePose *pose = &turtle->pose;
    const Branch branch = {pose->position, vec3_add_scaled(pose->position, pose->heading, length),
                           pose->branch, pose->thinning, pose->tint};
    pose->position = branch.to;
    pose->branch = draws ? turtle->shape.branches.count : NO_BRANCH;
    if (draws) {
        LIST_APPEND(turtle->shape.branches, branch);
        box_include(&turtle->box, branch.from);
        box_include(&turtle->box, branch.to);
    }
    if (turtle->polygons.count > 0)
        extend_polygon(turtle, &turtle->polygons.items[turtle->polygons.count - 1]);
}

static void add_leaf(Turtle *turtle)
{
    const TurtlePose *pose = &turtle->pose;
    const Leaf leaf = {pose->position, pose->heading, pose->left, pose->thinning, pose->tint};
    LIST_APPEND(turtle->shape.leaves, leaf);
    box_include(&turtle->box, vec3_add(pose->position, pose->heading));
}

TurtleArgument turtle_argument(const char *text)
{
    if (text[0] != '(')
        return (TurtleArgument){0};
    const size_t length = strspn(text + 1, "+-.0123456789");
    if (length == 0 || length > MAX_ARGUMENT_LENGTH || text[1 + length] != ')')
        return (TurtleArgument){0};
    char *end = NULL;
    const float value = (float)strtod(text + 1, &end);
    return *end == ')' ? (TurtleArgument){(int)length + 2, value} : (TurtleArgument){0};
}

int turtle_step_count(float length)
{
    return (int)ceilf(fabsf(length));
}

/* Returns the number of ! symbols that comes nearest to a relative thickness. */
static int thinning_for(float thickness)
{
    int thinning = 0;
    while (thinning < MAX_THINNING &&
           turtle_thickness(thinning) + turtle_thickness(thinning + 1) > 2 * thickness)
        thinning++;
    return thinning;
}

static void interpret(Turtle *turtle, char symbol, TurtleArgument argument)
{
    const float angle = argument.length ? argument.value * DEGREE : turtle->angle;
    const float length = argument.length ? argument.value : 1;
    TurtlePose *pose = &turtle->pose;
    const OpenPolygon polygon = {pose->position, pose->position, 1};
    switch (symbol) {
    case 'F':
    case 'f':
        for (int i = 0, count = turtle_step_count(length); i < count; i++)
            step(turtle, length / (float)count, symbol == 'F');
        break;
    case '+':
    case '-':
        turn(turtle, &pose->heading, &pose->left, symbol == '+' ? angle : -angle);
        break;
    case '^':
    case '&':
        turn(turtle, &pose->heading, &pose->up, symbol == '^' ? angle : -angle);
        break;
    case '/':
    case '\\':
        turn(turtle, &pose->left, &pose->up, symbol == '/' ? angle : -angle);
        break;
    case '|':
        pose->heading = vec3_scale(pose->heading, -1);
        pose->left = vec3_scale(pose->left, -1);
        break;
    case '[':
        LIST_APPEND(turtle->stack, *pose);
        break;
    case ']':
        if (turtle->stack.count > 0)
            *pose = turtle->stack.items[--turtle->stack.count];
        break;
    case '{':
        LIST_APPEND(turtle->polygons, polygon);
        break;
    case '}':
        turtle->polygons.count = int_max(turtle->polygons.count - 1, 0);
        break;
    case '~':
        add_leaf(turtle);
        break;
    case '!':
        pose->thinning = argument.length ? thinning_for(argument.value) : pose->thinning + 1;
        break;
    default:
        pose->tint += symbol == '\'';
    }
}

PlantShape turtle_draw(const char *symbols, float angle, float jitter, Rng *rng)
{
    Turtle turtle = {
        .pose = {.heading = {0, 1, 0}, .left = {-1, 0, 0}, .up = {0, 0, 1}, .branch = NO_BRANCH},
        .angle = angle,
        .jitter = jitter,
        .rng = rng,
    };
    while (*symbols) {
        const TurtleArgument argument = turtle_argument(symbols + 1);
        interpret(&turtle, *symbols, argument);
        symbols += 1 + argument.length;
    }
    free(turtle.stack.items);
    free(turtle.polygons.items);
    turtle.shape.low = turtle.box.min;
    turtle.shape.high = turtle.box.max;
    return turtle.shape;
}

void plant_shape_destroy(PlantShape *shape)
{
    free(shape->branches.items);
    free(shape->triangles.items);
    free(shape->leaves.items);
}

float turtle_thickness(int thinning)
{
    float thickness = 1;
    for (int i = 0; i < int_min(thinning, MAX_THINNING); i++)
        thickness *= 0.75f;
    return thickness;
}
