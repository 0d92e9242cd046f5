## Help.

about = 정답 코드가 있는 문제라면 무엇이든, 내 코드가 틀리는 작은 입력을 찾아 줍니다
double-click = 이 프로그램은 코딩 문제의 풀이가 틀리는 입력(반례)을 찾아 줍니다.
examples-heading = 예:
example-folder = testcase.ac의 문제 폴더로 채점
example-own = 직접 준비한 문제로 채점
example-cases = 내가 만든 케이스로만 채점
help-problem =
    testcase.ac 형식의 문제 폴더. --repository 옵션으로 저장소를 등록했다면 boj/14503 같은 번호나 제목의 일부도
    됩니다. 폴더 안의 프로그램도 내 권한으로 실행됩니다
help-repository = testcase-ac 저장소가 있는 폴더를 등록합니다
help-reference = 답을 만들어 줄 정답 코드. 여러 개를 주면 서로 답을 맞춰 봅니다
help-generator = 시드를 인자로 받아 입력 하나를 출력하는 생성기
help-validator = 입력을 읽고 문제의 조건에 맞으면 0으로 끝나는 검증기. 반례를 줄이려면 필요합니다
help-checker = 입력, 내 출력, 정답 파일을 인자로 받아 맞으면 0, 틀리면 1로 끝나는 채점기(스페셜 저지)
help-dir = 이 폴더의 NAME.in 파일부터 채점합니다. 정답은 NAME.ans 또는 NAME.out 파일에 둡니다
help-runs = 생성할 입력의 개수 [기본값: { $default }]
help-save = 반례와 정답을 이 폴더에 저장합니다. 기존 파일은 덮어쓰지 않습니다
help-time-limit = 한 번 실행할 때의 시간 제한 [기본값: 문제의 제한. Python과 Java는 백준의 추가 시간 적용]
help-memory-limit = 한 번 실행할 때의 메모리 제한 [기본값: 문제의 제한. Python과 Java는 추가 메모리 적용]
help-output-limit = 한 번 실행할 때의 출력 제한 [기본값: { $default }]

## Finding and reading a problem.

cannot-read = 읽을 수 없습니다: { $path }
cannot-write = 저장할 수 없습니다: { $path }
repository-remembered = 저장소를 등록했습니다: { $path }. 이제 문제를 번호나 제목으로 고를 수 있습니다.
not-the-repository = { $path } 폴더는 testcase-ac 저장소가 아닙니다. `testcase` 폴더가 들어 있는 폴더를 알려 주세요
no-repository =
    `{ $wanted }` 폴더가 없습니다. 문제를 번호나 제목으로 고르려면 GitHub에서 testcase-ac/testcase-ac 저장소를
    내려받은 뒤, `counterexample --repository 저장소_폴더` 명령을 한 번 실행하세요
repository-moved = 등록해 둔 { $path } 폴더에 testcase-ac 저장소가 없습니다. --repository 옵션으로 다시 등록하세요
no-such-problem = `{ $wanted }`에 해당하는 폴더도, 문제 번호도, 제목도 찾지 못했습니다
several-problems = 제목에 `{ $wanted }` 부분이 들어간 문제가 { $count }개입니다. --problem 옵션에 번호를 적어 주세요:{ $list }
bad-metadata = { $path } 파일의 형식이 잘못되었습니다: { $cause }
needs-inputs =
    채점에 쓸 입력이 없습니다. --problem 옵션으로 문제를 고르거나, --reference 및 --generator 옵션으로 정답 코드와
    생성기를 주거나, -d 옵션으로 케이스 폴더를 알려 주세요
needs-reference =
    입력에 대한 정답이 없습니다. --reference 옵션으로 정답 코드를 주세요. -d 옵션만 쓸 때는 NAME.in 파일마다
    NAME.out 파일이 있으면 됩니다
folder-lacks = { $folder } 폴더의 문제는 채점할 수 없습니다. { $all }
lacks-reference =
    Python, C, C++, Java, Rust로 된 정답 코드(correct_*)가 없습니다. --reference 옵션으로 추가할 수 있습니다.
lacks-inputs = 생성기도, 미리 만들어 둔 케이스도 없습니다. --generator 또는 -d 옵션으로 추가할 수 있습니다.
lacks-checker =
    답이 여러 개일 수 있는 문제인데 채점기(checker.cpp)가 없습니다. --checker 옵션으로 추가할 수 있습니다.

## Building and running the problem's programs. $what and $trouble are whole sentences.

compiling = 문제의 프로그램을 준비하는 중
interrupted = 중단되었습니다
not-judged = 문제 쪽 프로그램이 제대로 동작하지 않아 내 코드를 채점하지 못했습니다.{ "\u000A  " }{ $all }
no-usable-case = 쓸 수 있는 케이스가 하나도 없어서 채점하지 못했습니다.{ "\u000A  " }{ $all }
unchecked-output =
    채점을 마치지 못했습니다. 채점기가 정답은 처리하지만 내 출력 가운데 일부에서 오류를 냅니다. 다음 케이스에서 출력
    형식이 맞는지 확인하세요.{ "\u000A  " }{ $all }
cannot-build = { $file } 파일을 빌드할 수 없습니다: { $trouble }
lacks-testlib =
    { $file } 파일을 컴파일하려면 testlib.h 파일이 필요합니다. 같은 폴더에 넣어 주거나, --repository 옵션으로
    testcase-ac 저장소를 등록하세요.
reference-failed = 정답 코드에 문제가 있습니다. { $what }
generator-failed = 생성기에 문제가 있습니다. { $what }
validator-failed = 검증기에 문제가 있습니다. { $what }
checker-failed = 채점기에 문제가 있습니다. { $what }
does-not-compile = { $file } 파일이 컴파일되지 않습니다.{ $said }
cannot-run = { $file } 파일을 실행할 수 없습니다: { $cause }
and-said = { $what } 남긴 메시지: "{ $said }".
prints-nothing = { $file } 프로그램이 아무것도 출력하지 않았습니다.
reads-nothing = { $file } 프로그램이 표준 입력을 읽지 않습니다. input.txt 같은 파일을 여는 줄이 있다면 지우세요.
other-answer = { $file } 프로그램의 출력은 `{ $answer }`, 정답으로 주어진 값은 `{ $expected }`입니다.
fails-sample = { $what } 정답이 주어진 케이스({ $sample })에서 생긴 일입니다.
disputes-answer = { $what } 둘 중 하나는 틀린 답입니다.
refuses-right-answer = { $file } 프로그램이 정답조차 틀렸다고 합니다. 남긴 메시지: "{ $said }".
illegal-input = { $file }에서 나온 입력이 문제의 조건에 맞지 않습니다. 검증기의 메시지: "{ $said }".
no-answer = { $file }의 정답 파일(.ans 또는 .out)이 없고, 답을 만들어 줄 정답 코드도 없습니다.

## Notes in the report.

file-left-out = { $what } 이 파일은 쓰지 않았습니다.
cases-left-out = { $what } 그래서 케이스 { $count }개를 뺐습니다. 뺀 케이스의 예: { $case }
validator-is-lax = { $file } 프로그램은 빈 입력과 `? ?` 같은 입력까지 통과시켜서, 검증기로 쓰지 않았습니다.
smallest-generated =
    시도해 본 입력 가운데 가장 작은 반례입니다. 쓸 수 있는 검증기(--validator)가 없으면 줄인 입력이 문제의 조건에 맞는지 알 수
    없어서, 더 줄이지는 않았습니다.
ignores-seed = { $file } 프로그램이 만든 새 입력이 하나뿐입니다. 인자로 받은 시드에 따라 다른 입력을 만들어야 합니다.
checker-refuses = 답이 여러 개일 수 있는 문제지만, 내 출력은 채점기가 틀렸다고 판정했습니다.
