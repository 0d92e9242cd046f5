//! Finds the exception and the learner's own line in a crashed program's standard error.

use grid_core::text::printable;

use super::language::Language;
use super::lexer::pattern;
use crate::hint::Fault;

const LONGEST_ERROR: usize = 80;

/// The fault in `stderr`, and the innermost line that it names in the source `file`.
pub(super) fn read(stderr: &str, file: &str, language: Language) -> Option<(Fault, usize)> {
    let error = match language {
        // An exception may have any name. It is the first line that follows the last frame's own.
        Language::Python => r#"(?s:.*)\n  File ".*\n(?: .*\n)*(\S.*)"#,
        Language::Java => r"(?m)(\w*(?:Exception|Error|Throwable)(?::.*)?)$",
        Language::Rust => r"panicked at .*\n(.+)",
        Language::C | Language::Cpp => return None,
    };
    let error: String =
        pattern(error).captures(stderr)?[1].trim().chars().take(LONGEST_ERROR).collect();
    Some((Fault::Exception(printable(&error)), innermost_line(stderr, file, language)?))
}

pub(super) fn innermost_line(stderr: &str, file: &str, language: Language) -> Option<usize> {
    let file = regex_lite::escape(file);
    // Python prints the innermost frame last. The other languages print it first.
    let frame = match language {
        Language::Python => format!(r#"(?s).*File "{file}", line (\d+)"#),
        Language::Java => format!(r"\({file}:(\d+)\)"),
        Language::Rust => format!(r"panicked at {file}:(\d+)"),
        Language::C | Language::Cpp => return None,
    };
    pattern(&frame).captures(stderr)?[1].parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_innermost_line_of_the_learners_file_is_taken() {
        let python = "Traceback:\n  File \"a (1)\", line 9, in <module>\n  File \"a (1)\", line 4, in f\n  \
                      File \"heapq.py\", line 70, in g\nIndexError: too far\n";
        let java = "Exception in thread \"main\" java.util.NoSuchElementException: empty\n\
                    \tat java.util.A.f(A.java:70)\n\tat B.f(a (1):4)\n\tat B.main(a (1):9)\n";
        let rust = "thread 'main' panicked at a (1):4:5:\nout of bounds\nnote: run with more\n";
        for (language, stderr, error) in [
            (Language::Python, python, "IndexError: too far"),
            (Language::Java, java, "NoSuchElementException: empty"),
            (Language::Python, &python.replace("IndexError: too far", "Stop"), "Stop"),
            (
                Language::Python,
                &python.replace("IndexError", "queue.Empty"),
                "queue.Empty: too far",
            ),
            (Language::Python, &python.replace("too far", "a\nb"), "IndexError: a"),
            (Language::Java, &java.replace("NoSuchElement", ""), "Exception: empty"),
            (Language::Rust, rust, "out of bounds"),
        ] {
            assert_eq!(read(stderr, "a (1)", language), Some((Fault::Exception(error.into()), 4)));
        }
    }
}
