"""Copying a stored model, to a directory or to one zip file."""

import shutil
from pathlib import Path

from knowtag.errors import KnowtagError
from knowtag.io import archive, store
from knowtag.io.files import atomic


def _verified_files(model: Path) -> list[Path]:
    """The files that knowtag wrote in a model's directory, without any that a user has put beside them."""
    files = sorted(file for file in model.rglob("*") if file.is_file() and store.owner(file))
    for part in (file.parent for file in files if file.name == store.MANIFEST):
        store.read(part, store.manifest(part)["kind"])
    return [file.relative_to(model) for file in files]


def _check_replaceable_archive(path: Path) -> None:
    if path.exists():
        try:
            store.manifest(path)
        except KnowtagError:
            raise KnowtagError(f"{path} exists and is not a packed model; choose another path") from None


def copy_model(model: Path, destination: Path) -> None:
    """Copy a model of any kind. It is packed if `destination` ends in .zip. Only another model is ever replaced."""
    kind = store.manifest(model)["kind"]
    model, place = model.resolve(), destination.resolve()
    if place == model:
        return
    if place.is_relative_to(model):
        raise KnowtagError(f"{destination} is inside the model; choose a path outside it")
    if destination.suffix.lower() == ".zip":
        _check_replaceable_archive(destination)
        if model.is_dir():
            archive.pack(model, _verified_files(model), place)
        else:
            with atomic(place) as scratch:
                shutil.copyfile(model, scratch)
    elif model.is_dir():
        store.check_replaceable(destination, kind)
        with atomic(place) as scratch:
            store.share(model, scratch)
    else:
        raise KnowtagError(f"{model} is packed, so it can only be copied to another .zip; any zip tool unpacks it")
