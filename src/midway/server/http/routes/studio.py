"""The workshop's routes for what a designer keeps: drafts and pictures."""

from fastapi import APIRouter

routes = APIRouter(include_in_schema=False)
