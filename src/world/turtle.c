#include "world/turtle.h"

#include <stdbool.h>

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
    float cosine, sine;
    LIST_OF(Pose) saved;
    LIST_OF(Outline) outlines;
    Drawing drawing;
} Turtle;

/* Turns `a` toward `b` by the turtle's angle, or away from it when `sign` is -1. */
static void turn(const Turtle *turtle, Vec3 *a, Vec3 *b, float sign)
{
    const Vec3 was = *a;
    *a = vec3_unit(vec3_along(vec3_scale(was, turtle->cosine), *b, sign * turtle->sine));
    *b = vec3_unit(vec3_along(vec3_scale(*b, turtle->cosine), was, -sign * turtle->sine));
}

static void include_in_box(Drawing *drawing, Vec3 point)
{
    const Vec3 low = drawing->low;
    const Vec3 high = drawing->high;
    drawing->low = vec3(lesser(low.x, point.x), lesser(low.y, point.y), lesser(low.z, point.z));
    drawing->high =
        vec3(greater(high.x, point.x), greater(high.y, point.y), greater(high.z, point.z));
}

static void extend_outline(Turtle *turtle, Outline *outline)
{
    const Vec3 corner = turtle->pose.position;
    const bool closes = vec3_distance(corner, outline->first) < 1e-3f;
    if (outline->corners >= 2 && !closes) {
        const Leaf leaf = {{outline->first, outline->last, corner}, turtle->pose.tint};
        LIST_APPEND(turtle->drawing.leaves, leaf);
    }
    outline->last = corner;
    outline->corners++;
    include_in_box(&turtle->drawing, corner);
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
        include_in_box(&turtle->drawing, branch.from);
        include_in_box(&turtle->drawing, branch.to);
    }
    if (turtle->outlines.count > 0)
        extend_outline(turtle, &turtle->outlines.items[turtle->outlines.count - 1]);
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
    default:
        pose->thinning += symbol == '!';
        pose->tint += symbol == '\'';
    }
}

Drawing turtle_draw(const char *symbols, float angle)
{
    Turtle turtle = {
        .pose = {.heading = {0, 1, 0}, .left = {-1, 0, 0}, .up = {0, 0, 1}, .branch = NO_BRANCH},
        .cosine = cosine(angle),
        .sine = sine(angle),
    };
    for (; *symbols; symbols++)
        obey(&turtle, *symbols);
    free(turtle.saved.items);
    free(turtle.outlines.items);
    return turtle.drawing;
}

void drawing_destroy(Drawing *drawing)
{
    free(drawing->branches.items);
    free(drawing->leaves.items);
}
