## Rounds, results and line-ups
