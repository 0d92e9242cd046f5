/* Declares what a C or C++ program needs in order to write its variables as JSON, in the format of
 * src/program/variables.rs. The functions are in variables.c.
 *
 * It goes before the learner's code, so it includes nothing, and prefixes every global name. */

typedef __SIZE_TYPE__ judge_size;

/* Some variables' values. Each item is followed by a comma, until its bracket closes. */
struct judge_json {
    char *text;
    judge_size length, capacity;
    /* Where the current variable's value starts, and how much of it there is. */
    judge_size start;
    int numbers, depth;
    /* If it is not null, only the variables whose names occur in this text are written. */
    const char *wanted;
};

/* Starts a variable, or gives 0 if it is not wanted. `scope` is empty, or `@` and a function. */
int judge_begin(struct judge_json *json, const char *name, const char *scope);
void judge_end(struct judge_json *json);
void judge_put(struct judge_json *json, const char *text);
void judge_digits(struct judge_json *json, long long number);
void judge_number(struct judge_json *json, long long number);
void judge_null(struct judge_json *json);
/* Opens an array or an object, or writes null and gives 0 if there is no room for one. */
int judge_open(struct judge_json *json, const char *bracket);
void judge_close(struct judge_json *json, const char *bracket);
/* How many elements to write of so many. */
judge_size judge_kept(judge_size count);

/* Writes the globals. Its definition is added after the learner's code. */
void judge_copy(struct judge_json *judge_out);
/* Writes every variable to the file. */
void judge_save(void);
/* Starts to catch crashes, and to log the changes of a watched variable. */
void judge_start(void);

/* The line that is running. It is negative if that line cannot change a variable. */
extern int judge_line;
int judge_step(int line);
void judge_leave(int *caller);
#define JUDGE_ENTER int judge_caller __attribute__((cleanup(judge_leave))) = judge_line;

/* Keeps track of a local of `main` until its block ends. For an array, `element` is its first one,
 * and `sizes` are those of the array, its first row and so on down to that element, and then 0. */
typedef void judge_writer(struct judge_json *json, const void *value, judge_size size);
int judge_keep(int number, const char *name, const void *at, judge_writer *, const judge_size *sizes);
void judge_forget(int *number);
#define JUDGE_LOCAL(number, name, element, ...)                       \
    const judge_size judge_sizes_##number[] = {__VA_ARGS__, 0};       \
    int judge_local_##number __attribute__((cleanup(judge_forget))) = \
        judge_keep(number, #name, &element, JUDGE_WRITER(element), judge_sizes_##number);

#ifdef __cplusplus

template <class T> void judge_write(judge_json *json, const void *value, judge_size);
template <class T> judge_writer *judge_writer_of(const T &) { return judge_write<T>; }
#define JUDGE_WRITER(value) judge_writer_of(value)

#else

/* GCC's type classes 1 to 4 are integers, characters, enums and booleans. */
#define JUDGE_IS_INTEGER(value) (__builtin_classify_type(value) - 1U < 4)
judge_writer judge_write_integer;
#define JUDGE_WRITER(value) (JUDGE_IS_INTEGER(value) ? judge_write_integer : 0)

/* C has no templates, so a global's shape is spelled out with these. */
#define JUDGE_ARRAY(array, i, element)                                             \
    if (judge_open(judge_out, "[")) {                                              \
        judge_size i;                                                              \
        for (i = 0; i < judge_kept(sizeof array / sizeof *array); i++) { element } \
        judge_close(judge_out, "]");                                               \
    }
#define JUDGE_STRUCT(fields) \
    if (judge_open(judge_out, "{")) { fields judge_close(judge_out, "}"); }
#define JUDGE_KEY(accessor) judge_put(judge_out, "\"" accessor "\":");
#define JUDGE_SCALAR(value)                                                                \
    if (JUDGE_IS_INTEGER(value))                                                           \
        judge_number(judge_out, __builtin_choose_expr(JUDGE_IS_INTEGER(value), value, 0)); \
    else judge_null(judge_out);

#define JUDGE_AT_EXIT __attribute__((destructor)) static void judge_exit(void) { judge_save(); }

#endif
