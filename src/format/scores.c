/* Parses, ranks and formats the rows of a score file. score_file.c does the file handling. */
#include "format/scores.h"

#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "base/text.h"
#include "base/utf8.h"
#include "format/text/field.h"

enum { MAX_LINE_SIZE = 1024, MAX_SECONDS = INT_MAX / 1000 };

static const char HEADER[] = "eeltank scores ";
static const char BYTE_ORDER_MARK[] = u8"\uFEFF";
static const char *const KINDS[SCORE_KIND_COUNT] = {[SCORE_TIME] = "classic",
                                                    [SCORE_RUN] = "coil",
                                                    [SCORE_DAILY] = "daily",
                                                    [SCORE_OLD_RUN] = "run",
                                                    [SCORE_BET] = "bet"};

/* The part of a line that has not been parsed yet. */
typedef struct {
    char *rest;
    SourceLocation location;
} RowParser;

size_t score_name_length(const char *name)
{
    const char *end = name;
    int letters = 0;
    for (const char *next = name; *next; end = next) {
        letters += utf8_char_columns(utf8_next(&next)) != 0;
        if (letters > SCORE_NAME_LETTERS || next - name >= SCORE_NAME_SIZE)
            break;
    }
    return (size_t)(end - name);
}

void score_set_name(Score *score, const char *name)
{
    char clean[MAX_LINE_SIZE];
    snprintf(clean, sizeof clean, "%s", name);
    text_make_printable(clean);
    char *start = text_trim(clean);
    start[score_name_length(start)] = '\0';
    snprintf(score->name, sizeof score->name, "%s", *start ? text_trim(start) : "someone");
}

Score score_create(ScoreKind kind, const char *name)
{
    Score score = {.kind = kind};
    score_set_name(&score, name);
    const time_t now = time(NULL);
    struct tm today = {0};
    localtime_r(&now, &today);
    strftime(score.date, sizeof score.date, "%Y-%m-%d", &today);
    return score;
}

static bool can_be_won(ScoreKind kind)
{
    return kind == SCORE_RUN || kind == SCORE_DAILY;
}

static Field take_word(RowParser *row, const char *name)
{
    char *word = row->rest + strspn(row->rest, " \t");
    row->rest = word + strcspn(word, " \t");
    if (*row->rest)
        *row->rest++ = '\0';
    return (Field){row->location, name, word};
}

static bool take_int(RowParser *row, const char *name, int low, int *out, Error *error)
{
    const Field field = take_word(row, name);
    return field_int(&field, low, INT_MAX, out, error);
}

static bool take_date(RowParser *row, Score *score, Error *error)
{
    static const char shape[DATE_SIZE] = "0000-00-00";
    const Field field = take_word(row, "the date");
    for (int i = 0; i < DATE_SIZE; i++)
        if (shape[i] == '0' ? !isdigit((unsigned char)field.text[i]) : field.text[i] != shape[i])
            return field_error(&field, error, "one such as 2026-03-01");
    memcpy(score->date, field.text, DATE_SIZE);
    return true;
}

/* The time is parsed as a double, because a float cannot hold the milliseconds of a long run. */
static bool take_time(RowParser *row, Score *score, Error *error)
{
    const Field field = take_word(row, "the time");
    char *end = NULL;
    const double seconds = strtod(field.text, &end);
    if (end == field.text || *end || !(seconds >= 0 && seconds <= MAX_SECONDS))
        return field_error(&field, error, "seconds, from 0 to %d", MAX_SECONDS);
    score->milliseconds = (int)(seconds * 1000 + 0.5);
    return true;
}

static bool take_name(RowParser *row, Score *score, Error *error)
{
    char *text = text_trim(row->rest);
    const size_t length = strlen(text);
    if (length < 2 || text[0] != '"' || text[length - 1] != '"')
        return field_error(&(Field){row->location, "the name", text}, error, "it between quotes");
    text[length - 1] = '\0';
    score_set_name(score, text + 1);
    return true;
}

static bool take_results(RowParser *row, Score *score, Error *error)
{
    if (score->kind == SCORE_BET)
        return take_int(row, "the amount", INT_MIN, &score->points, error) &&
               take_name(row, score, error);
    return take_time(row, score, error) &&
           take_int(row, "the seed", INT_MIN, &score->seed, error) &&
           (score->kind == SCORE_TIME || (take_int(row, "the score", 0, &score->points, error) &&
                                          take_int(row, "the tank", 1, &score->level, error))) &&
           (!can_be_won(score->kind) || take_int(row, "the win", 0, &score->won_at, error)) &&
           take_name(row, score, error);
}

/* Removes the row that was saved when this same run was won, if there is one. */
static void remove_superseded(ScoreTable *table, const Score *score)
{
    for (int i = table->count - 1; score->won_at > 0 && i >= 0; i--) {
        Score *earlier = &table->items[i];
        if (earlier->won_at == score->won_at && earlier->seed == score->seed &&
            strcmp(earlier->name, score->name) == 0) {
            memmove(earlier, earlier + 1, (size_t)(--table->count - i) * sizeof *earlier);
            return;
        }
    }
}

static bool read_row(Scores *scores, RowParser *row, Error *error)
{
    Score score = {.line = row->location.line};
    const Field kind = take_word(row, "the kind of row");
    if (kind.text[strspn(kind.text, "abcdefghijklmnopqrstuvwxyz0123456789-_")])
        return field_error(&kind, error, "a word such as classic or run");
    while (score.kind < SCORE_KIND_COUNT && strcmp(kind.text, KINDS[score.kind]) != 0)
        score.kind++;
    const bool known = score.kind < SCORE_KIND_COUNT;
    if (!take_date(row, &score, error) || (known && !take_results(row, &score, error)))
        return false;
    if (known) {
        remove_superseded(&scores->tables[score.kind], &score);
        LIST_APPEND(scores->tables[score.kind], score);
    }
    scores->rows += known;
    return true;
}

static bool read_version(Scores *scores, RowParser *row, Error *error)
{
    int version = 0;
    const bool ok = take_int(row, "the version", 1, &version, error);
    scores->version = int_max(scores->version, version);
    return ok;
}

static bool read_line(Scores *scores, const uint8_t *bytes, int length, SourceLocation location,
                      Error *error)
{
    char line[MAX_LINE_SIZE];
    int blanks = 0;
    while (blanks < length && isspace(bytes[blanks]))
        blanks++;
    if (blanks == length)
        return true;
    if (length >= MAX_LINE_SIZE || memchr(bytes, '\0', (size_t)length))
        return error_at(error, location, "this is not a line of text");
    memcpy(line, bytes, (size_t)length);
    line[length - (bytes[length - 1] == '\r')] = '\0';
    RowParser row = {line + blanks, location};
    if (strncmp(row.rest, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        row.rest += strlen(BYTE_ORDER_MARK);
    if (strncmp(row.rest, HEADER, strlen(HEADER)) == 0)
        return read_version(scores, &(RowParser){row.rest + strlen(HEADER), location}, error);
    return row.rest[0] == '#' || read_row(scores, &row, error);
}

/* Orders scores best first: by most points, then highest level, then shortest time. Only runs have
 * points and levels. */
static int compare_scores(const void *first, const void *second)
{
    const Score *a = first;
    const Score *b = second;
    if (a->points != b->points)
        return b->points > a->points ? 1 : -1;
    if (a->level != b->level)
        return b->level - a->level;
    return a->milliseconds != b->milliseconds ? a->milliseconds - b->milliseconds
                                              : a->line - b->line;
}

void scores_parse(Scores *scores, const Bytes *text, const char *path)
{
    for (int start = 0; start < text->count;) {
        const uint8_t *line = text->items + start;
        const uint8_t *end = memchr(line, '\n', (size_t)(text->count - start));
        const BadLine span = {start, end ? (int)(end - line) : text->count - start};
        Error ignored;
        if (!read_line(scores, line, span.length, (SourceLocation){path, ++scores->lines},
                       scores->bad_lines.count == 0 ? &scores->first_error : &ignored))
            LIST_APPEND(scores->bad_lines, span);
        start += span.length + 1;
    }
    for (ScoreTable *table = scores->tables; table < scores->tables + SCORE_KIND_COUNT; table++)
        if (table->count > 0)
            qsort(table->items, (size_t)table->count, sizeof(Score), compare_scores);
}

void scores_release(Scores *scores)
{
    for (int kind = 0; kind < SCORE_KIND_COUNT; kind++)
        free(scores->tables[kind].items);
    free(scores->bad_lines.items);
    *scores = (Scores){0};
}

int scores_add(Scores *scores, Score score)
{
    ScoreTable *table = &scores->tables[score.kind];
    remove_superseded(table, &score);
    int rank = table->count;
    score.line = ++scores->lines;
    LIST_APPEND(*table, score);
    for (; rank > 0 && compare_scores(&score, &table->items[rank - 1]) < 0; rank--)
        table->items[rank] = table->items[rank - 1];
    table->items[rank] = score;
    return rank;
}

int scores_personal_best(const Scores *scores, ScoreKind kind, const char *name, int except)
{
    const ScoreTable *table = &scores->tables[kind];
    for (int rank = 0; rank < table->count; rank++)
        if (table->items[rank].line != except && strcmp(table->items[rank].name, name) == 0)
            return rank;
    return -1;
}

void scores_write_header(Bytes *text)
{
    char lines[MAX_LINE_SIZE] = "";
    text_append(lines, sizeof lines,
                "%s%d\n"
                "# classic DATE SECONDS SEED \"NAME\"\n"
                "# coil|daily DATE SECONDS SEED SCORE TANK WINNING-TICK \"NAME\"\n"
                "# bet DATE AMOUNT \"NAME\"\n",
                HEADER, SCORES_VERSION);
    bytes_append_text(text, lines);
}

void score_write(const Score *score, Bytes *text)
{
    char line[MAX_LINE_SIZE] = "";
    text_append(line, sizeof line, "%s %s", KINDS[score->kind], score->date);
    if (score->kind != SCORE_BET)
        text_append(line, sizeof line, " %d.%03d %d", score->milliseconds / 1000,
                    score->milliseconds % 1000, score->seed);
    if (score->kind != SCORE_TIME)
        text_append(line, sizeof line, " %d", score->points);
    if (score->kind != SCORE_TIME && score->kind != SCORE_BET)
        text_append(line, sizeof line, " %d", score->level);
    if (can_be_won(score->kind))
        text_append(line, sizeof line, " %d", score->won_at);
    text_append(line, sizeof line, " \"%s\"\n", score->name);
    bytes_append_text(text, line);
}
