import json
import sys
from pathlib import Path

from knowtag.io.download.request import Request, is_url

DOWNLOADS = "resources/downloads"
REQUESTS = {}


def url_file(url, sha256=None, hint=None):
    """The path that a URL is downloaded to, as a rule's input. `hint` is added to the message if it is not found.

    The path depends on the arguments alone, so a cluster job that reads the Snakefile again finds the same one.
    """
    request = Request(url, sha256 and sha256.lower(), hint, CONFIG.mirror)
    REQUESTS[request.name] = request
    return f"{DOWNLOADS}/{request.name}"


def source_file(ref):
    """The path of the file that a `FileRef` names, as a rule's input."""
    if ref.path:
        return str(Path(ref.path).expanduser())
    source = CONFIG.sources[ref.source]
    if is_url(source.url) or source.sha256:
        return url_file(source.url, source.sha256)
    if source.url.startswith("resources/sample/"):
        return str(WORKFLOW_ROOT / source.url)
    return str(Path(source.url).expanduser())


def request_for(wildcards):
    if wildcards.download not in REQUESTS:
        raise refusal(f"No configured source is downloaded to {DOWNLOADS}/{wildcards.download}.")
    return REQUESTS[wildcards.download]


def local_original(wildcards):
    """The user's own file behind a source with a checksum, so that an edit to it is noticed."""
    request = request_for(wildcards)
    return [] if is_url(request.url) else str(request.origin)


def download_arguments(wildcards, output):
    """Snakemake does not track a parameter that takes `output`, so a new mirror or Python fetches nothing again."""
    return [sys.executable, "-m", "knowtag.io.download", json.dumps(request_for(wildcards))]


# So that a download can be asked for by its path.
for source in CONFIG.sources.values():
    url_file(source.url, source.sha256)

# Wikimedia allows three connections from one address.
if "downloads" not in workflow.global_resources:
    workflow.register_resource("downloads", 3)
