#include "app/record.h"

#include <string.h>
#include <sys/stat.h>

#include "format/recording/reader.h"

static bool holds_something_else(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0 &&
           !recording_is_at(path);
}

bool chronicle_begin(Chronicle *chronicle, const char *path, Error *error)
{
    *chronicle = (Chronicle){0};
    if (!path)
        return true;
    if (strcmp(path, "-") == 0)
        return error_at(error, NOWHERE, "--record needs the name of a file, not -");
    if (holds_something_else(path))
        return error_at(error, (Place){path, 0},
                        "already exists, and --record replaces only a recording");
    chronicle->recorder = recorder_create(path, error);
    return chronicle->recorder != NULL;
}

void chronicle_add(Chronicle *chronicle, const Stage *stage, const Moment *moment)
{
    if (!chronicle->recorder)
        return;
    if (stage != chronicle->stage || moment->tick < chronicle->tick)
        recorder_set_stage(chronicle->recorder, stage);
    chronicle->stage = stage;
    chronicle->tick = moment->tick;
    recorder_add(chronicle->recorder, moment);
}

void chronicle_turn_page(Chronicle *chronicle)
{
    chronicle->stage = NULL;
}

static void see(void *chronicle, const Stage *stage, const Moment *moment)
{
    chronicle_add(chronicle, stage, moment);
}

void chronicle_follow(Chronicle *chronicle, Game *game)
{
    chronicle_turn_page(chronicle);
    game_observe(game, (Observer){see, chronicle});
}

const Error *chronicle_fault(const Chronicle *chronicle)
{
    return chronicle->recorder ? recorder_fault(chronicle->recorder) : NULL;
}

bool chronicle_end(Chronicle *chronicle, Error *error)
{
    if (!chronicle->recorder)
        return true;
    Error notice = {""};
    recorder_flush(chronicle->recorder);
    const char *backup = recorder_backup(chronicle->recorder);
    if (backup)
        error_at(&notice, NOWHERE, "the earlier recording is now %s", backup);
    const bool whole = recorder_finish(chronicle->recorder, error);
    *chronicle = (Chronicle){.backup_notice = notice};
    return whole;
}
