"""An HTTP transfer that survives cuts, stalls and busy servers."""

import logging
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

import requests
import urllib3
from tenacity import RetryCallState, Retrying, retry_if_exception_type, stop_after_attempt, wait_exponential
from tqdm import tqdm

from knowtag.errors import KnowtagError
from knowtag.io.download.request import Request, is_wikimedia

log = logging.getLogger(__name__)
LONGEST_WAIT = 3600
_BUSY = {408, 429, 500, 502, 503, 504}


class RetryPolicy(NamedTuple):
    """Failures in a row without new bytes, and the seconds of silence allowed and before the first retry.

    A server that limits the rate of requests, and does not say for how long, needs a longer first wait.
    """

    attempts: int = 6
    timeout: float = 60
    backoff: float = 1
    rate_limit_backoff: float = 60


class NotFound(KnowtagError):
    """The server has no such file."""


class _TryAgain(Exception):
    def __init__(self, cause: str, seconds: float = 0) -> None:
        super().__init__(cause)
        self.seconds = seconds


class _RateLimited(_TryAgain):
    """The server answered 429 with no Retry-After."""


_PASSING = (_TryAgain, requests.ConnectionError, requests.Timeout, urllib3.exceptions.HTTPError)


def user_agent(contact: str | None) -> str:
    """The client, a way to reach whoever runs it, and the library, in the order that Wikimedia's policy gives."""
    about = contact or "fetches data sets for named entity recognition research"
    return f"knowtag/{version('knowtag')} ({about}; bot) {requests.utils.default_user_agent()}"


def _check_status(response: requests.Response, url: str) -> None:
    status = f"the server answered {response.status_code} {response.reason}"
    if response.status_code == 429 and "Retry-After" not in response.headers:
        raise _RateLimited(status)
    if response.status_code == 403 and is_wikimedia(url):
        raise KnowtagError(f"{url}: {status}. Wikimedia's servers ask for an e-mail address under `contact`.")
    if response.status_code in _BUSY:
        seconds = urllib3.Retry().get_retry_after(response.raw) or 0
        if seconds > LONGEST_WAIT:
            raise KnowtagError(f"{url}: {status}, and asks for a wait of over an hour. Run again later.")
        raise _TryAgain(status, seconds)
    if response.status_code not in (200, 206):
        raise (NotFound if response.status_code in (404, 410) else KnowtagError)(f"{url}: {status}.")


def _attempt(url: str, part: Path, stamp: Path, checked: bool, timeout: float, contact: str | None) -> None:
    """Add to `part`. `stamp` holds the server's mark of the version that `part` began with."""
    validator = stamp.read_text() if stamp.exists() else ""
    # With neither a checksum nor that mark, nothing would show that two versions of a file had been joined.
    start = part.stat().st_size if part.exists() and (checked or validator) else 0
    headers = {"User-Agent": user_agent(contact), "Accept-Encoding": "identity"}
    if start:
        headers |= {"Range": f"bytes={start}-"} | ({"If-Range": validator} if validator else {})
    with requests.get(url, headers=headers, stream=True, timeout=timeout) as response:
        span = response.headers.get("Content-Range", "")
        if start and response.status_code == 416 and span == f"bytes */{start}":
            return
        if response.status_code == 416 or (response.status_code == 206 and not span.startswith(f"bytes {start}-")):
            part.unlink(missing_ok=True)
            raise _TryAgain("the server cannot continue from where the transfer stopped")
        _check_status(response, url)
        if response.status_code == 200:
            start = 0
            part.write_bytes(b"")
            tag = response.headers.get("ETag", "")
            # If-Range may not carry a weak tag.
            stamp.write_text(tag if tag.startswith('"') else response.headers.get("Last-Modified", ""))
        left = response.raw.length_remaining
        total = None if left is None else start + left
        bar = tqdm(desc=part.stem, initial=start, total=total, unit="B", unit_scale=True, delay=1, disable=None)
        with part.open("ab") as file, bar:
            # Undecoded, because some servers label a .gz file as gzip-encoded.
            while chunk := response.raw.read1(1 << 20, decode_content=False):
                bar.update(file.write(chunk))
        whole = span.rpartition("/")[2]
        if whole.isdigit() and part.stat().st_size < int(whole):
            raise _TryAgain("the server sent only some of the file")


def transfer(url: str, part: Path, checked: bool, policy: RetryPolicy, request: Request) -> None:
    """Complete `part` from `url`, which is the request's own or a mirror's.

    `checked` says that the caller will test the result against a checksum.
    """
    stamp = part.with_suffix(".version")
    furthest = 0

    def note_failure(state: RetryCallState) -> None:
        nonlocal furthest
        if part.exists() and part.stat().st_size > furthest:
            furthest, state.attempt_number = part.stat().st_size, 1

    def wait(state: RetryCallState) -> float:
        cause = state.outcome and state.outcome.exception()
        first_wait = policy.rate_limit_backoff if isinstance(cause, _RateLimited) else policy.backoff
        return max(getattr(cause, "seconds", 0), wait_exponential(first_wait)(state))

    def report(state: RetryCallState) -> None:
        cause = state.outcome and state.outcome.exception()
        log.warning("%s: %s; trying again in %.0f s", url, cause, state.upcoming_sleep)

    retrying = Retrying(
        retry=retry_if_exception_type(_PASSING),
        after=note_failure,
        stop=stop_after_attempt(policy.attempts),
        wait=wait,
        before_sleep=report,
        reraise=True,
    )
    try:
        retrying(_attempt, url, part, stamp, checked, policy.timeout, request.contact)
    except _PASSING as error:
        raise KnowtagError(
            f"{url}: gave up after {policy.attempts} attempts: {error}. Run again to resume, or {request.remedy}."
        ) from None
    except requests.RequestException as error:
        raise KnowtagError(f"{url}: {error}") from None
    stamp.unlink(missing_ok=True)
