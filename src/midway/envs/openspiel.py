"""Importing this registers the games with OpenSpiel."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any, NoReturn

import numpy as np

from midway.engine.state import CHANCE, Game, State
from midway.envs.observer import observer_of, rewards_of
from midway.envs.recall import Recall
from midway.envs.rendering import picture
from midway.envs.spiel_parameters import defaults_of, game_of, parameters_of
from midway.games import REGISTRY, spec_of
from midway.support.errors import IllegalAction, SetupError, extra

with extra("research"):
    import pyspiel

__all__ = ["wrap"]

LONGEST_GAME = 200_000  # decisions; Danger Noodle, the only game that could run on, stops sooner
MOST_FACES = 9  # outcomes of chance that are not cards
NO_TENSOR = (
    "These games have no information state tensor, since a seat's past has no fixed length. "
    "Use information_state_string, or observation_tensor."
)
SEATS = {CHANCE: pyspiel.PlayerId.CHANCE, None: pyspiel.PlayerId.TERMINAL}


@cache
def _type_of(name: str) -> Any:
    spec, kinds = spec_of(name), pyspiel.GameType
    return pyspiel.GameType(
        short_name=f"midway_{name.replace('-', '_')}",
        long_name=f"Midway {spec.title}",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=spec.players[-1],
        min_num_players=spec.players[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=defaults_of(name),
    )


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    name = ""

    def __init__(self, params: dict[str, Any] | None = None, game: Game[Any] | None = None) -> None:
        kind = _type_of(self.name if game is None else game.name)
        self.game = game or game_of(self.name, params or {})
        info = pyspiel.GameInfo(
            num_distinct_actions=self.game.num_actions,
            max_chance_outcomes=max(MOST_FACES, len(self.game.sheet)),
            num_players=self.game.players,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=LONGEST_GAME,
        )
        super().__init__(kind, info, parameters_of(self.game))

    def __reduce__(self) -> tuple[Any, ...]:
        return pyspiel.load_game, (str(self),)

    def information_state_tensor_shape(self) -> NoReturn:
        raise SetupError(NO_TENSOR)

    information_state_tensor_size = information_state_tensor_shape

    def new_initial_state(self) -> SpielState:
        return SpielState(self, self.game.start(0, "manual"))

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> Any:
        """For one seat or for a spectator. OpenSpiel takes None to mean that there is no other."""
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        offered = kind.public_info and kind.private_info != pyspiel.PrivateInfoType.ALL_PLAYERS
        return SpielObserver(self.game, kind) if offered else None


class SpielState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: Any, state: State, recall: Recall | None = None) -> None:
        super().__init__(game)
        self.state = state
        self.recall = recall or Recall(("",) * (state.players + 1))

    def __str__(self) -> str:
        return self.recall.text(None) + picture(self.state, None)

    def current_player(self) -> Any:
        return SEATS.get(self.state.seat, self.state.asked)

    def is_terminal(self) -> bool:
        return self.state.result is not None

    def returns(self) -> list[float]:
        result = self.state.result
        return [0.0] * self.state.players if result is None else rewards_of(result, "win")

    def information_state_tensor(self, player: int | None = None) -> NoReturn:
        raise SetupError(NO_TENSOR)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return self.state.chance_outcomes()

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> SpielState:
        """It starts with an empty `history()`, since the true one holds every secret."""
        world = self.state.resample(player, int(sampler() * 2**53))
        return SpielState(self.get_game(), world, self.recall.known_to(player))

    def _legal_actions(self, player: int) -> list[int]:
        return self.state.legal_actions()

    def _apply_action(self, action: int) -> None:
        self.recall = self.recall.after(self.state, action)

    def _action_to_string(self, player: int, action: int) -> str:
        try:
            return self.state.notation(action)
        except IllegalAction:  # only the pending question gives an action its meaning
            return f"action {action}"


class SpielObserver:
    def __init__(self, game: Game[Any], kind: Any) -> None:
        self.recalls = kind.perfect_recall
        self.seated = kind.private_info != pyspiel.PrivateInfoType.NONE
        self.observer = observer_of(game)
        self.tensor: Any = None
        self.dict: dict[str, Any] = {}
        if self.seated and not self.recalls:
            self.tensor = np.zeros(self.observer.size, np.float32)
            self.dict = self.observer.split(self.tensor)

    def set_from(self, state: SpielState, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = self.observer.numbers(state.state, player)

    def string_from(self, state: SpielState, player: int) -> str:
        seat = player if self.seated else None
        past = state.recall.text(seat) if self.recalls else ""
        return f"Seat {seat}\n{past}{picture(state.state, seat)}"


def wrap(state: State) -> Any:
    """A copy of one of the engine's states as an OpenSpiel state, which recalls nothing earlier."""
    twin = state.copy()
    twin.manual = True
    return SpielState(_spiel_game(state.game), twin)


@lru_cache(maxsize=16)
def _spiel_game(game: Game[Any]) -> SpielGame:
    return SpielGame(game=game)


for _name in REGISTRY:
    pyspiel.register_game(_type_of(_name), type("SpielGame", (SpielGame,), {"name": _name}))
