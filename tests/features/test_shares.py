import numpy as np
import pytest

from knowtag.features.shares import type_shares
from knowtag.text.batch import Batch

WORDS = ["Likud", "LIKUD", "Likud-led", "likud", "Ana", "Silva", "of", "won", "7", "."]


def by_definition(rows, marginals):
    """From each token's document, sentence and word, one token at a time."""
    for t, (document, sentence, word) in enumerate(rows):
        if not word[0].isupper():
            yield np.zeros(13)
            continue
        others = [i for i, row in enumerate(rows) if row[0] == document and i != t]
        same = [i for i in others if rows[i][2].lower() == word.lower()]
        stem = [i for i in others if rows[i][2].lower()[:5] == word.lower()[:5]]
        apart = [
            i
            for i in others
            if rows[i][1] == sentence and not all(row[2][0].isupper() for row in rows[min(i, t) : max(i, t) + 1])
        ]
        rest = [i for i in others if i not in same]
        logs = np.log(marginals[same] + 0.01).sum(axis=0)
        sums = [marginals[same].sum(0), marginals[stem].sum(0), marginals[rest, 1:].sum(0), marginals[apart, 1:].sum(0)]
        shares = [row / (row.sum() + doubt) for row, doubt in zip(sums, (0.5, 0.5, 2, 1), strict=True)]
        yield np.concatenate(
            [shares[0], (logs - logs.mean()) / 3 / (len(same) + 1), shares[1], 2 * shares[2], shares[3]]
        )


@pytest.mark.parametrize("seed", range(5))
def test_shares_agree_with_their_definition(seed):
    random = np.random.default_rng(seed)
    documents = [[random.choice(WORDS, random.integers(7)).tolist() for _ in range(size)] for size in (4, 0, 1, 3)]
    rows = [(d, s, word) for d, text in enumerate(documents) for s, words in enumerate(text) for word in words]
    batch, marginals = Batch.from_documents(documents), random.dirichlet([0.3] * 3, len(rows)).astype(np.float32)
    expected = np.array(list(by_definition(rows, marginals)))
    for tokens in (np.arange(len(rows)), np.arange(0, len(rows), 3)):
        assert type_shares(batch, marginals, tokens).values == pytest.approx(expected[tokens], abs=1e-5)
