"""What all players settle together: bids, and votes for a park."""

from __future__ import annotations

from typing import ClassVar, Final, final

from midway.cards.phrases.players import Players
from midway.cards.phrases.together import Chooser, Secret, chosen_by, publish, tell_pick
from midway.cards.runtime.needs import CHOSEN
from midway.cards.runtime.phrase import Amount, Condition, Effect, Phrase, Selector
from midway.cards.runtime.scope import NOTHING, Scope
from midway.cards.runtime.view import LOW_ACTIONS
from midway.engine.events import Message
from midway.engine.state import ActionName, Question
from midway.games.parkscape.phrases.hands import PayCoins
from midway.games.parkscape.phrases.selectors import Quality
from midway.games.parkscape.rules.state import Park, ScapeState

BIDDING: Final = "bids"
OUTRIGHT: Final = "an outright winner"  # so a tie has not been dealt with yet
VOTED: Final = "votes for parks"
NO_BID: Final = 0


def amounts(state: ScapeState, seat: int) -> list[int]:
    """What some cards of that hand add up to."""
    sums = 1
    state.scan(len(state.hands[seat]))
    for card in state.hands[seat]:
        sums |= sums << min(LOW_ACTIONS, state.coins_of(seat, card))
        sums &= (1 << LOW_ACTIONS) - 1
    return [amount for amount in range(LOW_ACTIONS) if sums >> amount & 1]


def bid_name(amount: int) -> ActionName:
    return ActionName(f"${amount}", "${cost}", cost=amount)


@final
class Bid(Secret[ScapeState]):
    pattern: ClassVar[str] = "bid coins"
    meaning: ClassVar[str] = (
        "What some cards in the hand add up to, from none to $20. Nobody pays unless told to."
    )
    example: ClassVar[str] = (
        "Each player secretly bids coins. Whoever chose the highest pays their bid and "
        "scores 2 more."
    )
    asks: ClassVar[str] = (
        "Pick how much to bid in cards, in secret. All bids are shown at the same time."
    )

    def options(self, state: ScapeState, scope: Scope) -> list[int]:
        return amounts(state, scope.seat)

    def name(self, state: ScapeState, action: int) -> ActionName:
        return bid_name(action)

    def size(self, state: ScapeState, action: int) -> int:
        return action

    def settle(self, state: ScapeState, picks: tuple[int, ...]) -> None:
        publish(state, self, picks)
        state.scope = state.scope.bind(BIDDING, 1)
        for seat, pick in enumerate(picks):
            if pick != NOTHING:
                tell_pick(state, seat, f"${pick}")


@final
class Auction(Effect[ScapeState]):
    pattern: ClassVar[str] = "hold an auction"
    meaning: ClassVar[str] = (
        'From you on, each bids higher or drops out, up to $20. The last bid alone is "chosen".'
    )
    example: ClassVar[str] = (
        "Hold an auction. Whoever chose the highest pays their bid and scores 2 more."
    )
    gives: ClassVar[tuple[str, ...]] = (CHOSEN,)
    prepares: ClassVar[bool] = True

    def run(self, state: ScapeState) -> None:
        state.push(Raise(tuple(state.clockwise(state.scope.seat)), NOTHING, 0))


@final
class Raise(Question[ScapeState]):
    verb: ClassVar[str] = "bid"

    def __init__(self, bidders: tuple[int, ...], leader: int, best: int) -> None:
        self.bidders = bidders  # who are still in, but for the leader
        self.leader = leader
        self.best = best

    def seat(self, state: ScapeState) -> int:
        return self.bidders[0]

    def always_asked(self) -> bool:
        return True

    def options(self, state: ScapeState) -> list[int]:
        return [NO_BID, *[each for each in amounts(state, self.bidders[0]) if each > self.best]]

    def prompt(self, state: ScapeState) -> Message:
        message = state.quoting("Pick a bid of more than ${cost} in cards, or drop out for good.")
        message.facts["cost"] = self.best
        return message

    def action_name(self, state: ScapeState, action: int) -> ActionName:
        return ActionName("nothing", "Drop out") if action == NO_BID else bid_name(action)

    def answer(self, state: ScapeState, action: int) -> None:
        seat, rest = self.bidders[0], self.bidders[1:]
        leader, best = self.leader, self.best
        tell_pick(state, seat, f"${action}" if action else "to drop out")
        if action != NO_BID:
            rest += () if leader == NOTHING else (leader,)
            rest = tuple([each for each in state.clockwise(seat) if each in rest])
            leader, best = seat, action
        if rest:
            state.push(Raise(rest, leader, best))
        else:
            picks = [best if each == leader else NOTHING for each in range(state.players)]
            publish(state, Bid(), tuple(picks))
            state.scope = state.scope.bind(BIDDING, 1)


def bid_of(scope: Scope, seat: int) -> int:
    return max(0, chosen_by(scope, seat)) if scope.get(BIDDING) == 1 else 0


@final
class PayBid(Effect[ScapeState]):
    pattern: ClassVar[str] = "pay your bid"
    meaning: ClassVar[str] = "Card by card."
    example: ClassVar[str] = Bid.example
    needs: ClassVar[tuple[str, ...]] = (CHOSEN,)

    def run(self, state: ScapeState) -> None:
        if owed := bid_of(state.scope, state.scope.seat):
            PayCoins(owed).run(state)


@final
class AllBids(Amount[ScapeState]):
    pattern: ClassVar[str] = "coin bid [per {seats}]"
    meaning: ClassVar[str] = "By all players together, or on average."
    example: ClassVar[str] = (
        "Each player secretly bids coins. If there are at least 6 coins bid, draw 2 cards."
    )
    needs: ClassVar[tuple[str, ...]] = (CHOSEN,)

    def __init__(self, seats: int | None = None) -> None:
        self.seats = seats

    def count(self, state: ScapeState, scope: Scope) -> int:
        total = sum(bid_of(scope, seat) for seat in range(state.players))
        return total if self.seats is None else total // (state.players + self.seats)


@final
class Outright(Players[ScapeState]):
    pattern: ClassVar[str] = "whoever alone chose the highest"
    meaning: ClassVar[str] = "Nobody, if there is a tie."
    example: ClassVar[str] = (
        "Each player secretly chooses a card. Whoever alone chose the highest draws 2 cards. If "
        "there is a tie, draw 1 card."
    )
    needs: ClassVar[tuple[str, ...]] = (CHOSEN,)
    gives: ClassVar[tuple[str, ...]] = (OUTRIGHT,)

    def select(self, state: ScapeState, scope: Scope) -> list[int]:
        return alone(Chooser(1).select(state, scope))


@final
class Lowest(Players[ScapeState]):
    pattern: ClassVar[str] = "whoever alone chose the lowest"
    meaning: ClassVar[str] = Outright.meaning
    example: ClassVar[str] = (
        "Each player secretly chooses a card. Whoever alone chose the lowest draws 2 cards."
    )
    needs: ClassVar[tuple[str, ...]] = (CHOSEN,)
    gives: ClassVar[tuple[str, ...]] = (OUTRIGHT,)

    def select(self, state: ScapeState, scope: Scope) -> list[int]:
        return alone(Chooser(-1).select(state, scope))


def alone(best: list[int]) -> list[int]:
    return best if len(best) == 1 else []


@final
class AllWhoChose(Players[ScapeState]):
    pattern: ClassVar[str] = "each player who chose the {sign:height}"
    meaning: ClassVar[str] = "All who tie."
    example: ClassVar[str] = (
        "Each player secretly chooses a card. Each player who chose the lowest discards 1 card."
    )
    needs: ClassVar[tuple[str, ...]] = (CHOSEN,)

    def __init__(self, sign: int) -> None:
        self.chooser = Chooser(sign)

    def select(self, state: ScapeState, scope: Scope) -> list[int]:
        return self.chooser.select(state, scope)


@final
class YouWon(Condition[ScapeState]):
    pattern: ClassVar[str] = "you alone chose the highest"
    meaning: ClassVar[str] = "A tie is not enough."
    example: ClassVar[str] = (
        "Each player secretly chooses a card. If you alone chose the highest, draw 2 cards."
    )
    needs: ClassVar[tuple[str, ...]] = (CHOSEN,)
    gives: ClassVar[tuple[str, ...]] = (OUTRIGHT,)

    def holds(self, state: ScapeState, scope: Scope) -> bool:
        return Outright().includes(state, scope, scope.seat)


@final
class Tie(Condition[ScapeState]):
    pattern: ClassVar[str] = "there is a tie"
    meaning: ClassVar[str] = (
        "For the most votes, or for the highest or lowest that the card speaks of."
    )
    example: ClassVar[str] = Outright.example
    needs: ClassVar[tuple[str, ...]] = (OUTRIGHT,)

    def holds(self, state: ScapeState, scope: Scope) -> bool:
        if scope.get(VOTED) == 1:
            return len(favourites(state, scope)) > 1
        sign = -1 if Lowest in state.cards[scope.card].phrases else 1
        return len(Chooser(sign).select(state, scope)) > 1


@final
class ParkVote(Secret[ScapeState]):
    pattern: ClassVar[str] = "vote for {parks:pick}"
    meaning: ClassVar[str] = "The votes are shown together."
    example: ClassVar[str] = (
        "Each player secretly votes for a park. Block the park with the most votes."
    )
    asks: ClassVar[str] = (
        "Pick the park that you vote for, in secret. All votes are shown together."
    )

    def __init__(self, parks: Selector[ScapeState]) -> None:
        self.parks = parks

    def options(self, state: ScapeState, scope: Scope) -> list[int]:
        return state.park_actions([state.parks[slot] for slot in self.parks.select(state, scope)])

    def settle(self, state: ScapeState, picks: tuple[int, ...]) -> None:
        publish(state, self, picks)
        state.scope = state.scope.bind(VOTED, 1)
        for seat, pick in enumerate(picks):
            if pick != NOTHING:
                tell_pick(state, seat, state.cards[state.park_of(pick).card].name)


def favourites(state: ScapeState, scope: Scope) -> list[int]:
    """The slots of the parks with the most votes."""
    if scope.get(VOTED) != 1:
        return []
    picks = [chosen_by(scope, seat) for seat in range(state.players)]
    votes = [picks.count(action) for action in state.park_actions(state.parks)]
    return [slot for slot, count in enumerate(votes) if count and count == max(votes)]


@final
class Elected(Selector[ScapeState]):
    sort: ClassVar[str] = "one"
    pattern: ClassVar[str] = "the park with the most votes"
    meaning: ClassVar[str] = "None, if there is a tie."
    example: ClassVar[str] = ParkVote.example
    needs: ClassVar[tuple[str, ...]] = (CHOSEN,)
    gives: ClassVar[tuple[str, ...]] = (OUTRIGHT,)

    def select(self, state: ScapeState, scope: Scope) -> list[int]:
        return alone(favourites(state, scope))


@final
class Favoured(Quality):
    pattern: ClassVar[str] = "most-voted"
    meaning: ClassVar[str] = "All that tie."
    example: ClassVar[str] = "Each player secretly votes for a park. Block each most-voted park."
    needs: ClassVar[tuple[str, ...]] = (CHOSEN,)

    def fits(self, state: ScapeState, scope: Scope, park: Park) -> bool:
        return park.slot in favourites(state, scope)


PHRASES: Final[tuple[type[Phrase], ...]] = (
    Bid,
    Auction,
    PayBid,
    AllBids,
    Outright,
    Lowest,
    AllWhoChose,
    YouWon,
    Tie,
    ParkVote,
    Elected,
    Favoured,
)
