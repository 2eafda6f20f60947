/* app/render/timeline.h: maps a film's time to that of the game, through --start and the speeds of
 * a shots file. Each time is worked out afresh, so any range of frames matches the whole. */
#ifndef EELTANK_APP_RENDER_TIMELINE_H
#define EELTANK_APP_RENDER_TIMELINE_H
#include "format/frame_rate.h"
#include "format/shots.h"
#include "world/snapshot.h"

typedef struct {
    FrameRate rate;
    int start_tick;     /* The film begins at this tick of the source. */
    const Shots *shots; /* It is borrowed, or NULL if the game runs at its own speed. */
} Timeline;

/* Returns the film time at which a frame begins. */
static inline double timeline_seconds(const Timeline *timeline, int64_t frame)
{
    return (double)frame * timeline->rate.seconds / timeline->rate.frames;
}

/* Returns the source's time in a frame. It never decreases. */
static inline double timeline_ticks(const Timeline *timeline, int64_t frame)
{
    const double plain = (double)frame * TICK_RATE * timeline->rate.seconds / timeline->rate.frames;
    if (!timeline->shots)
        return timeline->start_tick + plain;
    /* Rounding errors must not leave a frame just short of a whole tick. */
    const double ticks =
        TICK_RATE * shots_game_time(timeline->shots, timeline_seconds(timeline, frame));
    return timeline->start_tick + (fabs(ticks - rint(ticks)) < 1e-6 ? rint(ticks) : ticks);
}
#endif
