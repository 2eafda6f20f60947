/* world/crab/behaviour_tree.h: behaviour trees, written as outlines.
 *
 * A tree is a table of nodes, each followed by its children, which are one deeper. It is walked
 * afresh from the root each time, so what is urgent interrupts what is not. All that is to be
 * remembered is kept by the agent, and so one table serves any number of them. */
#ifndef EELTANK_WORLD_CRAB_BEHAVIOUR_TREE_H
#define EELTANK_WORLD_CRAB_BEHAVIOUR_TREE_H
#include <stdbool.h>

typedef enum { OUTCOME_FAILURE, OUTCOME_SUCCESS, OUTCOME_RUNNING } Outcome;

typedef enum {
    NODE_SELECTOR,  /* tries its children in turn until one does not fail */
    NODE_SEQUENCE,  /* tries them until one does not succeed */
    NODE_CONDITION, /* succeeds if `holds` does, and otherwise fails */
    NODE_ACTION,    /* has the outcome of `act` */
} NodeKind;

typedef struct {
    int depth; /* 0 for the root */
    NodeKind kind;
    bool (*holds)(const void *agent);
    Outcome (*act)(void *agent);
} Behaviour;

/* What follows the depth in a row, as in {2, CONDITION(is_hungry)}. */
#define SELECTOR .kind = NODE_SELECTOR
#define SEQUENCE .kind = NODE_SEQUENCE
#define CONDITION(function) .kind = NODE_CONDITION, .holds = (function)
#define ACTION(function) .kind = NODE_ACTION, .act = (function)

/* `tree` has `count` rows, and at least its root. */
Outcome behaviour_run(const Behaviour *tree, int count, void *agent);
#endif
