"""Guesses the first code that fits every answer so far. docs/formats.md has the protocol.

    mastermind arena --bot "python3 examples/bots/bot.py"
"""
import sys
from itertools import permutations, product


def score(secret, guess):
    exact = sum(s == g for s, g in zip(secret, guess))
    shared = sum(min(secret.count(peg), guess.count(peg)) for peg in set(guess))
    return exact, shared - exact


for line in sys.stdin:
    words = line.split()
    if words[0] == "game":
        rules = dict(pair.split("=", 1) for pair in words[1:])
        pegs, symbols = int(rules["pegs"]), rules["symbols"]
        if rules["repeats"] == "all":
            codes = product(symbols, repeat=pegs)
        else:
            codes = permutations(symbols, pegs)
        rows = []
    elif words[0] == "lost" or int(words[0]) == pegs:
        continue
    else:
        rows.append((guess, (int(words[0]), int(words[1]))))

    # A code that was passed over never fits again, so the search goes on where it stopped.
    guess = next(code for code in codes if all(score(code, g) == answer for g, answer in rows))
    # Without the flush, the guess would stay in a buffer and the arena would wait in vain.
    print("".join(guess), flush=True)
