//! Finds the globals and the structs' fields in preprocessed C or C++.
//!
//! Naming a global that does not exist would break the build, so doubtful declarations are skipped.

use std::collections::HashMap;

use super::tokens::{Token, tokens};

const TYPE_KINDS: [&str; 4] = ["struct", "class", "union", "enum"];
/// Statements with one of these words are skipped: they may declare nothing that exists at exit.
const UNFIT_WORDS: [&str; 7] =
    ["template", "using", "namespace", "extern", "friend", "operator", "thread_local"];

#[derive(Default)]
pub(super) struct Declarations<'a> {
    pub globals: Vec<Variable>,
    /// The fields of each struct or class.
    pub structs: Vec<Vec<Variable>>,
    tags: HashMap<&'a str, usize>,
    typedefs: HashMap<String, Shape>,
}

pub(super) struct Variable {
    pub name: String,
    pub shape: Shape,
}

/// What is needed of a type to write a C value. In C++ the compiler works that out.
#[derive(Clone, Copy, Default)]
pub(super) struct Shape {
    pub dimensions: usize,
    /// An index into `structs`, if the elements are structs.
    pub structure: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Scope {
    Namespace,
    Struct,
}

impl<'a> Declarations<'a> {
    /// Finds the declarations in `code`, whose comments and strings must already be blanked.
    pub(super) fn of(code: &'a str) -> Self {
        let mut found = Self::default();
        found.read_namespace(code, "");
        found
    }

    fn read_namespace(&mut self, code: &'a str, prefix: &str) {
        for statement in statements(&tokens(code)) {
            match statement {
                [Token { text: "namespace", .. }, path @ .., Token { text: "{", inside }] => {
                    let names = path.iter().filter(|it| it.is_word());
                    let prefix = names.fold(prefix.to_owned(), |all, it| all + it.text + "::");
                    self.read_namespace(inside, &prefix);
                }
                _ => {
                    for Variable { name, shape } in self.read(statement, Scope::Namespace) {
                        let name = format!("{prefix}{name}");
                        if !self.is_global(&name) {
                            self.globals.push(Variable { name, shape });
                        }
                    }
                }
            }
        }
    }

    /// Returns the variables that `statement` declares, and records any types that it defines.
    fn read(&mut self, statement: &[Token<'a>], scope: Scope) -> Vec<Variable> {
        let has = |word| statement.iter().any(|it| it.text == word);
        let Some((shape, declarators)) = self.read_type(statement) else { return Vec::new() };
        // A constructor's initialisers, as in `Point() : r{0}, c{0}`, look like declarators.
        let is_constructor =
            has(":") && statement.get(head(statement).len()).is_some_and(|it| it.text == "(");
        let is_static_member = scope == Scope::Struct && has("static");
        if is_constructor || is_static_member || UNFIT_WORDS.into_iter().any(has) {
            return Vec::new();
        }
        let declarators = declarators.split(|it| it.text == ",");
        let variables = declarators.filter_map(|it| self.variable(it, shape, scope)).collect();
        if !has("typedef") {
            return variables;
        }
        self.typedefs.extend(variables.into_iter().map(|it| (it.name, it.shape)));
        Vec::new()
    }

    /// The type that `statement` starts with, and the tokens after its first word or its body.
    fn read_type<'t>(&mut self, statement: &'t [Token<'a>]) -> Option<(Shape, &'t [Token<'a>])> {
        let head = head(statement);
        let Some(at) = head.iter().position(|it| TYPE_KINDS.contains(&it.text)) else {
            let typedef = head.iter().find_map(|it| self.typedefs.get(it.text));
            let rest = statement.split_first().filter(|(first, _)| first.is_word())?.1;
            return Some((typedef.copied().unwrap_or_default(), rest));
        };
        let (kind, rest) = (statement[at].text, &statement[at + 1..]);
        let tag = rest.iter().find(|it| !TYPE_KINDS.contains(&it.text)).filter(|it| it.is_word());
        let structure = matches!(kind, "struct" | "class").then(|| self.index_of(tag));
        let shape = Shape { dimensions: 0, structure };
        let Some(body) = type_body(statement) else {
            return Some((shape, rest.get(if rest.first()?.text == "class" { 2 } else { 1 }..)?));
        };
        if let Some(index) = structure {
            for member in statements(&tokens(statement[body].inside)) {
                let fields = self.read(member, Scope::Struct);
                self.structs[index].extend(fields);
            }
        }
        Some((shape, &statement[body + 1..]))
    }

    /// The index in `structs` for `tag`. An unknown tag is added, since its body may come later.
    fn index_of(&mut self, tag: Option<&Token<'a>>) -> usize {
        let next = self.structs.len();
        let index = tag.map_or(next, |tag| *self.tags.entry(tag.text).or_insert(next));
        if index == next {
            self.structs.push(Vec::new());
        }
        index
    }

    /// What a `declarator` such as `*name[3] = {}` declares, unless it is a function or a reference.
    fn variable(&self, declarator: &[Token], of_type: Shape, scope: Scope) -> Option<Variable> {
        let (head, tail) = declarator.split_at(head(declarator).len());
        let (name, before) = head.split_last().filter(|(name, _)| name.is_word())?;
        let has = |sign| before.iter().any(|it| it.text == sign);
        let is_qualified = before.last().is_some_and(|it| it.text == "::");
        let is_declared = match (tail.first(), scope) {
            (Some(Token { text: "(", inside }), Scope::Namespace) => self.is_expression(inside),
            (Some(Token { text: "(", .. } | Token { text: "[", inside: "" }), Scope::Struct) => {
                false
            }
            // A bit-field may have no name.
            (Some(Token { text: ":", .. }), _) => name.text != "int",
            _ => true,
        };
        let element = if has("*") { Shape::default() } else { of_type };
        let dimensions = element.dimensions + tail.iter().take_while(|it| it.text == "[").count();
        (is_declared && !is_qualified && !has("&"))
            .then(|| Variable { name: name.text.into(), shape: Shape { dimensions, ..element } })
    }

    /// Whether `code` is surely a constructor's arguments, and not a function's parameters.
    fn is_expression(&self, code: &str) -> bool {
        let tokens = tokens(code);
        tokens.first().is_some_and(|it| it.is_number() || it.text == "(" || self.is_global(it.text))
    }

    fn is_global(&self, name: &str) -> bool {
        self.globals.iter().any(|it| it.name == name)
    }
}

/// The tokens before the first brackets or initialiser.
fn head<'t, 'a>(tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    tokens.split(|it| matches!(it.text, "(" | "[" | "{" | "=" | ":")).next().unwrap_or_default()
}

/// The index of the body's token, if `statement` defines a struct, class, union or enum.
fn type_body(statement: &[Token]) -> Option<usize> {
    let at = statement.iter().position(|it| matches!(it.text, "(" | "[" | "{" | "="))?;
    let head = head(statement);
    let kind = head.iter().rposition(|it| TYPE_KINDS.contains(&it.text))?;
    // With a second name, as in `struct Point origin{}`, the braces are an initialiser.
    let names = head[kind + 1..].iter().filter(|it| it.text != "final").count();
    (statement[at].text == "{" && names <= 1).then_some(at)
}

/// Splits at semicolons, after functions' bodies, and at labels such as `public:`.
fn statements<'t, 'a>(tokens: &'t [Token<'a>]) -> Vec<&'t [Token<'a>]> {
    let (mut statements, mut start) = (Vec::new(), 0);
    for (at, token) in tokens.iter().enumerate() {
        let (before, through) = (&tokens[start..at], &tokens[start..=at]);
        let continues = || tokens.get(at + 1).is_some_and(|next| next.text == ",");
        match (before, token.text) {
            (_, ";") => statements.push(before),
            (_, "{") if type_body(through) != Some(before.len()) && !continues() => {
                statements.push(through);
            }
            ([Token { text: "public" | "protected" | "private", .. }], ":") => {}
            _ => continue,
        }
        start = at + 1;
    }
    statements
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    fn names(variables: &[Variable]) -> String {
        variables.iter().map(|it| &it.name).join(" ")
    }

    #[test]
    fn globals_are_found_however_they_are_initialised() {
        let code = "const int N = 1 << 5, M = N >> 1; static long long a[N][2] = {{1}, {2}}, *b;
            std::map<int, std::pair<P, P>> c, d{}; vector<int> e(N, 0), f(3); int g; int g;
            auto h = tuple<P, P, P>(); struct P i{1}, j; enum class E : int { A, B } k;
            alignas(8) int 벽; namespace { int l; } namespace n { int m; }";
        assert_eq!(names(&Declarations::of(code).globals), "N M a b c d e f g h i j k 벽 l n::m");
    }

    #[test]
    fn nothing_else_is_taken_for_a_global() {
        let code =
            "#pragma once\nusing namespace std; typedef long long ll; using P = pair<ll, ll>;
            struct A; enum class E; extern int a; int f(); int g(P, int b); int &c = a;
            struct A h(int d) { int e; } template <class T> T zero = 0; int A::count = 0;
            static int (*call)(int); bool operator<(A x, A y) { return 1; }; namespace s = std;
            static_assert(1, x); A::A() : x{1}, y{2} {} main() { int i; } int last;";
        assert_eq!(names(&Declarations::of(code).globals), "last");
    }

    #[test]
    fn fields_are_told_from_methods() {
        let code = "template <class T> class K : public B { int a, b = 1; public: K() : a{1}, b(2) {}
            static int n; bool operator<(K o) const { return a > o.a; } T c[3]; int f(); int d : 2; };";
        assert_eq!(names(&Declarations::of(code).structs[0]), "a b c d");
    }

    #[test]
    fn shapes_pass_through_typedefs() {
        let code = "typedef struct k K; struct k { int hp; }; typedef K Row[3]; Row a[2], *b[4];";
        let globals = Declarations::of(code).globals;
        let shapes = globals.iter().map(|it| (it.shape.dimensions, it.shape.structure));
        assert_eq!(shapes.collect_vec(), [(2, Some(0)), (1, None)]);
    }
}
