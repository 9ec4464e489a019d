"""What the home page offers: the games, their options and the bots."""

from midway.bots import NAMES
from midway.games import REGISTRY, spec_of
from midway.games.common.spec import Option
from midway.server.protocol.menu import GameOffer, Menu, OptionOffer

LONGEST_LIST = 12  # an option with more choices is typed as a number


def menu() -> Menu:
    games = [
        GameOffer(
            name=each.name,
            title=each.title,
            blurb=each.blurb,
            players=list(each.players),
            options=[_offer(option, each.players[-1]) for option in each.options],
        )
        for each in map(spec_of, REGISTRY)
    ]
    return Menu(games=games, bots=list(NAMES))


def _offer(option: Option, players: int) -> OptionOffer:
    choices = option.choices(players)
    listed = list(choices) if len(choices) <= LONGEST_LIST else None
    return OptionOffer(name=option.name, about=option.about, choices=listed)
