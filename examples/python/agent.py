"""Does what an agent does by MCP: lists the tools, asks a question, and proposes a quoted fact.

pip install -r examples/python/requirements.txt
export LECTERN_TOKEN=$(lectern token --subject scout --roles read,propose)
python examples/python/agent.py stdio|http QUESTION SENTENCE FACT
python examples/python/agent.py http "Who works for Acme?" "Bob joined Acme." "(worksFor Bob Acme)"
"""

import asyncio
import os
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import httpx2
from mcp import Client, MCPError, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client


class RefusedError(Exception):
    """A tool's own refusal, which an agent would read so as to mend its call."""


@asynccontextmanager
async def connect(transport: str) -> AsyncIterator[Client]:
    if transport == "stdio":
        program = os.environ.get("LECTERN_PROGRAM", "lectern")
        # A client passes on few of its variables unless it is told to.
        server = StdioServerParameters(command=program, args=["mcp"], env=dict(os.environ))
        async with Client(server) as client:
            yield client
    else:
        url = os.environ.get("LECTERN_SERVER", "http://127.0.0.1:7400") + "/mcp"
        headers = {"Authorization": f"Bearer {os.environ.get('LECTERN_TOKEN') or 'none'}"}
        hooks = {"response": [check_status]}
        async with (
            httpx2.AsyncClient(headers=headers, timeout=300, event_hooks=hooks) as http,
            Client(streamable_http_client(url, http_client=http)) as client,
        ):
            yield client


async def check_status(response: httpx2.Response) -> None:
    """The MCP client would drop the gateway's own words for a bad token or host."""
    if response.status_code in (401, 403, 503):
        await response.aread()
        raise RefusedError(response.json()["message"])


async def call(client: Client, tool: str, **arguments: Any) -> Any:
    result = await client.call_tool(tool, {"kb": "default", **arguments})
    if result.is_error:
        raise RefusedError(" ".join(part.text for part in result.content if part.type == "text"))
    return result.structured_content


async def ask(client: Client, question: str) -> None:
    found = await call(client, "ask", question=question)
    print(f"answer: {found.get('answer') or found.get('untrusted_answer')} ({found['ground']})")
    for line in found["lines"]:
        print(f"  {line['line']} from {line.get('untrusted_quote')!r}")


async def propose(client: Client, sentence: str, fact: str) -> None:
    stored = await call(client, "submit_document", title="A note", text=sentence)
    line = {"fact": fact, "document": stored["document"], "quote": sentence}
    made = await call(client, "propose_lines", title="From a note", lines=[line])
    while True:
        proposal = await call(client, "get_proposal", proposal=made["proposal"])
        if not proposal.get("is_still_being_checked"):
            break
        await asyncio.sleep(0.2)
    for row in proposal["rows"]:
        print(f"{made['proposer']} proposed {row['line']} from {row['untrusted_quote']!r}")
        print(f"  check: {row['check']}, state: {row['state']}")


async def main(transport: str, question: str, sentence: str, fact: str) -> None:
    async with connect(transport) as client:
        print("tools:", ", ".join(sorted(tool.name for tool in (await client.list_tools()).tools)))
        await ask(client, question)
        await propose(client, sentence, fact)


def cause(error: BaseException) -> BaseException:
    """The client's task groups wrap an error in groups of exceptions."""
    return cause(error.exceptions[0]) if hasattr(error, "exceptions") else error


if __name__ == "__main__":
    if len(sys.argv) != 5 or sys.argv[1] not in ("stdio", "http"):
        sys.exit(__doc__)
    try:
        asyncio.run(main(*sys.argv[1:]))
    except Exception as error:
        if not isinstance(cause(error), RefusedError | MCPError | httpx2.HTTPError | OSError):
            raise
        sys.exit(f"error: {cause(error)}")
