"""Answers to a threat, other than cancelling it."""

from __future__ import annotations

from typing import ClassVar, Final, final

from midway.cards.phrases.deck import tell_handling
from midway.cards.runtime.lasting import Case, affairs_of
from midway.cards.runtime.moments import Harm, Verdict
from midway.cards.runtime.needs import THREAT
from midway.cards.runtime.phrase import Effect, Phrase
from midway.cards.runtime.scope import NOTHING, Scope
from midway.games.parkscape.phrases.park_effects import Detour, ParkEffect
from midway.games.parkscape.phrases.placed_effects import to_hand
from midway.games.parkscape.rules.plays import Place, move_in
from midway.games.parkscape.rules.state import Park, ScapeState


def verdict_of(state: ScapeState, scope: Scope) -> Verdict | None:
    """On the threat that is being answered, unless that is cancelled already."""
    if scope.get(THREAT) != 1 or affairs_of(state).cancelled:
        return None
    steps = state.unfinished()
    state.scan(len(steps))
    for step in steps[::-1]:
        if isinstance(step, Verdict):
            return step
    return None


@final
class Redirect(ParkEffect):
    pattern: ClassVar[str] = "redirect that to ({parks:pick} | {parks:one})"
    meaning: ClassVar[str] = (
        "A step that is aimed at a park, or a Visitor or an Upgrade that is being played. You pick "
        "another park that it could have gone to."
    )
    example: ClassVar[str] = (
        "Play this card when one of your parks would be Blocked. Redirect that to a park."
    )
    asks: ClassVar[str] = "Pick the park that this goes to instead. Nobody can answer it again."
    needs: ClassVar[tuple[str, ...]] = (THREAT,)

    def reaches(self, state: ScapeState, scope: Scope, park: Park) -> bool:
        verdict = verdict_of(state, scope)
        if verdict is None:
            return False
        harm, detour = verdict.harm, verdict.otherwise
        if isinstance(harm, Place):
            return state.playing != NOTHING and state.admits(park, state.playing)
        if not isinstance(harm, Harm) or not isinstance(detour, Detour):
            return False
        effect = detour.effect
        named = not effect.parks.picks() or effect.parks.includes(state, detour.scope, park.slot)
        return named and park.slot != harm.case.thing and effect.valid(state, detour.scope, park)

    def hit(self, state: ScapeState, park: Park) -> None:
        verdict = verdict_of(state, state.scope)
        assert verdict is not None
        affairs_of(state).cancelled = True
        state.tally += 1
        tell_handling(state, "{seat} redirects that to {card}.", park.card)
        if isinstance(verdict.harm, Place):
            card, state.playing = state.playing, NOTHING
            move_in(state, park, card)
        else:
            state.detour = park.slot


@final
class Rescue(Effect[ScapeState]):
    pattern: ClassVar[str] = "return the threatened card to its owner's hand"
    meaning: ClassVar[str] = (
        "The Visitor or Upgrade that something was about to happen to, which then does not."
    )
    example: ClassVar[str] = (
        "Play this card when one of your Visitors would be discarded. Return the threatened card "
        "to its owner's hand."
    )
    needs: ClassVar[tuple[str, ...]] = (THREAT,)

    def threatened(self, state: ScapeState, scope: Scope) -> Case | None:
        verdict = verdict_of(state, scope)
        harm = None if verdict is None else verdict.harm
        if not isinstance(harm, Harm) or harm.case.thing == NOTHING:
            return None
        park = state.parks[harm.case.thing]
        return harm.case if harm.case.card in park.visitors + park.upgrades else None

    def possible(self, state: ScapeState, scope: Scope) -> bool:
        return self.threatened(state, scope) is not None

    def run(self, state: ScapeState) -> None:
        case = self.threatened(state, state.scope)
        if case is not None:
            affairs_of(state).cancelled = True
            park = state.parks[case.thing]
            to_hand(state, park, case.card, park.owner)


PHRASES: Final[tuple[type[Phrase], ...]] = (Redirect, Rescue)
