"""What the home page offers: the games, their options and the bots."""

from collections.abc import Iterable
from functools import cache

from midway.bots import NAMES
from midway.cards.packs.expansion import summary
from midway.games import REGISTRY, spec_of
from midway.games.common.spec import GameSpec, Option
from midway.server.protocol.menu import GameOffer, Menu, OptionOffer

LONGEST_LIST = 12  # an option with more choices is typed as a number


def menu(guests: Iterable[str] = ()) -> Menu:
    games = [
        GameOffer(
            name=each.name,
            title=each.title,
            blurb=each.blurb,
            players=list(each.players),
            options=[_offer(option, each.players[-1]) for option in each.options],
            expansion=_adds(each),
        )
        for each in map(spec_of, REGISTRY)
    ]
    return Menu(games=games, bots=[*NAMES, *guests])


@cache
def _adds(spec: GameSpec) -> str | None:
    return summary(spec.expansion, spec.layout) if spec.expansion else None


def _offer(option: Option, players: int) -> OptionOffer:
    choices = option.choices(players)
    listed = list(choices) if len(choices) <= LONGEST_LIST else None
    return OptionOffer(name=option.name, about=option.about, choices=listed)
