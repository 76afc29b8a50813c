"""The encoder that a user names for training, put beside the indexes of their knowledge."""

from collections.abc import Sequence
from pathlib import Path

from knowtag.errors import KnowtagError
from knowtag.features.encoder import build
from knowtag.features.extract import Extractor
from knowtag.features.pos import write_absent


def encoder_extractor(
    model: str, layers: Sequence[int] | int | None, knowledge: Path | None, scratch: Path
) -> Extractor:
    """Convert an encoder, and return an extractor for training that has it and the indexes of `knowledge`.

    `scratch` is an existing folder, which must last as long as the result is used. Nothing is written to `knowledge`.
    """
    layers = [layers] if isinstance(layers, int) else layers
    if layers is not None and not all(isinstance(layer, int) for layer in layers):
        raise KnowtagError(f"an encoder's layers are whole numbers, not {layers!r}")
    folder = scratch / "with-encoder"
    build(model, folder / "index/Encoder", layers)
    if knowledge is None:
        write_absent(folder / "index/pos")
    else:
        for part in (*knowledge.glob("sources.json"), *knowledge.glob("index/[!.]*")):
            if part.name != "Encoder":
                (folder / part.relative_to(knowledge)).symlink_to(part.resolve())
    extractor = Extractor(folder / "index")
    extractor.category("Encoder").start_training()
    return extractor
