## The list of events, and a series

programme-running = 진행 중
programme-upcoming = 예정
programme-finished = 지난 대회
event = 대회
champion-of = 우승 · { $event }
story-seeded = 시드:
story-qualified-from = “{ $event }”에서 진출:
story-qualifies = 진출
story-playoff = 이 선수들은 동률이므로 순위 결정전으로 순위를 가립니다.

## An event's first page

event-desk = 이 대회의 운영 데스크
about-event = 대회 소개
how-to-enter = 참가 방법
entering-open = 참가 신청을 받고 있습니다. 주최자가 승인하면 참가자 명단에 오릅니다.
entering-by-organizer = 참가 접수는 주최자가 직접 받습니다. 여기에는 신청 양식이 없습니다.
entering-fee = 참가비는 { $fee }입니다.
entering-no-limits = 나이와 성별 제한이 없습니다.
entering-check-in = 선수는 첫 라운드 전에 출석 확인을 해야 합니다.
entered-so-far = 현재 참가자 수: { $count }
games-finished = { $total }국 중 { $count }국 종료
round-starts = { $round } 시작: { $time }
all-pairings = 전체 대진
all-boards = 전체 보드
all-standings = 전체 순위표
top-places = 상위권
winners = 입상자
follow-game = 현재 국면으로 돌아가기

## Pairings and tables

find-name = 이름 찾기
nobody-of-that-name = 이 라운드에서 해당 이름을 찾지 못했습니다.
points-so-far = { $points }점
key-opens = ▸ 오프닝 측
games-in-a-match = 매치당 대국 수
game-number = 제{ $number }국
report-interim = 중간 보고서
key-playoff = ‘순위 결정전’ 열의 숫자는 득점이 아니며, 클수록 결정전 순위가 높다는 뜻입니다.
key-ratings = 레이팅은 이 대회에 참가 등록할 당시의 값입니다.
key-upper-opens = 위쪽 선수가 오프닝 측이며, 결과에도 그 선수의 점수가 먼저 나옵니다.
why-these-pairings = 대진 편성 이유
later-rounds = 이후 라운드
schedule-may-change = 첫 라운드 전까지는 참가자와 추첨에 따라 바뀝니다.
standings-final = 최종 라운드 종료 후
standings-before-start = 첫 라운드 시작 전
during-round = { $round }라운드 진행 중 · 남은 대국: { $count }
column-tiebreak = TB{ $number }
column-performance-short = 퍼포먼스
other-events = 선수 페이지
crosstable-key = 각 라운드의 결과 아래에는 상대 번호가 있으며, 이 행의 참가자가 오프닝 측이면 ▸ 표시가 붙습니다. ○ 표시는 부전 휴식과 그 승점, – 표시는 대국 없음을 뜻합니다.
crosstable-key-opponents = 각 칸은 그 행의 참가자가 열 번호에 해당하는 상대에게 거둔 결과입니다.
crosstable-key-signs = 1은 승, ½은 무승부, 0은 패이며 +는 기권승, −는 기권패입니다.
crosstable-key-teams = 팀의 결과는 각 보드 결과의 합입니다.
place-and-date = 장소와 날짜

## Knockouts and matches

eliminated = 탈락
knockout-order = 순위는 각 선수가 어디까지 올라갔는지에 따라 정합니다. 같은 라운드에서 탈락한 선수는 매치나 타이브레이크로 가리지 않는 한 공동 순위입니다.
bracket-key = 이름 앞의 숫자는 시드입니다. 부전 휴식은 상위 시드에게 돌아가며, 상위 시드끼리는 최대한 늦게 만납니다.
match-of-games = 이 매치의 대국 수: { $count }.
match-won = { $name } 측이 매치에서 승리했습니다.
match-title-kept = { $name } 측이 타이틀을 방어했습니다.
match-title-kept-level = 매치가 동점으로 끝나 { $name } 측이 타이틀을 방어했습니다.
match-title-taken = { $name } 측이 타이틀을 획득했습니다.
match-without-winner = 매치가 승자 없이 끝났습니다.

## The hall screen

hall-show = 표시 내용
hall-list-tables = 테이블순 대진
hall-list-names = 이름순 대진
hall-list-standings = 순위표
hall-seconds = 페이지당 표시 시간(초)
hall-apply = 적용

## The search for games

search-player = 선수
search-which = 어느 “{ $name }”입니까?
search-no-such-name = “{ $name }”에 해당하는 이름이 없습니다.
search-no-games = 종료된 대국 중 검색 조건에 맞는 것이 없습니다.
filter-remove = 이 조건 없이 검색

## Opening rules

rules-explained = 오프닝 룰 안내
rules-purpose = 자유롭게 두면 흑이 이깁니다. 오프닝 룰은 승부의 균형을 맞춥니다. 한 선수가 처음 몇 개의 돌을 놓으면 상대는 원하는 색을 고를 수 있습니다.
rules-openings = 26가지 주형
rules-openings-hint = 처음 세 돌은 판을 돌리거나 뒤집어 보면 이 중 하나가 됩니다. 주형을 누르면 그 주형의 대국을 볼 수 있습니다.
rule-championships = 세계 선수권 대회: { $years }
rule-how-to-read = 오프닝 측이 흑으로 시작합니다. 스왑 후의 “흑”과 “백”은 그 시점에 해당 색을 잡은 선수를 뜻합니다. 그림은 진행의 한 예입니다. 돌은 음영으로 표시한 네모 안에 놓아야 하며, 세모는 5수 후보입니다.
rule-then = 그다음부터는 번갈아 어디에나 둡니다. 오목을 만들면 이깁니다. 흑은 삼삼, 사사, 장목을 두면 집니다.
rule-example = 이 단계의 예
rule-statistics = 이 룰의 대국 통계
