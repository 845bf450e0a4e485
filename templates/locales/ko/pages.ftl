## Every page

skip-to-content = 본문으로 건너뛰기
language = 언어
sections = 메뉴
events = 대회
analysis = 분석판
desk = 운영 데스크
sign-in = 로그인
sign-out = 로그아웃
username = 사용자 이름
password = 비밀번호
print = 인쇄
search = 검색
save = 저장
cancel = 취소
older = 이전 대회
nothing-yet = 아직 내용이 없습니다.
not-possible = 처리하지 못했습니다
error-form_expired = 양식이 만료되었습니다. 페이지를 새로 고친 뒤 다시 보내세요.

## An event

overview = 개요
start-list = 참가자 명단
pairings = 대진
standings = 순위표
crosstable = 크로스테이블
hall-screen = 대회장 화면
report = 최종 보고서
scoresheets = 기록지
check-in-list = 출석 확인 명단
schedule = 일정
format = 경기 방식
format-round_robin = 풀리그
format-swiss = 스위스
state-upcoming = 예정
state-running = 진행 중
state-finished = 종료
opening-rule = 오프닝 룰
wins = 오목과 금수
wins-automatic = 즉시 대국 종료
wins-claimed = 선언해야 인정
time-control = 제한 시간
clock-fischer = { $minutes }분 + 매 수 { $seconds }초
clock-periods = { $minutes }분, 이후 { $period }분마다 { $moves }수
clock-periods-with-quota = { $minutes }분에 { $quota }수, 이후 { $period }분마다 { $moves }수
clock-byo_yomi = { $minutes }분, 이후 초읽기 { $seconds }초 { $periods }회
tiebreaks = 타이브레이크
players = 선수
rounds = 라운드
round = 라운드
round-number = { $round }라운드
venue-time = 시각은 개최지 기준입니다: { $zone }.
day-and-time = { $day } { $time }
time-on-day = { $day } { $time }
after-round = { $round }라운드 종료 후
everyone = 전체
struck-out = 조기 포기로 성적 말소
follow-on-your-phone = 휴대전화로 보기

## Tables

column-number = 번호
column-rank = 순위
column-name = 이름
column-country = 국가
column-club = 클럽
column-rating = 레이팅
column-points = 승점
column-table = 테이블
column-opens = 오프닝 측
column-second = 상대 측
column-result = 결과
column-opponent = 상대
column-performance = 퍼포먼스
column-present = 출석
by-table = 테이블순
by-name = 이름순
why = 이유
draft = 초안
locked = 잠김
withdrawn = 중도 포기
results-changed = 이 라운드의 대진 편성 후 이전 결과가 정정되었습니다. 대진은 그대로 유지됩니다.
see-game = 대국
byes = 대국 없음
adjustments = 승점 가감
cut-terms = 취소선이 그어진 값은 계산에서 빠집니다.

byekind-pairing = 부전 휴식
byekind-full = 부전 휴식(승리 승점)
byekind-half = 부전 휴식(절반 승점)
byekind-zero = 부전 휴식(승점 없음)
byekind-rest = 쉬는 라운드
byekind-absent = 불참
byekind-not_entered = 미등록

tiebreak-buchholz = 부흐홀츠
tiebreak-buchholz_cut1 = 부흐홀츠 컷 1
tiebreak-buchholz_cut2 = 부흐홀츠 컷 2
tiebreak-buchholz_cut3 = 부흐홀츠 컷 3
tiebreak-buchholz_median1 = 미디언 부흐홀츠
tiebreak-buchholz_median2 = 미디언 부흐홀츠 2
tiebreak-sonneborn_berger = 베르거
tiebreak-direct_encounter = 승자승
tiebreak-wins = 승수
tiebreak-games_won = 실제 대국 승수
tiebreak-progressive = 누진 승점
tiebreak-koya = 코야
tiebreak-average_opponent_rating = 상대 레이팅
tiebreak-opponents_buchholz = 상대 부흐홀츠
tiebreak-playoff = 순위 결정전

## A game

opening = 주형
moves = 수순
record-disagrees = 기보상의 결과가 공식 결과와 다릅니다.

## The analysis board

analysis-hint = 교차점을 눌러 국면을 만들거나 기보를 붙여 넣으세요. 그런 다음 ‘판별’을 고르고 교차점을 누르면 둘 수 있는 이유나 금수인 이유가 표시됩니다.
analysis-tool = 눌렀을 때의 동작
analysis-no-point = “{ $word }”은(는) 판 위의 점이 아닙니다. 좌표는 a1부터 o15까지입니다.
analysis-no-game = 기보를 읽을 수 없습니다. h8 h9 h10처럼 수순을 쓰거나 SGF 또는 PSQ 파일 전체를 붙여 넣으세요.
analysis-stones = 흑 { $black }개, 백 { $white }개
analysis-makes = { $fouls } 발생
analysis-none-forbidden = 금수 자리가 없습니다.
analysis-back = 국면으로 돌아가기
analysis-key = 빨간 띠는 실제로 성립하는 줄이고, 네모는 그 줄을 완성하는 자리입니다. 파란 띠는 그렇게 보일 뿐이며 × 자리 때문에 성립하지 않습니다.
tool-judge = 판별
tool-black = 흑
tool-white = 백
tool-erase = 지우기
paste-moves = 기보 입력 또는 붙여 넣기(표기법 무관)
set-up = 배치
clear = 판 비우기
forbidden-points = 흑의 금수 자리
winning-points = 흑이 오목을 만드는 자리

## The scoresheet

sheet-date = 날짜
sheet-swaps = 스왑(몇 수 후)
sheet-offers = 5수 후보 개수
sheet-not-picked = 선택되지 않은 후보
sheet-black = 최종 흑
sheet-time-left = 남은 시간
sheet-signature = 서명

## The desk

users = 사용자
new-user = 새 사용자
role = 역할
role-admin = 관리자
role-organizer = 주최자
role-member = 회원
role-chief_arbiter = 심판장
role-arbiter = 심판
role-scorer = 기록원
role-committee = 항소위원회
new-password = 새 비밀번호
staff = 운영진
add = 추가
remove = 삭제
new-event = 새 대회
create = 만들기
preset = 프리셋
swiss-rounds = 라운드 수(스위스 전용)
cycles = 리그 반복 횟수(풀리그 전용)
location = 장소
start-date = 시작일
end-date = 종료일
time-zone = 시간대
require-check-in = 출석 확인 필수
settings = 설정
next-step = 다음 할 일
next-enter = 선수를 참가 등록하세요.
next-enter-teams = 팀을 참가 등록하세요.
next-check-in = 선수의 출석을 확인한 뒤 1라운드 대진을 편성하세요.
next-pair = { $round }라운드 대진을 편성하세요.
next-publish = { $round }라운드 초안을 검토하고 공개하세요.
next-results = { $round }라운드 결과를 입력하세요. 미입력: { $count }건.
next-finish = 모든 결과가 입력되었습니다. 대회를 종료하세요.
next-done = 대회가 종료되었습니다. 기보는 계속 입력할 수 있습니다.
go = 이동
pair-round = { $round }라운드 대진 편성
pair-by-hand = 수동 편성
allow-rematches = 재대결을 허용하여 편성
draw-lots = 추첨
compatriots-apart = 같은 국가 선수끼리 만나지 않는 마지막 라운드 수
finish = 대회 종료
finish-early = 조기 종료
reopen = 대회 재개
entries = 참가자
find-player = 선수 찾기(로마자 또는 원어)
from-register = 선수 명부에 있는 선수
enter-player = 참가 등록
who-is-this = 어느 선수입니까?
may-be-registered = 이미 선수 명부에 있는 사람일 수 있습니다.
is-someone-else = 다른 사람: 새 선수로 추가
walk-in = 새 선수
family-name = 성
given-name = 이름(성 제외)
native-name = 원어 이름
check-in = 출석 확인
more = 더 보기
withdraw = 중도 포기
come-back = 복귀
open-game = 끝나지 않은 대국
open-forfeit = 기권패 처리
open-loss = 패배 처리
open-keep = 그대로 두기
give-bye = 부전 휴식 부여
requested-byes = 요청된 부전 휴식
publish = 공개
delete-draft = 초안 삭제
dissolve = 테이블 해체
add-table = 테이블 추가
pair-rest = 남은 참가자 모두 편성
lock = 라운드 잠금
unlock = 라운드 잠금 해제
unpair = 라운드 대진 취소
result-wins = { $name } 승
result-draw = 무승부
result-forfeit = { $name } 기권승
result-double-forfeit = 양측 기권패
result-missing = 미입력
enter-record = 기보 입력
send = 보내기
confirm = 확인하세요
reason = 사유(변경 이력에 기록)
go-ahead = 진행

## More of an event

boards = 보드
moves-delayed = 대국이 끝날 때까지 수가 { $seconds }초 늦게 표시됩니다.

## Records

records = 기보
records-missing = 기보 없음
records-disagreeing = 기보와 결과 불일치
move-table = 이 테이블로 이동

## Players and entries

grade = 단급 또는 타이틀
external-id = 외부 ID
gender = 성별
gender-female = 여성
gender-male = 남성
gender-other = 기타
birth-date = 생년월일
birth-year = 또는 출생 연도
email = 이메일
phone = 전화번호
account = 계정
link = 이 선수에 연결
unlink = 연결 해제
own-password = 비밀번호 변경
current-password = 현재 비밀번호
fixed-table = 고정 테이블
labels = 라벨(쉼표로 구분)
playoff-score = 순위 결정전 또는 추첨
paid = 납부
owed = 미납
overpaid = 초과 납부
leaving = 대회 중도 포기
entry-hint = 이름을 누르면 부전 휴식, 중도 포기 등 세부 사항이 열립니다.
lots-by-hand = 직접 추첨한 결과 입력
undo-lots = 레이팅순 번호로 되돌리기

## Settings

description = 설명
visibility = 공개 범위
visibility-public = 모든 사람
visibility-private = 운영진과 선수
entry-fee = 참가비
move-delay-seconds = 수 공개 지연(초)
rated = 레이팅에 반영
games-per-pairing = 라운드 또는 매치당 대국 수
early-leavers = 풀리그 조기 포기자
leavers-strike_out = 성적 말소
leavers-forfeit = 남은 대국 기권패
acceleration = 가속 대진
acceleration-none = 없음
acceleration-baku = 바쿠 방식
late-entry-bye = 늦은 참가로 빠진 라운드
top-seed-opens = 1라운드에서 1번이 오프닝 측
keep-apart = 대진 회피
keep-apart-by = 회피 대상
bond-club = 같은 클럽 선수
bond-country = 같은 국가 선수
bond-entries = 지정한 선수
from-round = 시작 라운드
to-round = 끝 라운드
win = 승리 시 승점
draw = 무승부 시 승점
loss = 패배 시 승점
pairing-bye = 부전 휴식 승점(승리와 다를 때)
unplayed = 두지 않은 라운드의 타이브레이크 계산
unplayed-face_value = 받은 승점 그대로
unplayed-fide = FIDE 방식
unrated-rating = 레이팅 없는 선수의 적용 레이팅
categories = 카테고리
born-from = 출생 연도(부터)
born-to = 출생 연도(까지)
ranks = 단급(쉼표로 구분)
label = 라벨
clock-kind-fischer = 시간 가산 방식
clock-kind-periods = 구간별 규정 수 방식
clock-kind-byo_yomi = 초읽기 방식
main-seconds = 기본 시간(분)
increment-seconds = 매 수 추가 시간(초)
main-moves = 기본 시간 내 규정 수
period-minutes = 구간당 시간(분)
period-seconds = 초읽기 시간(초)
period-moves = 구간당 규정 수
periods = 초읽기 횟수
starts-at = 시작
ends-at = 종료
delete-event = 대회 삭제
delete-player = 선수 삭제

## Cases

cases = 분쟁
case-number = 분쟁 { $number }
open-case = 분쟁 제기
next-rule = 판정을 기다리는 분쟁이 있습니다.
disputed = 분쟁 중
disqualified = 실격
game-disputed = 이 대국은 분쟁 중입니다.
game-annulled = 이 대국은 무효가 되어 성적에 반영되지 않습니다.
result-by-ruling = 판정으로 정해진 결과입니다.
by-ruling = 판정에 따름
action = 쟁점이 된 행위
summary = 이의 내용
parties = 당사자
frozen-record = 분쟁 제기 당시의 기보
statements = 진술과 사진
add-statement = 진술 추가
add-photograph = 사진 또는 스캔본 추가
text = 진술
file = 파일
caption = 자료 설명
ruling = 판정
grounds-of-ruling = 사유
articles = 조항(쉼표로 구분)
remedies = 조치
keep = 남길 행위 수
seconds = 초(+ 또는 −)
preview = 미리 보기
decision = 원판정
votes = 표결
appeal = 항소
grounds = 항소 이유
appeal-minutes = 항소 기한(분)
second-warning-loses = 한 대국에서 경고 2회 시 패배

## Registration and tokens

register = 이 대회에 참가 신청
registration-open = 선수의 참가 신청 허용
registration-sent = 참가 신청이 접수되었습니다. 주최자가 승인하면 참가자 명단에 오릅니다.
registrations = 참가 신청
approve = 승인
decline = 거절
api-tokens = 프로그램용 API 토큰
token-once = 지금 토큰을 복사하세요. 다시 표시되지 않습니다.
revoke = 폐기

## The log

log = 변경 이력
logged-action_taken_back = 행위 되돌림
logged-actions_added = 수 입력
logged-adjustment_removed = 조정 취소
logged-attachment_added = 분쟁에 파일 추가
logged-bye_changed = 부전 휴식 변경
logged-dispute_appealed = 판정에 항소
logged-dispute_opened = 분쟁 제기
logged-dispute_ruled = 판정
logged-dispute_withdrawn = 이의 또는 항소 취하
logged-draft_deleted = 초안 삭제
logged-draft_edited = 초안 수정
logged-draw_offered = 무승부 제안
logged-entry_added = 참가 등록
logged-entry_changed = 참가 정보 변경
logged-entry_removed = 참가자 삭제
logged-entry_returned = 복귀
logged-entry_withdrawn = 중도 포기
logged-event_changed = 설정 변경
logged-event_created = 대회 생성
logged-event_finished = 대회 종료
logged-event_reopened = 대회 재개
logged-lots_drawn = 추첨
logged-lots_undone = 추첨 취소
logged-player_details_changed = 선수 정보 변경
logged-points_adjusted = 승점 조정
logged-record_replaced = 기보 교체
logged-registration_declined = 참가 신청 거절
logged-registration_received = 참가 신청 접수
logged-result_changed = 결과 정정
logged-result_cleared = 결과 취소
logged-result_entered = 결과 입력
logged-results_entered = 결과 일괄 입력
logged-round_locked = 라운드 잠금
logged-round_paired = 라운드 대진 편성
logged-round_published = 라운드 공개
logged-round_repaired = 대진 수정
logged-round_times_changed = 시간 변경
logged-round_unlocked = 라운드 잠금 해제
logged-round_unpaired = 라운드 대진 취소
logged-staff_changed = 운영진 변경
logged-statement_added = 진술 추가
logged-time_left_noted = 남은 시간 기록
logged-token_created = API 토큰 발급
logged-token_revoked = API 토큰 폐기
no-committee = 항소위원회가 결정해야 하지만 표결할 수 있는 위원이 없습니다. 주최자가 ‘운영진’에서 위원을 임명해야 합니다.
