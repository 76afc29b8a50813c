"""The committed sample is what its generator writes, and is well-formed to independent parsers."""

import subprocess
import sys
from pathlib import Path

import rdflib
from seqeval.metrics.sequence_labeling import get_entities

SAMPLE = Path(__file__).parents[2] / "resources/sample"


def documents(split):
    """Each document's mentions, as (index of the first token, text)."""
    for block in (SAMPLE / f"corpus/{split}.conll").read_text().split("-DOCSTART- O\n")[1:]:
        words, tags = zip(*(line.split() for line in block.splitlines() if line), strict=True)
        yield [(first, " ".join(words[first : last + 1])) for _, first, last in get_entities(list(tags))]


def test_the_generator_reproduces_the_committed_files(tmp_path):
    subprocess.run([sys.executable, SAMPLE / "generate.py", tmp_path], check=True)
    written = [path.relative_to(tmp_path) for path in tmp_path.rglob("*.*")]
    assert len(written) == 13
    assert [path for path in written if (tmp_path / path).read_bytes() != (SAMPLE / path).read_bytes()] == []


def test_every_mention_has_a_gold_link():
    blocks = (SAMPLE / "corpus/links.tsv").read_text().split("-DOCSTART-")[1:]
    linked = [[int(line.split("\t")[0]) for line in block.splitlines()[1:] if line] for block in blocks]
    mentions = [document for split in ("train", "dev", "test") for document in documents(split)]
    assert linked == [[first for first, _ in document] for document in mentions]


def test_most_but_not_all_unseen_test_names_are_in_the_knowledge():
    graph = rdflib.Graph()
    for path in (SAMPLE / "yago").glob("*.ttl"):
        graph.parse(path)
    known = {str(value).lower() for value in graph.objects() if isinstance(value, rdflib.Literal)}
    train, test = ({text.lower() for doc in documents(split) for _, text in doc} for split in ("train", "test"))
    unseen = test - train
    assert len(unseen) > len(test) / 3
    assert 0.7 < len(unseen & known) / len(unseen) < 1
    assert {"eu", "uk", "european union", "united kingdom"} <= known


def test_training_shows_real_aliases_in_either_case():
    assert {"EU", "eu", "UK", "uk"} <= {text for document in documents("train") for _, text in document}
