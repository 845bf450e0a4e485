"""Reads the service's exports with other people's parsers: `trf` for TRF, and `sgfmill` for SGF.

Usage: python3 .ci/exports.py PATH_OF_TENGEN
"""

import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from typing import Any

import trf  # type: ignore[import-untyped]
from sgfmill import sgf  # type: ignore[import-untyped]

PASSWORD = "a passphrase for the exports"
# Each has something that the columns of TRF or the values of SGF could trip over.
PLAYERS: list[dict[str, Any]] = [
    {"family_name": "Tamm", "given_name": "Mari", "external_id": "EST-001", "rank": "1-k", "country": "Estonia"},
    {"family_name": "Holm [2d]", "given_name": "Ida \\", "external_id": "1204", "rank": "2d", "country": "SWE"},
    {"family_name": "蓝", "given_name": "秋禾", "rank": "三段", "country": "中国"},
    {"family_name": "Featherstonehaugh-Cholmondeley", "given_name": "Maximiliane", "rank": "10k"},
    {"family_name": "Dvořák", "external_id": "123456789012", "country": "U.K"},
]
# It has a swap, offers and a pass, and the second seat ends as Black.
ACTIONS = "h8 h9 h10 swap g9 declare:3 stay offer:i8,g8,j9 pick:i8 a1 j8 pass k8 a5 l8"
LETTERS = {"win": "1", "draw": "=", "loss": "0", "forfeit_win": "+", "forfeit_loss": "-"}


class Service:
    """The API, for the admin."""

    def __init__(self, address: str) -> None:
        self.address = address
        self.headers = {"Content-Type": "application/json"}
        signed_in = self.ask("POST", "/auth/login", {"username": "admin", "password": PASSWORD})
        self.headers["Authorization"] = f"Bearer {signed_in['access_token']}"

    def send(self, method: str, path: str, body: object = None) -> bytes:
        connection = HTTPConnection(self.address, timeout=60)
        connection.request(method, f"/api/v1{path}", None if body is None else json.dumps(body), self.headers)
        reply = connection.getresponse()
        content = reply.read()
        connection.close()
        if reply.status >= 300:
            sys.exit(f"{method} {path}: {content.decode()}")
        return content

    def ask(self, method: str, path: str, body: object = None) -> Any:
        return json.loads(self.send(method, path, body))


@contextmanager
def running(binary: str) -> Iterator[Service]:
    with tempfile.TemporaryDirectory() as folder:
        command = [binary, "serve", "--bind", "127.0.0.1:0", "--database", f"{folder}/tengen.db"]
        environment = {"TENGEN_ADMIN_PASSWORD": PASSWORD}
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
            try:
                banner = next((line for line in server.stdout or [] if "http://127.0.0.1:" in line), None)
                if banner is None:
                    sys.exit("the service did not start")
                yield Service(banner.split("http://")[1].strip())
            finally:
                server.terminate()


def expect(what: str, found: object, expected: object) -> None:
    if found != expected:
        sys.exit(f"{what}: read {found!r}, and expected {expected!r}")


def start_round(service: Service, event: str, number: int) -> list[Any]:
    """Returns its games."""
    service.ask("POST", f"{event}/rounds", {"number": number})
    published = service.ask("POST", f"{event}/rounds/{number}/publish", {})
    return [pairing["games"][0] for pairing in published["pairings"]]


def check_trf(service: Service, event: str) -> None:
    tournament = trf.loads(service.send("GET", f"{event}/export/trf").decode())
    expect("the event's name", tournament.name, service.ask("GET", event)["name"])

    rows = service.ask("GET", f"{event}/crosstable")["rows"]
    rows.sort(key=lambda row: row["start_number"])
    expect("the ids", [player.id for player in tournament.players], [None, 1204, None, None, None])
    expect("the titles", [player.title for player in tournament.players], ["", "2d", "", "", ""])
    for player, row in zip(tournament.players, rows, strict=True):
        expect("a name", player.name.replace(",", "")[:30], row["name"][:30])
        # Four columns have no room for a second decimal after two digits.
        expect(f"whether {row['name']} has {row['points']} points", abs(player.points - row["points"]) < 0.1, True)

        games = {game.round: (game.startrank, game.result) for game in player.games}
        for cell in row["rounds"]:
            if cell["opponent"] and (result := cell["games"][0]["result"]):
                played = (cell["opponent"]["start_number"], LETTERS[result])
                expect(f"round {cell['round']} of {row['name']}", games.get(cell["round"]), played)


def check_sgf(service: Service, game: Any) -> None:
    read = sgf.Sgf_game.from_bytes(service.send("GET", f"/games/{game['id']}/export?format=sgf"))
    expect("the board's size", read.get_size(), 15)
    expect("Black", read.get_player_name("b"), game["second"]["name"])
    expect("White", read.get_player_name("w"), game["first"]["name"])
    expect("the winner", read.get_winner(), "b")

    points = [node.get_move()[1] for node in read.get_main_sequence()[1:]]
    moves = [f"{chr(ord('a') + point[1])}{point[0] + 1}" if point else "pass" for point in points]
    expect("the moves", moves, game["moves"])


def check_event(service: Service, player_ids: list[int], settings: dict[str, Any]) -> None:
    """Reads the exports before round 1, with open games, and after records and forfeits."""
    created = service.ask("POST", "/events", {"name": "Kevad [2027]", "opening_rule": "soosorv-8"} | settings)
    event = f"/events/{created['id']}"
    for place, player_id in enumerate(player_ids):
        service.ask("POST", f"{event}/entries", {"player_id": player_id, "rating": 2400 - place})
    check_trf(service, event)

    for number in (1, 2):
        recorded, forfeited = start_round(service, event, number)
        check_trf(service, event)
        actions = {"version": recorded["version"], "actions": ACTIONS.split()}
        check_sgf(service, service.ask("POST", f"/games/{recorded['id']}/actions", actions))
        forfeit = {"version": forfeited["version"], "first": "forfeit_win", "second": "forfeit_loss"}
        service.ask("PUT", f"/games/{forfeited['id']}/result", forfeit)
        check_trf(service, event)


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with running(sys.argv[1]) as service:
        player_ids = [service.ask("POST", "/players", player)["id"] for player in PLAYERS]
        check_event(service, player_ids, {"format": "round_robin"})
        check_event(service, player_ids, {"format": "swiss", "rounds": 3, "acceleration": "baku"})
        large_scores = {"win": 10.25, "draw": 5, "loss": 0}
        check_event(service, player_ids, {"format": "swiss", "rounds": 3, "scoring": large_scores})
    print("trf and sgfmill read every export as the service shows it")


if __name__ == "__main__":
    main()
