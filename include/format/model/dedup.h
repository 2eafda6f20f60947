/* format/model/dedup.h: gives each distinct label a number, from 0 in order of first appearance. */
#ifndef EELTANK_FORMAT_MODEL_DEDUP_H
#define EELTANK_FORMAT_MODEL_DEDUP_H
#include <stdint.h>

#include "base/memory.h"

typedef struct {
    uint32_t words[3];
} Label;

/* Zeroed, it is empty. */
typedef struct {
    LIST_OF(Label) labels;
    int *slots; /* a hash table of numbers plus one, never more than half full */
    int slot_count;
} DedupTable;

int dedup_find_or_add(DedupTable *numbering, Label label);
void dedup_release(DedupTable *numbering);
#endif
