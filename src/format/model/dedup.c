#include "format/model/dedup.h"

#include <string.h>

/* The slot that holds the label, or else the empty one where it belongs. */
static int *slot_of(const DedupTable *numbering, const Label *label)
{
    uint64_t hash = 0;
    for (int i = 0; i < 3; i++)
        hash = (hash ^ hash >> 29 ^ label->words[i]) * 0x9e3779b97f4a7c15U;
    for (uint32_t at = (uint32_t)(hash >> 36);; at++) {
        int *slot = &numbering->slots[at & (uint32_t)(numbering->slot_count - 1)];
        if (*slot == 0 || memcmp(&numbering->labels.items[*slot - 1], label, sizeof *label) == 0)
            return slot;
    }
}

static void grow(DedupTable *numbering)
{
    free(numbering->slots);
    numbering->slot_count = numbering->slot_count ? 2 * numbering->slot_count : 64;
    numbering->slots = memory_zeroed(numbering->slot_count, sizeof *numbering->slots);
    for (int i = 0; i < numbering->labels.count; i++)
        *slot_of(numbering, &numbering->labels.items[i]) = i + 1;
}

int dedup_find_or_add(DedupTable *numbering, Label label)
{
    if (2 * numbering->labels.count >= numbering->slot_count)
        grow(numbering);
    int *slot = slot_of(numbering, &label);
    if (*slot == 0) {
        LIST_APPEND(numbering->labels, label);
        *slot = numbering->labels.count;
    }
    return *slot - 1;
}

void dedup_release(DedupTable *numbering)
{
    free(numbering->labels.items);
    free(numbering->slots);
}
