/* Saves a C or C++ program's variables when it ends or crashes, and logs the changes of some of them.
 *
 * It is compiled apart, in the program's language, so that its headers clash with no name there. */

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "variables.h"

enum { MOST_ELEMENTS = 32, MOST_DEPTH = 5, MOST_NUMBERS = 6000, MOST_BYTES = 1 << 18 };
/* As in src/program/variables/probes.rs. */
enum { MOST_LOCALS = 64 };

/* JSON. */

static int is_full(const struct judge_json *json) {
    return json->numbers > MOST_NUMBERS || json->length - json->start > MOST_BYTES;
}

void judge_put(struct judge_json *json, const char *text) {
    size_t length = strlen(text);
    if (json->length + length >= json->capacity) {
        json->capacity = 2 * (json->length + length + 1);
        json->text = (char *)realloc(json->text, json->capacity);
        if (!json->text) _Exit(1);
    }
    memcpy(json->text + json->length, text, length + 1);
    json->length += length;
}

/* This is several times quicker than printf. */
void judge_digits(struct judge_json *json, long long number) {
    char digits[24], *first = digits + sizeof digits;
    unsigned long long rest = number < 0 ? 0ULL - number : 0ULL + number;
    *--first = '\0';
    do *--first = (char)('0' + rest % 10);
    while (rest /= 10);
    if (number < 0) *--first = '-';
    judge_put(json, first);
}

void judge_number(struct judge_json *json, long long number) {
    json->numbers++;
    judge_digits(json, number);
    judge_put(json, ",");
}

void judge_null(struct judge_json *json) { judge_put(json, "null,"); }

int judge_open(struct judge_json *json, const char *bracket) {
    if (is_full(json) || json->depth == MOST_DEPTH) {
        judge_null(json);
        return 0;
    }
    json->depth++;
    judge_put(json, bracket);
    return 1;
}

void judge_close(struct judge_json *json, const char *bracket) {
    json->depth--;
    if (json->text[json->length - 1] == ',') json->length--;
    judge_put(json, bracket);
    judge_put(json, ",");
}

judge_size judge_kept(judge_size count) { return count < MOST_ELEMENTS ? count : MOST_ELEMENTS + 0U; }

int judge_begin(struct judge_json *json, const char *name, const char *scope) {
    if (json->wanted && !strstr(json->wanted, name)) return 0;
    const char *key[] = {"\"", name, scope, "\":"};
    for (int part = 0; part < 4; part++) judge_put(json, key[part]);
    json->start = json->length;
    json->numbers = json->depth = 0;
    return 1;
}

void judge_end(struct judge_json *json) {
    if (!is_full(json)) return;
    json->length = json->start;
    judge_null(json);
}

/* The locals of `main`. */

static struct local {
    const char *name, *at;
    judge_writer *write;
    const judge_size *sizes;
    /* Its key and its last value, once its block has ended. */
    struct judge_json last;
} locals[MOST_LOCALS];

void judge_write_integer(struct judge_json *json, const void *value, judge_size size) {
    if (size == sizeof(char)) judge_number(json, *(const signed char *)value);
    else if (size == sizeof(short)) judge_number(json, *(const short *)value);
    else if (size == sizeof(int)) judge_number(json, *(const int *)value);
    else judge_number(json, *(const long long *)value);
}

static void write_part(struct judge_json *json, judge_writer *write, const char *at, const judge_size *sizes) {
    if (sizes[1] == 0) {
        write(json, at, sizes[0]);
    } else if (judge_open(json, "[")) {
        for (size_t i = 0; i < judge_kept(sizes[0] / sizes[1]); i++)
            write_part(json, write, at + i * sizes[1], sizes + 1);
        judge_close(json, "]");
    }
}

static void write_local(struct judge_json *json, const struct local *local) {
    if (!local->write || local->sizes[0] == 0 || !judge_begin(json, local->name, "@main")) return;
    write_part(json, local->write, local->at, local->sizes);
    judge_end(json);
}

int judge_keep(int number, const char *name, const void *at, judge_writer *write, const judge_size *sizes) {
    struct local *local = &locals[number];
    local->name = name;
    local->at = (const char *)at;
    local->write = write;
    local->sizes = sizes;
    return number;
}

void judge_forget(int *number) {
    struct local *local = &locals[*number];
    judge_step(judge_line);
    local->last.length = 0;
    write_local(&local->last, local);
    local->at = NULL;
}

/* All of the variables. */

static void write_all(struct judge_json *json) {
    json->length = 0;
    judge_put(json, "{");
    judge_copy(json);
    for (const struct local *local = locals; local < locals + MOST_LOCALS; local++) {
        if (local->at) write_local(json, local);
        else if (local->last.length > 0 && (!json->wanted || strstr(json->wanted, local->name)))
            judge_put(json, local->last.text);
    }
    judge_close(json, "}");
    json->text[--json->length] = '\0';
}

void judge_save(void) {
    static struct judge_json json;
    write_all(&json);
    FILE *file = fopen("judge-variables.json", "wb");
    if (!file) return;
    fputs(json.text, file);
    fclose(file);
}

/* The lines. */

int judge_line;
static char watched[256];

/* Logs the watched variables if the line that has just run changed them. */
static void log_change(void) {
    static struct judge_json copies[2];
    static int changes;
    static FILE *history;
    struct judge_json *now = &copies[changes % 2], *before = &copies[(changes + 1) % 2];
    now->wanted = watched;
    write_all(now);
    if (changes > 0 && strcmp(now->text, before->text) == 0) return;
    changes++;
    if (!history && !(history = fopen("judge-history.txt", "wb"))) return;
    fprintf(history, "%d %s\n", judge_line, now->text);
    fflush(history);
}

int judge_step(int line) {
    if (watched[0] && judge_line >= 0) log_change();
    judge_line = line;
    return 1;
}

void judge_leave(int *caller) { judge_step(*caller); }

static void crash(int number) {
    signal(number, SIG_DFL);
    fprintf(stderr, "\n@@crash %d\n", abs(judge_line));
    fflush(stderr);
    judge_save();
    raise(number);
}

/* It is called by `main`, since a global that has not been constructed yet cannot be read. */
void judge_start(void) {
    const int crashes[] = {SIGSEGV, SIGFPE, SIGILL, SIGABRT};
    for (int i = 0; i < 4; i++) signal(crashes[i], crash);
    FILE *file = fopen("judge-watched.txt", "rb");
    if (!file) return;
    if (!fgets(watched, sizeof watched, file)) watched[0] = '\0';
    fclose(file);
}
