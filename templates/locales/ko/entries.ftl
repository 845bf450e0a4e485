## The list at the door

name-or-number = 이름 또는 번호
entered-count = 참가자
nobody-entered = 아직 참가자가 없습니다.
door-filter = 표시
only-absent = 미도착
only-unpaid = 미납
door-keys = 이름이나 번호를 입력하고 Enter를 누르면 출석 확인됩니다. 여럿이면 ↑와 ↓로 선택하세요.
door-several = 일치하는 참가자가 여럿입니다. 더 입력하거나 ↑와 ↓로 선택하세요.
door-nobody = 이 명단에는 일치하는 참가자가 없습니다.
door-already = 이미 출석 확인됨
marked-present = { $name }의 출석을 확인했습니다.
marked-absent = { $name }의 출석 확인을 취소했습니다.
marked-paid = { $name }의 참가비를 납부로 표시했습니다.
marked-unpaid = { $name }의 참가비를 미납으로 표시했습니다.
check-in-all = 전원 출석 확인
check-in-all-question = 전원을 출석 확인하시겠습니까?
check-in-all-effect = 이후에는 실제로 누가 왔는지 명단으로 알 수 없습니다.
all-checked-in = 전원을 출석 확인했습니다. 새로 확인된 참가자 수: { $count }.
clear-check-in = 초기화
clear-check-in-question = 전원의 출석 확인을 초기화하시겠습니까?
clear-check-in-effect = 새 경기일처럼 전원이 다시 출석 확인을 해야 합니다. 대진이 편성된 라운드는 그대로입니다.
check-in-cleared = 출석 확인 { $count }건을 초기화했습니다.
check-in-is-off = 출석 확인이 꺼져 있어 참가자 전원이 대진에 편성됩니다.
check-in-is-over = 반영할 라운드가 남아 있지 않아 출석 확인이 마감되었습니다.
check-in-after-draft = { $round }라운드 초안이 있습니다. 지금 출석 확인하는 참가자를 배정하려면 초안을 수정하거나 대진을 다시 편성하세요.
turn-on-check-in = 출석 확인 켜기
turn-on-check-in-question = 대회가 이미 시작되었습니다. 출석 확인을 켜시겠습니까?
turn-on-check-in-effect = 출석 확인을 하지 않은 참가자는 앞으로 편성할 라운드에서 빠집니다.
check-in-turned-on = 출석 확인을 켰습니다.

## Entering someone

add-players = 선수 추가
add-teams = 팀 추가
is-here = 현장에 있음: 출석 확인도 하기
enter-and-check-in = 참가 등록 및 출석 확인
search-finds-register = 명단을 검색하면 여기에서도 선수를 찾습니다.
nobody-else-in-register = 선수 명부에 더 추가할 선수가 없습니다.
more-details = 추가 정보
year-of-birth = 출생 연도
field-fixed = 1라운드 대진이 편성되어 참가자가 확정되었습니다. 참가 등록하려면 먼저 대진 편성을 취소하세요.
field-finished = 종료된 대회입니다. 참가자를 변경하려면 대회를 다시 여세요.
newcomers-join = 지금 참가 등록하면 { $round }라운드부터 합류합니다.
newcomers-join-last = 마지막 라운드인 { $round }라운드가 공개되었습니다. 새 참가자는 수동으로만 테이블에 배정할 수 있습니다.
last-round-question = { $name }을(를) 마지막 라운드에 참가 등록하시겠습니까?
last-round-effect = { $round }라운드는 마지막 라운드이며 이미 공개되었습니다. 라운드 페이지에서 테이블을 배정하기 전까지 새 참가자는 대국이 없습니다.
enter-for-round = { $round }라운드에 참가 등록
who-is-named = { $name } 님은 어느 선수입니까?
this-is-them = 이 선수
someone-new = 새 선수
add-as-someone-else = 다른 사람: 새 선수로 추가
arrived = { $name }의 참가 등록을 마쳤습니다.
arrived-present = { $name }의 참가 등록과 출석 확인을 마쳤습니다.
arrived-again = { $name }은(는) 이미 참가 등록되어 있습니다.
arrived-again-present = { $name }은(는) 이미 참가 등록되어 있으며, 출석을 확인했습니다.
joins-in-round = { $round }라운드부터 합류합니다.
new-details-stored = 선수 명부에 없던 정보를 추가했습니다.
new-details-not-stored = 이 선수를 변경할 권한이 없어 새 정보는 저장하지 않았습니다.
told-in-sentences = { $sentences }

## Who may enter

event-limits = 참가 자격: { $limits }.
limit-born-between = { $from }~{ $to }년 출생
limit-born-from = { $from }년 또는 그 이후 출생
limit-born-to = { $to }년 또는 그 이전 출생
limit-gender = 성별 “{ $gender }”
shortfall-outside = { $name } 님은 대회 참가 자격에 맞지 않습니다
shortfall-birth-year = { $name } 님의 출생 연도를 알 수 없습니다
shortfall-gender = { $name } 님의 성별을 알 수 없습니다
give-a-year = 2012처럼 과거 연도를 네 자리로 입력하세요.
save-and-enter = 저장 후 참가 등록
admit-all-the-same = 그래도 참가 등록
plain-error-not_eligible = { $name } 님이 이 대회의 출생 연도 또는 성별 조건을 충족하는지 확인되지 않습니다.

## Registrations

registrations-waiting = 처리 대기 중인 참가 신청
registrations-join-teams = 참가 신청을 승인하려면 그 선수를 팀에 추가하세요.
registration-answered = 이미 처리된 참가 신청입니다.
decline-question = { $name } 님의 참가 신청을 거절하시겠습니까?
decline-effect = 신청이 이메일, 전화번호와 함께 삭제됩니다. 알림은 가지 않으니 필요하면 먼저 연락하세요.
registration-declined = { $name } 님의 참가 신청을 거절했습니다.
registration-arrived = 참가 신청이 접수되었습니다.
registration-private = 생년월일, 이메일, 전화번호는 공개되지 않습니다.
register-another = 다른 사람 참가 신청
register-as = { $name } 님으로 참가 신청

## One entry

start-number-is = { $number }번
games-and-results = 대국과 결과
entry-details = 이 대회에서의 정보
details-saved = { $name }의 정보를 저장했습니다.
fee-is = 참가비는 { $fee }입니다.
fixed-table-hint = 테이블을 옮기기 어려운 사람을 위한 설정입니다.
entry-rating-hint = 선수 명부의 레이팅은 따로 유지됩니다.
labels-hint = “시니어” 같은 라벨로 카테고리를 나눌 수 있습니다.
playoff-score-hint = 타이브레이크로 쓰일 때는 숫자가 큰 쪽이 앞섭니다.
fault-give_points = 1이나 0.5처럼 승점을 입력하세요
bye-worth = 부여 승점
bye-worth-half = 1승의 절반
bye-worth-zero = 승점 없음
bye-worth-full = 1승
bye-given = { $name }에게 { $round }라운드 부전 휴식을 부여했습니다.
cancel-bye = 부전 휴식 취소
bye-cancelled = { $name }의 { $round }라운드 부전 휴식을 취소했습니다.
points-direction = 차감 또는 가산
points-deduct = 차감
points-give = 가산
points-reason-hint = 참가자 카드에서 승점 옆에 표시됩니다.
adjust-points = 승점 조정
points-adjusted = { $name }의 승점을 { $points }만큼 조정했습니다.
take-back-points = 조정 취소
take-back-points-question = { $name }의 승점 조정({ $points })을 취소하시겠습니까?
points-taken-back = { $name }의 승점 조정({ $points })을 취소했습니다.

## Leaving

open-table = { $round }라운드 { $table }번 테이블, 상대 { $opponent }
fault-say_how_games_end = 아직 결과가 없는 대국이 있습니다. 어떻게 끝낼지 지정하세요
withdraw-question = { $name }을(를) 중도 포기 처리하시겠습니까?
open-games-forfeited = 다음 대국은 기권패가 됩니다:
open-games-lost = 다음 대국은 실제로 두어 진 것으로 처리됩니다:
open-games-kept = 다음 대국은 그대로 남으며 결과를 입력해야 합니다:
leaver-not-paired = 이후 대진에 편성되지 않습니다. 이미 둔 대국은 그대로 유효합니다.
leaver-forfeits = 남은 대국은 모두 두지 않습니다.
leaver-forfeits-match = 남은 매치는 기권패가 됩니다.
leaver-losses = 다음 항목은 무효가 됩니다:
still-in-draft = { $round }라운드 초안에 배정되어 있습니다. 초안을 수정하거나 그 라운드의 대진을 다시 편성하세요.
has-withdrawn = { $name }이(가) 중도 포기했습니다.
come-back-question = { $name }을(를) 복귀시키시겠습니까?
come-back-effect = 앞으로 편성할 라운드부터 다시 대국합니다.
is-back = { $name }이(가) 대회에 복귀했습니다.
remove-entry = 참가자 삭제
remove-entry-hint = 한 번도 대진에 편성되지 않은 참가자는 완전히 삭제할 수 있습니다.
remove-entry-question = { $name }을(를) 대회에서 삭제하시겠습니까?
remove-entry-effect = 참가자가 부전 휴식과 함께 삭제되고, 뒤의 참가 번호가 앞당겨집니다. 선수 명부는 그대로입니다.
remove-entry-paid = { $paid } 납부 기록도 삭제됩니다.
remove-entry-lineups = 팀의 오더도 삭제됩니다.
entry-removed = { $name }을(를) 대회에서 삭제했습니다.

## A team

team-name = 팀 이름
team-members = 명단
change-team = 팀 변경
captain-hint = 주장은 로그인해서 오더를 제출합니다.
team-size = 선수: 최소 { $least }명, 최대 { $most }명.
roster-board = { $board }번 보드
roster-reserve = 후보 선수
team-empty = 아직 팀에 선수가 없습니다.
team-full = 팀 정원이 찼습니다.
team-order-fixed = 대진이 편성된 라운드가 있어 선수를 맨 끝에만 추가할 수 있습니다.
member-up = 위로
member-down = 아래로
drop-member = 팀에서 제외
has-registered = 참가 신청함
add-unregistered = 선수 명부에 없는 사람 추가
save-team = 팀 저장
team-saved = { $name } 팀을 저장했습니다.
team-lineups-kept = 오더의 선수는 그대로이며, 새 순서를 따릅니다.
team-question = { $name } 팀을 저장하시겠습니까?
team-save-anyway = 그래도 저장
team-changed-meanwhile = 방금 다른 사람이 다음 명단을 저장했습니다. 저장하면 이를 덮어씁니다:
team-lineups-lost = 다음 오더에는 빠지는 선수가 들어 있어 다시 제출해야 합니다:
team-namesakes = 다음 선수는 선수 명부에 같은 이름이 있지만 새 선수로 추가됩니다:

## The register

nobody-in-register = 선수 명부에 그런 이름이 없습니다.
namesake-question = { $name } 님이 이미 선수 명부에 있습니까?
register-has-namesakes = 명부에 있는 선수:
player-registered = { $name } 님을 선수 명부에 추가했습니다.
plain-error-external_id_taken = 그 { $kind }은(는) { $name } 님이 이미 사용하고 있습니다. 그 선수를 선택하거나 ID를 수정하세요.
private-details-hidden = 생년월일, 이메일, 전화번호는 관리자와 이 선수가 참가한 대회의 주최자만 볼 수 있습니다. 저장해도 이 정보는 바뀌지 않습니다.
only-keepers-edit = 이 정보는 관리자, 이 선수를 명부에 등록한 사람, 이 선수가 참가한 대회의 주최자가 변경할 수 있습니다.
player-history = 변경 이력
whole-history = 모든 선수
account-hint = 계정이 있으면 선수가 직접 대회에 참가 신청하고 자신의 수를 입력할 수 있습니다.
account-linked = { $user } 계정을 { $name } 님과 연결했습니다.
account-unlinked = { $user } 계정과 { $name } 님의 연결을 해제했습니다.
find-duplicate = 중복 선수의 이름
no-duplicates = 같은 이름의 다른 선수가 없습니다.
merge-button = 병합
merge-question = { $duplicate } 님을 { $name } 님으로 병합하시겠습니까?
merge-effect = 중복 선수는 삭제됩니다. 그 대국과 계정은 이 선수에게 넘어오며, 결과는 바뀌지 않습니다. 되돌릴 수 없습니다.
merge-events = 다음 대회에는 이 선수로 표시됩니다:
merge-gained = 이 선수에게 추가되는 정보:
merge-lost = 사라지는 중복 선수의 정보:
players-merged = { $duplicate } 님을 { $name } 님으로 병합했습니다.
erase-hint = 개인 정보 삭제를 요청한 선수를 위한 기능입니다. 지우기 전에 삭제될 내용을 확인할 수 있습니다.
erase-button = 지우기
erase-question = { $name } 님의 정보를 지우시겠습니까?
erase-details = 삭제되는 정보:
erase-effect = 개인 정보는 선수 명부의 이력에서도 지워지고, 대기 중인 참가 신청은 삭제됩니다. 대국과 결과는 남습니다. 되돌릴 수 없습니다.
erase-renames = 다음 대회에는 “{ $name }”(으)로 표시됩니다:
erase-ends-links = 개인 링크는 더 이상 쓸 수 없게 되고 대기 중인 요청은 삭제됩니다. 팀의 링크는 유지됩니다.
details-erased = 정보를 지웠습니다.
delete-player-hint = 이 선수는 참가한 대회도 계정도 없습니다.
delete-player-question = { $name } 님을 선수 명부에서 삭제하시겠습니까?
delete-player-effect = 선수 명부의 이력에는 이름이 남습니다. 되돌릴 수 없습니다.
player-deleted = { $name } 님을 선수 명부에서 삭제했습니다.
anonymize-history-question = 이력에서 { $name } 님의 이름을 지우시겠습니까?
anonymize-history-effect = 삭제된 이 선수의 모든 변경 이력에서 이름이 번호로 바뀝니다. 되돌릴 수 없습니다.
history-anonymized = 이력에서 이름을 지웠습니다.

## Importing a list

fault-no_roster = 파일을 선택하거나 행을 붙여 넣으세요
another-file = 다른 파일로 교체
how-it-is-read = 명단 읽기 방식
roster-automatic = 자동 인식
letters-of-file = 파일의 문자 인코딩
roster-read-as = 파일을 { $encoding } 인코딩으로 읽었습니다. 이름이 깨져 보이면 위에서 읽기 방식을 바꾸세요.
letters-hint = 이름이 깨져 보이면 다른 것을 선택하세요.
order-of-dates = 03/04/2010의 뜻
dates-written-day_first = 4월 3일
dates-written-month_first = 3월 4일
column-lettered = { $letter }열
column-left-out = 제외
columns-left-out = 제외되는 열: { $columns }
whole-name = 전체 이름
date-or-year-of-birth = 생년월일 또는 출생 연도
overwrite-register = 선수 명부에 있는 선수를 이 명단의 정보로 갱신
admit-ineligible = 참가 자격이 확인되지 않은 선수도 참가 등록
fate-new = 신규
fate-known = 선수 명부에 있음
fate-entered = 이미 참가 등록됨
fate-not_eligible = 참가 자격 미확인
fate-skipped = 제외됨
fate-refused = 확인 필요
row-numbered = { $row }행
row-choose = 선택…
row-leave-out = 이 행 제외
more-rows = 확인이 필요 없는 나머지 행: { $count }개
preview-again = 다시 미리 보기
settle-rows-first = 표시된 행을 처리한 뒤 다시 미리 보기를 하세요. 아직 아무것도 저장되지 않았습니다.
roster-imported = 명단을 가져왔습니다. 선수: { $count }명.

## In a preview, in place of the messages that name the options of an import

preview-flaw-damaged = 파일이 손상되었거나 중간에 잘렸습니다. 다시 저장하세요.
preview-flaw-not_text = 텍스트 파일이 아닙니다. 텍스트 파일이 맞다면 아래에서 문자 인코딩을 선택하세요.
preview-flaw-not_a_table = 표가 아닙니다. 암호가 없는 CSV, Excel 또는 OpenDocument 파일을 보내세요.
preview-flaw-undecodable = { $line }번째 줄의 글자를 읽을 수 없습니다. 아래에서 파일의 문자 인코딩을 선택하세요.
preview-flaw-no_headings = 제목이 “이름” 또는 “성”인 열이 없습니다. 아래에서 각 열의 내용을 지정하세요.
preview-flaw-no_name_column = 아래에서 이름 또는 성이 들어 있는 열을 지정하세요.
preview-flaw-repeated_column = 두 열에 같은 항목이 들어 있습니다. 아래에서 하나를 제외하세요.
preview-flaw-which_sheet = 파일에 시트가 여러 개 있습니다. 아래에서 하나를 선택하세요.
preview-flaw-ambiguous_date = { $value }에서 일과 월 중 어느 것이 먼저인지 알 수 없습니다. 위에서 명단의 날짜 표기 방식을 지정하세요.
preview-row-ambiguous_player = 이미 선수 명부에 있는 선수일 수 있습니다. 누구인지 선택하세요.
preview-row-namesakes_taken = 다른 행과 같은 선수일 수 있습니다. 새 선수가 아니라면 제외하세요.
preview-row-id_of_another = ID 중 하나가 이름이 다른 선수의 것입니다. 누구인지 선택하세요.
preview-row-id_taken = ID 중 하나가 다른 행 선수의 것입니다. 새 선수로 추가하면 그 ID는 빠집니다.
preview-row-repeated = { $earlier }행과 같은 선수로 보입니다.
preview-row-repeated_id = { $earlier }행에 같은 ID가 있습니다. 한 ID는 한 선수만 쓸 수 있습니다.
