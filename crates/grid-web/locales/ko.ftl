## The site's frame. Reports, errors and replays are worded by the other crates.

name = 반례 찾기
tagline = 예제는 맞는데 제출하면 틀릴 때, 어디서 왜 틀리는지 알려 줍니다.
no-script = 이 페이지를 쓰려면 JavaScript가 필요합니다.
other-language = English
puzzles = 문제
views = 할 일
view-judge = 내 코드 채점
view-solve = 입력 풀어 보기
view-rules = 규칙
watch-example = 예제를 단계별로 보기
elsewhere = C++, C, Java로 풀었나요?
elsewhere-text =
    이 페이지에서는 Python만 채점합니다. 같은 채점기를 컴퓨터에 설치하면 C++, C, Java도 채점할 수 있습니다.
how-to-install = 설치 방법 보기
no-package = 이 사이트에는 지금 쓰는 운영체제에 맞는 설치 파일이 없어서, 소스 코드로 직접 빌드해야 합니다.
install-zip = 이 파일의 압축을 풀고 그 폴더에 내 코드를 넣은 다음, 그 폴더에서 터미널을 열어 실행하세요.
install-wheel-instead = Python이 있다면 대신 이 파일을 설치해도 됩니다. 그러면 어느 폴더에서나 명령을 쓸 수 있습니다.
install-wheel = 이 파일을 내려받은 폴더에서 차례로 실행하세요.
from-source = 소스 코드로 빌드하기 (모든 운영체제)
install-source = rustup.rs에서 Rust를 설치하고, 이 파일의 압축을 푼 폴더에서 차례로 실행하세요.
install-checkout =
    rustup.rs에서 Rust를 설치하고, 사이트 운영자에게 소스 코드를 받아 그 폴더에서 차례로 실행하세요.
any-problem =
    다른 문제의 반례는 `counterexample` 명령으로 찾습니다. 정답 코드와, 입력을 무작위로 출력하는 코드를 함께
    주면 됩니다.
footer = 모든 계산은 브라우저 안에서 합니다. 공식 채점기는 아닙니다.
notices = 라이선스

## Both views.

open-file = 파일 열기
example = 예제
result = 결과
copy = 복사
copied = 복사했습니다
copy-by-hand = 아래 내용을 복사하세요.
copy-link = 링크 복사
copy-link-tip = 링크에는 이 입력과 지금 단계만 담기고, 코드는 담기지 않습니다.
refused = 처리할 수 없습니다
file-too-large = { $name } 파일이 너무 큽니다. 이 페이지에서는 { $mib } MiB까지 열 수 있고, 더 큰 파일은 설치한 채점기로 읽을 수 있습니다.
file-unreadable = { $name } 파일을 읽지 못했습니다.
download-failed = 페이지의 일부를 불러오지 못했습니다
download-failed-text = 인터넷 연결을 확인하고 새로 고침하세요. 코드와 입력은 그대로 남아 있습니다.
browser-limit = 브라우저의 한계입니다
browser-limit-memory = 브라우저의 메모리가 부족합니다. 채점기를 설치해서 실행하면 메모리를 더 쓸 수 있습니다.

## Solving.

input = 입력
generate = 입력 만들기
small = 작게
medium = 보통
large = 크게
input-placeholder = 여기에 입력을 붙여 넣으세요.
linked = 링크로 받은 입력입니다. 내 입력은 그대로 남아 있습니다.
own-input = 내 입력 보기
set-aside = 전에 쓰던 입력을 보관해 두었습니다.
restore-input = 되살리기
fault-at = { $line }번 줄 { $column }번째 글자에서 읽을 수 없습니다
no-input = 입력을 붙여 넣으면 정답과 진행 과정이 바로 나옵니다.
solving = 푸는 중입니다. 입력을 고치면 멈춥니다.
answer = 정답
limits = 문제의 제한 조건
case-to-replay = 다시 볼 케이스 (전체 { $count }개)
replay = 단계별로 보기
no-replay = 이 입력은 진행 과정을 보여 줄 수 없습니다
link-damaged = 링크가 손상되었습니다
link-damaged-text = 전달되는 도중에 잘린 것 같습니다. 링크를 다시 받거나, 입력을 텍스트로 받아 붙여 넣으세요.

## Judging.

code = 내 Python 코드
code-placeholder = 풀이를 그대로 붙여 넣으세요. 디버그 출력이나 input.txt가 있어도 괜찮습니다.
code-stays-here = 코드는 이 브라우저에만 저장되고, 어디로도 전송되지 않습니다.
unsaved = 이 브라우저에서는 작성한 내용을 저장할 수 없습니다. 페이지를 닫기 전에 따로 복사해 두세요.
replace-code = 지금 편집기에 있는 코드가 지워집니다. 계속할까요?
example-code = 예제 코드
edited = 코드를 고치기 전의 채점 결과입니다.
judge = 채점하기
stop = 중지
welcome = 내 코드가 틀리는 입력을 찾아 드립니다
welcome-paste = Python 풀이를 붙여 넣고 채점하기를 누르세요.
welcome-counterexample = 수백 개의 입력으로 실행해 보고, 틀리는 입력을 몇 줄짜리 반례로 줄입니다.
welcome-cause = 어느 변수가 몇 번째 단계부터 틀리는지, 그 값을 마지막으로 바꾼 줄이 어디인지 보여 줍니다.
try-example = 버그가 있는 예제 코드로 해 보기
no-code = 아직 코드가 없습니다
no-code-text = 편집기에 풀이를 붙여 넣거나 파일을 여세요.
python-only = Python 코드가 아닌 것 같습니다
python-only-text = 이 페이지에서는 Python만 채점합니다. C++, C, Java는 채점기를 컴퓨터에 설치해서 채점하세요.
python-downloading = 첫 채점을 위해 Python을 내려받는 중
python-starting = Python을 시작하는 중
go-to-line = { $line }번 줄로 가기
what-should-happen = 이 입력의 올바른 진행 과정
times-differ = 브라우저에서는 Python이 더 느리므로, 실행 시간은 실제 채점 환경과 다릅니다.
left-out =
    시간을 줄이려고 큰 입력 { $count }개는 건너뛰었으므로, 시간 초과가 나는지는 확인하지 못했습니다. 작은 입력은
    모두 채점했습니다. 채점기를 설치하면 빠짐없이 채점합니다.
left-out-of-suite = 건너뛴 입력 중 무작위 입력이 아닌 고정 케이스는 다음과 같습니다: { $names }
slow-here = 이 브라우저에서는 시간 안에 끝나지 않았습니다
slow-here-text = 코드의 버그가 아니라 브라우저의 한계일 수도 있습니다. 채점기를 설치해서 채점하면 확인할 수 있습니다.
module-not-here =
    브라우저의 Python에는 `{ $name }` 모듈이 없어서 채점하지 못했습니다. 쓰지 않는 모듈이라면 import 줄을
    지우세요. 채점기를 설치하면 내 컴퓨터의 Python으로 채점합니다.
python-gave-out =
    아래 입력을 실행하다가 브라우저의 Python이 멈췄습니다. 코드가 틀렸다는 뜻은 아닙니다. 재귀가 아주
    깊거나 연산 하나가 너무 크면 이렇게 될 수 있습니다. 이런 코드는 채점기를 설치해서 채점하세요.
stopped = 중지했습니다
stopped-before-verdict = 아직 채점 결과가 나오지 않았습니다.
stopped-before-cause = 이 반례는 확실하지만, 원인은 아직 찾지 못했습니다.
