"""Times `tengen rate` beside the `whr` package on one generated history, and compares their ratings.

Usage: python benches/ratings.py path/to/tengen [games] [players]
"""

import csv
import random
import subprocess
import sys
import time
from datetime import date, timedelta

import whr  # type: ignore[import-untyped]

Game = tuple[int, str, str, float]
DAYS = 30 * 365


def history(games: int, players: int) -> list[Game]:
    """Events of 7 rounds among players whose careers overlap, and of whom some play far more than others."""
    chance = random.Random(1)
    strength = [chance.gauss(0, 250) for _ in range(players)]
    debut = sorted(chance.randrange(DAYS) for _ in range(players))
    keenness = [chance.paretovariate(1.5) for _ in range(players)]
    played: list[Game] = []
    while len(played) < games:
        newest = chance.randrange(100, players + players // 20)
        pool = range(max(0, newest - players // 4), min(newest, players))
        day = debut[pool[-1]] + chance.randrange(30)
        field = list(dict.fromkeys(chance.choices(pool, [keenness[player] for player in pool], k=30)))
        for _ in range(7):
            chance.shuffle(field)
            for one, other in zip(field[::2], field[1::2], strict=False):
                wins = chance.random() < 1 / (1 + 10 ** ((strength[other] - strength[one]) / 400))
                played.append((day, f"p{one}", f"p{other}", 0.5 if chance.random() < 0.1 else float(wins)))
    return sorted(played[:games])


def ours(program: str, games: list[Game]) -> tuple[float, dict[str, float]]:
    """The time includes starting the program, and reading and writing CSV."""
    lines = (f"{date(1997, 1, 1) + timedelta(day)},{one},{other},{score}\n" for day, one, other, score in games)
    text = "date,first,second,score\n" + "".join(lines)
    started = time.perf_counter()
    done = subprocess.run([program, "rate", "-"], input=text, capture_output=True, encoding="utf-8", check=True)
    seconds = time.perf_counter() - started
    return seconds, {row[0]: float(row[1]) for row in list(csv.reader(done.stdout.splitlines()))[1:]}


def new_peer(games: list[Game]) -> whr.Base:
    peer = whr.Base(w2=19.3, virtual_games=2)
    peer.create_games([[one, other, {1.0: "B", 0.5: "D", 0.0: "W"}[score], day] for day, one, other, score in games])
    return peer


def main() -> None:
    games = history(*(int(word) for word in sys.argv[2:4] or ["200000", "8000"]))
    seconds, ratings = ours(sys.argv[1], games)
    print(f"{len(games)} games, {len(ratings)} players: {seconds:.2f} s", flush=True)

    # The peer runs only until it is within 0.1 of our answer, which is converged to 0.0001.
    peer, sweeps, gap = new_peer(games), 0, float("inf")
    while gap >= 0.1 and sweeps < 20_000:
        peer.iterate(1)
        sweeps += 1
        gap = max(abs(peer.ratings_for_player(name)[-1][1] + 1900 - rating) for name, rating in ratings.items())
    # Each call to `iterate` has a cost besides its sweeps, so the same sweeps are timed afresh in one call.
    peer = new_peer(games)
    started = time.perf_counter()
    peer.iterate(sweeps)
    peer_seconds = time.perf_counter() - started
    ratio = peer_seconds / seconds
    print(f"whr: {peer_seconds:.2f} s for {sweeps} sweeps, {ratio:.1f} times as long; largest gap {gap:.3f}")


if __name__ == "__main__":
    main()
