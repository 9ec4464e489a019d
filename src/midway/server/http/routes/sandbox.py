"""The routes of a table at which a designer tries a card."""

from fastapi import APIRouter

routes = APIRouter(include_in_schema=False)
