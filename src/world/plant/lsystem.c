/* Parses an L-system's rules, estimates its growth, and rewrites its axiom. The rewriting is
 * expand(), near the end. */
#include "world/plant/lsystem.h"

#include <string.h>

enum { SYMBOLS = 128 };

static const char SEPARATORS[] = ",;";

/* The parsed rules. A symbol's successors form a linked list through `next`, which ends at 0. */
typedef struct {
    int16_t first[SYMBOLS], next[GRAMMAR_SIZE]; /* Offsets into `text`. */
    uint16_t choices[SYMBOLS]; /* The number of rules, or 0 for a symbol that stays as it is. */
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

static bool check_symbols(const char *symbols, SourceLocation location, Error *error)
{
    char closers[GRAMMAR_SIZE];
    int depth = 0;
    for (const char *symbol = symbols; *symbol; symbol++) {
        if (*symbol < '!' || *symbol > '~')
            return error_at(error, location, "\"%s\" has a symbol that is not plain ASCII",
                            symbols);
        if (*symbol == '=')
            return error_at(error, location, "\"%s\" has a stray \"=\"; commas separate rules",
                            symbols);
        if (*symbol == '[' || *symbol == '{')
            closers[depth++] = *symbol == '[' ? ']' : '}';
        else if ((*symbol == ']' || *symbol == '}') && (depth == 0 || closers[--depth] != *symbol))
            return error_at(error, location, "\"%s\" has a \"%c\" that closes nothing", symbols,
                            *symbol);
    }
    if (depth > 0)
        return error_at(error, location, "\"%s\" lacks a \"%c\"", symbols, closers[depth - 1]);
    return true;
}

static bool read_rules(Productions *rules, const char *text, SourceLocation location, Error *error)
{
    memset(rules, 0, sizeof *rules);
    copy_without_blanks(rules->text, text);
    char *rest = NULL;
    for (const char *rule = strtok_r(rules->text, SEPARATORS, &rest); rule;
         rule = strtok_r(NULL, SEPARATORS, &rest)) {
        const int symbol = (unsigned char)rule[0];
        if (symbol >= SYMBOLS || rule[1] != '=')
            return error_at(error, location, "rule \"%s\" should look like \"F=F[+F]F\"", rule);
        if (strchr("[]{}", symbol))
            return error_at(error, location, "rule \"%s\" replaces a bracket", rule);
        if (!check_symbols(rule + 2, location, error))
            return false;
        const int16_t successor = (int16_t)(rule + 2 - rules->text);
        rules->next[successor] = rules->first[symbol];
        rules->first[symbol] = successor;
        rules->choices[symbol]++;
    }
    return true;
}

bool lsystem_check_axiom(const char *axiom, SourceLocation location, Error *error)
{
    char symbols[GRAMMAR_SIZE];
    copy_without_blanks(symbols, axiom);
    return check_symbols(symbols, location, error);
}

bool lsystem_check_rules(const char *rules, SourceLocation location, Error *error)
{
    Productions read;
    return read_rules(&read, rules, location, error);
}

static void read_grammar(const PlantKind *kind, char axiom[GRAMMAR_SIZE], Productions *rules)
{
    Error none;
    copy_without_blanks(axiom, kind->axiom);
    read_rules(rules, kind->rules, NO_LOCATION, &none);
}

/* Sums what a string grows into, given what each symbol grows into. */
static GrowthEstimate estimate_symbols(const char *symbols, const GrowthEstimate each[SYMBOLS])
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

static GrowthEstimate estimate_rules(const Productions *rules, int symbol,
                                     const GrowthEstimate each[SYMBOLS])
{
    const double choices = rules->choices[symbol];
    GrowthEstimate all = {.stochastic = choices > 1};
    for (int at = rules->first[symbol]; at; at = rules->next[at]) {
        const GrowthEstimate one = estimate_symbols(&rules->text[at], each);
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
    GrowthEstimate estimate = estimate_symbols(axiom, each);
    for (int generation = 0; generation < kind->generations; generation++) {
        GrowthEstimate next[SYMBOLS];
        for (int symbol = 0; symbol < SYMBOLS; symbol++)
            next[symbol] =
                rules.choices[symbol] ? estimate_rules(&rules, symbol, each) : each[symbol];
        memcpy(each, next, sizeof each);
        const double max_symbols = estimate.max_symbols;
        estimate = estimate_symbols(axiom, each);
        estimate.max_symbols = fmax(estimate.max_symbols, max_symbols);
    }
    estimate.stochastic |= kind->jitter > 0;
    return estimate;
}

typedef LIST_OF(char) Symbols;

static const char *choose_successor(const Productions *rules, int symbol, Rng *rng)
{
    int at = rules->first[symbol];
    for (uint32_t skips = rng_next(rng) % rules->choices[symbol]; skips > 0; skips--)
        at = rules->next[at];
    return &rules->text[at];
}

/* Rewrites the symbols for so many generations. It goes depth first, so that only the last
 * generation is ever stored. */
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
