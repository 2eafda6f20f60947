/* Loading OBJ and IQE models: geometry, normals, colours, skinning and error messages. */
#include "format/model/load.h"
#include "support/program.h"
#include "support/suite.h"

#define SQUARE "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n"
#define TRIANGLE "vp 1 0 0\nvp 0 1 0\nvp 0 0 1\n"
#define BOUND_TRIANGLE TRIANGLE "vb 0 1\nvb 0 1\nvb 0 1\njoint a\n"

static Model *model;
static const ModelLod *full_mesh;

/* If `text` is NULL, the existing file is loaded. */
static Model *try_loading(const char *path, const char *text, Error *error)
{
    if (text)
        write_text(path, text);
    return model_file_load(path, error);
}

static void load(const char *path, const char *text)
{
    Error error;
    model_destroy(model);
    model = try_loading(path, text, &error);
    if (!model)
        ck_abort_msg("%s", error.text);
    full_mesh = &model->lods[0];
}

static void assert_error(const char *path, const char *text, const char *message)
{
    Error error;
    ck_assert_msg(!try_loading(path, text, &error), "it loads, in spite of: %s", message);
    assert_contains(error.text, message);
}

static const ModelVertex *corner(int triangle, int nth)
{
    return &full_mesh->vertices.items[full_mesh->triangles.items[triangle].corners[nth]];
}

/* Returns the triangle's normal, scaled to its area. */
static Vec3 area_of(int triangle)
{
    const Vec3 first = corner(triangle, 0)->position;
    return vec3_scale(vec3_cross(vec3_sub(corner(triangle, 1)->position, first),
                                 vec3_sub(corner(triangle, 2)->position, first)),
                      0.5f);
}

static float whole_area(void)
{
    float area = 0;
    for (int i = 0; i < full_mesh->triangles.count; i++)
        area += vec3_length(area_of(i));
    return area;
}

#define assert_near(a, b) ck_assert_float_eq_tol(vec3_distance(a, b), 0, 1e-3f)

static Vec3 first_vertex_at(double seconds)
{
    const ModelPose posture = model_pose(model, seconds);
    return model_skin_vertex(&posture, corner(0, 0)).position;
}

START_TEST(every_way_of_writing_a_square_gives_the_square)
{
    static const char *const texts[] = {
        SQUARE "f 1 2 3 4",
        SQUARE "f -4 -3 -2 -1\nv 9 9 9\n",
        SQUARE "vt 0\nvn 0 0 5\nf 1/1 2//1 3/1/-1 4//\nl 1 2\nf 1 2\n",
        SQUARE "vn -nan nan -1.#IND00\nf 1//1 2//1 3//1\ng other\nf 1//7 3//7 4//7# 5\n",
        SQUARE "mtllib lost.mtl\nusemtl lost\nf 1 2 \\\n  3\\\n4 # C:\\\n",
        ("f 1 2 3 4\n" SQUARE),
        "\xef\xbb\xbfV\t0 0 -0.0 1\r\n v  1e0 .0 0 \r\nv 1, 1, 0 # 1,5\rv 0 +1 0\r\nF 1 2 3 4\r\n",
    };
    for (int i = 0; i < COUNT_OF(texts); i++) {
        load("Square.OBJ", texts[i]);
        ck_assert_int_eq(full_mesh->triangles.count, 2);
        assert_near(vec3_add(area_of(0), area_of(1)), vec3(0, 0, 1));
        assert_near(corner(1, 2)->normal, vec3(0, 0, 1));
        assert_near(model->box.max, vec3(1, 1, 0));
        ck_assert(!corner(0, 0)->colored);
    }
}
END_TEST

/* A ring of points, of which every other one is at the inner radius. */
static void write_star(const char *path, int corners, float inner)
{
    FILE *file = fopen(path, "w");
    for (int i = 0; i < corners; i++) {
        const Vec3 at =
            vec3_scale(vec3_heading(TAU * (float)i / (float)corners, 0), i % 2 ? inner : 1);
        fprintf(file, "v %.9g 0 %.9g\n", at.x, at.z);
    }
    fputs("f", file);
    for (int i = 1; i <= corners; i++)
        fprintf(file, " %d", i);
    fclose(file);
}

START_TEST(a_concave_face_is_covered_exactly)
{
    write_star("star.obj", 200, 0.4f);
    load("star.obj", NULL);
    ck_assert_int_eq(full_mesh->triangles.count, 198);
    ck_assert_float_eq_tol(whole_area(), 100 * 0.4f * sine(TAU / 200), 1e-3f);

    load("frame.obj", "v 0 0 0\nv 3 0 0\nv 3 3 0\nv 0 3 0\nv 1 1 0\nv 1 2 0\n"
                      "v 2 2 0\nv 2 1 0\nf 1 2 3 4 1 5 6 7 8 5");
    ck_assert_float_eq_tol(whole_area(), 8, 1e-4f);

    load("crossed.obj", SQUARE "f 1 3 2 4 1 1");
    ck_assert_int_eq(full_mesh->triangles.count, 4);
}
END_TEST

START_TEST(a_convex_face_may_be_huge_but_not_a_concave_one)
{
    write_star("disc.obj", 30000, 1);
    load("disc.obj", NULL);
    ck_assert_float_eq_tol(whole_area(), PI, 0.01f);
    write_star("star.obj", 60000, 0.4f);
    assert_error("star.obj", NULL, "star.obj:60001: concave faces pass the limit");
}
END_TEST

START_TEST(missing_normals_are_smooth_but_for_creases)
{
    load("a.obj", "v 0 0 0\nv 0 0 1\nv 1 -.2 0\nv -1 -.2 0\nf 1 2 3\nf 1 4 2");
    assert_near(corner(0, 0)->normal, VEC3_UP);
    load("a.obj", "v 0 0 0\nv 0 0 1\nv 1 -1 0\nv -1 -1 0\nf 1 2 3\nf 1 4 2");
    assert_near(corner(0, 0)->normal, vec3_normalize(vec3(1, 1, 0)));
}
END_TEST

START_TEST(colours_come_from_vertices_and_then_from_materials)
{
    write_text("my paints.mtl", "newmtl Material #1\r\nKd 0 1 0\r\nnewmtl Material #2\r\n"
                                "\tKd 0 0 1 # blue\r\nnewmtl skin\nKd .8 .8 .8\nmap_Kd skin.png\n");
    load("a.obj", "mtllib C:\\art\\my paints.mtl\nv 0 0 0 255 51 0\nv 1 0 0\n"
                  "v 0 1 0\nusemtl Material #1\nf 1 2 3\nusemtl Material #2 # it\n"
                  "f 1 2 3\nusemtl skin\nf 1 2 3\n");
    assert_near(corner(0, 0)->color, vec3(1, 0.2f, 0));
    assert_near(corner(0, 1)->color, vec3(0, 1, 0));
    assert_near(corner(1, 1)->color, vec3(0, 0, 1));
    ck_assert(corner(1, 1)->colored && !corner(2, 1)->colored);
}
END_TEST

START_TEST(iqe_faces_count_within_a_mesh_or_a_file_and_run_clockwise)
{
    load("a.iqe", "# Inter-Quake Export\n" TRIANGLE "mesh \"second one\"\n"
                  "vp 0 0\nvp 0 2\nvp 2 2\nvp 2\nvc 0 1\nfm 0 1 2 3\nfa 3 4 -1\n"
                  "smoothangle 30\ncomment\nfm 0 1 2\nvp of sales\n");
    ck_assert(model->position_count == 7 && full_mesh->triangles.count == 3);
    for (int i = 0; i < 3; i++)
        assert_near(area_of(i), vec3(0, 0, 2));
    assert_near(corner(0, 0)->color, vec3(0, 1, 0));
    ck_assert(!corner(0, 1)->colored);

    load("a.iqe", "mesh\n" TRIANGLE "vp 5\nmesh\n" TRIANGLE);
    ck_assert_int_eq(full_mesh->triangles.count, 2);
    assert_near(area_of(1), area_of(0));
}
END_TEST

START_TEST(each_form_of_pose_scales_then_rotates_then_translates)
{
    static const char *const poses[] = {"pq 0 0 5 0 0 .70711 .70711 2 1 1",
                                        "pq 0 0 5 0 0 -.70711 2 1 1",
                                        "pm 0 0 5  0 -1 0  1 0 0  0 0 1  2 1 1",
                                        "pa 0 0 5 1.5708 0 1.5708 2 1 1", "pq 0 1 5 0 0 -.70711"};
    for (int i = 0; i < COUNT_OF(poses); i++) {
        char text[256];
        snprintf(text, sizeof text, BOUND_TRIANGLE "animation\nframe\n%s", poses[i]);
        load("a.iqe", text);
        assert_near(first_vertex_at(0), vec3(0, 2, 5));
    }
}
END_TEST

START_TEST(a_vertex_follows_its_strongest_joints_and_they_their_parents)
{
    load("a.iqe", TRIANGLE "vb 2 .1 0 1 1 2 0 1 1 4\njoint \"a root\" -1\n"
                           "pq 7 0 0\njoint arm 0\npq 0 7 0\njoint stray\n"
                           "animation\nframe\npq 7 0 1\npq 0 11 0\npq 900 0 0\n");
    assert_near(first_vertex_at(0), vec3(1, 3, 1));
}
END_TEST

#define SLIDE "framerate 2\nframe\npq 0\nframe\npq 2\nframe\npq 4\n"

START_TEST(a_looping_animation_wraps_and_any_other_plays_back_and_forth)
{
    load("a.iqe", BOUND_TRIANGLE "animation once\n" SLIDE "animation \"Go Round\"\nloop\n" SLIDE);
    assert_near(first_vertex_at(0.25), vec3(2, 0, 0));
    assert_near(first_vertex_at(1.5), vec3(3, 0, 0));
    model->current_animation = model_find_animation(model, "go round");
    assert_near(first_vertex_at(1.5), vec3(1, 0, 0));
    assert_near(first_vertex_at(1.5e6 + 1.25), vec3(3, 0, 0));
}
END_TEST

START_TEST(each_error_is_named_with_its_line)
{
    static const char *const cases[][3] = {
        {"a.obj", "\nv 1,5 2.0 3",
         "a.obj:2: v is \"1,5 2.0 3\"; expected blanks between numbers, "
         "and a decimal point rather than a decimal comma"},
        {"a.obj", "v 1 2", "a.obj:1: v needs three numbers"},
        {"a.obj", "v 1 nan 2", "a.obj:1: v is"},
        {"a.obj", SQUARE "f 0 1 2", "a.obj:5: a corner is \"0\""},
        {"a.obj", SQUARE "f 1 2 -5", "a.obj:5: a corner is \"-5\""},
        {"a.obj", SQUARE "f 1 2 3-1", "a.obj:5: a corner is \"3-1\""},
        {"a.obj", SQUARE "f 1 2 5\n\n", "a.obj:5: this face needs 5 vertices, and the file has 4"},
        {"a.obj", "solid castle\n", "a.obj:1: has \"solid\" and no vertices"},
        {"a.STL", "", "a.STL: STL files are not read; export the model as OBJ"},
        {"a.obj", SQUARE "l 1 2", "a.obj: has no faces"},
        {"a.iqe", "# Inter-Quake Export\n", "a.iqe: has no faces"},
        {"a.txt", "", "does not end in .obj or .iqe"},
        {"chets", NULL, "did you mean \"chest\"?"},
        {"a.iqe", TRIANGLE "fm 0 1 3", "a.iqe:4: this face needs 4 vertices"},
        {"a.iqe", "vp 0\nvn 1\nvn 1\nmesh", "a.iqe:4: the mesh that ends here has more vn"},
        {"a.iqe", "joint a 0", "a.iqe:1: the joint's parent is \"0\"; expected the number of an"},
        {"a.iqe", "joint a\nvp 0\nvb 1 1", "a.iqe:3: vb names joint 1, and the last is 0"},
        {"a.iqe", "joint a\nframe\npq 0\npq 0", "a.iqe:2: this frame has 2 poses for 1 joints"},
        {"a.iqe", BOUND_TRIANGLE "frame\npq 1e9",
         "a.iqe:8: this frame moves joint 0 past the limit"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_error(cases[i][0], cases[i][1], cases[i][2]);
}
END_TEST

START_TEST(models_are_read_last)
{
    write_text("a.ini", "[model.a]\nfile = missing.obj\n[eel]\ncount = 99\n");
    assert_refused("check a.ini", 1, "a.ini:4: count");
}
END_TEST

START_TEST(check_counts_models_alone_and_in_a_scene)
{
    write_text("a.obj", SQUARE "v 9 9 9\nf 1 2 3 4");
    write_text("a.ini", "[model.mat]\nfile = a.obj\n[bowl.b]\ncenter = 1 2 3\nradius = 4\n");
    const Outcome outcome = run_program("check a.obj chest a.ini");
    ck_assert_int_eq(outcome.status, 0);
    assert_contains(outcome.out, "a.obj: 5 vertices, 2 triangles\n");
    assert_contains(outcome.out, "\n  2 joints\n  animation \"open\": ");
    assert_contains(outcome.out, "bowl b: radius 4 at 1 2 3\nmodel mat: 5 vertices, 2 triangles\n");
}
END_TEST

SUITE(format_model_load, models_are_read_last, every_way_of_writing_a_square_gives_the_square,
      a_concave_face_is_covered_exactly, a_convex_face_may_be_huge_but_not_a_concave_one,
      missing_normals_are_smooth_but_for_creases,
      colours_come_from_vertices_and_then_from_materials,
      iqe_faces_count_within_a_mesh_or_a_file_and_run_clockwise,
      each_form_of_pose_scales_then_rotates_then_translates,
      a_vertex_follows_its_strongest_joints_and_they_their_parents,
      a_looping_animation_wraps_and_any_other_plays_back_and_forth,
      each_error_is_named_with_its_line, check_counts_models_alone_and_in_a_scene)
