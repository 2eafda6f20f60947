/* Loads a shots file, and interpolates its keyframes. */
#include "format/shots.h"

#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "format/text/field.h"
#include "format/text/lines.h"

enum { MAX_FILE_SIZE = 4 << 20, MAX_SECONDS = 100000 };

typedef enum { KEY_YAW, KEY_PITCH, KEY_ZOOM, KEY_FOV, KEY_AT, KEY_LOOK, KEY_SPEED } ShotKey;
static const char *const KEY_NAMES[] = {"yaw", "pitch", "zoom", "fov", "at", "look", "speed", NULL};
static const char *const TRANSITION_NAMES[] = {"ease", "linear", "cut", NULL};

/* These are the keys that mean nothing to each camera, as bits. */
static const unsigned UNUSED_KEYS[CAMERA_COUNT] = {[CAMERA_ISO] = 1 << KEY_FOV | 1 << KEY_AT,
                                                   [CAMERA_CHASE] = 1 << KEY_AT,
                                                   [CAMERA_EYE] = 1 << KEY_YAW | 1 << KEY_PITCH |
                                                                  1 << KEY_AT | 1 << KEY_LOOK};

/* What one line says, before its values are parsed. A word that it lacks is -1 or NULL. */
typedef struct {
    SourceLocation location;
    int camera, transition;
    const char *values[COUNT_OF(KEY_NAMES) - 1];
} ShotLine;

static int index_of(const char *const *names, const char *word)
{
    for (int i = 0; names[i]; i++)
        if (strcasecmp(names[i], word) == 0)
            return i;
    return -1;
}

/* Removes the blanks around each = and comma, so that those that remain separate words. */
static void join_values(char *line)
{
    char *to = line;
    for (const char *from = line; *from; from++) {
        const size_t blanks = strspn(from, " \t");
        if (blanks == 0) {
            *to++ = *from;
            continue;
        }
        from += blanks - 1;
        if (to > line && !strchr("=,", to[-1]) && !strchr("=,", from[1]))
            *to++ = ' ';
    }
    *to = '\0';
}

static bool refuse_word(const ShotLine *line, const char *word, Error *error)
{
    const char *const *const lists[] = {CAMERA_NAMES, TRANSITION_NAMES, KEY_NAMES};
    Suggestion suggestion = suggestion_begin(word);
    for (int list = 0; list < COUNT_OF(lists); list++)
        for (int i = 0; lists[list][i]; i++)
            suggestion_consider(&suggestion, lists[list][i]);
    return error_at(error, line->location,
                    "\"%.60s\" is not a camera (iso, chase, eye, free), cut, linear, or one of "
                    "yaw= pitch= zoom= fov= at=X,Y,Z look= speed=%s",
                    word, suggestion.advice);
}

static bool read_word(ShotLine *line, char *word, Error *error)
{
    char *value = strchr(word, '=');
    if (value)
        *value++ = '\0';
    const int key = index_of(KEY_NAMES, word);
    if (key >= 0 && !value)
        return error_at(error, line->location, "%s needs a value, as in %s=VALUE", word, word);
    if (key >= 0 && line->values[key])
        return error_at(error, line->location, "%s is given twice", KEY_NAMES[key]);
    if (key >= 0) {
        line->values[key] = value;
        return true;
    }
    const bool is_camera = index_of(CAMERA_NAMES, word) >= 0;
    const char *const *names = is_camera ? CAMERA_NAMES : TRANSITION_NAMES;
    int *choice = is_camera ? &line->camera : &line->transition;
    if (index_of(names, word) < 0)
        return refuse_word(line, word, error);
    if (value)
        return error_at(error, line->location, "%s takes no value", word);
    if (*choice >= 0)
        return error_at(error, line->location, "the line says both %s and %s", names[*choice],
                        word);
    *choice = index_of(names, word);
    return true;
}

static bool parse_point(const Field *field, const char *expected, Vec3 *point, Error *error)
{
    float xyz[3];
    int count = COUNT_OF(xyz);
    if (!field_floats(field, -1000, 1000, xyz, &count, error) || count != COUNT_OF(xyz))
        return field_error(field, error, "%s, each from -1000 to 1000", expected);
    *point = vec3(xyz[0], xyz[1], xyz[2]);
    return true;
}

static bool parse_value(ShotKey key, const Field *field, ShotKeyframe *keyframe, Error *error)
{
    CameraKeyframe *camera = &keyframe->camera;
    switch (key) {
    case KEY_YAW:
        camera->has_yaw = true;
        return field_float(field, -36000, 36000, &camera->yaw, error);
    case KEY_PITCH:
        camera->has_pitch = true;
        return field_float(field, -80, 80, &camera->pitch, error);
    case KEY_ZOOM:
        return field_float(field, 0.25f, 16, &camera->zoom, error);
    case KEY_FOV:
        return field_float(field, 5, 140, &camera->fov, error);
    case KEY_AT:
        camera->has_position = true;
        return parse_point(field, "X,Y,Z", &camera->position, error);
    case KEY_LOOK:
        camera->look = strcasecmp(field->text, "eel") == 0 ? LOOK_AT_EEL : LOOK_AT_POINT;
        return camera->look == LOOK_AT_EEL ||
               parse_point(field, "eel, or X,Y,Z", &camera->target, error);
    case KEY_SPEED:
        break;
    }
    return field_float(field, 0, 16, &keyframe->speed, error);
}

/* Changes `keyframe`, which holds the values of the line before. */
static bool apply_line(const ShotLine *line, ShotKeyframe *keyframe, Error *error)
{
    CameraKeyframe *camera = &keyframe->camera;
    keyframe->transition = line->transition < 0 ? TRANSITION_EASE : (Transition)line->transition;
    if (line->camera >= 0 && line->camera != (int)camera->kind) {
        if (line->camera == CAMERA_ISO || camera->kind == CAMERA_ISO)
            keyframe->transition = TRANSITION_CUT;
        *camera = (CameraKeyframe){.kind = (CameraKind)line->camera};
    }
    for (int key = 0; key < COUNT_OF(line->values); key++) {
        const Field field = {line->location, KEY_NAMES[key], line->values[key]};
        if (field.text && UNUSED_KEYS[camera->kind] >> key & 1)
            return error_at(error, line->location, "the %s camera has no %s; the free camera has",
                            CAMERA_NAMES[camera->kind], field.name);
        if (field.text && !parse_value((ShotKey)key, &field, keyframe, error))
            return false;
    }
    /* With a target, a position and a bearing are two ways to place the camera. The later wins. */
    if (camera->look != LOOK_DEFAULT && (line->values[KEY_YAW] || line->values[KEY_PITCH])) {
        if (line->values[KEY_AT])
            return error_at(error, line->location,
                            "at and look already aim the camera; leave out yaw and pitch, or at");
        camera->has_position = false;
    }
    return true;
}

/* Returns how far a transition has gone at the fraction `t` of its time. */
static double eased(Transition transition, double t)
{
    return transition == TRANSITION_CUT      ? 0
           : transition == TRANSITION_LINEAR ? t
                                             : t * t * (3 - 2 * t);
}

/* Returns the integral of eased() from 0 to `t`. */
static double eased_integral(Transition transition, double t)
{
    return transition == TRANSITION_CUT      ? 0
           : transition == TRANSITION_LINEAR ? t * t / 2
                                             : t * t * t * (1 - t / 2);
}

/* The keyframes on either side of a time, and the fraction of the way between them. */
typedef struct {
    const ShotKeyframe *from, *to;
    double fraction;
} Interval;

static double game_time_in(Interval interval, double film_time)
{
    const ShotKeyframe *from = interval.from;
    const ShotKeyframe *to = interval.to;
    return from->game_time + (double)from->speed * (film_time - from->film_time) +
           ((double)to->speed - (double)from->speed) * (to->film_time - from->film_time) *
               eased_integral(to->transition, interval.fraction);
}

static bool add_line(Shots *shots, char *text, SourceLocation location, CameraKind camera,
                     Error *error)
{
    char *rest = NULL;
    const char *time = strtok_r(text, " ", &rest);
    float seconds = 0;
    if (!field_float(&(Field){location, "the time", time ? time : ""}, 0, MAX_SECONDS, &seconds,
                     error))
        return false;
    ShotLine line = {location, -1, -1, {NULL}};
    for (char *word = NULL; (word = strtok_r(NULL, " ", &rest));)
        if (!read_word(&line, word, error))
            return false;

    const int count = shots->keyframes.count;
    const ShotKeyframe before = count > 0 ? shots->keyframes.items[count - 1]
                                          : (ShotKeyframe){.speed = 1, .camera.kind = camera};
    ShotKeyframe keyframe = before;
    /* Whole milliseconds keep a cut at 0.1 from falling just after the frame at 0.1. */
    keyframe.film_time = round((double)seconds * 1000) / 1000;
    if (keyframe.film_time < before.film_time)
        return error_at(error, location, "the time %g is earlier than %g, on the line before",
                        keyframe.film_time, before.film_time);
    if (!apply_line(&line, &keyframe, error))
        return false;
    if (count == 0 && keyframe.film_time > 0)
        LIST_APPEND(shots->keyframes, before);
    keyframe.game_time = game_time_in((Interval){&before, &keyframe, 1}, keyframe.film_time);
    LIST_APPEND(shots->keyframes, keyframe);
    return true;
}

bool shots_load(Shots *shots, const char *path, CameraKind camera, Error *error)
{
    *shots = (Shots){0};
    Lines lines;
    bool ok = lines_open(&lines, path, MAX_FILE_SIZE, error);
    for (char *line = NULL; ok && (line = lines_next(&lines));) {
        line = lines_strip_comment(line);
        join_values(line);
        bytes_append(&shots->text, line, strlen(line) + 1);
        ok = add_line(shots, line, lines.location, camera, error);
    }
    lines_close(&lines);
    if (ok && shots->keyframes.count == 0)
        return error_at(error, (SourceLocation){path, 0},
                        "there are no shots; expected lines such as \"0 iso yaw=30\"");
    return ok;
}

void shots_release(Shots *shots)
{
    free(shots->keyframes.items);
    free(shots->text.items);
    *shots = (Shots){0};
}

double shots_duration(const Shots *shots)
{
    return shots->keyframes.items[shots->keyframes.count - 1].film_time;
}

/* This is a binary search for the last keyframe that is not later than the time. */
static Interval interval_at(const Shots *shots, double film_time)
{
    const ShotKeyframe *keyframes = shots->keyframes.items;
    int low = 0;
    for (int high = shots->keyframes.count; high - low > 1;) {
        const int middle = (low + high) / 2;
        if (keyframes[middle].film_time <= film_time)
            low = middle;
        else
            high = middle;
    }
    const ShotKeyframe *from = &keyframes[low];
    if (low == shots->keyframes.count - 1 || film_time <= from->film_time)
        return (Interval){from, from, 0};
    return (Interval){from, from + 1,
                      (film_time - from->film_time) / (from[1].film_time - from->film_time)};
}

Shot shots_camera(const Shots *shots, double film_time)
{
    const Interval at = interval_at(shots, film_time);
    const ShotKeyframe *to = at.to->transition == TRANSITION_CUT ? at.from : at.to;
    return (Shot){at.from->camera, to->camera, (float)eased(at.to->transition, at.fraction)};
}

double shots_game_time(const Shots *shots, double film_time)
{
    return game_time_in(interval_at(shots, film_time), film_time);
}

double shots_speed(const Shots *shots, double film_time)
{
    const Interval at = interval_at(shots, film_time);
    return (double)at.from->speed +
           ((double)at.to->speed - (double)at.from->speed) * eased(at.to->transition, at.fraction);
}
