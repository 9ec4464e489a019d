"""Print a JSON schema for each of the browser's generated files of types, by its path."""

import json
from importlib import import_module
from pathlib import Path
from typing import Any

from pydantic import BaseModel, create_model
from pydantic.json_schema import GenerateJsonSchema
from typing_extensions import is_typeddict

from midway.games import REGISTRY, spec_of
from midway.games.common.facts import SharedEvent
from midway.server import protocol
from midway.server.http.static import WEB


class Plain(GenerateJsonSchema):
    """A title on each field would become a type of its own, and tuples need the older draft."""

    def field_title_should_be_set(self, schema: object) -> bool:
        return False

    def tuple_schema(self, schema: Any) -> dict[str, Any]:
        made = super().tuple_schema(schema)
        made["items"] = made.pop("prefixItems")
        return made


def schema_of(**types: Any) -> dict[str, Any]:
    model: type[BaseModel] = create_model("Types", **types)
    return model.model_json_schema(schema_generator=Plain)


def messages() -> dict[str, type]:
    files = sorted(Path(protocol.__file__).parent.glob("[a-z]*.py"))
    return {
        name.lower() + "_": each
        for file in files
        for name, each in vars(import_module(f"{protocol.__name__}.{file.stem}")).items()
        if isinstance(each, type) and each.__module__.startswith(protocol.__name__)
        if is_typeddict(each) or issubclass(each, BaseModel)
    }


if __name__ == "__main__":
    schemas = {WEB / "protocol.d.ts": schema_of(**messages())}
    shared = schemas[WEB / "sdk" / "facts.d.ts"] = schema_of(event=SharedEvent)
    shared["properties"]["event"]["title"] = "SharedEvent"
    for game, module in REGISTRY.items():
        facts = import_module(f"{module}.facts")
        schema = schema_of(view=facts.View, event=facts.Event)
        schema["properties"]["event"]["title"] = "Event"
        schemas[spec_of(game).web / "facts.d.ts"] = schema
    print(json.dumps({str(path): schema for path, schema in schemas.items()}))
