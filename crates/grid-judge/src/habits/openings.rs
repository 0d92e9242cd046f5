//! Finds where a program opens a file whose path is not simply a string.

use std::ops::Range;

use itertools::Itertools;

use crate::source::{Language, pattern};

/// The start of a call whose first argument is the path of a file to open.
const OPENING: &str = r"(?:(?:^|[^.\w])open|\bf(?:re)?open|\bnew\s+(?:java\.io\.)?File(?:InputStream|Reader))\s*\(\s*";
/// The start of a call that opens a Java resource, with all that it is called on.
const RESOURCE: &str = r"(?:[^\s(),;=.]+(?:\(\))?\s*\.\s*)+get(?:System)?ResourceAsStream\s*\(";

/// The places in `code` to replace so that it opens another file, each with its replacement. FILE
/// stands for that file's name. `code` has no comments, and nothing inside its strings.
pub(super) fn computed_paths(code: &str, language: Language) -> Vec<(Range<usize>, &'static str)> {
    let (opening, resource) = (pattern(OPENING), pattern(RESOURCE));
    // A name or a string alone is a descriptor, or a path whose string is replaced where it stands.
    let is_computed = |argument: &Range<usize>| {
        let text = &code[argument.clone()];
        text.contains(['(', '+', '/', '%']) && !text.contains("fileno")
    };
    let arguments = opening.find_iter(code).filter_map(|call| first_argument(code, call.end()));
    let arguments = arguments.filter(is_computed).map(|it| (it, r#""FILE""#));
    let resources =
        resource.find_iter(code).filter(|_| language == Language::Java).filter_map(|call| {
            let argument = first_argument(code, call.end())?;
            Some((call.start()..argument.end, r#"new java.io.FileInputStream("FILE""#))
        });
    let places = arguments.chain(resources).sorted_by_key(|(place, _)| place.start);
    places
        .coalesce(
            |outer, next| if next.0.start < outer.0.end { Ok(outer) } else { Err((outer, next)) },
        )
        .collect()
}

/// The argument that begins at `start`, up to its comma or the call's closing bracket.
fn first_argument(code: &str, start: usize) -> Option<Range<usize>> {
    let mut depth = 0;
    let length = code[start..].find(|ch| {
        match ch {
            '(' | '[' => depth += 1,
            ')' | ']' => depth -= 1,
            _ => {}
        }
        depth < 0 || depth == 0 && ch == ','
    })?;
    Some(start..start + length)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::{edited, lex};

    #[test]
    fn a_computed_path_or_a_resource_is_replaced_whole() {
        for (source, replaced) in [
            (r#"open(join(here(), "a,b", "in"), "r")"#, r#"open("FILE", "r")"#),
            (r#"freopen((dir + "in").c_str(), "r", stdin)"#, r#"freopen("FILE", "r", stdin)"#),
            (r#"new FileReader(new File(dir, "in"))"#, r#"new FileReader("FILE")"#),
            (
                r#"f(A.class.getClassLoader().getResourceAsStream("in"))"#,
                r#"f(new java.io.FileInputStream("FILE"))"#,
            ),
            (
                r#"open(0); open("a/b"); open(stdin.fileno())"#,
                r#"open(0); open("a/b"); open(stdin.fileno())"#,
            ),
        ] {
            let places = computed_paths(&lex(source, Language::Java).code, Language::Java);
            assert_eq!(
                edited(source, places.into_iter().map(|(at, it)| (at, it.into()))),
                replaced
            );
        }
    }
}
