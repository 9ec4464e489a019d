"""What a release has offered works in every later one. Add lines to surface.txt; never take one."""

import inspect
from operator import attrgetter
from pathlib import Path

import gymnasium
import pyspiel
import typer

import midway
import midway.envs.openspiel
from midway.cli import app
from midway.games import REGISTRY, spec_of
from tests.kit import play_out
from tests.server.kit import call

PROMISED = (Path(__file__).parent / "surface.txt").read_text(encoding="utf-8").splitlines()


def promised(kind):
    return {line.split(" ", 1)[1] for line in PROMISED if line.split(" ")[0] == kind}


def flags(command, path):
    yield from (f"{path} {flag}" for each in command.params for flag in each.opts)
    for name, inner in getattr(command, "commands", {}).items():
        yield from flags(inner, f"{path} {name}")


def test_the_modules_offer_the_promised_names_and_no_others():
    modules = (midway, midway.envs, midway.envs.openspiel)
    assert {f"{m.__name__}.{name}" for m in modules for name in m.__all__} == promised("name")


def test_every_promised_member_is_there_with_its_arguments_in_order():
    game = midway.load("danger-noodle")
    envs = midway.envs.aec(game.name), midway.envs.gym(game.name), midway.envs.vector(game.name, 1)
    for env in envs:
        env.reset()
    owners = {"midway": midway, "game": game, "state": game.start(), "bot": midway.bot("expert")}
    owners |= {"match": midway.Match(game), "result": play_out(game.start(1)).result}
    owners |= {"aec": envs[0], "gym": envs[1], "vector": envs[2]}
    assert promised("member")
    for line in promised("member"):
        path, *arguments = line.split()
        owner, _, name = path.partition(".")
        member = attrgetter(name)(owners[owner])
        if arguments:
            assert list(inspect.signature(member).parameters)[: len(arguments)] == arguments, line


def test_the_command_line_has_the_promised_flags_and_no_others():
    assert set(flags(typer.main.get_command(app), "midway")) == promised("flag")


def test_the_server_has_the_promised_routes_and_no_others(server):
    paths = call(f"{server.url}/openapi.json").json()["paths"]
    assert {f"{verb.upper()} {path}" for path in paths for verb in paths[path]} == promised("route")


def test_the_games_keep_their_options_columns_and_ids():
    specs = [spec_of(name) for name in REGISTRY]
    assert {f"{spec.name} {o.name}" for spec in specs for o in spec.options} == promised("option")
    assert {f"{spec.name} {c}" for spec in specs for c in spec.layout.columns} == promised("column")
    assert promised("id") and promised("id") <= {*gymnasium.registry, *pyspiel.registered_names()}
