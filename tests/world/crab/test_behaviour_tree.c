/* Tests selectors, sequences and conditions. */
#include "support/suite.h"
#include "world/crab/behaviour_tree.h"

/* An agent that logs a letter for each action that it takes. */
typedef struct {
    bool alarmed;
    char log[16];
} Agent;

static NodeStatus note(Agent *agent, char letter, NodeStatus status)
{
    agent->log[strlen(agent->log)] = letter;
    return status;
}

static NodeStatus succeed(void *agent)
{
    return note(agent, 'w', NODE_SUCCESS);
}

static NodeStatus fail_action(void *agent)
{
    return note(agent, 'l', NODE_FAILURE);
}

static NodeStatus keep_running(void *agent)
{
    return note(agent, 't', NODE_RUNNING);
}

static bool is_alarmed(const void *agent)
{
    return ((const Agent *)agent)->alarmed;
}

#define assert_run(tree, is_so, status, expected)                                    \
    do {                                                                             \
        Agent agent = {.alarmed = (is_so)};                                          \
        ck_assert_int_eq(behaviour_tree_tick(tree, COUNT_OF(tree), &agent), status); \
        ck_assert_str_eq(agent.log, expected);                                       \
    } while (0)

START_TEST(a_selector_stops_at_the_first_child_that_does_not_fail)
{
    static const BehaviourNode wins[] = {
        {0, SELECTOR}, {1, ACTION(fail_action)}, {1, ACTION(succeed)}, {1, ACTION(keep_running)}};
    static const BehaviourNode toils[] = {
        {0, SELECTOR}, {1, ACTION(keep_running)}, {1, ACTION(succeed)}};
    static const BehaviourNode loses[] = {
        {0, SELECTOR}, {1, ACTION(fail_action)}, {1, ACTION(fail_action)}};
    assert_run(wins, false, NODE_SUCCESS, "lw");
    assert_run(toils, false, NODE_RUNNING, "t");
    assert_run(loses, false, NODE_FAILURE, "ll");
}
END_TEST

START_TEST(a_sequence_stops_at_the_first_child_that_does_not_succeed)
{
    static const BehaviourNode loses[] = {
        {0, SEQUENCE}, {1, ACTION(succeed)}, {1, ACTION(fail_action)}, {1, ACTION(keep_running)}};
    static const BehaviourNode toils[] = {
        {0, SEQUENCE}, {1, ACTION(keep_running)}, {1, ACTION(succeed)}};
    static const BehaviourNode wins[] = {{0, SEQUENCE}, {1, ACTION(succeed)}, {1, ACTION(succeed)}};
    assert_run(loses, false, NODE_FAILURE, "wl");
    assert_run(toils, false, NODE_RUNNING, "t");
    assert_run(wins, false, NODE_SUCCESS, "ww");
}
END_TEST

START_TEST(a_condition_guards_its_own_branch_and_no_other)
{
    static const BehaviourNode tree[] = {{0, SELECTOR},
                                         {1, SEQUENCE},
                                         {2, CONDITION(is_alarmed)},
                                         {2, ACTION(succeed)},
                                         {1, SEQUENCE},
                                         {2, SELECTOR},
                                         {3, ACTION(fail_action)},
                                         {3, ACTION(succeed)},
                                         {2, ACTION(keep_running)}};
    assert_run(tree, true, NODE_SUCCESS, "w");
    assert_run(tree, false, NODE_RUNNING, "lwt");
}
END_TEST

SUITE(world_crab_behaviour_tree, a_selector_stops_at_the_first_child_that_does_not_fail,
      a_sequence_stops_at_the_first_child_that_does_not_succeed,
      a_condition_guards_its_own_branch_and_no_other)
