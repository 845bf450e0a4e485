## The list of events, and a series

programme-running = 開催中
programme-upcoming = 開催予定
programme-finished = 過去の大会
event = 大会
champion-of = 優勝 · { $event }
story-seeded = シード：
story-qualified-from = 「{ $event }」からの進出者：
story-qualifies = 進出
story-playoff = 同成績のため、プレーオフで順位を決めます。

## An event's first page

event-desk = この大会の運営デスク
about-event = 大会について
how-to-enter = 参加するには
entering-open = 申込み受付中です。主催者が承認すると参加者リストに載ります。
entering-by-organizer = エントリーは主催者が受け付けます。ここに申込みフォームはありません。
entering-fee = 参加費は { $fee } です。
entering-no-limits = 年齢・性別の制限はありません。
entering-check-in = 第 1 回戦の前に受付が必要です。
entered-so-far = 現在のエントリー：{ $count }
games-finished = { $total } 局中 { $count } 局終了
round-starts = { $round }の開始：{ $time }
all-pairings = すべての組み合わせ
all-boards = すべての盤面
all-standings = 全順位
top-places = 上位
winners = 入賞者
follow-game = 現在の局面に戻る

## Pairings and tables

find-name = 名前で探す
nobody-of-that-name = この回戦には該当者がいません。
points-so-far = { $points } 点
key-opens = ▸ は仮先
games-in-a-match = 1 試合の局数
game-number = 第 { $number } 局
report-interim = 中間報告
key-playoff = プレーオフの欄は、数字が大きいほど上位という意味で、スコアではありません。
key-ratings = レーティングは、この大会にエントリーした時点のものです。
key-upper-opens = 上の選手が仮先で、結果もその得点が先です。
why-these-pairings = この組み合わせの理由
later-rounds = 今後の回戦
schedule-may-change = 第 1 回戦までは、エントリーや抽選によって変わります。
standings-final = 最終成績
standings-before-start = 第 1 回戦の前
during-round = 第 { $round } 回戦の途中 · 残り { $count } 局
column-tiebreak = 副{ $number }
column-performance-short = 成績値
other-events = 選手のページ
crosstable-key = 各回戦の結果の下は相手の番号で、▸ はこの行の側が仮先です。○ はバイとその得点、– は対局なしです。
crosstable-key-opponents = 各マスは、その列の番号の相手に対するこの行の結果です。
crosstable-key-signs = 1 は勝ち、½ は満局、0 は負け、+ と − は不戦勝・不戦敗です。
crosstable-key-teams = チームの結果は各盤の得点の合計です。
place-and-date = 場所と日付

## Knockouts and matches

eliminated = 敗退
knockout-order = 順位はどこまで勝ち進んだかで決まります。同じ回戦で敗退した選手は、順位決定戦やタイブレークがなければ同順位です。
bracket-key = 名前の前の数字はシード順です。バイは上位シードに与えられ、上位シード同士はできるだけ後で当たります。
match-of-games = { $count } 番勝負です。
match-won = { $name } の勝ちです。
match-title-kept = { $name } がタイトルを防衛しました。
match-title-kept-level = 同点のため、{ $name } がタイトルを防衛しました。
match-title-taken = { $name } がタイトルを奪取しました。
match-without-winner = 勝者なしで終了しました。

## The hall screen

hall-show = 表示する内容
hall-list-tables = 組み合わせ（卓順）
hall-list-names = 組み合わせ（名前順）
hall-list-standings = 順位表
hall-seconds = 1 ページの秒数
hall-apply = 適用

## The search for games

search-player = 選手
search-which = どの「{ $name }」ですか？
search-no-such-name = 「{ $name }」は見つかりません。
search-no-games = 条件に合う終局済みの対局はありません。
filter-remove = この条件を外す

## Opening rules

rules-explained = 開局規定の説明
rules-purpose = 自由に打てば黒が必勝です。開局規定はこれを互角にします。一方が最初の石を並べ、もう一方が好きな色を選べます。
rules-openings = 26 珠型
rules-openings-hint = 盤を回転・反転しても、最初の 3 手はこのいずれかになります。選ぶとその対局を表示します。
rule-championships = 世界選手権での採用：{ $years }
rule-how-to-read = 仮先が黒で始めます。交替の後は、その時点でその色を持つ側を「黒」「白」と呼びます。図は一例です。石は色の付いた範囲に置き、三角は提示された 5 手目です。
rule-then = その後は交互に自由に打ち、五を作れば勝ちです。黒は三々・四々・長連で負けになります。
rule-example = この手順の例
rule-statistics = この規定の統計
