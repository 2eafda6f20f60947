/* Without colour a fish five cells long is a smudge like any other. Written as ><> it is a fish. */
#include "app/overlay.h"
#include "draw/marker.h"

typedef struct {
    Page *page;
    const View *view;
    Lens lens;
} Sheet;

/* Writes the text centred on where the point appears, and `down` rows below that. */
static void write_at(const Sheet *sheet, Vec3 point, int down, Style style, const char *text)
{
    float x = 0;
    float y = 0;
    if (!camera_locate(&sheet->lens, sheet->view, point, &x, &y))
        return;
    const int rows = sheet->page->rows - STATUS_ROWS;
    const float column = x * (float)sheet->page->columns / (float)sheet->view->width;
    const int row = (int)(y * (float)rows / (float)sheet->view->height) + down;
    page_write(sheet->page, (int)floorf(column + 0.5f - (float)page_width_of(text) / 2),
               int_clamp(row, 0, rows - 1), (Style){style.fore, 0, style.loud}, text);
}

static Pixel pixel_from(Vec3 color)
{
    return pixel_of((int)(255 * color.x), (int)(255 * color.y), (int)(255 * color.z));
}

static void write_prey(const Sheet *sheet, const Stage *stage, const FishPose *fish)
{
    static const char *const sprites[2][2] = {{"<><", "><>"}, {"<'))><", "><(('>"}};
    const Species *species = &stage->scene.species[fish->species];
    const bool rightward = vec3_dot(fish->velocity, sheet->lens.eye.right) > 0;
    const bool large = species->length > 5.5f * lens_pixel_size(&sheet->lens, fish->position);
    if (species->prey)
        write_at(sheet, fish->position, 0,
                 (Style){pixel_from(view_color_of(sheet->view, species)), 0, true},
                 sprites[large][rightward]);
}

/* The head is an @, and an arrow before it points the way that it is going on the screen. */
static void write_head(const Sheet *sheet, const Sphere *sphere, Vec3 heading)
{
    const Vec3 head = vec3_along(sphere->centre, heading, sphere->radius);
    const float right = vec3_dot(heading, sheet->lens.eye.right);
    const float up = vec3_dot(heading, sheet->lens.eye.up);
    if (fabsf(right) > 1.3f * fabsf(up)) {
        write_at(sheet, head, 0, BRIGHT, right > 0 ? "@@@> " : " <@@@");
    } else {
        write_at(sheet, head, 0, BRIGHT, "@@");
        write_at(sheet, head, up > 0 ? -1 : 1, BRIGHT, up > 0 ? "/\\" : "\\/");
    }
}

void overlay_sprites(Page *page, const Stage *stage, const Moment *moment, const View *view)
{
    const Sheet sheet = {page, view, camera_lens(stage, moment, view)};
    const Marker marker = marker_find(stage, moment, view->eel);
    if (view->cues && marker.prey)
        write_at(&sheet, marker.prey->position, marker.height == PREY_BELOW ? 1 : -1,
                 marker.height == PREY_LEVEL ? GREEN : CYAN,
                 marker.height == PREY_LEVEL   ? " = "
                 : marker.height == PREY_ABOVE ? " ^ "
                                               : " v ");
    for (int i = 0; i < moment->fish.count; i++)
        write_prey(&sheet, stage, &moment->fish.items[i]);
    for (int i = 0; i < moment->eels.count && view->camera.kind != CAMERA_EYE; i++)
        write_head(&sheet, moment_body(moment, i), moment->eels.items[i].heading);
}
