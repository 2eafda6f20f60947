#include "app/rehearsal.h"
#include "format/trace.h"

Status command_trace(const Options *options, Error *error)
{
    Rehearsal rehearsal;
    const Status status = rehearsal_begin(&rehearsal, options, error);
    if (status == STATUS_DONE) {
        Game *game = rehearsal.game;
        const Stage *traced = NULL;
        for (int64_t tick = 0; tick <= options->ticks && !ferror(stdout); tick += options->every) {
            const Moment *moment = game_at(game, (double)tick);
            if (game->stage != traced)
                trace_stage(stdout, traced = game->stage);
            trace_moment(stdout, traced, moment);
        }
    }
    rehearsal_end(&rehearsal);
    return status;
}
