import json
import string

import numpy as np
import pytest

from knowtag.config.base import WORKFLOW_ROOT
from knowtag.io.extras import missing_for_encoder

WIDTH, DEPTH = 32, 3


@pytest.fixture(scope="session", autouse=True)
def extra():
    if missing := missing_for_encoder():
        pytest.skip(f"the `encoder` extra is not installed: {', '.join(missing)}")


@pytest.fixture(scope="session")
def hub(extra):
    """A function that fetches a file from the hub, or skips the test if that cannot be reached."""
    import huggingface_hub

    def fetch(name, file):
        try:
            return huggingface_hub.hf_hub_download(name, file)
        except OSError as error:
            pytest.skip(f"{name} could not be downloaded: {type(error).__name__}")

    return fetch


@pytest.fixture(scope="session")
def corpus():
    return WORKFLOW_ROOT / "resources/sample/corpus"


def tokenizer_of_letters():
    pieces = ["[UNK]", "[PAD]", "[CLS]", "[SEP]", *string.punctuation]
    pieces += [prefix + letter for prefix in ("", "##") for letter in string.ascii_letters + string.digits]
    flags = dict.fromkeys(("single_word", "lstrip", "rstrip", "normalized"), False)
    return {
        "version": "1.0",
        "added_tokens": [{"id": i, "content": pieces[i], "special": True, **flags} for i in range(4)],
        "normalizer": {
            "type": "BertNormalizer",
            "clean_text": True,
            "handle_chinese_chars": True,
            "strip_accents": None,
            "lowercase": False,
        },
        "pre_tokenizer": {"type": "BertPreTokenizer"},
        "post_processor": {"type": "BertProcessing", "sep": ["[SEP]", 3], "cls": ["[CLS]", 2]},
        "model": {
            "type": "WordPiece",
            "unk_token": "[UNK]",
            "continuing_subword_prefix": "##",
            "max_input_chars_per_word": 100,
            "vocab": {piece: number for number, piece in enumerate(pieces)},
        },
    }


@pytest.fixture(scope="session")
def tiny(extra, tmp_path_factory):
    """The folder of a BERT with random weights, whose pieces are single characters."""
    from safetensors.numpy import save_file

    folder, random, tokenizer = tmp_path_factory.mktemp("tiny"), np.random.default_rng(0), tokenizer_of_letters()
    tables = {"word": len(tokenizer["model"]["vocab"]), "position": 128, "token_type": 2}
    weights = {f"embeddings.{name}_embeddings.weight": random.normal(size=(n, WIDTH)) for name, n in tables.items()}
    weights["embeddings.position_embeddings.weight"] /= 10
    maps = dict.fromkeys(("self.query", "self.key", "self.value", "output.dense"), (WIDTH, WIDTH))
    maps = {f"attention.{name}": shape for name, shape in maps.items()}
    maps |= {"intermediate.dense": (2 * WIDTH, WIDTH), "output.dense": (WIDTH, 2 * WIDTH)}
    norms = ["embeddings.LayerNorm"]
    for layer in (f"encoder.layer.{number}" for number in range(DEPTH)):
        norms += [f"{layer}.attention.output.LayerNorm", f"{layer}.output.LayerNorm"]
        for name, shape in maps.items():
            weights[f"{layer}.{name}.weight"] = random.normal(0, 0.1, shape)
            weights[f"{layer}.{name}.bias"] = random.normal(0, 0.1, shape[0])
    for name in norms:
        weights |= {f"{name}.gamma": np.ones(WIDTH), f"{name}.beta": np.zeros(WIDTH)}
    save_file(
        {f"bert.{name}": array.astype(np.float32) for name, array in weights.items()}, folder / "model.safetensors"
    )
    (folder / "tokenizer.json").write_text(json.dumps(tokenizer))
    (folder / "config.json").write_text(
        json.dumps({"model_type": "bert", "num_hidden_layers": DEPTH, "num_attention_heads": 4})
    )
    return folder


@pytest.fixture(scope="session")
def index(tiny, tmp_path_factory):
    from knowtag.features.encoder import build

    path = tmp_path_factory.mktemp("index") / "Encoder"
    build(str(tiny), path)
    return path
