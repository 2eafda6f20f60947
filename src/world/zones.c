/* Edits the lists of bowls and obstacles. */
#include "world/zones.h"

#include <stdio.h>
#include <string.h>

Zones zones_from_scene(const Scene *scene)
{
    Zones zones = {.bowl_count = scene->bowl_count, .obstacle_count = scene->obstacle_count};
    memcpy(zones.bowls, scene->bowls, sizeof zones.bowls);
    memcpy(zones.obstacles, scene->obstacles, sizeof zones.obstacles);
    for (int i = 0; i < MAX_SPECIES; i++)
        zones.bowl_of[i] = scene_find_bowl(scene, scene->species[i].bowl);
    return zones;
}

void zones_to_scene(const Zones *zones, Scene *scene)
{
    scene->bowl_count = zones->bowl_count;
    scene->obstacle_count = zones->obstacle_count;
    memcpy(scene->bowls, zones->bowls, sizeof scene->bowls);
    memcpy(scene->obstacles, zones->obstacles, sizeof scene->obstacles);
    for (int i = 0; i < scene->species_count; i++) {
        const int bowl = zones->bowl_of[i];
        snprintf(scene->species[i].bowl, NAME_SIZE, "%s",
                 bowl == NOT_FOUND ? "" : zones->bowls[bowl].name);
    }
}

const Zone *zones_get(const Zones *zones, ZoneId id)
{
    if (id.kind == ZONE_BOWL && id.index < zones->bowl_count)
        return &zones->bowls[id.index];
    if (id.kind == ZONE_OBSTACLE && id.index < zones->obstacle_count)
        return &zones->obstacles[id.index];
    return NULL;
}

ZoneId zones_next(const Zones *zones, ZoneId id)
{
    id.index++;
    while (!zones_get(zones, id)) {
        if (id.kind == ZONE_OBSTACLE)
            return (ZoneId){ZONE_NONE, 0};
        id = (ZoneId){id.kind + 1, 0};
    }
    return id;
}

static Zone *array_of(Zones *zones, ZoneKind kind)
{
    return kind == ZONE_BOWL ? zones->bowls : zones->obstacles;
}

static int *count_of(Zones *zones, ZoneKind kind)
{
    return kind == ZONE_BOWL ? &zones->bowl_count : &zones->obstacle_count;
}

static bool name_is_taken(const char *name, const Zone *array, int count)
{
    for (int i = 0; i < count; i++)
        if (strcmp(array[i].name, name) == 0)
            return true;
    return false;
}

ZoneId zones_add(Zones *zones, ZoneKind kind, Sphere sphere)
{
    Zone *array = array_of(zones, kind);
    int *count = count_of(zones, kind);
    if (*count == MAX_ZONES)
        return (ZoneId){ZONE_NONE, 0};
    Zone zone = {.sphere = sphere};
    for (int number = 1; number == 1 || name_is_taken(zone.name, array, *count); number++)
        snprintf(zone.name, sizeof zone.name, "%s%d", kind == ZONE_BOWL ? "bowl" : "float", number);
    array[*count] = zone;
    return (ZoneId){kind, (*count)++};
}

void zones_set_sphere(Zones *zones, ZoneId id, Sphere sphere)
{
    array_of(zones, id.kind)[id.index].sphere = sphere;
}

void zones_remove(Zones *zones, ZoneId id)
{
    Zone *zone = &array_of(zones, id.kind)[id.index];
    const int left = --*count_of(zones, id.kind);
    memmove(zone, zone + 1, (size_t)(left - id.index) * sizeof *zone);
    for (int i = 0; id.kind == ZONE_BOWL && i < MAX_SPECIES; i++) {
        int *bowl = &zones->bowl_of[i];
        *bowl = *bowl == id.index ? NOT_FOUND : *bowl - (*bowl > id.index);
    }
}
