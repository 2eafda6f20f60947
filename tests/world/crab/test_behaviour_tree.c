#include "support/suite.h"
#include "world/crab/behaviour_tree.h"

/* It notes the first letter of each action that it takes. */
typedef struct {
    bool alarmed;
    char deeds[16];
} Agent;

static NodeStatus note(Agent *agent, char deed, NodeStatus status)
{
    agent->deeds[strlen(agent->deeds)] = deed;
    return status;
}

static NodeStatus win(void *agent)
{
    return note(agent, 'w', NODE_SUCCESS);
}

static NodeStatus lose(void *agent)
{
    return note(agent, 'l', NODE_FAILURE);
}

static NodeStatus toil(void *agent)
{
    return note(agent, 't', NODE_RUNNING);
}

static bool is_alarmed(const void *agent)
{
    return ((const Agent *)agent)->alarmed;
}

#define assert_run(tree, is_so, status, expected)                                    \
    do {                                                                              \
        Agent agent = {.alarmed = (is_so)};                                           \
        ck_assert_int_eq(behaviour_tree_tick(tree, COUNT_OF(tree), &agent), status); \
        ck_assert_str_eq(agent.deeds, expected);                                      \
    } while (0)

START_TEST(a_selector_stops_at_the_first_child_that_does_not_fail)
{
    static const BehaviourNode wins[] = {
        {0, SELECTOR}, {1, ACTION(lose)}, {1, ACTION(win)}, {1, ACTION(toil)}};
    static const BehaviourNode toils[] = {{0, SELECTOR}, {1, ACTION(toil)}, {1, ACTION(win)}};
    static const BehaviourNode loses[] = {{0, SELECTOR}, {1, ACTION(lose)}, {1, ACTION(lose)}};
    assert_run(wins, false, NODE_SUCCESS, "lw");
    assert_run(toils, false, NODE_RUNNING, "t");
    assert_run(loses, false, NODE_FAILURE, "ll");
}
END_TEST

START_TEST(a_sequence_stops_at_the_first_child_that_does_not_succeed)
{
    static const BehaviourNode loses[] = {
        {0, SEQUENCE}, {1, ACTION(win)}, {1, ACTION(lose)}, {1, ACTION(toil)}};
    static const BehaviourNode toils[] = {{0, SEQUENCE}, {1, ACTION(toil)}, {1, ACTION(win)}};
    static const BehaviourNode wins[] = {{0, SEQUENCE}, {1, ACTION(win)}, {1, ACTION(win)}};
    assert_run(loses, false, NODE_FAILURE, "wl");
    assert_run(toils, false, NODE_RUNNING, "t");
    assert_run(wins, false, NODE_SUCCESS, "ww");
}
END_TEST

START_TEST(a_condition_guards_its_own_branch_and_no_other)
{
    static const BehaviourNode tree[] = {
        {0, SELECTOR},     {1, SEQUENCE},    {2, CONDITION(is_alarmed)},
        {2, ACTION(win)},  {1, SEQUENCE},    {2, SELECTOR},
        {3, ACTION(lose)}, {3, ACTION(win)}, {2, ACTION(toil)}};
    assert_run(tree, true, NODE_SUCCESS, "w");
    assert_run(tree, false, NODE_RUNNING, "lwt");
}
END_TEST

SUITE(world_crab_behaviour_tree, a_selector_stops_at_the_first_child_that_does_not_fail,
      a_sequence_stops_at_the_first_child_that_does_not_succeed,
      a_condition_guards_its_own_branch_and_no_other)
