"""The classic assignment, as a pupil might hand it in. `mastermind check` passes it."""
import random

code = "".join(random.choices("ABCDEF", k=4))
turn = 1
while turn <= 10:
    guess = input(f"Guess {turn}: ").strip().upper()
    if len(guess) != 4 or set(guess) - set("ABCDEF"):
        print("Invalid. Type four letters from A to F.")
        continue
    if guess == code:
        print("Congratulations!")
        break
    exact = sum(a == b for a, b in zip(code, guess))
    shared = sum(min(code.count(c), guess.count(c)) for c in set(guess))
    print(f"{exact} exact, {shared - exact} partial")
    turn += 1
else:
    print(f"You lose. The code was {code}.")
