## A record in words

no-record = 이 대국에는 아직 기보가 없습니다.
first-move = 첫 수
previous-move = 이전 수
next-move = 다음 수
last-move = 마지막 수
step-hint = 방향키로 한 수씩 볼 수 있습니다.
record-stones_only = 착수만 기록되었고, 스왑과 5수 후보는 기록되지 않았습니다.
record-irregular = 규칙에 어긋나지만 심판이 인정함:
act-swap = 스왑
act-stay = 스왑 안 함
act-extend = 두 수 추가
act-pass = 패스
act-declare = 5수 후보 선언: { $count }개
act-offer = 5수 후보: { $points }
act-strike = 제외: { $rule }
act-resign = { $who } 불계패
act-flag = { $who } 시간 초과
act-flag_both = 양측 시간 초과
act-draw = 합의 무승부
act-claim = { $who } 승리 주장
make-offers = 후보 제시
type-actions = 착수 및 기타 동작
undo = 되돌리기
endings = 대국 종료
record-complete = 이것이 대국 전체입니다

## How a game stands

place-at-table = { $round }라운드 · { $table }번 테이블
place-with-board = { $round }라운드 · { $table }번 테이블 · { $board }번 보드
place-with-game = { $round }라운드 · { $table }번 테이블 · 제{ $game }국
the-board = 판
seat-nobody = 없음
colour-unknown = 흑백 미확인
game-won = { $name } 승
game-won-by-forfeit = { $name } 기권승
game-drawn = 무승부
game-forfeited-by-both = 양측 기권패
game-without-winner = 승자 없음({ $result })
game-without-result = 아직 결과 없음
game-in-draft = 이 라운드는 아직 공개되지 않았습니다.
game-lacks-player = 이 대국에는 아직 선수가 정해지지 않은 자리가 있습니다.
turn-of = { $name } 차례
your-turn-black = 내 차례(흑)
your-turn-white = 내 차례(백)
stone-black = 흑돌
stone-white = 백돌
awaited-stone = { $number }수: { $side ->
    [0] {""}
    [1] 천원에{" "}
   *[other] 중앙 { $side }×{ $side } 안에{" "}
}{ $stone }.
awaited-stone-or-offers = 중앙 { $side }×{ $side } 안에 5수를 두거나 5수 후보 { $count }개를 제시하세요.
awaited-swap = 스왑하거나, 흑백을 그대로 두고 계속하세요.
awaited-swap-or-offers = 스왑하거나, 5수를 두거나, 5수 후보 { $count }개를 제시하세요.
awaited-extend = 스왑하거나, 흑백을 그대로 두거나, 돌 두 개를 더 놓으세요.
awaited-declare = 5수 후보를 몇 개로 하시겠습니까?
awaited-offer = 서로 대칭이 아닌 5수 후보 { $count }개를 판에 표시하세요.
awaited-pick = 후보 중 하나를 5수로 고르세요.
awaited-strike = 오프닝 룰 중 하나를 제외하세요.
draw-offered-by = { $name } 님이 무승부를 제안했습니다.
draw-offered-by-you = 무승부를 제안했습니다.
record-not-followed = 기보에 규칙상 허용되지 않는 부분이 있어 판에 끝까지 표시되지 않을 수 있습니다. 기록지를 수정하세요.
game-case = 분쟁: { $claim }
game-appeal-until = 이 판정에는 { $time }까지 항소할 수 있습니다.
game-is-replay = 무효가 된 대국의 재대국입니다.
go-to-replay = 재대국으로 이동
go-to-standing-game = 유효한 대국으로 이동

## Entering a game move by move

offer-instead = 대신 5수 후보 제시
place-instead = 대신 한 수 두기
accept-draw = 무승부 수락
own-resign = 불계패 선언
own-flag = 내 시간 초과
own-claim = 승리 주장
own-draw = 무승부 제안
type-moves = 수순 직접 입력
enter-moves = 입력
back-to-last-move = 마지막 수로 돌아가기
move-entered = { $number }수를 입력했습니다.
actions-entered = 입력했습니다.
game-ended = 대국이 끝났습니다. { $result }.
end-game-question = 대국을 끝내시겠습니까?
second-pass-draws = 직전 수도 패스였습니다. 연속으로 패스하면 무승부가 됩니다.
ending-is-final = { $result }. 이후에는 운영진만 되돌릴 수 있습니다.
refused-move = { $number }수: { $cause }
refused-after-move = { $number }수 다음: { $cause }
refused-out-of-turn = 상대 차례입니다.
plain-refusal-bad_notation = “{ $text }”을(를) 수로 읽을 수 없습니다. 좌표는 a1부터 o15까지 영문자와 숫자로 씁니다.
clash-move = 다른 사람이 먼저 입력했습니다({ $number }수: { $point }). 방금 입력한 내용은 반영되지 않았습니다. 판을 확인한 뒤 계속하세요.
clash-shorter = { $number }수가 판에 없습니다. 누군가 되돌렸거나 저장되지 않았습니다. 방금 입력한 내용은 반영되지 않았습니다. 판을 확인한 뒤 계속하세요.
clash-step = 다른 사람이 조금 먼저 이 대국을 변경했습니다. 방금 입력한 내용은 반영되지 않았습니다. 수순을 확인한 뒤 계속하세요.
fault-mark_offers = 먼저 판에 5수 후보를 표시하세요.

## Taking moves back

take-back = 되돌리기
take-back-several = 여러 수 되돌리기
take-back-question = 대국을 되돌리시겠습니까?
undo-question = 대국 종료를 되돌리시겠습니까?
undo-finished = 이미 끝난 대국이며, 기보의 마지막 동작이 지워집니다.
taken-back = { $number ->
    [0] 되돌렸습니다. 판이 비었습니다.
   *[other] 되돌렸습니다. { $number }수까지 둔 상태입니다.
}
edit-removes-result = 결과 “{ $old }”이(가) 지워지고, 결과가 없는 대국이 됩니다.
edit-changes-result = 결과가 “{ $old }”에서 “{ $new }”(으)로 바뀝니다.
edit-also-voids = 다른 대국에도 영향을 줍니다:
picker-legend = 남길 마지막 수
picker-which-move = 어느 수입니까?
picker-named = { $number }수를 선택했습니다.
picker-hint = 판이나 목록에서 고르세요.
picker-empty-board = 없음: 빈 판
picker-nothing-stays = 대국 전체를 되돌려 빈 판으로 돌아갑니다.
picker-all-stay = 모든 수가 남습니다. 마지막 수 이후의 동작만 되돌립니다.
picker-one-goes = { $kept }수로 돌아갑니다. { $last }수는 취소됩니다.
picker-several-go = { $kept }수로 돌아갑니다. { $first }수부터 { $last }수까지 취소됩니다.
fault-pick_a_move = 남길 마지막 수를 고르세요.

## Copying a scoresheet

scoresheet = 기록지
copy-scoresheet = 기록지 입력
correct-scoresheet = 기록지 수정
next-scoresheet = 다음 미입력 기록지
to-the-board = 한 수씩 입력
sheets-missing = 그 밖의 미입력 기록지: { $count }장
record-kind = 기록지 내용
record-kind-stones_only = 착수만
record-kind-full = 스왑과 5수 후보 포함
record-kind-irregular = 규칙 위반 있음
who-had-black = 누가 흑이었습니까?
sheet-moves = 또는 수순을 입력하거나 붙여 넣기
sheet-placing = { $number }수를 클릭하세요. 돌을 고치려면 끌거나 클릭하세요.
sheet-mending = { $number }수가 놓일 자리를 클릭하세요.
sheet-inserting = 빠진 { $number }수를 클릭하세요. 이후 수의 번호는 뒤로 밀립니다.
sheet-unread = 연결이 끊겼습니다. 연결되는 대로 입력한 내용이 판에 반영됩니다.
sheet-insert = 앞에 삽입
show-on-board = 판에 표시
save-and-next = 저장 후 다음
sheet-saved = { $first } – { $second } 대국의 기록지를 저장했습니다({ $count }수).
sheet-removed = { $first } – { $second } 대국의 기보를 삭제했습니다.
sheet-question = 이 기록지를 저장하시겠습니까?
sheet-save-anyway = 저장
sheet-remove = 기보 삭제
sheet-removes-record = 기록지가 비어 있어, 저장하면 기보({ $count }수)가 삭제됩니다.
sheet-came-meanwhile = 그사이 다른 사람이 이 대국을 입력했습니다: { $moves }. 저장하면 이 기록지로 대체됩니다.
sheet-disagrees = 이 수순의 결과는 “{ $shown }”이지만, 유효한 결과는 “{ $standing }” 그대로입니다. 누가 흑이었는지 확인하세요.
sheet-other-black = 이 기보와 오프닝 룰에 따르면 { $name } 님이 흑이었습니다. 그 이름을 선택하거나 스왑을 확인하세요.
sheet-bad-line = { $line }번째 줄을 15×15 판의 렌주 대국으로 읽을 수 없습니다. 빠진 부분이 없는지, 흑과 백이 번갈아 두는지 확인하세요.
sheet-no-game = 대국을 찾지 못했습니다. 수순 목록, SGF 또는 PSQ를 사용하세요.
sheet-is-xml = RenjuNet 데이터베이스는 여기서 사용할 수 없습니다. 수순 목록, SGF 또는 PSQ를 사용하세요.
fault-several_games = 여러 대국이 들어 있습니다. 하나만 남기세요. 중간에 빈 줄이 없어야 하고 h8은 한 번만 나와야 합니다.
fault-which_letters = 오래된 책은 I열을 건너뜁니다. 열의 문자 표기 방식을 선택하세요.
fault-which_encoding = 읽을 수 없는 글자가 있습니다. 파일 속 이름의 문자 종류를 선택하세요.
fault-say_who_had_black = 누가 흑이었는지 선택하세요. 착수만으로는 알 수 없습니다.
fault-empty_scoresheet = 저장하기 전에 판을 클릭해 돌을 놓거나 수순을 입력하세요.
fault-choose_game_file = 대국이 들어 있는 파일을 선택하세요.
game-file = 수순 목록, SGF 또는 PSQ 파일
column-letters = 열의 문자 표기
script-of-names = 이름의 문자 종류
find-out = 파일에서 자동 인식

## Notes beside the record

black-noted = { $name } 님이 흑이었다고 기록했습니다.
fault-colours_need_result = 먼저 결과나 수순을 입력하세요.
time-on-clocks = 시계의 남은 시간
time-left-noted = 남은 시간을 기록했습니다.
fault-clock_time = 12:34처럼 분과 초를 입력하세요
