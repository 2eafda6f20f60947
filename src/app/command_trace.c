#include "app/rehearsal.h"
#include "format/trace.h"

Status command_trace(const Options *options, Error *error)
{
    Rehearsal rehearsal;
    const Status status = rehearsal_begin(&rehearsal, options, error);
    if (status == STATUS_DONE) {
        Game *game = rehearsal.game;
        trace_stage(stdout, game->stage);
        for (int64_t tick = 0; tick <= options->ticks && !ferror(stdout); tick += options->every)
            trace_moment(stdout, game->stage, game_at(game, (double)tick));
    }
    rehearsal_end(&rehearsal);
    return status;
}
