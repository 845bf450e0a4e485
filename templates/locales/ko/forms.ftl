## What becomes of a form

already-saved = 이미 저장되었습니다.
saving = 저장 중…
not-saved = 저장 안 됨
not-sent = 연결이 끊겼습니다. 연결되는 대로 전송하니 페이지를 열어 두세요.
held-back = 앞의 내용이 저장되지 않아 전송하지 않음
needs-answer = 응답 대기 중
draft-restored = 여기에 입력했던 내용을 복원했습니다. 아직 저장되지 않았습니다.
menu = 메뉴
answer = 응답
dismiss = 닫기
out-of-touch = 연결이 끊겼습니다. 표시된 내용이 최신이 아닐 수 있습니다.
session-ended = 로그아웃되었습니다. 다시 로그인하면 입력한 내용은 그대로 유지됩니다.
rescued-texts = 아무것도 저장되지 않았습니다. 입력한 내용을 여기서 복사하세요.
fault-not_a_number = 숫자로 입력하세요

## For people, in place of the messages for programs

plain-error-sign_in_required = 로그인되어 있지 않습니다.
plain-error-invalid_token = 로그인되어 있지 않습니다.
plain-error-stale_version = 방금 다른 사람이 변경했습니다. 현재 내용을 확인하고 다시 시도하세요.
plain-error-not_found = 존재하지 않거나, 삭제되었거나, 볼 권한이 없습니다.
plain-fault-required = 이 항목을 입력하세요
plain-fault-invalid = 사용할 수 없는 값입니다
plain-fault-unknown_field = 오래된 페이지입니다. 새로 고치세요
plain-fault-bad_cursor = 오래된 링크입니다. 첫 페이지부터 다시 시작하세요
plain-fault-bad_date = 실제로 있는 날짜를 입력하세요
plain-fault-birth_year_differs = 생년월일과 다릅니다

## The desk's frame

public-page = 공개 페이지

## Accounts

user-added = 이제 { $name } 님이 로그인할 수 있습니다.
user-changed = { $name } 님의 계정을 저장했습니다.
user-disabled = 로그인 불가
new-password-hint = 비밀번호를 그대로 두려면 비워 두세요.
role-hint = 주최자는 대회를 만듭니다. 회원은 대회의 운영진으로 지정될 수 있습니다.
own-password-hint = 변경하면 모든 기기에서 로그아웃됩니다.
password-changed = 비밀번호를 변경했습니다. 새 비밀번호로 로그인하세요.
linked-player = 선수 명부의 페이지

## API tokens

tokens-hint = 토큰이 있으면 실시간 중계판 같은 프로그램이 이 대회에서 한 가지 역할로 작업할 수 있습니다.
token-name = 프로그램 이름
new-token = 새 토큰
revoke-question = { $name }의 토큰을 폐기하시겠습니까?
revoke-effect = 그 프로그램은 이 대회에서 즉시 작동을 멈춥니다.
token-revoked = { $name }의 토큰을 폐기했습니다.

## Fields

answer-true = 예
answer-false = 아니요

## The encodings of files

encoding-utf-8 = 모든 언어(UTF-8)
encoding-utf-16le = 모든 언어(UTF-16)
encoding-windows-1251 = 키릴 문자
encoding-windows-1252 = 서유럽어
encoding-gbk = 중국어 간체
encoding-big5 = 중국어 번체
encoding-shift_jis = 일본어
encoding-euc-kr = 한국어
file-changed = 파일을 선택한 뒤 내용이 바뀌었습니다. 다시 선택하세요.
