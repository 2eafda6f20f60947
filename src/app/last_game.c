#include "app/last_game.h"

#include <unistd.h>

#include "base/xdg.h"

static const char FILE_NAME[] = "last.eel";

bool last_game_find(char path[PATH_SIZE])
{
    return xdg_path(XDG_DATA, FILE_NAME, path) && access(path, F_OK) == 0;
}

void last_game_open(LastGame *keepsake)
{
    keepsake->phase = KEEPSAKE_WAITING;
    keepsake->opening = memory_zeroed(TICK_RATE, sizeof(Snapshot));
}

static void begin_writing(LastGame *keepsake)
{
    char path[PATH_SIZE];
    keepsake->phase = KEEPSAKE_WRITING;
    if (xdg_prepare_path(XDG_DATA, FILE_NAME, path, &keepsake->fault))
        keepsake->chronicle.recorder = recorder_create_shared(path, &keepsake->fault);
    for (int i = 0; i < keepsake->held; i++)
        capture_add(&keepsake->chronicle, keepsake->stage, &keepsake->opening[i]);
}

static void hold(LastGame *keepsake, const Stage *stage, const Snapshot *moment)
{
    if (stage != keepsake->stage)
        keepsake->held = 0;
    keepsake->stage = stage;
    snapshot_copy(&keepsake->opening[keepsake->held++], moment);
    if (keepsake->held == TICK_RATE || moment->tick - keepsake->opening[0].tick >= TICK_RATE)
        begin_writing(keepsake);
}

void last_game_add(LastGame *keepsake, const Stage *stage, const Snapshot *moment)
{
    if (keepsake->phase == KEEPSAKE_WAITING)
        hold(keepsake, stage, moment);
    else
        capture_add(&keepsake->chronicle, stage, moment);
    const Error *fault = capture_error(&keepsake->chronicle);
    if (fault)
        keepsake->fault = *fault;
}

void last_game_close(LastGame *keepsake)
{
    capture_end(&keepsake->chronicle, &keepsake->fault);
    for (int i = 0; keepsake->opening && i < TICK_RATE; i++)
        snapshot_release(&keepsake->opening[i]);
    free(keepsake->opening);
    *keepsake = (LastGame){.fault = keepsake->fault};
}
