/* Tries the paths at which a model's material files and textures may be. */
#include "format/model/lookup.h"

#include <dirent.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum { MAX_KEPT_FOLDERS = 2 }; /* This many of a foreign path's last folders are tried. */

/* Gives `name`, the last part of `path`, the case that it has in its folder. Of several matches it
 * takes the first in byte order, so that the order of the folder does not matter. */
static bool correct_case(char *path, char *name)
{
    if (access(path, F_OK) == 0)
        return true;
    char folder[PATH_SIZE];
    snprintf(folder, sizeof folder, "%.*s.", (int)(name - path), path);
    DIR *entries = opendir(folder);
    if (!entries)
        return false;
    bool found = false;
    for (const struct dirent *entry; (entry = readdir(entries));) {
        if (strcasecmp(entry->d_name, name) == 0 && (!found || strcmp(entry->d_name, name) < 0)) {
            memcpy(name, entry->d_name, strlen(name));
            found = true;
        }
    }
    closedir(entries);
    return found;
}

bool lookup_any_case(char path[PATH_SIZE])
{
    if (file_is_regular(path))
        return true;
    for (char *name = path; *(name += strspn(name, "/"));) {
        char *end = name + strcspn(name, "/");
        const char separator = *end;
        *end = '\0';
        const bool found = correct_case(path, name);
        *end = separator;
        if (!found)
            return false;
        name = end;
    }
    return file_is_regular(path);
}

static bool try_path(const char *referrer, const char *folder, const char *name, Bytes *tried,
                     char path[PATH_SIZE])
{
    const int length =
        snprintf(path, PATH_SIZE, "%.*s%s%s", file_folder_length(referrer), referrer, folder, name);
    if (length >= PATH_SIZE)
        return false;
    bytes_append(tried, path, (size_t)length + 1);
    return lookup_any_case(path);
}

bool lookup_file(const char *referrer, const char *name, const char *subfolder, Bytes *tried,
                 char path[PATH_SIZE])
{
    char slashed[PATH_SIZE];
    snprintf(slashed, sizeof slashed, "%s", name);
    int folders = 0;
    for (char *at = slashed; (at = strpbrk(at, "/\\")); folders++)
        *at++ = '/';
    const bool absolute = slashed[0] == '/';
    if (!absolute && try_path(referrer, "", slashed, tried, path))
        return true;
    for (const char *tail = slashed; folders-- > 0;) {
        tail = strchr(tail, '/') + 1;
        if (folders <= MAX_KEPT_FOLDERS && try_path(referrer, "", tail, tried, path))
            return true;
    }
    char above[PATH_SIZE];
    snprintf(above, sizeof above, "../%s", subfolder);
    /* An absolute path comes last, so that a copy of a model's folder uses its own files. */
    return try_path(referrer, subfolder, file_basename(slashed), tried, path) ||
           try_path(referrer, above, file_basename(slashed), tried, path) ||
           (absolute && try_path("", "", slashed, tried, path));
}

void lookup_replace_extension(const char *name, const char *extension, char renamed[PATH_SIZE])
{
    const char *dot = strrchr(name, '.');
    const size_t stem = dot && !strpbrk(dot, "/\\") ? (size_t)(dot - name) : strlen(name);
    snprintf(renamed, PATH_SIZE, "%.*s%s", (int)stem, name, extension);
}
