import numpy as np
import polars as pl
import pytest

from knowtag.errors import KnowtagError
from knowtag.features.encoder import Features, build, with_document_means
from knowtag.features.encoder.model import Encoder
from knowtag.features.files import read_blocks
from knowtag.jobs.encoder import write_features, write_shard
from knowtag.text.batch import Batch, run_ids
from knowtag.text.words import offsets

DOCUMENTS = [
    [["OSLO", "WINS", "BID"], ["“", "We", "like", "Oslo", "”", "–", "Ann"]],
    [],
    [['"', "OSLO", "-", "wins", '"'], []],
    [["x" * 10_000, "\u200b", "\ud83d", "[SEP]", "a\0b", "中文"]],
    [["word"] * 700, *[["A", "short", "one", "."]] * 40],
]


def test_a_documents_vectors_do_not_depend_on_its_batch(index):
    encoder = Encoder(index)
    alone = [encoder(Batch.from_documents([document])) for document in DOCUMENTS]
    assert np.isfinite(np.concatenate(alone)).all()
    assert (encoder(Batch.from_documents(DOCUMENTS)) == np.concatenate(alone)).all()
    assert (encoder(Batch.from_documents(DOCUMENTS[::-1])) == np.concatenate(alone[::-1])).all()


def test_a_token_sees_the_other_sentences_of_its_document(index):
    first, other = (Encoder(index)(Batch.from_documents([[["Jordan"], [word]]]))[0] for word in ("plays", "borders"))
    assert (first != other).any()


def test_a_words_mean_vector_is_taken_within_its_document():
    batch = Batch.from_documents([[["Oslo", "won"], ["OSLO"]], [], [["Oslo"]]])
    both = with_document_means(batch, np.array([[1], [2], [4], [8]], np.float16))
    assert both.tolist() == [[1, 2.5], [2, 2], [4, 2.5], [8, 8]]
    assert with_document_means(Batch.from_documents([]), np.zeros((0, 3), np.float16)).shape == (0, 6)


def test_capitals_are_read_in_their_usual_case():
    from knowtag.features.encoder.pieces import recased, spellings

    documents = [[["MCLAREN", "WINS", "FOR", "BMW"], ["McLaren", "drove", "for", "BMW", "in", "MONACO"]], [["MCLAREN"]]]
    batch = Batch.from_documents(documents)
    words, codes = recased(batch, spellings(batch))
    assert " ".join(words[code] for code in codes) == "McLaren Wins for BMW McLaren drove for BMW in Monaco Mclaren"


def test_text_that_is_spelt_like_a_special_piece_is_text(tiny):
    from knowtag.features.encoder.pieces import PieceTokenizer

    tokenizer = PieceTokenizer((tiny / "tokenizer.json").read_text())
    assert tokenizer(["[SEP]"]) == [[piece for word in tokenizer(["[", "SEP", "]"]) for piece in word]]


@pytest.mark.parametrize("seed", range(5))
def test_windows_cover_each_token_once_and_stay_in_their_document(seed):
    from knowtag.features.encoder.pieces import MOST_PIECES, windows

    random, size, overlap = np.random.default_rng(seed), 62, 16
    lengths = [random.choice([0, 1, 3, 8, 70], random.integers(12)) for _ in range(30)]
    batch = Batch.from_documents([[["w"] * length for length in document] for document in lengths])
    bounds, document = offsets(random.integers(1, MOST_PIECES + 1, len(batch))), run_ids(batch.documents)
    found = list(windows(batch, bounds, size, overlap))
    assert [token for window in found for token in range(window.tokens.start, window.tokens.stop)] == [
        *range(len(batch))
    ]
    for tokens, pieces in found:
        first, last = bounds[batch.documents[document[tokens.start] :][:2]]
        assert pieces.stop - pieces.start <= size
        assert pieces.start == max(bounds[tokens.start] - overlap, first)
        assert pieces.stop == min(bounds[tokens.stop] + overlap, last) >= bounds[tokens.stop]


def test_shards_give_the_same_features_without_encoding_again(tiny, index, tmp_path, monkeypatch):
    words = ["Ann", "met", "Bo", "Bo", "left", "Oslo", "Ann", "met", "Bo"]
    table = pl.DataFrame(
        {"document": [0, 0, 0, 1, 1, 1, 2, 2, 2], "sentence": [0, 0, 0, 1, 1, 2, 3, 4, 4], "token": words}
    )
    table.write_parquet(tokens := tmp_path / "tokens.parquet")
    batch, shards = Batch.from_table(table), [tmp_path / f"{number}-of-5" for number in range(1, 6)]
    expected = Encoder(index)(batch)
    for number, shard in enumerate(shards, 1):
        write_shard(tokens, index, number, 5, shard)

    partly = Features(index)
    partly.reuse(shards[:1])
    assert (partly.vectors(batch) == expected).all()
    monkeypatch.setattr(Encoder, "states", None)
    write_features(tokens, index, shards, tmp_path / "Encoder.parquet")
    (block,) = read_blocks(tmp_path / "Encoder.parquet", batch)
    assert block.dense and (block.values[:, : expected.shape[1]] == expected).all()

    build(str(tiny), tmp_path / "other", [1])
    with pytest.raises(KnowtagError, match="another encoder"):
        Features(tmp_path / "other").reuse(shards)
