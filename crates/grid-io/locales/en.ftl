## The binary that only solves.

usage = Usage: { $binary } [--cases] [--lang en|ko] [--max-memory SIZE] [FILE]...
full-build =
    For `judge`, `trace` and the other commands, leave out --no-default-features, as in
    `cargo install --locked --path crates/{ $binary }`.
only-solves = this build only solves, so it has no `{ $command }` command
unknown-option = there is no option `{ $option }`
no-value = { $option } needs a value
unreadable-arguments = the arguments cannot be read
expected-language = expected en or ko after --lang
expected-size = expected a size such as 512MiB or 2GiB

## Inputs. $fault is a whole sentence.

error = error: { $fault }
note = note: { $file }: { $note }
out-of-memory = error: the system has too little memory for this input
in-file = { $file }: { $fault }
in-case = { $file }: case { $number }: { $fault }
raise-budget = { $error }; raise it with --max-memory, as in --max-memory 8GiB
waiting-for-input =
    Waiting for input: paste it, then press { $keys } on a new line. (--help shows the usage.)
keys-unix = Ctrl-D
keys-windows = Ctrl-Z and Enter
no-such-file = there is no such file
is-a-folder = this is a folder; expected a file
input-too-long = the input is longer than { $mib } MiB, which is the most that is read

## The system's errors.

io-not-found = no such file or directory
io-denied = permission denied
io-exists = the file exists
io-folder = is a directory
io-not-a-folder = not a directory
io-read-only = read-only file system
io-full = no space left on device
