"""Plays Brick Breaker through `pentacade gym`, with nothing but Python's standard library.

    python3 examples/bricks.py --runs 5 --record best.replay
    pentacade replay best.replay
"""

import argparse
import base64
import itertools
import json
import shutil
import subprocess
import sys
import time

POINTER_STEPS_PER_COLUMN = 4
CELL_ASPECT = 2  # A row looks as long as two columns.
SIDE_MARGIN = 1.625  # The side wall, and half a ball.
SHOT_OFFSET = 0.3  # How far from its centre the paddle takes the ball, as a share of its width.
BOMB_ALARM_ROWS = 3
BOMB_BERTH = 2
GYMS = 2  # While one works out its step, we think about the other's.


class Gym:
    def __init__(self, game):
        command = shutil.which("pentacade") or sys.exit("pentacade is not on the PATH")
        self.process = subprocess.Popen([command, "gym", game], stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def send(self, request):
        self.process.stdin.write(json.dumps(request).encode() + b"\n")
        self.process.stdin.flush()

    def receive(self):
        answer = json.loads(self.process.stdout.readline())
        if "error" in answer:
            raise ValueError(answer["error"])
        return answer

    def ask(self, request):
        self.send(request)
        return self.receive()

    def close(self):
        self.process.communicate()


def landing(view):
    """Where the ball that matters most will reach the paddle, bouncing off the side walls."""
    ball = max(view["balls"], key=lambda ball: (ball["dy"] > 0, ball["y"]))
    if ball["dy"] <= 0:
        return ball["x"]
    x = ball["x"] + ball["dx"] / ball["dy"] * (view["paddle"]["y"] - ball["y"]) * CELL_ASPECT
    room = view["config"]["width"] - 2 * SIDE_MARGIN
    return SIDE_MARGIN + room - abs((x - SIDE_MARGIN) % (2 * room) - room)


def quarry(view):
    """The middle of the UFO, or of the lowest brick that can be broken."""
    if view["ufo"]:
        return view["ufo"]["x"] + view["ufo"]["width"] / 2
    for row in reversed(view["wall"]["rows"]):
        rest = row.lstrip(".4")
        if rest:
            return view["wall"]["left"] + (len(row) - len(rest) + 0.5) * view["config"]["brick_length"]
    return view["config"]["width"] / 2


def choose(view):
    if not view["balls"]:
        return {}
    paddle, width = view["paddle"], view["config"]["width"]
    x = landing(view)
    # The ball leaves towards the end of the paddle that it meets.
    x -= max(-1, min(1, (quarry(view) - x) / (width / 2))) * SHOT_OFFSET * paddle["width"]
    berth = paddle["width"] / 2 + BOMB_BERTH
    for bomb in view["bombs"]:
        if abs(paddle["y"] - bomb["y"]) < BOMB_ALARM_ROWS and abs(x - bomb["x"]) < berth:
            is_left = paddle["x"] + paddle["width"] / 2 < bomb["x"]
            x = bomb["x"] - berth if is_left else bomb["x"] + berth
    return {"aim": 1, "x": round(max(0, min(width, x)) * POINTER_STEPS_PER_COLUMN), "launch": 1, "fire": 1}


def play(seeds, results):
    """Plays the seeds in a gym of its own, and gives way whenever a step is on its way."""
    gym = Gym("bricks")
    for seed in seeds:
        answer = gym.ask({"reset": {"seed": seed}})
        while not (answer["terminated"] or answer["truncated"]):
            gym.send({"step": choose(answer["observation"])})
            yield 1
            answer = gym.receive()
        results[seed] = {**answer, **gym.ask({"replay": {}})}
    gym.close()


def main():
    parser = argparse.ArgumentParser(description="Plays Brick Breaker.")
    parser.add_argument("--runs", type=int, default=1, help="how many, with seeds from 1")
    parser.add_argument("--record", metavar="FILE", help="save the replay of the best")
    flags = parser.parse_args()

    seeds, results, began = range(1, flags.runs + 1), {}, time.perf_counter()
    players = [play(seeds[first::GYMS], results) for first in range(GYMS)]
    steps = sum(map(sum, itertools.zip_longest(*players, fillvalue=0)))
    for seed in seeds:
        print(f"seed {seed}: {results[seed]['outcome']}, score {results[seed]['score']}")
    print(f"{steps} steps, {steps / (time.perf_counter() - began):.0f} a second")
    if flags.record:
        best = max(results.values(), key=lambda result: result["score"])
        with open(flags.record, "wb") as file:
            file.write(base64.b64decode(best["replay"]))


if __name__ == "__main__":
    main()
