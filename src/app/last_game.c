#include "app/last_game.h"

#include <unistd.h>

#include "base/xdg.h"

static const char FILE_NAME[] = "last.eel";

bool keepsake_find(char path[PATH_SIZE])
{
    return home_find(HOME_DATA, FILE_NAME, path) && access(path, F_OK) == 0;
}

void keepsake_open(Keepsake *keepsake)
{
    keepsake->phase = KEEPSAKE_WAITING;
    keepsake->opening = memory_zeroed(TICK_RATE, sizeof(Moment));
}

static void begin_writing(Keepsake *keepsake)
{
    char path[PATH_SIZE];
    keepsake->phase = KEEPSAKE_WRITING;
    if (home_prepare(HOME_DATA, FILE_NAME, path, &keepsake->fault))
        keepsake->chronicle.recorder = recorder_create_shared(path, &keepsake->fault);
    for (int i = 0; i < keepsake->held; i++)
        chronicle_add(&keepsake->chronicle, keepsake->stage, &keepsake->opening[i]);
}

static void hold(Keepsake *keepsake, const Stage *stage, const Moment *moment)
{
    if (stage != keepsake->stage)
        keepsake->held = 0;
    keepsake->stage = stage;
    moment_copy(&keepsake->opening[keepsake->held++], moment);
    if (keepsake->held == TICK_RATE || moment->tick - keepsake->opening[0].tick >= TICK_RATE)
        begin_writing(keepsake);
}

void keepsake_add(Keepsake *keepsake, const Stage *stage, const Moment *moment)
{
    if (keepsake->phase == KEEPSAKE_WAITING)
        hold(keepsake, stage, moment);
    else
        chronicle_add(&keepsake->chronicle, stage, moment);
    const Error *fault = chronicle_fault(&keepsake->chronicle);
    if (fault)
        keepsake->fault = *fault;
}

void keepsake_shut(Keepsake *keepsake)
{
    chronicle_end(&keepsake->chronicle, &keepsake->fault);
    for (int i = 0; keepsake->opening && i < TICK_RATE; i++)
        moment_release(&keepsake->opening[i]);
    free(keepsake->opening);
    *keepsake = (Keepsake){.fault = keepsake->fault};
}
