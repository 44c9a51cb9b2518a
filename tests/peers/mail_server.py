"""A real SMTP server on loopback, for the tests. It needs Debian's python3-aiosmtpd, so run it with /usr/bin/python3.

It prints its port, and then a line of JSON for each email that it accepts. It ends when its input is closed.
A line of input sets how it answers from then on: `accept`, `refuse` (for now, with a 451) or `hang`.
It prints `"refused"` or `"hanging"` for each email that it treats that way, and `"set"` for each line of input.
"""

import argparse
import asyncio
import email.policy
import json
import ssl
import sys
from typing import Any

from aiosmtpd.smtp import SMTP, AuthResult, Envelope, LoginPassword


def say(value: object) -> None:
    print(json.dumps(value), flush=True)


class Inbox:
    mode = "accept"

    async def handle_DATA(self, _server: SMTP, _session: Any, envelope: Envelope) -> str:
        if self.mode == "refuse":
            say("refused")
            return "451 Try again later"
        if self.mode == "hang":
            say("hanging")
            await asyncio.Event().wait()
        message = email.message_from_bytes(envelope.content, policy=email.policy.default)
        bodies = {part.get_content_type(): part.get_content() for part in message.iter_parts()}
        headers = {name.lower(): str(value) for name, value in message.items()}
        say({"to": envelope.rcpt_tos, "headers": headers, "text": bodies["text/plain"], "html": bodies["text/html"]})
        return "250 OK"


async def serve(login: str | None, certificate: str | None) -> None:
    inbox = Inbox()
    options: dict[str, Any] = {"hostname": "localhost"}
    if login:

        def check(
            _server: SMTP, _session: Any, _envelope: Envelope, _mechanism: str, given: LoginPassword
        ) -> AuthResult:
            return AuthResult(success=b":".join(given) == login.encode(), handled=False)

        options |= {"authenticator": check, "auth_required": True}
    if certificate:
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(certificate)
        options |= {"tls_context": context, "require_starttls": True}
    loop = asyncio.get_running_loop()
    server = await loop.create_server(lambda: SMTP(inbox, **options), "127.0.0.1", 0)
    say(server.sockets[0].getsockname()[1])
    while line := await loop.run_in_executor(None, sys.stdin.readline):
        inbox.mode = line.strip()
        say("set")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--login", help="the user:password to demand, which needs a certificate")
    parser.add_argument("--certificate", help="a PEM file with a key and its certificate, to demand STARTTLS")
    given = parser.parse_args()
    asyncio.run(serve(given.login, given.certificate))
