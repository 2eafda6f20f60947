/* format/recording/version.h: which version of the recording format a value needs.
 *
 * A recording carries the lowest version whose readers accept all that is in it. A file that uses
 * nothing new therefore stays readable by older programs, and they call any other newer, not
 * damaged. */
#ifndef EELTANK_FORMAT_RECORDING_VERSION_H
#define EELTANK_FORMAT_RECORDING_VERSION_H
#include "world/scene.h"

enum {
    FIRST_FORMAT_VERSION = 1,
    FORMAT_VERSION = 1,                      /* the newest that this program reads */
    NEXT_FORMAT_VERSION = FORMAT_VERSION + 1 /* for a value that no version has a range for yet */
};

/* The values that readers of one version accept. A released range is never edited. To widen it,
 * raise FORMAT_VERSION and add a range for the new version. */
typedef struct {
    int version; /* 0 ends a list of these */
    double low, high;
} VersionRange;

/* The range of one key of a recorded scene. A choice or a trait is measured by its index. A new key
 * gets a range of version 1, since older readers pass over it, and a default that keeps the old
 * behaviour, since older recordings and scene files do not set it. */
typedef struct {
    const char *section;
    const char *key; /* NULL for the number of sections of that kind, such as [fish.NAME] */
    VersionRange range;
} SceneRange;

/* In order of version, and ends with one that has no section. A test holds every numeric key and
 * choice in format/scene_keys.h to its last range here. */
extern const SceneRange RECORDED_SCENE_RANGES[];

/* The lowest version whose ranges hold every value of the scene. */
int format_version_of_scene(const Scene *scene, const SceneRange *ranges);
#endif
