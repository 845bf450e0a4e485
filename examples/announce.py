"""A bot that announces each pairing, re-pairing and result of one event once, through a generated client.

Generate and install the client as run_event.py says, have an organizer make an API token with the role viewer,
and then:

    TENGEN_TOKEN=... python examples/announce.py --url http://127.0.0.1:8080

It prints its announcements; post them to your chat in `say`. It keeps what it has announced in a file, so that it
can be stopped and started again, and it ends when the event does.
"""

import argparse
import json
import os
import sys
import time
from collections.abc import Iterator
from pathlib import Path

import httpx
from tengen_client import AuthenticatedClient, models
from tengen_client.api.auth import get_bearer
from tengen_client.api.events import get_event
from tengen_client.api.games import list_games
from tengen_client.errors import UnexpectedStatus
from tengen_client.types import UNSET, Unset

SCORES = {"win": "1", "draw": "½", "loss": "0", "forfeit_win": "+", "forfeit_loss": "-"}
# The service sends something every ten seconds.
LONGEST_SILENCE = 25


def say(announcement: str) -> None:
    print(announcement, flush=True)


class Announcer:
    """Compares each game that it is shown with what it last said of it. So it need not know any kind of change."""

    def __init__(self, memory: Path) -> None:
        self.memory = memory
        # By a game's id: its table with its players, and its score or nothing.
        self.said: dict[str, list[str]] = json.loads(memory.read_text()) if memory.exists() else {}

    def show(self, game: models.Game | models.GameSummary) -> None:
        if game.status != "active" or not game.first or not game.second:
            return self.cancel(str(game.id))
        table = f"Round {game.round_}, table {game.table}: {game.first.name} vs {game.second.name}"
        score = f"{SCORES[game.result.first]}:{SCORES[game.result.second]}" if game.result else ""
        old_table, old_score = self.said.get(str(game.id), ["", ""])
        self.said[str(game.id)] = [table, score]
        self.remember()

        if table != old_table:
            say(f"{'Changed' if old_table else 'Paired'}. {table}")
        if score != old_score:
            say(f"{'Corrected' if old_score else 'Result'}. {table}, {score or 'no result'}")

    def cancel(self, game_id: str) -> None:
        if known := self.said.pop(game_id, None):
            self.remember()
            say(f"Cancelled. {known[0]}")

    def remember(self) -> None:
        """A bot that is stopped half-way through must not be left with half a file."""
        draft = self.memory.with_suffix(".new")
        draft.write_text(json.dumps(self.said))
        draft.replace(self.memory)


def catch_up(client: AuthenticatedClient, event_id: int, announcer: Announcer) -> None:
    games: list[models.GameSummary] = []
    cursor: str | Unset | None = UNSET
    while cursor is not None:
        page = list_games.sync(event_id, client=client, cursor=cursor)
        if not isinstance(page, models.GameSummaryList):
            raise httpx.HTTPError(f"the games were refused: {page}")
        games += page.items
        cursor = page.next_cursor
    for gone in announcer.said.keys() - {str(game.id) for game in games}:
        announcer.cancel(gone)
    for game in games:
        announcer.show(game)


def changes(client: AuthenticatedClient, event_id: int, since: int) -> Iterator[models.Change]:
    """Ends when everything must be read again. The generated client cannot read a stream, but it has its type."""
    query = {"since": str(since), "touching": "pairings,results,event"}
    path = f"/api/v1/events/{event_id}/stream"
    with client.get_httpx_client().stream("GET", path, params=query, timeout=LONGEST_SILENCE) as stream:
        name = ""
        for line in stream.raise_for_status().iter_lines():
            if line.startswith("event: "):
                name = line.removeprefix("event: ")
            elif line.startswith("data: ") and name == "change":
                yield models.Change.from_dict(json.loads(line.removeprefix("data: ")))
            if name == "reset":
                return


def follow(client: AuthenticatedClient, event_id: int, announcer: Announcer) -> bool:
    """Reads everything, and then follows the changes since. It says whether the event is over."""
    event = get_event.sync(event_id, client=client)
    if not isinstance(event, models.Event):
        raise httpx.HTTPError(f"the event was refused: {event}")
    catch_up(client, event_id, announcer)
    if event.status == "finished":
        return True

    for change in changes(client, event_id, since=event.revision):
        if "event" in change.touched:
            return False
        for game_id in change.annulled_game_ids:
            announcer.cancel(str(game_id))
        for game in change.games:
            announcer.show(game)
    return False


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--url", default="http://127.0.0.1:8080")
    parser.add_argument("--memory", type=Path, help="the file of what was announced; announced-ID.json by default")
    arguments = parser.parse_args()
    token = os.environ.get("TENGEN_TOKEN") or parser.error("set TENGEN_TOKEN to the event's API token")

    patience = httpx.Timeout(LONGEST_SILENCE)
    with AuthenticatedClient(arguments.url, token, timeout=patience, raise_on_unexpected_status=True) as client:
        bearer = get_bearer.sync(client=client)
        if not isinstance(bearer, models.Bearer) or bearer.event_id is None:
            sys.exit("That is no API token of an event.")
        announcer = Announcer(arguments.memory or Path(f"announced-{bearer.event_id}.json"))
        while True:
            try:
                if follow(client, bearer.event_id, announcer):
                    return
            except (httpx.HTTPError, UnexpectedStatus) as error:
                print(f"{error}; trying again", file=sys.stderr)
            time.sleep(1)


if __name__ == "__main__":
    main()
