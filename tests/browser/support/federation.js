// A federation in which every kind of event, and every state of one, can be seen. All that its people
// have typed is Chinese, so a Latin word on one of its pages is the product's own.

import { PASSWORD } from "./service.js";

const FAMILY_NAMES = "赵钱孙李周吴郑王冯陈褚卫";
const OPENING = "h8 h9 h10 swap g9 declare:2 stay offer:i8,k5 pick:i8";
const DOUBLE_THREE = `${OPENING} a1 j10 a3 j11 a5 j8`;
const PIXEL = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==",
  "base64",
);

/** Gives the addresses that no link leads to. */
export async function foundFederation(api) {
  const players = [];
  for (const [index, family_name] of [...FAMILY_NAMES].entries()) {
    const details = { family_name, given_name: "明", club: "天元棋社", rating: 2400 - 30 * index };
    players.push(await api.post("/players", details));
  }

  const open = await runningSwiss(api, players);
  const group = await finishedGroup(api, players);
  const teams = await teamEvent(api, players);
  const cup = await knockout(api, players);
  const coming = await eventBeforeItsStart(api, players);

  const online = await onlineOpen(api, players);
  const league = await correspondenceLeague(api, players);

  const series = await api.post("/series", { name: "连珠节" });
  for (const event of [group, cup, coming]) await api.put(`/series/${series.id}${event.path}`);
  await pastSeasons(api, players);
  return [open, group, teams, cup, coming, online, league].map((event) => event.desk);
}

async function eventOf(api, players, settings) {
  const event = await api.event({ location: "北京", time_zone: "Asia/Shanghai", ...settings });
  for (const { id } of players) {
    event.entries.push(await api.post(`${event.path}/entries`, { player_id: id }));
  }
  return event;
}

/** Its second round has a game in each state, and a case at each stage. */
async function runningSwiss(api, players) {
  const event = await eventOf(api, players.slice(0, 11), {
    name: "公开赛",
    rated: true,
    self_service: { absences: true, results: true, scoresheets: true },
  });
  const arbiter = await api.post("/users", {
    username: "judge",
    password: PASSWORD,
    full_name: "沈裁判",
  });
  await api.put(`${event.path}/staff/${arbiter.id}`, { role: "arbiter" });
  await api.post(`${event.path}/tokens`, { name: "直播", role: "scorer" });
  await api.put(`${event.path}/schedule/3`, { starts_at: "2031-03-27T02:00:00Z" });

  for (const game of await api.startRound(event, 1)) await api.enterResult(game, "win", "loss");
  const [lost, inPlay, offering, drawn] = await api.startRound(event, 2);
  await api.play(lost, DOUBLE_THREE);
  await api.play(inPlay, `${OPENING} g10`);
  await api.play(offering, "h8 h9 h10 swap g9 declare:3 stay");
  await api.enterResult(drawn, "draw", "draw");

  await api.post(`${event.path}/disputes`, { summary: "棋子被移动", game_id: inPlay.id });
  const appealed = await ruledCase(api, event, drawn, [{ kind: "replay" }]);
  await api.post(`/disputes/${appealed.id}/appeal`, { grounds: "裁决不公" });
  await ruledCase(api, event, lost, [{ kind: "adjust_clock", seat: "first", seconds: 120 }]);

  const [first, second] = event.entries.map((entry) => `${event.path}/entries/${entry.id}`);
  await api.post(`${first}/adjustments`, { points: -0.5, reason: "迟到" });
  await api.put(`${second}/byes/4`, { kind: "half" });
  await askByLink(api, event, offering.first, [
    { kind: "bye", round: 3, reason: "有事" },
    { kind: "result", game_id: offering.id, result: { first: "win", second: "loss" } },
  ]);
  return event;
}

async function askByLink(api, event, player, requests) {
  const { token } = await api.post(`${event.path}/entries/${player.entry_id}/link`);
  for (const request of requests) await api.as(token).post(`${event.path}/requests`, request);
}

async function ruledCase(api, event, game, remedies) {
  const { id } = await api.post(`${event.path}/disputes`, { summary: "有异议", game_id: game.id });
  await api.post(`/disputes/${id}/statements`, { text: "我看到了" });
  await api.post(`/disputes/${id}/attachments`, PIXEL);
  const { version } = await api.get(`/disputes/${id}`);
  await api.post(`/disputes/${id}/rulings`, { version, reason: "情况属实", remedies });
  return { id };
}

/** Everyone is tied. */
async function finishedGroup(api, players) {
  const event = await eventOf(api, players.slice(0, 3), {
    name: "小组赛",
    format: "round_robin",
    tiebreaks: ["buchholz_cuts"],
    best_of_club: 2,
    currency: "CNY",
    prizes: { places: [{ amount: 100, item: "奖杯" }] },
  });
  for (const round of [1, 2, 3]) {
    for (const game of await api.startRound(event, round)) {
      await api.enterResult(game, "draw", "draw");
    }
  }
  await api.post(`${event.path}/finish`);
  return event;
}

async function teamEvent(api, players) {
  const settings = { name: "团体赛", format: "round_robin", teams: { boards: 3 } };
  const event = await eventOf(api, [], settings);
  for (const [index, name] of ["东队", "西队", "南队"].entries()) {
    const player_ids = players.slice(4 * index, 4 * index + 4).map(({ id }) => id);
    await api.post(`${event.path}/entries`, { team: { name, player_ids } });
  }
  const [game] = await api.startRound(event, 1);
  await api.enterResult(game, "win", "loss");
  return event;
}

/** Its first round is a draft. */
async function knockout(api, players) {
  const settings = { name: "淘汰赛", format: "knockout", matches: { third_place: true } };
  const event = await eventOf(api, players.slice(0, 6), settings);
  await api.post(`${event.path}/rounds`, { number: 1 });
  return event;
}

async function eventBeforeItsStart(api, players) {
  const settings = {
    name: "春季赛",
    check_in: true,
    registration_open: true,
    fee: 7.5,
    checks_membership: true,
  };
  const event = await eventOf(api, players.slice(0, 4), settings);
  for (const family_name of ["蒋", "卫"]) {
    await api.post(`${event.path}/registrations`, { player: { family_name, given_name: "明" } });
  }
  return event;
}

/** One game is paused, and the other's clock runs. */
async function onlineOpen(api, players) {
  const event = await eventOf(api, players.slice(0, 4), {
    name: "网络赛",
    clocks: "server",
    time_control: { kind: "byo_yomi", main_seconds: 7200, period_seconds: 30, periods: 3 },
    online: { automatic_rounds: true },
  });
  const [paused] = await api.startRound(event, 1);
  await api.post(`/games/${paused.id}/clock/pause`);
  await api.post(`/games/${paused.id}/clock/adjust`, { seat: "first", seconds: 60 });
  return event;
}

async function correspondenceLeague(api, players) {
  const event = await eventOf(api, players.slice(0, 2), {
    name: "通讯联赛",
    format: "round_robin",
    clocks: "server",
    time_control: { kind: "correspondence", main_seconds: 11_664_000, move_seconds: 1_814_400 },
    online: { leave_days: 10 },
  });
  await api.post(`${event.path}/open-league`);
  const { token } = await api.post(`${event.path}/entries/${event.entries[0].id}/link`);
  await api.as(token).post(`${event.path}/own-leave`, { days: 2 });
  return event;
}

/** An event whose rounds are not known, a starting rating, a dated list, and a likely duplicate. */
async function pastSeasons(api, [first, second, third]) {
  const games = [second, third].map(({ name }) => `元旦赛,2024-01-01,${first.name},${name},1-0`);
  const table = ["比赛,日期,先手,后手,结果", ...games].join("\n");
  await api.post("/events/import/results?opening_rule=free", Buffer.from(table));
  await api.put(`/players/${first.id}/starting-rating`, { rating: 2400, date: "2024-01-01" });
  await api.post("/rating-lists", { date: "2025-01-01" });
  await api.post("/players", { family_name: first.family_name, given_name: first.given_name });
}
