/* Debian's static libraries were built for glibc, and call a few functions that only it has. With
 * these in their place, the whole program and its tests can be linked against musl. */
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define PRINT_TO(name, call, ...)                  \
    int name(__VA_ARGS__, const char *format, ...) \
    {                                              \
        va_list rest;                              \
        va_start(rest, format);                    \
        const int length = call;                   \
        va_end(rest);                              \
        return length;                             \
    }

PRINT_TO(__printf_chk, vprintf(format, rest), int flag)
PRINT_TO(__fprintf_chk, vfprintf(file, format, rest), FILE *file, int flag)
PRINT_TO(__sprintf_chk, vsprintf(text, format, rest), char *text, int flag, size_t room)
PRINT_TO(__snprintf_chk, vsnprintf(text, size, format, rest), char *text, size_t size, int flag,
         size_t room)

int __vfprintf_chk(FILE *file, int flag, const char *format, va_list rest)
{
    return vfprintf(file, format, rest);
}

int __vsnprintf_chk(char *text, size_t size, int flag, size_t room, const char *format,
                    va_list rest)
{
    return vsnprintf(text, size, format, rest);
}

void *__memcpy_chk(void *to, const void *from, size_t size, size_t room)
{
    return memcpy(to, from, size);
}

char *__strcpy_chk(char *to, const char *from, size_t room)
{
    return strcpy(to, from);
}

void __longjmp_chk(jmp_buf place, int value)
{
    longjmp(place, value);
}

/* Check has these ready for a thread that is cancelled, and none is. */
void __pthread_register_cancel(void *buffer)
{
}
void __pthread_unregister_cancel(void *buffer)
{
}
void __pthread_unwind_next(void *buffer)
{
}
