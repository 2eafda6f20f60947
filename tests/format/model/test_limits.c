/* The limits on model files, which are checked before any number is parsed. */
#include <unistd.h>

#include "base/rng.h"
#include "format/model/load.h"
#include "support/program.h"
#include "support/suite.h"

#define ANY_OF(words) (words)[rng_next(rng) % COUNT_OF(words)]

/* Faces, written in every way that the readers allow. */
static void write_faces(FILE *file, const char *const keywords[2], Rng *rng)
{
    static const char *const gaps[] = {" ", "\t ", "\\\n", " \\ \r\n# 1 1\n\n ", " \\\n\\\n"};
    static const char *const ends[] = {"\n",        "\r\n",         " \r",
                                       "#1 1 \\\n", " ; 1 1\n\t\n", "\ng \\\ncomment\n"};
    for (int face = 0; face < 20; face++) {
        fputs(keywords[rng_next(rng) % 2], file);
        for (uint32_t corners = rng_next(rng) % 7; corners > 0; corners--)
            fprintf(file, "%s-1", ANY_OF(gaps));
        fputs(ANY_OF(ends), file);
    }
}

START_TEST(the_counts_match_what_the_readers_store)
{
    static const char *const keywords[2][2] = {{"f", " F"}, {"fm", "Fa"}};
    static const char *const heads[] = {"v 0 0 0\nV\\\n1 1 1\nvp 1\nfm 1 1 1\ncomment\n",
                                        "vp\nVP#\nv 1 1 1\nf 1 1 1\n"};
    Rng rng = rng_seeded(1, 0);
    for (int i = 0; i < 200; i++) {
        const char *path = i % 2 ? "a.iqe" : "a.obj";
        FILE *file = fopen(path, "w");
        fputs(heads[i % 2], file);
        write_faces(file, keywords[i % 2], &rng);
        fputs("comment\nfm 0 0 0\n", file);
        fclose(file);

        OpenModel opened;
        ModelCounts totals;
        Error error;
        Model *model = memory_zeroed(1, sizeof *model);
        ck_assert(model_file_open(&opened, path, model, &totals, &error));
        ck_assert_msg(model_file_read(&opened, &error), "%s", error.text);
        ck_assert_int_eq(totals.counts[PART_TRIANGLE], model->lods[0].triangles.count);
        ck_assert_int_eq(totals.counts[PART_VERTEX], model->position_count);
        model_destroy(model);
    }
}
END_TEST

static void write_repeated(const char *path, const char *head, const char *text, int times)
{
    FILE *file = fopen(path, "w");
    fputs(head, file);
    while (times-- > 0)
        fputs(text, file);
    fclose(file);
}

/* The first line of each file is invalid too, but is never parsed. */
START_TEST(a_limit_is_named_with_its_line_before_any_number_is_read)
{
    static const struct {
        const char *text;
        int times;
        const char *fault;
    } cases[] = {{"joint\n", 2000, "a.iqe:1026: passes the limit of 1024 joints"},
                 {"animation\n", 1001, "a.iqe:1002: passes the limit of 1000 animations"},
                 {"frame\n", 100001, "a.iqe:100002: passes the limit of 100000 frames"},
                 {"joint\nframe\n", 1000, "a.iqe:2001: passes the limit of 1000000 poses"},
                 {"vp\n", 1000001, "a.iqe:1000002: passes the limit of 1000000 vertices"},
                 {" 0", 2000003, "a.iqe:2: passes the limit of 2000000 triangles"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *head = cases[i].text[0] == ' ' ? "vn wrong\nfm" : "vn wrong\n";
        write_repeated("a.iqe", head, cases[i].text, cases[i].times);
        assert_refused("check a.iqe", 1, cases[i].fault);
    }
}
END_TEST

START_TEST(models_are_counted_together_before_any_is_read)
{
    write_text("a.ini", "[model.a]\nfile = a.iqe\n[model.b]\nfile = a.iqe\n");
    write_repeated("a.iqe", "vn wrong\n", "joint\nframe\n", 800);
    assert_refused("check a.ini", 1,
                   "a.ini:4: with model b, all models together pass the limit of 1000000 poses");
    write_repeated("a.iqe", "vn wrong\nfm", " 0", 1000003);
    assert_refused("check a.ini", 1, "all models together pass the limit of 2000000 triangles");
    ck_assert_int_eq(truncate("a.iqe", MAX_MODEL_BYTES / 2 + 1), 0);
    assert_refused("check a.ini", 1, "all models together pass the limit of 256 MiB");
}
END_TEST

START_TEST(a_model_that_is_already_loaded_counts_too)
{
    /* The bind poses take it past the limit. */
    write_repeated("a.iqe", "vp 1\nvp 0 1\nvp 0\n", "joint\nframe\n", 707);
    write_text("a.ini", "[model.a]\nfile = a.iqe\n");
    assert_refused("trace --scene a.ini --set model.b.file=a.iqe", 2,
                   "--set: with model b, all models together pass the limit");
}
END_TEST

SUITE(format_model_limits, the_counts_match_what_the_readers_store,
      a_limit_is_named_with_its_line_before_any_number_is_read,
      models_are_counted_together_before_any_is_read, a_model_that_is_already_loaded_counts_too)
