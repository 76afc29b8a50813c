import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from knowtag.compiled.lookup import Lookup
from knowtag.compiled.phrases import LENGTH_SHIFT, PhraseTable, cap_span, cover_span, entries_of, span_keys
from knowtag.text.batch import Batch
from knowtag.text.words import Words

seeded = settings(derandomize=True, deadline=None, max_examples=80)
PHRASES = st.lists(st.lists(st.sampled_from("abc"), min_size=1, max_size=5), max_size=30)


@seeded
@given(PHRASES, PHRASES)
def test_matches_are_those_of_brute_force(phrases, sentences):
    listed, text = Batch.from_documents([phrases]), Batch.from_documents([sentences])
    spans = listed.sentences[:-1], listed.sentences[1:]
    table = PhraseTable.of([entries_of(listed.folded, *spans, np.arange(len(phrases)))])
    found = table.find(text.folded, text.edges)
    expected = [
        (base + i, base + i + len(phrase), number)
        for base, sentence in zip(text.sentences.tolist(), sentences, strict=False)
        for i in range(len(sentence))
        for number, phrase in enumerate(phrases)
        if sentence[i : i + len(phrase)] == phrase
    ]
    assert sorted(zip(found.starts, found.ends, found.payloads, strict=True)) == sorted(expected)

    longer = table.find(text.folded, text.edges, np.arange(0, len(text), 2), shortest=2)
    expected_longer = [(start, end, number) for start, end, number in expected if start % 2 == 0 and end - start > 1]
    assert sorted(zip(longer.starts, longer.ends, longer.payloads, strict=True)) == sorted(expected_longer)

    whole = [sentence for sentence in sentences if sentence]
    text = Batch.from_documents([whole])
    firsts, ends = table.entries_for(span_keys(text.folded, text.sentences[:-1], text.sentences[1:]))
    assert (ends - firsts).tolist() == [phrases.count(sentence) for sentence in whole]


def test_the_longest_span_covers_a_token():
    spans, cells = [(0, 0, 1), (0, 0, 3), (0, 2, 4), (0, 4, 5), (1, 1, 2)], np.zeros((6, 2), np.uint64)
    for span in spans:
        cover_span.py_func(cells, *span, 0)
    for span in spans:
        cap_span.py_func(cells, *span, 1)
    assert (cells >> LENGTH_SHIFT).max() == 1
    spelled = ["".join("BILU"[cell & 3] if cell else "." for cell in column) for column in cells.T.tolist()]
    assert spelled == ["BILLU.", ".U...."]


@seeded
@given(st.dictionaries(st.integers(1, 2**64 - 1), st.integers(1, 2**31 - 1)), st.lists(st.integers(0, 2**64 - 1)))
def test_lookup_is_a_dictionary(mapping, others):
    lookup = Lookup.of(np.array(list(mapping), np.uint64), np.array(list(mapping.values())))
    wanted = [*mapping, *others]
    assert lookup.get(np.array(wanted, np.uint64)).tolist() == [mapping.get(key, 0) for key in wanted]


def test_keys_ignore_only_what_they_should():
    words = Words.of(["O'Neil", "O’Neil", "o'neil", "Zoë", "Zoe\u0308", "ZOE", "St.", "st"])
    assert [words.keys.tolist().index(key) for key in words.keys.tolist()] == [0, 0, 2, 3, 3, 5, 6, 7]
    assert [words.folded.tolist().index(key) for key in words.folded.tolist()] == [0, 0, 0, 3, 3, 3, 6, 6]
