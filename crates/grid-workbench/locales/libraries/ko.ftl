## What `clap` writes in help.

clap-usage = 사용법:
clap-commands = 명령:
clap-arguments = 인자:
clap-options = 옵션:
clap-default = { "[" }기본값:
clap-values = { "[" }가능한 값:
clap-values-heading = 가능한 값:
clap-help-short = 도움말을 보여 줍니다 (자세히 보려면 '--help')
clap-help-long = 도움말을 보여 줍니다 (간단히 보려면 '-h')
clap-help = 도움말을 보여 줍니다
clap-version = 버전을 보여 줍니다

## Usage errors.

usage-unknown = 여기에 쓸 수 없는 인자입니다: '{ $arg }'
usage-missing = 꼭 필요한 인자가 빠졌습니다: { $arg }
usage-no-value = '{ $arg }' 옵션에 값이 빠졌습니다.
usage-bad-value = '{ $arg }'에 쓸 수 없는 값입니다: '{ $value }'
usage-repeated = '{ $arg }' 옵션은 한 번만 쓸 수 있습니다.
usage-conflict = 함께 쓸 수 없는 인자입니다: '{ $arg }', '{ $other }'
usage-unreadable = 인자를 읽을 수 없습니다.
usage-not-a-number = 음수가 아닌 정수를 쓰세요.
usage-too-large = 수가 너무 큽니다.
usage-zero = 1 이상의 정수를 쓰세요.
usage-range = { $range } 범위의 정수를 쓰세요.
usage-choices = 가능한 값: { $values }
usage-similar = 혹시 '{ $word }'의 오타인지 확인하세요.
usage-more = 자세한 사용법은 '--help' 옵션으로 확인하세요.
