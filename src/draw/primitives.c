/* Lofts, spheres, boxes, billboards, fans and stars. */
#include "draw/primitives.h"

#include <assert.h>
#include <stdbool.h>

int primitive_sides(float radius, float footprint)
{
    return 2 * (int)clamp(1.8f + 1.7f * sqrtf(radius / footprint), 2, MAX_SIDES / 2.0f);
}

/* Returns how far the normal leans forward, which is the rate at which the body widens. */
static float lean_at(const LoftSection *sections, int count, int index)
{
    const LoftSection *before = &sections[int_max(index - 1, 0)];
    const LoftSection *after = &sections[int_min(index + 1, count - 1)];
    const float widening =
        (after->half_width + after->half_height - before->half_width - before->half_height) / 2;
    return widening / float_max(vec3_distance(before->basis.origin, after->basis.origin), 1e-4f);
}

/* What each of a loft's sections has in common, for each vertex around it. */
typedef struct {
    float right[MAX_SIDES + 1], up[MAX_SIDES + 1]; /* the direction from the axis */
    float belly[MAX_SIDES + 1], turns[MAX_SIDES + 1];
} Ring;

static void ring_init(Ring *ring, int sides)
{
    assert(sides <= MAX_SIDES);
    /* Rotating one direction by a fixed step is much quicker than taking a sine for each side. */
    const float step_cosine = cosine(TAU / (float)sides);
    const float step_sine = sine(TAU / (float)sides);
    for (int side = 0; side <= sides; side++) {
        const bool seam = side == 0 || side == sides;
        ring->right[side] =
            seam ? 0 : ring->right[side - 1] * step_cosine - ring->up[side - 1] * step_sine;
        ring->up[side] =
            seam ? 1 : ring->up[side - 1] * step_cosine + ring->right[side - 1] * step_sine;
        ring->belly[side] = smoothstep(0.35f, -0.6f, ring->up[side]);
        ring->turns[side] = (float)side / (float)sides;
    }
}

void primitive_loft(Mesh *mesh, const LoftSection *sections, int count, int sides)
{
    Ring ring;
    ring_init(&ring, sides);
    for (int i = 0; i < count; i++) {
        const LoftSection section = sections[i];
        const Basis *basis = &section.basis;
        /* The normal is a unit vector across the axis, plus the lean along it. */
        const float lean = lean_at(sections, count, i);
        const float scale = 1 / sqrtf(1 + lean * lean);
        const Vec3 along = vec3_scale(basis->forward, lean * scale);
        for (int side = 0; side <= sides; side++) {
            const Vec3 right = vec3_scale(basis->right, ring.right[side]);
            const Vec3 up = vec3_scale(basis->up, ring.up[side]);
            const Vertex vertex = {
                vec3_add_scaled(vec3_add_scaled(basis->origin, right, section.half_width), up,
                                section.half_height),
                vec3_mix(section.back, section.belly, ring.belly[side]),
                vec3_add_scaled(along, vec3_add(right, up), scale),
                vec3(section.along, ring.turns[side], section.pattern),
            };
            mesh_add_vertex(mesh, &vertex);
        }
    }
    mesh_triangulate_grid(mesh, sides + 1, count);
}

void primitive_closed_loft(Mesh *mesh, const LoftSection *sections, int count, int sides)
{
    const int first = mesh->triangles.count;
    primitive_loft(mesh, sections, count, sides);
    mesh_close(mesh, first);
}

void primitive_sphere(Mesh *mesh, Vec3 centre, float radius, Vec3 color, float footprint)
{
    const int sides = primitive_sides(radius, footprint);
    const int bands = sides / 2 + 1;
    LoftSection sections[MAX_SIDES / 2 + 2];
    Basis basis = basis_facing(centre, vec3(1, 0, 0));
    for (int i = 0; i <= bands; i++) {
        const float angle = PI * (float)i / (float)bands;
        const float girth = i == bands ? 0 : radius * sine(angle);
        basis.origin.x = centre.x + radius * cosine(angle);
        sections[i] = (LoftSection){basis, girth, girth, color, color, 0, 0};
    }
    const int first = mesh->vertex_count;
    primitive_closed_loft(mesh, sections, bands + 1, sides);
    for (int i = first; i < mesh->vertex_count; i++) {
        const Vec3 out = vec3_sub(mesh->attributes[ATTRIBUTE_POSITION][i], centre);
        mesh->attributes[ATTRIBUTE_NORMAL][i] = vec3_scale(out, 1 / radius);
        mesh->attributes[ATTRIBUTE_TEXCOORD][i] = vec3(0, 0, 0);
    }
}

void primitive_box(Mesh *mesh, Vec3 low, Vec3 high, Vec3 color)
{
    /* In a corner's number, bits 0, 1 and 2 choose the high x, y and z. */
    static const int faces[6][4] = {{0, 4, 6, 2}, {5, 1, 3, 7}, {0, 1, 5, 4},
                                    {6, 7, 3, 2}, {1, 0, 2, 3}, {4, 5, 7, 6}};
    static const Vec3 normals[6] = {{-1, 0, 0}, {1, 0, 0},  {0, -1, 0},
                                    {0, 1, 0},  {0, 0, -1}, {0, 0, 1}};
    for (int face = 0; face < 6; face++) {
        Vertex corners[4];
        for (int i = 0; i < 4; i++) {
            const int corner = faces[face][i];
            const Vec3 position = vec3(corner & 1 ? high.x : low.x, corner & 2 ? high.y : low.y,
                                       corner & 4 ? high.z : low.z);
            corners[i] = (Vertex){.position = position, .color = color, .normal = normals[face]};
        }
        mesh_add_quad(mesh, corners);
    }
}

void primitive_glow(Mesh *mesh, const Projection *projection, Vec3 centre, float radius, Vec3 color,
                    float opacity)
{
    static const float corners[6][2] = {{1, 0},  {0.5f, 0.87f},   {-0.5f, 0.87f},
                                        {-1, 0}, {-0.5f, -0.87f}, {0.5f, -0.87f}};
    const Basis facing = projection_billboard(projection, centre);
    Vertex vertex = {.position = centre, .color = color, .texcoord = {opacity, 0, 0}};
    const int middle = mesh_add_vertex(mesh, &vertex);
    vertex.texcoord.x = 0;
    for (int i = 0; i < COUNT_OF(corners); i++) {
        vertex.position = basis_point(&facing, 0, radius * corners[i][0], radius * corners[i][1]);
        mesh_add_vertex(mesh, &vertex);
        mesh_add_triangle(mesh, middle, middle + 1 + i, middle + 1 + (i + 1) % COUNT_OF(corners));
    }
}

void primitive_fan(Mesh *mesh, const Vec3 *points, int count, Vec3 centre_color, Vec3 rim_color)
{
    Vec3 normal = vec3_normalize(
        vec3_cross(vec3_sub(points[1], points[0]), vec3_sub(points[count / 2 + 1], points[0])));
    /* A fan is translucent, so both of its sides are lit as if they faced up. */
    normal = vec3_normalize(vec3(normal.x, fabsf(normal.y) + 0.7f, normal.z));
    for (int i = 0; i < count; i++) {
        const Vertex vertex = {points[i], i == 0 ? centre_color : rim_color, normal, {0, 0, -1}};
        mesh_add_vertex(mesh, &vertex);
    }
    mesh_triangulate_fan(mesh, count);
}

void primitive_star(Mesh *mesh, const Basis *facing, float radius, float angle, Vec3 color,
                    float tip_opacity)
{
    enum { CORNERS = 8 };
    Vertex vertex = {.position = facing->origin, .color = color, .texcoord = {1, 0, 0}};
    const int middle = mesh_add_vertex(mesh, &vertex);
    for (int i = 0; i < CORNERS; i++) {
        const float around = angle + TAU * (float)i / CORNERS;
        const float reach = i % 2 ? 0.22f * radius : radius;
        vertex.position = basis_point(facing, 0, reach * cosine(around), reach * sine(around));
        vertex.texcoord.x = tip_opacity;
        mesh_add_vertex(mesh, &vertex);
        mesh_add_triangle(mesh, middle, middle + 1 + i, middle + 1 + (i + 1) % CORNERS);
    }
}
