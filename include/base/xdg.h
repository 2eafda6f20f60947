/* base/xdg.h: paths of the user's settings and data, by the XDG Base Directory Specification. */
#ifndef EELTANK_BASE_XDG_H
#define EELTANK_BASE_XDG_H
#include "base/file.h"

typedef enum { XDG_CONFIG, XDG_DATA } XdgFolder;

/* Sets `path` to FOLDER/eeltank/NAME. Returns false if the user has no home, or it does not fit. */
bool xdg_path(XdgFolder folder, const char *name, char path[PATH_SIZE]);
/* Like xdg_path(), for a file that is to be written: it also creates any missing folders. */
bool xdg_prepare_path(XdgFolder folder, const char *name, char path[PATH_SIZE], Error *error);
#endif
