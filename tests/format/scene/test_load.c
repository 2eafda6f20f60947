/* Loading scene files: defaults, `extends`, encodings and error messages. */
#include <iconv.h>

#include "base/text.h"
#include "format/scene/keys.h"
#include "format/scene/load.h"
#include "support/suite.h"

static ModelStore model_store;

static Scene scene;

static const char *error_in(const char *text)
{
    static Error error;
    write_text("t.ini", text);
    model_store_release(&model_store);
    return scene_load(&scene, &model_store, "t.ini", &error) ? "" : error.text;
}

START_TEST(an_empty_scene_is_bare_sand_and_one_eel)
{
    ck_assert_str_eq(error_in(""), "");
    ck_assert(scene.eel.count == 1 && scene.species_count == 0 && scene.plant_count == 0);
    ck_assert_float_eq(scene.tank.size.x, 50);
}
END_TEST

START_TEST(a_scene_changes_what_it_extends_wherever_that_is_named)
{
    ck_assert_str_eq(error_in("[fish.red]\ncount = 2\n[fish.blue]\n[scene]\nextends = classic\n"),
                     "");
    ck_assert_int_eq(scene.species_count, 2);
    ck_assert(scene.species[0].count == 2 && scene.species[0].prey && !scene.species[1].prey);
}
END_TEST

START_TEST(common_ways_of_saving_a_file_change_nothing)
{
    ck_assert_str_eq(
        error_in(
            "\xef\xbb\xbf; mine\r\n[ Tank ] # big\r\n\tSIZE=60, 30, 40 ; wide\r\n"
            "[plant.a]\rrules = X=FX ; F=FF\ncolor = #102030 # dark\n[eel]\nskin=Off ; 1 = on"),
        "");
    ck_assert_float_eq(vec3_distance(scene.tank.size, vec3(60, 30, 40)), 0);
    ck_assert_str_eq(scene.plants[0].rules, "X=FX ; F=FF");
    ck_assert_float_eq(vec3_distance(scene.plants[0].color, vec3_rgb(0x102030)), 0);
    ck_assert(!scene.eel.skin);
}
END_TEST

START_TEST(each_error_is_named_with_its_line)
{
    static const char *const cases[][2] = {
        {"[eel]\n\nsegments = lots",
         "t.ini:3: segments is \"lots\"; expected an integer from 0 to"},
        {"[eel]\nsegmnets = 3",
         "t.ini:2: [eel] has no key \"segmnets\"; did you mean \"segments\"?"},
        {"[terain]", "t.ini:1: unknown section [terain]; did you mean \"terrain\"?"},
        {"[eel]\nspeed = nan", "t.ini:2: speed is \"nan\"; expected a number from"},
        {"[plant.a]\nat = 1,5 2,5", "t.ini:2: at is \"1,5 2,5\"; expected decimal points"},
        {"[eel]\nspeed = 7,5", "decimal point"},
        {"[eel]\nspeed = 7\nspeed = 8", "t.ini:3: speed was already given on line 2"},
        {"[eel]\ncolor = red", "t.ini:2: color is \"red\"; expected a colour"},
        {"[eel]\nskin = \033[2J", "skin is \"?[2J\"; expected yes or no"},
        {"[tank]\nsize = 50 25", "t.ini:2: size is \"50 25\"; expected three numbers"},
        {"[tank]\nsize = 50 25 1e9", "expected numbers from 10 to 400"},
        {"[tank\n", "t.ini:1: \"[tank\" should end with \"]\""},
        {"count = 1", "t.ini:1: count comes before any [SECTION]"},
        {"[eel]\nhello", "t.ini:2: \"hello\" is neither"},
        {"[fish]", "t.ini:1: [fish] should look like [fish.NAME]"},
        {"[fish.\"]", "should look like [fish.NAME]"},
        {"[scene]\nextends = clasic", "did you mean \"classic\"?"},
        {"[scene]\nmode = wacth", "did you mean \"watch\"?"},
        {"[plant.a]\nrules = F=[F", "t.ini:2: \"[F\" lacks a \"]\""},
        {"[plant.a]\naxiom = [}]", "t.ini:2: \"[}]\" has a \"}\" that closes nothing"},
        {"[plant.a]\nrules = F=FF X=F", "commas separate rules"},
        {"[plant.a]\nbiome = mud\ncount = 1", "t.ini:2: there is no [biome.mud]"},
        {"[fish.a]\nbowl = lift\n[bowl.left]",
         "t.ini:2: there is no [bowl.lift]; did you mean \"left\"?"},
        {"[model.a]\nfile = chest\nanimation = jig", "t.ini:3: chest has no animation \"jig\""},
        {"[obstacle.a]\nradius = 40", "t.ini:2: obstacle a would fill the tank"},
        {"[fish.a]\nmodel = cod", "t.ini:2: there is no [model.cod]"},
        {"[model.cod]\nsize = 3", "[model.cod] needs a file"},
        {"[model.cod]\nfile = cod.obj", "t.ini:2: cod.obj: "},
        {"[plant.a]\naxiom = A\nrules = A=AA, A=A\ngenerations = 20\ncount = 99",
         "limit of 64000000 symbols"},
        {"[plant.a]\ngenerations = 60\n[eel]", "t.ini:2: plant a grows past the limit"},
        {"[plant.a]\ncount = 5000", "all plants together pass the limit"},
        {"[fish.a]\ncount = 90000\n[fish.b]\ncount = 90000", "t.ini:4: all species together"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *fault = error_in(cases[i][0]);
        assert_contains(fault, cases[i][1]);
    }
}
END_TEST

START_TEST(an_endless_file_is_refused)
{
    Error error;
    ck_assert(!scene_load(&scene, &model_store, "/dev/zero", &error));
    assert_contains(error.text, "larger than the limit");
}
END_TEST

START_TEST(a_scene_of_the_first_format_opens_whole)
{
    Error error = {""};
    ck_assert_msg(
        scene_load(&scene, &model_store, project_path("tests/fixtures/scene-1.ini"), &error), "%s",
        error.text);
    ck_assert(scene.mode == MODE_WATCH && scene.terrain.shape.octaves == 3 &&
              scene.eel.growth == 2);
    ck_assert(scene.eel.start.count == 2 && scene.eel.start.at[1].z == 20 &&
              scene.pilot.delay == 0.125f);
    ck_assert(scene.species[1].burst == 7 && scene.camera.yaw == -15 && scene.terrain.shift.z == 6);
    ck_assert_str_eq(scene.plants[scene.plant_count - 1].rules, "A=F[&A]/[&A]");
}
END_TEST

/* The manual has ".Ss [NAME" for a section, and then ".It Cm KEY No = Li DEFAULT" for each key. */
START_TEST(the_manual_gives_every_key_with_a_default_that_is_valid)
{
    char *manual = read_text(project_path("man/eeltank-scene.5"), NULL);
    for (const SceneSection *section = SCENE_SECTIONS; section->name; section++) {
        char text[256];
        snprintf(text, sizeof text, ".Ss [%s", section->name);
        const char *part = strstr(manual, text);
        ck_assert_msg(part, "%s is missing", text);
        for (const SceneKey *key = section->keys; key->name; key++) {
            snprintf(text, sizeof text, ".It Cm %s", key->name);
            text_append(text, sizeof text, key->default_text[0] ? " No = Li \"%s\"\n" : "%s\n",
                        key->default_text);
            const char *entry = strstr(part, text);
            ck_assert_msg(entry && entry < strstr(part, "\n.El"), "[%s] lacks %s", section->name,
                          text);
            snprintf(text, sizeof text, "[%s%s]\n%s = %s", section->name,
                     section->max_count ? ".a" : "", key->name, key->default_text);
            if (strcmp(section->name, "model") == 0)
                text_append(text, sizeof text, key->type == KEY_MODEL ? "chest" : "\nfile = chest");
            ck_assert_str_eq(key->type == KEY_DIRECTIVE ? "" : error_in(text), "");
        }
    }
    free(manual);
}
END_TEST

/* A static glibc may not find the module for it. */
static bool can_convert_utf16(void)
{
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)converter == -1)
        report_skip("iconv does not know UTF-16");
    return (intptr_t)converter != -1 && iconv_close(converter) == 0;
}

static void assert_bytes_refused(const char *bytes, size_t size, const char *message)
{
    FILE *file = fopen("t.ini", "wb");
    ck_assert(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
    Error error = {""};
    ck_assert(!scene_load(&scene, &model_store, "t.ini", &error));
    assert_contains(error.text, message);
}

START_TEST(utf16_that_is_unmarked_or_broken_is_refused_with_the_cause)
{
    assert_bytes_refused("#\0\n\0", 4, "UTF-16 without a byte order mark");
    assert_bytes_refused("#\n#\0", 4, "t.ini:2: has a NUL byte");
    if (!can_convert_utf16())
        return;
    assert_bytes_refused("\xff\xfe#\0\n\0\x3d\xd8#\0", 10,
                         "t.ini:2: a character is not valid UTF-16");
    assert_bytes_refused("\xff\xfe#\0#", 5, "t.ini:1: a character is not valid UTF-16");
}
END_TEST

START_TEST(utf16_and_a_word_processors_marks_are_read_as_meant)
{
    if (!can_convert_utf16())
        return;
    /* A mark that is in the table stands for that unit. */
    static const char plain[] =
        "0# 1 23\r\n[scene]\r\nextends =4<CLASSIC>\r\n[camera]\r\nyaw = \"~95\"";
    static const uint16_t units[128] = {
        ['0'] = 0xfeff, ['1'] = 0xe9,   ['2'] = 0xd83d, ['3'] = 0xdc1f,
        ['4'] = 0xa0,   ['<'] = 0x201c, ['>'] = 0x201d, ['~'] = 0x2212};
    uint16_t text[sizeof plain];
    for (size_t i = 0; i < sizeof plain; i++)
        text[i] = units[(int)plain[i]] ? units[(int)plain[i]] : (uint16_t)plain[i];
    for (int variant = 0; variant < 2; variant++) {
        FILE *file = fopen("t.ini", "wb");
        ck_assert_ptr_nonnull(file);
        for (int i = 0; text[i]; i++)
            fprintf(file, "%c%c", text[i] >> (variant ? 8 : 0) & 255,
                    text[i] >> (variant ? 0 : 8) & 255);
        fclose(file);
        Error error = {""};
        ck_assert_msg(scene_load(&scene, &model_store, "t.ini", &error), "%s", error.text);
        ck_assert(scene.camera.yaw == -95 && scene.species_count == 1);
    }
}
END_TEST

START_TEST(a_scene_extends_a_file_beside_it_but_not_in_a_circle)
{
    ck_assert_int_eq(mkdir("parts", 0777), 0);
    write_text("parts/a.ini", "[scene]\nextends = b.ini\n[eel]\nspeed = 5\n");
    write_text("parts/b.ini", "[scene]\nextends = classic\n[eel]\nspeed = 4\ncolor = #f80\n");
    ck_assert_str_eq(error_in("[scene]\nextends = parts/a.ini\n"), "");
    ck_assert(scene.eel.speed == 5 && scene.species_count == 1 && scene.base_count == 2);
    ck_assert_float_eq(vec3_distance(scene.eel.color, vec3_rgb(0xff8800)), 0);
    write_text("parts/b.ini", "[scene]\nextends = ../t.ini\n");
    const char *error = error_in("[scene]\nextends = parts/a.ini\n");
    ck_assert_msg(strstr(error, "parts/b.ini:2: ") && strstr(error, "circle"), "%s", error);
}
END_TEST

START_TEST(an_inherited_section_can_be_removed)
{
    write_text("base.ini", "[fish.a]\n[fish.b]\ncount = 7\n[model.wreck]\nfile = lost.obj\n");
    ck_assert_str_eq(error_in("[scene]\nextends = base.ini\n[fish.a]\nremove = yes\n"
                              "[fish.b]\nremove = no\n[model.wreck]\nremove = yes\n"),
                     "");
    ck_assert(scene.species_count == 1 && scene.species->count == 7 && scene.model_count == 0);
    Error error;
    ck_assert(
        scene_override(&scene, &model_store, (const char *[]){"fish.b.remove=yes"}, 1, &error));
    ck_assert_int_eq(scene.species_count, 0);
    ck_assert_ptr_nonnull(strstr(error_in("[scene]\nextends = classic\n[fish.redd]\nremove = yes"),
                                 "t.ini:4: there is no [fish.redd] to remove"));
}
END_TEST

SUITE(format_scene_load, a_scene_extends_a_file_beside_it_but_not_in_a_circle,
      an_inherited_section_can_be_removed, an_empty_scene_is_bare_sand_and_one_eel,
      a_scene_changes_what_it_extends_wherever_that_is_named,
      common_ways_of_saving_a_file_change_nothing, each_error_is_named_with_its_line,
      an_endless_file_is_refused, a_scene_of_the_first_format_opens_whole,
      the_manual_gives_every_key_with_a_default_that_is_valid,
      utf16_and_a_word_processors_marks_are_read_as_meant,
      utf16_that_is_unmarked_or_broken_is_refused_with_the_cause)
