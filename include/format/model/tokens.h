/* format/model/tokens.h: a line of an OBJ, MTL or IQE file, which is a keyword and what follows it.
 */
#ifndef EELTANK_FORMAT_MODEL_TOKENS_H
#define EELTANK_FORMAT_MODEL_TOKENS_H
#include "format/text/lines.h"

/* Its text lasts until the lines are closed. */
typedef struct {
    SourceLocation location;
    const char *keyword; /* in small letters */
    char *rest;
} Statement;

/* A line that ends in a backslash goes on in the next. */
bool statement_is_continued(const char *line, int length);
/* Returns false at the end. */
bool statement_next(Lines *lines, Statement *statement);
bool statement_is(const Statement *statement, const char *keyword);

/* Each takes something from the front of the rest. At its end, or at a comment, that is empty. */
char *statement_take_word(Statement *statement);
/* A word, or anything between quotes. */
char *statement_take_name(Statement *statement);
/* All of the rest, which may have blanks in it. */
char *statement_take_rest(Statement *statement);
/* All of the rest: at most `*count` numbers, which is set to how many there were. */
bool statement_take_numbers(Statement *statement, float *out, int *count, Error *error);
#endif
