"""What may have a meaning at some point of a card's text, and why it is refused where it has none.

Those that name something are also the words under which a scope marks it.
"""

from __future__ import annotations

from typing import Final

YOU: Final = "you"
THEY: Final = "they"  # marks the player of the card, while another acts for it
THAT_PLAYER: Final = "that player"
DOER: Final = "doer"  # whose deed set a trigger off
THAT_CARD: Final = "that card"
AT_ONCE: Final = "at once"  # the text happens as soon as the card is played
ABILITIES: Final = "abilities"  # the text may wait for a trigger
STAYS: Final = "stays"  # a rule has time to hold
KEPT: Final = "kept"
THIS_CARD: Final = "this card"  # it lies on the table, so counters can lie on it
REACTS: Final = "reacts"  # it can be played out of turn
THREAT: Final = "threat"  # something is about to happen
LAST_STEP: Final = "the last step"
RESULT: Final = "the result"
LOOKED: Final = "looked"
CHOSEN: Final = "chosen"
VOTES: Final = "votes"
GUESS: Final = "guess"
COPIED: Final = "copied"
OFFERED: Final = "offered"  # the first of these steps is the price of the rest

IN_PLAY: Final = (ABILITIES, STAYS, THIS_CARD)  # what a deck gives whose cards stay on the table

_GOES: Final = (
    'this card is gone once it is played, so start with "Keep this card." or say how long, as in '
    '"Until your next turn, ..."'
)
REASONS: Final = {
    YOU: 'another player is acting here, so write "they" or "their"',
    THEY: 'no other player is acting here, so write "you", "your" or "that player"',
    THAT_PLAYER: 'no player has been named yet, so start with "Choose an opponent"',
    THAT_CARD: "no card has been named yet",
    AT_ONCE: "this deck's cards do nothing at once, so start by saying when it happens",
    ABILITIES: _GOES,
    STAYS: _GOES,
    KEPT: 'only a card that is kept can be passed on, so start with "Keep this card."',
    THIS_CARD: 'this card is gone once it is played, so start with "Keep this card."',
    REACTS: 'this card is not held in a hand, so start with "Keep this card."',
    THREAT: 'nothing is about to happen here, so start with a moment such as "When ... would ..."',
    LAST_STEP: "no step comes before it",
    RESULT: 'no die has been rolled yet, so start with "Roll a die."',
    LOOKED: 'no cards are being looked at, so start with "Look at the top 3 cards of the deck."',
    GUESS: 'nothing has been guessed or named yet, so start with "Name a number."',
    COPIED: "no card has been copied yet",
    CHOSEN: 'nothing has been chosen yet, so start with "Each player secretly ..."',
}
