"""Uploads files, such as PDFs and workbooks, and prints the lines that are read from each.

pip install -r examples/python/requirements.txt
LECTERN_TOKEN=$(lectern token) python examples/python/upload.py report.pdf staff.xlsx
"""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import grpc
from client import TOKEN, Service, new_id, poll

PIECE_BYTES = 1024 * 1024


def pieces(reader: Service, path: Path) -> Iterator[Any]:
    yield reader.request("UploadDocument", request_id=new_id(), file={"name": path.name})
    with path.open("rb") as file:
        while content := file.read(PIECE_BYTES):
            yield reader.request("UploadDocument", content=content)


def place(citation: Any) -> str:
    location = citation.location
    if location.sheet:
        return f"{citation.document}, sheet {location.sheet}, cell {location.cell}"
    if location.page:
        return f"{citation.document}, page {location.page}"
    return str(citation.document)


def read(reader: Service, reviewer: Service, path: Path) -> None:
    uploaded = reader.stub.UploadDocument(pieces(reader, path), metadata=TOKEN)
    for remark in uploaded.remarks:
        print(f"note: {remark}", file=sys.stderr)
    begun = reader.call(
        "SubmitReading", request_id=new_id(), stored_document=uploaded.result.id
    ).job
    job = poll(
        lambda: reader.call("GetJob", job_id=begun.id).job,
        until=lambda found: found.HasField("end_time"),
    )
    if not job.proposal_id:
        sys.exit(job.error or f"no line was found in {path.name}")
    for row in reviewer.call("ListRows", proposal_id=job.proposal_id).rows:
        print(f"{place(row.citation)}: {row.line}")


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    try:
        for name in sys.argv[1:]:
            read(Service("reader"), Service("reviewer"), Path(name))
    except grpc.RpcError as error:
        sys.exit(f"error: {error.code().name}: {error.details()}")
