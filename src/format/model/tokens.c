/* Splits the lines of OBJ, MTL and IQE files into words, in place. */
#include "format/model/tokens.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "format/text/field.h"

static const float MAX_MAGNITUDE = 1e9f;

bool statement_is_continued(const char *line, int length)
{
    return line[length - 1] == '\\' && !memchr(line, '#', (size_t)length);
}

/* The lines are in order in one buffer, so each continuation can be moved up to the line before
 * it. */
static void join_continuations(Lines *lines, char *part)
{
    for (int length = (int)strlen(part); statement_is_continued(part, length);) {
        part += length;
        part[-1] = ' ';
        const char *next = lines_next(lines);
        if (!next)
            return;
        length = (int)strlen(next);
        memmove(part, next, (size_t)length + 1);
    }
}

bool statement_next(Lines *lines, Statement *statement)
{
    statement->rest = lines_next(lines);
    if (!statement->rest)
        return false;
    statement->location = lines->location;
    join_continuations(lines, statement->rest);
    statement->keyword = text_lower(statement_take_word(statement));
    return true;
}

bool statement_is(const Statement *statement, const char *keyword)
{
    return strcmp(statement->keyword, keyword) == 0;
}

/* Takes the text that runs up to one of the `ends`. A comment ends the whole statement. */
static char *take_until(Statement *statement, const char *ends)
{
    char *taken = statement->rest;
    char *end = taken + strcspn(taken, ends);
    statement->rest = strchr("#;", *end) ? end : end + 1 + strspn(end + 1, " \t");
    *end = '\0';
    return taken;
}

char *statement_take_word(Statement *statement)
{
    return take_until(statement, " \t#;");
}

char *statement_take_name(Statement *statement)
{
    if (statement->rest[0] != '"')
        return statement_take_word(statement);
    statement->rest++;
    return take_until(statement, "\"");
}

char *statement_take_rest(Statement *statement)
{
    if (statement->rest[0] == '"')
        return statement_take_name(statement);
    char *text = take_until(statement, "");
    /* Some programs number their materials, as in "Material #25". */
    for (char *at = text; *at; at++)
        if (strchr(" \t", at[0]) && at[1] == '#' && !isdigit((unsigned char)at[2]))
            at[1] = '\0';
    return text_trim(text);
}

bool statement_take_numbers(Statement *statement, float *out, int *count, Error *error)
{
    const Field field = {statement->location, statement->keyword,
                         text_trim(take_until(statement, "#;"))};
    if (field_guess_decimal_comma(field.text) != DECIMAL_COMMA_NONE)
        return field_error(
            &field, error,
            "blanks between numbers, and a decimal point rather than a decimal comma");
    return field_floats(&field, -MAX_MAGNITUDE, MAX_MAGNITUDE, out, count, error);
}
