/* Detects which instruction sets the processor supports. */
#include "base/simd.h"

#include <stdlib.h>
#include <strings.h>

const char *simd_name(Simd simd)
{
    static const char *const names[SIMD_COUNT] = {"scalar", "sse2", "avx2", "avx512", "neon"};
    return names[simd];
}

bool simd_available(Simd simd)
{
#ifdef HAVE_SSE2
    if (simd == SIMD_SSE2)
        return __builtin_cpu_supports("sse2");
#endif
#ifdef HAVE_AVX2
    if (simd == SIMD_AVX2)
        return __builtin_cpu_supports("avx2");
#endif
#ifdef HAVE_AVX512
    if (simd == SIMD_AVX512)
        return __builtin_cpu_supports("avx512dq");
#endif
#ifdef HAVE_NEON
    if (simd == SIMD_NEON)
        return true;
#endif
    return simd == SIMD_SCALAR;
}

Simd simd_default(void)
{
    const char *asked = getenv("EELTANK_SIMD");
    Simd widest = SIMD_SCALAR;
    for (Simd simd = SIMD_SCALAR; simd < SIMD_COUNT; simd++) {
        if (!simd_available(simd))
            continue;
        if (asked && strcasecmp(asked, simd_name(simd)) == 0)
            return simd;
        widest = simd;
    }
    return widest;
}
