/* Fits any scene to the coil rules. */
#include "world/coil/coil.h"

static const float DEFAULT_PITCH = 24, DEFAULT_YAW = 22, COIL_PITCH = 42, COIL_YAW = 8;
static const float MAX_TANK_HEIGHT = 16;
static const float MAX_PREY_LENGTH = 3.2f; /* Longer fish could not be counted in a bait ball. */
/* These are fractions of the tank's height. The sand stays below the lowest lane, and plants below
 * the middle one, so that they hide little of a loop. */
static const float MAX_SAND_BASE = 0.11f, MAX_SAND_AMPLITUDE = 0.12f, MAX_PLANT_HEIGHT = 0.55f;

static Species default_prey(void)
{
    return (Species){.name = "prey",
                     .prey = true,
                     .wary = true,
                     .color = vec3_rgb(0xff4f4a),
                     .accent = vec3_rgb(0xfff5e6),
                     .fins = vec3_rgb(0xffccb3),
                     .marking = MARKING_BARS,
                     .length = MAX_PREY_LENGTH,
                     .speed = 2.8f,
                     .burst = 9.6f,
                     .sway = 0.015f,
                     .wag = 0.11f,
                     .roll = 16,
                     .beat = 1,
                     .wander = 1,
                     .separation = 1.5f,
                     .sight = 3};
}

static void fit_prey(Scene *scene)
{
    bool found = false;
    for (Species *species = scene->species; species < scene->species + scene->species_count;
         species++) {
        if (species->prey)
            species->length = float_min(species->length, MAX_PREY_LENGTH);
        found |= species->prey;
    }
    if (found)
        return;
    scene->species_count = int_min(scene->species_count + 1, MAX_SPECIES);
    scene->species[scene->species_count - 1] = default_prey();
}

static void lower_zones(Zone *zones, int count, float scale)
{
    for (int i = 0; i < count; i++)
        zones[i].sphere.centre.y *= scale;
}

static void lower_tank(Scene *scene)
{
    const float height = float_min(scene->tank.size.y, MAX_TANK_HEIGHT);
    const float scale = height / scene->tank.size.y;
    scene->tank.size.y = height;
    scene->terrain.base = float_min(scene->terrain.base, MAX_SAND_BASE * height);
    scene->terrain.amplitude = float_min(scene->terrain.amplitude, MAX_SAND_AMPLITUDE * height);
    scene->rim.height *= scale;
    scene->rock.size = float_max(scale * scene->rock.size, 0.5f);
    for (PlantKind *kind = scene->plants; kind < scene->plants + scene->plant_count; kind++) {
        /* Plants that are placed by hand stand where they are wanted, so they may stay tall. */
        kind->height = kind->start.count >= kind->count
                           ? float_max(scale * kind->height, 0.1f)
                           : float_min(kind->height, MAX_PLANT_HEIGHT * height);
    }
    for (int i = 0; i < scene->model_count; i++)
        scene->models[i].size = float_max(scale * scene->models[i].size, 0.2f);
    lower_zones(scene->bowls, scene->bowl_count, scale);
    lower_zones(scene->obstacles, scene->obstacle_count, scale);
}

/* From higher up a loop looks like a loop. A scene that has moved the camera keeps its own. */
static void raise_camera(CameraSettings *camera)
{
    if (camera->pitch == DEFAULT_PITCH)
        camera->pitch = COIL_PITCH;
    if (camera->yaw == DEFAULT_YAW)
        camera->yaw = COIL_YAW;
}

void coil_configure(Scene *scene)
{
    lower_tank(scene);
    raise_camera(&scene->camera);
    fit_prey(scene);
    scene->eel.segments = scene->run.start;
    scene->eel.growth = 0;
    scene->pilot.crawl = false;
}
