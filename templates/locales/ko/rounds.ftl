## A round

game-place-title = { $round }라운드, { $place }: { $names }
round-no-tables = 이 라운드에는 아직 테이블이 없습니다.
round-final = 결승
round-semi-finals = 준결승
round-quarter-finals = 8강
round-note-third-place = 3위 결정전
round-marks-opener = 표시는 그 대국의 오프닝 측입니다.
round-key-to-figures = 이름 아래는 차례로 번호, 레이팅, 이번 라운드 전의 승점입니다.
round-key-without-points = 이름 아래는 차례로 번호, 레이팅입니다.
round-controls = 작업
round-menu = 이 테이블의 추가 작업
round-game-page = 판과 기록지
round-empty-board = 없음
round-match-winner = 승자
round-not-paired = 미편성
round-note-by-hand = 수동 편성
round-note-playoff = 순위 결정전
round-note-not-needed = 대국 불필요
round-note-ruled = 판정에 따름
round-note-disagrees = 기보와 다름
round-note-forfeit = 기권
round-note-under-way = 진행 중
round-to-print = 인쇄:

## Keying results

round-jump = 테이블로 이동
round-key-move = 테이블 선택
round-key-space = 스페이스
round-key-left = 왼쪽 승
round-key-right = 오른쪽 승
round-key-forfeits = 왼쪽 또는 오른쪽 기권승
round-next-missing = 다음 미입력 결과
round-no-such-table = 이 라운드에는 그 번호의 테이블이 없습니다.
round-takes-no-result = 키 입력이 반영되지 않았습니다. 이 대국의 결과는 여기서 입력할 수 없습니다.
round-none-chosen = 키 입력이 반영되지 않았습니다. 미입력 결과가 없습니다. 결과를 정정하려면 먼저 테이블을 선택하세요.
keyed-no-result = 결과 없음
keyed-won = { $signs }({ $name } 승)
keyed-forfeited = { $signs }({ $name } 기권승)
keyed-without-winner = { $signs }
keyed-saved = { $game }, { $stored }.
keyed-already = { $game }, { $stored }. 이미 입력되어 있었습니다.
keyed-clash = 방금 다른 사람이 입력한 결과가 유지됩니다: { $stored }. 내가 입력한 결과: { $wanted }. 정정하려면 다시 입력하세요.
keyed-about = { $game }. { $sentence }
keyed-enter = 결과 입력
keyed-enter-question = 이 결과를 입력하시겠습니까?
keyed-correct = 결과 정정
keyed-correct-question = 이 결과를 정정하시겠습니까?
keyed-withdraw = 결과 취소
keyed-withdraw-question = 이 결과를 취소하시겠습니까?
keyed-now = 현재: { $result }
keyed-afterwards = 변경 후: { $result }
round-losses = 다음 내용이 사라집니다:

## A draft, and pairing by hand

round-draft-hint = 초안은 운영진만 볼 수 있습니다.
round-show-reasons = 편성 이유 보기
round-hide-reasons = 이유 숨기기
round-by-hand = 수동 배정
round-swap-seats = 오프닝 측 바꾸기
round-give-bye = 부전 휴식 부여
round-bye-given = { $name }에게 부전 휴식을 주었습니다.
round-rest-paired = 남은 참가자를 모두 편성했습니다.
round-table-seated = { $table }번 테이블은 이제 { $names }입니다.
round-table-dissolved = { $table }번 테이블을 해체했습니다: { $names }.
round-dissolve-question = { $table }번 테이블({ $names })을 해체하시겠습니까?
round-dissolve-effect = 이미 공개된 라운드입니다. 다시 배정할 때까지 양쪽 모두 대국이 없습니다.

## A round’s steps

round-pair-next = { $round }라운드 대진 편성
round-drafted = { $round }라운드 대진을 편성했습니다. 검토하고 공개하세요.
round-published = { $round }라운드를 공개했습니다.
round-publish-question = 그래도 { $round }라운드를 공개하시겠습니까?
round-publish-outdated = 이 대회의 진출자를 정할 때 기준으로 삼은 순위표가 그 후 바뀌었습니다.
round-delete-question = { $round }라운드 초안을 삭제하시겠습니까?
round-delete-effect = 수동으로 변경한 내용도 함께 삭제됩니다. 대진은 다시 편성할 수 있습니다.
round-draft-deleted = { $round }라운드 초안을 삭제했습니다.
round-unpair-question = { $round }라운드 대진을 취소하시겠습니까?
round-unpaired = { $round }라운드 대진을 취소했습니다.
round-now-locked = { $round }라운드를 잠갔습니다. 결과를 변경할 수 없습니다.
round-now-unlocked = { $round }라운드의 잠금을 해제했습니다.

## Line-ups

lineup-heading = { $round }라운드 오더
lineup-progress = 제출: { $all }팀 중 { $count }팀.
lineup-handed-in = 제출 완료
lineup-are-revealed = 이 라운드의 오더가 공개되었습니다.
lineup-opponent = 상대는 { $name }입니다.
lineup-opponent-at = 상대는 { $name }, 테이블은 { $table }번입니다.
lineup-opponent-unknown = 상대가 아직 정해지지 않았습니다.
lineup-no-match = 이 라운드에는 매치가 없습니다.
lineup-opens-odd = 홀수 보드에서 오프닝 측입니다.
lineup-opens-even = 짝수 보드에서 오프닝 측입니다.
lineup-tick-exactly = { $most }명을 선택하세요. 이 순서대로 출전합니다.
lineup-tick-between = { $least }~{ $most }명을 선택하세요. 이 순서대로 출전합니다.
lineup-saved = { $team }의 { $round }라운드 출전 선수는 { $names }입니다.
lineup-change = 오더 변경
lineup-change-question = 이 오더를 변경하시겠습니까?
lineup-missing = { $names }의 오더가 제출되지 않았습니다.
lineup-missing-until = 다음 팀은 오더를 제출하지 않았습니다. { $time }까지 제출할 수 있습니다:
lineup-missing-for-good = 다음 팀은 오더를 제출하지 않아 명단의 앞 순서 선수부터 출전합니다:
lineup-reveal-question = 지금 { $round }라운드 오더를 공개하시겠습니까?
lineup-reveal-effect = 공개하면 주장은 더 이상 오더를 제출할 수 없습니다.
lineup-revealed = { $round }라운드 오더를 공개했습니다.

## Records

records-progress = { $all }국 중 { $count }국 입력 완료
records-missing-hint = 대국을 열어 기록지를 옮겨 적으세요.
records-none-missing = 실제로 둔 대국에는 모두 기보가 있습니다.
records-disagreeing-hint = 입력된 결과가 공식 결과입니다. 기록지를 확인하고 틀린 쪽을 정정하세요.
records-counts = 공식 결과
records-shows = 기보상 결과
