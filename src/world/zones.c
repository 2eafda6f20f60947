#include "world/zones.h"

#include <stdio.h>
#include <string.h>

Zones zones_from_scene(const Scene *scene)
{
    Zones furnishing = {.bowl_count = scene->bowl_count, .obstacle_count = scene->obstacle_count};
    memcpy(furnishing.bowls, scene->bowls, sizeof furnishing.bowls);
    memcpy(furnishing.obstacles, scene->obstacles, sizeof furnishing.obstacles);
    for (int i = 0; i < MAX_SPECIES; i++)
        furnishing.bowl_of[i] = scene_find_bowl(scene, scene->species[i].bowl);
    return furnishing;
}

void zones_to_scene(const Zones *furnishing, Scene *scene)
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

const Zone *zones_get(const Zones *furnishing, ZoneId piece)
{
    if (piece.kind == ZONE_BOWL && piece.index < furnishing->bowl_count)
        return &furnishing->bowls[piece.index];
    if (piece.kind == ZONE_OBSTACLE && piece.index < furnishing->obstacle_count)
        return &furnishing->obstacles[piece.index];
    return NULL;
}

ZoneId zones_next(const Zones *furnishing, ZoneId piece)
{
    piece.index++;
    while (!zones_get(furnishing, piece)) {
        if (piece.kind == ZONE_OBSTACLE)
            return (ZoneId){ZONE_NONE, 0};
        piece = (ZoneId){piece.kind + 1, 0};
    }
    return piece;
}

static Zone *balls_of(Zones *furnishing, ZoneKind kind)
{
    return kind == ZONE_BOWL ? furnishing->bowls : furnishing->obstacles;
}

static int *count_of(Zones *furnishing, ZoneKind kind)
{
    return kind == ZONE_BOWL ? &furnishing->bowl_count : &furnishing->obstacle_count;
}

static bool is_taken(const char *name, const Zone *balls, int count)
{
    for (int i = 0; i < count; i++)
        if (strcmp(balls[i].name, name) == 0)
            return true;
    return false;
}

ZoneId zones_add(Zones *furnishing, ZoneKind kind, Sphere sphere)
{
    Zone *balls = balls_of(furnishing, kind);
    int *count = count_of(furnishing, kind);
    if (*count == MAX_ZONES)
        return (ZoneId){ZONE_NONE, 0};
    Zone ball = {.sphere = sphere};
    for (int number = 1; number == 1 || is_taken(ball.name, balls, *count); number++)
        snprintf(ball.name, sizeof ball.name, "%s%d", kind == ZONE_BOWL ? "bowl" : "float", number);
    balls[*count] = ball;
    return (ZoneId){kind, (*count)++};
}

void zones_set_sphere(Zones *furnishing, ZoneId piece, Sphere sphere)
{
    balls_of(furnishing, piece.kind)[piece.index].sphere = sphere;
}

void zones_remove(Zones *furnishing, ZoneId piece)
{
    Zone *ball = &balls_of(furnishing, piece.kind)[piece.index];
    const int left = --*count_of(furnishing, piece.kind);
    memmove(ball, ball + 1, (size_t)(left - piece.index) * sizeof *ball);
    for (int i = 0; piece.kind == ZONE_BOWL && i < MAX_SPECIES; i++) {
        int *home = &furnishing->bowl_of[i];
        *home = *home == piece.index ? NOT_FOUND : *home - (*home > piece.index);
    }
}
