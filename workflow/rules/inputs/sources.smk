import json
import sys
from pathlib import Path

from knowtag.io.download.request import Request, is_url
from knowtag.io.stamps import stamp
from snakemake.io import sourcecache_entry

DOWNLOADS = "resources/downloads"
REQUESTS = {}


def url_file(url, sha256=None, **details):
    """The path that a URL is downloaded to, as a rule's input. `details` are further fields of its `Request`.

    The path depends on the arguments alone, so a cluster job that reads the Snakefile again finds the same one.
    """
    request = Request(url, sha256 and sha256.lower(), mirror=CONFIG.mirror, **details)
    REQUESTS[request.name] = request
    return f"{DOWNLOADS}/{request.name}"


def own_file(path):
    """A user's file or folder as a rule's input, such that the rule runs again when another takes its place.

    Snakemake looks at a file only if its date is newer than the outputs', which `mv`, `cp -p` and unzip do not
    ensure. But it runs a job again when the names of its inputs change, and an input may be recorded under a name
    other than its path. Here that name holds a digest of the content.
    """
    path = Path(path).expanduser()
    try:
        return sourcecache_entry(str(path), f"{path} [{stamp(path)}]")
    except OSError as error:
        raise refusal(f"{error.filename}: {error.strerror}") from None


def source_file(ref):
    """The path of the file that a `FileRef` names, as a rule's input."""
    if ref.path:
        return own_file(ref.path)
    source = CONFIG.sources[ref.source]
    if is_url(source.url) or source.sha256:
        return url_file(source.url, source.sha256)
    return own_file(WORKFLOW_ROOT / source.url if source.url.startswith("resources/sample/") else source.url)


def file_records(**refs):
    """What a manifest says of the file in each role. A role with no file is left out."""
    return {role: CONFIG.sources[ref.source].model_dump() if ref.source else {"path": ref.path} for role, ref in refs.items() if ref}


def request_for(wildcards):
    if wildcards.download not in REQUESTS:
        raise refusal(f"No configured source is downloaded to {DOWNLOADS}/{wildcards.download}.")
    return REQUESTS[wildcards.download]


def local_original(wildcards):
    """The user's own file behind a source with a checksum, so that an edit to it is noticed."""
    request = request_for(wildcards)
    return [] if is_url(request.url) else own_file(request.origin)


def download_command(action, request):
    return [sys.executable, "-m", "knowtag.io.download", action, json.dumps(request)]


def download_arguments(wildcards, output):
    """Snakemake does not track a parameter that takes `output`, so a new mirror or Python fetches nothing again."""
    return download_command("fetch", request_for(wildcards))


# So that a download can be asked for by its path.
for source in CONFIG.sources.values():
    url_file(source.url, source.sha256)

# Wikimedia allows three connections from one address.
if "downloads" not in workflow.global_resources:
    workflow.register_resource("downloads", 3)
