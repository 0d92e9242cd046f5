/* What the probes in a C or C++ program call. They are described in probes.rs of grid-judge.
 *
 * It is compiled apart, in the program's language, so that its headers clash with no name there. */

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { FIRST_REPORT = 256, MOST_SITES = 1 << 14, STATE_SLOTS = 1 << 20 };

int judge_edit;
static int edited_site, measures, last_site;
static long steps, most_steps, next_pause, notes, states;
static clock_t started, last_time;
static struct {
    long count;
    clock_t time;
} loads[MOST_SITES];

/* It has a priority so that it runs before the constructors of the program's globals. */
__attribute__((constructor(101))) static void read_setting(void) {
    FILE *setting = fopen("judge-setting.txt", "r");
    if (!setting || fscanf(setting, "%d %d %ld %d", &edited_site, &judge_edit, &most_steps, &measures) < 4)
        abort();
    fclose(setting);
    next_pause = measures ? 0 : FIRST_REPORT;
    started = last_time = measures ? clock() : 0;
}

static void stop(void) {
    for (int site = 0; measures && site < MOST_SITES; site++) {
        double microseconds = 1e6 * loads[site].time / CLOCKS_PER_SEC;
        if (loads[site].count > 0)
            fprintf(stderr, "@@site %d %ld %.0f\n", site, loads[site].count, microseconds);
    }
    fprintf(stderr, "@@noted %ld %ld\n", notes, states);
    fflush(stderr);
    _Exit(1);
}

static void do_slow_part(int site) {
    if (steps >= most_steps || last_time - started > CLOCKS_PER_SEC * 3 / 10) stop();
    if (measures) {
        clock_t now = clock();
        loads[last_site].time += now - last_time;
        last_site = site % MOST_SITES;
        loads[last_site].count++;
        last_time = now;
    } else {
        fprintf(stderr, "@@steps %ld\n", steps);
        next_pause = 2 * steps < most_steps ? 2 * steps : most_steps;
    }
}

int judge_at(int site) {
    if (++steps >= next_pause) do_slow_part(site);
    return site == edited_site;
}

/* States are kept as hashes, in a table with open addressing. Once it is half full, all are new. */
void judge_note_state(const long long *state, int length) {
    static unsigned long long table[STATE_SLOTS];
    unsigned long long hash = 1;
    while (length-- > 0) hash = (hash ^ hash >> 29 ^ *state++) * 0x9E3779B97F4A7C15ULL + 1;
    size_t slot = hash >> 44;
    while (table[slot] != 0 && table[slot] != hash) slot = (slot + 1) % STATE_SLOTS;
    notes++;
    if (table[slot] == 0 && states++ < STATE_SLOTS / 2) table[slot] = hash;
}
