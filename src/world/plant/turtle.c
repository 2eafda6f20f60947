#include "world/plant/turtle.h"

#include <stdbool.h>

#include "base/box.h"

typedef struct {
    Vec3 position, heading, left, up;
    int branch; /* the one that ends where it stands */
    int thinning, tint;
} Pose;

/* A polygon in the making. */
typedef struct {
    Vec3 first, last;
    int corners;
} Outline;

typedef struct {
    Pose pose;
    float angle, jitter;
    Rng *rng;
    LIST_OF(Pose) saved;
    LIST_OF(Outline) outlines;
    Box3 box; /* around all that it has drawn, and the origin */
    PlantShape drawing;
} Turtle;

/* Turns `a` toward `b` by the turtle's angle, or away from it when `sign` is -1. */
static void turn(const Turtle *turtle, Vec3 *a, Vec3 *b, float sign)
{
    const float angle =
        sign * turtle->angle * (1 + turtle->jitter * rng_between(turtle->rng, -1, 1));
    const float kept = cosine(angle);
    const float swapped = sine(angle);
    const Vec3 was = *a;
    *a = vec3_normalize(vec3_add_scaled(vec3_scale(was, kept), *b, swapped));
    *b = vec3_normalize(vec3_add_scaled(vec3_scale(*b, kept), was, -swapped));
}

static void extend_outline(Turtle *turtle, Outline *outline)
{
    const Vec3 corner = turtle->pose.position;
    const bool closes = vec3_distance(corner, outline->first) < 1e-3f;
    if (outline->corners >= 2 && !closes) {
        const Facet facet = {{outline->first, outline->last, corner}, turtle->pose.tint};
        LIST_APPEND(turtle->drawing.triangles, facet);
    }
    outline->last = corner;
    outline->corners++;
    box_include(&turtle->box, corner);
}

static void step(Turtle *turtle, bool draws)
{
    Pose *pose = &turtle->pose;
    const Branch branch = {pose->position, vec3_add(pose->position, pose->heading), pose->branch,
                           pose->thinning, pose->tint};
    pose->position = branch.to;
    pose->branch = draws ? turtle->drawing.branches.count : NO_BRANCH;
    if (draws) {
        LIST_APPEND(turtle->drawing.branches, branch);
        box_include(&turtle->box, branch.from);
        box_include(&turtle->box, branch.to);
    }
    if (turtle->outlines.count > 0)
        extend_outline(turtle, &turtle->outlines.items[turtle->outlines.count - 1]);
}

static void sprout(Turtle *turtle)
{
    const Pose *pose = &turtle->pose;
    const Leaf leaf = {pose->position, pose->heading, pose->left, pose->thinning, pose->tint};
    LIST_APPEND(turtle->drawing.leaves, leaf);
    box_include(&turtle->box, vec3_add(pose->position, pose->heading));
}

static void obey(Turtle *turtle, char symbol)
{
    Pose *pose = &turtle->pose;
    const Outline outline = {pose->position, pose->position, 1};
    switch (symbol) {
    case 'F':
    case 'f':
        step(turtle, symbol == 'F');
        break;
    case '+':
    case '-':
        turn(turtle, &pose->heading, &pose->left, symbol == '+' ? 1 : -1);
        break;
    case '^':
    case '&':
        turn(turtle, &pose->heading, &pose->up, symbol == '^' ? 1 : -1);
        break;
    case '/':
    case '\\':
        turn(turtle, &pose->left, &pose->up, symbol == '/' ? 1 : -1);
        break;
    case '|':
        pose->heading = vec3_scale(pose->heading, -1);
        pose->left = vec3_scale(pose->left, -1);
        break;
    case '[':
        LIST_APPEND(turtle->saved, *pose);
        break;
    case ']':
        if (turtle->saved.count > 0)
            *pose = turtle->saved.items[--turtle->saved.count];
        break;
    case '{':
        LIST_APPEND(turtle->outlines, outline);
        break;
    case '}':
        turtle->outlines.count = int_max(turtle->outlines.count - 1, 0);
        break;
    case '~':
        sprout(turtle);
        break;
    default:
        pose->thinning += symbol == '!';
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
    for (; *symbols; symbols++)
        obey(&turtle, *symbols);
    free(turtle.saved.items);
    free(turtle.outlines.items);
    turtle.drawing.low = turtle.box.min;
    turtle.drawing.high = turtle.box.max;
    return turtle.drawing;
}

void plant_shape_destroy(PlantShape *drawing)
{
    free(drawing->branches.items);
    free(drawing->triangles.items);
    free(drawing->leaves.items);
}

float turtle_thickness(int thinning)
{
    float thickness = 1;
    for (int i = 0; i < int_min(thinning, 8); i++)
        thickness *= 0.75f;
    return thickness;
}
