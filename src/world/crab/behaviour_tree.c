#include "world/crab/behaviour_tree.h"

Outcome behaviour_run(const Behaviour *tree, int count, void *agent)
{
    if (tree->kind == NODE_CONDITION)
        return tree->holds(agent) ? OUTCOME_SUCCESS : OUTCOME_FAILURE;
    if (tree->kind == NODE_ACTION)
        return tree->act(agent);

    const Outcome onward = tree->kind == NODE_SEQUENCE ? OUTCOME_SUCCESS : OUTCOME_FAILURE;
    Outcome outcome = onward;
    for (int i = 1; outcome == onward && i < count && tree[i].depth > tree->depth; i++)
        if (tree[i].depth == tree->depth + 1)
            outcome = behaviour_run(&tree[i], count - i, agent);
    return outcome;
}
