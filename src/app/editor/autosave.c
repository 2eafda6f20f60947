/* Writes autosave files, and finds those that earlier sessions left. */
#include "app/editor/autosave.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/xdg.h"
#include "format/scene/write.h"

static const char MARKER_SUFFIX[] = ".unreported";

typedef struct {
    char path[PATH_SIZE + sizeof MARKER_SUFFIX];
} MarkerFile;

static MarkerFile marker_of(const Autosave *autosave)
{
    MarkerFile marker;
    snprintf(marker.path, sizeof marker.path, "%s%s", autosave->path, MARKER_SUFFIX);
    return marker;
}

static bool reserve_name(Autosave *autosave, Error *error)
{
    char prefix[PATH_SIZE];
    if (!xdg_prepare_path(XDG_DATA, "unsaved-", prefix, error))
        return false;
    const int descriptor = file_create_numbered(autosave->path, prefix, "", ".ini", 0600);
    if (descriptor < 0) {
        error_from_errno(error, autosave->path, "write");
        autosave->path[0] = '\0';
        return false;
    }
    close(descriptor);
    return true;
}

bool autosave_write(Autosave *autosave, const Scene *scene, Error *error)
{
    const bool first = !autosave->path[0];
    if (first && !reserve_name(autosave, error))
        return false;
    if (!scene_save(scene, autosave->path, error)) {
        if (first)
            autosave_remove(autosave);
        return false;
    }
    if (autosave->marked)
        return true;
    const MarkerFile marker = marker_of(autosave);
    autosave->marker = open(marker.path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    if (autosave->marker < 0)
        return error_from_errno(error, marker.path, "write");
    file_lock(autosave->marker);
    autosave->marked = true;
    return true;
}

void autosave_close(Autosave *autosave)
{
    if (autosave->marked)
        close(autosave->marker);
    autosave->marked = false;
}

void autosave_remove(Autosave *autosave)
{
    if (!autosave->path[0])
        return;
    unlink(marker_of(autosave).path);
    unlink(autosave->path);
    autosave_close(autosave);
    autosave->path[0] = '\0';
}

static bool take_marker(const char *name, Autosave *found)
{
    const char *suffix = strrchr(name, '.');
    if (!suffix || strcmp(suffix, MARKER_SUFFIX) != 0 || !xdg_path(XDG_DATA, name, found->path) ||
        file_lock_state(found->path) == FILE_LOCKED || unlink(found->path) != 0)
        return false;
    *strrchr(found->path, '.') = '\0';
    return file_is_regular(found->path);
}

bool autosave_take_unreported(Autosave *found)
{
    char path[PATH_SIZE];
    DIR *folder = xdg_path(XDG_DATA, "", path) ? opendir(path) : NULL;
    if (!folder)
        return false;
    const struct dirent *entry = readdir(folder);
    while (entry && !take_marker(entry->d_name, found))
        entry = readdir(folder);
    const bool taken = entry != NULL;
    closedir(folder);
    return taken;
}
