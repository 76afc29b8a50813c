"""Fetching a file, and letting it appear only if its checksum is right."""

import hashlib
import logging
import shutil
from pathlib import Path

from knowtag.errors import KnowtagError
from knowtag.io.download.request import Request, is_url
from knowtag.io.download.transfer import NotFound, RetryPolicy, transfer
from knowtag.io.files import atomic

log = logging.getLogger(__name__)


def _obtain(request: Request, part: Path, checked: bool, policy: RetryPolicy) -> str:
    """Fill `part`, and give its SHA-256."""
    origin = request.origin
    try:
        if isinstance(origin, str):
            transfer(origin, part, checked, policy, request)
        elif origin.is_file():
            # Not a link: what was verified must not change afterwards, and Snakemake touches its outputs.
            shutil.copyfile(origin, part)
        elif is_url(request.url):
            raise NotFound(f"{request.url} is not in the mirror: there is no file {origin}.")
        else:
            raise NotFound(f"There is no file {origin}.")
    except NotFound as error:
        raise KnowtagError(f"{error} {request.hint or ''}".strip()) from None
    with part.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def fetch(request: Request, output: Path, policy: RetryPolicy | None = None) -> None:
    """Write the requested file to `output`. With no checksum given, the first download's is kept and must hold."""
    policy = policy or RetryPolicy()
    # Neither is a declared output, so both outlive a failed job and a dropped download.
    part, record = (output.with_name(f"{output.name}.{suffix}") for suffix in ("part", "sha256"))
    try:
        output.parent.mkdir(parents=True, exist_ok=True)
        expected = request.sha256 or (record.read_text().strip() if record.exists() else None)
        resumed = part.exists()
        found = _obtain(request, part, bool(expected), policy)
        if expected and found != expected and resumed:
            log.warning("%s: what an earlier run left does not fit the checksum; starting again", request.url)
            part.unlink()
            found = _obtain(request, part, True, policy)
        if expected and found != expected:
            part.unlink()
            remedy = "correct the source's `sha256`" if request.sha256 else f"delete {record}"
            raise KnowtagError(
                f"{request.origin}: wrong checksum: its SHA-256 is {found}, not {expected}. "
                f"If the file was meant to change, {remedy}."
            )
        if not request.sha256:
            with atomic(record) as scratch:
                scratch.write_text(f"{found}\n")
        part.replace(output)
    except OSError as error:
        raise KnowtagError(f"{request.url}: cannot be saved as {output}: {error}") from None
