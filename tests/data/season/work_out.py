"""Works out expected.json from the four tables, by the manual's definitions alone.

See docs/season.md, docs/ratings.md and docs/standings.md.
"""

import csv
import json
import math
from collections import defaultdict
from datetime import date
from fractions import Fraction
from itertools import groupby, pairwise
from pathlib import Path

HERE = Path(__file__).parent

UNIT = 400 / math.log(10)  # rating points in one natural unit
ANCHOR = 1900
DRIFT = 19.3 / UNIT**2  # variance a day
PRIOR = (60 / UNIT) ** 2  # variance of a starting rating
STARTING_DAY = date(2024, 1, 1)
LIST_DAY = date(2026, 1, 1)
CHAMPIONSHIP_END = date(2026, 6, 7)

# The first player's score. Forfeits are not rated.
HALF = Fraction(1, 2)
SCORES = {"1-0": 1, "1:0": 1, "1": 1, "0-1": 0, "0:1": 0, "½-½": HALF, "0,5": HALF}
FORFEITS = {"+/-", "-/+"}

# A prize is a sum and an item. The key None is the whole field.
SECTIONS = {
    "Open": {
        "born": range(1900, 2008),
        "fees": {None: "20", "Women": "12.50"},
        "tiebreak": "sonneborn_berger",
        "ties": "shared",
        "prizes": {
            None: [("200", None), ("100", None), ("50.50", None), ("20.50", None)],
            "Women": [("60", None), ("30", None)],
        },
    },
    "Under 18": {
        "born": range(2008, 2014),
        "fees": {None: "20"},
        "tiebreak": None,
        "ties": "tiebreaks",
        "prizes": {None: [("40", None), ("25.25", None), ("10", None)]},
    },
    "Under 12": {
        "born": range(2014, 2027),
        "fees": {None: "7.50"},
        "tiebreak": "buchholz_cuts",
        "ties": "tiebreaks",
        "prizes": {None: [("15", "Cup"), ("10", "Medal"), ("0", "Book")]},
    },
}


def read(name, delimiter=","):
    with (HERE / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter=delimiter))


def past_events(rows):
    """Each event's name, last day and rows. A pause of 180 days begins another."""
    events, latest = [], {}
    for row in sorted(rows, key=lambda row: row["Date"]):
        name, day = row["Event"], date.fromisoformat(row["Date"])
        if name not in latest or (day - latest[name]["end"]).days >= 180:
            latest[name] = {"name": name, "rows": []}
            events.append(latest[name])
        latest[name]["end"] = day
        latest[name]["rows"].append(row)
    return events


def rated(rows, day):
    return [
        (day, row["First"], row["Second"], float(SCORES[row["Result"]]))
        for row in rows
        if row["Result"] not in FORFEITS
    ]


def solve(matrix, vector):
    """Gauss-Jordan elimination. The matrix is positive definite."""
    rows = [[*row, value] for row, value in zip(matrix, vector, strict=True)]
    for i, pivot in enumerate(rows):
        for row in rows:
            if row is not pivot and row[i]:
                factor = row[i] / pivot[i]
                row[:] = [a - factor * b for a, b in zip(row, pivot, strict=True)]
    return [row[-1] / row[i] for i, row in enumerate(rows)]


def rating_list(games, starting):
    """Whole-History Rating: the most probable rating on each player's latest day."""

    # Games before a starting rating are a history of their own.
    def history(name, day):
        return name, name in starting and day < STARTING_DAY

    days = defaultdict(set)
    for name in starting:
        days[name, False].add(STARTING_DAY)
    for day, first, second, _ in games:
        days[history(first, day)].add(day)
        days[history(second, day)].add(day)

    # The unknowns are the days of each history. None is the anchor, at zero.
    index, springs, bouts = {}, [], []
    for key, own in days.items():
        name = key[0]
        if name in starting:
            own.add(STARTING_DAY)  # one history ends here, and the other begins
        for day in sorted(own):
            index[key, day] = len(index)
        # A spring is a normal distribution of a difference: i, j, mean, variance.
        for a, b in pairwise(sorted(own)):
            springs.append((index[key, a], index[key, b], 0, DRIFT * (b - a).days))
        if name in starting:
            mean = (starting[name] - ANCHOR) / UNIT
            springs.append((index[key, STARTING_DAY], None, mean, PRIOR))
        else:
            bouts += [(index[key, min(own)], None, 0.5)] * 2
    for day, first, second, score in games:
        i, j = index[history(first, day), day], index[history(second, day), day]
        bouts.append((i, j, score))

    x = [0.0] * len(index)

    def gap(i, j):
        return x[i] - (0 if j is None else x[j])

    for _ in range(100):
        # Each term's slope, and its curvature with the sign turned.
        terms = [(i, j, (m - gap(i, j)) / v, 1 / v) for i, j, m, v in springs]
        for i, j, score in bouts:
            chance = 1 / (1 + math.exp(-gap(i, j)))
            terms.append((i, j, score - chance, chance * (1 - chance)))
        gradient = [0.0] * len(x)
        hessian = [[0.0] * len(x) for _ in x]
        for i, j, slope, curvature in terms:
            gradient[i] += slope
            hessian[i][i] += curvature
            if j is not None:
                gradient[j] -= slope
                hessian[j][j] += curvature
                hessian[i][j] -= curvature
                hessian[j][i] -= curvature
        step = solve(hessian, gradient)
        x[:] = [a + b for a, b in zip(x, step, strict=True)]
        if max(map(abs, step)) < 1e-11:
            break
    else:
        raise ArithmeticError("Newton's method did not settle")

    return {
        name: round(ANCHOR + UNIT * x[index[(name, earlier), max(own)]], 2)
        for (name, earlier), own in sorted(days.items())
        if not earlier
    }


def standings(names, rows, tiebreak):
    games = {name: [] for name in names}
    for row in rows:
        score = Fraction(SCORES[row["Result"]])
        games[row["First"]].append((row["Second"], score))
        games[row["Second"]].append((row["First"], 1 - score))
    points = {name: sum(score for _, score in games[name]) for name in names}

    def merit(name):
        if tiebreak == "sonneborn_berger":
            return [points[name], sum(points[o] * score for o, score in games[name])]
        if tiebreak == "buchholz_cuts":
            scores = sorted(points[o] for o, _ in games[name])
            return [points[name], *(sum(scores[n:]) for n in range(1, len(scores)))]
        return [points[name]]

    table = [
        {
            "name": name,
            "rank": 1 + sum(merit(other) > merit(name) for other in names),
            "points": points[name],
        }
        for name in names
    ]
    return sorted(table, key=lambda row: (row["rank"], row["name"]))


def hand_out(line, prizes, ties):
    """One list of prizes, given to a line of players: each name's sum and item."""
    level = "points" if ties == "shared" else "rank"
    left, won = list(prizes), {}
    for _, group in groupby(line, key=lambda row: row[level]):
        group = list(group)
        places = (left + [("0", None)] * len(group))[: len(group)]
        left = left[len(group) :]
        cents, odd = divmod(100 * sum(Fraction(s) for s, _ in places), len(group))
        # The manual gives no odd cent or item to one of those whom nothing parts.
        if odd or any(item for _, item in places):
            assert len({row["rank"] for row in group}) == len(group)
        for n, (row, (_, item)) in enumerate(zip(group, places, strict=True)):
            amount = Fraction(cents + (n < odd), 100)
            if amount or item:
                won[row["name"]] = amount, item
    return won


def awards(table, section, categories):
    """Each takes one prize only. That matters in Open alone, which has two lists."""
    lines = {category: [row for row in table if category in categories[row["name"]]] for category in section["prizes"]}

    def offers():
        return {
            category: hand_out(lines[category], prizes, section["ties"])
            for category, prizes in section["prizes"].items()
        }

    # From the top down, each keeps the largest offer and leaves the other lines.
    for row in table:
        own = {c: won[row["name"]] for c, won in offers().items() if row["name"] in won}
        if own:
            best = max(own, key=lambda c, own=own: (own[c][0], c is None))
            for category, line in lines.items():
                if category != best and row in line:
                    line.remove(row)
    return [
        {"category": category, "name": name, "amount": amount, "item": item}
        for category, won in offers().items()
        for name, (amount, item) in won.items()
    ]


def work_out_section(section, members, rows, paid):
    categories = {
        member["Name"]: [None, "Women"] if member["Gender"] == "F" else [None]
        for member in members
        if int(member["Year of birth"]) in section["born"]
    }
    fees, sums = {}, {}
    for name, own in categories.items():
        special = [Fraction(f) for c, f in section["fees"].items() if c and c in own]
        fees[name] = min(special, default=Fraction(section["fees"][None]))
        if paid[name] == "yes":
            sums[name] = fees[name]
        else:
            sums[name] = Fraction(paid[name]) if paid[name] else None
    table = standings(list(categories), rows, section["tiebreak"])
    given = awards(table, section, categories)
    fund = sum(Fraction(s) for prizes in section["prizes"].values() for s, _ in prizes)
    awarded = sum(award["amount"] for award in given)
    return {
        "standings": table,
        "fees": fees,
        "paid": sums,
        "awards": given,
        "fund": fund,
        "awarded": awarded,
        "unawarded": fund - awarded,
    }


def clubs(members, sections):
    """The best three of each club. Then more players, then a lower sum of places."""
    club_of = {member["Name"]: member["Club"] for member in members}
    players = defaultdict(list)
    for section in sections.values():
        for row in section["standings"]:
            players[club_of[row["name"]]].append(row)
    merit = {}
    for club, rows in players.items():
        best = sorted(rows, key=lambda row: (-row["points"], row["rank"]))[:3]
        points = sum(row["points"] for row in best)
        merit[club] = points, len(best), -sum(row["rank"] for row in best)
    assert len(set(merit.values())) == len(merit)
    return [
        {"name": club, "rank": rank, "points": merit[club][0]}
        for rank, club in enumerate(sorted(merit, key=merit.get, reverse=True), 1)
    ]


def number(value):
    return int(value) if value.denominator == 1 else float(value)


def main():
    members = read("members.csv")
    events = past_events(read("results.csv", ";"))
    paid = {row["Name"]: row["Paid"] for row in read("entries.csv")}
    championship = read("championship.csv")

    starting = {m["Name"]: int(m["Rating"]) for m in members if m["Rating"]}
    past = [game for event in events for game in rated(event["rows"], event["end"])]
    sections = {}
    for name, section in SECTIONS.items():
        rows = [row for row in championship if row["Section"] == name]
        sections[name] = work_out_section(section, members, rows, paid)

    expected = {
        "past_events": [{"name": e["name"], "end_date": str(e["end"]), "games": len(e["rows"])} for e in events],
        "list_of_2026": rating_list([g for g in past if g[0] <= LIST_DAY], starting),
        "sections": sections,
        "clubs": clubs(members, sections),
        "new_list": rating_list(past + rated(championship, CHAMPIONSHIP_END), starting),
    }
    text = json.dumps(expected, indent=1, ensure_ascii=False, default=number)
    (HERE / "expected.json").write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
