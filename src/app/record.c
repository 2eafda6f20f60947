#include "app/record.h"

#include <string.h>
#include <sys/stat.h>

#include "format/recording/reader.h"

static bool holds_something_else(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0 &&
           !is_recording_file(path);
}

bool capture_begin(Capture *chronicle, const char *path, Error *error)
{
    *chronicle = (Capture){0};
    if (!path)
        return true;
    if (strcmp(path, "-") == 0)
        return error_at(error, NO_LOCATION, "--record needs the name of a file, not -");
    if (holds_something_else(path))
        return error_at(error, (SourceLocation){path, 0},
                        "already exists, and --record replaces only a recording");
    chronicle->recorder = recorder_create(path, error);
    return chronicle->recorder != NULL;
}

void capture_add(Capture *chronicle, const Stage *stage, const Snapshot *moment)
{
    if (!chronicle->recorder)
        return;
    if (stage != chronicle->stage || moment->tick < chronicle->tick)
        recorder_set_stage(chronicle->recorder, stage);
    chronicle->stage = stage;
    chronicle->tick = moment->tick;
    recorder_add(chronicle->recorder, moment);
}

void capture_new_game(Capture *chronicle)
{
    chronicle->stage = NULL;
}

static void see(void *chronicle, const Stage *stage, const Snapshot *moment)
{
    capture_add(chronicle, stage, moment);
}

void capture_observe(Capture *chronicle, Game *game)
{
    capture_new_game(chronicle);
    game_observe(game, (Observer){see, chronicle});
}

const Error *capture_error(const Capture *chronicle)
{
    return chronicle->recorder ? recorder_error(chronicle->recorder) : NULL;
}

bool capture_end(Capture *chronicle, Error *error)
{
    if (!chronicle->recorder)
        return true;
    Error notice = {""};
    recorder_flush(chronicle->recorder);
    const char *backup = recorder_backup(chronicle->recorder);
    if (backup)
        error_at(&notice, NO_LOCATION, "the earlier recording is now %s", backup);
    const bool whole = recorder_finish(chronicle->recorder, error);
    *chronicle = (Capture){.backup_notice = notice};
    return whole;
}
