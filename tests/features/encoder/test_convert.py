import json
import shutil
from pathlib import Path

import numpy as np
import pytest

from knowtag.errors import KnowtagError
from knowtag.features.encoder import build
from knowtag.features.encoder.model import Encoder
from knowtag.io import extras
from knowtag.text.batch import Batch

SMALL = "sentence-transformers/all-MiniLM-L6-v2"
TOKENS = ["Kareem", "Abdul-Jabbar", "flew", "from", "Ouagadougou", "to", "the", "United", "Nations", "."]


def test_vectors_are_those_of_the_hubs_own_export(hub, tmp_path):
    import onnxruntime

    hub(SMALL, "model.safetensors")
    vocabulary = json.loads(Path(hub(SMALL, "tokenizer.json")).read_bytes())["model"]["vocab"]
    words = [["the"], ["abdul", "-", "ali"], ["flew"], ["to"], ["paris"], ["."]]
    ids = np.array([[vocabulary[piece] for piece in ["[CLS]", *(piece for word in words for piece in word), "[SEP]"]]])
    oracle = onnxruntime.InferenceSession(hub("Xenova/all-MiniLM-L6-v2", "onnx/model.onnx"))
    states = oracle.run(None, {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0})[0][0, 1:-1]
    expected = np.array([part.mean(0) for part in np.split(states, np.cumsum(list(map(len, words)))[:-1])])

    batch = Batch.from_documents([[["The", "Abdul-Ali", "flew", "to", "Paris", "."]]])
    build(SMALL, tmp_path / "exact", [6], int8=False)
    build(SMALL, tmp_path / "rounded", [6])
    assert Encoder(tmp_path / "exact")(batch) == pytest.approx(expected, abs=0.005)
    error = Encoder(tmp_path / "rounded")(batch) - expected
    assert np.linalg.norm(error) < 0.1 * np.linalg.norm(expected)
    assert len(Encoder(tmp_path / "exact").about["revision"]) == 40


@pytest.mark.parametrize("kind", ["bert", "roberta", "xlm-roberta", "camembert", "distilbert"])
def test_each_family_computes_what_transformers_does(kind, tiny, tmp_path):
    torch, transformers = pytest.importorskip("torch"), pytest.importorskip("transformers")
    sizes = {"hidden_size": 32, "num_hidden_layers": 3, "num_attention_heads": 4, "intermediate_size": 48}
    config = transformers.AutoConfig.for_model(kind, vocab_size=200, initializer_range=0.2, **sizes)
    torch.manual_seed(0)
    model = transformers.AutoModelForTokenClassification.from_config(config).eval()
    model.save_pretrained(tmp_path)
    shutil.copy(tiny / "tokenizer.json", tmp_path)
    build(str(tmp_path), tmp_path / "index", [1, 2], int8=False)

    pieces = np.arange(5, 60)
    states = model(torch.tensor([[2, *pieces, 3]]), output_hidden_states=True).hidden_states
    expected = torch.cat(states[1:3], -1)[0, 1:-1].detach().numpy()
    assert Encoder(tmp_path / "index").states(pieces) == pytest.approx(expected, abs=1e-4)


def test_layers_stand_side_by_side_and_later_ones_are_cut(tiny, index, tmp_path):
    build(str(tiny), tmp_path / "both", [3, 2])
    batch, both, second = Batch.from_documents([[TOKENS]]), Encoder(tmp_path / "both"), Encoder(index)
    assert (both.about["layers"], second.about["layers"]) == ([2, 3], [2])
    assert (both(batch)[:, : second.width] == second(batch)).all()
    assert list((tmp_path / "both").glob("2.*")) and not list(index.glob("2.*"))
    assert str(tiny.parent) not in (index / "knowtag.json").read_text()


@pytest.mark.parametrize(
    ("file", "content", "message"),
    [
        ("config.json", '{"model_type": "deberta-v2"}', "of the type 'deberta-v2'; knowtag runs bert, roberta"),
        ("config.json", '{"model_type": "bert", "hidden_act": "relu"}', "has hidden_act 'relu'"),
        (
            "config.json",
            '{"model_type": "bert", "num_hidden_layers": 9, "num_attention_heads": 4}',
            "no encoder.layer.3",
        ),
        ("config.json", "[1", "damaged"),
        ("tokenizer.json", "{}", "tokenizer.json is damaged"),
        ("model.safetensors", "cut short", "damaged"),
        ("model.safetensors", None, "has no model.safetensors"),
    ],
)
def test_what_cannot_be_run_is_refused_by_name(file, content, message, tiny, tmp_path):
    folder = shutil.copytree(tiny, tmp_path / "encoder")
    (folder / file).write_text(content) if content else (folder / file).unlink()
    with pytest.raises(KnowtagError, match=message):
        build(str(folder), tmp_path / "index")
    assert not (tmp_path / "index").exists()


def test_a_wrong_layer_or_folder_is_refused(tiny, tmp_path):
    with pytest.raises(KnowtagError, match="has the layers 1 to 3"):
        build(str(tiny), tmp_path / "index", [4])
    with pytest.raises(KnowtagError, match="is not a folder"):
        build(str(tmp_path / "no/such/folder"), tmp_path / "index")


def test_without_the_extra_the_message_says_how_to_get_it(index, monkeypatch):
    monkeypatch.setattr(extras, "find_spec", lambda name: None)
    with pytest.raises(KnowtagError, match="its `encoder` extra"):
        Encoder(index)
