/* Tests address parsing, listening and connecting. */
#include <pwd.h>
#include <sys/stat.h>
#include <unistd.h>

#include "net/socket.h"
#include "support/program.h"
#include "support/suite.h"

static void assert_cannot_listen(const char *address, const char *message)
{
    Listener listener;
    Error error;
    ck_assert(!listener_open(&listener, address, &error));
    assert_contains(error.text, message);
}

static void assert_reached(const char *address)
{
    Error error = {""};
    const int socket = socket_connect(address, NULL, &error);
    ck_assert_msg(socket >= 0, "%s", error.text);
    close(socket);
}

static int mode_of(const char *path)
{
    struct stat status;
    ck_assert_int_eq(stat(path, &status), 0);
    return (int)(status.st_mode & 0777);
}

START_TEST(only_the_default_is_opened_to_everyone)
{
    Listener open, own;
    Error error;
    setenv("EELTANK_SOCKET", "./open", 1);
    umask(077);
    ck_assert(listener_open(&open, NULL, &error) && listener_open(&own, "own", &error));
    ck_assert_int_eq(mode_of("open"), 0666);
    ck_assert_int_eq(mode_of("own") & 077, 0);
    ck_assert_int_eq(umask(077), 077);
    assert_reached(NULL);
    listener_close(&open);
    listener_close(&own);
    ck_assert(!exists("open") && !exists("own"));
    ck_assert_int_eq(socket_connect(NULL, NULL, &error), -1);
    assert_contains(error.text, "./open: no tank is being served there");
}
END_TEST

START_TEST(only_a_stale_socket_is_replaced)
{
    Listener listener;
    Error error;
    ck_assert(listener_open(&listener, "tank", &error));
    assert_cannot_listen("tank", "tank: another server is listening there");
    close(listener.socket);
    ck_assert_int_eq(symlink("tank", "link"), 0);
    assert_cannot_listen("link", "not a socket");
    ck_assert(listener_open(&listener, "tank", &error));
    assert_reached("tank");

    write_text("notes", "mine");
    assert_cannot_listen("notes", "not a socket");
    ck_assert_int_eq(rename("notes", "tank"), 0);
    listener_close(&listener);
    ck_assert(exists("tank"));
}
END_TEST

/* Root leaves the dead socket and then acts as another user. Anyone else can only make a socket
 * that they may not probe, which is how another user's private one looks. */
START_TEST(a_dead_socket_that_cannot_be_removed_is_passed_over)
{
    enum { NOBODY = 65534 };
    const uid_t user = geteuid();
    Listener dead, listener;
    ServerIdentity identity;
    Error error = {""};
    setenv("EELTANK_SOCKET", "./tank", 1);
    ck_assert(listener_open(&dead, NULL, &error));
    close(dead.socket);
    ck_assert_int_eq(user == 0 ? chmod(".", 01777) : chmod("tank", 0), 0);
    if (user == 0 && seteuid(NOBODY) != 0) {
        report_skip("root cannot become another user here");
        return;
    }
    const uid_t server = geteuid();
    const bool listens = listener_open(&listener, NULL, &error);
    ck_assert_int_eq(seteuid(user), 0);
    ck_assert_msg(listens, "%s", error.text);
    ck_assert_str_eq(listener.name, "./tank.alt1");

    const int socket = socket_connect(NULL, &identity, &error);
    ck_assert_msg(socket >= 0, "%s", error.text);
    close(socket);
    ck_assert_str_eq(identity.name, "./tank.alt1");
    const struct passwd *owner = getpwuid(server);
    assert_contains(identity.owner, owner ? owner->pw_name : "user ");

    ck_assert_int_eq(unlink("tank"), 0);
    assert_reached(NULL);
    assert_cannot_listen(NULL, "./tank.alt1: another server is listening there");
    listener_close(&listener);
    ck_assert(!exists("tank.alt1"));
}
END_TEST

START_TEST(a_port_is_chosen_and_reached)
{
    static const char *const addresses[] = {"127.0.0.1:0", "[::1]:0"};
    for (int i = 0; i < COUNT_OF(addresses); i++) {
        Listener listener;
        Error error;
        if (!listener_open(&listener, addresses[i], &error)) {
            ck_assert_msg(strstr(error.text, "[::1]:0: cannot listen"), "%s", error.text);
            report_skip("there is no IPv6 here");
            return;
        }
        assert_reached(listener.name);
        assert_cannot_listen(listener.name, "cannot listen");
        listener_close(&listener);
    }
}
END_TEST

START_TEST(what_is_no_address_is_named)
{
    char path[200] = "";
    memset(path, 'x', sizeof path - 1);
    assert_cannot_listen(path, "and this has 199: xxx");
    assert_cannot_listen("", "empty");
    static const char *const faulty[] = {":0", "[]:0", "127.0.0.1:", "127.0.0.1:65536", "[::1]"};
    for (int i = 0; i < COUNT_OF(faulty); i++)
        assert_cannot_listen(faulty[i], "expected HOST:PORT");
}
END_TEST

SUITE(net_socket, only_the_default_is_opened_to_everyone, only_a_stale_socket_is_replaced,
      a_dead_socket_that_cannot_be_removed_is_passed_over, a_port_is_chosen_and_reached,
      what_is_no_address_is_named)
