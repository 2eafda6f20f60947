#include "world/model.h"

#include "base/memory.h"

Model *model_copy(const Model *model)
{
    Model *copy = memory_zeroed(1, sizeof *copy);
    *copy = *model;
    return copy;
}

void model_destroy(Model *model)
{
    free(model);
}
