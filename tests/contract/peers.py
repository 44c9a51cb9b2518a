"""What the server calls out to, on loopback: a model that speaks Ollama's protocol, an identity provider and ntfy.

As a weather service it sends no forecast, so a garden that switches the weather on stays waiting.
"""

import json
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

START_A_LOOP = "Keep going until every herb has a pot"
_LOOP_PROMPT = "Pot the next herb."


def _call(tool: str, **arguments: Any) -> dict[str, Any]:
    return {"function": {"name": tool, "arguments": arguments}}


def _answer(last: dict[str, Any]) -> dict[str, Any]:
    """Any message gets a pot. A goal loop runs out of continuations, and so comes to rest paused."""
    if last["role"] == "tool":
        return {"content": "I added a pot for the mint."}
    calls = [_call("create_object", name="Mint pot", kind="container", width="30 cm")]
    if START_A_LOOP in last["content"]:
        calls.append(_call("goal_loop_start", goal="A pot for every herb", loopPrompt=_LOOP_PROMPT, maxContinuations=1))
    return {"content": "", "tool_calls": calls}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        url = f"http://{self.headers['Host']}"
        endpoints = ["authorization_endpoint", "token_endpoint", "jwks_uri"]
        self._send({"issuer": url} | {name: f"{url}/{name}" for name in endpoints})

    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if "topic" in request:
            self._send(request)
            return
        message = {"role": "assistant", **_answer(request["messages"][-1])}
        self._send({"message": message, "done": True, "prompt_eval_count": 3200, "eval_count": 40})

    def _send(self, body: dict[str, Any]) -> None:
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode() + b"\n")

    def log_message(self, format: str, *args: Any) -> None:
        """Quiet."""


@contextmanager
def running() -> Iterator[dict[str, str]]:
    """Gives the settings that point a server at them."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}"
        try:
            yield {
                "PANSY_AGENT_MODEL": "local/model",
                "PANSY_LLM_LOCAL_URL": url,
                "PANSY_LLM_LOCAL_PROTOCOL": "ollama",
                "PANSY_WEATHER_URL": url,
                "PANSY_NTFY_URL": url,
                "PANSY_OIDC_ISSUER": url,
                "PANSY_OIDC_CLIENT_ID": "pansy",
                "PANSY_OIDC_CLIENT_SECRET": "a secret",
            }
        finally:
            server.shutdown()
