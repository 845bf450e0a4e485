"""Stores what a release leaves for later versions: a database, its archives, its answers and its spec.

Usage: python3 .ci/make_fixture.py PATH_OF_TENGEN NEW_FOLDER
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from service import Service

# The tests sign in with it.
PASSWORD = "a passphrase for tests"

MEMBERS = """Name,Member number,Online name,Member until,Year of birth,Club,Rating
Tamm Mari,17,mari_t,2027-12-31,1990,Tallinn,2310
Holm Ida,18,,2020-12-31,2012,Lund,2105
Kask Jaan,19,,,1985,Tallinn,1980
"""
PAST_RESULTS = """Event,Date,Round,First,Second,Result
Club Evening,2025-02-01,1,Tamm Mari,Holm Ida,1-0
Club Evening,2025-02-01,,Kask Jaan,Holm Ida,1/2
"""
FOUL_GAME = ["h8", "h9", "h10", "g9", "i8", "a1", "j10", "a3", "j11", "a5", "j8"]


def upload(service: Service, path: str, table: str) -> None:
    service.http.post(path, content=table.encode()).raise_for_status()


def first_game(service: Service, event: str) -> Any:
    return service.start_round(event, 1)["pairings"][0]["games"][0]


def fill(service: Service) -> list[str]:
    """Gives the paths whose answers are kept, besides each event's own. None may depend on the day."""
    upload(service, "/players/import?rating_date=2025-01-01", MEMBERS)
    upload(service, "/events/import/results?opening_rule=free", PAST_RESULTS)
    service.call("POST", "/rating-lists", {"date": "2026-01-01"})

    cup = service.event(
        0,
        name="Prize Cup",
        rated=True,
        end_date="2026-06-07",
        currency="EUR",
        fee=12.5,
        tiebreaks=["buchholz_cuts"],
        best_of_club=2,
        prizes={"places": [{"amount": 50.25, "item": "Cup"}], "ties": "shared", "one_each": True},
        categories=[{"name": "Juniors", "born_from": 2010, "fee": 7.5, "prizes": [{"amount": 10}]}],
    )
    upload(service, f"{cup}/entries/import", "Name,Paid\nTamm Mari,yes\nHolm Ida,2.50\n")
    game = first_game(service, cup)
    result = f"/games/{game['id']}/result"
    game = service.call("PUT", result, {"version": game["version"], "first": "win", "second": "loss"})
    correction = {"first": "draw", "second": "draw", "counts_for": "rating", "reason": "The scoresheet says so"}
    service.call("PUT", result, {"version": game["version"]} | correction)
    service.call("POST", f"{cup}/finish")

    online = service.event(
        2,
        name="Online Match",
        opening_rule="free",
        clocks="server",
        time_control={"kind": "fischer", "main_seconds": 600, "increment_seconds": 5},
    )
    timed = first_game(service, online)
    service.call("POST", f"{online}/entries/{timed['first']['entry_id']}/link")
    service.call("POST", f"/games/{timed['id']}/actions", {"version": timed["version"], "actions": FOUL_GAME})

    return [
        "/players/1",
        "/ratings?date=2026-01-01",
        f"{cup}/entries",
        f"{cup}/prizes",
        f"/games/{game['id']}",
        f"/games/{timed['id']}",
    ]


def write_json(path: Path, value: Any) -> None:
    path.write_text(json.dumps(value, ensure_ascii=False, separators=(",", ":")) + "\n", encoding="utf-8")


def store(service: Service, folder: Path) -> None:
    paths = fill(service)
    for event in service.call("GET", "/events")["items"]:
        path = f"/events/{event['id']}"
        paths += [path, f"{path}/standings", f"{path}/log"]
        (folder / f"event-{event['id']}.json").write_bytes(service.http.get(f"{path}/export/archive").content)

    answers = {path: service.call("GET", path) for path in sorted(paths)}
    for answer in answers.values():
        # A clock is read as of now.
        (answer.get("clock") or {}).pop("at", None)
    write_json(folder / "answers.json", answers)
    write_json(folder / "openapi.json", service.http.get(f"{service.url}/openapi.json").json())
    (folder / "tengen.db").write_bytes(service.http.get("/backup").content)


def main() -> None:
    binary, folder = (Path(argument).resolve() for argument in sys.argv[1:])
    folder.mkdir()
    os.environ["TENGEN_PASSWORD"] = PASSWORD
    with (
        tempfile.TemporaryDirectory() as scratch,
        subprocess.Popen(
            [binary, "serve", "--bind", "127.0.0.1:0"],
            cwd=scratch,
            env={"TENGEN_ADMIN_PASSWORD": PASSWORD},
            stdout=subprocess.PIPE,
            text=True,
        ) as server,
    ):
        try:
            assert server.stdout is not None
            store(Service(server.stdout.readline().split()[-1]), folder)
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
