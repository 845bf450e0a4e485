list-separator = {", "}
sentence-separator = {" "}
list-more = 외 { $count }건

## Refused actions

refused-action = { $place }번째 동작: { $cause }
refusal-bad_notation = “{ $text }”은(는) 올바른 동작이 아닙니다. a1부터 o15까지의 좌표를 쓰거나 pass, swap, stay, extend, declare:3, offer:g8,i7, pick:g8, strike:rif, resign:white, flag:black, flag:both, draw, claim:white 형식으로 쓰세요.
refusal-unexpected_action = 규칙상 지금은 다른 동작이 필요합니다: { $expects }.
refusal-occupied = { $point }에는 이미 돌이 있습니다.
refusal-outside_zone = { $side ->
    [1] 첫 수는 { $point } 자리가 아니라 { $from }에 둡니다.
   *[other] { $point } 자리는 중앙 { $side }×{ $side } 범위 밖입니다. { $from }부터 { $to }까지의 범위에서 고르세요.
}
refusal-opening_not_allowed = 이 룰에서는 { $opening } 주형을 쓸 수 없습니다. 3수를 다른 곳에 두세요.
refusal-pass_not_allowed = 돌을 놓아야 합니다. 6수를 두기 전이나 연장 중에는 패스할 수 없습니다.
refusal-count_out_of_range = 5수 후보는 1개부터 { $count }개까지 가능합니다.
refusal-wrong_offer_count = 흑은 5수 후보를 정확히 { $count }개 제시해야 합니다.
refusal-symmetric_offers = 두 후보 { $first }, { $second }은(는) 같은 수입니다. { $symmetry } 후에도 네 돌의 배치는 그대로이고, 한 후보가 다른 후보의 자리로 옮겨집니다. 둘 중 하나를 바꾸세요.
refusal-repeated_offer = { $point } 자리를 두 번 제시했습니다. 둘 중 하나를 바꾸세요.
refusal-not_offered = { $point } 자리는 후보가 아닙니다. 제시된 후보 중에서 고르세요.
refusal-not_listed = 제외할 수 있는 남은 룰이 아닙니다: { $rule }.
refusal-claim_rejected = 그 선수는 승리를 주장할 근거가 없거나 그 권리가 소멸했습니다. 대국은 계속됩니다.
refusal-game_over = 이미 끝난 대국입니다.
refusal-too_complex = 이 국면은 거짓 3이 실전에서 나올 수 없을 만큼 겹겹이 얽혀 있어 판정하지 않습니다.

due-stone = 착수
due-pass = 패스
due-swap = 스왑
due-stay = 스왑 안 함
due-extend = 연장
due-declare = 5수 후보 개수 선언
due-offer = 5수 후보 제시
due-pick = 5수 후보 선택
due-strike = 제외할 룰 선택

symmetry-quarter_turn_left = 반시계 방향 90도 회전
symmetry-half_turn = 180도 회전
symmetry-quarter_turn_right = 시계 방향 90도 회전
symmetry-vertical_mirror = 세로축 기준 반전
symmetry-horizontal_mirror = 가로축 기준 반전
symmetry-rising_mirror = 우상향 대각선 기준 반전
symmetry-falling_mirror = 우하향 대각선 기준 반전

## The state of a game

colour-black = 흑
colour-white = 백
seat-first = 오프닝 측
seat-second = 상대 측
next = { $colour }({ $seat }) 차례입니다. 다음 동작: { $expects }.

outcome-five = { $winner } 승: { $move }수로 오목을 만들었습니다.
outcome-forbidden_move = 백 승: 흑의 { $move }수가 금수({ $fouls })입니다.
outcome-resignation = { $winner } 승: { $loser }의 불계패입니다.
outcome-time = { $winner } 승: { $loser }의 시간패입니다.
outcome-pass_pass = 무승부: 두 선수가 연달아 패스했습니다.
outcome-board_full = 무승부: 판이 가득 찼습니다.
outcome-agreement = 합의에 따른 무승부입니다.
outcome-both_out_of_time = 무승부: 두 선수 모두 시간을 다 썼습니다.

## Explanations

foul-overline = 장목
foul-double_four = 사사
foul-double_three = 삼삼

line-horizontal = 가로줄
line-vertical = 세로줄
line-rising = 우상향 대각선
line-falling = 우하향 대각선

verdict-legal = 흑 { $point }: 금수가 아닙니다. 장목, 사사, 삼삼 어느 것도 되지 않습니다(규칙 { $articles }조).
verdict-five = 흑 { $point }: 정확히 오목이 되므로 다른 모양이 함께 생겨도 승리입니다(규칙 { $articles }조).
verdict-forbidden = 흑 { $point }: { $fouls }에 해당하므로 금수입니다(규칙 { $articles }조).
verdict-white_legal = 백 { $point }: 오목이 되지 않으며, 백에게는 금수가 없습니다(규칙 { $articles }조).
verdict-white_five = 백 { $point }: 돌이 다섯 개 이상 이어지므로 승리입니다(규칙 { $articles }조).

extension-legal = 흑 { $point }: 삼삼처럼 보이지만 금수가 아닙니다.
extension-five = 흑 { $point }: 동시에 오목이 되므로 3을 열린 4로 만드는 수로 보지 않습니다.
extension-forbidden = 흑 { $point }: 두면 { $fouls }에 해당하므로 금수입니다.

pattern-five = { $line }의 { $stones }: 오목입니다.
pattern-overline = { $line }의 { $stones }: 여섯 개 이상 이어진 장목입니다.
pattern-white_overline = { $line }의 { $stones }: 장목이며, 백은 장목으로도 이깁니다.
pattern-four = { $line }의 { $stones }: { $count ->
    [1] 4입니다. { $points }에 두면 오목이 됩니다.
   *[other] 열린 4입니다. { $points } 중 어디에 두어도 오목이 됩니다.
}
pattern-false_four = { $line }의 { $stones }: 4가 아닙니다. { $points }에 두면 오목이 아니라 장목이 됩니다.
pattern-three = { $line }의 { $stones }: 3입니다. 이어서 { $points }에 둘 수 있고, 두면 열린 4가 됩니다.
pattern-three_without_legal_extension = { $line }의 { $stones }: 거짓 3입니다. 열린 4를 만들 자리가 { $points }뿐입니다.
pattern-three_without_room = { $line }의 { $stones }: 거짓 3입니다. 백돌이나 판 끝에 막혀 열린 4를 만들 공간이 없습니다.
pattern-three_beside_overline = { $line }의 { $stones }: 거짓 3입니다. { $points }에 두어도 4의 한쪽 끝이 장목 자리여서 열린 4가 되지 않습니다.

move-is-a-pass = { $move }수는 패스입니다.
diagram-title = { $count }수까지 둔 렌주판

## The steps of an opening rule

step-stone = { $who }이 { $stone }수를 { $side ->
    [0] 원하는 곳에
    [1] 천원에
   *[other] 중앙 { $side }×{ $side } 범위 안에
} 둡니다.
step-barred = { $openings } 주형은 쓸 수 없습니다.
step-swap = { $who }은 스왑할 수 있습니다.
step-swap_or_extend = { $who }은 스왑, 스왑 안 함, 연장 중에서 고릅니다. 연장하면 백돌과 흑돌을 하나씩 원하는 곳에 놓고, 같은 세 가지 선택권을 상대에게 넘깁니다.
step-declare = { $who }이 5수 후보의 개수를 1개부터 { $most }개 사이에서 선언합니다.
step-offer = 흑이 서로 대칭이 아닌 5수 후보를 원하는 곳에 { $count ->
    [0] 그 개수만큼
   *[other] { $count }개
} 제시합니다.
step-pick = 백이 후보 중 하나를 5수로 고르고, 6수를 원하는 곳에 둡니다.
step-stone_or_offer = 흑이 5수를 중앙 { $side }×{ $side } 범위 안에 둡니다. 직전에 스왑이 없었다면, 흑은 그 대신 서로 대칭이 아닌 5수 후보 { $count }개를 원하는 곳에 제시할 수 있습니다. 이때는 백이 하나를 고르고 6수를 두며, 더 이상 스왑하지 않습니다.
step-first_strike = 오프닝 측이 { $rules } 중 하나를 제외합니다.
step-second_strike = 상대 측이 하나를 더 제외하고, 남은 룰로 대국합니다.

## The names of the opening rules

rule-free = 자유 오프닝
rule-rif = RIF
rule-swap = 스왑
rule-yamaguchi = 야마구치
rule-soosorv = 소시르프
rule-tarannikov = 타라니코프
rule-taraguchi = 타라구치
rule-sakata = 사카타
rule-super_sakata = 슈퍼 사카타
rule-with-offers = { $rule }-{ $offers }
rule-rejection = 제외 방식({ $rules })
