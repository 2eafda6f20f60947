/* world/crab/behaviour_tree.h: behaviour trees, written as outlines.
 *
 * A tree is a table of nodes, each followed by its children, which are one deeper. It is walked
 * afresh from the root each time, so what is urgent interrupts what is not. All that is to be
 * remembered is kept by the agent, and so one table serves any number of them. */
#ifndef EELTANK_WORLD_CRAB_BEHAVIOUR_TREE_H
#define EELTANK_WORLD_CRAB_BEHAVIOUR_TREE_H
#include <stdbool.h>

typedef enum { NODE_FAILURE, NODE_SUCCESS, NODE_RUNNING } Outcome;

typedef enum {
    NODE_SELECTOR,  /* tries its children in turn until one does not fail */
    NODE_SEQUENCE,  /* tries them until one does not succeed */
    NODE_CONDITION, /* succeeds if `holds` does, and otherwise fails */
    NODE_ACTION,    /* has the outcome of `act` */
} NodeKind;

typedef struct {
    int depth; /* 0 for the root */
    NodeKind kind;
    bool (*condition)(const void *agent);
    Outcome (*action)(void *agent);
} BehaviourNode;

/* What follows the depth in a row, as in {2, CONDITION(is_hungry)}. */
#define SELECTOR .kind = NODE_SELECTOR
#define SEQUENCE .kind = NODE_SEQUENCE
#define CONDITION(function) .kind = NODE_CONDITION, .condition = (function)
#define ACTION(function) .kind = NODE_ACTION, .action = (function)

/* `tree` has `count` rows, and at least its root. */
Outcome behaviour_tree_tick(const BehaviourNode *tree, int count, void *agent);
#endif
