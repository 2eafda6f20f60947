#include "app/commands.h"
#include "base/file.h"
#include "base/text.h"
#include "format/scene_file.h"
#include "world/lsystem.h"

static void describe_scene(const char *path, const Scene *scene)
{
    char name[PATH_SIZE];
    snprintf(name, sizeof name, "%s", path);
    text_make_printable(name);
    const Vec3 size = scene->tank.size;
    printf("%s: a scene, %g by %g by %g, with %d eel%s\n", name, (double)size.x, (double)size.y,
           (double)size.z, scene->eel.count, scene->eel.count == 1 ? "" : "s");
    for (int i = 0; i < scene->species_count; i++) {
        const Species *species = &scene->species[i];
        printf("fish %s: %d%s\n", species->name, species->count, species->prey ? ", prey" : "");
    }
    for (int i = 0; i < scene->plant_count; i++) {
        const Census census = lsystem_census(&scene->plants[i]);
        printf("plant %s: %.0f symbols, %.0f branches\n", scene->plants[i].name, census.symbols,
               census.branches);
    }
}

Status command_check(const Options *options, Error *error)
{
    if (options->files.count == 0) {
        error_at(error, NOWHERE, "check needs a file, or the name of a built-in scene");
        return STATUS_MISUSED;
    }
    Status status = STATUS_DONE;
    for (int i = 0; i < options->files.count; i++) {
        Scene scene;
        Error fault;
        if (scene_load(&scene, options->files.items[i], &fault)) {
            describe_scene(options->files.items[i], &scene);
        } else {
            report(&fault);
            status = STATUS_FAILED;
        }
    }
    return status;
}
