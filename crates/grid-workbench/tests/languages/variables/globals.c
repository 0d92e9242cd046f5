/* C that is not C++, with structs behind typedefs and without names. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#define N 2

typedef struct knight Knight;
typedef struct { int r, c; } Point;
typedef int Row[N];
struct knight { Point at; int hp[N]; unsigned shield : 3; Knight *next; double share; };

Knight knights[1] = {{{1, 2}, {3, 4}, 5}};
static struct { bool out; char mark; } runners[N] = {{true, 'a'}};
enum { UP, DOWN } side = DOWN;
union { int whole; float part; } either;
Row grid[N];
int delete, new = -1, *heap, huge[40][40][40];

finish() { puts("done"); }

int main(void) {
    heap = malloc(sizeof *heap);
    grid[1][0] = delete = 8;
    finish();
}
