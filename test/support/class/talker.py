"""Classic, behind a name and a menu. Its arguments are a way to answer, and a fault to plant."""
import os
import random
import sys
import time

import seeded

style, fault = (sys.argv[1:] + [""])[:2]
ANSWERS = {
    "sentence": lambda e, p: f"You have {e} in the right place and {p} in the wrong place.",
    "lines": lambda e, p: f"Black peg(s): {e}\nWhite peg(s): {p}",
    "marks": lambda e, p: "Hint: " + "X" * e + "O" * p + "-" * (4 - e - p),
    "sum": lambda e, p: f"Treffer {e + p}, davon genau {e}",
    "riddle": lambda e, p: random.choice(["Warm.", "Cold.", "Hmm."]),
}


def score(code, guess):
    exact = sum(a == b for a, b in zip(code, guess))
    shared = sum(min(code.count(c), guess.count(c)) for c in set(guess))
    if fault == "rare" and exact == 0 and shared == 3 and len(set(guess)) < 4:
        shared = 2
    return exact, shared - exact


def play():
    code = "".join(random.choices({"seven": "ABCDEFG", "five": "ABCDE"}.get(fault, "ABCDEF"), k=4))
    turn = 0
    while turn < 10:
        guess = input(f"Attempt {turn + 1}/10 (like FACE): ").upper()
        if fault == "long":
            guess = guess[:4]
        if len(guess) != 4 or set(guess) - set("ABCDEF"):
            print("Four letters, A to F!" if style == "sum" else "That is not a valid guess.")
            turn += fault == "charge"
            continue
        turn += 1
        while fault == "hang" and turn == 3:
            if os.fork() == 0:
                time.sleep(60)
                os._exit(0)
            time.sleep(60)
        while fault == "flood" and turn == 3:
            print("<b>\x1b[31mAgain\x07</b>")
        print(ANSWERS[style](*score(code, guess)))
        if guess == code and fault != "endless":
            return print(f"Congratulations! That took {turn} attempts.")
    print(f"You lose. My secret was {list(code)}")


input("What is your name?\n")
while input("a) Instructions\nb) Play\nq) Quit\n> ") != "b":
    print("Find my four letters.")
play()
while input("Play again? (y/n) ") != "n":
    play()
