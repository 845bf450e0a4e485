## Errors

status-400 = リクエストが正しくありません
status-401 = 認証が必要です
status-403 = 権限がありません
status-404 = 見つかりません
status-405 = 使用できないメソッドです
status-409 = 競合しています
status-413 = データが大きすぎます
status-422 = 内容を処理できません
status-500 = サーバー内部エラー
status-503 = サービスを利用できません

error-unreadable = リクエストを読み取れませんでした：{ $cause }。UTF-8のJSONオブジェクトを1つ送信してください。
error-sign_in_required = 先にログインし、アクセストークンを「Authorization: Bearer …」として送信してください。
error-invalid_credentials = ユーザー名またはパスワードが違うか、ユーザーが無効になっています。
error-invalid_token = トークンが期限切れ、失効済み、または無効です。トークンを更新するか、ログインし直してください。
error-forbidden = この操作ができるのは{ $who }だけです。
error-not_found = { $thing }「{ $id }」は存在しません。
error-method_not_allowed = このアドレスでは{ $method }は使えません。使えるのは{ $allowed }です。
error-stale_version = ほかの人が先に変更しました。読み込んだのはバージョン{ $seen }ですが、現在は{ $current }です。読み込み直してから書き込んでください。
error-simultaneous_change = ほかの人が同時に行った変更と競合しました。何も保存されていません。もう一度お試しください。
error-username_taken = ユーザー名{ $username }はすでに使われています。別の名前を選んでください。
error-player_linked = その選手はすでにユーザー{ $username }に紐付けられています。先に紐付けを解除してください。
error-last_admin = ログインできる管理者はこのユーザーだけです。先に別のユーザーを管理者にしてください。
error-user_in_use = このユーザーは大会のスタッフであるか、大会のログに記録されています。代わりに無効にしてください。
error-external_id_taken = その{ $kind }は { $name }（選手 { $id }）がすでに使っています。その選手を使うか、番号を直してください。
error-player_in_use = この選手は大会に登録済みか、日付入りの表に載っているか、ユーザーに紐づいているため削除できません。
error-player_not_deleted = この選手はまだ名簿に登録されています。名簿で消去すると、履歴からも消去されます。
error-event_finished = 大会が終了しているため、結果、エントリー、組み合わせは変更できません。先に大会を再開してください。
error-event_not_finished = 大会は終了していないため、再開の必要はありません。
error-event_has_games = 大会またはそのログに棋譜や結果があり、削除すると失われます。代わりに非公開にしてください。
error-setting_fixed = { $field }はもう変更できません：{ $why }。
error-already_entered = { $name }はすでにこの大会にエントリーしています。
error-entry_paired = { $name }は{ $round }回戦の組み合わせに入っています。代わりに棄権とするか、先にその組み合わせを取り消してください。
error-too_many_entries = この方式の大会にエントリーできるのは{ $most }名までです。部門を分けてください。
error-too_few_entries = 組み合わせには、エントリー済み（受付が必要な大会では受付済み）で、棄権もバイもしていない選手が2名以上必要です。
error-schedule_fixed = 対戦順はスタート番号で決まり、すでに組み合わせ済みの回戦があります。先に各回戦の組み合わせを取り消してください。
error-round_exists = { $round }回戦はすでに組み合わせ済みです。
error-all_rounds_paired = この大会は全{ $total }回戦の組み合わせが済んでいます。
error-round_out_of_order = 次に組み合わせるのは{ $round }回戦です。
error-later_round_exists = この回戦をもとに後の回戦が組まれています。先に{ $round }回戦を取り消してください。
error-round_published = { $round }回戦はすでに発表済みです。元に戻すには、組み合わせを取り消してください。
error-round_not_published = { $round }回戦はまだ下書きのため、編集、発表、削除しかできません。
error-rounds_remaining = { $played ->
    [0] 発表済みの回戦がまだありません。
   *[other] 全{ $total }回戦のうち、発表済みは{ $played }回戦までです。残りを行うか、下書きがあれば削除し、理由を添えて大会を途中で終了してください。
}
error-results_missing = 次の対局の結果が未入力です：{ $tables }。先に入力してください。
error-game_annulled = この対局は無効となったため、変更できません。
error-record_unreadable = このバージョンのエンジンでは保存済みの棋譜を再現できないため、追記できません。棋譜全体を置き換えてください。
error-nothing_to_take_back = この対局にはまだ操作がありません。
error-not_your_turn = その操作はあなたにはできません。着手できるのは自分の手番だけで、交替するかどうかは相手が操作する前に答えます。投了、勝ちの主張、時間切れの申告は、自分の色についてだけ行えます。
error-verdict_withheld = この対局は勝ちの主張が必要なため、終局まで着手の判定は公開されません。
error-colour_mismatch = この棋譜では最終的に{ $black }が黒となり、指定された内容と一致しません。棋譜用紙の交替の記録を確認してください。記入漏れの可能性があります。
error-last_organizer = 大会の主催者がいなくなります。先に別の主催者を任命してください。
error-no_legal_pairing = { $round }回戦には規定を満たす組み合わせがありません。どう組んでも、再戦、禁止された対戦、2度目のバイ、または仮先必須どうしか仮後必須どうしの対戦が生じます。手動で組む（by_hand）か、再戦を認める（allow_rematches）か、大会を途中で終了してください。大会は開催中のままです。
group-too-large = { $round }回戦には規定を満たす組み合わせがありません。{ $players }人中{ $group }人が互いに対戦回避の対象で、その相手となる選手が足りません。keep_apart の条件を緩めるか、必要最小限の対戦を認める（allow_rematches）か、手動で組んでください（by_hand）。大会は開催中のままです。
error-override_required = { $warnings }続行するには、理由を添えて次の警告を承認（override）してください：{ $codes }。
error-already_seated = { $name }には{ $round }回戦ですでに卓またはバイが割り当てられています。先にその卓を解消するか、下書きを削除してください。
error-table_started = { $table }の対局には棋譜または結果があるため、この卓は変更できません。
error-round_has_games = { $round }回戦には、結果または棋譜のある対局が{ $count }局あります。それでも組み合わせを取り消すには、give_up_games と理由を送信してください。対局はログに残ります。
error-round_locked = { $round }回戦はロックされています。審判長が解除できます。
error-open_games = { $name }は{ $tables }の結果がまだありません。その扱いを open_games に forfeit、loss、keep のいずれかで指定してください。
error-status_unchanged = { $name }は{ $status ->
    [withdrawn] すでに棄権しています
   *[other] 棄権していません
}。
error-cannot_keep_apart = 最後の{ $rounds }回の対戦で同じ国の選手どうしが当たらない番号の割り当てが見つかりませんでした。回数を減らしてください。
about-game = 対局{ $id }：{ $cause }
error-body_too_large = リクエストが{ $most } KBを超えています。一度に送る量を減らしてください。
error-invalid = { $faults }。
error-idempotency_key_reused = この Idempotency-Key は、過去24時間以内に別のリクエストで使われています。リクエストごとに新しいキーを使ってください。
error-internal = サーバーで問題が発生したため、何も保存されていません。原因はサーバーのログに記録されています。
error-unavailable = 現在データベースを利用できません。しばらくしてからもう一度お試しください。
error-too_many_uploads = 現在、送信中のファイルが多すぎます。何も保存されていません。しばらくしてからもう一度お試しください。

thing-address = アドレス
thing-adjustment = 得点調整
thing-bye = 申請バイのある回戦
thing-category = カテゴリーまたはラベル
thing-entry = エントリー
thing-event = 大会
thing-game = 対局
thing-opening_rule = 開局規定
thing-player = 選手
thing-round = 回戦
thing-staff = スタッフのユーザーID
thing-user = ユーザー

who-admins = 管理者
who-organizers = 管理者と主催者
who-registrars = 管理者、主催者、審判長
who-keepers = 管理者、この選手を登録した人、この選手が参加する大会の主催者
who-inspect = この大会のスタッフ
who-score = この大会の記録係、審判、主催者
who-arbitrate = この大会の審判と主催者
who-direct = この大会の審判長と主催者
who-own = この大会の主催者

fixed-paired = すでに組み合わせ済みの回戦があります
fixed-recorded = すでに操作が記録された対局があります
fixed-later_rounds = すでにそれより多くの回戦が組まれています
fixed-locked = ロックされた回戦があります
fixed-missed = 途中参加の選手にすでに不参加の回戦があります。代わりに、その選手に別の点数のバイを与えてください
fixed-final_locked = 最終回戦がロックされています
fixed-third_place_begun = 3位決定戦がすでに始まっています
fixed-finished = 大会が終了しています

table = { $round }回戦{ $table }番卓（{ $names }）

## What a change takes away

game-place-table = { $table }番卓
game-place-board = { $table }番卓・第{ $board }ボード
game-place-game = { $table }番卓・第{ $game }局
lost-game-finished = { $round }回戦{ $place }：{ $names }（{ $result }）
lost-game-under_way = { $round }回戦{ $place }：{ $names }（着手あり、結果なし）
loss-annulled = { $game }は無効になります。
loss-not_needed = { $game }は不要になり、成績に数えられなくなります。
loss-struck_out = { $game }は抹消され、どちらの成績にも数えられません。
loss-reseated = { $game }は対局者が替わり、結果が消えます。
loss-entry = { $name }は順位から除外されます。
loss-table = { $round }回戦{ $table }番卓：{ $names }は対局前に解消されます。
loss-reseeded = { $round }回戦{ $table }番卓：{ $names }は{ $others }に組み替えられます。
loss-idle_tables = 対局前の{ $count }卓が解消されます。

## What is wrong with a field

fault = { $field }：{ $cause }
fault-required = 値が必要です
fault-unknown_field = この項目は存在しません。使える項目は{ $known }です
fault-invalid = { $cause }
fault-too_long = { $most }文字以内にしてください
fault-too_many = { $most }件以内にしてください
fault-out_of_range = { $least }から{ $most }までの数を指定してください
fault-no_round_left = 最終回戦はすでに公開されています。第{ $round }回戦からの参加にしてその回戦で席を割り当てるか、回戦を追加してください
fault-control_character = 改行や制御文字を取り除いてください
fault-implausible_date = 1800年から2999年までの日付を指定してください
fault-before_start = 終了が開始より前になっています
fault-repeated = 同じ項目が重複しています
fault-reason_required = ログに残す理由を入力してください
fault-bad_cursor = 前のページの next_cursor をそのまま渡してください
fault-bad_idempotency_key = 1文字以上255文字以内にしてください
fault-bad_username = 文字、数字、記号 . _ - @ + を使い、100文字以内にしてください
fault-password_length = { $least }文字以上{ $most }文字以内にしてください
fault-wrong_password = 現在のパスワードと一致しません
fault-no_such_player = 選手名簿にその選手はいません
fault-birth_year_differs = birth_date の年と一致しません
fault-unknown_time_zone = Europe/Tallinn や Asia/Shanghai などのIANAタイムゾーンを指定してください
fault-swiss_only = スイス式専用の設定です
fault-round_robin_only = 総当たり戦専用の設定です
fault-unsound_scoring = 勝ちの点数は負けより高く、満局はその間、バイは0以上かつ勝ちの点数以下にしてください
fault-impossible_result = 両者の結果の合計が1勝分を超えているか、片方だけが不戦の扱いになっています
fault-occupied = { $point }が2回指定されています
fault-no_such_move = この対局は{ $most }手までです
fault-bad_date = 実在する日付を 2027-03-27 の形式で、時刻は時差を付けて 2027-03-27T10:00:00+02:00 の形式で入力してください
fault-bad_email = @ を含むアドレスを入力してください
fault-in_the_future = 未来の日時になっています
fault-unknown_preset = { $known }のいずれかを選んでください
fault-unfit_for_baku = バクー式加速法では、勝ちが満局2回分の点数、負けが0点である必要があります
fault-entries_to_keep_apart = "by": "entries" の場合はエントリーを2件以上指定し、それ以外の場合は指定しないでください
fault-no_such_entry = この大会にそのエントリーはありません
fault-no_such_pairing = この回戦にその組み合わせはありません
fault-self_pairing = 自分自身とは対局できません
fault-table_taken = { $table }番卓が重複します
fault-has_requested_bye = その選手はこの回戦でバイを申請しています。先に申請を取り消してください
fault-two_byes = 組み合わせる残りの選手が奇数のため、この回戦のバイが2名になります
fault-empty_edit = 解消、追加、卓番号の変更、組み合わせのいずれかを指定してください
fault-no_byes_in_a_round_robin = 総当たり戦ではバイを申請できません。対局を延期するか、不戦敗を入力してください
fault-not_every_entry = 大会のすべてのエントリーを1回ずつ指定してください
fault-drawn_by_hand = 手動の抽選では、乱数シードも対戦回避も指定できません

## Warnings

warning-rematch = 次の選手はすでに対戦しています：{ $names }。
warning-kept_apart = 次の選手はこの回戦で対戦回避の対象です：{ $names }。
warning-second_bye = { $names }はすでにバイまたは不戦勝を得ています。
warning-three_in_a_row = { $names }は3回連続で仮先、または3回連続で仮後になります。
warning-seat_imbalance = { $names }は仮先と仮後の回数の差が3になります。
warning-off_schedule = 次の選手の組み合わせは、この回戦のベルガー表と異なります：{ $names }。
warning-unavailable = 棄権、バイ、未受付、または参加前なのに組み合わせに入っています：{ $names }。
warning-unpaired = 卓もバイも割り当てられていません：{ $names }。
warning-stale_draft = この下書きの作成後に、結果、エントリー、または設定が変更されました。反映するには、下書きを削除して組み直してください。
warning-results_missing = 次の対局は結果が未入力のため、満局とみなして組み合わせることになります：{ $tables }。
warning-not_checked_in = 受付が済んでいません：{ $names }。
warning-no_show = 前の回戦を欠席しました：{ $names }。棄権にしますか？
warning-too_many_rounds = 参加者{ $entries }名では、再戦なしで組めるのは{ $most }回戦までです。代わりに総当たり戦にしてください。

## Why a round is paired as it is

paired-by_hand = 手動で組み合わせました。
paired-two_games = 2局のうち1局ずつ仮先を持ちます。上記は1局目の仮先についての説明です。
paired-by_berger = ベルガー表に従って組み合わせました。
paired-in_group = 両者とも{ $high }点のスコアグループです。
paired-by_float = { $higher }は{ $high }点のスコアグループからのダウンフロート、{ $lower }は{ $low }点のグループからのアップフロートです。
due-neither = { $name }はまだ対局していません。
due-to-open = { $name }は{ $strength ->
    [absolute] 仮先でなければなりません
    [strong] 仮先の回数が仮後より少ないため、仮先を持つ番です
   *[mild] 前回仮後だったため、仮先を持つ番です
}。
due-not-to-open = { $name }は{ $strength ->
    [absolute] 仮後でなければなりません
    [strong] 仮先の回数が仮後より多いため、仮後を持つ番です
   *[mild] 前回仮先だったため、仮後を持つ番です
}。
opens-preferences = 両者の条件に合うため、{ $name }が仮先です。
opens-stronger_preference = 優先度の高いほうの条件を満たすため、{ $name }が仮先です。
opens-alternation = 両者の仮先・仮後が最後に分かれた回戦と逆にするため、{ $name }が仮先です。
opens-higher_ranked = 優先度が同じ場合は上位の選手の条件を満たすため、{ $name }が仮先です。
opens-lot = 1回戦前の抽選とスタート番号により、{ $name }が仮先です。
bye-by_hand = 手動で割り当てました。
bye-allocated = バイは、残りの選手の組み合わせが成立する範囲で最も得点の低い選手に与えられます（今回は{ $score }点）。{ $barred ->
    [0] {""}
   *[other] これより下位の{ $below }名のうち{ $barred }名は、すでにバイまたは不戦勝を得ています。
}{ $others ->
    [0] {""}
   *[other] ほかの下位の選手に与えると、残りの組み合わせが悪くなるか、対局しなかった回戦がより多い選手に与えることになります。
}

## Presets

preset-world_championship_qualifier = 世界選手権 予選（QT）
preset-world_championship_open = 世界選手権 オープン（BT）
preset-world_championship_final = 世界選手権 決勝（AT）
preset-youth = ユース選手権
preset-meijin_league = 名人戦リーグ（日本）
preset-china_swiss = スイス式（中国）
preset-taiwan_swiss = スイス式（台湾）

## Cases

error-conflict_of_interest = この件は裁定できません：{ $why }。別の審判が担当してください。
conflict-party = あなたは当事者です
conflict-own_ruling = あなたはすでに裁定しています
error-wrong_case_state = 案件が「{ $state }」の状態では実行できません。
case-open = 裁定待ち
case-ruled = 裁定済み
case-appealed = 不服申立て中
case-final = 確定
case-withdrawn = 取下げ
error-cannot_undo = この裁定は完全には取り消せません。{ $obstacles }それを残したまま覆すには、その後の対局にかかわらず続行してください（despite_later_play）。
obstacle-result = 裁定された結果はその後、変更または無効になりました。
obstacle-record = 戻した局面からすでに対局が進んでいます。
obstacle-replay = 再対局がすでに始まったか、その卓が取り消されています。
obstacle-clock = 調整後の持ち時間で対局が進んでいます。
obstacle-rounds = 選手は復帰できますが、以降の回戦はその選手抜きで組まれています。
error-result_ruled = これは裁定によるものです。不服申立てか新しい案件でのみ変更できます。
error-disqualified = { $name } は失格です。不服申立てでのみ取り消せます。
error-disputes_open = 裁定待ちの案件があります：{ $ids }。先に裁定するか取り下げてください。
error-registration_closed = この大会は現在申込みを受け付けていません。主催者にお問い合わせください。
error-already_registered = この申込みは受付済みで、主催者の承認待ちです。
thing-dispute = 案件
thing-attachment = 添付ファイル
thing-token = APIトークン
thing-registration = 申込み
who-people = サインインしたユーザー（APIトークンは不可）
who-parties = この大会のスタッフと当事者の選手
who-appellants = 当事者またはその代理の審判
who-claimants = 申立人または利害のない審判
who-committee = この大会の裁定委員
fault-not_for_tokens = APIトークンに主催者の役割は付けられません
fault-not_published_here = この大会の公開済みの回戦にありません
fault-no_such_action = 棋譜にその手順はありません
fault-too_many_cases = 裁定待ちの案件がすでに10件あります。そのいずれかに陳述を追加してください
fault-not_a_picture = PNG、JPEG、PDF のいずれかを送ってください
fault-committee_only = 採決するのは裁定委員会だけです
fault-not_a_juror = 裁定委員を1回ずつ、利害のない人だけ挙げてください
fault-no_majority = 委員の過半数の賛成が必要です。議決権のある委員：{ $count } 人
fault-appeals_only = 維持または取消しの対象となる裁定がありません
fault-upheld_with_remedies = 裁定を維持する場合は新たな措置を取れません。変更するには取り消してください
fault-contradictory_remedies = 結果の指定と局面の戻しは各1回までで、再対局とは併用できません
fault-needs_a_game = この措置は対局についての案件でのみ使えます
fault-not_positive = 0より大きく100以下の数を指定してください
fault-nothing_to_rewind = 棋譜の手順数（{ $count }）より少なくしてください
warning-disputed = 次の対局は係争中で、結果が変わる可能性があります：{ $tables }。
disputed-board = 係争中の局面
claim-fresh = 白はまだ着手していないため、勝ちを宣言できます（9.6〜9.8条）。
claim-lapsed = 白がすでに着手したため指摘の権利は失われ、対局は続行されます（9.6〜9.8条）。
claim-lasting = 白は着手しましたが、長連は終局までいつでも指摘できます（9.6〜9.8条）。
remedy-set_result = 結果を次のとおりとします：{ $results }。
gets-win = { $name } の勝ち
gets-draw = { $name } は引き分け
gets-loss = { $name } の負け
gets-forfeit_win = { $name } の不戦勝
gets-forfeit_loss = { $name } の不戦敗
remedy-rewind = 局面を戻します。残す手順数：{ $keep }。
remedy-replay = この対局を無効とし、再対局とします。
remedy-adjust_clock = { $name } の持ち時間を { $seconds } 秒調整します。
remedy-warning = { $name } に警告します。
remedy-second_warning = { $name } はこの対局で2度目の警告のため負けとします。
remedy-deduct_points = { $name } から { $points } 点を減点します。
remedy-disqualify = { $name } を失格とします。
error-ruled_higher = この結果は案件 { $id } で上級の審級が確定しました。本件の不服申立てを通じて、その審級だけが変更できます。
fault-no_committee = 議決できる裁定委員がいません。主催者がスタッフ欄で任命してください

## Guards

status-408 = リクエストのタイムアウト
status-429 = リクエストが多すぎます
error-request_timeout = 送信が遅すぎました。もう一度送ってください。
error-rate_limited = このアドレスからの同様のリクエストが多すぎます。{ $seconds } 秒後にやり直してください。
error-too_many_streams = ライブ閲覧者が多すぎます。しばらくして試すか、ときどき再読み込みしてください。
