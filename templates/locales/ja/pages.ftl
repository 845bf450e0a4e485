## Every page

skip-to-content = 本文へ移動
language = 言語
sections = メニュー
events = 大会
analysis = 検討盤
desk = 運営デスク
sign-in = ログイン
sign-out = ログアウト
username = ユーザー名
password = パスワード
print = 印刷
search = 検索
save = 保存
cancel = キャンセル
older = 以前の大会
nothing-yet = まだ何もありません。
not-possible = 処理できませんでした
error-form_expired = このフォームは有効期限が切れています。ページを再読み込みして、もう一度送信してください。

## An event

overview = 概要
start-list = 参加者一覧
pairings = 組み合わせ
standings = 順位表
crosstable = 星取表
hall-screen = 会場スクリーン
report = 最終報告
scoresheets = 棋譜用紙
check-in-list = 受付名簿
schedule = 日程
format = 対戦方式
format-round_robin = 総当たり戦
format-swiss = スイス式
state-upcoming = 開催予定
state-running = 開催中
state-finished = 終了
opening-rule = 開局規定
wins = 五連と禁手
wins-automatic = ただちに終局
wins-claimed = 勝ちの主張が必要
time-control = 持ち時間
clock-fischer = { $minutes }分＋1手ごとに{ $seconds }秒加算
clock-periods = { $minutes }分、以後{ $period }分ごとに{ $moves }手
clock-periods-with-quota = { $minutes }分で{ $quota }手、以後{ $period }分ごとに{ $moves }手
clock-byo_yomi = { $minutes }分、以後秒読み{ $seconds }秒×{ $periods }回
tiebreaks = タイブレーク
players = 選手
rounds = 回戦
round = 回戦
round-number = { $round }回戦
venue-time = 時刻は会場の現地時間（{ $zone }）です。
day-and-time = { $day } { $time }
time-on-day = { $day } { $time }
after-round = { $round }回戦終了時点
everyone = 全員
struck-out = 途中棄権により順位から除外
follow-on-your-phone = スマートフォンで速報を見る

## Tables

column-number = 番号
column-rank = 順位
column-name = 氏名
column-country = 国・地域
column-club = 所属
column-rating = レーティング
column-points = 得点
column-table = 卓
column-opens = 仮先
column-second = 仮後
column-result = 結果
column-opponent = 対戦相手
column-performance = パフォーマンス
column-present = 出席
by-table = 卓番号順
by-name = 氏名順
why = 理由
draft = 下書き
locked = ロック中
withdrawn = 棄権
results-changed = この回戦の組み合わせ後に、以前の結果が訂正されました。組み合わせは変わりません。
see-game = 対局
byes = 対局のない選手
adjustments = 加点・減点
cut-terms = 取り消し線の付いた値は計算に含まれません。

byekind-pairing = バイ
byekind-full = バイ（1勝分）
byekind-half = バイ（0.5勝分）
byekind-zero = バイ（得点なし）
byekind-rest = 抜け番
byekind-absent = 欠場
byekind-not_entered = 未エントリー

tiebreak-buchholz = ブッフホルツ
tiebreak-buchholz_cut1 = ブッフホルツ・カット1
tiebreak-buchholz_cut2 = ブッフホルツ・カット2
tiebreak-buchholz_cut3 = ブッフホルツ・カット3
tiebreak-buchholz_median1 = メディアン・ブッフホルツ
tiebreak-buchholz_median2 = メディアン・ブッフホルツ2
tiebreak-sonneborn_berger = ベルガー（SB）
tiebreak-direct_encounter = 直接対決
tiebreak-wins = 勝ち数
tiebreak-games_won = 実戦の勝ち数
tiebreak-progressive = プログレッシブ
tiebreak-koya = コーヤ
tiebreak-average_opponent_rating = 相手の平均レーティング
tiebreak-opponents_buchholz = 相手のブッフホルツ
tiebreak-playoff = プレーオフ

## A game

opening = 珠型
moves = 手順
record-disagrees = 棋譜の結果は正式な結果と異なります。

## The analysis board

analysis-hint = 交点をタップして局面を並べるか、棋譜を貼り付けてください。「判定」を選んで交点をタップすると、禁手かどうかとその理由が表示されます。
analysis-tool = タップの動作
analysis-no-point = 「{ $word }」は盤上の点ではありません。a1からo15までです。
analysis-no-game = 棋譜として読めません。h8 h9 h10 のように着手を書くか、SGFまたはPSQファイル全体を貼り付けてください。
analysis-stones = 黒{ $black }個、白{ $white }個
analysis-makes = { $fouls }
analysis-none-forbidden = 禁点はありません。
analysis-back = 局面に戻る
analysis-key = 赤い帯は成立する形で、四角がそれを完成させる点です。青い帯は見かけだけの形で、×の点が成立しません。
tool-judge = 判定
tool-black = 黒石
tool-white = 白石
tool-erase = 消す
paste-moves = 棋譜を入力または貼り付け（形式は自由）
set-up = 並べる
clear = 盤面をクリア
forbidden-points = 黒の禁点
winning-points = 黒が五連になる点

## The scoresheet

sheet-date = 日付
sheet-swaps = 交替（何手目の後）
sheet-offers = 題数
sheet-not-picked = 選ばれなかった候補
sheet-black = 最終的な黒番
sheet-time-left = 残り時間
sheet-signature = 署名

## The desk

users = ユーザー
new-user = 新規ユーザー
role = 役割
role-admin = 管理者
role-organizer = 主催者
role-member = メンバー
role-chief_arbiter = 審判長
role-arbiter = 審判
role-scorer = 記録係
role-committee = 委員
new-password = 新しいパスワード
staff = スタッフ
add = 追加
remove = 削除
new-event = 新規大会
create = 作成
preset = プリセット
swiss-rounds = 回戦数（スイス式のみ）
cycles = 総当たりの回数（総当たり戦のみ）
location = 開催地
start-date = 初日
end-date = 最終日
time-zone = タイムゾーン
require-check-in = 選手の受付を必須にする
settings = 設定
next-step = 次の作業
next-enter = 選手をエントリーしてください。
next-enter-teams = チームをエントリーしてください。
next-check-in = 選手の受付を行い、1回戦の組み合わせを作成してください。
next-pair = { $round }回戦の組み合わせを作成してください。
next-publish = { $round }回戦の下書きを確認し、発表してください。
next-results = { $round }回戦の結果を入力してください。未入力：{ $count }局。
next-finish = すべての結果がそろいました。大会を終了してください。
next-done = 大会は終了しました。棋譜は引き続き入力できます。
go = 移動
pair-round = { $round }回戦を組む
pair-by-hand = 手動で組む
allow-rematches = 再戦を認めて組む
draw-lots = 抽選する
compatriots-apart = 同じ国どうしの対戦を避ける終盤の回戦数
finish = 大会を終了
finish-early = 途中で終了
reopen = 大会を再開
entries = エントリー
find-player = 選手を検索（ローマ字・母語表記どちらでも可）
from-register = 選手名簿から
enter-player = エントリーする
who-is-this = どの選手ですか？
may-be-registered = すでに選手名簿にいる人かもしれません。
is-someone-else = 別人なので新規選手として追加
walk-in = 新規選手
family-name = 姓
given-name = 名
native-name = 氏名（母語表記）
check-in = 受付する
more = その他
withdraw = 棄権にする
come-back = 復帰させる
open-game = 結果未入力の対局
open-forfeit = 不戦敗にする
open-loss = 負けにする
open-keep = 未入力のままにする
give-bye = バイを与える
requested-byes = 申請されたバイ
publish = 発表
delete-draft = 下書きを削除
dissolve = 卓を解消
add-table = 卓を追加
pair-rest = 残りの選手をすべて組む
lock = 回戦をロック
unlock = 回戦のロックを解除
unpair = 回戦の組み合わせを取り消す
result-wins = { $name }の勝ち
result-draw = 満局
result-forfeit = { $name }の不戦勝
result-double-forfeit = 両者不戦敗
result-missing = 未入力
enter-record = 棋譜を入力
send = 送信
confirm = 確認
reason = 理由（ログに記録）
go-ahead = 実行

## More of an event

boards = 盤面
moves-delayed = 対局終了まで、着手は { $seconds } 秒遅れて表示されます。

## Records

records = 棋譜
records-missing = 棋譜なし
records-disagreeing = 棋譜と結果が不一致
move-table = この卓へ移す

## Players and entries

grade = 段級位・称号
external-id = 外部ID
gender = 性別
gender-female = 女性
gender-male = 男性
gender-other = その他
birth-date = 生年月日
birth-year = または生年
email = メール
phone = 電話
account = アカウント
link = この選手に紐付ける
unlink = 紐付けを解除
own-password = パスワードの変更
current-password = 現在のパスワード
fixed-table = 固定卓
labels = ラベル（カンマ区切り）
playoff-score = プレーオフ・抽選
paid = 支払済
owed = 未払い
overpaid = 過払い
leaving = 大会からの離脱
entry-hint = 名前を開くと、不戦・棄権などを設定できます。
lots-by-hand = 手動抽選の結果を入力
undo-lots = レーティング順の番号に戻す

## Settings

description = 説明
visibility = 公開範囲
visibility-public = 全員
visibility-private = スタッフと選手
entry-fee = 参加費
move-delay-seconds = 着手公開の遅延（秒）
rated = レーティング対象
games-per-pairing = 1 回戦・1 マッチの対局数
early-leavers = 総当たりの途中棄権者
leavers-strike_out = 成績を抹消
leavers-forfeit = 残りを不戦敗
acceleration = 加速ペアリング
acceleration-none = なし
acceleration-baku = バクー方式
late-entry-bye = 途中参加者の未出場回戦
top-seed-opens = 1回戦は1番が仮先
keep-apart = 対戦の回避
keep-apart-by = 回避する対象
bond-club = 同じクラブ
bond-country = 同じ国
bond-entries = 指定した選手
from-round = 開始回戦
to-round = 終了回戦
win = 勝ちの得点
draw = 引き分けの得点
loss = 負けの得点
pairing-bye = 不戦勝の得点（空欄なら勝ちと同じ）
unplayed = タイブレークでの不戦の扱い
unplayed-face_value = 額面どおり
unplayed-fide = FIDE 方式
unrated-rating = レーティングなしの選手の値
categories = 部門
born-from = 生年（以降）
born-to = 生年（以前）
ranks = 段級位（カンマ区切り）
label = ラベル
clock-kind-fischer = フィッシャー方式
clock-kind-periods = 規定手数方式
clock-kind-byo_yomi = 秒読み
main-seconds = 持ち時間（分）
increment-seconds = 1手ごとの加算（秒）
main-moves = 持ち時間内の手数
period-minutes = 各区間（分）
period-seconds = 秒読み（秒）
period-moves = 各区間の手数
periods = 回数
starts-at = 開始
ends-at = 終了
delete-event = 大会を削除
delete-player = 選手を削除

## Cases

cases = 係争
case-number = 案件 { $number }
open-case = 案件を開く
next-rule = 裁定待ちの案件があります。
disputed = 係争中
disqualified = 失格
game-disputed = この対局は係争中です。
game-annulled = この対局は無効となり、成績に数えません。
result-by-ruling = 結果は裁定によるものです。
by-ruling = 裁定による
action = 争点の手順
summary = 申立ての内容
parties = 当事者
frozen-record = 申立て時点の棋譜
statements = 陳述と写真
add-statement = 陳述を追加
add-photograph = 写真・スキャンを追加
text = 陳述
file = ファイル
caption = 説明
ruling = 裁定
grounds-of-ruling = 理由
articles = 根拠条項（カンマ区切り）
remedies = 措置
keep = 残す手順数
seconds = 秒（＋か−）
preview = プレビュー
decision = 原裁定
votes = 採決
appeal = 不服申立て
grounds = 申立ての理由
appeal-minutes = 不服申立ての期限（分）
second-warning-loses = 同一対局で警告2回なら負け

## Registration and tokens

register = この大会に申し込む
registration-open = 申込みを受け付ける
registration-sent = 申込みを受け付けました。主催者の承認後、参加者一覧に載ります。
registrations = 申込み
approve = 承認
decline = 却下
api-tokens = プログラム用APIトークン
token-once = 今すぐトークンをコピーしてください。再表示されません。
revoke = 失効させる

## The log

log = 履歴
logged-action_taken_back = 手順の取消し
logged-actions_added = 着手の入力
logged-adjustment_removed = 得点調整の取消し
logged-attachment_added = 案件にファイルを追加
logged-bye_changed = 不戦の変更
logged-dispute_appealed = 不服申立て
logged-dispute_opened = 案件の開始
logged-dispute_ruled = 裁定
logged-dispute_withdrawn = 申立ての取下げ
logged-draft_deleted = 下書きの削除
logged-draft_edited = 下書きの編集
logged-draw_offered = 引き分けの提案
logged-entry_added = 参加登録
logged-entry_changed = 参加情報の変更
logged-entry_removed = 参加の削除
logged-entry_returned = 復帰
logged-entry_withdrawn = 棄権
logged-event_changed = 設定の変更
logged-event_created = 大会の作成
logged-event_finished = 大会の終了
logged-event_reopened = 大会の再開
logged-lots_drawn = 抽選
logged-lots_undone = 抽選の取消し
logged-player_details_changed = 選手情報の変更
logged-points_adjusted = 得点の調整
logged-record_replaced = 棋譜の差替え
logged-registration_declined = 申込みの却下
logged-registration_received = 申込みの受付
logged-result_changed = 結果の訂正
logged-result_cleared = 結果の取消し
logged-result_entered = 結果の入力
logged-results_entered = 結果の一括入力
logged-round_locked = 回戦のロック
logged-round_paired = 組合せの作成
logged-round_published = 回戦の公開
logged-round_repaired = 組合せの修正
logged-round_times_changed = 時刻の変更
logged-round_unlocked = 回戦のロック解除
logged-round_unpaired = 組合せの取消し
logged-staff_changed = スタッフの変更
logged-statement_added = 陳述の追加
logged-time_left_noted = 残り時間の記録
logged-token_created = APIトークンの作成
logged-token_revoked = APIトークンの失効
no-committee = 裁定委員会の案件ですが、議決できる委員がいません。主催者がスタッフ欄で委員を任命してください。
