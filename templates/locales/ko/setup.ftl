## The desk's events

events-search = 이름 또는 장소
events-page-of = { $page } / { $total }페이지
events-none-found = 이름이나 장소에 이 검색어가 들어간 대회가 없습니다.
events-none-yet = 아직 대회가 없습니다.
events-not-on-staff = 공개 페이지
event-is-private = 비공개
players-count = 선수 { $count }명
teams-count = { $count }팀
entries-count = 참가 등록 { $count }건
rounds-count = { $count }개 라운드
games-count = { $count }국
boards-count = { $count }보드 단체전
round-of-rounds = 총 { $total }라운드 중 { $round }라운드

## A new event

new-event-what = 이름과 일정
new-event-how = 진행 방식
new-event-who = 참가 대상
new-event-later = 시계, 타이브레이크 등은 대회를 만든 뒤 설정에서 정합니다.
create-event = 대회 만들기
event-created = “{ $name }” 대회를 만들었습니다.
start-from = 기본 양식
event-name = 이름
own-format = 방식 직접 지정
sides = 참가 형태
sides-players = 개인전
sides-teams = 단체전
rated-hint = 공개 대회인 경우, 종료된 뒤에 반영됩니다.
check-in-hint = 스위스 방식에서는 출석을 확인한 선수만 대진에 넣습니다.
registration-open-hint = 선수가 공개 페이지에서 신청하면 운영진이 승인합니다.

## Opening rules and time zones as choices

rule-option-soosorv-n = 소시르프(후보 개수 지정)
rule-option-taraguchi-n = 타라구치(후보 개수 지정)
rule-option-rejection = 제외 방식
rule-offers = 5수 후보 개수
rule-first = 첫 번째 룰
rule-second = 두 번째 룰
rule-third = 세 번째 룰
fault-three_different_rules = 서로 다른 룰 세 개를 고르세요
zones-well-known = 서쪽에서 동쪽 순
zones-others = 그 밖의 지역
plain-fault-unknown_time_zone = 목록에서 시간대를 고르세요
plain-fault-unknown_preset = 목록에서 하나를 고르세요

## Importing an event

import-event = 대회 가져오기
import-trf-hint = 다른 대진 프로그램에서 시작한 스위스나 풀리그 대회를 이어서 진행합니다.
import-archive-hint = 아카이브는 이 프로그램의 다운로드 페이지에서 저장한 대회 전체입니다. 더 나중의 아카이브를 가져오면 같은 대회가 갱신됩니다.
as-in-the-file = 파일 내용대로
import-date-order = 날짜 표기 순서
import-encoding = 인코딩
fault-rule_not_in_file = 파일에 오프닝 룰이 없으니 여기서 고르세요
fault-no_file_chosen = 파일을 선택하세요
fault-say_who = 누구인지 지정하세요. 두 줄이 같은 선수일 수는 없습니다
import-who-is-it = 다음 선수는 이미 선수 명부에 있을 수 있습니다. 누구인지 지정하고 파일을 다시 가져오세요.
import-line = { $name }({ $line }번째 줄)
event-imported = “{ $name }” 대회를 가져왔습니다.
archive-created = “{ $name }” 대회를 가져왔습니다.
archive-updated = “{ $name }” 대회를 갱신했습니다.
archive-unchanged = 아카이브에 “{ $name }” 대회의 새 내용이 없습니다.
archive-replaced = “{ $name }” 대회를 아카이브로 교체했습니다.
plain-error-archive_diverges = 저장된 대회에 이 아카이브에는 없는 변경 사항이 있어 가져오지 않았습니다. 여기에만 있음: { $stored }. 아카이브에만 있음: { $archive }. 그래도 아카이브를 쓰려면 위 항목을 체크하고 다시 가져오세요.

## An event's overview

go-enter = 선수 참가 등록
go-check-in = 선수 출석 확인
go-draft = 초안 열기
go-results = 결과 입력
go-cases = 분쟁 보기
checked-in-count = 출석 확인
withdrawn-count = 중도 포기 { $count }
waiting-count = 대기 중인 참가 신청
results-in = 입력된 결과
round-stage-unpaired = 예정
round-stage-draft = 초안
round-stage-playing = 진행 중
round-stage-complete = 완료
rounds-follow-entries = 라운드는 참가자 수에 따라 정해집니다.
set-round-times = 시간 설정
leaders = 선두
print-outs = 인쇄와 게시
pairings-of-round = { $round }라운드 대진
scoresheets-of-round = { $round }라운드 기록지
other-ways-to-pair = 다른 진행 방법
pair-ahead-hint = 앞 라운드가 끝나기를 기다리지 않습니다.
pair-by-hand-hint = 빈 초안에 모든 선수를 직접 배정합니다.
allow-rematches-hint = 재대결 없이 편성할 수 없을 때, 꼭 필요한 만큼만 허용합니다.
finish-early-hint = 남은 라운드는 진행하지 않습니다.
too-few-to-pair = 라운드를 진행하려면 참가 등록과 필요한 출석 확인을 마쳤고, 중도 포기나 부전 휴식 상태가 아닌 참가자가 둘 이상 있어야 합니다.
holder-missing = 매치가 무승부이면 타이틀 보유자가 타이틀을 지키므로, 먼저 보유자를 지정하세요.
draft-made = { $round }라운드 초안이 준비되었습니다. 운영진만 볼 수 있습니다.
plain-error-no_legal_pairing = { $round }라운드는 규정대로 편성할 수 없습니다. 재대결, 대진 회피 대상 간의 대국, 두 번째 부전 휴식, 또는 둘 다 오프닝 측이어야 하거나 둘 다 아니어야 하는 대진이 생깁니다. 다른 진행 방법을 고르세요.
finish-question = 대회를 종료하시겠습니까?
finish-drops-rounds = { $total }개 라운드 중 { $played }개만 진행되었습니다. 나머지는 취소되고 현재 순위표가 최종 순위표가 됩니다.
finish-effect = 대회를 재개하기 전까지 결과와 대진을 바꿀 수 없습니다. 기보는 계속 입력할 수 있습니다.
finish-settles-tie = 이 순위 결정전의 순위가 원래 대회에 반영됩니다.
finish-leaves-ties = 순위 결정전으로 가리지 않으면 다음은 공동 순위로 남습니다:
event-finished = 대회가 종료되었습니다.
reopen-question = 대회를 재개하시겠습니까?
reopen-effect = 결과를 다시 바꿀 수 있게 됩니다. 다시 종료할 때까지 레이팅에 반영되지 않습니다.
event-reopened = 대회가 재개되었습니다.

## Start numbers

start-numbers = 참가 번호
numbers-by-seeding = 추첨하지 않으면 시드 순서를 따릅니다.
numbers-by-lot = 추첨으로 정했습니다.
draw-lots-question = 참가 번호를 추첨하시겠습니까?
draw-lots-effect = 모두 새 번호를 받으므로 이미 인쇄한 명단은 맞지 않게 됩니다.
undo-lots-question = 추첨 결과를 취소하시겠습니까?
undo-lots-effect = 추첨한 번호는 사라지고, 모두 시드 순서대로 새 번호를 받습니다.
lots-drawn = 추첨을 마쳤습니다.
lots-entered = 번호를 저장했습니다.
lots-undone = 번호를 시드 순서로 되돌렸습니다.
fault-lot_taken = { $name } 님과 번호가 같습니다

## Staff

staff-choose = 선택…
staff-add = 운영진에 추가
staff-person = 사용자
staff-change-role = 변경
staff-role-of = { $name } 님의 역할
staff-nobody = 운영진이 없습니다.
staff-new-account = 다른 사람의 계정 만들기
staff-roles = 역할별 권한
may-committee = 분쟁을 열람하고 항소를 판정합니다.
may-scorer = 결과와 기보를 입력합니다.
may-arbiter = 출석 확인, 부전 휴식 부여, 분쟁 판정도 합니다.
may-chief_arbiter = 참가 등록, 대진 편성, 설정 변경도 합니다.
may-organizer = 운영진 지정과 대회 삭제도 할 수 있습니다.
staff-appointed = { $name } 님을 운영진으로 지정했습니다: { $role }.
dismiss-question = { $name } 님을 운영진에서 제외하시겠습니까?
dismiss-effect = 이 역할은 즉시 해제됩니다. 입력한 내용은 남습니다.
staff-dismissed = { $name } 님을 운영진에서 제외했습니다.

## The cards of Settings

settings-contents = 이 페이지의 항목
card-about = 대회 정보
card-admission = 참가와 출석 확인
card-pairing = 대진 편성
card-play = 대국 규칙
card-scoring = 승점
card-saved = 저장했습니다: { $card }.
card-unsaved = 아직 저장 안 됨
fixed-because-entered = 참가자가 있어 바꿀 수 없습니다.
fixed-because-paired = 1라운드 대진이 편성되어 바꿀 수 없습니다.
fixed-because-missed = 중도 참가자가 빠진 라운드가 있어 바꿀 수 없습니다. 대신 그 참가자에게 다른 부전 휴식을 주세요.
fixed-because-recorded = 수가 기록된 대국이 있어 바꿀 수 없습니다.
fixed-because-locked = 잠긴 라운드가 있는 동안에는 바꿀 수 없습니다.
fixed-because-final_locked = 마지막 라운드가 잠겨 있는 동안에는 바꿀 수 없습니다.
fixed-because-third_place_begun = 그 매치가 시작되어 바꿀 수 없습니다.
fixed-because-finished = 대회를 재개하기 전에는 바꿀 수 없습니다.
settings-fixed-meanwhile = 저장하지 않았습니다. 그사이 대회가 진행되어, 수정한 설정 중 바꿀 수 없게 된 것이 있습니다. { $why }
settings-changed-meanwhile = 저장하지 않았습니다. 방금 다른 사람이 같은 설정을 바꿨습니다. 바뀐 내용은 변경 이력에 있습니다. 덮어쓰려면 다시 저장하세요.
settings-void-question = 저장하고 다음 내용을 말소하시겠습니까?
settings-void-effect = 이 설정을 적용하면:
fault-fewer_than_paired = 이미 { $count }개 라운드가 편성되었으므로 그 이상으로 입력하세요
fault-not_points = 0부터 100까지의 승점을 소수 둘째 자리 이내로 입력하세요
fault-not_minutes = 0분 초과 1440분 이하로 입력하세요
fault-tiebreak_repeated = 이미 위에서 고른 항목입니다
fault-skipped_time = 서머타임 전환으로 대회장 현지에는 없는 시각입니다
zone-keeps-times = 시간대를 바꿔도 10:00 라운드는 10:00 그대로입니다.
series-tab = 시리즈
schedule-order-question = 순서가 맞지 않는 일정을 저장하시겠습니까?
schedule-out-of-order = { $round }라운드가 { $earlier }라운드보다 먼저 시작합니다.
plain-fault-entries_to_keep_apart = 둘 이상 체크하세요
plain-fault-no_such_entry = 더 이상 이 대회에 없는 참가자가 포함되어 있습니다
eligibility-limits = 참가 자격
anyone = 제한 없음
entry-fee-hint = 예: 7.50. 카테고리별로 따로 정할 수 있습니다.
round-robin-cycles = 서로 만나는 횟수
cycles-1 = 한 번
cycles-2 = 두 번
games-per-pairing-hint = 1국, 또는 오프닝 측을 한 번씩 맡도록 2국입니다. 매치와 토너먼트는 24국까지 가능합니다.
first-table-hint = 비워 두면 1번, 시리즈에서는 다음 빈 번호입니다.
higher-seed-opens = 제1국은 상위 시드가 오프닝 측
early-leavers-hint = 자기 대국의 절반을 두기 전에 그만둔 경우를 말합니다.
third-place-hint = 준결승이 끝난 뒤에도 추가할 수 있습니다.
move-delay-hint = 운영진과 두 선수에게는 바로 보입니다.
bye-points = 부전 휴식 승점
bye-points-hint = 비워 두면 승리와 같습니다.
clock-kind = 시계 방식
clock-kind-none = 공지하지 않음
main-moves-hint = 비워 두면 제한이 없습니다.
tiebreak-in-order = 타이브레이크 { $number }
tiebreak-none = 없음
tiebreaks-hint = 승점이 같으면 첫 번째 기준부터 차례로 적용해 순위를 정합니다.
unrated-rating-hint = 비워 두면, 레이팅 없는 선수가 있는 동안에는 상대 레이팅을 쓰지 않습니다.
categories-hint = 카테고리마다 조건을 모두 충족하는 참가자만의 순위표가 따로 있습니다.
category-new = 새 카테고리
keep-apart-hint = 이 라운드들에서는 서로 만나지 않습니다. 라운드를 비워 두면 각각 처음부터, 끝까지를 뜻합니다.
keep-apart-rule = 규칙 { $number }
keep-apart-new = 새 규칙
remove-on-saving = 삭제
delete-question = “{ $name }”을(를) 삭제하시겠습니까?
delete-event-takes = 다음도 함께 삭제됩니다:
paired-rounds-count = 대진이 편성된 라운드 { $count }개
delete-event-effect = 되돌릴 수 없습니다. 선수는 선수 명부에 남습니다.
delete-event-impossible = 결과, 기보 또는 분쟁이 있는 대회는 삭제할 수 없습니다. 숨기려면 운영진과 선수만 볼 수 있게 하세요.
named-thing-deleted = “{ $name }”을(를) 삭제했습니다.

## Qualifiers and sections

choose-source = 이전 단계
show-its-standings = 순위표 보기
no-source-yet = 진출자는 종료된 대회에서 뽑는데, 아직 종료된 대회가 없습니다.
prospect-qualified = 진출
prospect-passed_over = 제외됨
prospect-in_line = 대기
prospect-entered_otherwise = 별도 참가
prospect-left = 중도 포기
next-in-line = 다음 순번: { $name }
next-place-is-shared = 다음 순위가 공동 순위입니다. 출전을 사양한 참가자를 제외하기 전에 순위를 가리세요.
play-off-place = { $rank }위 순위 결정전
declines = 출전 사양
pass-over = 제외
pass-over-question = { $name } 님을 이 대회에서 제외하시겠습니까?
place-goes-to = { $name } 님이 그 자리를 이어받습니다.
place-stays-empty = 그 자리를 이어받을 참가자가 없습니다.
passed-over = { $name } 님을 제외했습니다. { $effect }
change-qualifiers = 진출 인원이나 출전 사양자 변경
qualifying-places = 진출 인원
who-declines = 출전을 사양한 참가자를 체크하세요
enter-qualifiers = 진출자 참가 등록
qualifiers-entered = 진출자 { $count }명을 참가 등록했습니다.
requalify-question = 진출자를 다시 참가 등록하시겠습니까?
requalify-drops = 다음 참가자는 자리를 잃고 이 대회에서 제외됩니다:
stages-after-draft = 진출자와 부문은 대진이 편성된 라운드가 없을 때만 바꿀 수 있습니다. 바꾸려면 1라운드 초안을 삭제하세요.
other-sections-hint = 두 대회 모두 대진을 편성하기 전에만 가능합니다.
who-moves = 옮길 참가자
to-section = 옮겨 갈 부문
section-to-merge = 통합할 부문
entry-moved = { $name } 님을 “{ $event }” 부문으로 옮겼습니다.
merge-section-question = “{ $event }” 부문을 이 대회에 통합하시겠습니까?
merge-section-effect = 그 부문의 참가자({ $count })는 중도 포기자를 빼고 이 대회로 옮겨지며, 원래 부문에서는 빠집니다. 이들의 순위표는 카테고리로 따로 유지됩니다.
section-merged = “{ $event }” 부문을 통합했습니다.
outside-limits-question = 부문의 참가 조건에 예외를 두시겠습니까?
outside-limits-effect = 옮길 참가자 중에 출생 연도나 성별 조건을 충족하는지 확인되지 않는 사람이 있습니다.
seed-hint = 각 선수의 참가 등록 당시 레이팅을 이 서버 목록의 레이팅으로 바꿉니다.
seed-question = 레이팅 목록으로 시드를 배정하시겠습니까?
seed-effect = 다음 레이팅이 바뀌며, 참가 번호도 바뀔 수 있습니다:
seeded = 선수 { $count }명에게 목록의 레이팅을 적용했습니다.

## Play-offs

place-is-shared = 공동 { $rank }위가 있습니다
place-shared-by = { $rank }위: { $names }
playoff-players = 순위 결정전 출전자
playoff-games-each = 상대별 대국 수
start-playoff = 순위 결정전 시작
playoff-started = { $rank }위 순위 결정전을 별도의 대회로 만들었습니다.
playoff-under-way = 순위 결정전 진행 중
third-place-offer = 3위 결정전을 하지 않으면 준결승 패자들이 공동 3위가 됩니다.
add-third-place = 3위 결정전 추가
third-place-added = 결승과 같은 라운드에 3위 결정전을 추가했습니다.

## Series

new-series = 새 시리즈
series-created = “{ $name }” 시리즈를 만들었습니다.
series-saved = 시리즈를 저장했습니다.
series-details = 이름과 설명
series-add-event = 대회 추가
series-add-hint = 시리즈의 운영진이 그 대회의 운영진에 합류합니다.
series-event-added = “{ $name }” 대회를 시리즈에 추가했습니다.
series-event-removed = “{ $name }” 대회를 시리즈에서 뺐습니다. 운영진은 그대로입니다.
series-take-out = 빼기
series-none = 이 대회는 시리즈에 속해 있지 않습니다.
series-all = 모든 시리즈
delete-series-effect = 시리즈의 대회는 각각 독립된 대회로 남습니다:

## Cities that name a time zone

zone-utc = 협정 세계시
zone-asia-shanghai = 베이징, 상하이

## Encodings

found-by-itself = 자동 감지
