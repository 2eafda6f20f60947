#include "draw/canvas.h"
#include "draw/solids.h"

/* In spots. Prey any smaller could not be told from a speck. */
static const float LEAST_PREY_LENGTH = 6.4f;

/* A fish is modelled one unit long, with its nose at 0.5 and the tips of its tail at -0.5. */
typedef struct {
    float along, half_height;
} Rib;

static const Rib RIBS[] = {{0.5f, 0},        {0.475f, 0.045f}, {0.42f, 0.1f},   {0.32f, 0.155f},
                           {0.2f, 0.185f},   {0.07f, 0.185f},  {-0.06f, 0.15f}, {-0.17f, 0.09f},
                           {-0.25f, 0.045f}, {-0.3f, 0.03f},   {-0.32f, 0}};

typedef struct {
    Axes axes; /* a unit along each is the fish's length */
    float length, spot;
    float stroke, vigour;
    float plumpness; /* width over height */
    Vec3 back, belly, fin;
} Model;

/* Places a point of the model, bent by the wave that runs down it. */
static Vec3 swimming(const Model *model, float along, float right, float up)
{
    const float behind = 0.5f - along;
    const float wave = sine(TAU * model->stroke - 4 * behind);
    const float sway = model->vigour * (0.012f + 0.13f * behind * behind) * wave;
    return axes_point(&model->axes, along, right + sway, up);
}

static Model model_of(const Canvas *canvas, const FishPose *fish)
{
    const Species *species = &canvas->stage->scene.species[fish->species];
    Model model = {.spot = canvas_spot(canvas, fish->position),
                   .stroke = canvas->view->calm ? 0 : fish->stroke};
    model.length = greater(species->length, species->prey ? LEAST_PREY_LENGTH * model.spot : 0);
    model.vigour = clamp(0.6f + 0.3f * vec3_length(fish->velocity) / species->speed, 0, 1.4f);
    /* Seen from ahead, a small fish would otherwise all but vanish. */
    model.plumpness = clamp(5.5f * model.spot / model.length, 0.55f, 1);
    model.back = view_color_of(canvas->view, species);
    model.belly = vec3_mix(model.back, vec3(1, 0.85f, 0.7f), 0.55f * canvas->luxury);
    model.fin = vec3_mix(model.back, vec3(1, 0.8f, 0.7f), 0.45f * canvas->luxury);

    const Axes level = axes_facing(fish->position, fish->velocity);
    const float rock = 0.16f * sine(TAU * model.stroke + 1);
    const Vec3 up = vec3_unit(vec3_along(level.up, level.right, rock));
    model.axes = (Axes){fish->position, vec3_scale(level.forward, model.length),
                        vec3_scale(vec3_cross(level.forward, up), model.length),
                        vec3_scale(up, model.length)};
    return model;
}

static void draw_body(const Model *model, Mesh *mesh)
{
    const int stride = model->length < 16 * model->spot ? 2 : 1;
    const float scale = 1 / model->length;
    Axes axes = {model->axes.origin, vec3_scale(model->axes.forward, scale),
                 vec3_scale(model->axes.right, scale), vec3_scale(model->axes.up, scale)};
    Section sections[COUNT_OF(RIBS)];
    int count = 0;
    for (int i = 0; i < COUNT_OF(RIBS); i += stride) {
        const float half_height = RIBS[i].half_height * model->length;
        axes.origin = swimming(model, RIBS[i].along, 0, 0);
        sections[count++] = (Section){axes,         half_height * model->plumpness,
                                      half_height,  model->back,
                                      model->belly, RIBS[i].along};
    }
    solid_loft(mesh, sections, count, solid_sides(0.15f * model->length, model->spot));
}

/* `outline` is in the model's along, right and up; `side` is -1 for its mirror image. */
static void draw_fin(const Model *model, const Vec3 *outline, int count, float side, Mesh *mesh)
{
    Vec3 points[8];
    for (int i = 0; i < count; i++)
        points[i] = swimming(model, outline[i].x, side * outline[i].y, outline[i].z);
    solid_fan(mesh, points, count, model->back, model->fin);
}

static void draw_details(const Model *model, Mesh *mesh)
{
    static const Vec3 dorsal[] = {{0.05f, 0, 0.1f}, {0.27f, 0, 0.16f},  {0.14f, 0, 0.3f},
                                  {0, 0, 0.29f},    {-0.16f, 0, 0.19f}, {-0.15f, 0, 0.08f}};
    static const Vec3 anal[] = {
        {-0.05f, 0, -0.1f}, {0.03f, 0, -0.17f}, {-0.13f, 0, -0.25f}, {-0.17f, 0, -0.08f}};
    const float flap = 0.03f * sine(TAU * model->stroke);
    const Vec3 pectoral[] = {{0.24f, 0.08f, -0.05f},
                             {0.07f, 0.18f + flap, -0.06f},
                             {0.07f, 0.18f + flap, -0.14f},
                             {0.14f, 0.14f + flap, -0.18f}};
    draw_fin(model, dorsal, COUNT_OF(dorsal), 1, mesh);
    draw_fin(model, anal, COUNT_OF(anal), 1, mesh);
    for (int side = -1; side <= 1; side += 2) {
        const float out = (float)side * model->plumpness;
        draw_fin(model, pectoral, COUNT_OF(pectoral), (float)side, mesh);
        solid_ball(mesh, swimming(model, 0.35f, 0.095f * out, 0.04f), 0.044f * model->length,
                   vec3(1, 1, 0.95f), model->spot);
        solid_ball(mesh, swimming(model, 0.358f, 0.095f * out + 0.022f * (float)side, 0.043f),
                   0.028f * model->length, vec3(0.02f, 0.02f, 0.04f), model->spot);
    }
}

void draw_fish(Canvas *canvas)
{
    static const Vec3 tail[] = {{-0.2f, 0, 0},  {-0.38f, 0, 0.15f},  {-0.53f, 0, 0.22f},
                                {-0.43f, 0, 0}, {-0.53f, 0, -0.22f}, {-0.38f, 0, -0.15f}};
    for (int i = 0; i < canvas->moment->fish.count; i++) {
        const FishPose *fish = &canvas->moment->fish.items[i];
        const bool prey = canvas->stage->scene.species[fish->species].prey;
        Mesh *mesh = &canvas->meshes[prey ? SURFACE_PREY : SURFACE_FISH];
        const Model model = model_of(canvas, fish);
        draw_body(&model, mesh);
        draw_fin(&model, tail, COUNT_OF(tail), 1, mesh);
        if (model.length > 10 * model.spot)
            draw_details(&model, mesh);
    }
}
