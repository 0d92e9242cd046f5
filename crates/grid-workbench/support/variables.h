/* Writes a C or C++ program's globals as JSON, in the format of src/program/variables.rs.
 *
 * It follows the learner's code, so it includes only what that code must have, and prefixes every
 * global name. It has no globals, which an index out of range could overwrite. */

#include <stdio.h>

enum { JUDGE_MOST_ELEMENTS = 32, JUDGE_MOST_DEPTH = 5, JUDGE_MOST_NUMBERS = 6000 };

/* One variable's value. Each item in it is followed by a comma, until its bracket closes. */
struct judge_json {
    int numbers, depth, is_full;
    size_t length;
    char text[1 << 18];
};

static inline void judge_put(struct judge_json *json, const char *text) {
    while (*text && json->length < sizeof json->text) json->text[json->length++] = *text++;
    if (*text) json->is_full = 1;
}

/* Appends a number's digits. This is several times quicker than printf. */
static inline void judge_digits(struct judge_json *json, long long number) {
    char digits[24], *first = digits + sizeof digits;
    unsigned long long rest = number < 0 ? 0ULL - number : 0ULL + number;
    *--first = '\0';
    do *--first = (char)('0' + rest % 10);
    while (rest /= 10);
    if (number < 0) *--first = '-';
    judge_put(json, first);
}

static inline void judge_number(struct judge_json *json, long long number) {
    if (++json->numbers > JUDGE_MOST_NUMBERS) json->is_full = 1;
    judge_digits(json, number);
    judge_put(json, ",");
}

static inline void judge_null(struct judge_json *json) { judge_put(json, "null,"); }

/* Opens an array or an object, or writes null and gives 0 if there is no room for one. */
static inline int judge_open(struct judge_json *json, const char *bracket) {
    if (json->is_full || json->depth == JUDGE_MOST_DEPTH) {
        judge_null(json);
        return 0;
    }
    json->depth++;
    judge_put(json, bracket);
    return 1;
}

static inline void judge_close(struct judge_json *json, const char *bracket) {
    json->depth--;
    if (json->text[json->length - 1] == ',') json->length--;
    judge_put(json, bracket);
    judge_put(json, ",");
}

static inline size_t judge_kept(size_t count) {
    return count < JUDGE_MOST_ELEMENTS ? count : (size_t)JUDGE_MOST_ELEMENTS;
}

static inline void judge_clear(struct judge_json *json) {
    json->length = json->numbers = json->depth = json->is_full = 0;
}

/* Writes `before` and then the value to `file`, and clears `json`. */
static inline void judge_flush(struct judge_json *json, const char *before, FILE *file) {
    fputs(before, file);
    if (json->is_full) fputs("null", file);
    else fwrite(json->text, 1, json->length - 1, file);
    judge_clear(json);
}

/* Defines `judge_copy`, whose `statements` write each value to `judge_out` and flush it. */
#define JUDGE_COPY(statements)                                  \
    static void judge_copy(void) {                              \
        struct judge_json judge_out[1];                         \
        FILE *judge_file = fopen("judge-variables.json", "wb"); \
        if (!judge_file) return;                                \
        judge_clear(judge_out);                                 \
        statements                                              \
        fputs("}", judge_file);                                 \
        fclose(judge_file);                                     \
    }
#define JUDGE_FLUSH(before) judge_flush(judge_out, before, judge_file);

#ifndef __cplusplus

/* C has no templates, so a value's shape is spelled out with these. */
#define JUDGE_ARRAY(array, i, element)                                             \
    if (judge_open(judge_out, "[")) {                                              \
        size_t i;                                                                  \
        for (i = 0; i < judge_kept(sizeof array / sizeof *array); i++) { element } \
        judge_close(judge_out, "]");                                               \
    }
#define JUDGE_STRUCT(fields) \
    if (judge_open(judge_out, "{")) { fields judge_close(judge_out, "}"); }
#define JUDGE_KEY(accessor) judge_put(judge_out, "\"" accessor "\":");
/* GCC's type classes 1 to 4 are integers, characters, enums and booleans. */
#define JUDGE_IS_INTEGER(value) (__builtin_classify_type(value) - 1U < 4)
#define JUDGE_SCALAR(value)                                                                \
    if (JUDGE_IS_INTEGER(value))                                                           \
        judge_number(judge_out, __builtin_choose_expr(JUDGE_IS_INTEGER(value), value, 0)); \
    else judge_null(judge_out);

#define JUDGE_AT_EXIT __attribute__((destructor)) static void judge_exit(void) { judge_copy(); }

#endif
