#include "app/commands.h"

Status command_serve(const Options *options, Error *error)
{
    (void)options;
    error_at(error, NOWHERE, "this build cannot serve a tank");
    return STATUS_FAILED;
}
