## Help. Each line is shown after a command's or an option's name.

sizes-heading = 크기
limits-heading = 제한
examples-heading = 예시:
about = { $title }: 정답을 구하고, 진행 과정을 단계별로 보여 주고, 내 코드를 채점합니다
about-check = 입력이 문제의 제한을 지키는지 확인합니다
about-trace = 진행 과정을 단계별로 보여 줍니다
about-gen = 입력을 만듭니다
about-judge = 내 코드가 틀리는 작은 반례를 찾고 원인을 설명합니다
about-shrink = 이미 가지고 있는 반례를 더 작게 줄입니다
about-mistakes = 규칙을 잘못 이해해서 생기는 흔한 실수를 반례와 함께 보여 줍니다
about-completions = 셸 자동 완성 스크립트를 출력합니다

example-solve = 정답 출력
example-judge = my.py의 반례와 틀린 원인 찾기
example-trace = 단계별로 보기
example-check = 제한에 맞는 입력인지 확인
example-trace-steps = 3, 4, 5단계만 보기
example-trace-page = 다시 보기 페이지 만들기
example-gen = 입력 하나 출력
example-gen-folder = 입력 50개를 정답과 함께 저장
example-judge-watch = 저장할 때마다 다시 채점
example-judge-save = 반례와 다시 보기 페이지도 저장
example-judge-command = 실행 명령을 직접 지정해 채점
example-judge-folder = 직접 준비한 케이스로 채점
example-shrink = my.py의 반례인 big.in 줄이기

help-solve-files = 정답을 구할 입력 파일입니다. 생략하거나 `-`를 쓰면 표준 입력을 읽습니다
help-check-files = 확인할 입력 파일입니다. 생략하거나 `-`를 쓰면 표준 입력을 읽습니다
help-cases = 시험 형식을 씁니다. 첫 줄에 테스트 케이스 수 T가 오고, `#1 정답` 꼴로 출력합니다
help-lang = 메시지에 쓸 언어입니다 [기본값: 시스템 언어]
help-max-memory = 탐색에 쓸 메모리의 한도입니다 [기본값: { $default }]
help-shell = 스크립트를 쓸 셸입니다
help-trace-file = 입력 파일입니다. `-`를 쓰면 표준 입력을 읽습니다
help-format = 출력 형식입니다 [기본값: -o 파일의 확장자에 따르고, 없으면 text]
help-format-text = 격자와 설명
help-format-jsonl = 단계마다 JSON 객체 하나
help-format-html = 인터넷 없이도 열리는 다시 보기 페이지
help-output = 이 파일에 저장합니다. 기존 파일은 성공했을 때만 덮어씁니다
help-steps = 이 범위의 단계만 보여 줍니다. 양 끝을 포함하고, 처음 상태는 0단계입니다
help-case = 시험 형식의 입력에서 이 번호의 케이스만 보여 줍니다. 번호는 1부터 셉니다
help-suite = 채점할 때 항상 쓰는 고정 케이스를 내보냅니다. --dir 옵션이 없으면 시험 형식으로 출력합니다
help-gen-seed = 시드와 옵션이 같으면 항상 같은 입력이 나옵니다
help-style = 입력의 유형입니다 [기본값: 채점할 때처럼 여러 유형을 섞음]
help-count = 만들 입력의 수입니다 [기본값: 1]
help-gen-dir = 이 폴더에 NAME.in, NAME.out 쌍을 저장합니다. 기존 파일은 덮어쓰지 않습니다
help-size = { $name } 값을 고정합니다 ({ $min }..{ $max }, 문제의 제한은 { $contest } 이하)
help-judge-dir =
    입력을 만드는 대신 이 폴더의 NAME.in 파일로 채점합니다. 정답은 NAME.ans 또는 NAME.out 파일입니다
help-runs =
    고정 케이스보다 먼저 채점할 랜덤 케이스의 수입니다 [기본값: C, C++, Rust { $native }개, Java { $java }개, 그 외
    { $other }개]
help-shrink-file = 프로그램이 틀리는 입력 파일입니다. `-`를 쓰면 표준 입력을 읽습니다
help-shrink-stdin = 표준 입력 대신 이 텍스트를 읽습니다
help-source =
    채점할 소스 파일(.py, .cpp, .c, .java, .rs)입니다. 샌드박스 없이 현재 사용자 권한으로 실행됩니다
help-command = 소스 파일 대신 이 명령을 실행합니다
help-judge-seed = 시드가 같으면 케이스도 채점 결과도 같습니다
help-jobs = 동시에 실행할 프로세스 수입니다 [기본값: 코어마다 하나씩, 최대 { $most }개]
help-shrink-runs = 반례를 줄이는 데 쓸 최대 실행 횟수입니다. 0이면 줄이지 않습니다
help-no-diagnosis = 틀린 원인을 찾지 않습니다
help-cold = 케이스마다 프로세스를 새로 실행합니다. Python과 Java는 채점이 느려집니다
help-watch = 파일을 저장할 때마다 앞서 찾은 반례부터 다시 채점합니다. 끝내려면 Ctrl-C를 누르세요
help-save = 반례와 정답, 다시 보기 페이지를 이 폴더에 저장합니다. 기존 파일은 덮어쓰지 않습니다
help-json = 채점 결과를 JSON 객체 하나로 출력합니다
help-time-limit =
    실행 한 번의 시간 제한입니다 [기본값: C, C++, Rust { $native }초, Java { $java }초, 그 외 { $other }초]
help-memory-limit =
    실행 한 번의 메모리 제한입니다 [기본값: C, C++, Rust { $native }, Python { $python }, 그 외 { $other }]
help-output-limit = 실행 한 번의 출력 제한입니다 [기본값: { $default }]

## Bad usage.

error-label = 오류:
expected-seconds = 시간은 { $min }초 이상 { $max }초 이하로 쓰세요.
expected-steps = 단계는 `3..7`, `3..`, `..7`, `3`처럼 쓰세요.
backward-range = 범위의 끝이 시작보다 앞섭니다.
no-solve-command = 정답을 구할 때는 명령이 필요 없습니다. `{ $binary } FILE`처럼 실행하세요.
mistyped-command = `{ $word }` 파일이 없습니다. 혹시 `{ $binary } { $command } ...` 명령의 오타인지 확인하세요.
stdin-needs-dash = --stdin 옵션으로 입력을 줄 때는 파일 자리에 `-`를 쓰세요.
judge-instead = 코드를 채점하려면 `{ $binary } judge { $file }` 명령을 쓰세요.

## Files and standard input. A cause follows those that end with no full stop.

double-click = { $title } 문제에서 내 풀이가 틀리는 반례를 찾아 주는 프로그램입니다.
use-a-terminal =
    더블 클릭이 아니라 터미널에서 실행합니다. PowerShell이나 명령 프롬프트를 열고 아래처럼 입력하세요. my.py 자리에는 내
    소스 파일의 경로를 씁니다.
press-enter = Enter 키를 누르면 창이 닫힙니다.
cannot-read = { $path } 경로를 읽을 수 없습니다
cannot-create = { $path } 폴더를 만들 수 없습니다
cannot-write = { $path } 경로에 쓸 수 없습니다
output-is-input = { $path } 파일은 입력 파일이라 덮어쓸 수 없습니다.
no-free-name = 쓸 수 있는 파일 이름이 남아 있지 않습니다.
no-temporary-folder = 임시 폴더를 만들 수 없습니다

## Solving, `check`, `gen` and `mistakes`.

progress = { $doing }, { $seconds }초 경과
solving = { $case }번 케이스 푸는 중
gen-would-overwrite =
    { $path } 파일이 이미 있어서 아무것도 저장하지 않았습니다. 다른 시드나 폴더를 쓰세요.
gen-wrote = { $folder } 폴더에 입력과 정답 { $count }쌍을 저장했습니다.
suite-is-fixed = --suite 옵션은 고정 케이스를 내보내므로 크기 옵션과 함께 쓸 수 없습니다.
size-does-not-fit =
    { $style } 유형에서는 --{ $flag } { $wanted } 조건을 다른 크기와 함께 맞출 수 없습니다. 실제로 나온 값은
    { $reached }입니다.
mistake-example = 다음 입력의 정답은 `{ $right }`인데, 이 실수를 하면 답이 `{ $wrong }`입니다.

## Traces.

case-heading = { $number }번 케이스
no-such-case = --case 옵션으로 { $wanted }번을 골랐는데, 마지막 케이스는 { $last }번입니다.
page-needs-case = 페이지에는 케이스를 하나만 담을 수 있는데 입력에 { $count }개가 있습니다. --case 1처럼 하나를 고르세요.

## Getting a program ready, and running it.

no-compiler =
    PATH에서 { $tool } 명령을 찾을 수 없습니다. `{ $install }` 명령 등으로 설치한 뒤 터미널을 새로 여세요. 직접
    빌드했다면 -c 옵션을 쓰세요.
compiler-stopped = { $tool } 명령이 시간이나 메모리를 너무 많이 써서 중단했습니다.
broken-tool =
    { $tool } 명령이 아주 간단한 프로그램에서도 실패해서 채점하지 못했습니다. `{ $install }` 명령 등으로 새로 설치하거나,
    직접 빌드한 뒤 -c 옵션을 쓰세요. 오류 내용은 다음과 같습니다.{ $said }
compiler-path =
    { $path } 컴파일러가 아주 간단한 프로그램에서도 실패해서 채점하지 못했습니다. GCC는 설치된 경로에 한글이나 공백이
    있으면 링크에 실패하곤 합니다. 지운 다음 `{ $install }` 명령으로 다시 설치하세요. 오류 내용은 다음과 같습니다.{ $said }
machine-limit = 이 컴퓨터의 자원이 모자라 컴파일하지 못했습니다. 코드의 문제는 아닐 수 있습니다: { $cause }
cannot-keep-output = 프로그램의 출력을 임시 폴더에 저장할 수 없습니다: { $cause }
no-main = `public static void main(String[] args)` 메서드가 있는 클래스가 없습니다.
empty-command = 명령이 비어 있습니다.
unclosed-quote = 명령에 닫지 않은 따옴표가 있거나 주석만 있습니다.
cannot-run = { $program } 프로그램을 실행할 수 없습니다: { $cause }
no-inputs = { $folder } 폴더에 .in 파일이 없습니다.
no-fair-test = { $file } 입력은 문제의 제한을 벗어나서 채점에 쓸 수 없습니다. { $violation }
case-past-limits = 경고: { $file } 입력은 문제의 제한을 벗어나서, 맞는 프로그램도 틀릴 수 있습니다.
case-without-answer = 경고: { $file } 입력에는 .ans 파일도 .out 파일도 없어서, 이 도구가 구한 답으로 채점합니다.
case-disagrees = 경고: { $file } 입력의 정답 파일이 이 도구가 구한 답(`{ $ours }`)과 다릅니다.
nothing-to-watch = --watch 옵션을 쓰려면 소스 파일을 주거나, 명령에 파일 이름이 들어 있어야 합니다.
watching = 파일을 저장하면 다시 채점합니다. 끝내려면 Ctrl-C를 누르세요.
interrupted = 반례를 찾기 전에 중단되었습니다.
