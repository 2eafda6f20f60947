/* world/zones.h: the bowls and obstacles, which can be changed while a tank runs. */
#ifndef EELTANK_WORLD_ZONES_H
#define EELTANK_WORLD_ZONES_H
#include "world/scene.h"

typedef struct {
    Ball bowls[MAX_BALLS], obstacles[MAX_BALLS];
    int bowl_count, obstacle_count;
    int bowl_of[MAX_SPECIES]; /* or NOT_FOUND, for a species that has the run of the tank */
} Furnishing;

typedef enum { PIECE_NONE, PIECE_BOWL, PIECE_OBSTACLE } PieceKind;

/* One bowl or obstacle, by its place in its array. Zeroed, it is none. */
typedef struct {
    PieceKind kind;
    int index;
} Piece;

Furnishing furnishing_of(const Scene *scene);

/* The radius of one that still leaves the fish somewhere to be. */
static inline float furnishing_largest_obstacle(Vec3 tank)
{
    return lesser(floorf(vec3_length(tank) / 3), 100);
}

/* The reverse: gives the scene these bowls and obstacles, and its species these homes. */
void furnishing_put_in(const Furnishing *furnishing, Scene *scene);

/* NULL if there is no such piece. */
const Ball *furnishing_ball(const Furnishing *furnishing, Piece piece);
/* Bowls come first, then obstacles, then none, and so round again. */
Piece furnishing_next(const Furnishing *furnishing, Piece piece);
/* It gets a name of its own. Returns none if there are MAX_BALLS of that kind already. */
Piece furnishing_add(Furnishing *furnishing, PieceKind kind, Sphere sphere);
/* For these two, the piece must be there. The species of a bowl that is removed are set free. */
void furnishing_place(Furnishing *furnishing, Piece piece, Sphere sphere);
void furnishing_remove(Furnishing *furnishing, Piece piece);
#endif
