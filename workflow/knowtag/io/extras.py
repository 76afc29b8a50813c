"""Whether the `encoder` extra is installed. Only features/encoder imports its libraries."""

from importlib.util import find_spec

from knowtag.errors import KnowtagError

ENCODER_LIBRARIES = ("onnxruntime", "onnx", "tokenizers", "safetensors", "huggingface_hub", "ml_dtypes")


def missing_for_encoder() -> list[str]:
    """Name the libraries of the extra that are not installed."""
    return [name for name in ENCODER_LIBRARIES if find_spec(name) is None]


def require_encoder() -> None:
    """Refuse to go on without the extra, and say how to get it."""
    if names := missing_for_encoder():
        raise KnowtagError(
            f"the Encoder features need {', '.join(names)}; install knowtag with its `encoder` extra, "
            "as in pip install '.[encoder]'"
        )
