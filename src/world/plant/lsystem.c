#include "world/plant/lsystem.h"

#include <string.h>

#include "base/memory.h"

enum { SYMBOLS = 128 };

static const char SEPARATORS[] = ",;";

/* A symbol's successors are chained through `next`, and end at 0. */
typedef struct {
    int16_t first[SYMBOLS], next[GRAMMAR_SIZE]; /* places in `text` */
    uint16_t choices[SYMBOLS];                  /* 0 for a symbol that stays as it is */
    char text[GRAMMAR_SIZE];
} Productions;

static void copy_without_blanks(char to[GRAMMAR_SIZE], const char *from)
{
    int length = 0;
    for (; *from && length + 1 < GRAMMAR_SIZE; from++)
        if (*from != ' ' && *from != '\t')
            to[length++] = *from;
    to[length] = '\0';
}

static bool check_symbols(const char *symbols, SourceLocation place, Error *error)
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

static bool read_rules(Productions *rules, const char *text, SourceLocation place, Error *error)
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
        if (!check_symbols(rule + 2, place, error))
            return false;
        const int16_t successor = (int16_t)(rule + 2 - rules->text);
        rules->next[successor] = rules->first[symbol];
        rules->first[symbol] = successor;
        rules->choices[symbol]++;
    }
    return true;
}

bool lsystem_check_axiom(const char *axiom, SourceLocation place, Error *error)
{
    char symbols[GRAMMAR_SIZE];
    copy_without_blanks(symbols, axiom);
    return check_symbols(symbols, place, error);
}

bool lsystem_check_rules(const char *rules, SourceLocation place, Error *error)
{
    Productions read;
    return read_rules(&read, rules, place, error);
}

static void read_grammar(const PlantKind *kind, char axiom[GRAMMAR_SIZE], Productions *rules)
{
    Error none;
    copy_without_blanks(axiom, kind->axiom);
    read_rules(rules, kind->rules, NO_LOCATION, &none);
}

/* What the symbols grow into, given what each does. Its peak is the most symbols. */
static GrowthEstimate census_of(const char *symbols, const GrowthEstimate each[SYMBOLS])
{
    GrowthEstimate sum = {0};
    for (; *symbols; symbols++) {
        const GrowthEstimate *one = &each[(int)*symbols];
        sum = (GrowthEstimate){sum.symbols + one->symbols, sum.branches + one->branches,
                               sum.max_steps + one->max_steps, sum.max_symbols + one->max_symbols,
                               sum.stochastic || one->stochastic};
    }
    return sum;
}

static GrowthEstimate census_of_choice(const Productions *rules, int symbol,
                                       const GrowthEstimate each[SYMBOLS])
{
    const double choices = rules->choices[symbol];
    GrowthEstimate all = {.stochastic = choices > 1};
    for (int at = rules->first[symbol]; at; at = rules->next[at]) {
        const GrowthEstimate one = census_of(&rules->text[at], each);
        all = (GrowthEstimate){
            all.symbols + one.symbols / choices, all.branches + one.branches / choices,
            fmax(all.max_steps, one.max_steps), fmax(all.max_symbols, one.max_symbols),
            all.stochastic || one.stochastic};
    }
    return all;
}

GrowthEstimate lsystem_estimate(const PlantKind *kind)
{
    char axiom[GRAMMAR_SIZE];
    Productions rules;
    read_grammar(kind, axiom, &rules);

    GrowthEstimate each[SYMBOLS];
    for (int symbol = 0; symbol < SYMBOLS; symbol++)
        each[symbol] = (GrowthEstimate){1, symbol == 'F',
                                        symbol == 'F' || symbol == 'f' || symbol == '~', 1, false};
    GrowthEstimate census = census_of(axiom, each);
    for (int generation = 0; generation < kind->generations; generation++) {
        GrowthEstimate next[SYMBOLS];
        for (int symbol = 0; symbol < SYMBOLS; symbol++)
            next[symbol] =
                rules.choices[symbol] ? census_of_choice(&rules, symbol, each) : each[symbol];
        memcpy(each, next, sizeof each);
        const double peak = census.max_symbols;
        census = census_of(axiom, each);
        census.max_symbols = fmax(census.max_symbols, peak);
    }
    census.stochastic |= kind->jitter > 0;
    return census;
}

typedef LIST_OF(char) Symbols;

static const char *choose_successor(const Productions *rules, int symbol, Rng *rng)
{
    int at = rules->first[symbol];
    for (uint32_t skips = rng_next(rng) % rules->choices[symbol]; skips > 0; skips--)
        at = rules->next[at];
    return &rules->text[at];
}

/* Depth first, so that no generation but the last is ever held. */
static void expand(const Productions *rules, const char *symbols, int generations, Rng *rng,
                   Symbols *grown)
{
    for (; *symbols; symbols++) {
        if (rules->choices[(int)*symbols] && generations > 0)
            expand(rules, choose_successor(rules, *symbols, rng), generations - 1, rng, grown);
        else
            LIST_APPEND(*grown, *symbols);
    }
}

char *lsystem_grow(const PlantKind *kind, Rng *rng)
{
    char axiom[GRAMMAR_SIZE];
    Productions rules;
    read_grammar(kind, axiom, &rules);
    Symbols grown = {0};
    expand(&rules, axiom, kind->generations, rng, &grown);
    LIST_APPEND(grown, '\0');
    return grown.items;
}
