/* base/xdg.h: where a user's own files are kept, by the XDG rules. */
#ifndef EELTANK_BASE_XDG_H
#define EELTANK_BASE_XDG_H
#include "base/file.h"

typedef enum { XDG_CONFIG, XDG_DATA } XdgFolder;

/* The path of that file in our part of the folder. False if the user has no home. */
bool xdg_path(XdgFolder folder, const char *name, char path[PATH_SIZE]);
/* The same, for a file that is to be written: it makes any folders that are missing. */
bool xdg_prepare_path(XdgFolder folder, const char *name, char path[PATH_SIZE], Error *error);
#endif
