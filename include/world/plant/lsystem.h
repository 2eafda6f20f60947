/* world/plant/lsystem.h: L-systems (Lindenmayer systems), the grammars from which plants grow.
 *
 * An L-system starts with a string, the axiom. In each generation, every symbol that has a rule
 * is replaced by that rule's successor, all at once. With the axiom "X" and the rules
 * "X=F[+X]-X, F=FF":
 *   generation 1:  F[+X]-X
 *   generation 2:  FF[+F[+X]-X]-F[+X]-X
 * turtle.h then reads the string as drawing commands.
 *
 * Symbols are printable ASCII, and blanks are ignored. A symbol with several rules takes one at
 * random each time it is replaced, which makes the L-system stochastic. A weight before
 * each successor, as in "F=(0.7)F[+F], F=(0.3)F", makes some likelier than others.
 *
 * A symbol may have a constant argument, as in "F(2)" or "+(-60)". Such a turtle command is never
 * replaced. format/scene/grammar.h translates the notation of books into this form. */
#ifndef EELTANK_WORLD_PLANT_LSYSTEM_H
#define EELTANK_WORLD_PLANT_LSYSTEM_H
#include "base/error.h"
#include "base/rng.h"
#include "world/scene.h"

/* How large a plant will be. The counts are doubles, because growth is exponential. */
typedef struct {
    double symbols, branches; /* The expected counts when grown. A branch is an F. */
    double max_steps;         /* The most that there can be of F, f and ~. */
    double max_symbols;       /* The most symbols that any generation can have. */
    bool stochastic;          /* Plants of this kind differ from one another. */
} GrowthEstimate;

/* Each checks that the text is well formed, with its brackets and braces in balance. */
bool lsystem_check_axiom(const char *axiom, SourceLocation location, Error *error);
bool lsystem_check_rules(const char *rules, SourceLocation location, Error *error);

/* The next two need a grammar that has passed the checks. The estimate builds no string, so it
 * is quick. */
GrowthEstimate lsystem_estimate(const PlantKind *kind);
/* Returns the last generation's string, which the caller frees. */
char *lsystem_grow(const PlantKind *kind, Rng *rng);
#endif
