#include <unistd.h>

#include "support/suite.h"
#include "term/tty.h"

START_TEST(a_wait_tells_silence_from_input_and_from_a_hang_up)
{
    int ends[2];
    ck_assert_int_eq(pipe(ends), 0);
    dup2(ends[0], STDIN_FILENO);
    ck_assert_int_eq(tty_await_input(0), TTY_NOT_YET);
    ck_assert_int_eq(write(ends[1], "q", 1), 1);
    ck_assert_int_eq(tty_await_input(0), TTY_READY);
    close(ends[1]);
    ck_assert_int_eq(tty_await_input(0), TTY_GONE);
}
END_TEST

SUITE(term_tty, a_wait_tells_silence_from_input_and_from_a_hang_up)
