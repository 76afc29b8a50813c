"""Random mentions, and their tags in each scheme, written without the package's help."""

from hypothesis import strategies as st

TYPES = ["PER", "LOC", "creative-work", "人名"]
SCHEMES = {"IOB1": "IIII", "IOB2": "BIIB", "IOBES": "BIES", "BILOU": "BILU"}

# A sentence is a list of runs, each a type (None for outside) and a length.
sentences = st.lists(st.tuples(st.sampled_from([None, *TYPES]), st.integers(1, 3)), min_size=1, max_size=5)


def spell(runs, scheme):
    begin, inside, last, unit = SCHEMES[scheme]
    tags, previous = [], None
    for kind, length in runs:
        prefixes = [unit] if length == 1 else [begin, *[inside] * (length - 2), last]
        if scheme == "IOB1" and kind == previous:
            prefixes[0] = "B"
        tags += [f"{prefix}-{kind}" if kind else "O" for prefix in prefixes]
        previous = kind
    return tags


def mentions_of(table):
    """The text and type of each mention in a token table."""
    found = []
    for token, tag in table["token", "tag"].rows():
        if tag.startswith("B-"):
            found.append((token, tag[2:]))
        elif tag.startswith("I-"):
            found[-1] = (f"{found[-1][0]} {token}", found[-1][1])
    return found
