/* app/render/plan.h: turns the options of `render` into a RenderJob, and refuses those that do not
 * go together. It touches no file. */
#ifndef EELTANK_APP_RENDER_PLAN_H
#define EELTANK_APP_RENDER_PLAN_H
#include "app/render/frames.h"

/* Fills in all of the job except its options, timeline, fingerprints and `already_rendered`. */
bool render_plan(RenderJob *job, Error *error);
#endif
