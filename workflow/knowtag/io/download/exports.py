"""Finding a wiki's newest finished export. Wikimedia starts one each month, and writes its checksum list last."""

import datetime
import logging
import re
from pathlib import Path

from knowtag.errors import KnowtagError
from knowtag.io.download.request import Request, is_wikimedia
from knowtag.io.download.transfer import NotFound, RetryPolicy, transfer
from knowtag.io.files import atomic

MONTHS_BACK = 12
CHECKSUMS = "xml/bzip2/SHA256SUMS"


def _dates(wiki: str | Path) -> list[str]:
    """The dates that may have an export, newest first."""
    if isinstance(wiki, Path):
        return sorted(
            (date.name for date in wiki.glob("*") if re.fullmatch(r"\d{4}-\d\d-\d\d", date.name)), reverse=True
        )
    today = datetime.datetime.now(datetime.UTC)
    months = (12 * today.year + today.month - 1 - back for back in range(MONTHS_BACK))
    return [f"{month // 12}-{month % 12 + 1:02}-01" for month in months]


def find_newest(request: Request, record: Path, policy: RetryPolicy | None = None) -> None:
    """Write the date of the newest export under the request's address to `record`, and its checksum list beside it."""
    if is_wikimedia(request.origin) and not request.contact:
        logging.getLogger(__name__).warning(
            "Wikimedia may block downloads with no contact: set `contact` to your e-mail address"
        )
    for date in _dates(request.origin):
        origin = request._replace(url=f"{request.url}/{date}/{CHECKSUMS}").origin
        try:
            with atomic(record.with_name("SHA256SUMS")) as scratch:
                if isinstance(origin, Path):
                    scratch.write_bytes(origin.read_bytes())
                else:
                    transfer(origin, scratch, False, policy or RetryPolicy(), request)
        except (NotFound, FileNotFoundError):
            continue
        with atomic(record) as scratch:
            scratch.write_text(f"{date}\n")
        return
    raise KnowtagError(f"{request.origin} has no finished export from the last year. {request.hint or ''}".strip())
