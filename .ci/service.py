"""A running service, as the checks in this folder talk to it."""

import os
from typing import Any

import httpx


class Service:
    """Signed in as the admin, whose password is in TENGEN_PASSWORD."""

    def __init__(self, url: str) -> None:
        self.url = url
        self.http = httpx.Client(base_url=f"{url}/api/v1", trust_env=False, timeout=60)
        credentials = {"username": "admin", "password": os.environ["TENGEN_PASSWORD"]}
        self.token: str = self.call("POST", "/auth/login", credentials)["access_token"]
        self.http.headers["Authorization"] = f"Bearer {self.token}"

    def call(self, method: str, path: str, body: object = None) -> Any:
        answer = self.http.request(method, path, json=body)
        assert answer.is_success, f"{method} {path}: {answer.text}"
        return answer.json() if answer.content else None

    def event(self, players: int, **settings: object) -> str:
        """Makes an event of invented players, and gives its path."""
        defaults = {"name": "Checked Cup", "format": "round_robin", "opening_rule": "soosorv-8"}
        path = f"/events/{self.call('POST', '/events', defaults | settings)['id']}"
        for number in range(players):
            player = self.call("POST", "/players", {"family_name": f"P{number + 1}", "rating": 2400 - number})
            self.call("POST", f"{path}/entries", {"player_id": player["id"]})
        return path

    def start_round(self, event: str, number: int) -> Any:
        self.call("POST", f"{event}/rounds", {"number": number})
        return self.call("POST", f"{event}/rounds/{number}/publish")

    def token_for(self, event: str, role: str) -> str:
        return str(self.call("POST", f"{event}/tokens", {"name": "Checks", "role": role})["token"])
