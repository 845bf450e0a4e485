## The list of cases

case-none-yet = 이 대회에는 제기된 분쟁이 없습니다.
case-about-conduct = 행위 또는 특정 테이블과 무관한 사안
case-conduct-of = { $names }의 행위
case-claimed-by = { $name } 제기, { $time }

## Opening a case

case-choose-subject = 무엇에 관한 분쟁입니까?
case-choose-pairing = 대진 관련
case-choose-match = 매치 전체 관련
case-choose-conduct = 누군가의 행위 또는 특정 테이블과 무관한 사안
case-choose-again = 다시 선택
case-subject-gone = 그 대국이나 테이블에 대해서는 분쟁을 제기할 수 없습니다. 무효가 되었을 수 있습니다.
case-table-of-round = { $round }라운드 { $table }번 테이블
case-board-number = { $number }번 보드
case-game-number = 제{ $number }국
case-claim = 이의 내용
case-claim-hint = 무슨 일이 있었고 무엇을 요청하는지 적으세요.
case-name-move = 문제가 된 수 지정
case-set-up-position = 분석판에 국면 놓기
case-position-attached = 분석판의 국면이 함께 첨부됩니다. 문제가 된 자리는 { $point }입니다.
case-white-replied = 백이 이미 응수함
case-concerns = 대상자
case-also-concerns = 그 밖의 대상자
case-nobody = 없음
case-opened = 분쟁이 접수되었습니다.
fault-bad_case_position = 국면을 읽을 수 없습니다. 분석판에 다시 놓으세요
fault-move_is_gone = 그 수는 더 이상 대국에 없습니다. 다른 수를 고르세요

## A case’s file

case-all = 모든 분쟁
case-go-to-ruling = 판정하기
case-see-game = 대국
case-see-replay = 재대국
case-see-printed = 인쇄용 판정문
case-see-log = 변경 이력에서 보기
case-seat-first = 오프닝 측
case-seat-second = 상대 측
case-result-now = 현재 결과
case-parties = 당사자
case-in-dispute = 쟁점
case-disputed-stone = { $point }의 흑돌
case-engine-verdict = 엔진의 판단
case-frozen-record = 분쟁 제기 당시의 기보
case-statements = 진술과 사진
case-add-statement = 진술 추가
case-statement = 진술
case-statement-added = 진술을 추가했습니다.
case-add-photograph = 사진 또는 스캔본 추가
case-file = PNG, JPEG 또는 PDF 파일
case-caption = 내용 설명
case-photograph-added = 분쟁에 파일을 추가했습니다.
case-exhibit = 증거 자료 { $number }
case-exhibit-pdf = PDF 파일이므로 따로 인쇄합니다.
case-unsent = 그사이 분쟁 절차가 진행되어 이 내용은 저장되지 않았습니다. 필요하면 복사해 두세요.
plain-error-wrong_case_state = 그사이 다른 사람이 이 분쟁을 처리했습니다. 현재 상태는 “{ $state }”입니다.

## Where a case stands

case-in-force = 현재 유효한 판정
case-course = 판정과 항소 경과
case-verdict-dismissed = { $level }이(가) 이의를 기각했습니다.
case-verdict-ruled = { $level }이(가) 다음과 같이 판정했습니다.
case-verdict-upheld = { $level }이(가) 원판정을 유지했습니다.
case-verdict-overturned = { $level }이(가) 원판정을 취소했으며, 이를 대신할 조치는 명하지 않았습니다.
case-verdict-replaced = { $level }이(가) 원판정을 취소하고 다음과 같이 판정했습니다.
case-stays-dismissed = 이의 기각이 유지됩니다.
case-order-lasts = 이후 대국이 진행되어 다음의 이전 조치는 완전히 되돌리지 못했습니다: { $order }
case-fate-uphold = 항소에서 유지됨
case-fate-overturn = 항소에서 취소됨
case-articles-cited = 근거 조항
case-vote-true = 찬성
case-vote-false = 반대
case-awaits-arbiter = 심판의 판정을 기다리고 있습니다.
case-awaits-chief_arbiter = 항소에 대한 심판장의 판정을 기다리고 있습니다.
case-awaits-committee = 항소에 대한 항소위원회의 판정을 기다리고 있습니다.
case-appealable-until = { $time }까지 항소할 수 있습니다.
case-appeal-time-ended = 확정되었습니다. 항소 기한은 { $time }까지였습니다.
case-is-final = 확정된 판정이며 항소할 수 없습니다.

## Appeals and withdrawals

case-appeal = 판정에 항소
case-appeal-grounds = 항소 이유
case-hand-in-appeal = 항소 제출
case-appeal-handed-in = 항소를 제출했습니다.
case-appealed-by = { $name } 항소, { $time }
case-withdraw-claim = 이의 취하
case-withdraw-claim-means = 분쟁이 판정 없이 종결되며 다시 열 수 없습니다.
case-claim-was-withdrawn = 이의가 취하되었습니다.
case-withdraw-appeal = 항소 취하
case-withdraw-appeal-means = 취하하면 다음 판정이 확정됩니다:
case-appeal-was-withdrawn = 항소가 취하되어 판정이 확정되었습니다.

## The ruling’s form

ruling-title-arbiter = 판정
ruling-title-appeal = 항소에 대한 판정
ruling-decision = 항소 대상 판정
ruling-decision-uphold = 유지
ruling-decision-overturn = 취소
ruling-game = 대국
ruling-game-stands = 그대로 두기
ruling-game-restored = 원판정 이전 상태로 두기
ruling-game-set_result = 결과 지정
ruling-game-rewind = 대국 되돌리기
ruling-game-replay = 무효 처리 후 재대국
ruling-game-untouchable = 이 판정으로는 대국의 결과나 기보를 바꿀 수 없습니다.
ruling-result-ruled-higher = 다른 분쟁에서 상급심이 결과를 정했습니다.
ruling-result = 결과
ruling-choose = 선택…
ruling-clock = 시계
ruling-clock-stays = 그대로 두기
ruling-clock-give = { $name } 시간 추가
ruling-clock-take = { $name } 시간 차감
ruling-seconds = 초
ruling-sanction = 제재
ruling-second-sanction = 추가 제재
ruling-sanction-none = 없음
ruling-sanction-warning = 경고
ruling-sanction-deduct_points = 승점 차감
ruling-sanction-disqualify = 실격
ruling-against = 대상
ruling-points = 승점
ruling-reason = 사유
ruling-articles = 규칙 조항(쉼표로 구분)
ruling-votes = 이 판정에 대한 위원회 표결
ruling-abstains = 표결 불참
ruling-review = 판정 검토
ruling-review-hint = 판정을 내리기 전에 바뀌는 내용을 모두 확인할 수 있습니다.
fault-choose_a_result = 결과를 선택하세요
fault-choose_a_move = 남길 마지막 수를 고르세요
fault-choose_whom = 대상을 선택하세요
plain-fault-nothing_to_rewind = 되돌릴 것이 없습니다. 더 앞의 수를 고르세요
plain-fault-needs_a_game = 대국에 관한 분쟁이 아닙니다
plain-fault-not_a_juror = 그사이 위원회 구성이 바뀌었습니다. 표결을 확인하세요
plain-fault-appeals_only = 유지하거나 취소할 판정이 아직 없습니다

## What a ruling would do

ruling-question = 이대로 판정하시겠습니까?
ruling-give = 판정 내리기
ruling-given = 판정을 내렸습니다.
ruling-dismisses = 이의가 기각되며 아무것도 바뀌지 않습니다.
ruling-upholds = 원판정이 유지됩니다.
ruling-overturns = 원판정이 취소됩니다.
ruling-list-undone = 취소되는 조치:
ruling-list-lasting = 이후 대국이 진행되어 완전히 되돌릴 수 없는 조치:
ruling-list-orders = 효력을 갖게 되는 조치:
ruling-list-losses = 무효가 되는 항목:
ruling-list-games = 대국의 변경 사항:
ruling-list-standings = 순위표의 변경 사항:
ruling-line = { $label }: { $value }
ruling-result-remains = 직접 입력한 결과는 그대로 유지됩니다: { $result }.
ruling-will-be-final = 이 판정은 최종 판정이 됩니다.
case-new-game = 새 대국
case-placing = { $place }위(승점: { $points })

## The printed ruling

printed-title = 판정문
printed-back = 분쟁으로 돌아가기
printed-signatures = 서명
printed-received = 판정을 통지받음

## The names that rulings are signed with

full-name = 성명
full-name-hint = 판정과 변경 이력에 사용자 이름 대신 표시됩니다.
own-name = 내 이름
own-name-saved = 이제 판정과 변경 이력에 표시되는 이름은 { $name }입니다.
own-name-removed = 성명을 삭제했습니다.
