"""Logs and Prometheus metrics. Neither ever holds a token, a name, a card or a move."""

import logging
import sys

import structlog
from prometheus_client import Counter, Gauge, Histogram, disable_created_metrics

disable_created_metrics()  # type: ignore[no-untyped-call]

log = structlog.stdlib.get_logger("midway")

REQUESTS = Histogram(
    "midway_request_seconds",
    "Time to answer a request.",
    ["route", "status"],
    buckets=(0.005, 0.025, 0.1, 0.5, 2.5),
)
ENTRIES = Counter("midway_entries", "Changes stored by this server.", ["kind"])
FALLBACKS = Counter("midway_fallback_moves", "Moves made for a bot whose worker died or hung.")
SOCKETS = Gauge("midway_sockets", "Open sockets.")
LOADED = Gauge("midway_tables_loaded", "Tables in memory.")
WAITING = Gauge("midway_bot_jobs_waiting", "Moves and hints that wait for a worker.")


def start_logging() -> None:
    """A JSON object a line on standard error, or plain lines if that is a terminal."""
    shared: list[structlog.typing.Processor] = [
        structlog.stdlib.add_log_level,
        structlog.processors.TimeStamper(fmt="iso", utc=True, key="time"),
        structlog.processors.format_exc_info,  # as text: a richer traceback would show variables
    ]
    structlog.configure(
        processors=[*shared, structlog.stdlib.ProcessorFormatter.wrap_for_formatter],
        logger_factory=structlog.stdlib.LoggerFactory(),
    )
    renderer: structlog.typing.Processor = structlog.processors.JSONRenderer()
    if sys.stderr.isatty():
        renderer = structlog.dev.ConsoleRenderer(timestamp_key="time")
    handler = logging.StreamHandler()
    handler.setFormatter(structlog.stdlib.ProcessorFormatter(renderer, foreign_pre_chain=shared))
    logging.basicConfig(handlers=[handler], level=logging.WARNING)
    logging.getLogger("midway").setLevel(logging.INFO)
