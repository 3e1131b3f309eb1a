"""Reads a text, accepts its plain lines, stores them, and sees them arrive on the feed of changes.

pip install -r examples/python/requirements.txt
LECTERN_TOKEN=$(lectern token) python examples/python/client.py "Ada works for Acme."
"""

import os
import sys
import time
import uuid
from collections.abc import Callable
from pathlib import Path
from typing import Any

import grpc
from google.protobuf.message_factory import GetMessageClass

KB = os.environ.get("LECTERN_KB", "default")
TOKEN = [("authorization", f"Bearer {os.environ.get('LECTERN_TOKEN', '')}")]

# grpcio-tools generates the code from the protos as they are imported.
sys.path.append(str(Path(__file__).resolve().parents[2] / "proto"))


class Service:
    def __init__(self, name: str) -> None:
        common = os.environ.get("LECTERN_SERVER", "127.0.0.1:7400")
        address = os.environ.get(f"LECTERN_{name.upper()}_SERVER", common)
        # With TLS, this is grpc.secure_channel.
        channel = grpc.insecure_channel(address.removeprefix("http://"))
        messages, services = grpc.protos_and_services(f"lectern/{name}/v1/{name}.proto")
        service = f"{name.title()}Service"
        self.methods = messages.DESCRIPTOR.services_by_name[service].methods_by_name
        self.stub = getattr(services, f"{service}Stub")(channel)

    def request(self, method: str, **fields: Any) -> Any:
        return GetMessageClass(self.methods[method].input_type)(kb=KB, **fields)

    def call(self, method: str, **fields: Any) -> Any:
        return getattr(self.stub, method)(self.request(method, **fields), metadata=TOKEN)


def new_id() -> str:
    """A call that is sent again under the same id takes effect only once."""
    return str(uuid.uuid4())


def poll(get: Callable[[], Any], until: Callable[[Any], bool]) -> Any:
    while not until(found := get()):
        time.sleep(0.2)
    return found


def review(reviewer: Service, proposal_id: int) -> bool:
    """Accepts the lines that are ok and carry no flag. A real reviewer reads the quotes first."""
    proposal = poll(
        lambda: reviewer.call("GetProposal", proposal_id=proposal_id).proposal,
        until=lambda found: not found.grading,
    )
    for row in reviewer.call("ListRows", proposal_id=proposal_id).rows:
        print(f"proposed {row.line} from {row.citation.quote!r}")
    accepted = reviewer.call(
        "AcceptOk", request_id=new_id(), proposal_id=proposal_id, version=proposal.version
    )
    return bool(accepted.rows)


def apply(reviewer: Service, proposal_id: int) -> Any:
    begun = reviewer.call("Apply", request_id=new_id(), proposal_id=proposal_id).application
    return poll(
        lambda: reviewer.call("GetApplication", application_id=begun.id).application,
        until=lambda found: found.ended,
    )


def follow(kb: Service, after: int, last: int) -> None:
    for update in kb.call("Watch", after_revision=after):
        for change in update.changes:
            if change.HasField("added"):
                print(f"stored {change.added.line}")
        if update.complete and update.revision.number >= last:
            return


def main(text: str) -> None:
    kb, reader, reviewer = Service("kb"), Service("reader"), Service("reviewer")
    before = kb.call("GetKnowledgeBase").knowledge_base.revision
    job = reader.call("Read", request_id=new_id(), document={"id": new_id(), "text": text}).job
    if not (job.proposal_id and review(reviewer, job.proposal_id)):
        sys.exit(job.error or "no line could be accepted; `lectern review` shows what was read")
    application = apply(reviewer, job.proposal_id)
    if application.revision <= before:
        sys.exit(application.error or "nothing new was stored")
    follow(kb, before, application.revision)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    try:
        main(sys.argv[1])
    except grpc.RpcError as error:
        sys.exit(f"error: {error.code().name}: {error.details()}")
