/* format/scores.h: finished games, as lines of text and as ranked tables.
 *
 *     eeltank scores 1
 *     classic 2026-03-01 41.250 1234 "ada"           date, seconds, seed, name
 *     run 2026-03-02 305.017 77 12400 6 "grace"      and before the name, points and tank
 *
 * Every row begins with a kind and a date. One of another kind is a later program's, and is passed
 * over. A row ends with a quote, so one that was cut short is never taken for whole. */
#ifndef EELTANK_FORMAT_SCORES_H
#define EELTANK_FORMAT_SCORES_H
#include "base/file.h"

enum {
    SCORES_VERSION = 1,
    SCORE_NAME_LETTERS = 12,
    SCORE_NAME_SIZE = 4 * SCORE_NAME_LETTERS + 1,
    DATE_SIZE = 11
};

typedef enum { SCORE_TIME, SCORE_RUN, SCORE_KIND_COUNT } ScoreKind;

typedef struct {
    ScoreKind kind;
    char name[SCORE_NAME_SIZE];
    char date[DATE_SIZE]; /* as 2026-03-01 */
    int milliseconds, seed;
    int points, level; /* of a run; tanks count from 1 */
    int line;          /* in the file; of two that tie, the earlier is the better */
} Score;

typedef LIST_OF(Score) ScoreTable;

/* Some bytes of the text: a line, without its end. */
typedef struct {
    int start, length;
} BadLine;

/* Zeroed, it is empty. */
typedef struct {
    ScoreTable tables[SCORE_KIND_COUNT]; /* the best first */
    int version;                         /* 0 if no line gives one */
    int lines, rows;                     /* only rows of a known kind count */
    LIST_OF(BadLine) bad_lines;          /* the lines that could not be read */
    Error damage;                        /* what is wrong with the first of them */
} Scores;

/* Reads all that it can of any bytes whatever. */
void scores_parse(Scores *scores, const Bytes *text, const char *path);
void scores_release(Scores *scores);
/* Ranks one more, and returns its place, from 0. */
int scores_add(Scores *scores, Score score);

/* How many of its bytes a score has room for. A wide character is one letter, and a combining mark
 * is none. */
size_t score_name_length(const char *name);
/* Keeps as much of the name as fits, and only as printable text. */
void score_set_name(Score *score, const char *name);
/* Each appends whole lines. */
void scores_write_header(Bytes *text);
void score_write(const Score *score, Bytes *text);
#endif
