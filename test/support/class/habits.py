"""Classic or a game of colours, with one habit that learners' programs have. Its argument names the habit."""
import os
import random
import sys
import termios
import textwrap
import time
import tty

import seeded

habit = sys.argv[1]
NAMES = ["red", "orange", "yellow", "green", "blue", "pink"]
SYMBOLS = {"words": NAMES, "initials": list("ROYGBP"), "digits": list("123456"), "other-rules": list("12345678")}
symbols = SYMBOLS.get(habit.split("+")[0], list("ABCDEF"))
code = random.sample(symbols, 4) if habit == "no-repeats" else random.choices(symbols, k=4)


def read():
    if habit == "first-letter":
        return [input(f"Slot {slot}? ")[:1].upper() for slot in (1, 2, 3, 4)]
    if habit == "words":
        return [input("Next colour: ") for _ in code]
    if habit == "raw":
        print("Guess: ", end="", flush=True)
        before, line = termios.tcgetattr(0), b""
        tty.setraw(0, termios.TCSANOW)
        while not line.endswith(b"\r"):
            line += os.read(0, 1)
        termios.tcsetattr(0, termios.TCSANOW, before)
        print(line.decode().strip())
        return list(line.decode().strip().upper())
    if habit == "keys":
        print("Guess: ", end="", flush=True)
        tty.setcbreak(0, termios.TCSANOW)
        keys = []
        while len(keys) < 4:
            keys += [key for key in os.read(0, 1).decode().upper() if key in symbols]
        print("".join(keys))
        return keys
    line = input("> " if habit == "segfault" else "Guess: ")
    if habit == "segfault":
        os.kill(os.getpid(), 11)
    if habit == "digits+int":
        int(line)
    return list(line.swapcase() if habit == "lower" else line.upper())


def answer(exact, partial):
    if habit == "painted":
        return "\x1b[31mo" * exact + "\x1b[33mo" * partial + "\x1b[0m"
    if habit == "legend":
        return "Hint: " + "O" * exact + "X" * partial
    if habit == "foreign":
        return f"Treffer {partial}, Farben {exact}"
    if habit == "decoy":
        return f"trace {exact} {partial + 3 * (turn == 3)} " + "z" * (5 * exact + partial + 1)
    if habit == "words":
        return " ".join(["WHITE"] * partial + ["BLACK"] * exact) or "nothing"
    return f"{exact} exact, {partial} partial \N{PARTY POPPER}"


print(textwrap.fill({
    "words": "The colours are " + ", ".join(NAMES),
    "initials": ", ".join(f"{name[0].upper()} = {name}" for name in NAMES),
    "digits": ", ".join(f"{at + 1} is {name}" for at, name in enumerate(NAMES)),
    "legend": "X = right place, O = wrong place",
    "other-rules": "Use the digits 1-8.",
    "leak": "debug " + "".join(code),
}.get(habit, "Find my code."), os.get_terminal_size().columns))
while habit == "word-menu" and input("Be the codemaker or the codebreaker\n") != "codebreaker":
    pass
turn = 0
while turn < 10:
    guess = read()
    if len(guess) != 4 or set(guess) - set(symbols):
        print("Give exactly 4 pegs")
        continue
    turn += 1
    if guess == code:
        sys.exit(print("You lose" if habit == "win-lost" else "You win!"))
    exact = sum(a == b for a, b in zip(code, guess))
    time.sleep(0.02 if habit == "pause" else 0)
    print(answer(exact, sum(min(code.count(c), guess.count(c)) for c in set(guess)) - exact))
print("Out of guesses. It was", *([NAMES[int(peg) - 1] for peg in code] if habit == "digits" else code))
