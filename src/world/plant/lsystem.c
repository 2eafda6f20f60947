/* Parses an L-system's rules, estimates its growth, and rewrites its axiom. The rewriting is
 * expand(), near the end. */
#include "world/plant/lsystem.h"

#include <string.h>

#include "world/plant/turtle.h"

enum { SYMBOLS = 128, MAX_ARGUMENT = 1000 };

static const char SEPARATORS[] = ",;";
static const char TAKE_ARGUMENTS[] = "Ff+-^&/\\!";
static const char REFUSE_ARGUMENTS[] = "[]{}|'~";

/* The parsed rules. A symbol's successors form a linked list through `next`, which ends at 0. */
typedef struct {
    int16_t first[SYMBOLS], next[GRAMMAR_SIZE]; /* Offsets into `text`. */
    uint16_t choices[SYMBOLS]; /* The number of rules, or 0 for a symbol that stays as it is. */
    /* Each successor's weight, by its offset, and each symbol's sum. They are 0 if none is given.
     */
    float weights[GRAMMAR_SIZE], total_weights[SYMBOLS];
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

/* Checks the parenthesis at `open`. One that holds neither a number nor a formula is a symbol like
 * any other. */
static bool check_argument(const char *symbols, const char *open, SourceLocation location,
                           Error *error)
{
    const TurtleArgument argument = turtle_argument(open);
    const int inside = (int)strcspn(open, ")");
    const char *start = open - (open > symbols);
    const int shown = (int)(open - start) + inside + 1;
    if (argument.length == 0)
        return (int)strcspn(open, "0123456789*abcdeghijklmnopqrstuvwxyz") >= inside ||
               error_at(error, location, "\"%.*s\" %s", shown, start,
                        open[inside] ? "has a formula, which is not supported; an argument is one "
                                       "number, as in F(2.5)"
                                     : "should be one number and a \")\", as in F(2.5)");
    if (open == symbols || *start == ')' || strchr(REFUSE_ARGUMENTS, *start))
        return error_at(error, location, "\"%.*s\" has an argument, but only %s take one", shown,
                        start, TAKE_ARGUMENTS);
    return fabsf(argument.value) <= MAX_ARGUMENT ||
           error_at(error, location, "\"%.*s\" has an argument beyond %d", shown, start,
                    MAX_ARGUMENT);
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
        if (*symbol == '(' && !check_argument(symbols, symbol, location, error))
            return false;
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
        const TurtleArgument weight = turtle_argument(rule + 2);
        if (weight.length > 0 && weight.value <= 0)
            return error_at(error, location, "rule \"%s\" needs a weight above 0", rule);
        if (rules->choices[symbol] > 0 && (weight.length > 0) != (rules->total_weights[symbol] > 0))
            return error_at(error, location, "either every rule for %c needs a weight, or none",
                            symbol);
        const int16_t successor = (int16_t)(rule + 2 + weight.length - rules->text);
        if (!check_symbols(&rules->text[successor], location, error))
            return false;
        rules->weights[successor] = weight.value;
        rules->total_weights[symbol] += weight.value;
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

/* As in a parametric L-system, the rule for F does not match F(2). */
static bool is_final(char symbol, TurtleArgument argument)
{
    return argument.length > 0 && strchr(TAKE_ARGUMENTS, symbol);
}

/* Sums what a string grows into, given what each symbol grows into. */
static GrowthEstimate estimate_symbols(const char *symbols, const GrowthEstimate each[SYMBOLS])
{
    GrowthEstimate sum = {0};
    for (; *symbols; symbols++) {
        const char symbol = *symbols;
        const TurtleArgument argument = turtle_argument(symbols + 1);
        const int steps = symbol == 'F' || symbol == 'f' ? turtle_step_count(argument.value) : 0;
        const GrowthEstimate fixed = {1, symbol == 'F', steps, 1, false};
        const GrowthEstimate *one = is_final(symbol, argument) ? &fixed : &each[(int)symbol];
        symbols += argument.length;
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
        const double odds = rules->weights[at] > 0
                                ? (double)rules->total_weights[symbol] / (double)rules->weights[at]
                                : choices;
        all = (GrowthEstimate){all.symbols + one.symbols / odds, all.branches + one.branches / odds,
                               fmax(all.max_steps, one.max_steps),
                               fmax(all.max_symbols, one.max_symbols),
                               all.stochastic || one.stochastic};
    }
    return all;
}

GrowthEstimate lsystem_estimate(const PlantKind *kind)
{
    char axiom[GRAMMAR_SIZE] = "";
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
    if (rules->total_weights[symbol] > 0) {
        float left = rng_between(rng, 0, rules->total_weights[symbol]);
        for (; rules->next[at] && left >= rules->weights[at]; at = rules->next[at])
            left -= rules->weights[at];
        return &rules->text[at];
    }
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
        const TurtleArgument argument = turtle_argument(symbols + 1);
        if (rules->choices[(int)*symbols] && generations > 0 && !is_final(*symbols, argument))
            expand(rules, choose_successor(rules, *symbols, rng), generations - 1, rng, grown);
        else if (*symbols == '(')
            LIST_APPEND(*grown, ')'); /* It does nothing either, and cannot open an argument. */
        else
            for (int i = 0; i <= argument.length; i++)
                LIST_APPEND(*grown, symbols[i]);
        symbols += argument.length;
    }
}

char *lsystem_grow(const PlantKind *kind, Rng *rng)
{
    char axiom[GRAMMAR_SIZE] = "";
    Productions rules;
    read_grammar(kind, axiom, &rules);
    Symbols grown = {0};
    expand(&rules, axiom, kind->generations, rng, &grown);
    LIST_APPEND(grown, '\0');
    return grown.items;
}
