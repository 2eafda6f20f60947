/* Translates the notation of The Algorithmic Beauty of Plants into plain rules. */
#include "format/scene/grammar.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "world/plant/lsystem.h"

#define DIGITS "0123456789"
#define BLANKS " \t"
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

static const char ARROW[] = "->";

/* The signs that are printed in books, or that come from copying out of a PDF. */
static const struct {
    const char *printed, *plain;
} SIGNS[] = {{"→", ARROW},  {"⟶", ARROW}, {"⇒", ARROW}, {"−", "-"}, {"–", "-"}, {"‐", "-"},
             {"∧", "^"},    {"ˆ", "^"},   {"’", "'"},   {"‘", "'"}, {"′", "'"}, {"∣", "|"},
             {"∖", "\\"},   {"∼", "~"},   {"∗", "*"},   {"°", ""},  {"◦", ""},  {"ε", ""},
             {"₀", "0"},    {"₁", "1"},   {"₂", "2"},   {"₃", "3"}, {"₄", "4"}, {"₅", "5"},
             {"₆", "6"},    {"₇", "7"},   {"₈", "8"},   {"₉", "9"}, {" ", ""},  {"\t", ""},
             {"\u2009", ""}};

/* Returns what follows the prefix and any blanks, or NULL if the text does not begin with it. */
static char *after(char *text, const char *prefix)
{
    const size_t length = strlen(prefix);
    return text && strncmp(text, prefix, length) == 0
               ? text + length + strspn(text + length, BLANKS)
               : NULL;
}

/* Drops blanks and replaces signs, which never makes the text longer. */
static void make_plain(char *text)
{
    char *to = text;
    for (const char *from = text; *from;) {
        int i = 0;
        while (i < COUNT_OF(SIGNS) &&
               strncmp(from, SIGNS[i].printed, strlen(SIGNS[i].printed)) != 0)
            i++;
        if (i == COUNT_OF(SIGNS)) {
            *to++ = *from++;
            continue;
        }
        from += strlen(SIGNS[i].printed);
        for (const char *plain = SIGNS[i].plain; *plain; plain++)
            *to++ = *plain;
    }
    *to = '\0';
}

static bool is_ascii(const char *text)
{
    while (*text && (unsigned char)*text < 128)
        text++;
    return !*text;
}

static bool too_long(const Field *field, Error *error)
{
    return field_error(field, error, "fewer than %d characters", GRAMMAR_SIZE);
}

bool grammar_read_axiom(const Field *field, char axiom[GRAMMAR_SIZE], Error *error)
{
    if (snprintf(axiom, GRAMMAR_SIZE, "%s", field->text) >= GRAMMAR_SIZE)
        return too_long(field, error);
    if (!is_ascii(axiom))
        make_plain(axiom);
    const char *labelled = after(axiom, "ω:");
    if (labelled)
        memmove(axiom, labelled, strlen(labelled) + 1);
    return lsystem_check_axiom(axiom, field->location, error);
}

/* Parses ".33", "1/3" or "33%", in parentheses or not. Returns the end of it, or NULL. */
static char *take_weight(char *text, double *weight)
{
    const bool enclosed = *text == '(';
    char *end = text + enclosed;
    double parts[2] = {0, 1};
    for (int i = 0; i == 0 || (i == 1 && *end == '/'); i++) {
        const char *start = end + i;
        parts[i] = strtod(start, &end);
        if (end == start || end != start + strspn(start, DIGITS ".") || !(parts[1] > 0))
            return NULL;
    }
    const bool percent = *end == '%';
    end += percent;
    if (enclosed && *end != ')')
        return NULL;
    *weight = parts[0] / parts[1] / (percent ? 100 : 1);
    return end + enclosed;
}

/* Cuts the weight from a successor such as "(0.5)F" or "F:0.5". Returns the successor. */
static char *cut_weight(char *successor, double *weight)
{
    char *end = *successor == '(' ? take_weight(successor, weight) : NULL;
    if (end)
        return end;
    char *colon = strrchr(successor, ':');
    double last = 0;
    end = colon ? take_weight(colon + 1, &last) : NULL;
    if (end && !*end) {
        *colon = '\0';
        *weight = last;
    }
    return successor;
}

/* Reads what stands between a rule's symbol and its arrow, which can only be a weight or the
 * shaft of a long arrow. Returns why it is refused, or NULL. */
static const char *read_after_symbol(char *rest, double *weight)
{
    const char *start = rest;
    rest += strspn(rest, "-:*");
    char *end = take_weight(rest, weight);
    /* "F1" is a name with a subscript, and not a weight of 1. */
    if (end && (rest > start || rest + strspn(rest, DIGITS) < end))
        rest = end;
    if (!rest[strspn(rest, "-")])
        return NULL;
    if (strchr(start, '('))
        return "has parameters, which are not supported; only constants such as F(2) are";
    if (strpbrk(start, "<>") && *start != ':')
        return "has a context, which is not supported";
    if (strchr(start, ':'))
        return "has a condition, which is not supported";
    return isalnum((unsigned char)*start) || *start == '_'
               ? "replaces a word, which is not supported; give each word one letter"
               : "should look like \"F=F[+F]F\" or \"F -> F[+F]F\"";
}

/* Skips a label such as "p1:". */
static char *skip_label(char *rule)
{
    if (tolower((unsigned char)rule[0]) != 'p')
        return rule;
    char *number = rule + 1 + (rule[1] == '_');
    char *end = number + strspn(number, DIGITS);
    return end > number && (*end == ':' || (*end == '=' && strstr(end, ARROW))) ? end + 1 : rule;
}

/* Rewrites one rule, which is not blank, as "F=(WEIGHT)SUCCESSOR". One that is already plain keeps
 * its spelling. */
static bool translate_rule(char text[GRAMMAR_SIZE], const Field *field, Error *error)
{
    char plain[GRAMMAR_SIZE];
    snprintf(plain, sizeof plain, "%s", text);
    make_plain(plain);
    char *rule = skip_label(plain);
    const bool equation = rule[0] && rule[1] == '=';
    char *arrow = rule[0] && !equation ? strstr(rule + 1, ARROW) : NULL;
    char *sign = arrow ? arrow : rule[0] ? strchr(rule + 1, '=') : NULL;
    const char *fault = "should look like \"F=F[+F]F\" or \"F -> F[+F]F\"";
    double weight = -1;
    char *successor = NULL;
    if (sign && (unsigned char)rule[0] < 128) {
        *sign = '\0';
        successor = cut_weight(sign + (arrow ? strlen(ARROW) : 1), &weight);
        fault = read_after_symbol(rule + 1, &weight);
        if (!fault && (arrow ? strstr(successor, ARROW) : strstr(text, "→")))
            fault = "has a second arrow; commas or new lines separate rules";
        if (!fault && weight >= 0 && !(weight >= 0.001 && weight <= 1000))
            fault = "has a weight that is not from 0.001 to 1000";
    }
    if (fault)
        return error_at(error, field->location, "rule \"%.80s\" %s", text_trim(text), fault);
    if (equation && rule == plain && weight < 0 && is_ascii(text))
        return true;
    char prefix[32] = "";
    if (weight >= 0)
        snprintf(prefix, sizeof prefix, "(%g)", weight);
    return snprintf(text, GRAMMAR_SIZE, "%s%c=%s%s", text[0] == ' ' ? " " : "", rule[0], prefix,
                    successor) < GRAMMAR_SIZE ||
           too_long(field, error);
}

/* Returns the length of the first rule. The comma in "F(1,2)" does not end one. */
static size_t rule_length(const char *text)
{
    size_t length = strcspn(text, ",;(");
    while (text[length] == '(') {
        const size_t inside = strcspn(text + length + 1, "()=");
        length += 1 + (text[length + 1 + inside] == ')' ? inside : 0);
        length += strcspn(text + length, ",;(");
    }
    return length;
}

static bool append(char rules[GRAMMAR_SIZE], const char *text, const Field *field, Error *error)
{
    if (strlen(rules) + strlen(text) >= GRAMMAR_SIZE)
        return too_long(field, error);
    text_append(rules, GRAMMAR_SIZE, "%s", text);
    return true;
}

bool grammar_append_rules(const Field *field, char rules[GRAMMAR_SIZE], Error *error)
{
    const size_t before = strlen(rules);
    if (before > 0 && !append(rules, rules[before - 1] == ',' ? " " : ", ", field, error))
        return false;
    for (const char *rest = field->text; *rest;) {
        char rule[GRAMMAR_SIZE];
        const size_t length = rule_length(rest);
        if (length >= GRAMMAR_SIZE)
            return too_long(field, error);
        snprintf(rule, sizeof rule, "%.*s", (int)length, rest);
        const char separator[] = {rest[length], '\0'};
        rest += length + strlen(separator);
        if ((rule[strspn(rule, BLANKS)] && !translate_rule(rule, field, error)) ||
            !append(rules, rule, field, error) || !append(rules, separator, field, error))
            return false;
    }
    return lsystem_check_rules(rules, field->location, error);
}

static bool has_arrow(const char *text)
{
    for (int i = 0; i < COUNT_OF(SIGNS); i++)
        if (SIGNS[i].plain == ARROW && strstr(text, SIGNS[i].printed))
            return true;
    return strstr(text, ARROW);
}

/* Returns whether the line is a heading or sets a key, or was plainly meant to. */
static bool is_ordinary(const char *line)
{
    if (line[0] == '[') {
        const char *name = line + 1 + strspn(line + 1, BLANKS);
        const char *end = name + strspn(name, LETTERS DIGITS BLANKS "._-");
        const char *rest = end + (*end == ']') + strspn(end + (*end == ']'), BLANKS);
        return strspn(name, LETTERS) >= 2 &&
               (!*rest || lines_is_comment_mark(*rest) || memchr(name, '.', (size_t)(end - name)));
    }
    const size_t word = strspn(line, LETTERS "_");
    const char *rest = line + word + strspn(line + word, BLANKS);
    /* A letter that is given a number is an unknown key rather than a rule. */
    return word > 0 && *rest == '=' &&
           (word > 1 || (strpbrk(rest, DIGITS) && !rest[strspn(rest, "=." DIGITS BLANKS)]));
}

/* Returns whether a line without an arrow holds only symbols. A mistyped key, such as "height 7" or
 * "form coral", has a number, a colon or a word. */
static bool is_symbols(const char *line)
{
    int letters = 0;
    for (int depth = 0; *line && letters < 3; line++) {
        depth += (*line == '(') - (*line == ')');
        letters = islower((unsigned char)*line) && *line != 'f' ? letters + 1 : 0;
        if (depth == 0 && strchr(DIGITS ":=", *line))
            return false;
    }
    return letters < 3;
}

static IniLineResult add(IniEntries *entries, const IniEntry *place, const char *key,
                         const char *text, Error *error)
{
    IniEntry entry = {place->section, {place->field.location, key, text}, false};
    for (int i = 0; i < entries->count && strcmp(key, "rules") == 0; i++)
        entry.appends |= ini_sets_key(&entries->items[i], place->section, key);
    return ini_add(entries, &entry, error) ? INI_LINE_READ : INI_LINE_FAILED;
}

/* Reads a caption such as "n=5, δ=25.7°", or either half of it. */
static IniLineResult read_caption(char *line, const IniEntry *place, IniEntries *entries,
                                  Error *error)
{
    char *generations = after(after(line, "n"), "=");
    char *delta = strstr(line, "δ");
    char *angle = after(after(delta, "δ"), "=");
    if (generations ? !isdigit((unsigned char)*generations) : !angle || delta != line)
        return INI_LINE_ORDINARY;
    if (angle)
        angle = lines_strip_comment(angle);
    if (generations) {
        char *end = angle ? delta : generations + strlen(lines_strip_comment(generations));
        while (strchr(",;" BLANKS, end[-1]))
            end--;
        *end = '\0';
        if (add(entries, place, "generations", generations, error) == INI_LINE_FAILED)
            return INI_LINE_FAILED;
    }
    return angle ? add(entries, place, "angle", angle, error) : INI_LINE_READ;
}

IniLineResult grammar_read_line(char *line, const IniEntry *place, IniEntries *entries,
                                Error *error)
{
    if (!place->section || strncmp(place->section, "plant.", strlen("plant.")) != 0)
        return INI_LINE_ORDINARY;
    const IniLineResult caption = read_caption(line, place, entries, error);
    if (caption != INI_LINE_ORDINARY || is_ordinary(line))
        return caption;
    line = lines_strip_comment(line);
    char *omega = after(line, "ω") ? after(line, "ω") : after(line, "Ω");
    const char *axiom = after(omega ? omega : after(line, "w"), ":");
    axiom = axiom ? axiom : after(omega, "=");
    if (axiom)
        return add(entries, place, "axiom", axiom, error);
    if (has_arrow(line) || strchr(line, '='))
        return add(entries, place, "rules", line, error);

    const IniEntry *last = &entries->items[entries->count - 1];
    if (!is_symbols(line))
        return INI_LINE_ORDINARY;
    if (ini_sets_key(last, place->section, "angle"))
        return add(entries, place, "axiom", line, error);
    if (!ini_sets_key(last, place->section, "rules"))
        return INI_LINE_ORDINARY;
    /* A long rule goes on. Its text lies earlier in the same buffer, so the line moves up to it. */
    memmove(strchr(last->field.text, '\0'), line, strlen(line) + 1);
    return INI_LINE_READ;
}
