#include "support/games.h"
#include "support/program.h"
#include "support/pty.h"
#include "support/suite.h"

#define WATCH "watch --scene t.ini --fps 10 --seed 6 "

static const char SCENE[] = "# mine\n[eel]\ncount = 0\n[fish.cod]\ncount = 0\nbowl = b\n"
                            "[fish.ling]\ncount = 0\nbowl = a\n"
                            "[bowl.a]\ncenter = 8 12 17\nradius = 4\n[bowl.b]\nradius = 5\n";

static Pty *start_editing(const char *arguments)
{
    write_text("t.ini", SCENE);
    Pty *pty = pty_start_as(&XTERM, arguments);
    pty_await_output(pty, "\033[?1006h");
    pty_mouse(pty, 2, 0, 0, 'M');
    pty_await(pty, "\"a\" at 8 12 17 r 4");
    return pty;
}

static void assert_file_contains(const char *path, const char *part)
{
    char *text = read_text(path, NULL);
    assert_contains(text, part);
    free(text);
}

START_TEST(keys_alone_edit_zones_and_save_under_a_new_name)
{
    write_text("tank-1.ini", "precious");
    Pty *pty = start_editing(WATCH);
    pty_type(pty, "x");
    pty_await(pty, "cod in b");
    pty_type(pty, "n");
    pty_await(pty, "ling roams");
    pty_type(pty, "bww\033OA\033OD\033ODa v");
    pty_await(pty, "Saved as tank-2.ini");
    pty_type(pty, "osv");
    pty_quit(pty);

    assert_file_contains("tank-1.ini", "precious");
    ck_assert(!exists("tank-3.ini"));
    assert_file_contains("tank-2.ini", "[bowl.bowl1]\ncenter = 38 15 16\nradius = 6.5\n");
    const Scene *scene = scene_with("tank-2.ini", "");
    ck_assert(scene->bowl_count == 2 && scene->obstacle_count == 1 && scene->seed.value == 6);
    ck_assert_str_eq(scene->species[0].bowl, "b");
    ck_assert_str_eq(scene->species[1].bowl, "bowl1");
}
END_TEST

START_TEST(the_mouse_alone_edits_zones_and_saving_keeps_a_backup)
{
    Pty *pty = start_editing(WATCH "--save t.ini --set camera.yaw=0");
    pty_click(pty, 40, 11);
    pty_await(pty, "\"b\" at 25 12 17");
    pty_mouse(pty, 0, 40, 11, 'M');
    pty_mouse(pty, 32, 50, 9, 'M');
    pty_mouse(pty, 0, 50, 9, 'm');
    pty_mouse(pty, 2, 50, 9, 'M');
    pty_mouse(pty, 34, 50, 10, 'M');
    pty_mouse(pty, 2, 50, 10, 'm');
    pty_mouse(pty, 64, 50, 10, 'M');
    pty_click_on(pty, "cod in b");
    pty_click_on(pty, "move in");
    pty_click_on(pty, "save*");
    pty_await(pty, "the old one is now t.ini.~1~");
    pty_click_on(pty, "done");
    pty_await_gone(pty, "obstacle");
    pty_quit(pty);

    assert_file_contains("t.ini.~1~", SCENE);
    const Scene *scene = scene_with("t.ini", "");
    const Sphere *moved = &scene->bowls[1].sphere;
    ck_assert(moved->centre.x > 30 && moved->centre.y > 14 && moved->centre.z > 19);
    ck_assert_float_eq(moved->radius, 5.5f);
    ck_assert_str_eq(scene->species[1].bowl, "b");
}
END_TEST

START_TEST(quitting_asks_once_and_a_failed_save_is_shown_and_loses_nothing)
{
    Pty *pty = start_editing(WATCH "--save nowhere/t.ini");
    pty_type(pty, "wq");
    pty_await(pty, "not saved");
    pty_type(pty, "v");
    pty_await(pty, "nowhere/t.ini: cannot write");
    pty_type(pty, "\033");
    pty_await_gone(pty, "Your edits");
    pty_await(pty, "\"a\" at 8 13 17");
    pty_type(pty, "q");
    pty_await(pty, "Your edits");
    pty_quit(pty);
}
END_TEST

START_TEST(a_zone_past_the_limit_is_refused_with_a_notice)
{
    Pty *pty = start_editing(WATCH);
    for (int i = 0; i < MAX_ZONES; i++)
        pty_type(pty, "b");
    pty_await(pty, "The limit is 32 bowls");
    pty_type(pty, "v");
    pty_quit(pty);
    ck_assert_int_eq(scene_with("tank-1.ini", "")->bowl_count, MAX_ZONES);
}
END_TEST

SUITE(program_editor, keys_alone_edit_zones_and_save_under_a_new_name,
      the_mouse_alone_edits_zones_and_saving_keeps_a_backup,
      quitting_asks_once_and_a_failed_save_is_shown_and_loses_nothing,
      a_zone_past_the_limit_is_refused_with_a_notice)
