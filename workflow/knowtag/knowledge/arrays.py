"""Building arrays that take much of a job's memory."""

import numpy as np


def drained(parts: list[np.ndarray]) -> np.ndarray:
    """Concatenate arrays and empty their list as it goes, so that memory never holds them twice."""
    whole = np.empty(end := sum(map(len, parts)), parts[0].dtype)
    while parts:
        part = parts.pop()
        whole[end - len(part) : end], end = part, end - len(part)
    return whole
