/* A hash table with open addressing and linear probing. */
#include "format/model/dedup.h"

#include <string.h>

#include "base/maths.h"
#include "format/fingerprint.h"

/* Returns the slot that holds the key, or else the empty slot where it belongs. */
static int *slot_of(const DedupTable *table, const DedupKey *key)
{
    uint64_t hash = 0;
    for (int i = 0; i < COUNT_OF(key->words); i++)
        hash = (hash ^ hash >> 29 ^ key->words[i]) * 0x9e3779b97f4a7c15U;
    for (uint32_t at = (uint32_t)(hash >> 36);; at++) {
        int *slot = &table->slots[at & (uint32_t)(table->slot_count - 1)];
        if (*slot == 0 || memcmp(&table->keys.items[*slot - 1], key, sizeof *key) == 0)
            return slot;
    }
}

static void grow(DedupTable *table)
{
    free(table->slots);
    table->slot_count = table->slot_count ? 2 * table->slot_count : 64;
    table->slots = memory_zeroed(table->slot_count, sizeof *table->slots);
    for (int i = 0; i < table->keys.count; i++)
        *slot_of(table, &table->keys.items[i]) = i + 1;
}

int dedup_find_or_add(DedupTable *table, DedupKey key)
{
    if (2 * table->keys.count >= table->slot_count)
        grow(table);
    int *slot = slot_of(table, &key);
    if (*slot == 0) {
        LIST_APPEND(table->keys, key);
        *slot = table->keys.count;
    }
    return *slot - 1;
}

int dedup_find(const DedupTable *table, DedupKey key)
{
    return table->slot_count > 0 ? *slot_of(table, &key) - 1 : -1;
}

DedupKey dedup_key_of_text(const char *prefix, int prefix_length, const char *text)
{
    Fingerprint fnv = fingerprint_begin();
    fingerprint_add_bytes(&fnv, prefix, (size_t)prefix_length);
    fingerprint_add_bytes(&fnv, text, strlen(text));
    return (DedupKey){{(uint32_t)fnv.hash, (uint32_t)(fnv.hash >> 32)}};
}

uint32_t dedup_word_of_float(float number)
{
    uint32_t word = 0;
    memcpy(&word, &number, sizeof word);
    return word;
}

void dedup_release(DedupTable *table)
{
    free(table->keys.items);
    free(table->slots);
}
