def source_file(ref):
    """The path of the file that a `FileRef` names, as a rule's input."""
    if ref.path:
        return ref.path
    url = CONFIG.sources[ref.source].url
    return f"{CONFIG.mirror}/{url.partition('://')[2]}" if "://" in url else str(WORKFLOW_ROOT / url)
