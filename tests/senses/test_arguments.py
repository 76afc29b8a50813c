import pytest

from knowtag import senses
from knowtag.errors import KnowtagError
from knowtag.io import store


@pytest.fixture(scope="module")
def model():
    texts = {"İstanbul": "İstanbul {} güzel", "ırmak": "Bu ırmak {} akar"}
    return senses.train(
        {"word": word, "sense": sense, "text": text.format(sense)} for word, text in texts.items() for sense in "abab"
    )


@pytest.mark.parametrize(
    ("form", "word"),
    [*((form, "İstanbul") for form in ("İstanbul", "İSTANBUL", "istanbul", "I\u0307stanbul")), ("IRMAK", "ırmak")],
)
def test_a_word_with_a_turkish_i_is_found_in_any_case(model, form, word):
    assert [(sense.word, sense.text) for sense in model.label(f"Dün {form} çok")] == [(word.lower(), form)]


def test_half_a_surrogate_pair_keeps_the_offsets(model):
    assert [(sense.start, sense.end) for sense in model.label("\ud800 ırmak")] == [(2, 7)]


@pytest.mark.parametrize(
    "call",
    [
        lambda model: model.label(None),
        lambda model: model.label(b"bank"),
        lambda model: model.label("a", word=3),
        lambda model: model.label("a", word="a", start=[0]),
        lambda model: model.label("a", word="a" + "\u0301\u0323" * 100_000),
        lambda model: list(model.label_many(None)),
        lambda model: list(model.label_many(["a", 1])),
        lambda model: model.save(None),
        lambda model: senses.load(None),
        lambda model: senses.load("a\ud800"),
        lambda model: senses.train(5),
        lambda model: senses.train([], out=5),
        lambda model: senses.train(__file__, encoding=None),
    ],
)
def test_bad_arguments_are_refused(model, call):
    with pytest.raises(KnowtagError):
        call(model)


def test_an_entity_model_is_not_replaced(tmp_path):
    store.write(tmp_path, "tagger", {}, {})
    with pytest.raises(KnowtagError, match="holds a tagger"):
        senses.train("not read", tmp_path)
