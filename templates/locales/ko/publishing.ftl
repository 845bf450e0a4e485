## Streams, tokens and searches

role-viewer = 열람자
role-mirror = 미러의 대회장
viewer-hint = 열람자는 중계용입니다. 수를 지연 없이 볼 수 있지만 아무것도 변경할 수 없습니다.
fault-only_for_tokens = 이 역할은 API 토큰에만 줄 수 있습니다
fault-unknown_subject = { $known } 중에서 골라 쉼표로 구분해 입력하세요
fault-not_by_moves = 진행 중인 대국은 선수와 대회로만 검색할 수 있습니다

## A round’s records from one file

records-import = 라운드 기보 가져오기
records-import-hint = 여러 대국이 담긴 SGF 또는 텍스트 파일 하나를 사용합니다. 각 대국은 선수 이름이나 수순 위에 적은 “table: 3” 같은 줄로 찾습니다. 전부 저장되거나 하나도 저장되지 않습니다.
records-check = 파일 검사
records-store = 기보 { $count }개 저장
records-stored = { $round }라운드 기보 { $count }개를 저장했습니다.
records-nothing-new = 파일의 기보는 모두 이미 저장되어 있습니다.
records-obstructed = 다음 문제를 고치기 전에는 아무것도 저장되지 않습니다. 고친 뒤 파일을 다시 검사하세요.
records-replace = 저장된 기보와 다르면 교체
records-outcome = 기보 처리
record-outcome-added = 신규
record-outcome-extended = 저장된 기보에 이어짐
record-outcome-replaced = 저장된 기보를 교체
record-outcome-unchanged = 이미 저장됨
record-of-file = 파일의 { $number }번째 대국, { $line }행: { $cause }
record-of-file-named = 파일의 { $number }번째 대국({ $names }), { $line }행: { $cause }
record-fault-unplaced = 테이블도 선수도 읽을 수 있는 형식으로 적혀 있지 않습니다. 수순 위에 “table: 3” 또는 “# 이름 (Black) - 이름” 줄을 넣으세요. SGF에서는 대국 이름을 “Table 3”으로 지정하세요.
record-fault-no_such_players = 이 선수들은 이 라운드에서 서로 대국하지 않습니다. 라운드와 철자를 확인하세요.
records-refused = 아무것도 저장되지 않았습니다. { $causes }
record-fault-other_opponent = 이 선수들은 이 라운드에서 서로 대국하지 않습니다. 혹시 { $table }번 테이블({ $first } – { $second })입니까? 철자를 확인하세요.
notice-result_not_stored = 불계처럼 수순만으로는 알 수 없는 결과가 파일에 적혀 있습니다. 이 결과는 저장되지 않으니 라운드 결과에서 입력하세요.
record-fault-several_games = 해당하는 대국이 여러 개입니다: { $tables }. 수순 위에 “table: 3.2” 같은 줄을 넣거나 SGF의 대국 이름을 “Table 3.2”로 하여 대국을 지정하세요.
record-fault-no_such_table = 이 라운드의 “{ $table }” 테이블에는 대국이 없습니다.
record-fault-players_elsewhere = { $table }번 테이블로 적혀 있지만 이 선수들은 { $other }번 테이블에 배정되어 있습니다.
record-fault-other_round = 파일에는 { $round }라운드 대국으로 적혀 있습니다.
record-fault-same_game = 파일의 { $number }번째 대국도 { $table }번 테이블의 대국입니다. 둘 중 하나를 삭제하세요.
record-fault-other_record = { $table }번 테이블에는 이미 다른 기보가 있습니다. 이 기보로 바꾸려면 “교체”를 선택하세요.
record-fault-colours_unclear = 누가 흑이었는지 알 수 없습니다. 파일에 흑과 백의 선수 이름을 모두 적거나, 먼저 결과와 함께 흑백을 기록하세요.
record-fault-irregular_without_reason = 규칙에 어긋난 기보이므로 사유가 필요합니다.
notice-game_without_moves = 수순이 없는 대국을 건너뛰었습니다.

## Requests to other hosts

fault-no_web_address = https:// 또는 http://로 시작하는 전체 주소를 입력하세요
fault-not_public = 공개 인터넷 주소가 아닙니다. 서비스 운영자가 TENGEN_WEBHOOK_NETWORKS로 해당 네트워크를 허용할 수 있습니다
fault-token_refused = 서버가 대회장 토큰으로 인정하지 않습니다. 다시 복사하거나 서버의 ‘외부 공개’ 페이지에서 새로 발급하세요
send-failure-not_public = 공개 인터넷 주소가 아닙니다.
send-failure-unknown_host = 주소의 호스트 이름을 찾지 못했습니다. 연결이 끊겼거나 철자가 틀렸습니다.
send-failure-no_connection = 그 주소에 연결할 수 없습니다.
send-failure-timeout = 시간 안에 응답이 오지 않았습니다.
send-failure-insecure = 보안 연결에 실패했습니다. 인증서가 잘못되었거나 주소에 http://를 써야 할 수 있습니다.
send-failure-redirected = 다른 곳으로 리디렉션하는 주소이며, 리디렉션은 따라가지 않습니다. 최종 주소를 입력하세요. https://가 필요할 수도 있습니다.
send-failure-status = 상대 쪽에서 { $status } 오류로 응답했습니다.
send-failure-not_tengen = 그 주소에서 응답하는 서버는 미러를 받는 Tengen이 아닙니다.
send-failure-token_refused = 서버가 더 이상 토큰을 받지 않습니다. 서버에서 미러를 종료했다면 지금은 대회가 서버에서 운영되고 있을 수 있으니, 여기에 더 입력하기 전에 문의하세요. 그렇지 않다면 서버에서 새 토큰을 발급해 여기에 입력하세요.
send-failure-copy_diverges = 서버 사본에 이 컴퓨터에는 없는 변경이 있어 아무것도 보내지 않았습니다. 해당 변경은 서버의 변경 이력에 있습니다.
send-failure-refused = 서버가 거부했습니다: { $detail }

## Webhooks

publishing = 외부 공개
webhooks = 웹훅
thing-webhook = 웹훅
thing-delivery = 전송 건
new-webhook = 새 웹훅
webhooks-hint = 일반에 공개되는 변경을 챗봇 같은 프로그램에 매번 보냅니다. 주소는 프로그램 개발자에게 받으세요.
webhooks-private = 대회가 비공개인 동안에는 아무것도 보내지 않습니다.
webhooks-none = 이 대회에는 웹훅이 없습니다.
webhook-address = 프로그램 주소
webhook-touching = 보낼 변경 종류
webhook-touching-hint = 아무것도 선택하지 않으면 모두 보냅니다.
webhook-every-change = 모든 변경
subject-pairings = 대진
subject-results = 결과
subject-moves = 수순
subject-standings = 순위표
subject-entries = 참가자
subject-event = 대회와 일정
webhook-add = 웹훅 추가
webhook-secret-once = 추가했습니다. 받은 내용이 여기서 보낸 것인지 검증할 수 있도록 이 비밀 키를 프로그램 개발자에게 전달하세요. 다시 표시되지 않습니다.
webhook-active = 작동 중
webhook-retrying = 전송 실패 중
webhook-given_up = 중단됨
webhook-next-try = 이후 변경은 이 건 뒤에서 대기합니다. { $time }에 다시 시도합니다.
webhook-given-up-hint = 전송이 중단되었습니다. 유실된 내용은 없으며, 다시 시도하면 그동안 보내지 못한 내용을 모두 보냅니다.
webhook-given-up-notice = 프로그램이 전송을 받지 않아 중단된 웹훅이 있습니다.
webhook-try-now = 지금 다시 시도
webhook-resumed = 다시 시도하고 있습니다.
webhook-remove-question = { $host }에 보내는 웹훅을 삭제하시겠습니까?
webhook-remove-effect = 대기 중인 내용을 포함해 더 이상 아무것도 보내지 않습니다. 새 웹훅에는 새 비밀 키가 발급됩니다.
webhook-removed = { $host }에 보내는 웹훅을 삭제했습니다.
deliveries = 최근 전송
deliveries-none = 아직 보낸 내용이 없습니다. 다음 변경부터 보냅니다.
delivery-delivered = 전송 완료
delivery-waiting = 대기 중
delivery-failed = { $count }회 실패
delivery-send-again = 다시 보내기
delivery-queued = 대기 중인 내용을 보낸 뒤 다시 보냅니다.

## The mirror

mirror = 미러
thing-mirror = 대회의 미러
who-mirrors = 역할이 “mirror”인 API 토큰
error-event_mirrored = 대회장에서 운영 중인 대회의 사본이므로 여기서는 변경할 수 없습니다. 대회장에서 변경하거나 주최자에게 미러 종료를 요청하세요.
error-mirror_out_of_step = 보낸 데이터 묶음이 이 사본의 내용과 이어지지 않습니다. 사본의 현재 내용을 읽은 뒤 다시 보내세요.
mirror-unfit-other = 이미 참가자가 있는 다른 대회의 토큰입니다. 빈 대회나 이 대회의 사본에서 토큰을 발급하세요.
mirror-unfit-elsewhere = 서버에 이 대회가 이미 있는데 토큰은 다른 대회의 것입니다. 서버에 있는 이 대회의 ‘외부 공개’ 페이지에서 토큰을 발급하세요.
mirror-unfit-sending = 토큰을 발급한 대회도 서버로 전송되고 있습니다. 토큰은 대회장이 아닌 서버에서 발급하세요.
mirror-hint = 대회장 컴퓨터에서 운영하는 대회를 연맹 서버에서 볼 수 있습니다. 서버에서 먼저 시작하고, 거기서 받은 정보를 여기에 입력하세요.
mirror-in-hall = 여기가 대회장 컴퓨터인 경우
mirror-in-hall-hint = 서버에서 이 대회의 ‘외부 공개’ 페이지를 여세요. 서버에 아직 대회가 없으면 “대회 가져오기”에서 “대회장 실시간 연동”을 선택하세요.
mirror-address = 서버 주소
mirror-token = 대회장 토큰
mirror-connect = 전송 시작
mirror-connected = 서버가 응답했습니다. 사본이 어디까지 반영되었는지 이 페이지에 표시됩니다.
mirror-pair-anew = 새로 연결
mirror-on-server = 여기가 서버인 경우
mirror-on-server-hint = 대회장에서 토큰을 사용하면 이 대회는 설정까지 포함해 대회장 쪽 대회의 읽기 전용 사본이 됩니다.
mirror-make-token = 대회장 토큰 발급
mirror-token-name = 대회장
mirror-token-made = 이 두 값을 대회장 컴퓨터에서 대회의 ‘외부 공개’ 페이지에 입력하세요. 토큰은 다시 표시되지 않습니다.
mirror-sending = 서버 사본
mirror-up-to-date = 최신 상태입니다.
mirror-behind = { $time }부터 변경 { $count }건이 반영되지 않았습니다.
mirror-lag = { $count ->
    [0] 서버와 통신 끊김
   *[other] 서버: 변경 { $count }건 미반영
}
mirror-keeps-trying = 대회장은 평소대로 진행하면 되며, 전송은 자동으로 다시 시도합니다.
mirror-stopped = 서버에 아무것도 전달되지 않고 있습니다.
hall-silent = { $time } 이후 대회장에서 받은 소식이 없습니다. 최신 내용이 아닐 수 있습니다.
mirror-clocks-differ = 이 컴퓨터와 서버의 시계가 { $count }분 차이 나서, 지연 공개되는 수가 서버에서 잘못된 시각에 표시됩니다. 이 컴퓨터의 시계를 맞추세요.
mirror-spectators = 관전자용
mirror-last-contact = 마지막 통신
mirror-replace-copy = 서버 사본 교체
mirror-replace-copy-question = 서버 사본을 이 대회로 교체하시겠습니까?
mirror-replace-copy-effect = 서버에만 입력된 내용은 효력을 잃습니다. 그 내용은 나중에 찾아볼 수 있도록 서버에 비공개 대회로 보관됩니다.
mirror-replace-copy-done = 서버 사본을 교체하고 있습니다.
mirror-disconnect = 전송 중지
mirror-disconnect-question = 서버 전송을 중지하시겠습니까?
mirror-disconnect-effect = 서버 사본은 지금 상태로 남으며, 주최자가 서버에서 미러를 종료할 때까지 읽기 전용입니다.
mirror-disconnect-done = 이제 대회를 서버로 전송하지 않습니다.
mirror-receiving = 대회장 쪽 대회의 사본
mirror-receiving-hint = 대회가 끝났거나, 대회장 컴퓨터가 고장 나 여기서 운영해야 할 때 미러를 종료하세요.
mirror-copy-notice = 대회장에서 운영 중인 대회의 읽기 전용 사본입니다. 대회장과의 마지막 통신: { $time }.
mirror-take-over = 미러 종료
mirror-take-over-question = 미러를 종료하고 여기서 대회를 운영하시겠습니까?
mirror-take-over-effect = 대회장 토큰은 쓸 수 없게 되고, 대회장에서 아직 보내지 않은 내용은 받지 못합니다.
mirror-take-over-done = 미러가 종료되어 이제 여기서 대회를 변경할 수 있습니다.
mirror-from-hall = 대회장 실시간 연동
mirror-from-hall-hint = 대회장 컴퓨터에서 운영하는 대회에 사용합니다. 빈 대회를 만들고 대회장에 토큰을 전달하면 그 대회의 실시간 사본이 됩니다.
mirror-make-event = 빈 대회 만들기
mirror-event-made = { $name } 대회가 준비되었습니다. 이제 대회장 토큰을 발급하세요.

## In the log

log-receiver = 전송 대상
log-webhook_added = { $who } 님이 웹훅을 추가했습니다.
log-webhook_removed = { $who } 님이 웹훅을 삭제했습니다.
log-mirror_connected = { $who } 님이 대회장에서 서버로 대회 전송을 시작했습니다.
log-mirror_disconnected = { $who } 님이 서버로 보내던 대회 전송을 중지했습니다.
log-mirror_started = { $who } 님의 토큰으로 이 대회가 대회장 쪽 대회의 사본이 되었습니다.
log-mirror_ended = { $who } 님이 미러를 종료했습니다.
logged-webhook_added = 웹훅 추가
logged-webhook_removed = 웹훅 삭제
logged-mirror_connected = 서버 전송 시작
logged-mirror_disconnected = 서버 전송 중지
logged-mirror_started = 대회장 쪽 대회의 사본으로 전환
logged-mirror_ended = 미러 종료

## On other sites

sharing = 내 사이트에 싣기
sharing-private = 비공개 대회는 다른 사이트에 표시할 수 없습니다.
sharing-live = 내 웹페이지에 실시간 표시
sharing-calendar = 캘린더
sharing-calendar-hint = 캘린더에서 이 주소를 구독하면 라운드가 표시되고, 시간이 바뀌면 함께 반영됩니다.
add-to-calendar = 캘린더에 추가
sharing-folder = 정적 페이지
sharing-folder-hint = 현재 상태의 대회를 모든 대국과 함께 어느 웹 호스팅에나 올릴 수 있는 폴더로 만듭니다. 디스크에서 바로 열 수도 있습니다.
sharing-folder-download = ZIP으로 다운로드
folder-as-of = { $time } 기준입니다.
folder-all-games = 전체 대국(SGF)
embed-part = 표시 내용
embed-standings = 순위표
embed-pairings = 대진
embed-crosstable = 크로스테이블
embed-board = 판
embed-overlay = 영상 중계에 겹쳐 띄울 판
embed-latest-round = 항상 최신 라운드
embed-team-board = 매치의 보드
embed-top = 최대 행 수
embed-height = 높이(픽셀)
embed-all-rows = 전체
embed-readers-language = 방문자의 언어
embed-theme = 색상
embed-theme-light = 밝게
embed-theme-auto = 방문자의 기기에 따라 밝게 또는 어둡게
embed-snippet-hint = 페이지 소스에 붙여 넣으세요. 자동으로 갱신되며 쿠키를 사용하지 않습니다.
embed-overlay-hint = 방송 프로그램에서 이 주소로 600×800 크기의 브라우저 소스를 추가하세요. 테이블에 대국이 없는 동안에는 아무것도 표시되지 않습니다.
embed-not-found = 표시할 공개 내용이 없습니다.
embed-no-pairings = 대진이 공개되면 여기에 표시됩니다.
embed-no-game = 이 라운드에는 이 테이블에 대국이 없습니다.
embed-out-of-touch = 연결이 끊겼습니다. 최신 내용이 아닐 수 있습니다.
