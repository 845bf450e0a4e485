## What becomes of a form

already-saved = That was saved already.
saving = Saving…
not-saved = Not saved
not-sent = No connection. This is sent as soon as there is one, so keep the page open.
held-back = Not sent, because what came before was not saved
needs-answer = This waits for your answer
draft-restored = What you had typed here is back. It is not saved yet.
menu = Menu
answer = Answer
dismiss = Close
out-of-touch = No connection. What you see may be out of date.
session-ended = You have been signed out. Sign in again, and nothing is lost.
rescued-texts = Nothing was saved. Here is what you typed, to copy.
fault-not_a_number = give a number in digits

## For people, in place of the messages for programs

plain-error-sign_in_required = You are not signed in.
plain-error-invalid_token = You are not signed in.
plain-error-stale_version = Someone else changed this a moment ago. Check what it says now, and try again.
plain-error-not_found = This does not exist, has been removed, or is not open to you.
plain-fault-required = fill this in
plain-fault-invalid = this value cannot be used
plain-fault-unknown_field = this page is out of date; reload it
plain-fault-bad_cursor = this link is out of date; start from the first page
plain-fault-bad_date = give a date that exists
plain-fault-birth_year_differs = it differs from the date of birth

## The desk's frame

public-page = Public page

## Accounts

user-added = { $name } can sign in now.
user-changed = The account of { $name } is saved.
user-disabled = Cannot sign in
new-password-hint = Leave it empty to keep the password.
role-hint = An organizer creates events. A member can be put on an event’s staff.
own-password-hint = You are then signed out everywhere.
password-changed = Your password is changed. Sign in with the new one.
linked-player = Their page in the register

## API tokens

tokens-hint = A token lets a program, such as a live board, work in this event with one role.
token-name = The program’s name
new-token = New token
revoke-question = Revoke the token of { $name }?
revoke-effect = The program stops working in this event at once.
token-revoked = The token of { $name } is revoked.

## Fields

answer-true = Yes
answer-false = No

## The encodings of files

encoding-utf-8 = Any language (UTF-8)
encoding-utf-16le = Any language (UTF-16)
encoding-windows-1251 = Cyrillic
encoding-windows-1252 = Western European
encoding-gbk = Simplified Chinese
encoding-big5 = Traditional Chinese
encoding-shift_jis = Japanese
encoding-euc-kr = Korean
file-changed = The file has changed since you chose it. Choose it again.
