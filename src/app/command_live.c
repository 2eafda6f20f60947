/* The commands that are nothing but an activity, on the one frame loop. */
#include "app/live.h"

Status command_menu(const Options *options, Error *error)
{
    return live_run(options, &ACTIVITY_MENU, error);
}

Status command_play(const Options *options, Error *error)
{
    return live_run(options, options->mode == MODE_RACE ? &ACTIVITY_RACE : &ACTIVITY_PLAY, error);
}

Status command_watch(const Options *options, Error *error)
{
    return live_run(options, &ACTIVITY_WATCH, error);
}

Status command_race(const Options *options, Error *error)
{
    return live_run(options, &ACTIVITY_RACE, error);
}

Status command_replay(const Options *options, Error *error)
{
    return live_run(options, &ACTIVITY_REPLAY, error);
}

Status command_join(const Options *options, Error *error)
{
    return live_run(options, &ACTIVITY_JOIN, error);
}
