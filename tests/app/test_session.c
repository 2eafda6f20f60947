#include <time.h>

#include "app/session.h"
#include "support/suite.h"

static bool labour(Session *session, void *self, double seconds)
{
    (void)session;
    *(double *)self = seconds;
    nanosleep(&(struct timespec){.tv_nsec = 200000000}, NULL);
    return true;
}

START_TEST(a_tank_is_not_owed_the_time_that_it_took_to_catch_up)
{
    static const Activity laborious = {.size = sizeof(double), .advance = labour};
    Options options;
    Session session;
    Error error;
    ck_assert(options_read(&options, ~0U, "play", (char *[]){NULL}, &error));
    ck_assert_int_eq(session_begin(&session, &options, &laborious, &error), STATUS_DONE);
    const double *given = session.layers[0].self;
    const double now = session.now + 0.1;
    session_advance(&session, now);
    ck_assert_double_eq_tol(*given, 0.1, 1e-6);
    session_advance(&session, now + 0.2);
    ck_assert_double_lt(*given, 0.05);
    session_end(&session);
    options_release(&options);
}
END_TEST

SUITE(app_session, a_tank_is_not_owed_the_time_that_it_took_to_catch_up)
