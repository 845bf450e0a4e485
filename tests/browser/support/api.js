// The API, with which a test sets its scene and reads what was stored. It takes no slow link.

import { PASSWORD } from "./service.js";

export class Api {
  #base;
  #token;

  static async signIn(serviceUrl, username = "admin") {
    const api = new Api();
    api.#base = `${serviceUrl}/api/v1`;
    api.#token = (await api.post("/auth/login", { username, password: PASSWORD })).access_token;
    return api;
  }

  /** The same for the bearer of another token. */
  as(token) {
    const api = new Api();
    api.#base = this.#base;
    api.#token = token;
    return api;
  }

  /** Throws if the request is refused. A body of bytes is sent as a file. */
  async send(method, path, body) {
    const isFile = body instanceof Uint8Array;
    const headers = { "Content-Type": isFile ? "application/octet-stream" : "application/json" };
    if (this.#token) headers.Authorization = `Bearer ${this.#token}`;

    const response = await fetch(this.#base + path, {
      method,
      headers,
      body: isFile ? body : JSON.stringify(body),
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path}: ${text}`);
    return text ? JSON.parse(text) : undefined;
  }

  get(path) {
    return this.send("GET", path);
  }

  post(path, body = {}) {
    return this.send("POST", path, body);
  }

  put(path, body = {}) {
    return this.send("PUT", path, body);
  }

  patch(path, body) {
    return this.send("PATCH", path, body);
  }

  /** The first hundred items of a list. */
  async items(path) {
    return (await this.get(`${path}${path.includes("?") ? "&" : "?"}limit=100`)).items;
  }

  /**
   * An event with its entries, which is a Swiss unless the settings say otherwise. `players` is a
   * list of their details, or a number of players who are called P1, P2 and so on, strongest first.
   */
  async event({ players = 0, ...settings } = {}) {
    const format = settings.format ? {} : { format: "swiss", rounds: 5 };
    const event = await this.post("/events", {
      name: "Spring Open",
      opening_rule: "soosorv-8",
      ...format,
      ...settings,
    });

    const entries = [];
    for (const details of Array.isArray(players) ? players : numberedPlayers(players)) {
      const player = await this.post("/players", details);
      entries.push(await this.post(`/events/${event.id}/entries`, { player_id: player.id }));
    }
    return { ...event, entries, path: `/events/${event.id}`, desk: `/desk/events/${event.id}` };
  }

  /** Pairs and publishes a round, and gives its games. */
  async startRound(event, number) {
    await this.post(`${event.path}/rounds`, { number });
    await this.post(`${event.path}/rounds/${number}/publish`);
    return this.games(event, number);
  }

  /** In the order of their tables. */
  async games(event, number) {
    const round = await this.get(`${event.path}/rounds/${number}`);
    return round.pairings.flatMap((pairing) => pairing.games);
  }

  async enterResult(game, first, second) {
    const { version } = await this.get(`/games/${game.id}`);
    return this.put(`/games/${game.id}/result`, { version, first, second });
  }

  /** Adds actions such as "h8 h9 h10 swap". */
  async play(game, actions) {
    const { version } = await this.get(`/games/${game.id}`);
    return this.post(`/games/${game.id}/actions`, { version, actions: actions.split(" ") });
  }

  /** A new user with that role in the event. */
  async appoint(event, username, role) {
    const user = await this.post("/users", { username, password: PASSWORD });
    await this.put(`${event.path}/staff/${user.id}`, { role });
    return user;
  }
}

function numberedPlayers(count) {
  return Array.from({ length: count }, (_, index) => ({
    family_name: `P${index + 1}`,
    rating: 2600 - index,
  }));
}
