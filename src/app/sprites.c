/* Without colour a fish five cells long is a smudge like any other. Written as ><> it is a fish. */
#include "app/sprites.h"

#include "app/styles.h"
#include "draw/marker.h"

enum { MOST_BYSTANDERS = 1000 }; /* more would be a wall of letters */

static void write_at(Page *page, const Sight *sight, Vec3 point, int down, Style style,
                     const char *text)
{
    sight_write(sight, page, point, down, (Style){style.fore, 0, style.loud}, text);
}

static void write_fish(Page *page, const Sight *sight, const Species *species, const FishPose *fish)
{
    static const char *const sprites[3][2] = {{"<", ">"}, {"<><", "><>"}, {"<'))><", "><(('>"}};
    const bool rightward = vec3_dot(fish->velocity, sight->lens.eye.right) > 0;
    const float cells = species->length / sight_cell_width(sight, fish->position);
    const int size = cells > 5.5f ? 2 : cells > 1.7f || species->prey;
    Style style = style_of_color(view_color_of(&sight->view, species));
    style.loud = species->prey;
    write_at(page, sight, fish->position, 0, style, sprites[size][rightward]);
}

static void write_fishes(Page *page, const Sight *sight, const Stage *stage, const Moment *moment,
                         bool prey)
{
    for (int i = 0; i < moment->fish.count; i++) {
        const FishPose *fish = &moment->fish.items[i];
        if (stage->scene.species[fish->species].prey == prey)
            write_fish(page, sight, &stage->scene.species[fish->species], fish);
    }
}

/* The head is an @, and an arrow before it points the way that it is going on the screen. */
static void write_head(Page *page, const Sight *sight, const Sphere *sphere, Vec3 heading)
{
    const Vec3 head = vec3_along(sphere->centre, heading, sphere->radius);
    const float right = vec3_dot(heading, sight->lens.eye.right);
    const float up = vec3_dot(heading, sight->lens.eye.up);
    if (fabsf(right) > 1.3f * fabsf(up)) {
        write_at(page, sight, head, 0, BRIGHT, right > 0 ? "@@@> " : " <@@@");
    } else {
        write_at(page, sight, head, 0, BRIGHT, "@@");
        write_at(page, sight, head, up > 0 ? -1 : 1, BRIGHT, up > 0 ? "/\\" : "\\/");
    }
}

void sprites_write(Page *page, const Sight *sight, const Stage *stage, const Moment *moment)
{
    const View *view = &sight->view;
    const Marker marker = marker_find(stage, moment, view->eel);
    /* To a player, only what can be eaten should look like a fish. */
    if (!view->cues && moment->fish.count <= MOST_BYSTANDERS)
        write_fishes(page, sight, stage, moment, false);
    if (view->cues && marker.prey)
        write_at(page, sight, marker.prey->position, marker.height == PREY_BELOW ? 1 : -1,
                 marker.height == PREY_LEVEL ? GREEN : CYAN,
                 marker.height == PREY_LEVEL   ? " = "
                 : marker.height == PREY_ABOVE ? " ^ "
                                               : " v ");
    write_fishes(page, sight, stage, moment, true);
    for (int i = 0; i < moment->eels.count && view->camera.kind != CAMERA_EYE; i++)
        write_head(page, sight, moment_body(moment, i), moment->eels.items[i].heading);
}
