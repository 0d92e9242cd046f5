// Writes any C++ value as JSON. It follows variables.h, and a definition of JUDGE_FIELDS as
// `JUDGE_FIELD(name, accessor)` for each name that a field of one of the learner's structs has.
//
// Containers are known by their members, since their headers would take long to compile, and may
// declare names that the learner uses.

#include <type_traits>
#include <utility>

namespace judge_variables {

// Of two overloads that fit, the one with the higher rank is chosen.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};

template <bool Condition> using If = typename std::enable_if<Condition>::type;
template <class T> using IfInteger = If<std::is_integral<T>::value || std::is_enum<T>::value>;

// It lets `get<I>(tuple)` parse, and so find the library's, before C++20.
template <int> void get();

// Calls between members cannot be captured by the learner's functions of the same names.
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

    // A queue or a stack shows its container only to a subclass.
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

    // Any other class is asked for every name, and is null if it has none.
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

    // Pointers end here too: any of them may dangle.
    template <class T> void write(const T &, Rank<0>) { judge_null(json); }

    // The count is trusted over `end()`, which is never reached in a set cleared by `memset`.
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

    // The first overload passes over a static member, which may have no definition to link to.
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

#define JUDGE_VALUE(name) judge_variables::Writer{judge_out}.value(::name);

// The last global to be constructed is destroyed first, while the others are whole.
#define JUDGE_AT_EXIT \
    static struct JudgeExit { ~JudgeExit() { judge_copy(); } } judge_exit;
