"""Uploads a file, has it read, stores its plain lines and runs a query, with a generated client.

pip install -r examples/python/requirements.txt
export LECTERN_SERVER=http://127.0.0.1:7400 LECTERN_TOKEN=$(lectern token)
openapi-python-client generate --url $LECTERN_SERVER/openapi.json --meta none \\
    --output-path lectern_client
PYTHONPATH=. python examples/http/generated.py notes.md '(worksFor ?who Acme)'
"""

import base64
import os
import sys
import time
import uuid
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any

import httpx
from lectern_client import AuthenticatedClient, models
from lectern_client.api.kb import find
from lectern_client.api.reader import get_job, submit_reading, upload_document
from lectern_client.api.reviewer import accept_ok, apply, get_application, get_proposal, list_rows

KB = "default"
SERVER = os.environ.get("LECTERN_SERVER", "http://127.0.0.1:7400")
CLIENT = AuthenticatedClient(SERVER, token=os.environ.get("LECTERN_TOKEN") or "none")


def call(method: ModuleType, request: Any) -> Any:
    answer = method.sync(client=CLIENT, body=request)
    if isinstance(answer, models.Error):
        sys.exit(f"error: {answer.code}: {answer.message}")
    return answer


def poll(method: ModuleType, request: Any, until: Callable[[Any], Any]) -> Any:
    while not until(answer := call(method, request)):
        time.sleep(0.2)
    return answer


def new_id() -> str:
    """A call that is sent again under the same id takes effect only once."""
    return str(uuid.uuid4())


def read(path: Path) -> str:
    file, content = models.File(name=path.name), base64.b64encode(path.read_bytes()).decode()
    upload = models.UploadDocumentRequest(kb=KB, request_id=new_id(), file=file, content=content)
    document = call(upload_document, upload).result.id
    reading = models.SubmitReadingRequest(kb=KB, request_id=new_id(), stored_document=document)
    progress = models.GetJobRequest(kb=KB, job_id=call(submit_reading, reading).job.id)
    job = poll(get_job, progress, until=lambda found: found.job.end_time).job
    if not job.proposal_id:
        sys.exit(job.error or "no new line was found")
    return str(job.proposal_id)


def review(proposal_id: str) -> None:
    """Accepts the lines that are ok and carry no flag. A real reviewer reads the quotes first."""
    progress = models.GetProposalRequest(kb=KB, proposal_id=proposal_id)
    proposal = poll(get_proposal, progress, until=lambda found: not found.proposal.grading).proposal
    for row in call(list_rows, models.ListRowsRequest(kb=KB, proposal_id=proposal_id)).rows or []:
        print(f'proposed {row.line} from "{row.citation.quote}"')
    decision = models.AcceptOkRequest(
        kb=KB, request_id=new_id(), proposal_id=proposal_id, version=proposal.version
    )
    call(accept_ok, decision)


def store(proposal_id: str) -> None:
    begun = call(apply, models.ApplyRequest(kb=KB, request_id=new_id(), proposal_id=proposal_id))
    progress = models.GetApplicationRequest(kb=KB, application_id=begun.application.id)
    ended = poll(get_application, progress, until=lambda found: found.application.ended).application
    if ended.error:
        sys.exit(ended.error)
    print(f"rows stored: {len(ended.applied or [])}")


def main(path: Path, pattern: str) -> None:
    proposal_id = read(path)
    review(proposal_id)
    store(proposal_id)
    for answer in call(find, models.FindRequest(kb=KB, pattern=pattern)).answers or []:
        print("found", ", ".join(value.text for value in answer.values or []))


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    try:
        main(Path(sys.argv[1]), sys.argv[2])
    except (OSError, httpx.HTTPError) as error:
        sys.exit(f"error: {error}")
