"""Print the server's messages as one JSON schema, from which the browser's types are generated."""

import json

from pydantic import create_model
from pydantic.json_schema import GenerateJsonSchema

from midway.server import protocol


class Untitled(GenerateJsonSchema):
    """A title on each field would become a type of its own."""

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


MESSAGES = create_model(
    "Messages",
    menu=protocol.Menu,
    made=protocol.TableMade,
    taken=protocol.SeatTaken,
    snapshot=protocol.Snapshot,
    update=protocol.Update,
    pulse=protocol.Pulse,
    frame=protocol.Frame,
    previews=protocol.Previews,
    odds=protocol.Odds,
    hint=protocol.Hint,
    review=protocol.Review,
    link=protocol.Link,
    pack=protocol.PackRead,
    workshop=protocol.Workshop,
    draft=protocol.DraftRead,
    checked=protocol.DraftChecked,
    card=protocol.CardChecked,
    rematch=protocol.Rematch,
    uploaded=protocol.Uploaded,
    refusal=protocol.Refusal,
)

if __name__ == "__main__":
    print(json.dumps(MESSAGES.model_json_schema(schema_generator=Untitled)))
