## Letters

mail-greeting = { $name } 님, 안녕하세요.
mail-footer = 이메일 언어 변경 또는 수신 중지:
mail-keep-link = 이 이메일을 보관하세요. 대국할 기기마다 이 링크를 한 번씩 열어야 합니다.
mail-needs-link = 새 기기에서는 이 대회용으로 받은 개인 링크를 먼저 여세요.
mail-subject-link = { $event } 개인 링크 안내
mail-subject-pairing = { $event } 새 대진 안내
mail-subject-turn = { $event }: 두실 차례입니다
mail-subject-warning = { $event }: 시간이 얼마 남지 않았습니다
mail-subject-password = 새 비밀번호를 설정하세요
mail-body-link = 이 링크로 계정 없이 { $event }의 내 페이지를 열 수 있습니다. 링크를 가진 사람은 누구나 본인을 대신할 수 있으니 다른 사람에게 알려 주지 마세요.
mail-body-pairing = { $event }에서 대진이 정해졌습니다.
mail-body-turn = { $event }에서 두실 차례입니다.
mail-body-warning = { $event }에서 착수 기한이 다가오고 있습니다. 기한을 넘기면 대국에서 패합니다.
mail-body-password = { $username } 계정의 비밀번호 재설정 요청이 있었습니다. 직접 요청하셨다면 한 시간 안에 이 링크를 여세요. 링크를 열지 않으면 비밀번호는 그대로 유지됩니다.
mail-game = { $round }라운드, 상대 { $name }
mail-game-starts = { $round }라운드, 상대 { $name }: { $time } 시작
mail-game-deadline = { $round }라운드, 상대 { $name }: { $time }까지 착수

## Pages

error-email_unavailable = 이 서비스는 이메일을 보내지 않습니다. 서비스 운영자가 TENGEN_SMTP_URL로 메일 서버를 지정할 수 있습니다.
links-mail = 링크가 없는 참가자에게 이메일로 보내기
link-mail = 이메일
takes-no-email = 이메일 주소 없음 또는 수신 중지
links-mailing = { $sentences }
links-mailed = 링크 { $count }개를 보내고 있습니다.
links-unreachable = 선수 명부에 이메일 주소가 없거나 수신을 중지했습니다: { $names }.
mail-choices = 내 이메일
mail-wanted = 내 대국 관련 이메일 받기
mail-wanted-hint = 개인 링크, 새 대진, 내 차례, 기한 임박 알림을 보내 드립니다.
mail-goes-on = 저장했습니다. 이메일을 보내 드립니다.
mail-stopped = 더 이상 이메일을 보내지 않습니다.
forgotten-password = 비밀번호를 잊으셨나요?
forgotten-password-hint = 계정에 이메일 주소를 등록해 두었다면 그 주소로 비밀번호 재설정 링크를 보내 드립니다.
send-password-link = 링크 받기
password-link-asked = 해당 계정에 이메일 주소가 있다면 곧 링크가 도착합니다.
password-link-or-admin = 링크가 오지 않으면 관리자에게 요청하세요.
own-email = 비밀번호 재설정용 이메일
own-email-hint = 다른 용도로는 쓰지 않습니다. 삭제하려면 비워 두세요.
own-email-saved = 비밀번호 재설정 링크는 { $address } 주소로 보내 드립니다.
own-email-removed = 이제 계정에 등록된 이메일 주소가 없습니다.
