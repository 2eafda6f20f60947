/* world/model.h: a shape from a file. */
#ifndef EELTANK_WORLD_MODEL_H
#define EELTANK_WORLD_MODEL_H
typedef struct {
    int vertex_count;
} Model;

Model *model_copy(const Model *model);
/* It may be NULL. */
void model_destroy(Model *model);
#endif
