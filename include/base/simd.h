/* base/simd.h: run-time dispatch among the SIMD versions of a kernel.
 *
 * The build compiles each NAME.kernel.c once for every instruction set (see base/lanes.h). Such a
 * file exports constants named with KERNEL(name), and its callers choose among them:
 *
 *     KERNEL_DECLARE(Shaders, shaders);
 *     const Shaders *chosen = KERNEL_CHOOSE(shaders, simd); */
#ifndef EELTANK_BASE_SIMD_H
#define EELTANK_BASE_SIMD_H
#include <stdbool.h>

typedef enum { SIMD_SCALAR, SIMD_SSE2, SIMD_AVX2, SIMD_AVX512, SIMD_NEON, SIMD_COUNT } Simd;

enum { MAX_LANES = 16 }; /* This is a multiple of every instruction set's LANES. */

const char *simd_name(Simd simd);
/* Returns whether this build includes the instruction set and this processor supports it. */
bool simd_available(Simd simd);
/* Returns the instruction set that EELTANK_SIMD names if it is available, or else the widest. */
Simd simd_default(void);

#define KERNEL_DECLARE(Type, name)   \
    extern Type const name##_scalar; \
    extern Type const name##_sse2;   \
    extern Type const name##_avx2;   \
    extern Type const name##_avx512; \
    extern Type const name##_neon

#if defined(HAVE_AVX512)
#define KERNEL_CHOOSE(name, simd)           \
    ((simd) == SIMD_AVX512 ? &name##_avx512 \
     : (simd) == SIMD_AVX2 ? &name##_avx2   \
     : (simd) == SIMD_SSE2 ? &name##_sse2   \
                           : &name##_scalar)
#elif defined(HAVE_AVX2)
#define KERNEL_CHOOSE(name, simd) \
    ((simd) == SIMD_AVX2 ? &name##_avx2 : (simd) == SIMD_SSE2 ? &name##_sse2 : &name##_scalar)
#elif defined(HAVE_SSE2)
#define KERNEL_CHOOSE(name, simd) ((simd) == SIMD_SSE2 ? &name##_sse2 : &name##_scalar)
#elif defined(HAVE_NEON)
#define KERNEL_CHOOSE(name, simd) ((simd) == SIMD_NEON ? &name##_neon : &name##_scalar)
#else
#define KERNEL_CHOOSE(name, simd) ((void)(simd), &name##_scalar)
#endif
#endif
