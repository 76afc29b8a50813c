"""The models that `knowtag build` makes, and the names under which they are kept."""

import os
import re
from pathlib import Path
from typing import Any

from knowtag.errors import KnowtagError

CORPORA = {"en": "conll2003-en", "es": "conll2002-es", "nl": "conll2002-nl"}
"""The corpus of the `lite` preset that each language's model is trained on."""
FEATURES = "A+Name+KB+Context+Cluster+Entity"
ENCODER_FEATURES = "A+Name+KB+Context+Cluster+Encoder+Entity"
NAME = re.compile(r"\w[\w-]*", re.ASCII)


def settings(language: str, mirror: str | None) -> dict[str, Any]:
    """The configuration of the workflow that builds a language's model."""
    from knowtag.config.load import load
    from knowtag.io.download.request import is_url

    corpus = CORPORA[language]
    # Nothing is scored on the test split, so the dev file stands in for it and it is not fetched.
    dev = load({"preset": "lite"}).corpora[corpus].model_dump(exclude_none=True)["dev"]
    if mirror and not is_url(mirror):
        mirror = str(Path(mirror).expanduser().resolve())
    return {"preset": "lite", "mirror": mirror, "corpora": {corpus: {"test": dev}}}


def target(language: str, encoder: bool) -> str:
    """The model's path among the workflow's results."""
    return f"results/lite/models/{CORPORA[language]}/{ENCODER_FEATURES if encoder else FEATURES}/native"


def home() -> Path:
    """`KNOWTAG_HOME`, or else the user's data folder."""
    from platformdirs import user_data_path

    return Path(os.environ.get("KNOWTAG_HOME") or user_data_path("knowtag", appauthor=False)).expanduser().absolute()


def built_path(name: str) -> Path:
    return home() / "models" / name


def find_model(model: str | os.PathLike[str]) -> Path:
    """The path of a model that is given by its directory, its zip file, or the name under which it was built.

    A model in the current directory comes before a built one of the same name.
    """
    if not isinstance(model, str | os.PathLike):
        raise KnowtagError(f"a model is given by its name or its path, not by a {type(model).__name__}")
    name, path = os.fspath(model), Path(os.path.expanduser(model))  # noqa: PTH111 (Path's fails on an unknown user.)
    if not NAME.fullmatch(name) or (path / "knowtag.json").exists():
        return path
    if built_path(name).is_dir():
        return built_path(name)
    if name in CORPORA:
        raise KnowtagError(f"the model {name} is not in {home()} yet; run `knowtag build {name}` to build it")
    if path.exists():
        return path
    built = ", ".join(sorted(folder.name for folder in built_path("").glob("[!.]*"))) or "none"
    raise KnowtagError(
        f"{name} is not a knowtag model: there is no such directory, and no built model has that name "
        f"(built: {built}). `knowtag build LANGUAGE` builds one for {', '.join(CORPORA)}"
    )
