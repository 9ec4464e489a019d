"""A bot for any game: it tries each action in a few worlds, and plays on at random.

midway arena danger-noodle --bots examples.my_bot:MyBot,normal,random
"""

import random
from typing import Any


class MyBot:
    def choose(self, state: Any) -> int:
        actions: list[int] = state.legal_actions()
        return max(actions, key=lambda action: sum(self.wins(state, action) for _ in range(10)))

    def wins(self, state: Any, action: int) -> bool:
        world = state.resample(state.seat, random.getrandbits(64))
        world.apply(action)
        while world.result is None:
            world.apply(random.choice(world.legal_actions()))
        return state.seat in world.result.winners
