/* Columns can be added and ranges widened without breaking old tables. */
#include "format/recording/serialize.h"
#include "support/suite.h"

/* A struct as a later release might have it, with the columns of that release and of the first. */
typedef struct {
    int kind, score;
    float scale;
} Thing;

#define AT(member) offsetof(Thing, member)
static const VersionRange LATER_KINDS[] = {{2, 0, 5}, {3, 0, 7}, {0}};
static const ColumnSpec OLD[] = {AN_ENUM(kind, 4), AN_INT(score, 0, 99), {0}};
static const ColumnSpec NEW[] = {AN_ENUM(kind, 4, .wider = LATER_KINDS),
                                 AN_INT(score, 0, 99),
                                 FLOATS(scale, 1, 0.5, 4, 64, .optional = true, .fallback = 1),
                                 {0}};
static const ColumnSpec *const NEW_TABLE = &NEW[2];

static DeltaStream stream;

/* Returns the format version that the table needs. */
static int write_thing(const ColumnSpec *columns, Thing thing)
{
    delta_stream_advance(&stream);
    Serializer serializer = {.tables = &stream.current, .version = FIRST_FORMAT_VERSION};
    SERIALIZE_ONE(&serializer, 0, columns, &thing);
    return serializer.version;
}

static bool read_thing(const ColumnSpec *columns, Thing *thing)
{
    Serializer serializer = {.tables = &stream.current, .reading = true};
    *thing = (Thing){0};
    SERIALIZE_ONE(&serializer, 0, columns, thing);
    return !serializer.failed;
}

START_TEST(a_new_column_has_its_default_in_old_tables_and_is_written_only_when_it_differs)
{
    Thing thing;
    write_thing(OLD, (Thing){3, 8, 2});
    ck_assert(read_thing(NEW, &thing) && thing.kind == 3 && thing.score == 8 && thing.scale == 1);
    ck_assert_int_eq(write_thing(NEW, (Thing){0, 0, 1}), 1);
    ck_assert_int_eq(table_set_find(&stream.current, 0)->columns, 2);
    ck_assert_int_eq(write_thing(NEW, (Thing){3, 8, 2}), 1);
    ck_assert(read_thing(NEW, &thing) && thing.scale == 2);
    ck_assert(read_thing(OLD, &thing) && thing.kind == 3 && thing.score == 8);
}
END_TEST

START_TEST(a_new_table_of_fixed_length_may_be_absent_but_an_old_one_may_not)
{
    Thing thing;
    write_thing(NEW_TABLE, (Thing){.scale = 1});
    ck_assert_int_eq(stream.current.tables.count, 0);
    ck_assert(read_thing(NEW_TABLE, &thing) && thing.scale == 1);
    ck_assert(!read_thing(NEW, &thing));
}
END_TEST

START_TEST(a_kind_needs_the_lowest_version_that_has_it)
{
    static const int versions[] = {1, 1, 1, 1, 1, 2, 3, 3};
    for (int kind = 0; kind < COUNT_OF(versions); kind++) {
        Thing thing;
        ck_assert_int_eq(write_thing(NEW, (Thing){kind, 0, 1}), versions[kind]);
        ck_assert(read_thing(NEW, &thing) && thing.kind == kind);
        ck_assert(read_thing(OLD, &thing) == (versions[kind] == 1));
    }
}
END_TEST

START_TEST(a_quantity_is_clamped_but_a_kind_with_no_range_is_kept_and_needs_the_next_version)
{
    Thing thing;
    ck_assert_int_eq(write_thing(OLD, (Thing){4, 1000, 0}), 1);
    ck_assert(read_thing(OLD, &thing) && thing.score == 99);
    ck_assert_int_eq(write_thing(OLD, (Thing){5, 0, 0}), NEXT_FORMAT_VERSION);
    ck_assert(read_thing(NEW, &thing) && thing.kind == 5);
}
END_TEST

START_TEST(traits_lie_at_bits_0_9_and_18_however_many_there_are)
{
    static const ColumnSpec columns[] = {CELLS(0, CELL_TRAITS, 1, 0, INT32_MAX), {0}};
    const Traits eager = traits_of(TRAIT_EAGER);
    const Traits timid = traits_of(TRAIT_TIMID);
    Traits written = traits_with_active(eager | traits_of(TRAIT_SLY) | timid, eager, timid);
    delta_stream_advance(&stream);
    SERIALIZE_ONE(&(Serializer){.tables = &stream.current}, 0, columns, &written);
    ck_assert_uint_eq(stream.current.cells.items[0], 1 | 1 << 4 | 1 << 8 | 1 << 9 | 1 << (18 + 8));
    Traits read = ~(Traits)0;
    SERIALIZE_ONE((&(Serializer){.tables = &stream.current, .reading = true}), 0, columns, &read);
    ck_assert(read == written);
}
END_TEST

SUITE(format_recording_serialize,
      a_new_column_has_its_default_in_old_tables_and_is_written_only_when_it_differs,
      a_new_table_of_fixed_length_may_be_absent_but_an_old_one_may_not,
      a_kind_needs_the_lowest_version_that_has_it,
      a_quantity_is_clamped_but_a_kind_with_no_range_is_kept_and_needs_the_next_version,
      traits_lie_at_bits_0_9_and_18_however_many_there_are)
