#include "format/model_file.h"

bool model_file_is_built_in(const char *name)
{
    return !name;
}

Model *model_file_load(const char *source, Error *error)
{
    error_at(error, (Place){source, 0}, "models cannot be read yet");
    return 0;
}
