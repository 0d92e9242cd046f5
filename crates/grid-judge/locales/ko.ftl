case = { $number }번 케이스
raise-budget = { $error } --max-memory 8GiB처럼 옵션을 주어 한도를 늘리세요.
miscounted-batch = 프로그램을 실행한 횟수가 입력의 수와 맞지 않습니다.
solver-disagrees =
    채점기 안의 두 풀이가 서로 다른 답을 내서 채점하지 못했습니다. 채점기의 버그이니 다음 입력과 함께 제보해
    주세요(`/`는 줄바꿈): { $input }
unknown-language =
    { $path }: .py, .cpp, .c, .java, .rs 파일만 채점할 수 있습니다. 그 밖에는 -c 옵션으로 실행 명령을 주세요.

## The stages of a judging.

preparing = 프로그램 준비 중
judging = 채점 중: { $runs } / { $total }
shrinking = 반례 줄이는 중: { $runs }회 실행
inspecting = 반례를 자세히 살펴보는 중
diagnosing = 원인 찾는 중: { $runs }회 실행

## How a program crashed.

crash-status = { $program } 프로그램이 오류로 끝났습니다(종료 코드 { $status }).
crash-signal = { $program } 프로그램이 { $signal }번 시그널을 받아 종료되었습니다.
crash-illegal-instruction =
    { $program } 프로그램이 잘못된 명령어를 실행해 종료되었습니다. `return` 없이 끝나는 함수가 있는지 확인하세요.
crash-abort =
    { $program } 프로그램이 강제 종료되었습니다. assert 실패, 처리하지 않은 예외, 힙 손상이 흔한 원인입니다.
crash-stack-overflow =
    { $program } 프로그램이 스택 오버플로로 종료되었습니다. 재귀가 너무 깊거나 지역 배열이 너무 클 때 생깁니다.
crash-exception = { $program } 프로그램이 Windows 오류로 종료되었습니다(오류 코드 { $code }).
crash-division = { $program } 프로그램이 0으로 나누다가 종료되었습니다.
crash-segmentation =
    { $program } 프로그램이 세그멘테이션 오류로 종료되었습니다. 인덱스가 범위를 벗어났거나 재귀가 너무 깊습니다.

## Hints: causes outside the puzzle's rules.

hint-input-not-read =
    프로그램이 표준 입력을 전혀 읽지 않았습니다. input.txt 같은 파일을 열거나 예제를 코드에 적어 두지 않았는지
    확인하세요. 채점할 때는 입력이 표준 입력으로 주어집니다.
hint-never-ends =
    가장 단순한 입력에서도 프로그램이 끝나지 않습니다. 방문 표시를 하지 않는 탐색처럼, 끝나지 않는 반복문이 있는지
    찾아보세요.
hint-too-slow =
    비슷한 형태의 더 작은 입력에서는 느리게나마 끝나므로, 무한 루프라기보다는 실행 속도가 문제인 것 같습니다. 같은
    일을 되풀이하는 곳을 찾아보세요. 방문 표시는 큐에 넣을 때 하고, 같은 대상을 두 번 처리하지 마세요.
hint-case-labels =
    시험 형식에서는 케이스마다 `#1`, `#2`처럼 번호로 시작하는 줄을 하나씩 출력합니다. 출력한 번호가 이와 다르거나
    빠져 있습니다.
hint-state-not-reset =
    마지막 케이스만 따로 실행하면 맞고, 다른 케이스 뒤에 실행하면 틀립니다. 케이스마다 초기화하지 않는 변수가
    있는지 확인하세요.
hint-two-answers =
    답을 하나만 출력해야 하는데 두 개를 출력합니다. 첫 답을 출력한 뒤 프로그램이 바로 끝나는지 확인하세요. `break` 문은 가장
    안쪽 반복문만 빠져나갑니다.
hint-passes-again =
    실행할 때마다 결과가 다릅니다. 이 입력에서 한 번 틀렸지만 따로 다시 실행하니 맞았습니다. 초기화하지 않은 변수,
    범위를 벗어난 인덱스, 집합(`set`)의 순서에 의존하는 코드가 있는지 찾아보세요. 컴파일러처럼 파일을 쓰는 명령이라면 동시에
    실행되면서 충돌했을 수 있으니, 먼저 빌드해 두거나 -j1 옵션을 붙이세요.
hint-answers-vary =
    같은 입력에서 서로 다른 답이 나왔습니다. 초기화하지 않은 변수, 범위를 벗어난 인덱스, 집합(`set`)의 순서에 의존하는 코드가
    있는지 찾아보세요.
hint-unclear-answer =
    답으로 볼 수 있는 줄이 여러 개라서 어느 것이 답인지 알 수 없습니다. 앞쪽에 정답과 같은 줄이 있지만, 마지막 줄을
    답으로 보고 채점했습니다. 디버그 출력을 지우고 다시 채점하세요.
hint-prints-nothing =
    어떤 입력에서도 아무것도 출력하지 않았습니다. `BufferedWriter`나 `PrintWriter`를 쓴다면 끝나기 전에 `flush()`를
    호출하세요. 출력하는 줄까지 실행이 닿는지도 확인하세요.
hint-not-an-answer =
    출력이 한 번도 답의 형식에 맞지 않았습니다. 정답과 나란히 놓고, 수의 개수가 같은지, 괄호나 쉼표, 소수점이 끼어
    있지 않은지 살펴보세요.
hint-debug-dialog =
    Visual Studio의 Debug 빌드입니다. Debug 빌드는 오류가 나면 대화 상자를 띄운 채 기다리므로 시간 초과처럼 보입니다.
    Release 빌드나 소스 파일로 채점해 보세요.
hint-stray-status =
    정답은 출력했지만 종료 코드가 { $status }입니다. 채점에서는 이것도 런타임 에러입니다. C에서는 `int main`으로
    선언하고 `return 0`으로 끝내세요. 다른 언어에서도 종료 코드는 0이어야 합니다.
hint-deep-recursion =
    재귀가 너무 깊어져 스택이 넘쳤습니다. 방문 표시를 하지 않는 탐색처럼, 끝나지 않는 재귀가 있는지 찾아보세요.
    원래 깊은 재귀라면 반복문으로 바꾸거나, 파이썬에서는 `sys.setrecursionlimit` 함수를 호출하세요.
hint-missing-module =
    불러오려는 `{ $name }` 모듈이 설치되어 있지 않고, 소스 파일 옆에도 없습니다. 채점 환경에서는 표준 라이브러리만
    쓸 수 있습니다.

## Habits, which the judge works around. Each is followed by its lines of the source.

habit-line = { $line }번 줄: { $code }
habit-input-file = 입력을 파일에서 읽고 있습니다. 채점할 때는 입력이 표준 입력으로 주어집니다.
habit-output-file = 답을 파일에 쓰고 있습니다. 채점할 때는 표준 출력만 확인합니다.
habit-debug-prints = 답 말고도 출력하는 내용이 있습니다. 디버그 출력을 지우거나 표준 에러로 보내세요.
habit-output-bom =
    출력 맨 앞에 눈에 보이지 않는 문자(BOM)가 붙어 있습니다. 인코딩을 `utf-8-sig` 대신 `utf-8`로 지정하세요.
habit-source-bom =
    파일 맨 앞에 눈에 보이지 않는 문자(BOM)가 있어서, 파일을 그대로 올리면 컴파일 에러가 납니다. 코드를 복사해서
    붙여 넣거나, BOM 없는 UTF-8로 저장하세요.
habit-odd-spaces =
    공백처럼 보이는 특수 문자(U+00A0 등)가 들어 있습니다. 블로그에서 코드를 복사하면 자주 생깁니다. 편집기에서 그 문자
    하나를 선택한 뒤, 모두 바꾸기로 일반 공백으로 바꾸세요.
habit-void-main = `main` 함수의 반환형이 `void`입니다. `int main`으로 선언하고 `return 0`으로 끝내세요.
habit-visual-studio-function =
    Visual Studio에만 있고 채점 환경의 GCC에는 없는 함수를 쓰고 있습니다. `scanf_s` 대신 `scanf`처럼 표준 함수를
    쓰세요.
habit-visual-studio-header =
    Windows나 Visual Studio 프로젝트에만 있고 채점 환경에는 없는 헤더를 포함하고 있습니다. 이 줄을 지우고,
    `_getch`처럼 이 헤더가 필요한 함수 호출도 함께 지우세요.
habit-answer-label =
    답과 같은 줄에 다른 내용(`{ $label }`)도 출력합니다. 채점 서버는 답만 받으니, 출력문에서 그 부분을 빼세요.
habit-java-package =
    `package` 줄이 있으면 백준과 SW Expert Academy에서 채점되지 않습니다. 제출할 때는 지우세요.
habit-java-class-name =
    `main` 메서드가 있는 클래스의 이름은 백준에서는 `Main`, SW Expert Academy에서는 `Solution`이어야 하고, 다른
    클래스에는 `public`을 붙일 수 없습니다. 제출할 때 바꾸세요.
habit-imports-sys =
    이 시험 형식을 쓰는 SW Expert Academy에서는 `sys` 모듈을 import할 수 없습니다. 그곳에 낼 때는 `input()`을 쓰세요.
habit-second-file =
    다른 파일에 있는 코드를 쓰고 있는데, 백준과 SW Expert Academy에는 파일을 하나만 낼 수 있습니다. 제출할 때는 그 코드를
    이 파일로 옮겨 오세요.
habit-exam-format =
    테스트 케이스 수를 먼저 읽는 코드라서 시험 형식으로 채점했습니다. 코드트리와 백준에서는 케이스 수 없이
    케이스 하나만 주어지고, `#1` 같은 번호도 출력하지 않습니다.

## What happens on a line of the source.

quoted-line = { $line }번 줄: { $code }
fault-out-of-range = 이 입력을 넣으면 이 줄에서 범위를 벗어난 원소에 접근합니다.
fault-missing-return =
    이 입력을 넣으면 이 함수가 `return` 없이 끝납니다. 최적화해서 빌드하면 어떻게 동작할지 알 수 없습니다. 무언가를
    찾아야 하는 함수라면 왜 못 찾았는지 살펴보고, 돌려줄 값이 없다면 `void`로 선언하세요.
fault-deep-recursion = 이 입력을 넣으면 이 줄에서 스택이 넘칩니다. 대개 끝나지 않는 재귀가 원인입니다.
fault-division = 이 입력을 넣으면 이 줄에서 0으로 나눕니다.
fault-exception = 이 입력을 넣으면 이 줄에서 `{ $error }` 예외가 발생합니다.
fault-other = 이 입력을 넣으면 이 줄에서 비정상 종료하거나 잘못된 메모리에 접근합니다.

## A tested fix.

fix-changes = 이렇게 고치세요: { $code }
fix-removes = 이 줄을 지우거나, 그 자리에 `{ $code }`만 남기세요.
fix-adds = 바로 위에 추가하세요: { $code }
fixes-all = 고쳐서 실행해 보니 이 입력과 다른 입력 { $cases }개를 모두 통과했습니다.
fixes-some =
    고쳐서 실행해 보니 이 입력을 통과했고, 틀리던 다른 입력 { $failed }개 중 { $fixed }개도 통과했습니다. 다른 버그가
    더 남아 있습니다.
lead =
    이 줄을 바꿔 보니 틀리던 입력 { $failed }개 중 { $fixed }개가 맞았습니다. 제대로 고친 것은 아니며, 버그는 이 줄이나 이 줄에
    이르는 과정에 있을 수 있습니다.

## Where the time goes.

slow-line = 실행을 멈출 때까지 이 줄은 { $count }번만 실행됐는데도 시간의 { $percent }%를 썼습니다.
searches-list = 매번 리스트를 처음부터 훑기 때문입니다. 집합(set)이나, 상태마다 칸이 하나씩 있는 배열을 쓰세요.
busy-line =
    1초도 안 되는 동안 이 줄이 { $count }번 실행됐습니다. 이 반복문이나 재귀가 언제 끝나야 하는지, 같은 대상을 계속 다시
    처리하고 있지는 않은지 살펴보세요.
queues-again =
    실행을 멈출 때까지 이 줄에서 상태를 { $count }번 넣었는데, 서로 다른 `{ $state }` 값은 { $different }개뿐입니다. 같은
    상태를 계속 다시 처리하고 있으니, 중복을 막는 조건을 확인하세요.
on-tiny-input = 이렇게 작은 입력에서도 나타납니다(/는 줄바꿈): { $input }.

## The diagnosis. $when is a noun phrase that ends in 경우. $advice, $text and $rule are sentences.

known-mistake =
    { $runs }번 실행해 보니, 흔한 실수(`{ $id }`)가 있는 코드와 출력이 매번 같았습니다. 이런 코드에서는
    { $text } { $rule }
finding = { $when }에 코드가 어떻게 동작하는지 살펴보세요. 입력을 새로 만들어 채점해 보니, 이런 입력은 { $passed_with ->
        [0] { $runs_with }개 모두
       *[other] { $runs_with }개 중 { $failed_with }개를
    } 틀렸고, 그렇지 않은 입력은 { $runs_without }개 { $failed_without ->
        [0] 모두 맞았습니다
       *[other] 중 { $failed_without }개를 틀렸습니다
    }. { $advice }
second-bug = 버그가 하나 더 있는 것 같습니다. { $finding }
right-to-the-end =
    { $variables } 변수에서 비교할 수 있었던 값은 마지막 단계까지 모두 맞습니다. 마지막에 답을 합산해 출력하는 부분에서
    무엇을 포함하고 무엇을 제외하는지부터 확인하세요.
fails-everywhere =
    거의 모든 입력에서 틀리거나 늘 같은 답을 출력해서, 틀리는 조건을 찾지 못했습니다. 입력을 읽고 답을 출력하는
    부분을 확인하세요.
fails-example = 규칙 설명에 실린 예제에서도 틀립니다.
another-puzzle =
    규칙 설명에 실린 예제부터 틀리고, 다른 입력도 거의 다 틀립니다. 「{ $title }」 문제의 풀이가 맞는지, 입력을 읽고 답을
    출력하는 부분이 문제의 형식과 같은지 확인하세요.
stuck-or-slow =
    무한 루프인지 느린 것뿐인지는 실행 결과만으로 알 수 없습니다. 끝나지 않는 반복문이 있는지, 방문 표시를 하지
    않는 탐색처럼 같은 일을 되풀이하는 곳이 있는지 찾아보세요.
stuck =
    입력이 아주 작아서, 단순히 느린 것으로는 보이지 않습니다. 끝나지 않는 반복문이나 탐색이 있는지 찾아보세요. 도달한
    상태에 방문 표시를 빠뜨리거나 그 표시를 덮어쓰면 탐색이 끝나지 않습니다.
memory-grows =
    같은 대상을 큐나 리스트에 몇 번이고 다시 넣는 곳이 있는지 찾아보세요. 방문 표시는 큐에서 꺼낼 때가 아니라 넣을 때
    해야 합니다. 배열을 너무 크게 잡지 않았는지도 확인하세요.
only-slow = 시간 안에 끝난 입력 { $answers }개에서는 답이 모두 맞았습니다.
output-differs =
    출력의 { $line }번 줄, { $word }번 값에서 처음으로 달라집니다. 내 출력은 `{ $yours }`, 정답은 `{ $right }`입니다.
output-ends-early =
    출력이 너무 일찍 끝납니다. 정답의 { $line }번 줄, { $word }번 값인 `{ $right }`부터 빠져 있습니다.
output-goes-on =
    정답을 다 출력한 뒤에도 출력이 이어집니다. { $line }번 줄, { $word }번 값인 `{ $yours }`부터는 없어야 합니다.
no-pattern = 틀린 입력들의 공통점을 찾지 못했습니다.
diagnosis-interrupted = 원인을 찾기 전에 중단되었습니다.

## The first difference. $when opens a sentence, $name is a variable, and $subject a noun phrase.

difference = { $when } { $subject }에 해당하는 { $name } 값이 틀렸습니다. 내 코드의 값은 { $yours }, 올바른 값은 { $right }입니다.
difference-missing = { $when } { $subject }에 해당하는 { $name } 값이 내 코드에는 없습니다. 올바른 값은 { $right }입니다.
local = `{ $function }()` 함수의 `{ $variable }`
counted-from-zero = (두 값 모두 내 코드에 맞춰 0부터 셌습니다.)
untouched = 내 코드는 이 단계에서 이 값을 바꾸지 않았습니다.
step-skipped = 비교한 값이 하나도 바뀌지 않았습니다. 이 단계를 통째로 건너뛴 것과 같은 상태입니다.
not-compared = 내 코드의 변수는 올바른 진행 과정과 비교하지 못했습니다.
check-the-reading = 입력을 읽어서 저장하는 부분을 확인하세요.
last-written = 틀린 값을 마지막으로 쓴 곳은 { $line }번 줄입니다: { $code }
cited-rule = { $rule }
sentences = { $all }
