#include "world/zones.h"

#include <stdio.h>
#include <string.h>

Furnishing furnishing_of(const Scene *scene)
{
    Furnishing furnishing = {.bowl_count = scene->bowl_count,
                             .obstacle_count = scene->obstacle_count};
    memcpy(furnishing.bowls, scene->bowls, sizeof furnishing.bowls);
    memcpy(furnishing.obstacles, scene->obstacles, sizeof furnishing.obstacles);
    for (int i = 0; i < MAX_SPECIES; i++)
        furnishing.bowl_of[i] = scene_find_bowl(scene, scene->species[i].bowl);
    return furnishing;
}

void furnishing_put_in(const Furnishing *furnishing, Scene *scene)
{
    scene->bowl_count = furnishing->bowl_count;
    scene->obstacle_count = furnishing->obstacle_count;
    memcpy(scene->bowls, furnishing->bowls, sizeof scene->bowls);
    memcpy(scene->obstacles, furnishing->obstacles, sizeof scene->obstacles);
    for (int i = 0; i < scene->species_count; i++) {
        const int bowl = furnishing->bowl_of[i];
        snprintf(scene->species[i].bowl, NAME_SIZE, "%s",
                 bowl == NOT_FOUND ? "" : furnishing->bowls[bowl].name);
    }
}

const Ball *furnishing_ball(const Furnishing *furnishing, Piece piece)
{
    if (piece.kind == PIECE_BOWL && piece.index < furnishing->bowl_count)
        return &furnishing->bowls[piece.index];
    if (piece.kind == PIECE_OBSTACLE && piece.index < furnishing->obstacle_count)
        return &furnishing->obstacles[piece.index];
    return NULL;
}

Piece furnishing_next(const Furnishing *furnishing, Piece piece)
{
    piece.index++;
    while (!furnishing_ball(furnishing, piece)) {
        if (piece.kind == PIECE_OBSTACLE)
            return (Piece){PIECE_NONE, 0};
        piece = (Piece){piece.kind + 1, 0};
    }
    return piece;
}

static Ball *balls_of(Furnishing *furnishing, PieceKind kind)
{
    return kind == PIECE_BOWL ? furnishing->bowls : furnishing->obstacles;
}

static int *count_of(Furnishing *furnishing, PieceKind kind)
{
    return kind == PIECE_BOWL ? &furnishing->bowl_count : &furnishing->obstacle_count;
}

static bool is_taken(const char *name, const Ball *balls, int count)
{
    for (int i = 0; i < count; i++)
        if (strcmp(balls[i].name, name) == 0)
            return true;
    return false;
}

Piece furnishing_add(Furnishing *furnishing, PieceKind kind, Sphere sphere)
{
    Ball *balls = balls_of(furnishing, kind);
    int *count = count_of(furnishing, kind);
    if (*count == MAX_BALLS)
        return (Piece){PIECE_NONE, 0};
    Ball ball = {.sphere = sphere};
    for (int number = 1; number == 1 || is_taken(ball.name, balls, *count); number++)
        snprintf(ball.name, sizeof ball.name, "%s%d", kind == PIECE_BOWL ? "bowl" : "float",
                 number);
    balls[*count] = ball;
    return (Piece){kind, (*count)++};
}

void furnishing_place(Furnishing *furnishing, Piece piece, Sphere sphere)
{
    balls_of(furnishing, piece.kind)[piece.index].sphere = sphere;
}

void furnishing_remove(Furnishing *furnishing, Piece piece)
{
    Ball *ball = &balls_of(furnishing, piece.kind)[piece.index];
    const int left = --*count_of(furnishing, piece.kind);
    memmove(ball, ball + 1, (size_t)(left - piece.index) * sizeof *ball);
    for (int i = 0; piece.kind == PIECE_BOWL && i < MAX_SPECIES; i++) {
        int *home = &furnishing->bowl_of[i];
        *home = *home == piece.index ? NOT_FOUND : *home - (*home > piece.index);
    }
}
