causes = { $all }

## Whether an input is legal.

legal = 문제의 제한에 맞습니다
not-legal = 문제의 제한에 맞지 않습니다
and-more = 그 밖에 { $count }개
odd-layout = 참고: 실제 채점 입력과 형식이 달라서, 작성한 프로그램이 잘못 읽을 수 있습니다.

## Traces.

answer = 정답: { $answer }
steps-not-shown = { $last }단계 이후는 생략합니다.
no-steps = 보여 줄 단계가 없습니다.
steps-past-end = --steps 범위는 { $first }단계부터인데, 마지막 단계는 { $last }단계입니다.
board-too-large =
    페이지에는 한 변이 { $side }칸 이하인 격자만 그릴 수 있습니다. --format text 옵션과 --steps 옵션을 쓰세요.
page-too-large =
    페이지가 { $mib } MiB보다 커집니다. --steps { $first }..{ $last }처럼 단계의 범위를 줄이세요.

## The report.

accepted = 맞았습니다
compile-error = 컴파일 에러
wrong-answer = 틀렸습니다
runtime-error = 런타임 에러
time-limit = 시간 초과
memory-limit = 메모리 초과
output-limit = 출력 초과
passed = { $program } 프로그램이 케이스 { $cases }개를 모두 통과했습니다.
fails-by-habit = { $program } 프로그램은 이대로 제출하면 통과하지 못합니다.
passed-without-habits = 아래에서 지적한 점을 제외하면 케이스 { $cases }개를 모두 통과했습니다.
used = 최대 실행 시간은 { $slowest }초(제한 { $seconds }초), 최대 메모리는 { $peak }(제한 { $memory })입니다.
used-little =
    최대 실행 시간은 { $slowest }초(제한 { $seconds }초)이고, 메모리는 잴 수 없을 만큼 적게 썼습니다(제한
    { $memory }).
wrong-output = { $program } 프로그램의 출력이 정답과 다릅니다.
out-of-time = { $program } 프로그램이 { $seconds }초 안에 끝나지 않았습니다.
out-of-memory = { $program } 프로그램이 메모리 제한({ $size })을 넘었습니다.
too-much-output = { $program } 프로그램이 출력 제한({ $size })을 넘었습니다.
found = { $case }번 케이스({ $origin })에서 찾은 반례입니다.
found-in = { $origin }에서 찾은 반례입니다.
found-and-shrunk =
    { $case }번 케이스({ $origin })에서 반례를 찾은 뒤, { $runs }번 더 실행하며 입력을 줄였습니다({ $before }줄 →
    { $after }줄).
best-so-far = 도중에 중단되어, 지금까지 찾은 가장 작은 반례를 보여 드립니다.
reproduce = 다시 실행하려면: { $command }
fixed = { $number }번 반례는 이제 통과합니다.
not-fixed = { $number }번 반례는 아직 틀립니다.
input-heading = 입력
numbered-heading = 입력({ $number }번 반례)
expected-heading = 정답
output-heading = 내 출력
answer-heading = 내 출력 중 답에 해당하는 부분
prints-heading = 내 코드가 출력한 전체 내용
stderr-heading = 표준 에러
why-heading = 틀린 이유
yours-heading = 내 코드의 격자
right-heading = 올바른 격자(값이 다른 칸은 * 표시)
habits-heading = 제출 전에 확인할 점
notes-heading = 문제 데이터에 관한 참고 사항
next-heading = 다음 할 일
trace-heading = 올바른 진행 과정
nothing = (없음)
more-lines = ({ $count }줄 생략)
second-counterexample = 다음 입력에서도 틀립니다(`/`는 줄바꿈): { $input } (정답: { $expected })
next-habits = 위 내용을 고치고, 제출하기 전에 다시 채점해 보세요.
next-save-long = --save DIR 옵션으로 입력 전체를 파일에 저장한 뒤, 그 입력으로 프로그램을 실행해 보세요.
next-saved = 고친 뒤 다시 채점하세요. 반례를 저장했습니다: { $paths }
