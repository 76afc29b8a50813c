import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from knowtag.errors import KnowtagError
from knowtag.evaluate.align import side_by_side
from knowtag.evaluate.scores import score

TEXT = "añ😀bcd"
choices = st.lists(st.sampled_from(["join", "space", "O", "I", "PER", "LOC"]), min_size=len(TEXT), max_size=len(TEXT))


def table(tokens, tags="O"):
    return pl.DataFrame({"token": tokens, "tag": tags}).with_row_index("line", 1).with_columns(start=0)


def cut(choices):
    """The text as a token table, and its mentions by their characters. Each character joins a token or starts one."""
    tokens, tags, spans = [], [], []
    for place, (character, choice) in enumerate(zip(TEXT, choices, strict=True)):
        is_inside = bool(tags) and tags[-1] != "O"
        if choice in ("PER", "LOC"):
            spans.append([place, place + 1, choice])
        elif is_inside and choice != "O":
            spans[-1][1] = place + 1
        if tokens and choice in ("join", "space"):
            tokens[-1] += " " * (choice == "space") + character
        else:
            tokens.append(character)
            tags.append(f"B-{choice}" if choice in ("PER", "LOC") else f"I-{spans[-1][2]}" if is_inside else "O")
            tags[-1] = "O" if choice == "O" else tags[-1]
    return table(tokens, tags), set(map(tuple, spans))


@settings(derandomize=True, max_examples=100, deadline=None)
@given(choices, choices)
def test_mentions_match_by_their_characters_however_the_text_is_cut(first, second):
    (gold, wanted), (predicted, found) = cut(first), cut(second)
    scores = score(side_by_side(gold, predicted, "gold", "found"))
    assert (scores["correct"], scores["gold"], scores["predicted"]) == (len(wanted & found), len(wanted), len(found))


@pytest.mark.parametrize(
    ("tokens", "message"),
    [
        (["a", "ñ", "c", "x"], "found, line 4 has 'x', but gold, line 2 has 'cd'"),
        (["añ"], "found ends at line 1, but gold, line 2 has 'cd'"),
        (["añcd", "e"], "found, line 2 has 'e', but gold ends at line 2"),
    ],
)
def test_the_first_character_that_differs_is_named_by_its_token(tokens, message):
    with pytest.raises(KnowtagError, match=message):
        side_by_side(table(["añ", "cd"]), table(tokens), "gold", "found")
