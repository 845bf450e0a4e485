"""Runs a small Soosõrv-8 round robin, from signing in to the final standings, through a generated client.

Start `tengen serve`, and then, from the root of the repository:

    pip install openapi-python-client
    openapi-python-client generate --path openapi/openapi.json --output-path target/client
    pip install ./target/client
    TENGEN_PASSWORD=... python examples/run_event.py --url http://127.0.0.1:8080 --username admin

Each run adds four invented players and one event. The first refusal ends it with status 1.
"""

import argparse
import os
import sys
from typing import TypeVar

import httpx
from tengen_client import AuthenticatedClient, Client, models
from tengen_client.api.auth import log_in
from tengen_client.api.entries import create_entry
from tengen_client.api.events import create_event, finish_event, get_event
from tengen_client.api.games import add_actions, get_game, set_result
from tengen_client.api.players import create_player
from tengen_client.api.rounds import pair_round, publish_round
from tengen_client.api.standings import get_standings
from tengen_client.errors import UnexpectedStatus

T = TypeVar("T")

PLAYERS = [
    models.PlayerDetails(family_name="Tamm", given_name="Mari", country="EST", rating=2300),
    models.PlayerDetails(family_name="Nakamura", given_name="Aoi", native_name="中村葵", country="JPN", rating=2250),
    models.PlayerDetails(family_name="Lindqvist", given_name="Elsa", country="SWE", rating=2180),
    models.PlayerDetails(family_name="Shen", given_name="Yulan", native_name="沈玉兰", country="CHN", rating=2120),
]

# The second player swaps to take Black, and has to offer three fifth moves.
OPENING = ["h8", "h9", "h10", "swap", "g9", "declare:3", "stay", "offer:i8,g8,j9", "pick:i8"]
# Black's j8 makes two threes, which loses.
MOVES = ["a1", "j10", "a3", "j11", "a5", "j8"]


def accepted(answer: T | models.Problem | None) -> T:
    """Exits on a refusal, which the generated client returns rather than raises."""
    if isinstance(answer, models.Problem):
        fields = "".join(f"\n  {error.field}: {error.detail}" for error in answer.errors)
        sys.exit(f"Refused with {answer.status} {answer.code}: {answer.detail}{fields}")
    if answer is None:
        sys.exit("The answer was empty.")
    return answer


def sign_in(url: str, username: str, password: str) -> AuthenticatedClient:
    with Client(url, raise_on_unexpected_status=True) as visitor:
        credentials = models.Credentials(username, password)
        tokens = accepted(log_in.sync(client=visitor, body=credentials))
    return AuthenticatedClient(url, token=tokens.access_token, raise_on_unexpected_status=True)


def set_up_event(client: AuthenticatedClient) -> models.Event:
    settings = models.NewEvent(name="Spring Cup", format_=models.Format.ROUND_ROBIN, opening_rule="soosorv-8")
    event = accepted(create_event.sync(client=client, body=settings))
    for details in PLAYERS:
        player = accepted(create_player.sync(client=client, body=details))
        accepted(create_entry.sync(event.id, client=client, body=models.NewEntry(player_id=player.id)))
    # Read again, because the number of rounds follows from the entries.
    return accepted(get_event.sync(event.id, client=client))


def play_move_by_move(client: AuthenticatedClient, game_id: int) -> models.Game:
    """Enters no result: the service finds the forbidden move, and ends the game itself."""
    game: models.Game = accepted(get_game.sync(game_id, client=client))
    for action in OPENING + MOVES:
        # Each write names the version that it saw, so that two scorers cannot overwrite each other.
        move = models.NewActions(version=game.version, actions=[action])
        game = accepted(add_actions.sync(game.id, client=client, body=move))
    return game


def enter_result(client: AuthenticatedClient, game: models.GameSummary) -> models.Game:
    """Invents a result: a win for the first player at the top table, and a draw elsewhere."""
    if game.table == 1:
        result = models.NewResult(version=game.version, first=models.SeatResult.WIN, second=models.SeatResult.LOSS)
    else:
        result = models.NewResult(version=game.version, first=models.SeatResult.DRAW, second=models.SeatResult.DRAW)
    return accepted(set_result.sync(game.id, client=client, body=result))


def play_round(client: AuthenticatedClient, event_id: int, number: int) -> None:
    # A paired round is a draft that only the staff see, until it is published.
    accepted(pair_round.sync(event_id, client=client, body=models.NewRound(number=number)))
    published = accepted(publish_round.sync(event_id, number, client=client))
    print(f"\nRound {number}")
    for pairing in published.pairings:
        for game in pairing.games:
            on_show = number == 1 and game.table == 1
            print_game(play_move_by_move(client, game.id) if on_show else enter_result(client, game))


def print_game(game: models.Game) -> None:
    if game.first and game.second and game.result:
        how = f" ({game.outcome.reason} at {game.moves[-1]})" if game.outcome else ""
        print(f"  {game.first.name:<16}{game.result.first:>4} - {game.result.second:<6}{game.second.name}{how}")


def print_standings(client: AuthenticatedClient, event_id: int) -> None:
    standings: models.Standings = accepted(get_standings.sync(event_id, client=client))
    print("\nStandings")
    for row in standings.rows:
        print(f"  {row.rank}. {row.name:<16}{row.country or '':<4}{row.points:4.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--url", default=os.environ.get("TENGEN_URL", "http://127.0.0.1:8080"), help="or TENGEN_URL")
    parser.add_argument("--username", default=os.environ.get("TENGEN_USERNAME", "admin"), help="or TENGEN_USERNAME")
    arguments = parser.parse_args()
    # Not an argument, which other users of the machine could read.
    password = os.environ.get("TENGEN_PASSWORD") or parser.error("set TENGEN_PASSWORD to the user's password")

    try:
        with sign_in(arguments.url, arguments.username, password) as client:
            event = set_up_event(client)
            print(f"{event.name} is event {event.id}, with {event.entry_count} players")
            for number in range(1, event.total_rounds + 1):
                play_round(client, event.id, number)
            accepted(finish_event.sync(event.id, client=client))
            print_standings(client, event.id)
    except (httpx.HTTPError, UnexpectedStatus) as error:
        sys.exit(f"{arguments.url}: {error}")


if __name__ == "__main__":
    main()
