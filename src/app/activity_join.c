#include "app/session.h"

static Status open_join(Session *session, void *self, Error *error)
{
    (void)session, (void)self;
    error_at(error, NOWHERE, "this build cannot join a tank");
    return STATUS_FAILED;
}

const Activity ACTIVITY_JOIN = {.open = open_join};
