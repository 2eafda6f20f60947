/* Tries the paths at which a model's material files and textures may be. */
#include "format/model/lookup.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "base/maths.h"

enum { MAX_KEPT_FOLDERS = 2 }; /* This many of a foreign path's last folders are tried. */

static const struct {
    const char *noun, *subfolder;
} KINDS[] = {[LOOKUP_TEXTURE] = {"texture", "textures/"},
             [LOOKUP_LIBRARY] = {"material file", "materials/"}};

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

/* Tells whether the path starts with a folder that modelling programs keep pictures in. */
static bool starts_with_asset_folder(const char *path)
{
    static const char *const names[] = {"textures/", "texture/",   "tex/",
                                        "maps/",     "materials/", "sourceimages/"};
    for (int i = 0; i < COUNT_OF(names); i++)
        if (strncasecmp(path, names[i], strlen(names[i])) == 0)
            return true;
    return false;
}

/* Tells whether the folder is the user's home or holds it. Its subfolders are then not a model's.
 */
static bool holds_home(const char *folder, size_t length)
{
    const char *variable = getenv("HOME");
    char *home = variable ? realpath(variable, NULL) : NULL;
    const bool holds = length == 0 || (home && strncmp(home, folder, length) == 0 &&
                                       (home[length] == '/' || home[length] == '\0'));
    free(home);
    return holds;
}

/* `folder` and `file` are real paths: absolute, with no symbolic link, "." or "..". */
static bool is_in_model_folders(const char *folder, const char *file)
{
    const size_t length = strcmp(folder, "/") == 0 ? 0 : strlen(folder);
    if (strncmp(file, folder, length) == 0 && file[length] == '/') {
        const char *below = file + length + 1;
        return !strchr(below, '/') || starts_with_asset_folder(below) ||
               !holds_home(folder, length);
    }
    const size_t parent = (size_t)file_folder_length(folder);
    return strncmp(file, folder, parent) == 0 && starts_with_asset_folder(file + parent);
}

/* A material library beside the model may be a symbolic link to anywhere, as eeltank-scene(5) says.
 * It gives only colours, and the textures that it names are checked like any others. */
static bool is_allowed(const Lookup *lookup)
{
    const int length = file_folder_length(lookup->model_path);
    if (lookup->kind == LOOKUP_LIBRARY && file_folder_length(lookup->path) == length &&
        strncmp(lookup->path, lookup->model_path, (size_t)length) == 0)
        return true;
    char model_folder[PATH_SIZE];
    snprintf(model_folder, sizeof model_folder, "%.*s.", length, lookup->model_path);
    char *folder = realpath(model_folder, NULL);
    char *file = realpath(lookup->path, NULL);
    const bool allowed = folder && file && is_in_model_folders(folder, file);
    free(folder);
    free(file);
    return allowed;
}

static bool try_path(Lookup *lookup, const char *referrer, const char *folder, const char *name)
{
    const int length = snprintf(lookup->path, PATH_SIZE, "%.*s%s%s", file_folder_length(referrer),
                                referrer, folder, name);
    if (length >= PATH_SIZE)
        return false;
    bytes_append(lookup->tried, lookup->path, (size_t)length + 1);
    if (!lookup_any_case(lookup->path))
        return false;
    const bool allowed = is_allowed(lookup);
    lookup->found_outside |= !allowed;
    return allowed;
}

bool lookup_file(Lookup *lookup, const char *referrer, const char *name)
{
    char slashed[PATH_SIZE];
    snprintf(slashed, sizeof slashed, "%s", name);
    int folders = 0;
    for (char *at = slashed; (at = strpbrk(at, "/\\")); folders++)
        *at++ = '/';
    const bool absolute = slashed[0] == '/';
    if (!absolute && try_path(lookup, referrer, "", slashed))
        return true;
    for (const char *tail = slashed; folders-- > 0;) {
        tail = strchr(tail, '/') + 1;
        if (folders <= MAX_KEPT_FOLDERS && try_path(lookup, referrer, "", tail))
            return true;
    }
    const char *subfolder = KINDS[lookup->kind].subfolder;
    char above[PATH_SIZE];
    snprintf(above, sizeof above, "../%s", subfolder);
    /* An absolute path comes last, so that a copy of a model's folder uses its own files. */
    return try_path(lookup, referrer, subfolder, file_basename(slashed)) ||
           try_path(lookup, referrer, above, file_basename(slashed)) ||
           (absolute && try_path(lookup, "", "", slashed));
}

Error lookup_warning(const Lookup *lookup, const char *name, SourceLocation location)
{
    const char *noun = KINDS[lookup->kind].noun;
    Error warning;
    if (lookup->found_outside)
        error_at(&warning, location,
                 "the %s \"%s\" leads outside the model's folder, and is not read; if it belongs "
                 "to the model, put a copy (not a link) beside %s",
                 noun, name, lookup->model_path);
    else
        error_at(&warning, location, "cannot find the %s \"%s\"", noun, name);
    return warning;
}

void lookup_replace_extension(const char *name, const char *extension, char renamed[PATH_SIZE])
{
    const char *dot = strrchr(name, '.');
    const size_t stem = dot && !strpbrk(dot, "/\\") ? (size_t)(dot - name) : strlen(name);
    snprintf(renamed, PATH_SIZE, "%.*s%s", (int)stem, name, extension);
}
