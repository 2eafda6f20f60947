/* app/render/existing_files.h: checks the files that already exist at a render's output names.
 *
 * ffmpeg takes every consecutive frame that matches a pattern. So the check covers all of --frames,
 * whichever --part this is, and the unbroken runs of files before and after that range. */
#ifndef EELTANK_APP_RENDER_EXISTING_FILES_H
#define EELTANK_APP_RENDER_EXISTING_FILES_H
#include "app/render/frames.h"

/* Unless --force is given, this refuses to replace a file or to mix the frames of two renders. For
 * --resume it marks the intact frames in `job->already_rendered`. It writes nothing. */
bool existing_files_check(RenderJob *job, Error *error);
/* Lists on standard error the old frames that adjoin the new ones. It is called after --force. */
void existing_files_warn_of_leftovers(const RenderJob *job);
#endif
