"""The command of the rules that reach a server: `python -m knowtag.io.download ACTION REQUEST OUTPUT LOG`.

The action is `fetch` or `find_newest`, and the request is a JSON array.
"""

import json
import logging
import sys
from pathlib import Path

from knowtag.errors import KnowtagError
from knowtag.io.download.exports import find_newest
from knowtag.io.download.fetch import fetch
from knowtag.io.download.request import Request

action, request, output, log = sys.argv[1:]
logging.basicConfig(
    format="knowtag: %(message)s", handlers=[logging.FileHandler(log, "w", encoding="utf-8"), logging.StreamHandler()]
)
try:
    (fetch if action == "fetch" else find_newest)(Request(*json.loads(request)), Path(output))
except KnowtagError as error:
    logging.error("%s", error)
    sys.exit(1)
