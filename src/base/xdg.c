/* Finds and creates the user's XDG folders. */
#include "base/xdg.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const struct {
    const char *variable, *fallback;
} FOLDERS[] = {{"XDG_CONFIG_HOME", ".config"}, {"XDG_DATA_HOME", ".local/share"}};

bool xdg_path(XdgFolder folder, const char *name, char path[PATH_SIZE])
{
    const char *chosen = getenv(FOLDERS[folder].variable);
    const char *home = getenv("HOME");
    /* The specification says to ignore a relative path. */
    if (chosen && chosen[0] == '/')
        return snprintf(path, PATH_SIZE, "%s/eeltank/%s", chosen, name) < PATH_SIZE;
    return home && home[0] &&
           snprintf(path, PATH_SIZE, "%s/%s/eeltank/%s", home, FOLDERS[folder].fallback, name) <
               PATH_SIZE;
}

bool xdg_prepare_path(XdgFolder folder, const char *name, char path[PATH_SIZE], Error *error)
{
    if (!xdg_path(folder, name, path))
        return error_at(error, NO_LOCATION, "neither %s nor HOME names a folder",
                        FOLDERS[folder].variable);
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (access(path, F_OK) != 0 && mkdir(path, 0700) != 0 && errno != EEXIST)
            return error_from_errno(error, path, "make the folder");
        *slash = '/';
    }
    return true;
}
