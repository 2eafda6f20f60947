/* format/model/tokens.h: the tokenizer for OBJ, MTL and IQE files. A statement is one line: a
 * keyword and its arguments. */
#ifndef EELTANK_FORMAT_MODEL_TOKENS_H
#define EELTANK_FORMAT_MODEL_TOKENS_H
#include "format/text/lines.h"

/* The strings point into the Lines, and are valid until those are closed. */
typedef struct {
    SourceLocation location;
    const char *keyword; /* The keyword is in lower case. */
    char *rest;
} Statement;

/* Returns whether the line ends in a backslash, and so continues on the next line. */
bool statement_is_continued(const char *line, int length);
/* Reads the next statement, joining continuation lines. Returns false at the end of the file. */
bool statement_next(Lines *lines, Statement *statement);
bool statement_is(const Statement *statement, const char *keyword);

/* Each function below consumes text from the front of `rest`. The result is empty at the end of the
 * statement or at a comment. */
char *statement_take_word(Statement *statement);
/* Takes a word, or any text between double quotes. */
char *statement_take_name(Statement *statement);
/* Takes all the remaining text, blanks included. */
char *statement_take_rest(Statement *statement);
/* Parses all the remaining text as numbers. `*count` is the capacity of `out` on entry, and the
 * number parsed on return. */
bool statement_take_numbers(Statement *statement, float *out, int *count, Error *error);
#endif
