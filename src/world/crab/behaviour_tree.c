/* Evaluates a behaviour tree, depth first. */
#include "world/crab/behaviour_tree.h"

NodeStatus behaviour_tree_tick(const BehaviourNode *tree, int count, void *agent)
{
    if (tree->kind == NODE_CONDITION)
        return tree->condition(agent) ? NODE_SUCCESS : NODE_FAILURE;
    if (tree->kind == NODE_ACTION)
        return tree->action(agent);

    /* A sequence and a selector differ only in the status that makes them go on to the next
     * child. */
    const NodeStatus keep_going = tree->kind == NODE_SEQUENCE ? NODE_SUCCESS : NODE_FAILURE;
    NodeStatus status = keep_going;
    for (int i = 1; status == keep_going && i < count && tree[i].depth > tree->depth; i++)
        if (tree[i].depth == tree->depth + 1)
            status = behaviour_tree_tick(&tree[i], count - i, agent);
    return status;
}
