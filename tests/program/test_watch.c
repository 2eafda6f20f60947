#include <signal.h>
#include <unistd.h>

#include "app/session.h"
#include "support/program.h"
#include "support/pty.h"
#include "support/suite.h"

#define BARE "watch --scene t.ini --fps 10 "

static Pty *start(const FakeTerminal *terminal, const char *arguments)
{
    write_text("t.ini", "[eel]\ncount = 0\n[fish.cod]\nbowl = a\n[bowl.a]\n");
    Pty *pty = pty_start_as(terminal, arguments);
    pty_await_output(pty, "\033[?1006h");
    return pty;
}

START_TEST(there_is_no_text_until_it_is_asked_for)
{
    if (!has_utf8_locale())
        return;
    Pty *pty = start(&XTERM, "watch --seed 3 --fps 10");
    pty_await(pty, "~~~");
    pty_read_for(pty, 0.3);
    const char *screen = virtual_screen_text(&pty->screen);
    ck_assert_uint_eq(strspn(screen, "~ \n"), strlen(screen));
    pty_type(pty, "?");
    pty_await(pty, "feed the fish");
    pty_await(pty, "seed 3");
    pty_click(pty, 3, 3);
    pty_await_gone(pty, "feed the fish");
    pty_quit(pty);
}
END_TEST

START_TEST(the_menu_leads_to_watch_and_back_and_only_watch_uses_the_mouse)
{
    Pty *pty = pty_start("--fps 10");
    pty_await(pty, "More");
    pty_await(pty, "Enter go");
    ck_assert(!pty->screen.modes[1002]);
    pty_type(pty, "ssss\rss\r");
    pty_await_gone(pty, "Enter go");
    ck_assert(pty->screen.modes[1002] && pty->screen.modes[1006]);
    pty_await(pty, "F feed");
    pty_type(pty, "\033");
    pty_await(pty, "Enter go");
    pty_read_for(pty, 0.3);
    ck_assert(!strstr(virtual_screen_text(&pty->screen), "F feed"));
    ck_assert(!pty->screen.modes[1002]);
    pty_quit(pty);
}
END_TEST

START_TEST(the_mouse_is_let_go_on_a_suspension_a_signal_and_a_crash)
{
    for (int crash = 0; crash < 2; crash++) {
        Pty *pty = start(&XTERM, BARE);
        kill(pty->program, SIGTSTP);
        ck_assert(was_stopped(pty_await_status(pty)));
        pty_assert_restored(pty);
        kill(pty->program, SIGCONT);
        pty_type(pty, "?");
        pty_await(pty, "feed the fish");
        ck_assert(pty->screen.modes[1002]);
        kill(pty->program, crash ? SIGABRT : SIGTERM);
        ck_assert(was_killed(pty_await_status(pty)));
        pty_assert_restored(pty);
        pty_close(pty);
    }
}
END_TEST

static void assert_saver_leaves_nothing(Pty *pty)
{
    ck_assert_int_eq(pty_await_status(pty), 0);
    pty_assert_restored(pty);
    pty_close(pty);
}

START_TEST(any_key_or_click_ends_the_saver)
{
    static const char *const inputs[] = {"\033[15~", "éée", "\033[<0;9;9M\033[<0;9;9m"};
    for (int i = 0; i < COUNT_OF(inputs); i++) {
        Pty *pty = start(&XTERM, BARE "--saver");
        pty->delay = 0.08;
        pty_type(pty, inputs[i]);
        assert_saver_leaves_nothing(pty);
    }
}
END_TEST

START_TEST(the_saver_outlasts_a_held_key)
{
    Pty *pty = start(&XTERM, BARE "--saver");
    pty_type(pty, "x");
    pty_read_for(pty, 0.4);
    for (int i = 0; i < 12; i++) {
        pty_type(pty, "x");
        pty_read_for(pty, 0.03);
    }
    assert_saver_leaves_nothing(pty);

    pty = start(&KITTY, BARE "--saver");
    pty_await_kitty_keys(pty);
    pty_type(pty, "\033[13;1:3u");
    pty_read_for(pty, 0.3);
    ck_assert_msg(pty->screen.modes[1049], "the release of the key that began it has ended it");
    pty_type(pty, "\033[120u");
    pty_read_for(pty, 0.2);
    pty_type(pty, "\033[120;1:2u\033[120;1:3u");
    assert_saver_leaves_nothing(pty);
}
END_TEST

START_TEST(a_changed_file_is_reloaded_and_a_fault_shown_until_it_is_mended)
{
    Pty *pty = start(&XTERM, BARE "--seed 8");
    pty_type(pty, "gp");
    pty_await(pty, "cod");
    write_text("t.ini", "[fish.eel]\n\ncount = lots\n");
    pty_await(pty, "t.ini:3: count is \"lots\"");
    assert_contains(virtual_screen_text(&pty->screen), "cod");
    unlink("t.ini");
    pty_await(pty, "t.ini: cannot read");
    write_text("new.ini", "[fish.ling]\nbowl = b\n[bowl.b]\n");
    ck_assert_int_eq(rename("new.ini", "t.ini"), 0);
    pty_await(pty, "ling");
    pty_await_gone(pty, "t.ini");
    pty_quit(pty);
}
END_TEST

START_TEST(a_changed_model_is_reloaded)
{
    static const char triangle[] = "mtllib m.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";
    write_text("m.obj", triangle);
    Pty *pty = start(&XTERM, BARE "--set model.m.file=m.obj");
    write_text("m.obj", "v 0 0 0\nf 1 2 9\n");
    pty_await(pty, "m.obj:2:");
    write_text("m.obj", triangle);
    pty_await_gone(pty, "m.obj");
    write_text("m.mtl", "newmtl a\nKd red\n");
    pty_await(pty, "m.mtl:2:");
    write_text("m.obj", "mtllib other.mtl\nv 0 0 0\nf 1 1 1\n");
    pty_await(pty, "\"other.mtl\"");
    write_text("OTHER.MTL", "newmtl a\n\nd half\n");
    pty_await(pty, ":3: d is");
    pty_quit(pty);
}
END_TEST

START_TEST(a_missing_texture_is_named_until_the_material_is_mended)
{
    write_text("m.obj", "mtllib m.mtl\nusemtl a\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    write_text("m.mtl", "newmtl a\nmap_Kd gone.png\n");
    Pty *pty = start(&XTERM, BARE "--set model.m.file=m.obj");
    pty_await(pty, "m.mtl:2: cannot find the texture \"gone.png\"");
    write_text("m.mtl", "newmtl a\nKd 1 0 0\n");
    pty_await_gone(pty, "gone.png");
    pty_quit(pty);
}
END_TEST

START_TEST(a_reload_waits_for_unsaved_edits)
{
    Pty *pty = start(&XTERM, BARE);
    pty_type(pty, "eo");
    pty_await(pty, "float1");
    write_text("t.ini", "[fish.ling]\n");
    pty_await(pty, "file has changed");
    assert_contains(virtual_screen_text(&pty->screen), "float1");
    pty_type(pty, "v");
    pty_await(pty, "ling roams");
    ck_assert(exists("tank-1.ini"));
    pty_quit(pty);
}
END_TEST

/* The middle of the flakes that are in the water. */
static Vec3 middle_of_food(const Session *session, int *count)
{
    const Food *food = &session->playback.source.game->world->props->food;
    Vec3 middle = {0};
    *count = food->flakes.count;
    for (int i = 0; i < *count; i++)
        middle = vec3_add_scaled(middle, food->flakes.items[i].sphere.centre, 1 / (float)*count);
    return middle;
}

START_TEST(a_key_feeds_the_fish_and_a_click_feeds_them_there)
{
    for (int click = 0; click < 3; click++) {
        Options options;
        Session session;
        Error error = {""};
        ck_assert(options_parse(&options, ~0U, "watch", (char *[]){NULL}, &error));
        options.bindings = bindings_of_layout(LAYOUT_QWERTY);
        ck_assert_int_eq(session_begin(&session, &options, &SCREEN_WATCH, &error), STATUS_DONE);
        const View view = {.width = 80, .height = 48, .pixel_aspect = 1, .footprint_pixels = 1};
        session.projection = (CellProjection){
            view, camera_projection(session.playback.stage, session.playback.snapshot, &view), 80,
            24};
        if (click)
            session_mouse(&session, (Mouse){MOUSE_PRESSED, false, 27 * click, 12});
        else
            session_key(&session, (Key){.code = 'f', .phase = PHASE_TYPED});
        int flakes = 0;
        float x = 0;
        float y = 0;
        ck_assert(camera_world_to_screen(&session.projection.projection, &view,
                                         middle_of_food(&session, &flakes), &x, &y));
        ck_assert_int_gt(flakes, 0);
        ck_assert(!click || fabsf(x - 27 * (float)click) < 4);
        session_end(&session);
    }
}
END_TEST

SUITE(program_watch, there_is_no_text_until_it_is_asked_for,
      the_menu_leads_to_watch_and_back_and_only_watch_uses_the_mouse,
      the_mouse_is_let_go_on_a_suspension_a_signal_and_a_crash, any_key_or_click_ends_the_saver,
      the_saver_outlasts_a_held_key,
      a_changed_file_is_reloaded_and_a_fault_shown_until_it_is_mended, a_changed_model_is_reloaded,
      a_missing_texture_is_named_until_the_material_is_mended, a_reload_waits_for_unsaved_edits,
      a_key_feeds_the_fish_and_a_click_feeds_them_there)
