/* Tests L-system rewriting and its turtle interpretation. */
#include "support/suite.h"
#include "world/plant/lsystem.h"
#include "world/plant/turtle.h"

static const PlantKind FERN = {
    .axiom = "X", .rules = "X=F+[[X]-X]-F[-FX]+X, F=FF", .generations = 5};

static void assert_near(Vec3 actual, Vec3 expected)
{
    ck_assert_msg(vec3_distance(actual, expected) < 2e-3f, "(%g, %g, %g) is not (%g, %g, %g)",
                  actual.x, actual.y, actual.z, expected.x, expected.y, expected.z);
}

START_TEST(a_generation_replaces_all_symbols_at_once)
{
    char *grown = lsystem_grow(
        &(PlantKind){.axiom = "A+", .rules = "A = AB; B = A", .generations = 4}, &(Rng){0});
    ck_assert_str_eq(grown, "ABAABABA+");
    free(grown);
}
END_TEST

START_TEST(the_fern_has_its_published_counts_and_extent)
{
    const GrowthEstimate estimate = lsystem_estimate(&FERN);
    char *grown = lsystem_grow(&FERN, &(Rng){0});
    PlantShape shape = turtle_draw(grown, 25 * DEGREE, 0, &(Rng){0});
    ck_assert(estimate.symbols == 6263 && strlen(grown) == 6263);
    ck_assert(estimate.branches == 1488 && shape.branches.count == 1488);
    assert_near(shape.low, vec3(-20.241f, 0, 0));
    assert_near(shape.high, vec3(38.266f, 79.159f, 0));
    plant_shape_destroy(&shape);
    free(grown);
}
END_TEST

START_TEST(each_symbol_turns_the_turtle_its_own_way)
{
    static const struct {
        const char *symbols;
        Vec3 end;
    } cases[] = {{"F", {0, 1, 0}},   {"+F", {-1, 0, 0}}, {"-F", {1, 0, 0}},    {"^F", {0, 0, 1}},
                 {"&F", {0, 0, -1}}, {"/+F", {0, 0, 1}}, {"\\+F", {0, 0, -1}}, {"|F", {0, -1, 0}},
                 {"|+F", {1, 0, 0}}, {"fF", {0, 2, 0}},  {"[+f]QF", {0, 1, 0}}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        PlantShape shape = turtle_draw(cases[i].symbols, PI / 2, 0, &(Rng){0});
        ck_assert_int_eq(shape.branches.count, 1);
        assert_near(shape.branches.items[0].to, cases[i].end);
        plant_shape_destroy(&shape);
    }
}
END_TEST

START_TEST(brackets_keep_width_and_colour_and_braces_fill_a_polygon)
{
    PlantShape shape = turtle_draw("F[!''F]F{f+f+f+f}", PI / 2, 0, &(Rng){0});
    const Branch *branches = shape.branches.items;
    ck_assert(branches[1].thinning == 1 && branches[1].tint == 2 && branches[1].parent == 0);
    ck_assert(branches[2].thinning == 0 && branches[2].tint == 0 && branches[2].parent == 0);
    ck_assert_int_eq(shape.triangles.count, 2);
    assert_near(shape.triangles.items[1].corners[2], vec3(-1, 2, 0));
    plant_shape_destroy(&shape);
}
END_TEST

START_TEST(several_rules_for_a_symbol_are_chosen_evenly_and_counted_on_average_and_at_worst)
{
    const PlantKind kind = {.axiom = "A", .rules = "A=FA, A=FFFA, A=FFFFFA", .generations = 60};
    const GrowthEstimate estimate = lsystem_estimate(&kind);
    ck_assert_double_eq_tol(estimate.branches, 180, 1e-6);
    ck_assert(estimate.max_steps == 300 && estimate.max_symbols == 301 && estimate.stochastic);
    ck_assert(!lsystem_estimate(&FERN).stochastic);
    Rng rng = rng_seeded(1, 0);
    size_t total = 0;
    for (int i = 0; i < 100; i++) {
        char *grown = lsystem_grow(&kind, &rng);
        total += strlen(grown) - 1;
        free(grown);
    }
    ck_assert(total > 17500 && total < 18500);
}
END_TEST

START_TEST(jitter_varies_each_turn_and_a_tilde_sprouts_a_leaf)
{
    Rng rng = rng_seeded(1, 0);
    PlantShape shape = turtle_draw("[+F][+F'~]", 40 * DEGREE, 0.5f, &rng);
    const Branch *branches = shape.branches.items;
    ck_assert_float_ne(branches[0].to.y, branches[1].to.y);
    for (int i = 0; i < 2; i++)
        ck_assert_float_eq_tol(vec3_pitch(branches[i].to), 50 * DEGREE, 20 * DEGREE);
    ck_assert(shape.leaves.count == 1 && shape.leaves.items->tint == 1);
    assert_near(shape.leaves.items->stalk, branches[1].to);
    plant_shape_destroy(&shape);
}
END_TEST

SUITE(world_plant_lsystem, a_generation_replaces_all_symbols_at_once,
      the_fern_has_its_published_counts_and_extent, each_symbol_turns_the_turtle_its_own_way,
      brackets_keep_width_and_colour_and_braces_fill_a_polygon,
      several_rules_for_a_symbol_are_chosen_evenly_and_counted_on_average_and_at_worst,
      jitter_varies_each_turn_and_a_tilde_sprouts_a_leaf)
