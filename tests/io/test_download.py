"""Downloads from a loopback server that misbehaves, from a mirror, and from local paths."""

import gzip
import hashlib
import random
import re
from pathlib import PurePosixPath

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from knowtag.config.load import load
from knowtag.errors import KnowtagError
from knowtag.io.download.exports import find_newest
from knowtag.io.download.fetch import fetch
from knowtag.io.download.request import Request
from knowtag.io.download.transfer import RetryPolicy
from tests.workflow.server import serving

DATA = random.Random(0).randbytes(200_000)
SHA256 = hashlib.sha256(DATA).hexdigest()
QUICK = RetryPolicy(attempts=3, timeout=30, backoff=0)


@pytest.fixture
def server():
    with serving() as server:
        server.files["/data.bin"] = DATA
        yield server


@pytest.fixture
def output(tmp_path):
    return tmp_path / "out/data.bin"


@pytest.fixture
def get(server, output):
    def get(*faults, sha256=SHA256, policy=QUICK):
        server.faults["/data.bin"] = list(faults)
        fetch(Request(f"{server.url}/data.bin", sha256, "Try another date."), output, policy)
        return output.read_bytes()

    return get


def seen(server):
    return [(exchange.range, exchange.status) for exchange in server.exchanges]


def test_a_clean_download_leaves_only_the_file(get, output):
    assert get() == DATA
    assert list(output.parent.iterdir()) == [output]


@pytest.mark.parametrize("sha256", [SHA256, None])
def test_a_cut_transfer_is_resumed(get, server, sha256):
    assert get("cut", sha256=sha256) == DATA
    assert seen(server) == [(None, 200), ("bytes=100000-", 206)]


def test_a_stalled_transfer_is_resumed(get, server):
    assert get("stall", policy=RetryPolicy(attempts=9, timeout=0.5, backoff=0)) == DATA
    assert seen(server)[-1] == ("bytes=100000-", 206)


def test_attempts_that_make_progress_are_not_counted(get):
    assert get(*["cut"] * 10) == DATA


@pytest.mark.parametrize("fault", ["ignore range", "wrong range", "short range"])
def test_a_server_that_mishandles_ranges_still_gives_the_file(get, fault):
    assert get("cut", fault, sha256=None) == DATA


@pytest.mark.parametrize("status", [429, 503])
def test_a_busy_server_is_waited_for_as_long_as_it_asks(get, server, status, monkeypatch):
    waits = []
    monkeypatch.setattr("time.sleep", waits.append)
    server.retry_after = "17"
    assert get(status, status) == DATA
    assert waits == [17, 17]


def test_a_rate_limit_with_no_stated_wait_is_borne_for_half_an_hour(server, output, monkeypatch):
    waits = []
    monkeypatch.setattr("time.sleep", waits.append)
    server.retry_after, server.faults["/data.bin"] = None, [429] * 6
    with pytest.raises(KnowtagError, match=r"429.*Run again to resume, or try another server\."):
        fetch(Request(f"{server.url}/data.bin", remedy="try another server"), output)
    assert waits == [60, 120, 240, 480, 960]


def test_the_user_agent_has_the_contact(server, output):
    fetch(Request(f"{server.url}/data.bin", contact="ada@example.org"), output)
    (agent,) = server.agents
    assert re.fullmatch(r"knowtag/\S+ \(ada@example\.org; bot\) python-requests/\S+", agent)


def test_the_newest_export_in_a_mirror_is_the_newest_with_a_checksum_list(tmp_path):
    request, record = Request("https://dumps.example/enwiki", mirror=str(tmp_path)), tmp_path / "out/date.txt"
    with pytest.raises(KnowtagError, match="no finished export"):
        find_newest(request, record)
    for date in ("2020-01-01", "2020-02-01", "2020-03-01"):
        (folder := tmp_path / f"dumps.example/enwiki/{date}/xml/bzip2").mkdir(parents=True)
        (folder / ("unfinished" if date == "2020-03-01" else "SHA256SUMS")).write_text(date)
    find_newest(request, record)
    assert record.read_text().strip() == record.with_name("SHA256SUMS").read_text() == "2020-02-01"


def test_an_endless_wait_is_refused(get, server):
    server.retry_after = "86400"
    with pytest.raises(KnowtagError, match=r"429.*over an hour"):
        get(429)


def test_a_later_run_resumes_what_a_failed_one_left(get, server, output):
    with pytest.raises(KnowtagError, match=r"data\.bin: gave up after 3 attempts.*503"):
        get("cut", 503, 503)
    assert not output.exists()
    assert get() == DATA
    assert seen(server)[-1] == ("bytes=100000-", 206)


@pytest.mark.parametrize("tags", [True, False])
def test_two_versions_of_a_file_are_never_joined(get, server, tags):
    server.tags = tags
    with pytest.raises(KnowtagError):
        get("cut", 503, 503, sha256=None)
    server.files["/data.bin"] = DATA[::-1]
    assert get(sha256=None) == DATA[::-1]


@pytest.mark.parametrize("left", [DATA, b"damaged", DATA + b"more"], ids=["whole", "damaged", "too long"])
def test_any_leftover_part_leads_to_the_right_file(get, output, left):
    output.parent.mkdir()
    output.with_suffix(".bin.part").write_bytes(left)
    assert get() == DATA


def test_a_packed_file_stays_packed(get, server):
    server.files["/data.bin"] = packed = gzip.compress(DATA)
    assert get("say gzip", sha256=None) == packed


def test_a_missing_file_is_asked_for_once_and_gets_the_hint(get, server):
    with pytest.raises(KnowtagError, match=r"data\.bin: .*404.* Try another date\."):
        get(404)
    assert len(server.exchanges) == 1


def test_a_wrong_checksum_leaves_nothing(get, output):
    with pytest.raises(KnowtagError, match=f"wrong checksum.*{SHA256}, not {'0' * 64}"):
        get(sha256="0" * 64)
    assert list(output.parent.iterdir()) == []


def test_the_first_checksum_holds_from_then_on(get, server, output):
    get(sha256=None)
    output.unlink()
    server.files["/data.bin"] = b"changed"
    with pytest.raises(KnowtagError, match=rf"not {SHA256}.*delete .*data\.bin\.sha256"):
        get(sha256=None)
    output.with_suffix(".bin.sha256").unlink()
    assert get(sha256=None) == b"changed"


@pytest.mark.parametrize("blocked", ["folder", "file"])
def test_an_unwritable_output_is_named_and_not_retried(get, server, output, blocked):
    if blocked == "folder":
        output.parent.touch()
    else:
        output.mkdir(parents=True)
    with pytest.raises(KnowtagError, match=f"cannot be saved as {re.escape(str(output))}"):
        get()
    assert len(server.exchanges) <= 1


def test_a_mirror_is_verified_and_left_alone(server, tmp_path, output):
    original = tmp_path / "mirror" / server.url.removeprefix("http://") / "a b/data.bin"
    request = Request(f"{server.url}/a%20b/data.bin", SHA256, mirror=str(tmp_path / "mirror"))
    with pytest.raises(KnowtagError, match=f"not in the mirror: there is no file {re.escape(str(original))}"):
        fetch(request, output)
    original.parent.mkdir(parents=True)
    original.write_bytes(b"other")
    with pytest.raises(KnowtagError, match="wrong checksum"):
        fetch(request, output)
    original.write_bytes(DATA)
    fetch(request, output)
    assert output.read_bytes() == DATA
    output.write_bytes(b"")
    assert original.read_bytes() == DATA
    assert server.exchanges == []


def test_a_mirror_may_be_a_server(server, output):
    server.files[f"/mirror/{server.url.removeprefix('http://')}/a%20b"] = DATA
    fetch(Request(f"{server.url}/a%20b", SHA256, mirror=f"{server.url}/mirror/"), output, QUICK)
    assert output.read_bytes() == DATA


@pytest.mark.parametrize("path", ["../../secret", "%2e%2e/%2E%2E%2fsecret"])
def test_no_address_reads_outside_the_mirror(server, tmp_path, output, path):
    (tmp_path / "secret").touch()
    with pytest.raises(KnowtagError, match="out of the mirror"):
        fetch(Request(f"{server.url}/{path}", mirror=str(tmp_path / "mirror")), output)


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["..", "/", "%2F", "%2e", "\\", ".", "{x}", "$(x)", "é" * 200, "?", "%00", "a"])))
def test_any_address_is_saved_one_folder_deep(pieces):
    name = Request("http://127.0.0.1/" + "".join(pieces)).name
    assert re.fullmatch(r"[0-9a-f]{16}/[\w-][\w.-]{0,99}", name, re.ASCII)


def test_the_name_keeps_suffixes_and_follows_the_address_and_checksum_alone():
    request = Request("http://127.0.0.1/a/part.xml.bz2?download=1", SHA256)
    assert PurePosixPath(request.name).name == "part.xml.bz2"
    assert request._replace(mirror="m", hint="h").name == request.name
    assert request._replace(sha256="0" * 64).name != request.name
    assert request._replace(url=request.url.replace("/a/", "/b/")).name != request.name


@pytest.mark.parametrize(("key", "value"), [("sha256", "abc"), ("url", "ftp://127.0.0.1/x"), ("url", "http://[")])
def test_a_bad_source_is_refused_by_its_key(key, value):
    with pytest.raises(KnowtagError, match=rf"sources\.mine\.{key}"):
        load({"sources": {"mine": {"url": "names.txt", key: value}}})


@pytest.mark.parametrize(("path", "advice"), [("a{b}.conll", "braces"), ("http://127.0.0.1/a", "under `sources`")])
def test_a_path_that_snakemake_cannot_take_is_refused_by_its_key(path, advice):
    with pytest.raises(KnowtagError, match=rf"corpora\.sample\.train.*{advice}"):
        load({"corpora": {"sample": {"train": path}}})
