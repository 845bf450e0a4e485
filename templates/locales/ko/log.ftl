## The page

log-title = 변경 이력
log-filter-round = 라운드
log-filter-game = 대국
log-filter-entry = 선수 또는 팀
log-filter-topic = 변경 종류
log-filter-author = 변경한 사람
log-filter-link = 사용한 개인 링크
log-filter-any = 전체
log-filters = 필터
log-apply = 보기
log-show-all = 전체 보기
log-nothing-found = 조건에 맞는 변경이 없습니다.
log-older = 이전 변경
log-newest = 최신으로 돌아가기
log-details = 세부 내용({ $count })
log-became = 변경 후
log-reason = 사유
log-see-game = 대국 보기
log-see-case = 분쟁 보기
log-day = { $year }년 { $month }월 { $day }일 { $weekday ->
    [1] 월요일
    [2] 화요일
    [3] 수요일
    [4] 목요일
    [5] 금요일
    [6] 토요일
   *[7] 일요일
}
log-topic-results = 결과와 승점
log-topic-moves = 수와 기보
log-topic-rounds = 라운드
log-topic-entries = 참가자
log-topic-cases = 분쟁
log-topic-event = 대회와 설정
log-topic-staff = 운영진

## People, tables and results, in the log and in case files

told-a-user = 삭제된 사용자
told-a-player = 선수 명부에서 삭제된 선수
told-an-entry = 삭제된 참가자
told-event = “{ $name }”
told-an-event = 다른 대회
told-seat-first = 오프닝 측
told-seat-second = 상대 측
told-a-table = 없어진 테이블
told-table = { $round }라운드 { $table }번 테이블({ $first } – { $second })
told-board = { $round }라운드 { $table }번 테이블 { $board }번 보드({ $first } – { $second })
told-game-of-match = { $round }라운드 { $table }번 테이블 제{ $game }국({ $first } – { $second })
told-no-result = 결과 없음
told-result = { $outcome }({ $score })
told-draw = 무승부
told-both = { $results }
told-the-result = 결과
told-the-game = 대국
told-struck-out = 기보에서 삭제
told-written-in = 기보에 추가
told-aspect-of = { $game }: { $aspect }
told-status-active = { $result }
told-status-annulled = 무효
told-status-not_needed = 대국 불필요
told-rewound = 대국을 되돌립니다.
told-rewound-to = 대국을 { $move ->
    [0] 빈 판으로
   *[other] { $move }수 직후의 국면으로
} 되돌립니다.
told-time-added = { $name } 님의 남은 시간을 { $time }만큼 늘립니다.
told-time-taken = { $name } 님의 남은 시간을 { $time }만큼 줄입니다.
told-level-arbiter = 심판
told-level-chief_arbiter = 심판장
told-level-committee = 항소위원회

## Who made a change

log-someone = 알 수 없는 사용자
log-program = { $name }(프로그램 “{ $token }”)
log-unknown = { $who } 님이 변경한 내용은 더 새로운 버전의 Tengen에서만 표시할 수 있습니다.

## The event

log-event_created = { $who } 님이 대회를 만들었습니다.
log-event_changed = { $who } 님이 설정을 변경했습니다.
log-event_finished = { $who } 님이 대회를 종료했습니다.
log-event_reopened = { $who } 님이 대회를 재개했습니다.
log-trf_imported = { $who } 님이 TRF 파일에서 대회를 가져왔습니다.
log-archive_replaced = { $who } 님이 대회를 아카이브로 교체하여 경기 관련 변경 { $count }건이 취소되었습니다. 교체 전 내용은 { $event }에 보관되어 있습니다.
log-kept-as-copy = { $who } 님이 { $event }의 내용을 아카이브로 교체했습니다. 이 사본에는 교체 전 내용이 보관되어 있습니다.
log-series_changed = { $who } 님이 대회가 속한 시리즈를 변경했습니다.
log-series-joined = { $who } 님이 대회를 시리즈에 넣었습니다.
log-series-left = { $who } 님이 대회를 시리즈에서 뺐습니다.
log-playoff_created = { $who } 님이 순위 결정전을 만들었습니다: { $event }.
log-for-place = 대상 순위
log-playoff_settled = { $who } 님이 { $event }의 진행을 종료했습니다. 그 성적으로 이 대회의 동률을 가립니다.
log-staff_changed = { $who } 님이 { $name } 님의 역할을 변경했습니다.
log-staff-appointed = { $who } 님이 { $name } 님을 운영진으로 임명했습니다.
log-staff-dismissed = { $who } 님이 { $name } 님을 운영진에서 제외했습니다.
log-token_created = { $who } 님이 프로그램에 대회 접근 권한을 주었습니다.
log-token_revoked = { $who } 님이 프로그램의 대회 접근 권한을 회수했습니다.

## Entries

log-entry_added = { $who } 님이 { $name }의 참가를 등록했습니다.
log-registration-approved = { $who } 님이 { $name }의 참가 신청을 승인했습니다.
log-first-round = 첫 출전 라운드
log-entry_changed = { $who } 님이 { $name }의 참가 정보를 변경했습니다.
log-checked-in = { $who } 님이 { $name }의 출석을 확인했습니다.
log-entries_checked_in = { $who } 님이 전원의 출석을 확인했습니다.
log-entries-checked-out = { $who } 님이 전원의 출석 확인을 취소했습니다.
log-checked-out = { $who } 님이 { $name }의 출석 확인을 취소했습니다.
log-entry_removed = { $who } 님이 { $name }의 참가 등록을 삭제했습니다.
log-entry_withdrawn = { $who } 님이 { $name }의 중도 포기를 처리했습니다.
log-entry_returned = { $who } 님이 { $name }의 복귀를 처리했습니다.
log-entries_imported = { $who } 님이 명단 파일로 선수들을 참가 등록했습니다.
log-team_changed = { $who } 님이 { $name } 팀을 변경했습니다.
log-bye_changed = { $who } 님이 { $name }의 { $round } 부전 휴식을 변경했습니다.
log-bye-given = { $who } 님이 { $name }에게 { $round } 부전 휴식을 주었습니다.
log-bye-cancelled = { $who } 님이 { $name }의 { $round } 부전 휴식을 취소했습니다.
log-bye = 부전 휴식
log-points_adjusted = { $who } 님이 { $name }의 승점을 조정했습니다.
log-adjustment_removed = { $who } 님이 { $name }의 승점 조정을 취소했습니다.
log-lots_drawn = { $who } 님이 참가 번호를 추첨했습니다.
log-seed = 다음 시드 값으로 추첨을 재현할 수 있습니다: { $seed }.
log-lots_undone = { $who } 님이 추첨을 취소하여 참가 번호가 레이팅순이 되었습니다.
log-seeded_from_ratings = { $who } 님이 레이팅 목록에서 선수들의 레이팅을 가져왔습니다.
log-registration_received = 참가 신청이 접수되었습니다.
log-registration_declined = { $who } 님이 참가 신청을 거절했습니다.
log-qualifiers_entered = { $who } 님이 { $event }에서 올라온 진출자를 참가 등록했습니다.
log-section_emptied = { $who } 님이 이 부문의 참가자를 { $event } 쪽으로 옮겼습니다.
log-section_merged = { $who } 님이 { $event }을(를) 이 부문에 통합했습니다.
log-entered = 참가 등록
log-taken-out = 제외
log-player_details_changed = { $who } 님이 선수 명부에서 { $name } 님의 정보를 변경했습니다.
log-player_erased = { $who } 님이 { $name } 님의 개인 정보를 지웠습니다.
log-players_merged = { $who } 님이 선수 명부에 있던 { $name } 님의 두 항목을 통합했습니다.
log-field-checked-in = 출석 확인
log-field-paid = 납부
log-field-fixed-table = 고정 테이블
log-field-labels = 라벨
log-field-playoff-score = 순위 결정전 또는 추첨
log-field-name = 이름
log-field-captain = 주장
log-field-starts-at = 시작
log-field-ends-at = 종료

## Rounds. In Russian, the round is in the genitive.

log-round = { $round }라운드
log-a-round = 어느 라운드
log-round_paired = { $who } 님이 { $round } 대진을 초안으로 편성했습니다.
log-draft_edited = { $who } 님이 { $round } 초안을 수정했습니다.
log-draft_deleted = { $who } 님이 { $round } 초안을 삭제했습니다.
log-round_published = { $who } 님이 { $round } 대진을 공개했습니다.
log-round_repaired = { $who } 님이 공개된 { $round } 대진을 변경했습니다.
log-round_unpaired = { $who } 님이 { $round } 대진을 취소했습니다.
log-round_locked = { $who } 님이 { $round } 결과를 잠갔습니다.
log-round_unlocked = { $who } 님이 { $round } 결과의 잠금을 해제했습니다.
log-round_times_changed = { $who } 님이 { $round } 시간을 변경했습니다.
log-lineup_handed_in = { $who } 님이 { $name }의 { $round } 오더를 제출했습니다.
log-lineups_revealed = { $who } 님이 { $round } 오더를 공개했습니다.
log-lineups-fell-due = 제출 기한이 되어 { $round } 오더가 공개되었습니다.
log-table = { $table }번 테이블
log-without-a-game = 대국 없음
log-nobody = 없음
log-game-held = { $result }, { $count ->
    [0] 기보 없음
   *[other] 기보 { $count }수
}
log-despite = 다음 경고에도 불구하고 진행했습니다: { $warnings }.
log-despite-rematch = 재대결
log-despite-kept_apart = 대진 회피 대상끼리의 대결
log-despite-second_bye = 두 번째 부전 휴식
log-despite-three_in_a_row = 3회 연속 같은 측 배정
log-despite-seat_imbalance = 오프닝 측과 상대 측 배정의 3회 차이
log-despite-off_schedule = 일정에 없는 대진
log-despite-unavailable = 출전할 수 없는 선수
log-despite-unpaired = 테이블이 배정되지 않은 선수
log-despite-stale_draft = 최신 상태가 아닌 초안
log-despite-results_missing = 미입력 결과
log-despite-not_checked_in = 출석 확인을 하지 않은 선수
log-despite-no_show = 직전 라운드에 불참한 선수
log-despite-too_many_rounds = 참가자 수에 비해 너무 많은 라운드
log-despite-disputed = 분쟁 중인 대국

## Games

log-actions_added = { $who } 님이 { $game }의 기보에 { $count ->
    [0] 내용을 추가했습니다
   *[other] { $count }수를 입력했습니다
}.
log-record_replaced = { $who } 님이 { $game }의 기보를 새로 입력했습니다.
log-record-entered = { $who } 님이 { $game }의 기록지를 입력했습니다.
log-draw_offered = { $who } 님이 { $game }에서 무승부를 제안했습니다.
log-offered-by = 제안자
log-action_taken_back = { $who } 님이 { $game }의 기보를 되돌렸습니다.
log-time_left_noted = { $who } 님이 { $game }의 남은 시간을 기록했습니다.
log-result_entered = { $who } 님이 { $game }의 결과를 입력했습니다: { $result }.
log-some-result-entered = { $who } 님이 { $game }의 결과를 입력했습니다.
log-result_changed = { $who } 님이 { $game }의 결과를 정정했습니다.
log-result_cleared = { $who } 님이 { $game }의 결과를 취소했습니다.
log-results_entered = { $who } 님이 여러 결과를 한꺼번에 입력했습니다.
log-played-black = 흑을 잡은 선수

## Cases. In Russian, the case is in the dative.

log-a-case = 분쟁
log-case-at = { $game }의 분쟁
log-case-concerning = { $names } 관련 분쟁
log-dispute_opened = { $who } 님이 { $case } 건을 제기했습니다.
log-dispute_ruled = { $who } 님이 { $case }에 대해 판정했습니다.
log-claim-dismissed = { $who } 님이 { $case }에서 이의를 기각했습니다.
log-ruling-upheld = { $who } 님이 { $case }의 판정을 유지했습니다.
log-ruling-overturned = { $who } 님이 { $case }의 판정을 번복했습니다.
log-decided-by = 심리 주체
log-dispute_appealed = { $who } 님이 { $case }의 판정에 항소했습니다.
log-dispute_withdrawn = { $who } 님이 { $case }에서 이의 또는 항소를 취하했습니다.
log-claim-withdrawn = { $who } 님이 { $case }에서 이의를 취하했습니다.
log-appeal-withdrawn = { $who } 님이 { $case }에서 항소를 취하했습니다.
log-statement_added = { $who } 님이 { $case }에 진술을 추가했습니다.
log-attachment_added = { $who } 님이 { $case }에 사진 또는 스캔본을 추가했습니다.

## Settings

log-true = 예
log-false = 아니요
log-none = 설정 안 함
log-public = 모든 사람
log-private = 운영진과 선수
log-baku = 바쿠 방식
log-leavers-strike_out = 성적 말소
log-leavers-forfeit = 남은 대국 기권패
log-unplayed-face_value = 받은 승점 그대로
log-unplayed-fide = FIDE 방식
log-tie-playoff = 순위 결정전 실시
log-tie-holder = 보유자가 타이틀 방어
log-tie-draw = 동점으로 확정
log-bond-club = 같은 클럽 선수
log-bond-country = 같은 국가 선수
log-scoring = 승 { $win }, 무 { $draw }, 패 { $loss }, 부전 휴식 { $bye }
log-born-from = { $year }년 또는 그 이후 출생
log-born-to = { $year }년 또는 그 이전 출생
log-apart-from = { $names }({ $from }라운드부터)
log-apart-until = { $names }({ $from }~{ $to }라운드)
log-setting-name = 이름
log-setting-teams = 단체전
log-setting-boards = 보드 수
log-setting-scoring = 승점
log-setting-match-points = 매치 승점
log-setting-eligibility = 참가 자격
log-setting-format = 경기 방식
log-setting-opening-rule = 오프닝 룰
log-setting-wins = 오목과 금수
log-setting-players-enter-actions = 선수가 직접 수 입력
log-setting-move-delay-seconds = 수 공개 지연(초)
log-setting-time-control = 제한 시간
log-setting-time-zone = 시간대
log-setting-location = 장소
log-setting-description = 설명
log-setting-start-date = 시작일
log-setting-end-date = 종료일
log-setting-visibility = 공개 범위
log-setting-rated = 레이팅에 반영
log-setting-rounds = 라운드 수
log-setting-cycles = 리그 반복 횟수(풀리그 전용)
log-setting-games-per-pairing = 라운드 또는 매치당 대국 수
log-setting-first-table = 첫 테이블 번호
log-setting-top-seed-opens = 1라운드에서 1번이 오프닝 측
log-setting-acceleration = 가속 대진
log-setting-keep-apart = 대진 회피
log-setting-require-check-in = 출석 확인 필수
log-setting-registration-open = 선수의 참가 신청 허용
log-setting-appeal-minutes = 항소 기한(분)
log-setting-second-warning-loses = 한 대국에서 경고 2회 시 패배
log-setting-entry-fee = 참가비
log-setting-late-entry-bye = 늦은 참가로 빠진 라운드
log-setting-early-leavers = 풀리그 조기 포기자
log-setting-tiebreaks = 타이브레이크
log-setting-unplayed = 두지 않은 라운드의 타이브레이크 계산
log-setting-unrated-rating = 레이팅 없는 선수의 적용 레이팅
log-setting-categories = 카테고리
log-setting-reserves = 후보 선수
log-setting-empty-boards = 비워 둘 수 있는 보드 수
log-setting-primary = 순위 우선 기준
log-setting-lineup-minutes = 오더 마감(라운드 시작 몇 분 전)
log-setting-tie = 동점일 때
log-setting-playoff-games = 순위 결정전 1회당 대국 수
log-setting-holder = 타이틀 보유자
log-setting-third-place = 3위 결정전
