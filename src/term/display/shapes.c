/* term/display/shapes.c: computes the coverage of each block glyph from its geometry. The glyphs
 * are from Unicode's Block Elements and Symbols for Legacy Computing. */
#include "term/display/shapes.h"

#include <math.h>

enum { MAX_SHAPES = 80, SAMPLES_ACROSS = 4, SAMPLES_DOWN = FULL_COVERAGE / SAMPLES_ACROSS };
enum {
    FIRST_SEXTANT = 0x1fb00,
    FIRST_WEDGE = 0x1fb3c,
    FIRST_INVERSE_TRIANGLE = 0x1fb68,
    FIRST_TRIANGLE = 0x1fb6c
};

/* Returns whether variant `n` of a family of glyphs covers a point. The cell is the unit square,
 * and y grows downward. */
typedef bool Covers(int n, float x, float y);

typedef struct {
    Shape shapes[MAX_SHAPES];
    struct {
        Covers *covers;
        int n;
    } geometry[MAX_SHAPES];
    int count;
    int count_in[GLYPHS_WEDGES + 1]; /* Each set begins with all of the sets before it. */
    Shape seamless[MAX_SHAPES];
    int seamless_count;
} ShapeTable;

static bool lower_eighths(int n, float x, float y)
{
    (void)x;
    return 8 * (1 - y) < (float)n;
}

static bool left_eighths(int n, float x, float y)
{
    (void)y;
    return 8 * x < (float)n;
}

/* For quadrants and sextants, `n` has a bit for each part, in reading order. */
static bool quadrants(int n, float x, float y)
{
    return n >> (2 * (int)(2 * y) + (int)(2 * x)) & 1;
}

static bool sextants(int n, float x, float y)
{
    return n >> (2 * (int)(3 * y) + (int)(2 * x)) & 1;
}

/* A wedge covers what lies below a line from left to right. Its ends are given in halves of the
 * cell's width and thirds of its height. */
static const struct {
    int8_t x0, y0, x1, y1;
} WEDGES[] = {{0, 2, 1, 3}, {0, 2, 2, 3}, {0, 1, 1, 3}, {0, 1, 2, 3}, {0, 0, 1, 3}, {0, 1, 1, 0},
              {0, 1, 2, 0}, {0, 2, 1, 0}, {0, 2, 2, 0}, {0, 3, 1, 0}, {0, 2, 2, 1}, {1, 3, 2, 2},
              {0, 3, 2, 2}, {1, 3, 2, 1}, {0, 3, 2, 1}, {1, 3, 2, 0}, {1, 0, 2, 1}, {0, 0, 2, 1},
              {1, 0, 2, 2}, {0, 0, 2, 2}, {1, 0, 2, 3}, {0, 1, 2, 2}};

static bool wedges(int n, float x, float y)
{
    const float slope = (float)(WEDGES[n].y1 - WEDGES[n].y0) / (float)(WEDGES[n].x1 - WEDGES[n].x0);
    return 3 * y > (float)WEDGES[n].y0 + slope * (2 * x - (float)WEDGES[n].x0);
}

/* The diagonals cut the cell into a left, an upper, a right and a lower triangle. */
static bool triangles(int n, float x, float y)
{
    const float outward[] = {0.5f - x, 0.5f - y, x - 0.5f, y - 0.5f};
    return outward[n] > fabsf(outward[(n + 1) % 4]);
}

static void add_shape(ShapeTable *table, uint32_t glyph, uint32_t inverse, Covers *covers, int n)
{
    enum { ACROSS = BLOCK_CELL_WIDTH * SAMPLES_ACROSS, DOWN = BLOCK_CELL_HEIGHT * SAMPLES_DOWN };
    table->geometry[table->count].covers = covers;
    table->geometry[table->count].n = n;
    Shape *shape = &table->shapes[table->count++];
    *shape = (Shape){.glyph = glyph, .inverse = inverse};
    for (int y = 0; y < DOWN; y++)
        for (int x = 0; x < ACROSS; x++)
            if (covers(n, ((float)x + 0.5f) / ACROSS, ((float)y + 0.5f) / DOWN)) {
                shape->coverage[y / SAMPLES_DOWN * BLOCK_CELL_WIDTH + x / SAMPLES_ACROSS]++;
                shape->area++;
            }
}

static void add_blocks(ShapeTable *table)
{
    add_shape(table, 0x258c, 0x2590, quadrants, 5); /* ▌ ▐ */
    add_shape(table, 0x2598, 0x259f, quadrants, 1); /* ▘ ▟ */
    add_shape(table, 0x259d, 0x2599, quadrants, 2); /* ▝ ▙ */
    add_shape(table, 0x2596, 0x259c, quadrants, 4); /* ▖ ▜ */
    add_shape(table, 0x2597, 0x259b, quadrants, 8); /* ▗ ▛ */
    add_shape(table, 0x259a, 0x259e, quadrants, 9); /* ▚ ▞ */
    for (uint32_t n = 1; n < 8; n++)
        if (n != 4) {
            add_shape(table, UPPER_HALF + n, 0, lower_eighths, (int)n); /* ▁ to ▇ */
            add_shape(table, 0x2590 - n, 0, left_eighths, (int)n);      /* ▏ to ▉ */
        }
}

/* Unicode leaves out the two sextants that are ▌ and ▐. */
enum { LEFT_SEXTANTS = 21, RIGHT_SEXTANTS = 42, ALL_SEXTANTS = 63 };

static uint32_t sextant_glyph(int bits)
{
    return (uint32_t)(FIRST_SEXTANT + bits - 1 - (bits > LEFT_SEXTANTS) - (bits > RIGHT_SEXTANTS));
}

/* Lists the blocks that ink at most half of the bottom edge. Their inverses would ink more. */
static void list_seamless(ShapeTable *table)
{
    for (int i = 0; i < table->count_in[GLYPHS_BLOCKS]; i++) {
        Shape shape = table->shapes[i];
        int inked = 0;
        for (int x = 1; x <= BLOCK_CELL_WIDTH; x++)
            inked += shape.coverage[CELL_PIXELS - x];
        shape.inverse = 0;
        if (2 * inked <= BLOCK_CELL_WIDTH * FULL_COVERAGE)
            table->seamless[table->seamless_count++] = shape;
    }
}

static void fill_table(ShapeTable *table)
{
    add_shape(table, UPPER_HALF, LOWER_HALF, quadrants, 3);
    table->count_in[GLYPHS_HALVES] = table->count;
    add_blocks(table);
    table->count_in[GLYPHS_BLOCKS] = table->count;
    for (int bits = 1; bits <= ALL_SEXTANTS / 2; bits++)
        if (bits != LEFT_SEXTANTS)
            add_shape(table, sextant_glyph(bits), sextant_glyph(ALL_SEXTANTS - bits), sextants,
                      bits);
    table->count_in[GLYPHS_SEXTANTS] = table->count;
    for (int n = 0; n < COUNT_OF(WEDGES); n++)
        add_shape(table, (uint32_t)(FIRST_WEDGE + n),
                  (uint32_t)(FIRST_WEDGE + COUNT_OF(WEDGES) + n), wedges, n);
    for (int n = 0; n < 4; n++)
        add_shape(table, (uint32_t)(FIRST_TRIANGLE + n), (uint32_t)(FIRST_INVERSE_TRIANGLE + n),
                  triangles, n);
    table->count_in[GLYPHS_WEDGES] = table->count;
    list_seamless(table);
}

static const ShapeTable *shape_table(void)
{
    static ShapeTable table;
    if (table.count == 0)
        fill_table(&table);
    return &table;
}

const Shape *shapes_of(GlyphSet glyphs, int *count)
{
    const ShapeTable *table = shape_table();
    const bool seamless = glyphs == GLYPHS_SEAMLESS;
    *count = seamless ? table->seamless_count : table->count_in[glyphs];
    return seamless ? table->seamless : table->shapes;
}

bool shapes_glyph_covers(uint32_t glyph, float x, float y)
{
    const ShapeTable *table = shape_table();
    for (int i = 0; i < table->count; i++) {
        const Shape *shape = &table->shapes[i];
        if (glyph == shape->glyph || glyph == shape->inverse)
            return table->geometry[i].covers(table->geometry[i].n, x, y) == (glyph == shape->glyph);
    }
    return glyph == FULL_BLOCK;
}

const Shape *shape_blank(void)
{
    static const Shape blank = {.glyph = ' '};
    return &blank;
}
