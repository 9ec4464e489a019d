"""Letting in those who wait at the entrance."""

from __future__ import annotations

from typing import Any, final

from midway.engine.state import Step
from midway.games.danger_park.rules.movement import Journey, admitting, parted, share
from midway.games.danger_park.rules.patrons import note_setting_out
from midway.games.danger_park.rules.ride import MAGNET
from midway.games.danger_park.rules.state import ENTRANCE, ParkState


@final
class OpenTheGates(Step[ParkState]):
    """They are spread over the open rides of the top row, or over those that draw them all."""

    def run(self, state: ParkState) -> None:
        if not state.entrance:
            return
        rides = state.open_rides()
        drawing = [ride for ride in rides if state.bent_at(ride, MAGNET, 0)]
        rides = drawing or [ride for ride in rides if ride.row == 0]
        steps: list[Step[Any]] = []
        for crowd in parted(state, rides, state.entrance):
            slots = admitting(state, [ride.slot for ride in rides], crowd)
            if slots:
                steps.append(share(crowd, slots, True, Journey(state.active, [ENTRANCE])))
                note_setting_out(state, ENTRANCE, crowd)
                state.entrance -= crowd
        state.plan(steps)
