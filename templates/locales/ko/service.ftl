## Errors

status-400 = 잘못된 요청
status-401 = 인증 필요
status-403 = 권한 없음
status-404 = 찾을 수 없음
status-405 = 허용되지 않는 메서드
status-409 = 충돌
status-413 = 요청 크기 초과
status-422 = 처리할 수 없는 내용
status-500 = 서버 내부 오류
status-503 = 서비스 이용 불가

error-unreadable = 요청을 읽을 수 없습니다: { $cause }. UTF-8로 된 JSON 객체 하나를 보내세요.
error-sign_in_required = 먼저 로그인한 뒤, 액세스 토큰을 “Authorization: Bearer …” 형식으로 보내세요.
error-invalid_credentials = 사용자 이름이나 비밀번호가 틀렸거나, 비활성화된 사용자입니다.
error-invalid_token = 토큰이 만료 또는 폐기되었거나 유효하지 않습니다. 토큰을 갱신하거나 다시 로그인하세요.
error-forbidden = 이 작업은 { $who }만 할 수 있습니다.
error-not_found = 찾을 수 없습니다: { $thing } { $id }.
error-method_not_allowed = 이 주소는 { $method } 메서드를 받지 않습니다. 가능한 메서드: { $allowed }.
error-stale_version = 그사이 다른 사람이 변경했습니다. 조회한 버전은 { $seen }, 현재 버전은 { $current }입니다. 다시 조회한 뒤 저장하세요.
error-simultaneous_change = 다른 사람이 동시에 한 변경과 충돌했습니다. 아무것도 저장되지 않았으니 다시 시도하세요.
error-username_taken = 이미 있는 사용자 이름입니다: { $username }. 다른 이름을 고르세요.
error-player_linked = 그 선수는 이미 { $username } 사용자와 연결되어 있습니다. 먼저 연결을 해제하세요.
error-last_admin = 로그인할 수 있는 유일한 관리자입니다. 먼저 다른 사용자를 관리자로 지정하세요.
error-user_in_use = 이 사용자는 대회 운영진이거나 대회 변경 이력에 남아 있습니다. 대신 비활성화하세요.
error-external_id_taken = { $name } 님(선수 { $id })이 이미 같은 { $kind } 값을 쓰고 있습니다. 그 선수를 사용하거나 ID를 고치세요.
error-player_in_use = 이 선수는 대회에 참가 등록되어 있거나, 날짜별 레이팅 목록에 있거나, 사용자와 연결되어 있어 삭제할 수 없습니다.
error-player_not_deleted = 이 선수는 아직 선수 명부에 있습니다. 명부에서 정보를 지우면 이력에서도 지워집니다.
error-event_finished = 대회가 종료되어 결과, 참가자, 대진을 바꿀 수 없습니다. 먼저 대회를 재개하세요.
error-event_not_finished = 대회가 종료되지 않았으므로 재개할 필요가 없습니다.
error-event_has_games = 대회나 변경 이력에 기보 또는 결과가 있어, 삭제하면 함께 사라집니다. 대신 비공개로 바꾸세요.
error-setting_fixed = { $field } 항목은 더 이상 바꿀 수 없습니다: { $why }.
error-already_entered = { $name } 님은 이미 이 대회에 참가 등록되어 있습니다.
error-entry_paired = { $name } 님은 { $round }라운드 대진에 들어 있습니다. 대신 중도 포기로 처리하거나, 먼저 그 대진을 취소하세요.
error-too_many_entries = 이 방식의 대회는 참가자 수가 최대 { $most }입니다. 여러 부문으로 나누세요.
error-too_few_entries = 라운드를 진행하려면 참가 등록과 필요한 출석 확인을 마쳤고, 중도 포기나 부전 휴식 상태가 아닌 선수가 두 명 이상 있어야 합니다.
error-schedule_fixed = 대국 순서는 참가 번호로 정해지는데, 이미 대진이 편성된 라운드가 있습니다. 먼저 라운드의 대진을 취소하세요.
error-round_exists = { $round }라운드는 이미 대진이 편성되었습니다.
error-all_rounds_paired = 이 대회의 { $total }개 라운드 모두 대진이 편성되었습니다.
error-round_out_of_order = 다음에 대진을 편성할 라운드는 { $round }라운드입니다.
error-later_round_exists = 이 라운드를 바탕으로 이후 라운드의 대진이 편성되었습니다. 먼저 { $round }라운드를 취소하세요.
error-round_published = { $round }라운드는 이미 공개되었습니다. 되돌리려면 대진을 취소하세요.
error-round_not_published = { $round }라운드는 아직 초안이어서 수정, 공개, 삭제만 할 수 있습니다.
error-rounds_remaining = { $played ->
    [0] 아직 공개된 라운드가 없습니다.
   *[other] { $total }개 라운드 중 { $played }개만 공개되었습니다. 남은 라운드를 진행하거나, 초안이 있으면 삭제한 뒤 사유를 적고 조기 종료하세요.
}
error-results_missing = 다음 대국은 아직 결과가 없습니다: { $tables }. 먼저 결과를 입력하세요.
error-game_annulled = 이 대국은 무효 처리되어 더 이상 바꿀 수 없습니다.
error-record_unreadable = 이 버전의 엔진은 저장된 기보를 재현하지 못해, 이어서 입력할 수 없습니다. 기보 전체를 교체하세요.
error-nothing_to_take_back = 이 대국에는 아직 동작이 없습니다.
error-not_your_turn = 본인이 할 수 있는 동작이 아닙니다. 선수는 자기 차례에만 착수하고, 스왑 여부는 상대가 동작하기 전에 답하며, 불계, 승리 주장, 시간 초과 신고는 자기 색에 대해서만 할 수 있습니다.
error-verdict_withheld = 이 대국은 승리를 직접 주장해야 하므로, 끝날 때까지 수에 대한 판정을 공개하지 않습니다.
error-colour_mismatch = 이 기보대로라면 { $black } 님이 최종적으로 흑이 되어, 입력한 내용과 다릅니다. 기록지에서 빠뜨린 스왑이 없는지 확인하세요.
error-last_organizer = 대회에 주최자가 없어집니다. 먼저 다른 주최자를 지정하세요.
error-no_legal_pairing = { $round }라운드에는 규정에 맞는 대진이 없습니다. 어떻게 편성해도 재대결, 금지된 대진, 두 번째 부전 휴식, 또는 둘 다 오프닝 측이어야 하거나 둘 다 아니어야 하는 대진이 생깁니다. 수동으로 편성하거나(by_hand), 재대결을 허용하거나(allow_rematches), 대회를 조기 종료하세요. 대회는 진행 중으로 유지됩니다.
group-too-large = { $round }라운드에는 규정에 맞는 대진이 없습니다. 선수 { $players }명 중 { $group }명이 서로 대진 회피 대상인데, 이들과 대국할 나머지 선수가 부족합니다. keep_apart 조건을 완화하거나, 꼭 필요한 만큼만 서로 만나게 하거나(allow_rematches), 수동으로 편성하세요(by_hand). 대회는 진행 중으로 유지됩니다.
error-override_required = { $warnings } 계속하려면 사유를 적고 override에 다음을 지정하세요: { $codes }.
error-already_seated = { $name } 님은 { $round }라운드에 이미 테이블이나 부전 휴식이 배정되어 있습니다. 먼저 그 테이블을 해제하거나 초안을 삭제하세요.
error-table_started = { $table }의 대국에 기보나 결과가 있어 그 테이블은 바꿀 수 없습니다.
error-round_has_games = { $round }라운드에는 결과나 기보가 있는 대국이 { $count }국 있습니다. 그래도 대진을 취소하려면 give_up_games와 사유를 보내세요. 대국은 변경 이력에 남습니다.
error-round_locked = { $round }라운드는 잠겨 있습니다. 심판장이 잠금을 해제할 수 있습니다.
error-open_games = { $name } 님은 { $tables }에서 아직 결과가 없습니다. 처리 방법을 open_games에 forfeit, loss, keep 중 하나로 지정하세요.
error-status_unchanged = { $name } 님은 { $status ->
    [withdrawn] 이미 중도 포기했습니다
   *[other] 중도 포기하지 않았습니다
}.
error-cannot_keep_apart = 마지막 { $rounds }개 라운드에서 같은 국가 선수끼리 만나지 않는 번호 배정을 찾지 못했습니다. 라운드 수를 줄이세요.
about-game = 대국 { $id }: { $cause }
error-body_too_large = 요청이 { $most }KB를 넘습니다. 한 번에 보내는 양을 줄이세요.
error-invalid = { $faults }.
error-idempotency_key_reused = 이 Idempotency-Key는 최근 24시간 안에 다른 요청에 쓰였습니다. 요청마다 새 키를 쓰세요.
error-internal = 서버에 문제가 생겨 아무것도 저장되지 않았습니다. 원인은 서버 로그에 있습니다.
error-unavailable = 지금은 데이터베이스를 사용할 수 없습니다. 잠시 후 다시 시도하세요.
error-too_many_uploads = 지금 전송 중인 파일이 너무 많습니다. 아무것도 저장되지 않았으니 잠시 후 다시 시도하세요.

thing-address = 주소
thing-adjustment = 승점 조정
thing-bye = 부전 휴식을 신청한 라운드
thing-category = 카테고리 또는 라벨
thing-entry = 참가자
thing-event = 대회
thing-game = 대국
thing-opening_rule = 오프닝 룰
thing-player = 선수
thing-round = 라운드
thing-staff = 운영진 사용자 ID
thing-user = 사용자

who-admins = 관리자
who-organizers = 관리자와 주최자
who-registrars = 관리자, 주최자, 심판장
who-keepers = 관리자, 이 선수를 명부에 등록한 사람, 이 선수가 참가한 대회의 주최자
who-inspect = 이 대회의 운영진
who-score = 이 대회의 기록원, 심판, 주최자
who-arbitrate = 이 대회의 심판과 주최자
who-direct = 이 대회의 심판장과 주최자
who-own = 이 대회의 주최자

fixed-paired = 이미 대진이 편성된 라운드가 있습니다
fixed-recorded = 이미 동작이 기록된 대국이 있습니다
fixed-later_rounds = 이미 그보다 많은 라운드의 대진이 편성되었습니다
fixed-locked = 잠긴 라운드가 있습니다
fixed-missed = 중도 참가자가 이미 빠진 라운드가 있습니다. 대신 그 참가자에게 승점이 다른 부전 휴식을 주세요
fixed-final_locked = 마지막 라운드가 잠겨 있습니다
fixed-third_place_begun = 3위 결정전이 시작되었습니다
fixed-finished = 대회가 종료되었습니다

table = { $round }라운드 { $table }번 테이블({ $names })

## What a change takes away

game-place-table = { $table }번 테이블
game-place-board = { $table }번 테이블 { $board }번 보드
game-place-game = { $table }번 테이블 제{ $game }국
lost-game-finished = { $round }라운드 { $place }: { $names } ({ $result })
lost-game-under_way = { $round }라운드 { $place }: { $names } (수순 있음, 아직 결과 없음)
loss-annulled = { $game } 대국이 무효가 됩니다.
loss-not_needed = { $game } 대국은 더 이상 필요 없어 성적에서 빠집니다.
loss-struck_out = { $game } 대국은 말소되어 어느 쪽 성적에도 반영되지 않습니다.
loss-reseated = { $game } 대국은 선수가 바뀌고 결과가 지워집니다.
loss-entry = { $name } 님이 순위표에서 제외됩니다.
loss-table = { $round }라운드 { $table }번 테이블: { $names } 대진이 대국 전에 해제됩니다.
loss-reseeded = { $round }라운드 { $table }번 테이블: { $names } 대진이 { $others } 대진으로 바뀝니다.
loss-idle_tables = 테이블 { $count }개가 대국 전에 해제됩니다.

## What is wrong with a field

fault = { $field }: { $cause }
fault-required = 값을 입력하세요
fault-unknown_field = 없는 필드입니다. 가능한 필드: { $known }
fault-invalid = { $cause }
fault-too_long = { $most }자 이내로 입력하세요
fault-too_many = { $most }개 이하로 지정하세요
fault-out_of_range = { $least }부터 { $most }까지의 수를 입력하세요
fault-no_round_left = 마지막 라운드가 이미 공개되었습니다. { $round }라운드 참가로 등록한 뒤 그 라운드에 테이블을 배정하거나, 대회에 라운드를 추가하세요
fault-control_character = 줄바꿈이나 제어 문자를 지우세요
fault-implausible_date = 1800년부터 2999년까지의 날짜를 입력하세요
fault-before_start = 종료가 시작보다 빠릅니다
fault-repeated = 같은 항목이 두 번 들어 있습니다
fault-reason_required = 변경 이력에 남길 사유를 입력하세요
fault-bad_cursor = 이전 페이지의 next_cursor를 그대로 전달하세요
fault-bad_idempotency_key = 1자 이상 255자 이하로 입력하세요
fault-bad_username = 문자, 숫자, 기호 . _ - @ + 중에서 100자 이내로 입력하세요
fault-password_length = { $least }자 이상 { $most }자 이하로 입력하세요
fault-wrong_password = 현재 비밀번호와 다릅니다
fault-no_such_player = 선수 명부에 없는 선수입니다
fault-birth_year_differs = birth_date의 연도와 다릅니다
fault-unknown_time_zone = Europe/Tallinn, Asia/Shanghai 같은 IANA 시간대를 입력하세요
fault-swiss_only = 스위스 방식에만 있는 설정입니다
fault-round_robin_only = 풀리그에만 있는 설정입니다
fault-unsound_scoring = 승점은 승리가 패배보다 높고 무승부는 그 사이여야 합니다. 부전 휴식은 승리보다 높을 수 없고, 어느 것도 0보다 낮을 수 없습니다
fault-impossible_result = 두 결과의 합이 1승을 넘거나, 한쪽만 기권으로 되어 있습니다
fault-occupied = { $point } 자리가 두 번 지정되었습니다
fault-no_such_move = 이 대국은 { $most }수까지 있습니다
fault-bad_date = 실제로 있는 날짜를 2027-03-27 형식으로, 시각은 시차를 붙여 2027-03-27T10:00:00+02:00 형식으로 쓰세요
fault-bad_email = @ 기호가 있는 주소를 입력하세요
fault-in_the_future = 미래의 날짜입니다
fault-unknown_preset = { $known } 중에서 고르세요
fault-unfit_for_baku = 바쿠 가속 방식을 쓰려면 승리의 승점이 무승부의 두 배이고 패배는 0점이어야 합니다
fault-entries_to_keep_apart = “by”: “entries”일 때는 참가자를 둘 이상 지정하고, 그 밖에는 지정하지 마세요
fault-no_such_entry = 이 대회에 없는 참가자입니다
fault-no_such_pairing = 이 라운드에 없는 대진입니다
fault-self_pairing = 자기 자신과는 대국할 수 없습니다
fault-table_taken = { $table }번 테이블이 중복됩니다
fault-has_requested_bye = 그 참가자는 이 라운드에 부전 휴식을 신청했습니다. 먼저 신청을 취소하세요
fault-two_byes = 대진을 편성할 남은 선수가 홀수여서 이 라운드의 부전 휴식이 둘이 됩니다
fault-empty_edit = 해제, 추가, 번호 변경 또는 대진 편성할 대상을 지정하세요
fault-no_byes_in_a_round_robin = 풀리그에서는 부전 휴식을 신청할 수 없습니다. 대국을 연기하거나 기권을 입력하세요
fault-not_every_entry = 대회의 모든 참가자를 한 번씩 나열하세요
fault-drawn_by_hand = 수동 추첨에는 난수 시드나 대진 회피를 지정할 수 없습니다

## Warnings

warning-rematch = 이미 서로 대국했습니다: { $names }.
warning-kept_apart = 이 라운드에서 대진 회피 대상입니다: { $names }.
warning-second_bye = { $names } 님은 이미 부전 휴식이나 기권승이 있었습니다.
warning-three_in_a_row = { $names } 님은 세 번 연속 오프닝 측이 되거나 세 번 연속 상대 측이 됩니다.
warning-seat_imbalance = { $names } 님은 오프닝 측과 상대 측을 맡은 횟수의 차이가 3회가 됩니다.
warning-off_schedule = 이 라운드의 베르거 테이블과 다른 배정입니다: { $names }.
warning-unavailable = 중도 포기, 부전 휴식, 출석 미확인 또는 참가 전 상태인데 대진에 들어 있습니다: { $names }.
warning-unpaired = 테이블도 부전 휴식도 배정되지 않았습니다: { $names }.
warning-stale_draft = 이 초안을 만든 뒤 결과, 참가자 또는 설정이 바뀌었습니다. 반영하려면 초안을 삭제하고 대진을 다시 편성하세요.
warning-results_missing = 다음 대국은 아직 결과가 없어 무승부로 보고 대진을 편성하게 됩니다: { $tables }.
warning-not_checked_in = 출석 미확인: { $names }.
warning-no_show = 지난 라운드에 불참했습니다: { $names }. 중도 포기로 처리하시겠습니까?
warning-too_many_rounds = 참가자 수가 { $entries }일 때 재대결 없이는 { $most }라운드까지만 편성할 수 있습니다. 대신 풀리그로 진행하세요.

## Why a round is paired as it is

paired-by_hand = 수동으로 편성했습니다.
paired-two_games = 두 대국에서 한 번씩 오프닝 측을 맡습니다. 위 설명은 제1국의 오프닝 측에 관한 것입니다.
paired-by_berger = 베르거 테이블에 따라 편성했습니다.
paired-in_group = 두 선수 모두 승점 { $high }점 그룹입니다.
paired-by_float = { $higher } 님은 승점 { $high }점 그룹에서 내려오고, { $lower } 님은 { $low }점 그룹에서 올라왔습니다.
due-neither = { $name } 님은 아직 대국하지 않았습니다.
due-to-open = { $name } 님은 { $strength ->
    [absolute] 반드시 오프닝 측이어야 합니다
    [strong] 오프닝 측을 맡은 횟수가 더 적어 오프닝 측을 맡을 차례입니다
   *[mild] 지난번에 상대 측이었으므로 오프닝 측을 맡을 차례입니다
}.
due-not-to-open = { $name } 님은 { $strength ->
    [absolute] 오프닝 측을 맡을 수 없습니다
    [strong] 오프닝 측을 맡은 횟수가 더 많아 상대 측을 맡을 차례입니다
   *[mild] 지난번에 오프닝 측이었으므로 상대 측을 맡을 차례입니다
}.
opens-preferences = 두 선수의 차례에 모두 맞으므로 { $name } 님이 오프닝 측입니다.
opens-stronger_preference = 우선권이 더 강한 쪽을 따라 { $name } 님이 오프닝 측입니다.
opens-alternation = 두 선수가 마지막으로 서로 다른 측을 맡았던 때와 반대가 되도록 { $name } 님이 오프닝 측입니다.
opens-higher_ranked = 우선권이 같으면 순위가 높은 선수의 차례를 따르므로 { $name } 님이 오프닝 측입니다.
opens-lot = 1라운드 전의 추첨과 참가 번호에 따라 { $name } 님이 오프닝 측입니다.
bye-by_hand = 수동으로 배정했습니다.
bye-allocated = 부전 휴식은 나머지 대진을 편성할 수 있는 범위에서 승점이 가장 낮은 선수에게 돌아갑니다(배정 당시 승점: { $score }점).{ $barred ->
    [0] {""}
   *[other] {" "}순위가 더 낮은 { $below }명 중 { $barred }명은 이미 부전 휴식이나 기권승이 있었습니다.
}{ $others ->
    [0] {""}
   *[other] {" "}순위가 더 낮은 다른 선수에게 주면 나머지 대진이 나빠지거나, 빠진 라운드가 더 많은 선수에게 돌아갑니다.
}

## Presets

preset-world_championship_qualifier = 세계선수권 예선(QT)
preset-world_championship_open = 세계선수권 오픈(BT)
preset-world_championship_final = 세계선수권 결선(AT)
preset-youth = 청소년 선수권
preset-meijin_league = 명인전 리그(일본)
preset-china_swiss = 스위스(중국)
preset-taiwan_swiss = 스위스(대만)

## Cases

error-conflict_of_interest = 이 분쟁을 판정할 수 없습니다: { $why }. 다른 운영진이 판정해야 합니다.
conflict-party = 본인이 당사자입니다
conflict-own_ruling = 본인이 이미 판정한 분쟁입니다
error-wrong_case_state = 분쟁이 “{ $state }” 상태일 때는 할 수 없습니다.
case-open = 판정 대기
case-ruled = 판정 완료
case-appealed = 항소 중
case-final = 확정
case-withdrawn = 취하
error-cannot_undo = 판정을 완전히 되돌릴 수 없습니다. { $obstacles } 이를 그대로 두고 판정을 번복하려면, 이후 진행을 무시하고 계속하세요(despite_later_play).
obstacle-result = 판정으로 정한 결과가 그 뒤 바뀌었거나 무효 처리되었습니다.
obstacle-record = 되돌린 국면에서 대국이 이미 더 진행되었습니다.
obstacle-replay = 재대국이 시작되었거나 그 테이블이 없어졌습니다.
obstacle-clock = 조정된 시계로 대국이 이미 더 진행되었습니다.
obstacle-rounds = 선수는 복귀할 수 있지만, 이후 라운드는 그 선수 없이 편성되었습니다.
error-result_ruled = 판정으로 정해진 것이므로 항소나 새 분쟁으로만 바꿀 수 있습니다.
error-disqualified = { $name } 님은 실격되었습니다. 항소로만 되돌릴 수 있습니다.
error-disputes_open = 판정을 기다리는 분쟁이 있습니다: { $ids }. 먼저 판정하거나 취하하세요.
error-registration_closed = 이 대회는 지금 참가 신청을 받지 않습니다. 주최자에게 문의하세요.
error-already_registered = 이 참가 신청은 이미 접수되어 주최자의 답변을 기다리고 있습니다.
thing-dispute = 분쟁
thing-attachment = 첨부 파일
thing-token = API 토큰
thing-registration = 참가 신청
who-people = 로그인한 사용자(API 토큰 제외)
who-parties = 이 대회의 운영진과 해당 선수
who-appellants = 당사자나 이를 대리하는 심판
who-claimants = 분쟁을 제기한 사람이나 이해관계가 없는 심판
who-committee = 이 대회의 항소위원회 위원
fault-not_for_tokens = API 토큰은 주최자가 될 수 없습니다
fault-not_published_here = 이 대회의 공개된 라운드에 없습니다
fault-no_such_action = 기보에 없는 동작입니다
fault-too_many_cases = 이미 분쟁 10건이 대기 중입니다. 그중 하나에 진술을 추가하세요
fault-not_a_picture = PNG, JPEG 또는 PDF 파일을 보내세요
fault-committee_only = 표결은 항소위원회만 합니다
fault-not_a_juror = 항소위원회 위원을 한 번씩만 적고, 이 분쟁에 관련된 위원은 빼세요
fault-no_majority = 항소위원회 과반수가 찬성해야 합니다. 표결할 수 있는 위원: { $count }명
fault-appeals_only = 유지하거나 번복할 이전 판정이 없습니다
fault-upheld_with_remedies = 판정을 유지할 때는 새 조치를 내릴 수 없습니다. 다른 조치를 내리려면 판정을 번복하세요
fault-contradictory_remedies = 결과 지정과 무르기는 각각 한 번만 가능하며, 재대국과 함께 명할 수 없습니다
fault-needs_a_game = 이 조치는 대국에 관한 분쟁에서만 가능합니다
fault-not_positive = 0보다 크고 100 이하인 수를 입력하세요
fault-nothing_to_rewind = 기보의 동작 { $count }개보다 적게 남기세요
warning-disputed = 다음 대국은 분쟁 중이어서 결과가 바뀔 수 있습니다: { $tables }.
disputed-board = 분쟁 중인 국면
claim-fresh = 백이 아직 응수하지 않았으므로 백은 승리를 주장할 수 있습니다(9.6~9.8조).
claim-lapsed = 백이 응수했으므로 주장할 권리가 소멸했고 대국은 계속됩니다(9.6~9.8조).
claim-lasting = 백이 응수했지만, 장목은 대국이 진행 중이면 언제든 주장할 수 있습니다(9.6~9.8조).
remedy-set_result = 결과를 다음과 같이 정합니다: { $results }.
gets-win = { $name } 승
gets-draw = { $name } 무승부
gets-loss = { $name } 패
gets-forfeit_win = { $name } 기권승
gets-forfeit_loss = { $name } 기권패
remedy-rewind = 대국을 이전 국면으로 되돌립니다. 남기는 동작: { $keep }개.
remedy-replay = 대국을 무효로 하고 재대국합니다.
remedy-adjust_clock = { $name } 님의 시계를 { $seconds }초 조정합니다.
remedy-warning = { $name } 님에게 경고합니다.
remedy-second_warning = { $name } 님은 이 대국에서 두 번째 경고를 받아 패배 처리됩니다.
remedy-deduct_points = { $name } 님의 승점을 { $points }점 감점합니다.
remedy-disqualify = { $name } 님을 실격 처리합니다.
error-ruled_higher = 이 결과는 { $id }번 분쟁에서 상급심이 정했습니다. 이 분쟁의 항소를 통해 그 상급심만 바꿀 수 있습니다.
fault-no_committee = 이 건에 표결할 수 있는 항소위원회 위원이 없습니다. 주최자가 운영진 페이지에서 위원을 지정해야 합니다

## Guards

status-408 = 요청 시간 초과
status-429 = 너무 많은 요청
error-request_timeout = 요청 전송이 너무 느렸습니다. 다시 보내세요.
error-rate_limited = 사용 중인 주소에서 이런 요청이 너무 많았습니다. { $seconds }초 후에 다시 시도하세요.
error-too_many_streams = 실시간으로 보는 사람이 너무 많습니다. 잠시 후 다시 시도하거나 가끔 새로 고침하세요.
