#include "world/crab/behaviour_tree.h"

Outcome behaviour_tree_tick(const BehaviourNode *tree, int count, void *agent)
{
    if (tree->kind == NODE_CONDITION)
        return tree->condition(agent) ? NODE_SUCCESS : NODE_FAILURE;
    if (tree->kind == NODE_ACTION)
        return tree->action(agent);

    const Outcome onward = tree->kind == NODE_SEQUENCE ? NODE_SUCCESS : NODE_FAILURE;
    Outcome outcome = onward;
    for (int i = 1; outcome == onward && i < count && tree[i].depth > tree->depth; i++)
        if (tree[i].depth == tree->depth + 1)
            outcome = behaviour_tree_tick(&tree[i], count - i, agent);
    return outcome;
}
