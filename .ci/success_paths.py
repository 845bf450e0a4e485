"""Takes Schemathesis to the success paths that chance does not reach, and fails if one is still not reached.

A game's write needs its version, an import a real file, and a webhook or a mirror another program. So each
request is given those, on a state made for it, and keeps whatever else was generated.
Usage: success_paths.py SPEC URL URL_OF_A_SECOND_SERVICE. The first service must be allowed to reach 127.0.0.1.
"""

import gzip
import json
import sys
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

import hypothesis
import schemathesis

from service import Service

CASES = 8
OPENING = ["h8", "h9", "h10", "swap", "g9", "declare:3", "stay"]
LEAGUE = {"preset": "correspondence_league", "online": {"leave_days": 10}}


@dataclass
class Aim:
    """What a request needs. It takes the place of what was generated."""

    ids: dict[str, int] = field(default_factory=dict)
    body: dict[str, Any] | bytes | None = None
    query: dict[str, Any] = field(default_factory=dict)
    token: str | None = None


class Receiver(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response(204)
        self.end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        pass


def id_in(path: str) -> int:
    return int(path.split("/")[-1])


def once_there(look: Callable[[], Any]) -> Any:
    deadline = time.monotonic() + 60
    while not (found := look()):
        assert time.monotonic() < deadline, "it did not happen in time"
        time.sleep(0.1)
    return found


class Aims:
    """A method for each operation, under its id. Every address that they give is one of this check's own."""

    def __init__(self, service: Service, server: Service, receiver_url: str) -> None:
        self._service = service
        self._server = server
        self._receiver_url = receiver_url

    def _game(self, actions: list[str] | None = None, **settings: object) -> Any:
        event = self._service.event(2, **settings)
        game_id = self._service.start_round(event, 1)["pairings"][0]["games"][0]["id"]
        game = self._service.call("GET", f"/games/{game_id}")
        if actions:
            move = {"version": game["version"], "actions": actions}
            game = self._service.call("POST", f"/games/{game_id}/actions", move)
        return game

    def _write(self, game: Any, **body: object) -> Aim:
        return Aim({"game_id": game["id"]}, {"version": game["version"], **body})

    def add_actions(self) -> Aim:
        return self._write(self._game(), actions=OPENING)

    def set_result(self) -> Aim:
        return self._write(self._game(), first="win", second="loss")

    def set_record(self) -> Aim:
        return self._write(self._game(), actions=OPENING, black="second")

    def take_back_action(self) -> Aim:
        return self._write(self._game(OPENING))

    def set_time_left(self) -> Aim:
        return self._write(self._game())

    def clear_result(self) -> Aim:
        game = self._game()
        result = {"version": game["version"], "first": "draw", "second": "draw"}
        game = self._service.call("PUT", f"/games/{game['id']}/result", result)
        return Aim({"game_id": game["id"]}, query={"version": game["version"], "reason": "A slip"})

    def enter_results(self) -> Aim:
        game = self._game()
        result = {"game_id": game["id"], "version": game["version"], "first": "loss", "second": "win"}
        return Aim({"event_id": game["event_id"]}, {"results": [result]})

    def decline_draw(self) -> Aim:
        game = self._game(["h8"], players_enter_actions=True)
        links = [f"/events/{game['event_id']}/entries/{game[seat]['entry_id']}/link" for seat in ["first", "second"]]
        offerer, decliner = [self._service.call("POST", link)["token"] for link in links]
        offer = {"version": game["version"], "actions": ["draw"]}
        self._service.http.post(f"/games/{game['id']}/actions", json=offer, headers=bearing(offerer))
        return Aim({"game_id": game["id"]}, token=decliner)

    def _roster(self) -> bytes:
        return f"Id,Family name,Rating\nX{time.time_ns()},Roster{time.time_ns()},2100\n".encode()

    def import_players(self) -> Aim:
        return Aim(body=self._roster())

    def import_entries(self) -> Aim:
        return Aim({"event_id": id_in(self._service.event(0))}, self._roster())

    def import_record(self) -> Aim:
        game = self._game()
        return Aim({"game_id": game["id"]}, " ".join(OPENING).encode(), {"version": game["version"]})

    def import_round_records(self) -> Aim:
        return Aim({"event_id": self._game()["event_id"], "number": 1}, f"table: 1\n{' '.join(OPENING)}".encode())

    def _export_of_the_server(self, format: str) -> bytes:
        event = self._server.event(0, format="swiss", rounds=1)
        for _ in range(2):
            player = self._server.call("POST", "/players", {"family_name": f"Guest{time.time_ns()}"})
            self._server.call("POST", f"{event}/entries", {"player_id": player["id"]})
        return self._server.http.get(f"{event}/export/{format}").content

    def import_trf(self) -> Aim:
        return Aim(body=self._export_of_the_server("trf"), query={"opening_rule": "soosorv-8"})

    def import_archive(self) -> Aim:
        return Aim(body=self._export_of_the_server("archive"))

    def get_bearer(self) -> Aim:
        return Aim(token=self._service.token_for(self._service.event(0), "viewer"))

    def create_webhook(self) -> Aim:
        return Aim({"event_id": id_in(self._service.event(0))}, {"url": self._receiver_url})

    def _webhook(self) -> Aim:
        """It has made one delivery."""
        event = self._service.event(0)
        webhook = self._service.call("POST", f"{event}/webhooks", {"url": self._receiver_url})["id"]
        self._service.call("PATCH", event, {"name": "Renamed Cup"})
        deliveries = once_there(lambda: self._service.call("GET", f"{event}/webhooks/{webhook}/deliveries")["items"])
        return Aim({"event_id": id_in(event), "webhook_id": webhook, "delivery_id": deliveries[0]["id"]})

    list_webhooks = delete_webhook = resume_webhook = list_deliveries = send_delivery_again = _webhook

    def pause_clock(self) -> Aim:
        return Aim({"game_id": self._game(OPENING, **LEAGUE)["id"]})

    resume_clock = adjust_clock = pause_clock

    def pause_round(self) -> Aim:
        return Aim({"event_id": self._game(OPENING, **LEAGUE)["event_id"], "number": 1})

    resume_round = list_clocks = pause_round

    def say_ready(self) -> Aim:
        game = self._game(None, **LEAGUE)
        link = self._service.call("POST", f"/events/{game['event_id']}/entries/{game['first']['entry_id']}/link")
        return Aim({"game_id": game["id"], "event_id": game["event_id"]}, token=link["token"])

    def take_leave(self) -> Aim:
        player = self.say_ready()
        return Aim(player.ids, {"days": 3}, token=player.token)

    def open_league(self) -> Aim:
        return Aim({"event_id": id_in(self._service.event(4, **LEAGUE))})

    def connect_mirror(self) -> Aim:
        pairing = {"url": self._server.url, "token": self._server.token_for(self._server.event(0), "mirror")}
        return Aim({"event_id": id_in(self._service.event(2))}, pairing)

    def _mirrored_event(self) -> Aim:
        aim = self.connect_mirror()
        self._service.call("PUT", f"/events/{aim.ids['event_id']}/mirror", aim.body)
        return Aim(aim.ids)

    get_mirror = end_mirror = replace_mirrored_copy = _mirrored_event

    def get_mirror_holdings(self) -> Aim:
        return Aim(token=self._service.token_for(self._service.event(0), "mirror"))

    def receive_mirror_parcel(self) -> Aim:
        """A hall's whole event, made of its archive."""
        archive = json.loads(self._export_of_the_server("archive"))
        records = {"event": archive["event"]}
        for name, rows in (archive["rows"] | {"players": archive["players"]}).items():
            records |= {f"{name}/{place:05}": row for place, row in enumerate(rows)}
        parcel = {"version": archive["version"], "may_replace": False, "records": records, "log": archive["log"]}
        return Aim(body=gzip.compress(json.dumps(parcel).encode()), token=self.get_mirror_holdings().token)


def bearing(token: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {token}"}


def count_successes(operation: Any, service: Service, take_aim: Callable[[], Aim]) -> int:
    statuses: list[int] = []

    def send(case: Any) -> None:
        aim = take_aim()
        case.path_parameters = {name: value for name, value in aim.ids.items() if f"{{{name}}}" in operation.path}
        case.query = {**(case.query or {}), **aim.query}
        if isinstance(aim.body, bytes):
            case.body, case.media_type = aim.body, "application/octet-stream"
        elif aim.body is not None:
            generated = case.body if isinstance(case.body, dict) else {}
            case.body, case.media_type = generated | aim.body, "application/json"
        answer = case.call_and_validate(base_url=service.url, headers=bearing(aim.token or service.token))
        statuses.append(answer.status_code)

    phases = [hypothesis.Phase.generate]
    patient = hypothesis.settings(
        max_examples=CASES,
        deadline=None,
        database=None,
        derandomize=True,
        phases=phases,
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    for_each_case: Callable[..., Callable[[], None]] = hypothesis.given(operation.as_strategy())
    generate_and_send = patient(for_each_case(send))
    generate_and_send()
    return sum(status < 300 for status in statuses)


def main() -> None:
    spec, url, server_url = sys.argv[1:]
    receiver = ThreadingHTTPServer(("127.0.0.1", 0), Receiver)
    threading.Thread(target=receiver.serve_forever, daemon=True).start()
    service = Service(url)
    aims = Aims(service, Service(server_url), f"http://127.0.0.1:{receiver.server_port}/hook")

    config = schemathesis.Config.from_path(Path(__file__).with_name("schemathesis.toml"))
    schema = schemathesis.openapi.from_path(spec, config=config)
    unreached = []
    for name in [name for name in vars(Aims) if not name.startswith("_")]:
        successes = count_successes(schema.find_operation_by_id(name), service, getattr(aims, name))
        print(f"{name}: {successes} succeeded")
        if successes == 0:
            unreached.append(name)
    assert not unreached, f"these never succeeded: {unreached}"


if __name__ == "__main__":
    main()
