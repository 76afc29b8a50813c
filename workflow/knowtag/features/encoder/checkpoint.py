"""Reading a Hugging Face checkpoint: its configuration, its tokenizer and its safetensors weights.

Nothing else in a checkpoint is opened, so neither a pickle nor the checkpoint's own code is ever run.
"""

import json
from pathlib import Path
from typing import NamedTuple

import huggingface_hub
import ml_dtypes  # noqa: F401  (Importing it teaches NumPy the bfloat16 that some checkpoints are stored in.)
import numpy as np
from safetensors import SafetensorError, safe_open

from knowtag.errors import KnowtagError

CONFIG, TOKENIZER, WEIGHTS = FILES = ("config.json", "tokenizer.json", "model.safetensors")


class Family(NamedTuple):
    """What a family of models calls its settings and the parts of a layer. All families compute the same function."""

    prefix: str
    depth: str = "num_hidden_layers"
    heads: str = "num_attention_heads"
    activation: str = "hidden_act"
    layer: str = "encoder.layer"
    query_key_value: tuple[str, ...] = ("attention.self.query", "attention.self.key", "attention.self.value")
    attended: str = "attention.output.dense"
    attended_norm: str = "attention.output.LayerNorm"
    widen: str = "intermediate.dense"
    narrow: str = "output.dense"
    output_norm: str = "output.LayerNorm"
    positions_follow_padding: bool = False
    """RoBERTa numbers its positions from one more than the number of its padding piece."""


FAMILIES = {
    "bert": Family("bert"),
    "roberta": Family("roberta", positions_follow_padding=True),
    "xlm-roberta": Family("roberta", positions_follow_padding=True),
    "camembert": Family("roberta", positions_follow_padding=True),
    "distilbert": Family(
        "distilbert",
        depth="n_layers",
        heads="n_heads",
        activation="activation",
        layer="transformer.layer",
        query_key_value=("attention.q_lin", "attention.k_lin", "attention.v_lin"),
        attended="attention.out_lin",
        attended_norm="sa_layer_norm",
        widen="ffn.lin1",
        narrow="ffn.lin2",
        output_norm="output_layer_norm",
    ),
}
"""The supported values of `model_type` in config.json."""


def _locate(name: str, revision: str | None, file: str) -> Path:
    """Find one file of a checkpoint in a folder, or fetch it through the hub's own cache."""
    if Path(name).is_dir():
        if not (Path(name) / file).is_file():
            raise KnowtagError(f"the encoder {name} has no {file}; its folder must hold {', '.join(FILES)}")
        return Path(name) / file
    try:
        return Path(huggingface_hub.hf_hub_download(name, file, revision=revision))
    except (OSError, ValueError, huggingface_hub.errors.EntryNotFoundError) as error:
        cause = str(error).strip().splitlines()[0]
        raise KnowtagError(
            f"the encoder {name!r} is not a folder, and its {file} could not be had from the Hugging Face Hub: {cause}"
        ) from None


class Checkpoint:
    """A pretrained encoder, given by its name on the hub or by its folder."""

    def __init__(self, name: str, revision: str | None = None) -> None:
        self.name = name
        path = _locate(name, revision, CONFIG)
        # The hub's cache keeps the files of a commit in a folder that is named after it.
        self.revision = None if Path(name).is_dir() else path.parent.name
        try:
            self.config = dict(json.loads(path.read_bytes()))
            self.family = self._supported_family()
            self.depth, self.heads = int(self.config[self.family.depth]), int(self.config[self.family.heads])
            self.tokenizer = _locate(name, self.revision, TOKENIZER).read_text(encoding="utf-8-sig")
            self._weights = safe_open(_locate(name, self.revision, WEIGHTS), "numpy")
        except KnowtagError:
            raise
        except (ValueError, TypeError, KeyError, SafetensorError) as error:
            raise KnowtagError(f"the encoder {name} has a damaged file: {error!r}") from None
        self.epsilon = float(self.config.get("layer_norm_eps", 1e-12))
        self._keys = {self._usual_name(key): key for key in self._weights.keys()}  # noqa: SIM118

    def _supported_family(self) -> Family:
        kind = self.config.get("model_type")
        if kind not in FAMILIES:
            raise KnowtagError(f"the encoder {self.name} is of the type {kind!r}; knowtag runs {', '.join(FAMILIES)}")
        expected = {FAMILIES[kind].activation: "gelu", "position_embedding_type": "absolute", "is_decoder": False}
        for key, value in expected.items():
            if self.config.get(key, value) != value:
                raise KnowtagError(f"the encoder {self.name} has {key} {self.config[key]!r}; knowtag runs {value!r}")
        return FAMILIES[kind]

    def _usual_name(self, key: str) -> str:
        """A checkpoint with a task's head has a prefix, and an old one calls a norm's weights gamma and beta."""
        return key.removeprefix(f"{self.family.prefix}.").replace(".gamma", ".weight").replace(".beta", ".bias")

    def tensor(self, name: str) -> np.ndarray:
        if name not in self._keys:
            raise KnowtagError(f"the encoder {self.name} has no {name} in its {WEIGHTS}")
        return self._weights.get_tensor(self._keys[name]).astype(np.float32, copy=False)

    def positions(self) -> np.ndarray:
        """Return what is added to the embedding of the piece at each position of a text."""
        first = self.config.get("pad_token_id", 1) + 1 if self.family.positions_follow_padding else 0
        positions = self.tensor("embeddings.position_embeddings.weight")[first:]
        segments = "embeddings.token_type_embeddings.weight"
        return positions + self.tensor(segments)[0] if segments in self._keys else positions

    def layers(self, depth: int) -> dict[str, np.ndarray]:
        """Return the weights and biases of the first `depth` layers, under the names that `network` uses."""
        sources = {"embedded_norm": ["embeddings.LayerNorm"]}
        for layer in range(depth):
            prefix = f"{self.family.layer}.{layer}"
            sources[f"{layer}.query_key_value"] = [f"{prefix}.{part}" for part in self.family.query_key_value]
            for part in ("attended", "attended_norm", "widen", "narrow", "output_norm"):
                sources[f"{layer}.{part}"] = [f"{prefix}.{getattr(self.family, part)}"]
        return {
            f"{name}.{kind}": np.concatenate([self.tensor(f"{part}.{kind}") for part in parts])
            for name, parts in sources.items()
            for kind in ("weight", "bias")
        }
