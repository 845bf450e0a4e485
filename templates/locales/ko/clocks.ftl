## The clock

clocks = 시계
span-short = { $time }
span-days = { $days }일
span-days-and-hours = { $days }일 { $hours }시간
clock-correspondence = 각자 { $main }, 한 수당 최대 { $move }
moves-due = { $count }수 남음
error-game_not_started = 대국이 아직 시작되지 않았습니다. 시계가 작동할 때까지 기다리세요.
error-clock_paused = 심판의 조치나 진행 중인 분쟁으로 대국이 일시 정지되었습니다. 재개될 때까지 기다리세요.
error-time_is_up = 입력이 도착하기 전에 시간이 다 되었습니다.
error-no_clock = 작동 중인 시계가 없습니다. 대국이 끝났거나 아직 열리지 않았거나, 이 대회의 시계를 서비스에서 관리하지 않습니다.
fault-needed_by_server_clocks = 서비스에서 적용할 제한 시간을 선택하세요

## At the board

game-awaits-earlier = 앞 대국이 끝나면 이 대국이 시작됩니다.
game-not-started = 대국이 아직 시작되지 않았습니다
game-paused = 심판이 일시 정지함
game-paused-by-case = 분쟁 판정 시까지 일시 정지
game-starts-in = 대국 시작까지
game-starts-at = { $time } 시작
clock-runs-in = 시계 작동까지
move-due-by = { $time }까지 착수해야 합니다.
on-leave-until = { $name } 님은 { $time }까지 휴가 중입니다.
drawn-by-length = 대회의 최대 수에 도달해 무승부가 되었습니다. 필승을 입증할 수 있는 선수는 분쟁을 제기할 수 있습니다.
out-of-touch-at-board = 연결이 끊겼습니다. 내 시계가 가고 있을 수 있습니다.
sound-on-turn = 내 차례에 소리 알림
absentee-forfeits-in = { $name } 님이 아직 오지 않았습니다. 기권패까지
did-not-show-up = 제시간에 오지 않음: { $names }.
draw-offered-by-opponent = 상대가 무승부를 제안했습니다.
seat-is-yours = 나
no-game-in-round = { $round }라운드에는 내 대국이 없습니다.
go-to-move-due = 다음: { $name } 님과의 대국에서 내 차례
let-play = 대국 허용
let-play-question = 결과를 취소하고 대국을 허용하시겠습니까?
let-play-effect = 시계가 즉시 작동하고, 지각 허용 시간이 있으면 처음부터 다시 계산합니다. 이번 불참으로 중도 포기 처리된 선수는 복귀합니다.
game-goes-on = 대국이 진행됩니다.

## A player's own page

say-ready = 준비 완료
you-are-ready = 준비를 마쳤습니다.
board-opens-itself = 판은 자동으로 열립니다.
opponent-ready = { $name } 님이 준비를 마쳤습니다.
opponent-not-ready = { $name } 님은 아직 준비되지 않았습니다.
own-time-left = 대국이 진행 중입니다. 남은 시간:
round-starts-in = 다음 라운드 시작까지
keep-page-open = 이 탭을 열어 두세요. 대국이 시작될 때마다 그 대국으로 이동합니다.
next-game = 다음: { $round }라운드, 상대 { $name }
own-running-games = 내 대국과 대국별 남은 시간
own-moves-due = 내 차례인 대국 { $count }개
own-first-deadline = 가장 빠른 기한은 { $time }입니다.
own-no-move-due = 지금은 둘 대국 없음
own-no-move-due-detail = 내 시계는 모두 멈춰 있습니다.
own-move-due-by = 내 차례, { $time }까지
their-move-due-by = 상대 차례, { $time }까지
leave = 휴가
leave-length = 일수
game-will-open = { $name } 님과의 대국이 곧 여기서 열립니다.
own-lateness = { $time } 지각 시 기권패
leave-length-hint = 지금부터 하루 단위로 계산합니다.
leave-days-left = 휴가가 { $count }일 남았습니다.
own-leave-until = 내 시계는 { $time }까지 멈춥니다.
take-leave = 휴가 사용
take-leave-question = 휴가 { $count }일을 사용하시겠습니까?
take-leave-effect = 이 대회의 모든 대국에서 내 시계가 멈춥니다. 휴가 중에도 착수할 수 있으며, 사용한 일수는 돌려받을 수 없습니다.
leave-taken = 내 시계가 멈췄습니다.
fault-days_of_leave = 1일 이상, 남은 휴가인 { $count }일 이하로 입력하세요
fault-no_leave = 이 대회에는 휴가가 없습니다

## The arbiter's screen

next-watch-games = 라운드가 공개되었습니다. 대국은 자동으로 시작되고 끝납니다.
no-game-on-the-clock = 시계가 작동 중인 대국이 없습니다. 라운드가 공개되면 여기에 표시됩니다.
games-on-count = 대국 { $count }개 진행 중
not-connected-count = { $count }명 미접속
moves-made = { $count }수
presence-connected = 접속 중
presence-away = 연결 끊김
presence-not_seen = 아직 접속 안 함
pause-clock = 일시 정지
resume-clock = 재개
pause-round = 모두 일시 정지
resume-round = 모두 재개
table-paused = { $table }번 테이블을 일시 정지했습니다.
table-resumed = { $table }번 테이블을 재개했습니다.
round-paused = { $round }라운드의 시계를 일시 정지했습니다.
round-resumed = { $round }라운드의 시계가 다시 작동합니다.
adjust-clock = 시간 추가·차감
whose-clock = 대상 선수
clock-unit-minutes = 분(예: 2 또는 0.5)
clock-unit-days = 일(예: 2 또는 0.5)
give-time = 추가
take-time = 차감
fault-clock_amount = 0보다 크고 100 이하인 수를 입력하세요
fault-more_than_is_left = 남은 시간과 같거나 그보다 많습니다. 더 적게 차감하거나 결과를 입력하세요
time-now-left = { $change } 이제 남은 시간은 { $time }입니다.
forfeit-in = 기권패까지

## Automatic rounds

automation-will-pair = { $round }라운드는 { $time }에 자동으로 대진이 편성되고 공개됩니다.
automation-will-publish = { $round }라운드 초안은 { $time }에 자동으로 공개됩니다.
automation-will-finish = 진행 중인 분쟁이 없으면 대회는 { $time }에 자동으로 종료됩니다.
automation-needs-time = 1라운드가 시작되면 이후 라운드는 자동으로 진행됩니다. 설정에서 1라운드 시작 시각을 정하거나, 직접 대진을 편성하고 공개하세요.
automation-stopped = 라운드 자동 진행이 멈췄습니다.
stopped-by-case = 판정을 기다리는 분쟁이 있습니다. 판정이 나면 다시 진행됩니다.
stopped-by-too-few = 대진을 편성할 선수가 두 명 미만입니다. 선수를 더 참가 등록하거나 출석 확인하세요. 또는 대회를 종료하세요.
stopped-by-pairing = 규칙에 맞는 대진이 없습니다. 이 라운드의 대진을 직접 편성하고 공개하거나, 대회를 종료하세요.
stopped-by-warnings = 이 라운드에는 사람이 판단해야 넘어갈 수 있는 경고가 있습니다. 직접 대진을 편성하고 공개하세요.
stopped-by-taking-back = 이 라운드는 수동으로 되돌려졌습니다. 직접 대진을 편성하고 공개하면 이후 라운드가 이어집니다.
stopped-otherwise = 다음 작업이 거부되었습니다. 개요에서 직접 실행해 이유를 확인하세요.

## Leagues

open-league = 모든 라운드 열기
open-league-question = 지금 모든 라운드를 여시겠습니까?
open-league-effect = 참가자 전원({ $count }명)의 모든 라운드({ $rounds }개)를 공개합니다. 이후에는 아무도 합류할 수 없습니다. 시작 시각이 없는 라운드는 즉시 시작됩니다.
league-opened = 모든 라운드가 열렸습니다.
next-season = 다음 시즌
go-next-season = 다음 시즌: 승격과 강등으로 리그 편성
next-season-hint = 각 리그의 인원은 그대로입니다. 각 조의 하위 선수가 강등되고, 빈자리는 모두 아래 리그의 상위 선수로 채웁니다. 같은 리그의 조에는 같은 번호를 지정하세요.
league = 리그
league-level = { $number }부 리그
no-league = 리그 아님
declines-next-season = 다음 시즌 불참
relegated-count = 조별 강등 인원
next-season-name = 새 시즌 이름
fill-anew = 편성할 시즌
new-season = 새 시즌
fill-anew-hint = 지금까지 불참 의사를 밝힌 선수가 선택되어 있습니다. 다시 편성하면 선수의 조가 바뀔 수도 있습니다.
season-preview = 편성 미리 보기
season-fill = 리그 편성
season-filled = 다음 시즌 리그를 편성했습니다.
next-open-league = 모든 라운드를 여세요.
tied-across-groups = 다른 조 선수와 동률
season-tie-question = 동률이 있어도 리그를 편성하시겠습니까?
season-tie = 다음 선수들은 서로 다른 조에서 순위와 승점이 같지만 다른 리그에 배정됩니다: { $names }. 앞 조의 선수가 우선합니다. 나중에 새 시즌에서 옮길 수 있습니다.
log-no-shows = 불참한 라운드 수: { $count }.
promoted = 승격
relegated = 강등
league-unfinished = { $name } 대회가 종료되지 않아 순위가 확정되지 않았습니다. 먼저 종료하세요.
fault-not_in_series = 모든 대회가 이 시리즈에 속해야 합니다
fault-other_leagues = 그 시즌은 조의 수가 다릅니다

## Settings

preset-online_open = 온라인 오픈
preset-correspondence_league = 통신 대국 리그
clock-kind-correspondence = 통신 대국
main-days = 기본 시간(일)
move-days = 한 수 제한(일)
fault-not_days = 0보다 크고 730 이하인 일수를 입력하세요
who-runs-clocks = 시계 관리 방식
who-runs-clocks-hint = 온라인에서는 선수가 자기 페이지에서 착수하고, 시간 초과는 자동으로 판정됩니다.
clocks-announced = 대회장의 시계
clocks-server = 이 서비스(온라인 대국)
card-online = 온라인 대국
lateness-minutes = 지각 허용 시간(분)
lateness-hint = 이때까지 오지 않으면 기권패입니다. 비워 두면 제한 시간이 다 될 때까지 기다립니다.
no-shows-allowed = 중도 포기로 처리할 불참 횟수
blank-for-never = 적용하지 않으려면 비워 두세요.
automatic-rounds = 라운드마다 자동으로 대진 편성 및 공개
automatic-rounds-hint = 일정에 정한 시각에, 또는 이전 라운드가 끝나는 대로 진행합니다.
notice-minutes = 공개 시점(시작 전, 분)
draw-after-move = 무승부가 되는 최대 수
leave-days = 선수별 휴가 일수
fault-wait_in_minutes = 10이나 0.5처럼 분 단위로 입력하세요

## In the log

log-setting-clocks = 시계 관리 방식
log-setting-lateness = 지각 허용 시간
log-setting-no-shows = 중도 포기로 처리할 불참 횟수
log-setting-automatic-rounds = 라운드 자동 진행
log-setting-notice = 라운드 사전 공개 시간
log-setting-draw-after-move = 무승부가 되는 최대 수
log-setting-leave-days = 휴가 일수
log-player_ready = { $who }이(가) { $game }에서 준비를 마쳤습니다.
log-game_forfeited = { $who }이(가) { $game }에서 불참에 따른 기권패를 선언했습니다.
log-clocks_paused = { $who }이(가) { $game }의 시계를 일시 정지했습니다.
log-clocks_resumed = { $who }이(가) { $game }의 시계를 재개했습니다.
log-round-clocks_paused = { $who }이(가) { $round }의 모든 시계를 일시 정지했습니다.
log-round-clocks_resumed = { $who }이(가) { $round }의 모든 시계를 재개했습니다.
log-clock_adjusted = { $who }이(가) { $game }의 시계를 조정했습니다.
log-clocks_restored = { $who }이(가) { $time } 동안 중단되었으며, 이 시간은 어느 시계에서도 차감되지 않았습니다.
log-leave_taken = { $who }이(가) { $name } 님의 휴가를 등록했습니다. 일수: { $days }.
log-automation_stopped = { $who }이(가) 라운드 자동 진행을 멈추고 운영진의 조치를 기다립니다.
logged-player_ready = 선수 준비 완료
logged-game_forfeited = 불참 기권패
logged-clocks_paused = 시계 일시 정지
logged-clocks_resumed = 시계 재개
logged-clock_adjusted = 시계 조정
logged-clocks_restored = 서비스 중단 시간 복구
logged-leave_taken = 휴가 사용
logged-automation_stopped = 라운드 자동 진행 중지
