#include "world/lsystem.h"

#include <string.h>

#include "base/memory.h"

enum { SYMBOLS = 128 };

static const char SEPARATORS[] = ",;";

typedef struct {
    const char *successors[SYMBOLS]; /* into `text`; NULL for a symbol that stays as it is */
    char text[GRAMMAR_SIZE];
} Rules;

static void copy_without_blanks(char to[GRAMMAR_SIZE], const char *from)
{
    int length = 0;
    for (; *from && length + 1 < GRAMMAR_SIZE; from++)
        if (*from != ' ' && *from != '\t')
            to[length++] = *from;
    to[length] = '\0';
}

static bool check_symbols(const char *symbols, Place place, Error *error)
{
    char awaited[GRAMMAR_SIZE];
    int depth = 0;
    for (const char *symbol = symbols; *symbol; symbol++) {
        if (*symbol < '!' || *symbol > '~')
            return error_at(error, place, "\"%s\" has a symbol that is not plain ASCII", symbols);
        if (*symbol == '=')
            return error_at(error, place, "\"%s\" has a stray \"=\"; commas separate rules",
                            symbols);
        if (*symbol == '[' || *symbol == '{')
            awaited[depth++] = *symbol == '[' ? ']' : '}';
        else if ((*symbol == ']' || *symbol == '}') && (depth == 0 || awaited[--depth] != *symbol))
            return error_at(error, place, "\"%s\" has a \"%c\" that closes nothing", symbols,
                            *symbol);
    }
    if (depth > 0)
        return error_at(error, place, "\"%s\" lacks a \"%c\"", symbols, awaited[depth - 1]);
    return true;
}

static bool read_rules(Rules *rules, const char *text, Place place, Error *error)
{
    memset(rules, 0, sizeof *rules);
    copy_without_blanks(rules->text, text);
    char *rest = NULL;
    for (const char *rule = strtok_r(rules->text, SEPARATORS, &rest); rule;
         rule = strtok_r(NULL, SEPARATORS, &rest)) {
        const int symbol = (unsigned char)rule[0];
        if (symbol >= SYMBOLS || rule[1] != '=')
            return error_at(error, place, "rule \"%s\" should look like \"F=F[+F]F\"", rule);
        if (strchr("[]{}", symbol))
            return error_at(error, place, "rule \"%s\" replaces a bracket", rule);
        if (rules->successors[symbol])
            return error_at(error, place, "\"%c\" has two rules", symbol);
        if (!check_symbols(rule + 2, place, error))
            return false;
        rules->successors[symbol] = rule + 2;
    }
    return true;
}

bool lsystem_check_axiom(const char *axiom, Place place, Error *error)
{
    char symbols[GRAMMAR_SIZE];
    copy_without_blanks(symbols, axiom);
    return check_symbols(symbols, place, error);
}

bool lsystem_check_rules(const char *rules, Place place, Error *error)
{
    Rules read;
    return read_rules(&read, rules, place, error);
}

static void read_grammar(const PlantKind *kind, char axiom[GRAMMAR_SIZE], Rules *rules)
{
    Error none;
    copy_without_blanks(axiom, kind->axiom);
    read_rules(rules, kind->rules, NOWHERE, &none);
}

static double total_of(const double counts[SYMBOLS])
{
    double total = 0;
    for (int symbol = 0; symbol < SYMBOLS; symbol++)
        total += counts[symbol];
    return total;
}

Census lsystem_census(const PlantKind *kind)
{
    char axiom[GRAMMAR_SIZE];
    Rules rules;
    read_grammar(kind, axiom, &rules);

    double counts[SYMBOLS] = {0};
    for (const char *symbol = axiom; *symbol; symbol++)
        counts[(int)*symbol]++;
    double peak = total_of(counts);
    for (int generation = 0; generation < kind->generations; generation++) {
        double next[SYMBOLS] = {0};
        for (int symbol = 0; symbol < SYMBOLS; symbol++) {
            if (!rules.successors[symbol])
                next[symbol] += counts[symbol];
            for (const char *made = rules.successors[symbol]; made && *made; made++)
                next[(int)*made] += counts[symbol];
        }
        memcpy(counts, next, sizeof counts);
        peak = fmax(peak, total_of(counts));
    }
    return (Census){total_of(counts), counts['F'], counts['F'] + counts['f'], peak};
}

typedef LIST_OF(char) Symbols;

/* Depth first, so that no generation but the last is ever held. */
static void expand(const Rules *rules, const char *symbols, int generations, Symbols *grown)
{
    for (; *symbols; symbols++) {
        const char *successor = rules->successors[(int)*symbols];
        if (successor && generations > 0)
            expand(rules, successor, generations - 1, grown);
        else
            LIST_APPEND(*grown, *symbols);
    }
}

char *lsystem_grow(const PlantKind *kind)
{
    char axiom[GRAMMAR_SIZE];
    Rules rules;
    read_grammar(kind, axiom, &rules);
    Symbols grown = {0};
    expand(&rules, axiom, kind->generations, &grown);
    LIST_APPEND(grown, '\0');
    return grown.items;
}
