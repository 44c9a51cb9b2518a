"""The document's examples, against their schemas and against a real server."""

import json
import uuid
from collections.abc import Iterator
from typing import Any

from document import OPERATIONS, Operation, examples_of, resolved, violations
from world import Site

# Objects whose fields depend on what was done.
FREE_FORM = {"before", "after", "arguments"}
# Parameters that mean nothing alone. By itself, `to` would be held against today.
SENT_TOGETHER = {"to": ("from", "to"), "latitude": ("latitude", "longitude"), "longitude": ("latitude", "longitude")}
# These need a browser that has come back from a provider, as in tests/api/access/oidc. Here they must refuse.
WITH_NO_PENDING_IDENTITY = {
    "get_pending_identity": "not_found",
    "register_pending_identity": "sign_in_expired",
    "link_pending_identity": "sign_in_expired",
    "confirm_oidc_link": "sign_in_expired",
}
# These need a mail server, as in tests/api/weather.
WITH_NO_EMAIL = {
    "request_email_confirmation": "channel_off",
    "request_password_reset": "channel_off",
    "confirm_email": "invalid_link",
    "reset_password": "invalid_link",
    "unsubscribe": "invalid_link",
}


def _against_schema(media_type: str, media: dict[str, Any]) -> Iterator[str]:
    for example in examples_of(media):
        yield from violations(media["schema"], example)
        if media_type == "text/event-stream":
            # To JSON Schema, `contentSchema` is only a remark.
            events = [event["properties"] for event in resolved(media["schema"])["oneOf"]]
            data = next(event["data"] for event in events if event["event"]["enum"] == [example["event"]])
            yield from violations(data["contentSchema"], json.loads(example["data"]))


def _against_schemas(operation: Operation) -> Iterator[str]:
    for parameter in operation.parameters:
        yield from violations(parameter["schema"], parameter["example"])
    for content in [operation.request, *map(operation.reply, operation.definition["responses"])]:
        for media_type, media in content.items():
            yield from _against_schema(media_type, media)


def _differences(example: Any, real: Any, at: str) -> Iterator[str]:
    """In their fields, not their values. A schema lets a field that is gone linger in an example."""
    if isinstance(example, dict) and isinstance(real, dict):
        # Each kind of summary has fields of its own, and one example of a change set serves many operations.
        if at.endswith(".summaryDetails") and example["kind"] != real["kind"]:
            return
        for field in sorted(example.keys() ^ real.keys()):
            yield f"{at}.{field} is only in the {'example' if field in example else 'real reply'}"
        for field in sorted(example.keys() & real.keys() - FREE_FORM):
            yield from _differences(example[field], real[field], f"{at}.{field}")
    elif isinstance(example, list) and isinstance(real, list) and example and real:
        yield from _differences(example[0], real[0], f"{at}[0]")


def _against_server(operation: Operation, site: Site) -> Iterator[str]:
    world = site.world_for(operation)
    with world.send(operation.id) as reply:
        if refusal := (WITH_NO_PENDING_IDENTITY | WITH_NO_EMAIL).get(operation.id):
            if reply.json().get("code") != refusal:
                yield f"its example got {reply.status_code}, not {refusal}: {reply.text}"
        elif not reply.ok:
            yield f"its example got {reply.status_code}: {reply.text}"
        elif media := operation.reply(reply.status_code).get("application/json"):
            yield from violations(media["schema"], reply.json())
            for example in examples_of(media):
                yield from _differences(example, reply.json(), "reply")
    for parameter in operation.parameters:
        # The example file is a CSV, which has no sheets.
        if parameter.get("required") or parameter["name"] == "sheet":
            continue
        # The example is not the time of the link that has just been made.
        if (operation.id, parameter["name"]) == ("create_public_link", "ifCreatedAt"):
            continue
        # Many writes succeed only once, so each of their headers and conditions is tried in a new world.
        if parameter["in"] == "header" or parameter["name"] == "notAfter":
            world = site.world_for(operation)
        names = SENT_TOGETHER.get(parameter["name"], (parameter["name"],))
        given = world.with_ids(
            {each["name"]: each["example"] for each in operation.parameters if each["name"] in names}
        )
        # A key is for one request, and the same user makes them all.
        if "Idempotency-Key" in given:
            given["Idempotency-Key"] = str(uuid.uuid5(uuid.UUID(given["Idempotency-Key"]), operation.id))
        place = "query" if parameter["in"] == "query" else "headers"
        with world.send(operation.id, **{place: {name: _spelled(value) for name, value in given.items()}}) as reply:
            if not reply.ok:
                yield f"the example of {parameter['name']} got {reply.status_code}: {reply.text}"


def _spelled(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value)


def faults(site: Site) -> list[str]:
    return [
        f"{operation.id}: {fault}"
        for operation in OPERATIONS.values()
        for fault in [*_against_schemas(operation), *_against_server(operation, site)]
    ]
