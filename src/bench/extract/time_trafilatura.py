"""Times trafilatura for ExtractBench: python time_trafilatura.py JOB RESULT"""

import json
import sys
import time
from pathlib import Path

import trafilatura

predictions: dict[str, dict[str, str | None]] = {}


def read(html: str) -> dict[str, str | None]:
    document = trafilatura.bare_extraction(html, with_metadata=True, include_comments=False)
    if document is None:
        return {}
    return {"text": document.text, "title": document.title, "published_at": document.date}


def rate(pages: list[dict[str, str]], seconds: float) -> float:
    """Pages per CPU-second, over whole passes that take at least `seconds`."""
    start = time.process_time()
    done = 0
    while done == 0 or time.process_time() - start < seconds:
        for page in pages:
            predictions[page["id"]] = read(page["html"])
        done += len(pages)
    return done / (time.process_time() - start)


job = json.loads(Path(sys.argv[1]).read_bytes())
rate([page for pages in job["sets"].values() for page in pages], job["warm_seconds"])
rates = {name: rate(pages, job["timed_seconds"]) for name, pages in job["sets"].items()}
Path(sys.argv[2]).write_text(json.dumps({"rates": rates, "predictions": predictions}))
