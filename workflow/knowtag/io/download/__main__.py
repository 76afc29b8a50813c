"""The download rule's command: `python -m knowtag.io.download REQUEST OUTPUT LOG`, with the request as a JSON array."""

import json
import logging
import sys
from pathlib import Path

from knowtag.errors import KnowtagError
from knowtag.io.download.fetch import fetch
from knowtag.io.download.request import Request

request, output, log = sys.argv[1:]
logging.basicConfig(
    format="knowtag: %(message)s", handlers=[logging.FileHandler(log, "w", encoding="utf-8"), logging.StreamHandler()]
)
try:
    fetch(Request(*json.loads(request)), Path(output))
except KnowtagError as error:
    logging.error("%s", error)
    sys.exit(1)
