/* Plants that are typed as books print them. */
#include <stdio.h>

#include "format/scene/load.h"
#include "format/scene/write.h"
#include "support/suite.h"
#include "world/plant/lsystem.h"
#include "world/plant/turtle.h"

static Scene scene;

static const char *error_in_plant(const char *lines)
{
    static Error error;
    char text[2048];
    snprintf(text, sizeof text, "[plant.a]\n%s\n[eel]\ncount = 0\n", lines);
    write_text("t.ini", text);
    return scene_load(&scene, &(ModelStore){0}, "t.ini", &error) ? "" : error.text;
}

static PlantShape grow(const char *lines)
{
    ck_assert_str_eq(error_in_plant(lines), "");
    char *symbols = lsystem_grow(scene.plants, &(Rng){0});
    const PlantShape shape = turtle_draw(symbols, scene.plants->angle * DEGREE, 0, &(Rng){0});
    free(symbols);
    return shape;
}

START_TEST(the_bush_as_printed_has_its_published_size_and_can_be_saved)
{
    ck_assert_str_eq(error_in_plant("n=7, δ=22.5°\nω : A\n"
                                    "p1 : A → [&FL!A]/////’[&FL!A]///////’\n   [&FL!A]\n"
                                    "p₂ : F → S ///// F # the stem\np3 : S → F L\n"
                                    "p4 : L → [’’’∧∧{−f+f+f−|−f+f+f}]"),
                     "");
    const PlantKind typed = scene.plants[0];
    const GrowthEstimate estimate = lsystem_estimate(&typed);
    ck_assert(estimate.symbols == 77399 && estimate.branches == 3891 && typed.angle == 22.5f);
    Error error;
    ck_assert(scene_save(&scene, "saved.ini", &error));
    ck_assert(scene_load(&scene, &(ModelStore){0}, "saved.ini", &error));
    ck_assert_str_eq(scene.plants->rules, typed.rules);
}
END_TEST

START_TEST(every_spelling_gives_the_same_rules)
{
    static const char *const spellings[] = {"F .25→ F[+F]\nF .75−→ F",
                                            "F (1/4) -> F[+F]\nF (3/4) --> F",
                                            "rules =\n F → (25%) F[+F],\n F → (75%) F",
                                            "rules = F -> F[+F] : 0.25, F -> F : 0.75",
                                            "F = (.25) F[+F]\nF = (.75) F",
                                            "rules = F=(0.25)F[+F]\np2: F=(0.75)F"};
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        ck_assert_str_eq(error_in_plant(spellings[i]), "");
        ck_assert_str_eq(scene.plants->rules, "F=(0.25)F[+F], F=(0.75)F");
    }
}
END_TEST

START_TEST(weights_set_how_often_each_rule_is_taken)
{
    PlantShape shape = grow("n=4\nω: A\nA → BBBBBBBBBB\nB → CCCCCCCCCC\nC → DDDDDDDDDD\n"
                            "D → (0.9) F\nD → (0.1) G");
    ck_assert_double_eq_tol(lsystem_estimate(scene.plants).branches, 900, 0.01);
    ck_assert(shape.branches.count > 860 && shape.branches.count < 940);
    plant_shape_destroy(&shape);
}
END_TEST

START_TEST(arguments_give_lengths_angles_and_widths_and_are_never_rewritten)
{
    PlantShape shape = grow("ω: F(2.5)+(-90°)!(0.56)F(2)\nF → FF\n2 → FFF");
    const Branch *last = &shape.branches.items[shape.branches.count - 1];
    ck_assert_float_lt(vec3_distance(last->to, vec3(2, 2.5f, 0)), 1e-3f);
    ck_assert_int_eq(last->thinning, 2);
    ck_assert(lsystem_estimate(scene.plants).max_steps == shape.branches.count);
    plant_shape_destroy(&shape);
}
END_TEST

START_TEST(an_arrow_after_an_equals_sign_is_still_two_symbols)
{
    ck_assert_str_eq(error_in_plant("rules = X=F->F(X), 0=1 ; a comment"), "");
    ck_assert_str_eq(scene.plants->rules, "X=F->F(X), 0=1");
}
END_TEST

START_TEST(what_is_not_supported_is_refused_by_name_and_line)
{
    static const char *const cases[][2] = {
        {"A(x) → F", "parameters"},     {"A → F(x*2)", "formula"},
        {"A < B > C → F", "context"},   {"A : t>=1 → F", "condition"},
        {"p2 : leaf → F", "a word"},    {"A → F B → F", "second arrow"},
        {"X → (0.5) F", "or none"},     {"A → F(1,2)", "one number"},
        {"A → F(5000)", "beyond 1000"}, {"height 7", "is neither"},
        {"form coral", "is neither"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char lines[128];
        snprintf(lines, sizeof lines, "X → F\n%s", cases[i][0]);
        const char *error = error_in_plant(lines);
        ck_assert_msg(strstr(error, "t.ini:3: ") && strstr(error, cases[i][1]), "%s: %s",
                      cases[i][0], error);
    }
}
END_TEST

START_TEST(a_recording_opens_even_if_its_rules_would_be_refused)
{
    ck_assert(scene_read_recorded(&scene, "[plant.a]\nrules = X=F(x)\nheight = 3\n"));
    ck_assert(scene.plant_count == 1 && scene.plants->height == 3);
}
END_TEST

SUITE(format_scene_grammar, the_bush_as_printed_has_its_published_size_and_can_be_saved,
      every_spelling_gives_the_same_rules, weights_set_how_often_each_rule_is_taken,
      arguments_give_lengths_angles_and_widths_and_are_never_rewritten,
      an_arrow_after_an_equals_sign_is_still_two_symbols,
      what_is_not_supported_is_refused_by_name_and_line,
      a_recording_opens_even_if_its_rules_would_be_refused)
