// Macros, clashing names, structs and containers, none of which may stop the copying.
#include <array>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <list>
#include <map>
#include <queue>
#include <set>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <vector>
using namespace std;
#define int long long
#define x first
#define y1 top_row
#define N 2
#define value(a) a
#ifndef ONLINE_JUDGE
int at_home;
#endif

enum class Side { Up, Down };
struct Point { int r, c; static const int size = 2; };
class Knight {
    int hp = 7;
    string name;

public:
    Point at{1, 2};
    unsigned shield : 3;
    Knight *next = this;
    int r() const { return at.r; }
};
struct Tree { int size; vector<Tree> children; };

static int y1 = -5, huge[40][40][40];
Knight knights[N];
Side side = Side::Down;
char letters[3] = "ab";
double share = 0.5;
string word = "no";
vector<bool> seen(N, true);
vector<vector<int>> grid(N, vector<int>(1, 4));
array<pair<int, bool>, 1> pairs;
tuple<int, Point, float> triple{1, Point{2, 3}, 4};
map<int, list<int>> by_id{{3, {4, 5}}};
unordered_map<string, int> by_name{{"a", 1}};
multimap<int, int> repeated{{1, 2}, {1, 3}};
set<int> many, wiped;
queue<Point> waiting;
stack<int> pile;
Tree tree{1, {Tree{2, {Tree{3, {Tree{4, {}}}}}}}};

void write(int);

signed main() {
    for (int i = 0; i < 40; i++) many.insert(i);
    memset(&wiped, 0, sizeof wiped);
    pairs[0].x = 9;
    waiting.push({5, 6});
    pile.push(1);
    pile.push(2);
    puts("done");
    exit(0);
}
