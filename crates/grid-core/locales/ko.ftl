list = { $rest }, { $last }
bytes = { $count }바이트
up = 위로
right = 오른쪽으로
down = 아래로
left = 왼쪽으로

## Limits. $name is a quantity, such as "체스판의 크기 L".

past-contest-limit = { $name } 값이 { $value }입니다. 문제의 제한은 { $min } 이상 { $max } 이하입니다.
past-solver-limit = { $name } 값이 { $value }입니다. { $min } 이상 { $max } 이하여야 합니다.
said-of = { $owner }: { $fault }

## The parts of an input, as errors call them.

case-count = 테스트 케이스의 수 T
header = 첫 줄
row = { $rows }개 행 중 { $row }번 행
first-row = 첫 행

## What a line should hold.

a-grid = 격자
cells = { $count }칸
numbers = 정수 { $count }개
named-numbers = { numbers }({ $names })

## Errors. $part is a part of the input, and $word is quoted from it.

help = 도움말: { $help }
located = { $line }번 줄 { $column }번 글자: { $fault }
not-text = 텍스트가 아니라 바이너리 데이터입니다.
not-text-help = UTF-8, UTF-16, CP949 중 하나로 저장한 텍스트 파일을 쓰세요.
empty-input = 입력이 비어 있습니다. 필요한 내용은 { $expected }입니다.
no-data-in-reach = 여기부터 { $size } 넘게 주석과 기호만 이어집니다. 이 부분을 지우세요.
cut-short = { $part }부터 입력이 빠져 있습니다. 이 자리에 와야 할 내용은 { $expected }입니다.
wrong-number-count = { $part }: 수가 { $count }개 적혀 있습니다. 필요한 내용은 { $expected }입니다.
wrong-cell-count = { $part }의 길이가 { $count }칸입니다. 올바른 길이는 { $expected }입니다.
line-too-long = { $part }: 줄이 너무 깁니다. 필요한 내용은 { $expected }입니다.
no-spaces-help = 수와 수 사이를 띄어 쓰세요.
empty-cell = 이 칸에 값이 없습니다.
empty-cell-help = 모든 칸을 채우거나, 비어 있는 행이나 열을 지우세요.
line-numbers = { $first }번 줄부터 { $last }번 줄까지 앞에 줄 번호가 붙어 있습니다.
line-numbers-help = 왼쪽의 줄 번호를 지우거나, 줄 번호를 빼고 다시 복사하세요.

expected-number = { $name } 값은 { $min } 이상 { $max } 이하여야 합니다.
far-too-large = { $part }: { $word } 값은 너무 큽니다. { expected-number }
out-of-range = { $part }: 입력한 값({ $word })이 범위를 벗어납니다. { expected-number }
negative = { $part }: 입력한 값({ $word })이 음수입니다. { expected-number }
not-whole = { $part }: 입력한 값({ $word })이 정수가 아닙니다. { expected-number }
not-a-number = { $part }: { $word } 부분은 숫자가 아닙니다. { expected-number }
invisible-gap = 숫자 사이에 보이지 않는 문자가 있어서, 수가 하나인지 둘인지 알 수 없습니다.
invisible-gap-help = 그 문자를 지우거나 일반 공백으로 바꾸세요.
thousands = 이 쉼표가 천 단위 구분일 수도 있어서, 수가 하나인지 둘인지 알 수 없습니다.
thousands-help = 천 단위 쉼표는 빼고, 수와 수 사이는 공백으로 띄우세요.

not-a-cell = { $part }: { $word } 문자는 쓸 수 없습니다. 쓸 수 있는 문자는 { $alphabet }입니다.
hash-help = 문자로 그린 격자에서는 `#` 기호가 주석이 아닙니다. 주석은 `//` 기호로 시작하세요.
grid-too-large = 격자가 너무 큽니다. { $name } 값은 { $max } 이하여야 합니다.
title-or-row = 이 줄이 제목인지 격자의 첫 행인지 알 수 없습니다.
row-in-title = 제목과 같은 줄에 있는 이 부분이 격자의 첫 행인지 알 수 없습니다.
output-or-row = 이 줄이 함께 붙여 넣은 출력의 제목인지 격자의 행인지 알 수 없습니다.
number-or-cell = 이 숫자가 줄 번호인지 격자의 칸인지 알 수 없습니다.
list-or-line = 행을 리스트로 나눈 곳과 줄로 나눈 곳이 섞여 있어서, 이 부분이 한 행인지 행의 일부인지 알 수 없습니다.
list-or-line-help = 한 줄에 한 행씩 쓰세요.
read-without-sizes =
    크기를 적은 줄이 없어서 { $first }번 줄의 { $top }부터 { $last }번 줄의 { $bottom }까지를
    { $rows }행 { $cols }열 격자로 읽었습니다.
add-sizes-help = 첫 행 위에 행의 수와 열의 수를 적은 줄을 넣으세요.

left-over = 입력이 끝나야 하는데 내용이 더 남아 있습니다.
pasted-output-help = 예제 출력까지 함께 붙여 넣은 것 같습니다. 이 부분을 지우세요.
pasted-note-help = 설명까지 함께 붙여 넣은 것 같습니다. 이 부분을 지우세요.
small-header-help = 첫 줄에 적은 개수가 실제보다 작지 않은지 확인하세요.
uncounted-cases-help =
    테스트 케이스가 여러 개인 것 같습니다. 첫 줄에 케이스 수를 적고 --cases 옵션을 붙이세요.
more-cases-help = 테스트 케이스가 더 있는 것 같습니다. 첫 줄의 케이스 수를 늘리세요.
use-cases-help = 첫 줄에 테스트 케이스 수가 오는 형식입니다. --cases 옵션을 붙이세요.
drop-cases-help = 케이스 수 없이 테스트 케이스 하나만 있는 입력입니다. --cases 옵션을 빼세요.
