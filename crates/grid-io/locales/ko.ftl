## The binary that only solves.

usage = 사용법: { $binary } [--cases] [--lang en|ko] [--max-memory SIZE] [FILE]...
full-build =
    `judge`, `trace` 같은 명령을 쓰려면 --no-default-features 옵션을 빼고 빌드하세요.
    예: `cargo install --locked --path crates/{ $binary }`
only-solves = 이 실행 파일은 정답만 구하도록 빌드되어 `{ $command }` 명령이 없습니다.
unknown-option = `{ $option }` 옵션은 없습니다.
no-value = { $option } 옵션 뒤에 값을 쓰세요.
unreadable-arguments = 명령줄 인자를 읽을 수 없습니다.
expected-language = --lang 옵션 뒤에는 en 또는 ko라고 쓰세요.
expected-size = 크기는 512MiB, 2GiB처럼 쓰세요.

## Inputs. $fault is a whole sentence.

error = 오류: { $fault }
note = 참고: { $file }: { $note }
out-of-memory = 오류: 이 입력을 처리하기에는 시스템의 메모리가 부족합니다.
in-file = { $file }: { $fault }
in-case = { $file }: { $number }번 케이스: { $fault }
raise-budget = { $error } --max-memory 8GiB처럼 옵션을 주어 한도를 늘리세요.
waiting-for-input =
    입력을 기다리고 있습니다. 붙여 넣은 뒤 새 줄에서 { $keys } 키를 누르세요. (사용법: --help)
keys-unix = Ctrl-D
keys-windows = Ctrl-Z와 Enter
no-such-file = 파일이 없습니다.
is-a-folder = 파일이 아니라 폴더입니다.
input-too-long = 입력이 너무 깁니다. { $mib } MiB까지만 읽을 수 있습니다.

## The system's errors.

io-not-found = 그런 파일이나 폴더가 없습니다.
io-denied = 권한이 없습니다.
io-exists = 같은 이름의 파일이 이미 있습니다.
io-folder = 파일이 아니라 폴더입니다.
io-not-a-folder = 경로에 폴더가 아닌 것이 있습니다.
io-read-only = 읽기 전용 디스크입니다.
io-full = 디스크에 남은 공간이 없습니다.
