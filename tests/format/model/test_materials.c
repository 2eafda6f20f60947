/* Materials and textures: how they are found, what they mean, and what is said when they fail. */
#include <png.h>
#include <string.h>
#include <unistd.h>

#include "format/model/load.h"
#include "support/program.h"
#include "support/suite.h"

#define SQUARE                                                             \
    "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n" \
    "usemtl a\nf 1/1 2/2 3/3 4/4\n"

static Model *model;

static void load(const char *path, const char *text)
{
    Error error;
    if (text)
        write_text(path, text);
    model_destroy(model);
    model = model_file_load(path, &error);
    if (!model)
        ck_abort_msg("%s", error.text);
}

static void load_square(const char *properties)
{
    char text[512];
    snprintf(text, sizeof text, "newmtl a\n%s\n", properties);
    write_text("a.mtl", text);
    load("a.obj", "mtllib a.mtl\n" SQUARE);
}

static void write_png(const char *path, uint32_t format, const void *pixel, const void *palette)
{
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = 1,
                       .height = 1,
                       .format = format,
                       .colormap_entries = palette ? 1 : 0};
    ck_assert(png_image_write_to_file(&image, path, 0, pixel, 0, palette));
}

static void write_orange(const char *path)
{
    write_png(path, PNG_FORMAT_RGB, "\xff\x80\x00", NULL);
}

/* Writes no more of a PNG than its size. */
static void write_header(const char *path, uint32_t width, uint32_t height)
{
    uint8_t header[25] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR";
    png_save_uint_32(header + 16, width);
    png_save_uint_32(header + 20, height);
    FILE *file = fopen(path, "wb");
    fwrite(header, sizeof header, 1, file);
    fclose(file);
}

static const ModelVertex *first_vertex(void)
{
    return model->lods[0].vertices.items;
}

static ModelMaterial first_material(void)
{
    return model_material(model, model->lods[0].triangles.items);
}

static void assert_textured(const char *what)
{
    ck_assert_msg(first_material().texture == 0 && model->warnings.count == 0, "%s", what);
}

static void assert_warned(const char *message)
{
    ck_assert_msg(model->warnings.count == 1, "%d warnings for %s", model->warnings.count, message);
    assert_contains(model->warnings.items[0].text, message);
}

START_TEST(every_colour_type_becomes_rgba)
{
    static const uint16_t deep[] = {0xffff, 0x8080, 0};
    static const struct {
        uint32_t format;
        const void *pixel, *palette, *rgba;
    } cases[] = {{PNG_FORMAT_GRAY, "\x40", NULL, "\x40\x40\x40\xff"},
                 {PNG_FORMAT_GA, "\x40\x20", NULL, "\x40\x40\x40\x20"},
                 {PNG_FORMAT_RGB, "\1\2\3", NULL, "\1\2\3\xff"},
                 {PNG_FORMAT_RGBA, "\1\2\3\4", NULL, "\1\2\3\4"},
                 {PNG_FORMAT_RGBA_COLORMAP, "", "\5\6\7\x08", "\5\6\7\x08"},
                 {PNG_FORMAT_LINEAR_RGB, deep, NULL, "\xff\x80\x00\xff"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_png("t.png", cases[i].format, cases[i].pixel, cases[i].palette);
        load_square("map_Kd t.png");
        assert_textured("a PNG");
        ck_assert_mem_eq(model->textures.items[0].rgba.items, cases[i].rgba, 4);
    }
}
END_TEST

START_TEST(a_texture_is_found_as_exporters_name_it)
{
    static const char *const statements[] = {
        "map_Kd Textures/old wood.png",
        "MAP_KD\t.\\TEXTURES\\\\Old Wood.PNG # oak",
        "map_Kd \"Textures/old wood.png\"",
        "map_Kd C:\\Users\\me\\art\\textures\\old wood.png",
        "map_Kd /no/such/folder/old wood.png",
        "map_Kd -bm 1 -clamp on -s 1 1 1 -o 0 -mm 0 1 old wood.png",
        "map_Kd old wood.jpg",
        "map_d old wood.png\nmap_Kd old wood.png"};
    mkdir("Textures", 0777);
    write_orange("Textures/old wood.png");
    for (int i = 0; i < COUNT_OF(statements); i++) {
        load_square(statements[i]);
        assert_textured(statements[i]);
    }
}
END_TEST

START_TEST(a_library_is_found_as_exporters_name_it)
{
    unsetenv("HOME"); /* It is this folder, whose subfolders would then be private. */
    static const char *const texts[] = {"mtllib lib\\My Paints.MTL\n" SQUARE,
                                        SQUARE "mtllib empty.mtl \\\n lib/my paints.mtl # two\n",
                                        "mtllib \"empty.mtl\" \"lib/my paints.mtl\"\n" SQUARE};
    mkdir("lib", 0777);
    write_orange("lib/t.png");
    write_text("empty.mtl", "");
    write_text("lib/my paints.mtl", "newmtl a\nmap_Kd t.png\n");
    for (int i = 0; i < COUNT_OF(texts); i++) {
        load("a.obj", texts[i]);
        assert_textured(texts[i]);
    }
    write_text("own.mtl", "newmtl a\nmap_Kd lib/t.png\n");
    load("own.obj", "mtllib untitled.mtl\n" SQUARE);
    assert_textured("a renamed library");
    load("own.obj", SQUARE);
    assert_textured("a library that is not named");
}
END_TEST

/* Loads pack/ship/a.obj. A texture that begins with a slash gets the current folder in front. */
static void load_from_pack(const char *texture)
{
    char here[PATH_SIZE];
    ck_assert(getcwd(here, sizeof here));
    const bool absolute = texture[0] == '/';
    char text[2 * PATH_SIZE];
    snprintf(text, sizeof text, "newmtl a\nmap_Kd %s%s\n", absolute ? here : "", texture);
    write_text("pack/ship/a.mtl", text);
    load("pack/ship/a.obj", "mtllib a.mtl\n" SQUARE);
}

static void make_pack(void)
{
    static const char *const folders[] = {"home", "pack", "pack/ship", "pack/shipyard"};
    for (int i = 0; i < COUNT_OF(folders); i++)
        ck_assert_int_eq(mkdir(folders[i], 0777), 0);
    write_orange("home/private.png");
}

START_TEST(a_texture_outside_the_models_folders_is_not_read)
{
    static const char *const names[] = {"../../home/private.png", "..\\..\\HOME\\Private.jpg",
                                        "/home/private.png",      "link.png",
                                        "door/private.png",       "../textures/private.png",
                                        "../above.png",           "../shipyard/near.png"};
    make_pack();
    write_orange("pack/above.png");
    write_orange("pack/shipyard/near.png");
    ck_assert_int_eq(symlink("../../home/private.png", "pack/ship/link.png"), 0);
    ck_assert_int_eq(symlink("../../home", "pack/ship/door"), 0);
    ck_assert_int_eq(symlink("../home", "pack/textures"), 0);
    for (int i = 0; i < COUNT_OF(names); i++) {
        load_from_pack(names[i]);
        ck_assert_msg(model->textures.count == 0, "%s was read", names[i]);
        assert_warned("pack/ship/a.mtl:2: the texture");
        assert_warned("outside the model's folder, and is not read; if it belongs to the model, "
                      "put a copy (not a link) beside pack/ship/a.obj");
    }
    load("pack/ship/a.iqe",
         "mesh\nmaterial ../../home/private\nvp 0\nvt 0 0\nvp 1\nvt 1 0\nvp 0 1\nvt 0 1\n");
    ck_assert_int_eq(model->textures.count, 0);
    assert_warned("a.iqe:2: the texture \"../../home/private\" leads outside");
}
END_TEST

START_TEST(a_model_in_the_home_folder_reaches_only_its_asset_folders)
{
    make_pack();
    mkdir("pack/ship/Pictures", 0777);
    mkdir("pack/ship/tex", 0777);
    write_orange("pack/ship/Pictures/me.png");
    write_orange("pack/ship/tex/hull.png");
    load_from_pack("Pictures/me.png");
    assert_textured("a subfolder of a model's own folder");
    setenv("HOME", "pack/ship", 1);
    load_from_pack("Pictures/me.png");
    ck_assert_int_eq(model->textures.count, 0);
    load_from_pack("tex/hull.png");
    assert_textured("an asset folder in the home folder");
}
END_TEST

START_TEST(a_texture_inside_the_models_folders_is_read_by_any_route)
{
    static const char *const names[] = {"../textures/wood.png",
                                        "/pack/Textures/wood.png",
                                        "wood.png",
                                        "link.png",
                                        "../sourceimages/skin.png",
                                        "../ship/private.png",
                                        "../../home/private.png",
                                        "/home/private.png"};
    make_pack();
    mkdir("pack/Textures", 0777);
    mkdir("pack/sourceimages", 0777);
    write_png("pack/sourceimages/skin.png", PNG_FORMAT_GRAY, "\x40", NULL);
    write_png("pack/Textures/wood.png", PNG_FORMAT_GRAY, "\x40", NULL);
    write_png("pack/ship/private.png", PNG_FORMAT_GRAY, "\x40", NULL);
    ck_assert_int_eq(symlink("../Textures/wood.png", "pack/ship/link.png"), 0);
    for (int i = 0; i < COUNT_OF(names); i++) {
        load_from_pack(names[i]);
        assert_textured(names[i]);
        ck_assert_int_eq(model->textures.items[0].rgba.items[0], 0x40);
    }
    ck_assert_int_eq(symlink("pack/ship", "shortcut"), 0);
    load("shortcut/a.obj", NULL);
    assert_textured("a model in a linked folder");
}
END_TEST

START_TEST(a_library_outside_is_read_only_through_a_link_beside_the_model_and_brings_no_texture)
{
    make_pack();
    write_text("home/paints.mtl", "newmtl a\nKd 1 0 0\nmap_Kd ../../home/private.png\n");
    load("pack/ship/a.obj", "mtllib ../../home/paints.mtl\n" SQUARE);
    assert_warned("a.obj:1: the material file \"../../home/paints.mtl\" leads outside");
    ck_assert(!first_vertex()->colored);

    ck_assert_int_eq(symlink("../../home/paints.mtl", "pack/ship/paints.mtl"), 0);
    load("pack/ship/a.obj", NULL);
    assert_warned("paints.mtl:3: the texture");
    ck_assert(first_vertex()->colored && model->textures.count == 0);
}
END_TEST

START_TEST(coordinates_count_from_the_top_and_follow_the_options)
{
    write_orange("t.png");
    load_square("Kd 0 0 0\nmap_Kd -o .25 .5 -s 2 3 t.png");
    const ModelVertex *opposite = &first_vertex()[2];
    ck_assert(opposite->uv.u == 2.25f && opposite->uv.v == -2.5f);
    ck_assert(opposite->colored && opposite->color.x == 1);

    load("a.iqe", "mesh\nvp 0\nvp 1\nvp 0 1\nmesh\nmaterial \"t\"\n"
                  "vp 0\nvt .25 .125\nvp 1\nvt 1 0\nvp 0 1\nvt 0 1\n");
    const ModelTriangle *second = &model->lods[0].triangles.items[1];
    ck_assert(first_material().texture == NO_TEXTURE && model_material(model, second).texture == 0);
    ck_assert(first_vertex()[second->corners[0]].uv.v == 0.125f);
}
END_TEST

START_TEST(d_or_else_tr_gives_the_opacity)
{
    static const char *const properties[] = {"d .25", "Tr .75", "d .25\nTr .25", "d -halo .25"};
    for (int i = 0; i < COUNT_OF(properties); i++) {
        load_square(properties[i]);
        ck_assert_float_eq(first_material().opacity, 0.25f);
    }
    load_square("d 1\nTr 1");
    ck_assert(model->materials.count == 0 && model->warnings.count == 0);
}
END_TEST

START_TEST(only_the_colours_of_blender_are_linear)
{
    load_square("Kd .2140 0 1");
    ck_assert_float_eq(first_vertex()->color.x, 0.2140f);
    write_text("a.mtl", "# Blender MTL File: 'None'\nnewmtl a\nKd .2140 0 1\n");
    load("a.obj", NULL);
    ck_assert_float_lt(vec3_distance(first_vertex()->color, vec3(0.5f, 0, 1)), 1e-3f);
}
END_TEST

START_TEST(whatever_is_left_out_is_named)
{
    static const char *const cases[][2] = {
        {"map_Kd lost.png", "a.mtl:2: cannot find the texture \"lost.png\""},
        {"map_Kd photo.jpg", "a.mtl:2: photo.jpg: is not a PNG"},
        {"map_Kd cut.png", "cut.png: is a damaged or incomplete PNG"},
        {"map_d mask.png", "a.mtl:2: map_d \"mask.png\" is not read"},
        {"d 0", "a.mtl:1: material \"a\" has d 0"},
        {"Tr 1", "a.mtl:1: material \"a\" has Tr 1"}};
    write_text("photo.jpg", "\xff\xd8\xff\xe0 and the rest of a photograph");
    write_orange("cut.png");
    ck_assert_int_eq(truncate("cut.png", file_size("cut.png") - 20), 0);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        load_square(cases[i][0]);
        assert_warned(cases[i][1]);
        ck_assert(first_material().texture == NO_TEXTURE && !first_vertex()->colored);
    }
    load("b.obj", "mtllib lost.mtl\n" SQUARE);
    assert_warned("b.obj:1: cannot find the material file \"lost.mtl\"");
    load("b.obj", SQUARE);
    assert_warned("b.obj:9: no material file defines \"a\"");
    write_orange("t.png");
    write_text("b.mtl", "newmtl a\nmap_Kd t.png\nnewmtl unused\nmap_Kd lost.png\n");
    load("b.obj", SQUARE "f 1 2 3\nf 1 3 4\n");
    assert_warned("b.obj:11: this face has no texture coordinates");
}
END_TEST

START_TEST(files_that_were_only_looked_for_are_dependencies)
{
    load_square("map_Kd art/lost.png");
    static const char expected[] = "a.mtl\0art/lost.png\0lost.png\0textures/lost.png";
    ck_assert_int_ge(model->dependencies.count, sizeof expected);
    ck_assert_mem_eq(model->dependencies.items, expected, sizeof expected);
}
END_TEST

START_TEST(textures_are_refused_by_their_headers_before_any_number_is_read)
{
    write_text("a.obj", "v wrong\nmtllib a.mtl\n" SQUARE);
    write_text("a.mtl", "newmtl a\nmap_Kd t.png\n");
    write_header("t.png", 2000000000, 1);
    assert_refused("check a.obj", 1,
                   "a.mtl:2: texture t.png is 2000000000x1, which passes the limit");
    write_header("t.png", MAX_TEXTURE_SIDE, MAX_TEXELS / MAX_TEXTURE_SIDE / 2 + 1);
    write_text("a.ini", "[model.a]\nfile = a.obj\n[model.b]\nfile = a.obj\n");
    assert_refused("check a.ini", 1, "a.ini:4: with model b, all models together pass the limit");
}
END_TEST

/* Stripes of two colours from the ends of a palette. Any mean of the two is a third colour. */
static void write_stripes(const char *path, int side)
{
    FILE *file = fopen(path, "w");
    fputs("usemtl a\nvt .125 .5\nvt .875 .5\n", file);
    for (int y = 0; y <= side; y++)
        for (int x = 0; x <= side; x++)
            fprintf(file, "v %d %d 0\n", x, y);
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            const int at = y * (side + 1) + x + 1;
            const int uv = 1 + x / 11 % 2;
            fprintf(file, "f %d/%d %d/%d %d/%d %d/%d\n", at, uv, at + 1, uv, at + side + 2, uv,
                    at + side + 1, uv);
        }
    }
    fclose(file);
}

START_TEST(a_palette_keeps_its_flat_colours_at_every_level_of_detail)
{
    write_orange("t.png");
    write_text("a.mtl", "newmtl a\nmap_Kd t.png\n");
    write_stripes("a.obj", 66);
    load("a.obj", NULL);
    ck_assert_int_ge(model->lod_count, 3);
    for (const ModelLod *lod = model->lods; lod < model->lods + model->lod_count; lod++) {
        int of_second_colour = 0;
        for (int i = 0; i < lod->triangles.count; i++) {
            const int *corners = lod->triangles.items[i].corners;
            const float u = lod->vertices.items[corners[0]].uv.u;
            ck_assert(u == 0.125f || u == 0.875f);
            ck_assert(lod->vertices.items[corners[1]].uv.u == u &&
                      lod->vertices.items[corners[2]].uv.u == u);
            of_second_colour += u > 0.5f;
        }
        ck_assert_float_eq_tol((float)of_second_colour / (float)lod->triangles.count, 0.5f, 0.25f);
    }
}
END_TEST

START_TEST(a_model_far_from_its_origin_keeps_its_shape)
{
    load("a.obj", "v 512345.01 5412345.02 100\nv 512345.04 5412345.02 100\n"
                  "v 512345.01 5412345.06 100\nf 1 2 3\n");
    ck_assert_float_lt(vec3_distance(box_size(&model->box), vec3(0.03f, 0.04f, 0)), 1e-6f);

    load("a.iqe", "vp 1001 0\nvp 1000 1\nvp 1000 0\nvb 0 1\njoint a\npq 1000\n"
                  "animation\nframe\npq 1000 0 0 0 0 .70711 .70711\n");
    const ModelPose pose = model_pose(model, 0);
    const Vec3 turned = model_skin_vertex(&pose, first_vertex()).position;
    ck_assert_float_lt(vec3_distance(vec3_sub(turned, model->box.min), vec3(0, 1, 0)), 1e-2f);
}
END_TEST

SUITE(format_model_materials, every_colour_type_becomes_rgba,
      a_texture_is_found_as_exporters_name_it, a_library_is_found_as_exporters_name_it,
      a_texture_outside_the_models_folders_is_not_read,
      a_model_in_the_home_folder_reaches_only_its_asset_folders,
      a_texture_inside_the_models_folders_is_read_by_any_route,
      a_library_outside_is_read_only_through_a_link_beside_the_model_and_brings_no_texture,
      coordinates_count_from_the_top_and_follow_the_options, d_or_else_tr_gives_the_opacity,
      only_the_colours_of_blender_are_linear, whatever_is_left_out_is_named,
      files_that_were_only_looked_for_are_dependencies,
      textures_are_refused_by_their_headers_before_any_number_is_read,
      a_palette_keeps_its_flat_colours_at_every_level_of_detail,
      a_model_far_from_its_origin_keeps_its_shape)
