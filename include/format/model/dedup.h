/* format/model/dedup.h: a hash table that gives equal keys the same index. Indices count from 0, in
 * order of first appearance. The model loaders use it to weld vertices. */
#ifndef EELTANK_FORMAT_MODEL_DEDUP_H
#define EELTANK_FORMAT_MODEL_DEDUP_H
#include <stdint.h>

#include "base/memory.h"

typedef struct {
    uint32_t words[4];
} DedupKey;

/* A zeroed table is empty. */
typedef struct {
    LIST_OF(DedupKey) keys;
    int *slots; /* Each holds an index plus one, or 0 if empty. At most half are in use. */
    int slot_count;
} DedupTable;

/* Returns the key's index. A new key gets the next unused one. */
int dedup_find_or_add(DedupTable *table, DedupKey key);
/* Returns the key's index, or -1. */
int dedup_find(const DedupTable *table, DedupKey key);
/* Returns the 64-bit FNV-1a hash of `prefix_length` bytes of `prefix` followed by `text`. */
DedupKey dedup_key_of_text(const char *prefix, int prefix_length, const char *text);
/* Returns a number's bits, as a word of a key. */
uint32_t dedup_word_of_float(float number);
void dedup_release(DedupTable *table);
#endif
