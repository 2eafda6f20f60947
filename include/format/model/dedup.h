/* format/model/dedup.h: a hash table that gives equal keys the same index. Indices count from 0, in
 * order of first appearance. The model loaders use it to weld vertices. */
#ifndef EELTANK_FORMAT_MODEL_DEDUP_H
#define EELTANK_FORMAT_MODEL_DEDUP_H
#include <stdint.h>

#include "base/memory.h"

typedef struct {
    uint32_t words[3];
} DedupKey;

/* A zeroed table is empty. */
typedef struct {
    LIST_OF(DedupKey) keys;
    int *slots; /* Each holds an index plus one, or 0 if empty. At most half are in use. */
    int slot_count;
} DedupTable;

/* Returns the key's index. A new key gets the next unused one. */
int dedup_find_or_add(DedupTable *table, DedupKey key);
void dedup_release(DedupTable *table);
#endif
