## The desk's events

events-search = 大会名または会場
events-page-of = { $page } / { $total }ページ
events-none-found = 大会名や会場にその語を含む大会はありません。
events-none-yet = 大会はまだありません。
events-not-on-staff = 公開ページ
event-is-private = 非公開
players-count = { $count }名
teams-count = { $count }チーム
entries-count = 参加登録{ $count }件
rounds-count = { $count }回戦
games-count = { $count }局
boards-count = { $count }人制の団体戦
round-of-rounds = 全{ $total }回戦中{ $round }回戦

## A new event

new-event-what = 名称と日程
new-event-how = 対局方式
new-event-who = 参加と公開
new-event-later = 持ち時間やタイブレークなどは、作成後に「設定」で決められます。
create-event = 大会を作成
event-created = 「{ $name }」を作成しました。
start-from = ひな形
event-name = 名称
own-format = 自分で決める
sides = 種別
sides-players = 個人戦
sides-teams = 団体戦
rated-hint = 公開の大会が終了すると反映されます。
check-in-hint = スイス式では受付済みの選手だけを組み合わせます。
registration-open-hint = 公開ページから申し込み、主催者が承認します。

## Opening rules and time zones as choices

rule-option-soosorv-n = ソーソロフ（別の題数）
rule-option-taraguchi-n = タラグチ（別の題数）
rule-option-rejection = 除外方式
rule-offers = 5手目の題数
rule-first = 1つ目の規定
rule-second = 2つ目の規定
rule-third = 3つ目の規定
fault-three_different_rules = 異なる3つの規定を選んでください
zones-well-known = 西から東へ
zones-others = その他の地域
plain-fault-unknown_time_zone = 一覧からタイムゾーンを選んでください
plain-fault-unknown_preset = 一覧から選んでください

## Importing an event

import-event = 大会の取り込み
import-trf-hint = 他の組み合わせソフトで始めたスイス式や総当たり戦を引き継ぎます。
import-archive-hint = アーカイブは、このソフトの「ダウンロード」で保存した大会全体です。新しいアーカイブを取り込むと同じ大会が更新されます。
as-in-the-file = ファイルのとおり
import-date-order = 日付の順序
import-encoding = 文字コード
fault-rule_not_in_file = ファイルに開局規定がないので、ここで選んでください
fault-no_file_chosen = ファイルを選んでください
fault-say_who = 誰かを選んでください。2つの行を同じ選手にはできません
import-who-is-it = 次の選手は名簿に登録済みかもしれません。誰かを選んで、もう一度取り込んでください。
import-line = { $name }（{ $line }行目）
event-imported = 「{ $name }」を取り込みました。
archive-created = 「{ $name }」を取り込みました。
archive-updated = 「{ $name }」を更新しました。
archive-unchanged = アーカイブに「{ $name }」の新しい内容はありません。
archive-replaced = 「{ $name }」をアーカイブで置き換えました。
plain-error-archive_diverges = 保存済みの大会にはアーカイブにない変更があるため、取り込みませんでした。こちらだけ：{ $stored }。アーカイブだけ：{ $archive }。それでもアーカイブを使う場合は、上の項目にチェックを入れてもう一度取り込んでください。

## An event's overview

go-enter = 参加者を登録
go-check-in = 受付をする
go-draft = 下書きを開く
go-results = 結果を入力
go-cases = 係争を開く
checked-in-count = 受付済み
withdrawn-count = 棄権{ $count }
waiting-count = 承認待ちの申込
results-in = 入力済みの結果
round-stage-unpaired = これから
round-stage-draft = 下書き
round-stage-playing = 対局中
round-stage-complete = 終了
rounds-follow-entries = 回戦数は参加者数で決まります。
set-round-times = 時刻を設定
leaders = 上位
print-outs = 印刷と掲示
pairings-of-round = { $round }回戦の組み合わせ
scoresheets-of-round = { $round }回戦の棋譜用紙
other-ways-to-pair = ほかの進め方
pair-ahead-hint = 前の回戦の終了を待たずに組みます。
pair-by-hand-hint = 空の下書きを作り、自分で全員を組み合わせます。
allow-rematches-hint = ほかに方法がない場合だけ、最小限の再戦を認めます。
finish-early-hint = 残りの回戦は行いません。
too-few-to-pair = 組み合わせには、登録と必要な受付を済ませ、棄権も不戦もしていない参加者が2名以上必要です。
holder-missing = 同点ならタイトル保持者の防衛となるため、先に保持者を指定してください。
draft-made = { $round }回戦の下書きができました。スタッフだけが見られます。
plain-error-no_legal_pairing = { $round }回戦は規則どおりに組めません。再戦、対戦回避の組、2度目の不戦、または仮先の重複が避けられません。ほかの進め方を選んでください。
finish-question = 大会を終了しますか？
finish-drops-rounds = 全{ $total }回戦のうち{ $played }回戦しか終わっていません。残りは取りやめとなり、現在の順位が最終順位になります。
finish-effect = 再開するまで結果と組み合わせは変更できなくなります。棋譜は引き続き入力できます。
finish-settles-tie = このプレーオフの順位が元の大会に反映されます。
finish-leaves-ties = プレーオフを行わなければ、次の順位は同順位のままです：
event-finished = 大会を終了しました。
reopen-question = 大会を再開しますか？
reopen-effect = 結果を再び変更できるようになります。もう一度終了するまでレーティングには反映されません。
event-reopened = 大会を再開しました。

## Start numbers

start-numbers = 参加番号
numbers-by-seeding = 抽選しない場合はシード順です。
numbers-by-lot = 抽選で決まっています。
draw-lots-question = 参加番号を抽選しますか？
draw-lots-effect = 全員の番号が変わるため、印刷済みの名簿は使えなくなります。
undo-lots-question = 抽選結果を取り消しますか？
undo-lots-effect = 抽選した番号は消え、シード順で番号を付け直します。
lots-drawn = 抽選しました。
lots-entered = 番号を保存しました。
lots-undone = 番号をシード順に戻しました。
fault-lot_taken = { $name }と同じ番号です

## Staff

staff-choose = 選んでください…
staff-add = スタッフに加える
staff-person = ユーザー
staff-change-role = 変更
staff-role-of = { $name }の役割
staff-nobody = スタッフはいません。
staff-new-account = ほかの人のアカウントを作る
staff-roles = 役割ごとの権限
may-committee = 係争を閲覧し、上訴を裁定します。
may-scorer = 結果と棋譜を入力します。
may-arbiter = さらに受付、不戦の処理、裁定を行います。
may-chief_arbiter = さらに参加登録、組み合わせ、設定の変更を行います。
may-organizer = さらにスタッフの任命と大会の削除ができます。
staff-appointed = { $name }を{ $role }にしました。
dismiss-question = { $name }をスタッフから外しますか？
dismiss-effect = 役割はすぐになくなります。入力済みの内容は残ります。
staff-dismissed = { $name }をスタッフから外しました。

## The cards of Settings

settings-contents = このページの項目
card-about = 大会の情報
card-admission = 申込と受付
card-pairing = 組み合わせ
card-play = 対局規則
card-scoring = 得点
card-saved = 保存しました：{ $card }。
card-unsaved = 未保存
fixed-because-entered = 参加登録があるため変更できません。
fixed-because-paired = 1回戦を組んだため変更できません。
fixed-because-missed = 途中参加者がすでに回戦を欠場しているため変更できません。その選手の不戦の扱いを変えてください。
fixed-because-recorded = 着手が記録された対局があるため変更できません。
fixed-because-locked = ロック中の回戦がある間は変更できません。
fixed-because-final_locked = 最終回戦のロック中は変更できません。
fixed-because-third_place_begun = その対局が始まったため変更できません。
fixed-because-finished = 大会を再開するまで変更できません。
settings-fixed-meanwhile = 保存しませんでした。大会が進み、変更した項目が確定しています。{ $why }
settings-changed-meanwhile = 保存しませんでした。同じ項目をほかの人が変更したところです。内容は履歴で確認できます。もう一度保存すると上書きします。
settings-void-question = 保存して次の内容を取り消しますか？
settings-void-effect = この設定にすると：
fault-fewer_than_paired = すでに{ $count }回戦まで組まれているので、それ以上にしてください
fault-not_points = 0から100の得点を小数2桁以内で入力してください
fault-not_minutes = 0より大きく1440以下の分数を入力してください
fault-tiebreak_repeated = これはすでに上で選ばれています
fault-skipped_time = 夏時間への切り替えで、会場にはこの時刻がありません
zone-keeps-times = タイムゾーンを変えても、10:00 の回戦は 10:00 のままです。
series-tab = シリーズ
schedule-order-question = 順序が前後した日程を保存しますか？
schedule-out-of-order = { $round }回戦が{ $earlier }回戦より先に始まります。
plain-fault-entries_to_keep_apart = 2名以上にチェックを入れてください
plain-fault-no_such_entry = この大会にもういない参加者が含まれています
eligibility-limits = 参加資格
anyone = 指定なし
entry-fee-hint = 例：7.50。部門ごとに別の額も設定できます。
round-robin-cycles = 総当たりの回数
cycles-1 = 1回
cycles-2 = 2回
games-per-pairing-hint = 1局、または仮先を交代する2局。番勝負とトーナメントは24局まで。
first-table-hint = 空欄なら1、シリーズでは次の空き番号です。
higher-seed-opens = 第1局は上位シードが仮先
early-leavers-hint = 対局の半分を終える前に棄権した場合です。
third-place-hint = 準決勝の後でも追加できます。
move-delay-hint = スタッフと対局者にはすぐ表示されます。
bye-points = 不戦勝の得点
bye-points-hint = 空欄なら勝ちと同じです。
clock-kind = 方式
clock-kind-none = 指定しない
main-moves-hint = 空欄なら制限なし。
tiebreak-in-order = 第{ $number }基準
tiebreak-none = なし
tiebreaks-hint = 同点の場合、上から順に比べます。
unrated-rating-hint = 空欄の場合、レーティングのない選手がいれば相手のレーティングは使いません。
categories-hint = 条件をすべて満たす選手で、部門ごとの順位を出します。
category-new = 新しい部門
keep-apart-hint = この回戦では互いに対戦しません。空欄は最初から、または最後までの意味です。
keep-apart-rule = 条件{ $number }
keep-apart-new = 新しい条件
remove-on-saving = 削除する
delete-question = 「{ $name }」を削除しますか？
delete-event-takes = 次の内容も削除されます：
paired-rounds-count = 組み合わせ済みの{ $count }回戦分
delete-event-effect = 元に戻せません。選手は名簿に残ります。
delete-event-impossible = 結果、棋譜、係争のある大会は削除できません。隠すには、公開範囲をスタッフと選手だけにしてください。
named-thing-deleted = 「{ $name }」を削除しました。

## Qualifiers and sections

choose-source = 前の段階の大会
show-its-standings = 順位を表示
no-source-yet = 通過者は終了した大会から選びますが、まだありません。
prospect-qualified = 通過
prospect-passed_over = 辞退
prospect-in_line = 補欠
prospect-entered_otherwise = 別枠で参加
prospect-left = 棄権
next-in-line = 次の補欠：{ $name }
next-place-is-shared = 次の順位が同順位です。辞退者を繰り上げる前にプレーオフを行ってください。
play-off-place = { $rank }位のプレーオフへ
declines = 辞退
pass-over = 辞退にする
pass-over-question = { $name }をこの大会から外しますか？
place-goes-to = { $name }が繰り上がります。
place-stays-empty = 繰り上がる選手はいません。
passed-over = { $name }は辞退しました。{ $effect }
change-qualifiers = 枠の数や辞退者を変更
qualifying-places = 通過人数
who-declines = 辞退する選手にチェック
enter-qualifiers = 通過者を登録
qualifiers-entered = 通過者{ $count }名を登録しました。
requalify-question = 通過者を登録し直しますか？
requalify-drops = 次の選手は枠を失い、この大会から外れます：
stages-after-draft = 通過者や部門を変更できるのは組み合わせの前だけです。変更するには1回戦の下書きを削除してください。
other-sections-hint = どちらの大会も組み合わせ前に限ります。
who-moves = 移動する参加者
to-section = 移動先
section-to-merge = 統合する部門
entry-moved = { $name }を「{ $event }」に移動しました。
merge-section-question = 「{ $event }」をこの大会に統合しますか？
merge-section-effect = その参加者（{ $count }）は棄権者を除いてこちらに移り、元の大会からはいなくなります。部門として独自の順位は残ります。
section-merged = 「{ $event }」を統合しました。
outside-limits-question = 参加資格の例外を認めますか？
outside-limits-effect = 移動する参加者の中に、生年や性別の条件を満たすと確認できない人がいます。
seed-hint = 登録時のレーティングを、このサーバーの一覧の値に置き換えます。
seed-question = レーティング一覧でシードしますか？
seed-effect = 次のレーティングが変わり、選手番号も変わることがあります：
seeded = { $count }名に一覧のレーティングを適用しました。

## Play-offs

place-is-shared = { $rank }位が同順位です
place-shared-by = { $rank }位：{ $names }
playoff-players = プレーオフの出場者
playoff-games-each = 1組あたりの局数
start-playoff = プレーオフを始める
playoff-started = { $rank }位のプレーオフを別の大会として作成しました。
playoff-under-way = プレーオフが進行中です
third-place-offer = 準決勝の敗者は、3位決定戦を行わなければ同率3位になります。
add-third-place = 3位決定戦を追加
third-place-added = 決勝と同じ回戦に3位決定戦を追加しました。

## Series

new-series = 新しいシリーズ
series-created = シリーズ「{ $name }」を作成しました。
series-saved = シリーズを保存しました。
series-details = 名称と説明
series-add-event = 大会を追加
series-add-hint = シリーズのスタッフがその大会のスタッフに加わります。
series-event-added = 「{ $name }」をシリーズに加えました。
series-event-removed = 「{ $name }」をシリーズから外しました。スタッフはそのままです。
series-take-out = 外す
series-none = この大会はシリーズに入っていません。
series-all = シリーズ一覧
delete-series-effect = 含まれる大会はそれぞれ単独で残ります：

## Cities that name a time zone

zone-utc = 協定世界時
zone-asia-shanghai = 北京・上海

## Encodings

found-by-itself = 自動判別
