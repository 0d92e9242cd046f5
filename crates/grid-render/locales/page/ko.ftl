## The replay page's markup. These go in as HTML, and most of them between double quotes.

page-replay = 다시 보기
page-no-script =
    이 페이지를 보려면 자바스크립트가 필요합니다. 켤 수 없다면 <code>trace --format text</code> 명령을 쓰세요.
page-answer = 정답
page-stage = 격자와 조작 버튼
page-board-view = 격자. 확대한 뒤에는 Shift 키와 방향키로 둘러볼 수 있습니다.
page-playback = 재생 조작
page-previous = 이전
page-play = 재생
page-play-tip = 재생 또는 일시 정지 (스페이스 바)
page-next = 다음
page-step = 단계
page-speed = 재생 속도
page-zoom = 확대
page-zoom-tip = 확대 (Shift + 방향키로 이동)
page-story = 현재 단계
page-state = 현재 상태
page-legend = 범례
page-keys-step = 이전·다음
page-keys-jump = 처음·끝
page-keys-play = 재생
page-input = 입력
page-expected = 정답
page-stderr = 표준 에러
page-why = 틀린 이유
page-yours = 내 값
page-right = 올바른 값

## What its scripts show. They fill in the variables, so none can choose a plural.

page-pause = 일시 정지
page-position = { $step }단계 / { $range }단계
page-part = { page-position } · 장면 { $part }/{ $count }
page-board = { $rows }행 { $cols }열 격자. { $title }
page-no-step = 이 페이지에는 { $step }단계가 없어서 가장 가까운 단계를 보여 드립니다.
page-more = 아래에 더 있습니다 ↓
page-link = 링크 복사
page-link-tip = 이 단계의 링크 복사
page-copied = 이 단계의 링크를 복사했습니다.
page-not-copied = 이 단계의 링크는 주소 표시줄에서 복사하세요.
page-save = 공유용 파일 저장
page-save-tip = 이 단계에서 열리는 페이지 사본 저장
page-saved =
    내 컴퓨터의 링크는 다른 사람이 열 수 없으니, 저장한 파일을 보내세요. 파일을 열면 이 단계가 나옵니다.
page-came-from = 이동하기 전 위치
page-attempt = 막혀서 못 간 방향
page-turned = 시계 방향으로 90도 회전
page-changed = 방금 바뀐 칸
page-nothing = (없음)
page-wrong-here = 이 단계에서 처음으로 값이 틀립니다
page-likely-here = 이 단계에서 틀리는 것 같습니다
page-go-to-wrong = 표시된 { $step }단계로 이동
page-on-board = 코드는 0부터, 그림은 1부터 셉니다. 그림의 번호로 바꾸면 내 값은 { $yours }, 올바른 값은 { $right }입니다.
page-written-on = 이 값을 마지막으로 바꾼 곳은 { $line }번 줄입니다.

## The report on a counterexample's page.

page-replayed = 이 입력의 올바른 진행 과정을 보여 드립니다.
page-replayed-case = 케이스 { $count }개 중 { $number }번 케이스의 올바른 진행 과정을 보여 드립니다.
page-second-bug = 첫 번째 반례의 원인으로는 이 반례가 설명되지 않습니다. 버그가 하나 더 있는 것 같습니다.
# It stands for the program's name in a sentence about a crash.
page-program = 작성한
