"""The browser client's files."""

import os
from pathlib import Path

from starlette.datastructures import Headers
from starlette.responses import FileResponse, Response
from starlette.staticfiles import NotModifiedResponse, PathLike, StaticFiles
from starlette.types import Scope

from midway.games import REGISTRY, spec_of

WEB = Path(__file__).parents[2] / "web"
# Starlette would ask the host, and Windows' registry often calls a script plain text.
TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".jpg": "image/jpeg",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}


class Files(StaticFiles):
    """Under `games/NAME/` is that game's own `web` folder."""

    def lookup_path(self, path: str) -> tuple[str, os.stat_result | None]:
        match Path(path).parts:
            case ["games", game, *rest] if game in REGISTRY:
                board = StaticFiles(directory=spec_of(game).web, check_dir=False)
                return board.lookup_path(str(Path(*rest)))
        return super().lookup_path(path)

    def file_response(
        self, full_path: PathLike, stat_result: os.stat_result, scope: Scope, status_code: int = 200
    ) -> Response:
        kind = TYPES.get(Path(full_path).suffix, "application/octet-stream")
        response = FileResponse(full_path, status_code, media_type=kind, stat_result=stat_result)
        if self.is_not_modified(response.headers, Headers(scope=scope)):
            return NotModifiedResponse(response.headers)
        return response
