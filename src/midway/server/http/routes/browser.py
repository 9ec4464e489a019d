"""Who is asking, by their cookie."""

from typing import Annotated

from fastapi import Depends, Request, Response

from midway.server.http import cookie
from midway.server.http.peers import address_of
from midway.server.http.routes.common import AllPlayers
from midway.server.protocol.players import Profile
from midway.server.storage.players import Player, Players
from midway.server.table import tokens


class Browser:
    """Whoever is asking. Only one with something to keep becomes a player, and gets a cookie."""

    def __init__(self, request: Request, response: Response, players: Players) -> None:
        self._request, self._response, self._players = request, response, players
        self._cookie = ""
        self.player: Player | None = None

    @property
    def cookie(self) -> str:
        self._cookie = self._cookie or cookie.renew(self._request, self._response)
        return self._cookie

    @property
    def device(self) -> str:
        return tokens.key_of(self.cookie)

    async def recognise(self) -> None:
        known = self._cookie or cookie.sent(self._request)
        self.player = await self._players.at(self.device) if known else None

    async def enrolled(self) -> Player:
        if self.player is None:
            self._request.app.state.rates.players.spend(address_of(self._request))
            self.player = await self._players.enrol(self.device)
        return self.player

    async def profile(self) -> Profile:
        await self.recognise()
        if self.player is None:
            return Profile(id=None, name="", devices=0, signed_out=bool(cookie.sent(self._request)))
        return await profile_of(self._players, self.player)


async def _browser(request: Request, response: Response, players: AllPlayers) -> Browser:
    browser = Browser(request, response, players)
    await browser.recognise()
    return browser


You = Annotated[Browser, Depends(_browser)]


async def profile_of(players: Players, player: Player) -> Profile:
    return Profile(
        id=player.id, name=player.name, devices=(await players.devices(player)).count(False)
    )
