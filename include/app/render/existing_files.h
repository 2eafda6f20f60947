/* app/render/existing_files.h: checks the files that are already at a film's names.
 *
 * ffmpeg takes every consecutive frame that matches a pattern, so the check covers all of --frames,
 * whichever share this is, and the unbroken runs of files before and after that range. */
#ifndef EELTANK_APP_RENDER_EXISTING_FILES_H
#define EELTANK_APP_RENDER_EXISTING_FILES_H
#include "app/render/frames.h"

/* Refuses, unless --force is given, to replace a file or to mix two films. For --resume it marks
 * the intact frames in `film->kept`. It writes nothing. */
bool existing_files_check(RenderJob *film, Error *error);
/* After --force: names, on standard error, the old frames that adjoin the new ones. */
void existing_files_warn_of_leftovers(const RenderJob *film);
#endif
