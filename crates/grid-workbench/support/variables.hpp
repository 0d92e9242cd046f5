// Writes any C++ value as JSON. It must come after variables.h, and after JUDGE_FIELDS is defined
// as one `JUDGE_FIELD(name, accessor)` for each field name in the learner's structs.
//
// Containers are detected by their members, since including their headers would be slow and might
// declare names that the learner uses.

#include <type_traits>
#include <utility>

namespace judge_variables {

using std::size_t;

// Of two overloads that fit, the one with the higher rank is chosen.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};

template <bool Condition> using If = typename std::enable_if<Condition>::type;
template <class T> using IfInteger = If<std::is_integral<T>::value || std::is_enum<T>::value>;

// Before C++20, `get<I>(tuple)` parses only if some template `get` is visible. It then finds std's.
template <int> void get();

// These are members so that a learner's function of the same name is never called in their place.
struct Writer {
    judge_json *json;

    template <class T> void value(const T &it) { write(it, Rank<8>()); }

    template <class T, class = IfInteger<T>> void write(const T &it, Rank<8>) {
        judge_number(json, static_cast<long long>(it));
    }

    template <class T, size_t N> void write(const T (&it)[N], Rank<8>) { array<T>(it + 0, N); }

    template <class A, class B> void write(const std::pair<A, B> &it, Rank<8>) {
        if (!judge_open(json, "{")) return;
        member("\".first\":", it.first);
        member("\".second\":", it.second);
        judge_close(json, "}");
    }

    // A string or a stream.
    template <class T, class = typename T::traits_type> void write(const T &, Rank<7>) {
        judge_null(json);
    }

    // A map with integer keys. A multimap, whose keys may repeat, has no `at`.
    template <class T, class = IfInteger<typename T::key_type>>
    auto write(const T &it, Rank<6>) -> decltype(void(it.at(it.begin()->first))) {
        if (!judge_open(json, "{")) return;
        auto entry = it.begin();
        for (size_t left = judge_kept(it.size()); left > 0; left--, ++entry) {
            judge_put(json, "\"[");
            judge_digits(json, static_cast<long long>(entry->first));
            member("]\":", entry->second);
        }
        judge_close(json, "}");
    }

    template <class T, class = typename T::const_iterator, class Element = typename T::value_type>
    auto write(const T &it, Rank<5>) -> decltype(void(it.size())) {
        array<Element>(it.begin(), it.size());
    }

    // A queue or a stack. Its container is protected, so it is reached through a subclass.
    template <class T, class = typename T::container_type> void write(const T &it, Rank<4>) {
        struct Opened : T {
            static const typename T::container_type &inside(const T &it) { return it.*&Opened::c; }
        };
        value(Opened::inside(it));
    }

    template <class T, size_t N = std::tuple_size<T>::value> void write(const T &it, Rank<3>) {
        if (!judge_open(json, "[")) return;
        elements(it, Rank<N>());
        judge_close(json, "]");
    }

    // Any other class: try every known field name, and write null if none matches.
    template <class T, class = If<std::is_class<T>::value>> void write(const T &it, Rank<2>) {
        if (!judge_open(json, "{")) return;
        size_t empty = json->length;
#define JUDGE_FIELD(name, accessor) field_##name(it, Rank<2>());
        JUDGE_FIELDS
#undef JUDGE_FIELD
        if (json->length > empty) return judge_close(json, "}");
        json->length--;
        json->depth--;
        judge_null(json);
    }

    // Anything else is null. That includes pointers, which may dangle.
    template <class T> void write(const T &, Rank<0>) { judge_null(json); }

    // Loops by count, since an iterator never reaches `end()` in a set cleared by `memset`.
    template <class Element, class Iterator> void array(Iterator next, size_t count) {
        if (!judge_open(json, "[")) return;
        for (count = judge_kept(count); count > 0; count--, ++next) value<Element>(*next);
        judge_close(json, "]");
    }

    template <class T> void elements(const T &, Rank<0>) {}
    template <class T, int N> void elements(const T &it, Rank<N>) {
        elements(it, Rank<N - 1>());
        value(get<N - 1>(it));
    }

    template <class T> void member(const char *key, const T &it) {
        judge_put(json, key);
        value(it);
    }

    // The first overload skips a static member, which may have no definition to link to.
#define JUDGE_FIELD(name, accessor)                                                          \
    template <class T> auto field_##name(const T &, Rank<2>) -> decltype(void(*&T::name)) {} \
    template <class T> auto field_##name(const T &it, Rank<1>) -> decltype(value(it.name)) { \
        member("\"" accessor "\":", it.name);                                                \
    }                                                                                        \
    template <class T> void field_##name(const T &, Rank<0>) {}
    JUDGE_FIELDS
#undef JUDGE_FIELD
};

}  // namespace judge_variables

template <class T> void judge_write(judge_json *json, const void *value, judge_size) {
    judge_variables::Writer{json}.value(*static_cast<const T *>(value));
}

#define JUDGE_VALUE(name) judge_variables::Writer{judge_out}.value(::name);

// This global is constructed last, so it is destroyed first, while the others are still intact.
#define JUDGE_AT_EXIT \
    static struct JudgeExit { ~JudgeExit() { judge_save(); } } judge_exit;
