"""The workshop's balance jobs, and what people's games came to."""

from fastapi import APIRouter

routes = APIRouter(include_in_schema=False)
