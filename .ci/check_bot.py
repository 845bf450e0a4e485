"""Runs random events past examples/announce.py, which must announce all that happens exactly once.

What it should say is worked out from the rounds as the staff read them, and not from the stream.
Usage: check_bot.py URL, with the generated client on PYTHONPATH.
"""

import contextlib
import os
import queue
import random
import subprocess
import sys
import tempfile
import threading
from collections import Counter
from pathlib import Path
from typing import Any

from service import Service

BOT = Path(__file__).parent.parent / "examples" / "announce.py"
SIGNS = {"win": "1", "draw": "½", "loss": "0", "forfeit_win": "+", "forfeit_loss": "-"}
RESULTS = [("win", "loss"), ("loss", "win"), ("draw", "draw"), ("forfeit_win", "forfeit_loss")]
FIVE = "h8 h9 h10 swap g9 declare:3 stay offer:i8,g8,j9 pick:i8 a1 j8 a3 k8 a5 l8"
ROUNDS = 4
SEATS = ["first", "second"]


class Bot:
    def __init__(self, url: str, token: str, memory: Path) -> None:
        command = [sys.executable, str(BOT), "--url", url, "--memory", str(memory)]
        environment = os.environ | {"TENGEN_TOKEN": token, "PYTHONUTF8": "1"}
        self.process = subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, encoding="utf-8")
        self.lines: queue.Queue[str] = queue.Queue()
        self.listener = threading.Thread(target=self.listen)
        self.listener.start()

    def listen(self) -> None:
        for line in self.process.stdout or []:
            self.lines.put(line.rstrip())

    def expect(self, announcements: list[str]) -> None:
        heard = []
        with contextlib.suppress(queue.Empty):
            for _ in announcements:
                heard.append(self.lines.get(timeout=60))
        assert sorted(heard) == sorted(announcements), f"expected {announcements}, heard {heard}"

    def expect_no_more(self) -> None:
        self.listener.join(timeout=60)
        assert self.lines.empty(), f"it also said: {self.lines.get()}"


class RandomEvent:
    """A Swiss in which everything goes wrong that an arbiter can mend."""

    def __init__(self, service: Service, chance: random.Random) -> None:
        self.service = service
        self.chance = chance
        self.path = service.event(chance.randint(12, 17), format="swiss", rounds=ROUNDS, top_seed_opens=True)
        self.rounds: list[Any] = []

    def games(self) -> list[Any]:
        return [game for round_ in self.rounds for pairing in round_["pairings"] for game in pairing["games"]]

    def as_published(self) -> dict[int, tuple[str, str]]:
        self.rounds = self.service.call("GET", f"{self.path}/rounds")["items"]
        published = {}
        for game in self.games():
            table = f"Round {game['round']}, table {game['table']}: {game['first']['name']} vs {game['second']['name']}"
            result = game["result"]
            published[game["id"]] = (table, f"{SIGNS[result['first']]}:{SIGNS[result['second']]}" if result else "")
        return published

    def take_a_step(self) -> bool:
        """Says whether there is more to come."""
        open_games = [game for game in self.games() if not game["result"]]
        if not open_games and len(self.rounds) == ROUNDS:
            return False
        if not open_games:
            self.service.start_round(self.path, len(self.rounds) + 1)
            return True
        steps = [self.enter, self.enter_many, self.play, self.rule, self.correct, self.repair, self.move, self.withdraw]
        (step,) = self.chance.choices([*steps, self.unpair], weights=[8, 2, 4, 3, 3, 5, 2, 1, 0.5])
        step(self.chance.choice(open_games))
        return True

    def result_for(self, game: Any) -> dict[str, Any]:
        first, second = self.chance.choice(RESULTS)
        return {"version": game["version"], "first": first, "second": second}

    def enter(self, game: Any) -> None:
        self.service.call("PUT", f"/games/{game['id']}/result", self.result_for(game) | {"reason": "As signed"})

    def enter_many(self, _: Any) -> None:
        games = [game for game in self.games() if not game["result"]][:3]
        results = [self.result_for(game) | {"game_id": game["id"]} for game in games]
        self.service.call("POST", f"{self.path}/results", {"results": results})

    def play(self, game: Any) -> None:
        for action in FIVE.split():
            move = {"version": game["version"], "actions": [action]}
            game = self.service.call("POST", f"/games/{game['id']}/actions", move)

    def rule(self, game: Any) -> None:
        case = self.service.call("POST", f"{self.path}/disputes", {"summary": "Noise", "game_id": game["id"]})
        remedy = self.chance.choice([{"kind": "replay"}, {"kind": "set_result", "first": "draw", "second": "draw"}])
        ruling = {"version": case["version"], "reason": "It was loud", "remedies": [remedy]}
        self.service.call("POST", f"/disputes/{case['id']}/rulings", ruling)

    def correct(self, _: Any) -> None:
        entered = [game for game in self.games() if game["result_source"] == "entered"]
        if entered:
            self.enter(self.chance.choice(entered))

    def edit_round(self, edit: dict[str, Any]) -> None:
        path = f"{self.path}/rounds/{len(self.rounds)}/edit"
        answer = self.service.http.post(path, json=edit)
        if not answer.is_success:
            overrides = [warning["code"] for warning in answer.json()["warnings"]]
            self.service.call("POST", path, edit | {"overrides": overrides, "reason": "No other way"})

    def repair(self, _: Any) -> None:
        idle = [pairing for pairing in self.rounds[-1]["pairings"] if not pairing["games"][0]["result"]]
        if len(idle) > 1:
            tables = self.chance.sample(idle, 2)
            add = [{"first": tables[0][seat]["entry_id"], "second": tables[1][seat]["entry_id"]} for seat in SEATS]
            self.edit_round({"dissolve": [table["id"] for table in tables], "add": add})

    def move(self, _: Any) -> None:
        pairings = self.rounds[-1]["pairings"]
        free_table = max(pairing["table"] for pairing in pairings) + 1
        self.edit_round({"renumber": [{"pairing_id": self.chance.choice(pairings)["id"], "table": free_table}]})

    def withdraw(self, game: Any) -> None:
        self.service.call(
            "POST", f"{self.path}/entries/{game['first']['entry_id']}/withdraw", {"open_games": "forfeit"}
        )

    def unpair(self, _: Any) -> None:
        path = f"{self.path}/rounds/{len(self.rounds)}/unpair"
        self.service.call("POST", path, {"give_up_games": True, "reason": "The wrong list"})


def announcements_between(old: dict[int, tuple[str, str]], new: dict[int, tuple[str, str]]) -> list[str]:
    due = [f"Cancelled. {table}" for game, (table, _) in old.items() if game not in new]
    for game, (table, score) in new.items():
        old_table, old_score = old.get(game, ("", ""))
        if table != old_table:
            due.append(f"Changed. {table}" if old_table else f"Paired. {table}")
        if score != old_score:
            due.append(f"Corrected. {table}, {score}" if old_score else f"Result. {table}, {score}")
    return due


def check(service: Service, seed: int, memory: Path) -> Counter[str]:
    chance = random.Random(seed)
    event = RandomEvent(service, chance)
    token = service.token_for(event.path, "viewer")
    bot = Bot(service.url, token, memory)
    heard: Counter[str] = Counter()
    published: dict[int, tuple[str, str]] = {}
    try:
        goes_on = True
        while goes_on:
            is_away = chance.random() < 0.05
            if is_away:
                bot.process.kill()
                bot.expect_no_more()
            goes_on = event.take_a_step()
            if is_away:
                bot = Bot(service.url, token, memory)

            earlier, published = published, event.as_published()
            due = announcements_between(earlier, published)
            bot.expect(due)
            heard.update(announcement.split(".")[0] for announcement in due)

        service.call("POST", f"{event.path}/finish", {})
        assert bot.process.wait(timeout=60) == 0
        bot.expect_no_more()
    finally:
        bot.process.kill()
    return heard


def main() -> None:
    service = Service(sys.argv[1])
    heard: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(3):
            heard += check(service, seed, Path(folder) / f"{seed}.json")
    assert heard.keys() == {"Paired", "Changed", "Cancelled", "Result", "Corrected"}, heard
    print("Each was announced once:", dict(heard))


if __name__ == "__main__":
    main()
