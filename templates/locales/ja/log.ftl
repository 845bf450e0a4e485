## The page

log-title = 履歴
log-filter-round = 回戦
log-filter-game = 対局
log-filter-entry = 参加者
log-filter-topic = 変更の種類
log-filter-author = 操作した人
log-filter-link = 使われた個人リンク
log-filter-any = すべて
log-filters = 絞り込み
log-apply = 表示
log-show-all = すべて表示
log-nothing-found = 条件に合う変更はありません。
log-older = これより前の変更
log-newest = 最新に戻る
log-details = 詳細（{ $count }）
log-became = から
log-reason = 理由
log-see-game = 対局を見る
log-see-case = 案件を見る
log-day = { $year }年{ $month }月{ $day }日（{ $weekday ->
    [1] 月
    [2] 火
    [3] 水
    [4] 木
    [5] 金
    [6] 土
   *[7] 日
}）
log-topic-results = 結果と得点
log-topic-moves = 着手と棋譜
log-topic-rounds = 回戦
log-topic-entries = 参加者
log-topic-cases = 係争
log-topic-event = 大会と設定
log-topic-staff = スタッフ

## People, tables and results, in the log and in case files

told-a-user = 削除されたユーザー
told-a-player = 名簿から削除された選手
told-an-entry = 削除された参加者
told-event = 「{ $name }」
told-an-event = 別の大会
told-seat-first = 仮先
told-seat-second = 仮後
told-a-table = 取り消された卓
told-table = { $round }回戦{ $table }卓（{ $first } – { $second }）
told-board = { $round }回戦{ $table }卓の{ $board }番盤（{ $first } – { $second }）
told-game-of-match = { $round }回戦{ $table }卓の第{ $game }局（{ $first } – { $second }）
told-no-result = 結果なし
told-result = { $outcome }（{ $score }）
told-draw = 引き分け
told-both = { $results }
told-the-result = 結果
told-the-game = 対局
told-struck-out = 棋譜から削除
told-written-in = 棋譜に記入
told-aspect-of = { $game }：{ $aspect }
told-status-active = { $result }
told-status-annulled = 無効
told-status-not_needed = 対局不要
told-rewound = 局面を戻します。
told-rewound-to = 局面を{ $move ->
    [0] 初手の前
   *[other] { $move }手目の直後
}に戻します。
told-time-added = { $name } の持ち時間を { $time } 増やします。
told-time-taken = { $name } の持ち時間を { $time } 減らします。
told-level-arbiter = 審判
told-level-chief_arbiter = 審判長
told-level-committee = 裁定委員会

## Who made a change

log-someone = 不明なユーザー
log-program = { $name } のプログラム「{ $token }」
log-unknown = { $who } が変更を行いました。内容の表示には新しいバージョンが必要です。

## The event

log-event_created = { $who } が大会を作成しました。
log-event_changed = { $who } が設定を変更しました。
log-event_finished = { $who } が大会を終了しました。
log-event_reopened = { $who } が大会を再開しました。
log-trf_imported = { $who } が TRF ファイルから大会を取り込みました。
log-archive_replaced = { $who } が大会をアーカイブで置き換え、対局に関する変更{ $count }件が取り消されました。元の内容は{ $event }として残っています。
log-kept-as-copy = { $who } が{ $event }をアーカイブで置き換えました。このコピーは元の内容です。
log-series_changed = { $who } が大会の属するシリーズを変更しました。
log-series-joined = { $who } が大会をシリーズに加えました。
log-series-left = { $who } が大会をシリーズから外しました。
log-playoff_created = { $who } がプレーオフとして{ $event }を作成しました。
log-for-place = 対象の順位
log-playoff_settled = { $who } が{ $event }を終了し、その得点で同順位が決着しました。
log-staff_changed = { $who } が { $name } の役割を変更しました。
log-staff-appointed = { $who } が { $name } をスタッフに任命しました。
log-staff-dismissed = { $who } が { $name } をスタッフから外しました。
log-token_created = { $who } がプログラムに大会へのアクセスを許可しました。
log-token_revoked = { $who } がプログラムのアクセスを取り消しました。

## Entries

log-entry_added = { $who } が { $name } を参加登録しました。
log-registration-approved = { $who } が { $name } の申し込みを承認しました。
log-first-round = 出場を始める回戦
log-entry_changed = { $who } が { $name } の参加情報を変更しました。
log-checked-in = { $who } が { $name } の受付をしました。
log-entries_checked_in = { $who } が全員の受付をしました。
log-entries-checked-out = { $who } が全員の受付を取り消しました。
log-checked-out = { $who } が { $name } の受付を取り消しました。
log-entry_removed = { $who } が { $name } を参加者一覧から外しました。
log-entry_withdrawn = { $who } が { $name } を棄権としました。
log-entry_returned = { $who } が { $name } を復帰させました。
log-entries_imported = { $who } が名簿ファイルから参加者を登録しました。
log-team_changed = { $who } がチーム { $name } を変更しました。
log-bye_changed = { $who } が { $name } の{ $round }のバイを変更しました。
log-bye-given = { $who } が { $name } に{ $round }のバイを与えました。
log-bye-cancelled = { $who } が { $name } の{ $round }のバイを取り消しました。
log-bye = バイ
log-points_adjusted = { $who } が { $name } の得点を調整しました。
log-adjustment_removed = { $who } が { $name } の得点調整を取り消しました。
log-lots_drawn = { $who } が抽選で番号を決めました。
log-seed = シード値 { $seed } で抽選を再現できます。
log-lots_undone = { $who } が抽選を取り消し、番号はレーティング順になりました。
log-seeded_from_ratings = { $who } がレーティング表から選手のレーティングを取り込みました。
log-registration_received = 申し込みが届きました。
log-registration_declined = { $who } が申し込みを断りました。
log-qualifiers_entered = { $who } が{ $event }からの進出者を登録しました。
log-section_emptied = { $who } がこの部門の参加者を{ $event }に移しました。
log-section_merged = { $who } が{ $event }をこの部門に統合しました。
log-entered = 登録
log-taken-out = 除外
log-player_details_changed = { $who } が名簿にある { $name } の情報を変更しました。
log-player_erased = { $who } が { $name } の個人情報を消去しました。
log-players_merged = { $who } が名簿にある { $name } の重複を統合しました。
log-field-checked-in = 受付済み
log-field-paid = 支払済
log-field-fixed-table = 固定卓
log-field-labels = ラベル
log-field-playoff-score = プレーオフ・抽選
log-field-name = 名称
log-field-captain = キャプテン
log-field-starts-at = 開始
log-field-ends-at = 終了

## Rounds. In Russian, the round is in the genitive.

log-round = { $round }回戦
log-a-round = ある回戦
log-round_paired = { $who } が{ $round }の組合せを下書きしました。
log-draft_edited = { $who } が{ $round }の下書きを編集しました。
log-draft_deleted = { $who } が{ $round }の下書きを削除しました。
log-round_published = { $who } が{ $round }を公開しました。
log-round_repaired = { $who } が公開済みの{ $round }の組合せを変更しました。
log-round_unpaired = { $who } が{ $round }の組合せを取り消しました。
log-round_locked = { $who } が{ $round }の結果をロックしました。
log-round_unlocked = { $who } が{ $round }のロックを解除しました。
log-round_times_changed = { $who } が{ $round }の時刻を変更しました。
log-lineup_handed_in = { $who } が { $name } の{ $round }のオーダーを提出しました。
log-lineups_revealed = { $who } が{ $round }のオーダーを公開しました。
log-lineups-fell-due = 締切になり、{ $round }のオーダーが公開されました。
log-table = { $table }卓
log-without-a-game = 対局のない選手
log-nobody = なし
log-game-held = { $result }、{ $count ->
    [0] 棋譜なし
   *[other] 棋譜{ $count }手
}
log-despite = 次の警告を承知で行われました：{ $warnings }。
log-despite-rematch = 再戦
log-despite-kept_apart = 対戦を避ける選手どうしの対戦
log-despite-second_bye = 2度目のバイ
log-despite-three_in_a_row = 3回続けて同じ手番
log-despite-seat_imbalance = 仮先と仮後の差が3回
log-despite-off_schedule = 対戦表と異なる組合せ
log-despite-unavailable = 出場できない選手
log-despite-unpaired = 卓のない選手
log-despite-stale_draft = 古くなった下書き
log-despite-results_missing = 未入力の結果
log-despite-not_checked_in = 未受付の選手
log-despite-no_show = 前の回戦を欠席した選手
log-despite-too_many_rounds = 多すぎる回戦数
log-despite-disputed = 係争中の対局

## Games

log-actions_added = { $who } が{ $game }で{ $count ->
    [0] 棋譜に追記
   *[other] { $count }手を入力
}しました。
log-record_replaced = { $who } が{ $game }の棋譜を入力し直しました。
log-record-entered = { $who } が{ $game }の記録用紙を入力しました。
log-draw_offered = { $who } が{ $game }で満局を提案しました。
log-offered-by = 提案者
log-action_taken_back = { $who } が{ $game }の手を戻しました。
log-time_left_noted = { $who } が{ $game }の残り時間を記録しました。
log-result_entered = { $who } が{ $game }の結果を入力しました：{ $result }。
log-some-result-entered = { $who } が{ $game }の結果を入力しました。
log-result_changed = { $who } が{ $game }の結果を訂正しました。
log-result_cleared = { $who } が{ $game }の結果を取り消しました。
log-results_entered = { $who } が結果をまとめて入力しました。
log-played-black = 黒番

## Cases. In Russian, the case is in the dative.

log-a-case = ある案件
log-case-at = { $game }の案件
log-case-concerning = { $names } に関する案件
log-dispute_opened = { $who } が{ $case }を申し立てました。
log-dispute_ruled = { $who } が{ $case }を裁定しました。
log-claim-dismissed = { $who } が{ $case }の申立てを棄却しました。
log-ruling-upheld = { $who } が{ $case }の原裁定を維持しました。
log-ruling-overturned = { $who } が{ $case }の原裁定を取り消しました。
log-decided-by = 審理
log-dispute_appealed = { $who } が{ $case }の裁定に不服を申し立てました。
log-dispute_withdrawn = { $who } が{ $case }の申立てまたは不服申立てを取り下げました。
log-claim-withdrawn = { $who } が{ $case }の申立てを取り下げました。
log-appeal-withdrawn = { $who } が{ $case }の不服申立てを取り下げました。
log-statement_added = { $who } が{ $case }に陳述を追加しました。
log-attachment_added = { $who } が{ $case }に写真またはスキャンを追加しました。

## Settings

log-true = はい
log-false = いいえ
log-none = 未設定
log-public = 全員
log-private = スタッフと選手
log-baku = バクー方式
log-leavers-strike_out = 成績を抹消
log-leavers-forfeit = 残りを不戦敗
log-unplayed-face_value = 額面どおり
log-unplayed-fide = FIDE 方式
log-tie-playoff = プレーオフ
log-tie-holder = 保持者の防衛
log-tie-draw = 引き分け
log-bond-club = 同じクラブ
log-bond-country = 同じ国
log-scoring = 勝ち { $win }、引き分け { $draw }、負け { $loss }、バイ { $bye }
log-born-from = { $year }年以降の生まれ
log-born-to = { $year }年以前の生まれ
log-apart-from = { $names }（{ $from }回戦から）
log-apart-until = { $names }（{ $from }〜{ $to }回戦）
log-setting-name = 名称
log-setting-teams = 団体戦
log-setting-boards = 盤の数
log-setting-scoring = 得点
log-setting-match-points = マッチポイント
log-setting-eligibility = 参加資格
log-setting-format = 対戦方式
log-setting-opening-rule = 開局規定
log-setting-wins = 五連と禁手
log-setting-players-enter-actions = 選手が自分で着手を入力
log-setting-move-delay-seconds = 着手公開の遅延（秒）
log-setting-time-control = 持ち時間
log-setting-time-zone = タイムゾーン
log-setting-location = 開催地
log-setting-description = 説明
log-setting-start-date = 初日
log-setting-end-date = 最終日
log-setting-visibility = 公開範囲
log-setting-rated = レーティング対象
log-setting-rounds = 回戦
log-setting-cycles = 総当たりの回数（総当たり戦のみ）
log-setting-games-per-pairing = 1 回戦・1 マッチの対局数
log-setting-first-table = 最初の卓番号
log-setting-top-seed-opens = 1回戦は1番が仮先
log-setting-acceleration = 加速ペアリング
log-setting-keep-apart = 対戦の回避
log-setting-require-check-in = 選手の受付を必須にする
log-setting-registration-open = 申込みを受け付ける
log-setting-appeal-minutes = 不服申立ての期限（分）
log-setting-second-warning-loses = 同一対局で警告2回なら負け
log-setting-entry-fee = 参加費
log-setting-late-entry-bye = 途中参加者の未出場回戦
log-setting-early-leavers = 総当たりの途中棄権者
log-setting-tiebreaks = タイブレーク
log-setting-unplayed = タイブレークでの不戦の扱い
log-setting-unrated-rating = レーティングなしの選手の値
log-setting-categories = 部門
log-setting-reserves = 補欠
log-setting-empty-boards = 空けてよいボード数
log-setting-primary = 順位の第一基準
log-setting-lineup-minutes = オーダー締切（開始の何分前）
log-setting-tie = 同点の場合
log-setting-playoff-games = 一度に追加するプレーオフ局数
log-setting-holder = タイトル保持者
log-setting-third-place = 3 位決定戦
