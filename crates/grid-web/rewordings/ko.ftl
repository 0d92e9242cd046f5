## The engine's messages that advise an option of the command line, which the page lacks.

uncounted-cases-help = 테스트 케이스가 여러 개인 것 같습니다. 첫 줄에 케이스 수를 적으세요.
use-cases-help = 첫 줄에 테스트 케이스 수가 오는 형식입니다. 그 수가 맞는지 확인하세요.
drop-cases-help = 케이스 수 없이 테스트 케이스 하나만 있는 입력입니다.
raise-budget = { $error } 채점기를 설치하면 메모리를 더 쓸 수 있습니다.
board-too-large = 이 페이지에는 한 변이 { $side }칸 이하인 격자만 그릴 수 있습니다. 더 큰 격자는 채점기를 설치하면 텍스트로 볼 수 있습니다.
page-too-large = 진행 과정이 { $mib } MiB를 넘습니다. 채점기를 설치하면 원하는 단계만 골라 볼 수 있습니다.
hint-passes-again =
    실행할 때마다 결과가 다릅니다. 이 입력에서 한 번 틀렸지만 다시 실행하니 맞았습니다. 난수나 집합(`set`)의 순서에
    의존하는 코드가 있는지 찾아보세요.

## Those that quote a line, with backticks so that the page shows it as code.

quoted-line = { $line }번 줄: `{ $code }`
fix-changes = 이렇게 고치세요: `{ $code }`
fix-adds = 바로 위에 추가하세요: `{ $code }`
last-written = 틀린 값을 마지막으로 쓴 곳은 { $line }번 줄입니다: `{ $code }`
