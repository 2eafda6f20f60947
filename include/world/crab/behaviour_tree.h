/* world/crab/behaviour_tree.h: a behaviour tree (behavior tree), written as an indented table.
 * crab.c has an example.
 *
 * The leaves test conditions and take actions, and selectors and sequences combine them. In the
 * table each node is followed by its children, whose depth is one more. The tree is reactive:
 * every tick starts again at the root, so an urgent branch interrupts a later one. The agent
 * holds all the state, so one table serves any number of agents. */
#ifndef EELTANK_WORLD_CRAB_BEHAVIOUR_TREE_H
#define EELTANK_WORLD_CRAB_BEHAVIOUR_TREE_H
#include <stdbool.h>

/* NODE_RUNNING means that an action needs more ticks. It stops both selectors and sequences. */
typedef enum { NODE_FAILURE, NODE_SUCCESS, NODE_RUNNING } NodeStatus;

typedef enum {
    NODE_SELECTOR,  /* Tries its children in turn, until one does not fail: an "or". */
    NODE_SEQUENCE,  /* Runs its children in turn, until one does not succeed: an "and". */
    NODE_CONDITION, /* Succeeds if `condition` returns true, and otherwise fails. */
    NODE_ACTION,    /* Has the status that `action` returns. */
} NodeKind;

typedef struct {
    int depth; /* The root's depth is 0. */
    NodeKind kind;
    bool (*condition)(const void *agent);
    NodeStatus (*action)(void *agent);
} BehaviourNode;

/* These fill in a row after its depth, as in {2, CONDITION(is_hungry)}. */
#define SELECTOR .kind = NODE_SELECTOR
#define SEQUENCE .kind = NODE_SEQUENCE
#define CONDITION(function) .kind = NODE_CONDITION, .condition = (function)
#define ACTION(function) .kind = NODE_ACTION, .action = (function)

/* Evaluates the tree once, and returns the root's status. `tree` has `count` rows, at least one. */
NodeStatus behaviour_tree_tick(const BehaviourNode *tree, int count, void *agent);
#endif
