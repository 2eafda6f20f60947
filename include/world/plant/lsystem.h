/* world/plant/lsystem.h: grammars that grow a string of symbols, each generation replacing all at
 * once.
 *
 * Symbols are printable ASCII. Blanks are ignored. Rules look like "X=F[+X]-X, F=FF". A
 * symbol with several rules takes one of them at random, each time that it is replaced. */
#ifndef EELTANK_WORLD_PLANT_LSYSTEM_H
#define EELTANK_WORLD_PLANT_LSYSTEM_H
#include "base/error.h"
#include "base/rng.h"
#include "world/scene.h"

/* In doubles, for growth knows no bounds. */
typedef struct {
    double symbols, branches; /* when grown, on average; a branch is an F */
    double max_steps;         /* the most that there can be of F, f and ~ */
    double max_symbols;       /* the most symbols that any generation can have */
    bool stochastic;          /* no two plants are alike */
} GrowthEstimate;

/* Whether the text is well formed, with its brackets and braces in balance. */
bool lsystem_check_axiom(const char *axiom, SourceLocation place, Error *error);
bool lsystem_check_rules(const char *rules, SourceLocation place, Error *error);

/* These take a grammar that has passed the checks. The census grows nothing, so it is quick. */
GrowthEstimate lsystem_estimate(const PlantKind *kind);
/* The caller frees the string. */
char *lsystem_grow(const PlantKind *kind, Rng *rng);
#endif
