/* format/scores.h: finished games, as lines of text and as ranked tables.
 *
 *     eeltank scores 1
 *     classic 2026-03-01 41.250 1234 "ada"           date, seconds, seed, name
 *     run 2026-03-02 305.017 77 12400 6 "grace"      and before the name, points and tank
 *     coil 2026-03-03 640.500 8 51200 12 38400 "ada" and then the tick of the win, or 0
 *     daily 2026-03-04 95.000 20260304 900 2 0 "ada" as coil
 *     bet 2026-03-05 -20 "ada"                       a change to the balance for betting on races
 *
 * A `run` row is from the run as it was before coils, and is no longer written. A run is saved when
 * it is won, and again if the eel swims on; the second row then replaces the first in its table.
 *
 * Every row begins with a kind and a date. A row of an unknown kind is from a later version, and
 * is skipped. A row ends with a quote, so one that was cut short is never taken for whole. */
#ifndef EELTANK_FORMAT_SCORES_H
#define EELTANK_FORMAT_SCORES_H
#include "base/file.h"

enum {
    SCORES_VERSION = 1,
    SCORE_NAME_LETTERS = 12,
    SCORE_NAME_SIZE = 4 * SCORE_NAME_LETTERS + 1,
    DATE_SIZE = 11
};

/* The kinds before SCORE_BOARD_COUNT are shown as high-score tables. */
typedef enum {
    SCORE_TIME,
    SCORE_RUN,
    SCORE_DAILY,
    SCORE_OLD_RUN,
    SCORE_BOARD_COUNT,
    SCORE_BET = SCORE_BOARD_COUNT,
    SCORE_KIND_COUNT
} ScoreKind;

typedef struct {
    ScoreKind kind;
    char name[SCORE_NAME_SIZE];
    char date[DATE_SIZE]; /* The form is 2026-03-01. */
    int milliseconds, seed;
    int points, level; /* A run has both, and a bet has points. Levels count from 1. */
    int line;          /* The line in the file breaks ties: the earlier score ranks higher. */
    int won_at;        /* The ticks played when a run was won, or 0 if it was not. */
} Score;

typedef LIST_OF(Score) ScoreTable;

/* The byte range of a line that could not be parsed, without its newline. */
typedef struct {
    int start, length;
} BadLine;

/* The parsed contents of a score file. A zeroed struct is empty. */
typedef struct {
    ScoreTable tables[SCORE_KIND_COUNT]; /* Each table is sorted, best first. */
    int version;                         /* This is 0 if no line gives a version. */
    int lines, rows;                     /* `rows` counts only rows of a known kind. */
    LIST_OF(BadLine) bad_lines;
    Error first_error; /* This is the error for the first bad line. */
} Scores;

/* Parses arbitrary bytes, keeping each valid row and listing each bad line. `path` is for error
 * messages. */
void scores_parse(Scores *scores, const Bytes *text, const char *path);
void scores_release(Scores *scores);
/* Inserts a score into its table, and returns its rank, from 0. */
int scores_add(Scores *scores, Score score);

/* Returns the rank of that player's best score of a kind, or -1 if they have none. The row from
 * line `except` of the file is passed over; 0 passes over none. */
int scores_personal_best(const Scores *scores, ScoreKind kind, const char *name, int except);

/* Returns a score of that kind and name, dated today in local time. */
Score score_create(ScoreKind kind, const char *name);
/* Returns how many bytes of the name fit in a Score. A wide character counts as one letter, and a
 * combining mark as none. */
size_t score_name_length(const char *name);
/* Stores as much of the name as fits, with unprintable characters replaced. */
void score_set_name(Score *score, const char *name);
/* These two append whole lines to `text`. */
void scores_write_header(Bytes *text);
void score_write(const Score *score, Bytes *text);
#endif
