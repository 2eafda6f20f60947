/* format/recording/version.h: which version of the recording format a value needs.
 *
 * A recording states the lowest version whose readers accept everything in it. So a file that uses
 * nothing new stays readable by older programs, and they report any other file as newer, not as
 * damaged. */
#ifndef EELTANK_FORMAT_RECORDING_VERSION_H
#define EELTANK_FORMAT_RECORDING_VERSION_H
#include "world/scene.h"
#include "world/snapshot.h"

/* These describe the latest release. A release that has new kinds updates them, and writes its
 * ranges out in format/recording/schema_snapshot.c. */
enum {
    RELEASED_FORMAT_VERSION = 1,
    RELEASED_PROP_KINDS = 5,
    RELEASED_EVENT_KINDS = 11,
    RELEASED_MODES = 6
};

enum {
    FIRST_FORMAT_VERSION = 1,
    /* This program reads up to this version. A new mode or kind of prop or event raises it. */
    FORMAT_VERSION = RELEASED_FORMAT_VERSION + ((int)PROP_KIND_COUNT > RELEASED_PROP_KINDS ||
                                                (int)EVENT_KIND_COUNT > RELEASED_EVENT_KINDS ||
                                                (int)MODE_COUNT > RELEASED_MODES),
    NEXT_FORMAT_VERSION = FORMAT_VERSION + 1 /* A value outside every known range needs this one. */
};

/* The values that readers of one version accept. A released range is never edited. To widen it,
 * raise FORMAT_VERSION and add a range for the new version. */
typedef struct {
    int version; /* A version of 0 ends an array of these. */
    double low, high;
} VersionRange;

/* The range of one key of a recorded scene. A choice or a trait is measured by its index. A new key
 * gets a range of version 1, since older readers pass over it, and a default that keeps the old
 * behaviour, since older recordings and scene files do not set it. */
typedef struct {
    const char *section;
    const char *key; /* NULL means the number of such sections, as of [fish.NAME]. */
    VersionRange range;
} SceneRange;

/* The array is sorted by version, and ends with a NULL section. A test checks every numeric key and
 * choice in format/scene/keys.c against its last range here. */
extern const SceneRange RECORDED_SCENE_RANGES[];

/* Returns the lowest version whose ranges hold every value of the scene. */
int format_version_of_scene(const Scene *scene, const SceneRange *ranges);
#endif
