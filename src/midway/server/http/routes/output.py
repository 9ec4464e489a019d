"""The workshop's files for a printer or a virtual tabletop."""

from fastapi import APIRouter

routes = APIRouter(include_in_schema=False)
