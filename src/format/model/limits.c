/* The keyword table of OBJ and IQE, and a fast pass that counts statements against their limits. */
#include "format/model/limits.h"

#include <limits.h>
#include <string.h>

#include "base/maths.h"
#include "base/text.h"
#include "world/model/model.h"

/* A part that has no row here has a limit of 0, so a forgotten limit refuses the file. */
static const struct {
    int max_count;
    const char *unit;
} LIMITS[PART_COUNT] = {
    [PART_TRIANGLE] = {2000000, "triangles"},
    [PART_POSE] = {1000000, "poses"},
    [PART_TEXTURE] = {MAX_TEXTURES, "textures"},
    [PART_TEXEL] = {MAX_TEXELS, "pixels of texture"},
    [PART_VERTEX] = {MAX_MODEL_VERTICES, "vertices"},
    [PART_NORMAL] = {6000000, "normals"},
    [PART_TEXCOORD] = {6000000, "texture coordinates"},
    [PART_COLOR] = {MAX_MODEL_VERTICES, "vertex colours"},
    [PART_BINDING] = {MAX_MODEL_VERTICES, "vertex bindings"},
    [PART_JOINT] = {MAX_JOINTS, "joints"},
    [PART_ANIMATION] = {1000, "animations"},
    [PART_FRAME] = {100000, "frames"},
    [PART_MATERIAL] = {INT_MAX, "materials"}, /* The size of the file bounds these four. */
    [PART_LIBRARY] = {INT_MAX, "material files"},
    [PART_SETTING] = {INT_MAX, "settings"},
    [PART_UNKNOWN] = {INT_MAX, "unknown statements"},
};

enum { KEYWORD_SIZE = 16 };

/* The readers see no keyword that is missing from this table. */
/* clang-format off */
static const struct {
    char text[KEYWORD_SIZE];
    ModelFormat format;
    ModelPart part;
} KEYWORDS[] = {
    {"v",  MODEL_OBJ, PART_VERTEX},      {"vn", MODEL_OBJ, PART_NORMAL},
    {"f",  MODEL_OBJ, PART_TRIANGLE},    {"vt", MODEL_OBJ, PART_TEXCOORD},
    {"mtllib", MODEL_OBJ, PART_LIBRARY}, {"usemtl", MODEL_OBJ, PART_MATERIAL},
    {"vt", MODEL_IQE, PART_TEXCOORD},    {"material", MODEL_IQE, PART_MATERIAL},
    {"vp", MODEL_IQE, PART_VERTEX},      {"vn", MODEL_IQE, PART_NORMAL},
    {"vc", MODEL_IQE, PART_COLOR},       {"vb", MODEL_IQE, PART_BINDING},
    {"fm", MODEL_IQE, PART_TRIANGLE},    {"fa", MODEL_IQE, PART_TRIANGLE},
    {"pq", MODEL_IQE, PART_POSE},        {"pm", MODEL_IQE, PART_POSE},
    {"pa", MODEL_IQE, PART_POSE},        {"joint", MODEL_IQE, PART_JOINT},
    {"frame", MODEL_IQE, PART_FRAME},    {"animation", MODEL_IQE, PART_ANIMATION},
    {"loop", MODEL_IQE, PART_SETTING},   {"framerate", MODEL_IQE, PART_SETTING},
    {"mesh", MODEL_IQE, PART_SETTING},   {"comment", MODEL_IQE, PART_END},
};
/* clang-format on */

ModelPart model_part_of(const char *line, size_t length, ModelFormat format)
{
    char word[KEYWORD_SIZE] = "";
    for (size_t i = 0; i < length && i < KEYWORD_SIZE - 1; i++) {
        if (text_is_blank(line[i]) || lines_is_comment_mark(line[i]))
            break;
        word[i] = line[i];
    }
    text_lower(word);
    for (int i = 0; i < COUNT_OF(KEYWORDS); i++)
        if (KEYWORDS[i].format == format && memcmp(KEYWORDS[i].text, word, KEYWORD_SIZE) == 0)
            return KEYWORDS[i].part;
    return PART_UNKNOWN;
}

static int count_words(const char *line, int length)
{
    int words = 0;
    for (const char *at = line; at < line + length && !lines_is_comment_mark(*at); words++) {
        at += strcspn(at, " \t#;\r\n");
        while (text_is_blank(*at))
            at++;
    }
    return words;
}

/* Skips the statement that starts at `line`, with its continuation lines. Returns its number of
 * triangles if it is a face, or else 0. */
static int skip_statement(Lines *lines, const char *line, int length, bool face)
{
    int words = 0;
    for (bool continued = true; line && continued;) {
        continued = statement_is_continued(line, length);
        words += face ? count_words(line, length - continued) : 0;
        if (continued)
            line = lines_next_span(lines, &length);
    }
    return int_max(words - 3, 0);
}

static bool is_within_limit(const ModelCounts *totals, ModelPart part, SourceLocation location,
                            Error *error)
{
    return totals->counts[part] <= LIMITS[part].max_count ||
           error_at(error, location, "passes the limit of %d %s", LIMITS[part].max_count,
                    LIMITS[part].unit);
}

/* Counts what an IQE file leaves implicit: its faces, and the poses of joints that stay in the bind
 * pose. */
static bool count_implicit_parts(ModelCounts *totals, SourceLocation location, Error *error)
{
    int *counts = totals->counts;
    if (counts[PART_TRIANGLE] == 0)
        counts[PART_TRIANGLE] = counts[PART_VERTEX] / 3;
    counts[PART_POSE] = int_max(counts[PART_POSE], counts[PART_JOINT] * (counts[PART_FRAME] + 1));
    return is_within_limit(totals, PART_POSE, location, error);
}

bool model_limits_check_file(ModelCounts *totals, const Lines *lines, ModelFormat format,
                             Error *error)
{
    *totals = (ModelCounts){{0}};
    Lines rest = *lines;
    int length = 0;
    for (const char *line; (line = lines_next_span(&rest, &length));) {
        const SourceLocation location = rest.location;
        const ModelPart part =
            model_part_of(line, (size_t)(length - statement_is_continued(line, length)), format);
        const int triangles = skip_statement(&rest, line, length, part == PART_TRIANGLE);
        if (part == PART_END)
            break;
        totals->counts[part] += part == PART_TRIANGLE ? triangles : 1;
        if (!is_within_limit(totals, part, location, error))
            return false;
    }
    return format != MODEL_IQE || count_implicit_parts(totals, rest.location, error);
}

bool model_limits_add(ModelCounts *all, const ModelCounts *one, const char *name, Error *error)
{
    for (ModelPart part = 0; part < SHARED_PARTS; part++) {
        all->counts[part] += one->counts[part];
        if (all->counts[part] > LIMITS[part].max_count)
            return error_at(error, NO_LOCATION,
                            "with model %s, all models together pass the limit of %d %s", name,
                            LIMITS[part].max_count, LIMITS[part].unit);
    }
    return true;
}

PartScan part_scan_begin(const Lines *lines, ModelFormat format, ModelPart part,
                         const ModelCounts *totals)
{
    return (PartScan){.rest = *lines, .format = format, .part = part, .left = totals->counts[part]};
}

bool part_scan_next(PartScan *scan, Statement *statement)
{
    Lines *rest = &scan->rest;
    int length = 0;
    for (const char *line; scan->left > 0 && (line = lines_next_span(rest, &length));) {
        const SourceLocation before = {rest->location.name, rest->location.line - 1};
        const ModelPart part = model_part_of(
            line, (size_t)(length - statement_is_continued(line, length)), scan->format);
        skip_statement(rest, line, length, false);
        if (part != scan->part)
            continue;
        const uint8_t *end = &rest->text.items[int_min(rest->next, rest->text.count - 1)];
        scan->left--;
        scan->copy = (Lines){.text = scan->copy.text, .location = before};
        scan->copy.text.count = 0;
        bytes_append(&scan->copy.text, line, (size_t)((const char *)end - line));
        LIST_APPEND(scan->copy.text, '\0');
        return statement_next(&scan->copy, statement);
    }
    return false;
}

void part_scan_end(PartScan *scan)
{
    lines_close(&scan->copy);
}
