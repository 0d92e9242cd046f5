//! The statements, conditions and variables of a source, found without a full parser.
//!
//! An outline is only a good guess. What is built from one may not compile, and is then given up.

mod braces;
mod declaration;
mod python;

use std::ops::Range;

use super::language::Language;
use super::lexer::line_of;
use super::tokens::{Token, tokens};

/// The structure of a source. Every range in it is one of tokens, unless it says otherwise.
pub struct Outline<'a> {
    /// The source.
    pub text: &'a str,
    /// Its language.
    pub language: Language,
    /// Its tokens.
    pub tokens: Vec<Token<'a>>,
    /// The places where code can be added or changed, in order.
    pub sites: Vec<Site>,
    /// Its functions and methods.
    pub functions: Vec<Function<'a>>,
    /// Its variables, parameters and fields.
    pub variables: Vec<Variable<'a>>,
}

/// A place where code can be added or changed.
pub struct Site {
    /// What is there.
    pub role: Role,
    /// The code that is there. For a gap, it is the first line or so of what follows.
    pub tokens: Range<usize>,
    /// Where it is.
    pub place: Place,
    /// In Python, the indentation that a statement needs there.
    pub indent: String,
}

/// What a [`Site`] is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// The place before a statement of a block, where another could be put.
    Gap,
    /// A simple statement, with its semicolon, that declares nothing.
    Statement,
    /// The condition of a branch or a loop.
    Condition,
    /// A variable's first value, or what a loop goes through.
    Value,
}

/// What some code is inside of.
#[derive(Clone, Copy, Default)]
pub struct Place {
    /// The index of its function.
    pub function: Option<usize>,
    /// How many loops of that function are around it.
    pub loops: usize,
}

/// A function or a method.
pub struct Function<'a> {
    /// Its name.
    pub name: &'a str,
    /// The last word of its result's type. It is empty in Python.
    pub result: &'a str,
    /// Its statements.
    pub body: Range<usize>,
}

/// A variable, a parameter or a field.
pub struct Variable<'a> {
    /// Its name.
    pub name: &'a str,
    /// The same text for variables that can stand in for each other: the type, where there is one.
    pub kind: String,
    /// How many pairs of square brackets follow its name where it is declared.
    pub dimensions: usize,
    /// The statement, the parameter list or the loop's head that declares it.
    pub declaration: Range<usize>,
    /// Where its bare name can be used.
    pub scope: Range<usize>,
    /// Where it is declared.
    pub place: Place,
    /// Whether it has a value from its declaration on. It cannot safely be used otherwise.
    pub has_value: bool,
    /// Whether it is declared in a struct or a class, and is not static.
    pub is_field: bool,
}

impl<'a> Outline<'a> {
    /// The outline of `text`, unless it is in Rust or its brackets do not pair up.
    pub fn of(text: &'a str, language: Language) -> Option<Self> {
        let (sites, functions, variables) = Default::default();
        let tokens = tokens(text, language)?;
        let mut outline = Self { text, language, tokens, sites, functions, variables };
        match language {
            Language::Python => python::read(&mut outline),
            Language::C | Language::Cpp | Language::Java => braces::read(&mut outline),
            Language::Rust => return None,
        }
        Some(outline)
    }

    /// The text of the token at `index`, or nothing if there is none.
    pub fn word(&self, index: usize) -> &'a str {
        self.tokens.get(index).map_or("", |token| token.text)
    }

    /// The bytes that some `tokens` cover. There must be at least one.
    pub fn bytes(&self, tokens: Range<usize>) -> Range<usize> {
        self.tokens[tokens.start].start..self.tokens[tokens.end - 1].end()
    }

    /// The text that some `tokens` cover. There must be at least one.
    pub fn code(&self, tokens: Range<usize>) -> &'a str {
        &self.text[self.bytes(tokens)]
    }

    /// The line on which `site` starts, counted from 1.
    pub fn line(&self, site: &Site) -> usize {
        line_of(self.text, self.tokens[site.tokens.start].start)
    }

    /// The variable that `name` means at the token `at`.
    pub(crate) fn variable(&self, name: &str, at: usize) -> Option<&Variable<'a>> {
        let visible = self.variables.iter().filter(|it| it.name == name && it.scope.contains(&at));
        visible.min_by_key(|it| it.scope.len())
    }

    fn add_site(&mut self, role: Role, tokens: Range<usize>, place: Place, indent: &str) {
        if !tokens.is_empty() {
            self.sites.push(Site { role, tokens, place, indent: indent.into() });
        }
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use pretty_assertions::assert_eq;

    use super::*;

    /// Each site that is not a gap, after the number of loops around it.
    fn sites(outline: &Outline) -> Vec<String> {
        let sites = outline.sites.iter().filter(|site| site.role != Role::Gap);
        sites.map(|it| format!("{} {}", it.place.loops, outline.code(it.tokens.clone()))).collect()
    }

    fn variables(outline: &Outline) -> String {
        outline.variables.iter().map(|it| format!("{}:{}", it.name, it.kind)).join(" ")
    }

    #[test]
    fn python_is_split_at_colons_semicolons_and_line_ends() {
        let text = "n, (a, b) = f(x=1)\ndef g(p, q=2):\n  \"\"\"if:\n\"\"\"\n  for i in p[1:]:\n    \
                    if i and \\\n q: r = [j for j in p]; break # no;\n  else: return (1,\n2)\n";
        let outline = Outline::of(text, Language::Python).unwrap();
        let expected = [
            "0 n, (a, b) = f(x=1)",
            "0 \"\"\"if:\n\"\"\"",
            "0 p[1:]",
            "1 i and \\\n q",
            "1 r = [j for j in p]",
            "1 break",
            "0 return (1,\n2)",
        ];
        assert_eq!(sites(&outline), expected);
        assert_eq!(variables(&outline), "n:int a:int b:int p:list q:int i:int r:list j:int");
    }

    #[test]
    fn cpp_is_split_into_statements_conditions_and_first_values() {
        let text = "#define rep(i, n) \\\n for (;;) {\nstruct K { int r, c[2]; K() : r(0) {} };
            vector<pair<int, int>> v{{1, 2}}; int f(const K &k, int n) {
            for (int i = 0, j = n; i < j; i++) if (k.r) continue; else { long long x = i * j; }
            rep(i, n) cin >> n; do n--; while (n); switch (n) { case 1: default: break; }
            auto g = [&]() { return 1; }; while (true) return std::max<int>(1, n); }";
        let outline = Outline::of(text, Language::Cpp).unwrap();
        let expected = [
            "0 0",
            "0 n",
            "0 i < j",
            "1 k.r",
            "1 continue;",
            "1 i * j",
            "1 cin >> n;",
            "1 n--;",
            "0 n",
            "0 break;",
            "1 return std::max<int>(1, n);",
        ];
        assert_eq!(sites(&outline), expected);
        assert_eq!(
            variables(&outline),
            "r:int c:int[] v:vector<pair<int,int>> k:K n:int i:int j:int x:longlong g:auto"
        );
    }

    #[test]
    fn java_has_methods_only_inside_classes() {
        let text = "import java.util.*; class A extends B { static int[] d = {1}, e; A() { super(); }
            @Override public static void main(String[] args) throws X, Y {
            Map<K, V> m = new HashMap<K, V>(); try { for (int x : d) m.put(x); } catch (E e) { return (int) e; } } }";
        let outline = Outline::of(text, Language::Java).unwrap();
        assert_eq!(sites(&outline), ["0 new HashMap<K, V>()", "1 m.put(x);", "0 return (int) e;"]);
        assert_eq!(variables(&outline), "d:int[] e:int[] args:String[] m:Map<K,V> x:int");
        assert_eq!(outline.functions.iter().map(|it| it.name).collect_vec(), ["A", "main"]);
    }

    #[test]
    fn no_prefix_or_suffix_of_a_source_panics() {
        let text = "class A { int f(int a) { if (a) for (;;) do x: a; while (a); else b = <c; case } }\n\
                    def g(:\n for in: if\n else lambda: = global";
        for (at, language) in (0..text.len()).cartesian_product([Language::Python, Language::Cpp]) {
            for part in [&text[..at], &text[at..], &format!("f() {{ {} }}", &text[at..])] {
                let outline = Outline::of(part, language);
                assert!(outline.is_none_or(|it| sites(&it).len() <= it.tokens.len()));
            }
        }
    }
}
