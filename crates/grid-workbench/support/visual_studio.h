/* Stands in for Visual Studio's own functions, so that a program which calls them can be judged. */

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define __int64 long long
#define _TCHAR char
#define _tmain main
#define _getch() 0
#define getch() 0
#define printf_s printf
#define fprintf_s fprintf
#define scanf_s(...) judge_scanf(stdin, __VA_ARGS__)
#define fscanf_s judge_scanf
#define gets_s(text, ...) judge_gets(text)
#define fopen_s(file, name, mode) (!(*(file) = fopen(name, mode)))
#define freopen_s(file, name, mode, old) (!(*(file) = freopen(name, mode, old)))

static inline char *judge_gets(char *text) {
    int count = scanf("%[^\n]", text);
    if (count == 0) text[0] = '\0';
    getchar();
    return count == EOF ? NULL : text;
}

/* Reads one conversion at a time, to skip the size that follows each %c, %s and %[ argument. */
static inline int judge_scanf(FILE *file, const char *format, ...) {
    int filled = 0, count = 1;
    va_list args;
    va_start(args, format);
    while (*format && count == 1) {
        const char *percent = strchr(format, '%'), *end = format + strlen(format);
        char piece[256], kind = '\0';
        void *target = NULL;
        if (percent) {
            end = percent + 1 + strspn(percent + 1, "*0123456789hlLz");
            kind = *end;
            if (kind == '[' && strchr(end + 2, ']')) end = strchr(end + 2, ']');
            if (*end) end++;
            if (percent[1] != '*' && kind != '%') target = va_arg(args, void *);
        }
        snprintf(piece, sizeof piece, "%.*s", (int)(end - format), format);
        count = fscanf(file, piece, target);
        if (!target && count == 0) count = 1;
        if (target && count == 1) filled++;
        if (target && strchr("cs[", kind)) (void)va_arg(args, unsigned);
        format = end;
    }
    va_end(args);
    return filled == 0 && count == EOF ? EOF : filled;
}
