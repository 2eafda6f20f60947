#include "base/rng.h"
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
    float length, detail;
    float phase;           /* of its stroke, in radians */
    float sway, wag, roll; /* the sizes of its three waves */
    float plumpness;       /* width over height */
    bool fine;             /* it is large enough for eyes and all its fins */
    int sides;
    Marking marking;
    Vec3 back, belly, fin;
} Swimmer;

/* Places a point of the model, moved by three waves: the whole fish shifts from side to side, and
 * a bend and a twist roll down it, growing toward the tail. */
static Vec3 swimming(const Swimmer *swimmer, float along, float right, float up)
{
    const float behind = 0.5f - along;
    const float growth = smoothstep(0.1f, 1.1f, behind);
    const float rolling = cosine(swimmer->phase - 4 * behind);
    const float twist =
        swimmer->roll * (0.35f + 0.65f * growth) * sine(swimmer->phase - 2 * behind);
    const float shift = swimmer->sway * cosine(swimmer->phase) + swimmer->wag * growth * rolling;
    const float upright = 1 - twist * twist / 2;
    return axes_point(&swimmer->axes, along, shift + right * upright + up * twist,
                      up * upright - right * twist);
}

static Swimmer swimmer_of(const Canvas *canvas, const FishPose *fish)
{
    const Species *species = &canvas->stage->scene.species[fish->species];
    const float spot = canvas_spot(canvas, fish->position);
    Swimmer swimmer = {
        .detail = canvas->detail, .phase = TAU * fish->stroke, .marking = species->marking};
    swimmer.length = greater(species->length, species->prey ? LEAST_PREY_LENGTH * spot : 0);
    /* Seen from ahead, a small fish would otherwise all but vanish. */
    swimmer.plumpness = clamp(5.5f * spot / swimmer.length, 0.55f, 1);

    swimmer.fine = species->length > 10 * canvas->detail;
    swimmer.sides = solid_sides(0.15f * species->length, canvas->detail);

    Rng rng = rng_seeded(fish->id, STREAM_FISH);
    const Vec3 whim = rng_in_box(&rng, vec3(0.75f, 0.75f, 0.75f), vec3(1.25f, 1.25f, 1.25f));
    const float vigour =
        canvas->view->calm
            ? 0
            : lesser(0.6f + 0.35f * vec3_length(fish->velocity) / species->speed, 1.5f);
    swimmer.sway = species->sway * whim.x * vigour;
    swimmer.wag = species->wag * whim.y * vigour;
    swimmer.roll = lesser(species->roll * DEGREE * whim.z * vigour, 1);

    swimmer.back = view_color_of(canvas->view, species);
    swimmer.belly = vec3_mix(swimmer.back, vec3(1, 0.8f, 0.6f), 0.4f * canvas->luxury);
    swimmer.fin = vec3_mix(swimmer.back, vec3(1, 0.8f, 0.7f), 0.5f * canvas->luxury);

    const Axes level = axes_facing(fish->position, fish->velocity);
    swimmer.axes =
        (Axes){fish->position, vec3_scale(level.forward, swimmer.length),
               vec3_scale(level.right, swimmer.length), vec3_scale(level.up, swimmer.length)};
    return swimmer;
}

static void draw_body(const Swimmer *swimmer, Mesh *mesh)
{
    const int stride = swimmer->fine ? 1 : 2;
    Axes axes = {.forward = vec3_unit(swimmer->axes.forward)};
    Section sections[COUNT_OF(RIBS)];
    int count = 0;
    for (int i = 0; i < COUNT_OF(RIBS); i += stride) {
        const float half_height = RIBS[i].half_height * swimmer->length;
        axes.origin = swimming(swimmer, RIBS[i].along, 0, 0);
        axes.up = vec3_unit(vec3_sub(swimming(swimmer, RIBS[i].along, 0, 1), axes.origin));
        axes.right = vec3_cross(axes.forward, axes.up);
        sections[count++] = (Section){axes,
                                      half_height * swimmer->plumpness,
                                      half_height,
                                      swimmer->back,
                                      swimmer->belly,
                                      RIBS[i].along,
                                      (float)swimmer->marking};
    }
    solid_loft(mesh, sections, count, swimmer->sides);
}

/* `outline` is in the model's along, right and up; `side` is -1 for its mirror image. */
static void draw_fin(const Swimmer *swimmer, const Vec3 *outline, int count, float side, Mesh *mesh)
{
    Vec3 points[8];
    for (int i = 0; i < count; i++)
        points[i] = swimming(swimmer, outline[i].x, side * outline[i].y, outline[i].z);
    solid_fan(mesh, points, count, swimmer->back, swimmer->fin);
}

static void draw_details(const Swimmer *swimmer, Mesh *mesh)
{
    static const Vec3 dorsal[] = {{0.05f, 0, 0.1f}, {0.27f, 0, 0.16f},  {0.14f, 0, 0.3f},
                                  {0, 0, 0.29f},    {-0.16f, 0, 0.19f}, {-0.15f, 0, 0.08f}};
    static const Vec3 anal[] = {
        {-0.05f, 0, -0.1f}, {0.03f, 0, -0.17f}, {-0.13f, 0, -0.25f}, {-0.17f, 0, -0.08f}};
    const float flap = 0.03f * sine(swimmer->phase);
    const Vec3 pectoral[] = {{0.24f, 0.08f, -0.05f},
                             {0.07f, 0.18f + flap, -0.06f},
                             {0.07f, 0.18f + flap, -0.14f},
                             {0.14f, 0.14f + flap, -0.18f}};
    draw_fin(swimmer, dorsal, COUNT_OF(dorsal), 1, mesh);
    draw_fin(swimmer, anal, COUNT_OF(anal), 1, mesh);
    for (int side = -1; side <= 1; side += 2) {
        const float out = (float)side * swimmer->plumpness;
        draw_fin(swimmer, pectoral, COUNT_OF(pectoral), (float)side, mesh);
        solid_ball(mesh, swimming(swimmer, 0.35f, 0.095f * out, 0.04f), 0.044f * swimmer->length,
                   vec3(1, 1, 0.95f), swimmer->detail);
        solid_ball(mesh, swimming(swimmer, 0.358f, 0.095f * out + 0.022f * (float)side, 0.043f),
                   0.028f * swimmer->length, vec3(0.02f, 0.02f, 0.04f), swimmer->detail);
    }
}

void draw_fish(Canvas *canvas)
{
    static const Vec3 tail[] = {{-0.3f, 0, 0},       {-0.24f, 0, 0.04f}, {-0.38f, 0, 0.15f},
                                {-0.53f, 0, 0.22f},  {-0.43f, 0, 0},     {-0.53f, 0, -0.22f},
                                {-0.38f, 0, -0.15f}, {-0.24f, 0, -0.04f}};
    for (int i = 0; i < canvas->moment->fish.count; i++) {
        const FishPose *fish = &canvas->moment->fish.items[i];
        const bool prey = canvas->stage->scene.species[fish->species].prey;
        Mesh *mesh = &canvas->meshes[prey ? SURFACE_PREY : SURFACE_FISH];
        const Swimmer swimmer = swimmer_of(canvas, fish);
        draw_body(&swimmer, mesh);
        draw_fin(&swimmer, tail, COUNT_OF(tail), 1, mesh);
        if (swimmer.fine)
            draw_details(&swimmer, mesh);
    }
}
