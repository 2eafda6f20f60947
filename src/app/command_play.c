#include "app/live.h"

Status command_menu(const Options *options, Error *error)
{
    return live_run(options, PHASE_MENU, error);
}

Status command_play(const Options *options, Error *error)
{
    return live_run(options, PHASE_PLAYING, error);
}
