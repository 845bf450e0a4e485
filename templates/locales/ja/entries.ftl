## The list at the door

name-or-number = 名前または番号
entered-count = エントリー数
nobody-entered = まだ誰もエントリーしていません。
door-filter = 絞り込み
only-absent = 未受付
only-unpaid = 未払い
door-keys = 名前か番号を入力し、Enter で受付します。複数いるときは ↑ ↓ で選びます。
door-several = 複数が該当します。続けて入力するか、↑ ↓ で選んでください。
door-nobody = この一覧に該当者はいません。
door-already = 受付済みです
marked-present = { $name } を受付しました。
marked-absent = { $name } の受付を取り消しました。
marked-paid = { $name } を支払済にしました。
marked-unpaid = { $name } を未払いに戻しました。
check-in-all = 全員を受付
check-in-all-question = 全員を受付済みにしますか？
check-in-all-effect = 実際に来場した人を一覧で見分けられなくなります。
all-checked-in = 全員を受付しました（今回 { $count } 件）。
clear-check-in = 受付をやり直す
clear-check-in-question = 全員の受付を取り消しますか？
clear-check-in-effect = 新しい対局日のように、全員が改めて受付することになります。組合せ済みの回戦は変わりません。
check-in-cleared = { $count } 件の受付を取り消しました。
check-in-is-off = 受付は使いません。エントリーした全員が組合せに入ります。
check-in-is-over = 受付が影響する回戦は残っていないため、受付は終了しました。
check-in-after-draft = { $round }回戦には下書きがあります。今から受付する人を入れるには、下書きを直すか組み直してください。
turn-on-check-in = 受付を使う
turn-on-check-in-question = 対局は始まっていますが、受付を使いますか？
turn-on-check-in-effect = 受付していない人は、これから組む回戦に入りません。
check-in-turned-on = 受付を使うようにしました。

## Entering someone

add-players = 選手を追加
add-teams = チームを追加
is-here = 来場済み（受付もする）
enter-and-check-in = エントリーして受付
search-finds-register = 一覧を検索すると、名簿の選手もここに出ます。
nobody-else-in-register = 名簿に追加できる選手はほかにいません。
more-details = その他の項目
year-of-birth = 生年
field-fixed = 1回戦の組合せで参加者が確定しています。追加するには、先に組合せを取り消してください。
field-finished = 大会は終了しています。エントリーを変更するには再開してください。
newcomers-join = 今からのエントリーは{ $round }回戦からの参加です。
newcomers-join-last = 最終の{ $round }回戦は公開済みです。新しい参加者には手動で卓を割り当てるしかありません。
last-round-question = { $name } を最終回戦にエントリーしますか？
last-round-effect = { $round }回戦は最終回戦で、公開済みです。その回戦のページで卓を割り当てるまで、対局はありません。
enter-for-round = { $round }回戦にエントリー
who-is-named = { $name } はどの選手ですか？
this-is-them = この選手です
someone-new = 別人（新規選手）
add-as-someone-else = 別人として新規登録
arrived = { $name } をエントリーしました。
arrived-present = { $name } をエントリーし、受付しました。
arrived-again = { $name } はエントリー済みでした。
arrived-again-present = { $name } はエントリー済みで、受付も済んでいます。
joins-in-round = { $round }回戦から参加します。
new-details-stored = 名簿になかった項目を追加しました。
new-details-not-stored = この選手を変更する権限がないため、新しい項目は保存していません。
told-in-sentences = { $sentences }

## Who may enter

event-limits = 参加資格：{ $limits }。
limit-born-between = { $from }年から{ $to }年生まれ
limit-born-from = { $from }年以降の生まれ
limit-born-to = { $to }年以前の生まれ
limit-gender = 性別が「{ $gender }」
shortfall-outside = { $name } は参加資格を満たしていません
shortfall-birth-year = { $name } の生年がわかりません
shortfall-gender = { $name } の性別がわかりません
give-a-year = 2012 のように、過去の年を4桁で入力してください。
save-and-enter = 保存してエントリー
admit-all-the-same = このままエントリー
plain-error-not_eligible = { $name } が生年・性別の参加資格を満たすか確認できません。

## Registrations

registrations-waiting = 承認待ちの申込み
registrations-join-teams = 選手をチームに加えると、申込みの承認になります。
registration-answered = この申込みはすでに処理されています。
decline-question = { $name } の申込みを却下しますか？
decline-effect = メールアドレスや電話番号ごと削除されます。通知は送られないので、必要なら先に連絡してください。
registration-declined = { $name } の申込みを却下しました。
registration-arrived = 申込みを受け付けました。
registration-private = 生年月日、メールアドレス、電話番号は公開されません。
register-another = 別の人を申し込む
register-as = { $name } として申し込む

## One entry

start-number-is = { $number }番
games-and-results = 対局と成績
entry-details = この大会での設定
details-saved = { $name } の情報を保存しました。
fee-is = 参加費は { $fee } です。
fixed-table-hint = 卓の移動が難しい人向けです。
entry-rating-hint = 名簿の値は変わりません。
labels-hint = 「シニア」などのラベルで部門を分けられます。
playoff-score-hint = タイブレークに使う場合、大きいほうが上位です。
fault-give_points = 1 や 0.5 のように入力してください
bye-worth = 得点
bye-worth-half = 0.5勝分
bye-worth-zero = 得点なし
bye-worth-full = 1勝分
bye-given = { $name } の{ $round }回戦をバイにしました。
cancel-bye = バイを取り消す
bye-cancelled = { $name } の{ $round }回戦のバイを取り消しました。
points-direction = 減点・加点
points-deduct = 減点
points-give = 加点
points-reason-hint = 理由は成績カードに点数と並べて表示されます。
adjust-points = 得点を変更
points-adjusted = { $name } の得点を { $points } 変更しました。
take-back-points = 取り消す
take-back-points-question = { $name } の { $points } を取り消しますか？
points-taken-back = { $name } の { $points } を取り消しました。

## Leaving

open-table = { $round }回戦 { $table }卓、相手は { $opponent }
fault-say_how_games_end = 結果未入力の対局があります。扱いを選んでください
withdraw-question = { $name } を棄権にしますか？
open-games-forfeited = 次の対局は不戦敗になります。
open-games-lost = 次の対局は対局しての負けになります。
open-games-kept = 次の対局はそのまま残り、結果の入力が必要です。
leaver-not-paired = 以後の組合せには入りません。これまでの対局は有効です。
leaver-forfeits = 残りの対局は行いません。
leaver-forfeits-match = 残りの対戦は不戦敗になります。
leaver-losses = 次のものは無効になります。
still-in-draft = { $round }回戦の下書きに入っています。下書きを直すか組み直してください。
has-withdrawn = { $name } を棄権にしました。
come-back-question = { $name } を復帰させますか？
come-back-effect = これから組む回戦に再び参加します。
is-back = { $name } が復帰しました。
remove-entry = エントリーを削除
remove-entry-hint = 一度も組合せに入っていないエントリーは削除できます。
remove-entry-question = { $name } を大会から削除しますか？
remove-entry-effect = エントリーとそのバイが削除され、後ろの番号が繰り上がります。名簿は変わりません。
remove-entry-paid = { $paid } の支払記録も削除されます。
remove-entry-lineups = チームのオーダーも削除されます。
entry-removed = { $name } を大会から削除しました。

## A team

team-name = チーム名
team-members = メンバー
change-team = チームを編集
captain-hint = キャプテンはログインしてオーダーを提出します。
team-size = 選手は{ $least }人以上、{ $most }人以下です。
roster-board = 第{ $board }ボード
roster-reserve = 補欠
team-empty = まだメンバーがいません。
team-full = チームは定員に達しています。
team-order-fixed = 組合せ済みの回戦があるため、選手は末尾にしか追加できません。
member-up = 上へ
member-down = 下へ
drop-member = チームから外す
has-registered = 申込み済み
add-unregistered = 名簿にない選手を追加
save-team = チームを保存
team-saved = チーム { $name } を保存しました。
team-lineups-kept = 提出済みのオーダーは、同じ選手のまま新しい順になります。
team-question = チーム { $name } を保存しますか？
team-save-anyway = このまま保存
team-changed-meanwhile = ほかの人が次のメンバーで保存したところです。保存すると置き換わります。
team-lineups-lost = 次のオーダーには外れる選手がいるため、再提出が必要です。
team-namesakes = 名簿に同じ名前がありますが、次の人は新規選手として登録されます。

## The register

nobody-in-register = 名簿にその名前はありません。
namesake-question = { $name } はすでに名簿にいませんか？
register-has-namesakes = 名簿には次の選手がいます。
player-registered = { $name } を名簿に登録しました。
plain-error-external_id_taken = その{ $kind }は { $name } がすでに使っています。その選手を使うか、番号を直してください。
private-details-hidden = 生年月日、メールアドレス、電話番号は、管理者とこの選手が出る大会の主催者だけが見られます。保存しても変わりません。
only-keepers-edit = 変更できるのは、管理者、この選手を登録した人、出場大会の主催者です。
player-history = 変更履歴
whole-history = すべての選手
account-hint = アカウントがあれば、選手自身が申込みや着手の入力をできます。
account-linked = アカウント { $user } を { $name } に紐づけました。
account-unlinked = アカウント { $user } と { $name } の紐づけを解除しました。
find-duplicate = 重複している名前
no-duplicates = 同じ名前の選手はほかにいません。
merge-button = 統合
merge-question = { $duplicate } を { $name } に統合しますか？
merge-effect = 重複は削除され、その対局とアカウントはこの選手に移ります。結果は変わりません。元には戻せません。
merge-events = 次の大会はこの選手の記録になります。
merge-gained = この選手に加わる項目：
merge-lost = 重複側の次の項目は失われます。
players-merged = { $duplicate } を { $name } に統合しました。
erase-hint = 選手から削除の求めがあったときに使います。消える内容は先に表示されます。
erase-button = 消去
erase-question = { $name } の情報を消去しますか？
erase-details = 消える項目：
erase-effect = 個人情報は名簿の履歴からも消え、承認待ちの申込みも削除されます。対局と結果は残ります。元には戻せません。
erase-renames = 次の大会では「{ $name }」と表示されます。
erase-ends-links = 本人の個人リンクは無効になり、処理待ちの申請は削除されます。チームのリンクは残ります。
details-erased = 情報を消去しました。
delete-player-hint = この選手はどの大会にも出ておらず、アカウントもありません。
delete-player-question = { $name } を名簿から削除しますか？
delete-player-effect = 名前は名簿の履歴に残ります。元には戻せません。
player-deleted = { $name } を名簿から削除しました。
anonymize-history-question = { $name } の名前を履歴から消去しますか？
anonymize-history-effect = この削除済み選手の履歴は、すべて番号での表示になります。元には戻せません。
history-anonymized = 履歴から名前を消去しました。

## Importing a list

fault-no_roster = ファイルを選ぶか、行を貼り付けてください
another-file = 別のファイルに替える
how-it-is-read = 読み取り方
roster-automatic = 自動判定
letters-of-file = ファイルの文字コード
roster-read-as = ファイルは { $encoding } として読みました。名前が文字化けするときは、上で読み取り方を変えてください。
letters-hint = 名前が文字化けするときは変更してください。
order-of-dates = 03/04/2010 の読み方
dates-written-day_first = 4月3日
dates-written-month_first = 3月4日
column-lettered = { $letter }列
column-left-out = 取り込まない
columns-left-out = 取り込まない列：{ $columns }
whole-name = 氏名
date-or-year-of-birth = 生年月日または生年
overwrite-register = 登録済みの選手をこのリストの内容で更新する
admit-ineligible = 参加資格を確認できない人もエントリーする
fate-new = 新規
fate-known = 名簿にあり
fate-entered = エントリー済み
fate-not_eligible = 参加資格が未確認
fate-skipped = 除外
fate-refused = 要確認
row-numbered = { $row }行目
row-choose = 選択…
row-leave-out = この行を除外
more-rows = ほかに確認不要の行が { $count } 行あります
preview-again = もう一度プレビュー
settle-rows-first = 印の付いた行を解決して、もう一度プレビューしてください。まだ何も保存されていません。
roster-imported = リストを取り込みました（{ $count }人）。

## In a preview, in place of the messages that name the options of an import

preview-flaw-damaged = ファイルが壊れているか、途中で切れています。保存し直してください。
preview-flaw-not_text = テキストファイルではありません。テキストであれば、下で文字コードを選んでください。
preview-flaw-not_a_table = 表ではありません。パスワードのない CSV、Excel、OpenDocument を選んでください。
preview-flaw-undecodable = { $line }行目の文字を読めません。下で文字コードを選んでください。
preview-flaw-no_headings = 「氏名」や「姓」の見出しがありません。下で各列の内容を選んでください。
preview-flaw-no_name_column = 氏名または姓の列を下で選んでください。
preview-flaw-repeated_column = 同じ項目の列が2つあります。下で片方を「取り込まない」にしてください。
preview-flaw-which_sheet = シートが複数あります。下で1つ選んでください。
preview-flaw-ambiguous_date = { $value } は日と月のどちらが先かわかりません。上で日付の読み方を選んでください。
preview-row-ambiguous_player = 登録済みの選手かもしれません。どの選手か選んでください。
preview-row-namesakes_taken = 別の行と同じ選手かもしれません。別人でなければ除外してください。
preview-row-id_of_another = この番号は別の名前の選手のものです。誰なのかを選んでください。
preview-row-id_taken = この番号は別の行の選手のものです。新しい選手はこの番号なしで登録されます。
preview-row-repeated = { $earlier }行目と同じ選手のようです。
preview-row-repeated_id = { $earlier } 行目に同じ番号があります。同じ番号を持てる選手は 1 人だけです。
