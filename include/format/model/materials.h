/* format/model/materials.h: the materials of a model that is being loaded, and their textures.
 *
 * They are gathered before any geometry is parsed or any image decoded, so that textures that pass
 * a limit are refused quickly. What cannot be found or read becomes a warning of the model. */
#ifndef EELTANK_FORMAT_MODEL_MATERIALS_H
#define EELTANK_FORMAT_MODEL_MATERIALS_H
#include "format/model/dedup.h"
#include "format/model/limits.h"
#include "format/model/texture.h"

/* A colour that the file may have left out. */
typedef struct {
    Vec3 color;
    bool given;
} FileColor;

typedef struct {
    int name,
        line; /* An offset into the set's `strings`, and the model's line that first uses it. */
    bool defined;
    FileColor diffuse; /* The colour where there is no texture. */
    Vec3 tint;         /* The colour that multiplies the texture. */
    float opacity;
    int image;                    /* An index into the set's `images`, or NO_TEXTURE. */
    TexCoord uv_scale, uv_offset; /* These apply to the file's own coordinates. */
} FileMaterial;

typedef struct {
    int path; /* An offset into the set's `strings`. */
    TextureSize size;
    int texture; /* Its index in the model once it is decoded, or NO_TEXTURE. */
} FileImage;

/* A set is empty when all but its first two members are zero. */
typedef struct {
    Model *model;  /* It receives the textures, warnings and dependencies. */
    bool built_in; /* The model is built in, and so are its textures. */
    LIST_OF(FileMaterial) materials;
    DedupTable material_names;
    LIST_OF(FileImage) images;
    DedupTable image_paths;
    DedupTable requests;         /* Each texture name is looked up once. */
    LIST_OF(int) request_images; /* For each of `requests`: an image, or NO_TEXTURE. */
    Bytes strings;
    int texels; /* Of all the images together. */
} MaterialSet;

/* Adds a warning to the model. Past the first few, one last warning says that there are more. */
void materials_warn(const MaterialSet *set, const Error *warning);

/* Adds a material that the model uses at `location`, unless it is known. */
bool materials_use(MaterialSet *set, const char *name, SourceLocation location, Error *error);
/* Returns the index of a material that the model uses, or -1. */
int materials_find(const MaterialSet *set, const char *name);
const char *materials_name(const MaterialSet *set, const FileMaterial *material);

/* Finds the texture that is named at `location`, reads its header, and sets `*image`. It fails only
 * if a limit is passed. */
bool materials_add_image(MaterialSet *set, const char *name, SourceLocation location,
                         const char *model_path, int *image, Error *error);
/* Decodes the images into the model's textures. */
void materials_decode(MaterialSet *set);
/* Returns the index of the material's texture in the model, or NO_TEXTURE. */
int materials_texture(const MaterialSet *set, const FileMaterial *material);
void materials_release(MaterialSet *set);
#endif
