"""Write the sample's corpus, treebank and knowledge from world.yaml: `python generate.py [DIRECTORY]`."""

import random
import re
import sys
import zlib
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote
from xml.sax.saxutils import escape, quoteattr

import yaml

HERE = Path(__file__).parent
WORLD = yaml.safe_load((HERE / "world.yaml").read_bytes())
LISTS = {name: line.split() for name, line in WORLD["lists"].items()}
POS = {word: tag for tag, line in WORLD["words"].items() for word in line.split()}
UNIVERSAL = {"CC": "CCONJ", "CD": "NUM", "DT": "DET", "IN": "ADP", "JJ": "ADJ", "MD": "AUX", "NN": "NOUN", "RB": "ADV"}
UNIVERSAL |= {"NNP": "PROPN", "PO": "PART", "TO": "PART", "PR": "PRON", "WD": "PRON", "WP": "PRON", "VB": "VERB"}
PREFIXES = """@prefix yago: <http://yago-knowledge.org/resource/> .
@prefix rdf: <http://www.w3.org/1999/02/22-rdf-syntax-ns#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix xsd: <http://www.w3.org/2001/XMLSchema#> .
@prefix schema: <http://schema.org/> .
@prefix sh: <http://www.w3.org/ns/shacl#> .
"""
rng = random.Random(0)


@dataclass(frozen=True)
class Entity:
    name: str
    type: str
    kind: str
    aliases: tuple[str, ...] = ()
    known: bool = True

    @property
    def key(self) -> str:
        return self.name.replace(" ", "_")


class Piece(NamedTuple):
    """A word with its Penn tag, or a mention with its entity."""

    text: str
    pos: str = "NNP"
    entity: Entity | None = None


Cast = dict[str, list[Entity]]
Sentence = list[Piece]


def invent(pattern: dict, stems: list[str]) -> Entity:
    parts = {name: rng.choice(words[1:]) for name, words in LISTS.items()}
    parts["stem"], parts["other"] = rng.sample(stems, 2)
    name = pattern["name"].format(**parts)
    aliases = [alias.format(**parts, initials="".join(re.findall("[A-Z]", name))) for alias in pattern["aliases"]]
    return Entity(name, pattern["type"], pattern["class"], tuple(aliases), known=rng.random() < 0.87)


def make_casts(count: int) -> list[Cast]:
    """Circles of entities that appear together. Stems are few, so one alias can belong to entities of several types."""
    stems = rng.sample([a + b for a in WORLD["onsets"].split() for b in WORLD["endings"].split()], 330)
    casts, taken = [], set()
    for number in range(count):
        # The first country and organisation come round most often.
        state, nation, *aliases = WORLD["countries"][number % len(WORLD["countries"]) if number % 5 else 0]
        bloc, acronym = WORLD["organisations"][number % len(WORLD["organisations"]) if number % 4 else 0]
        cast = {
            "STATE": [Entity(state, "LOC", "State", tuple(aliases))],
            "NATION": [Entity(nation, "MISC", "Nationality")],
            "BLOC": [Entity(bloc, "ORG", "Agency", (acronym,))],
        }
        for patterns in WORLD["circle"]:
            while (entity := invent(rng.choice(patterns), stems)).name in taken:
                pass
            taken.add(entity.name)
            cast.setdefault(entity.type, []).append(entity)
        cast["ACTOR"] = cast["PER"] + cast["ORG"]
        casts.append(cast | {"ANY": cast["ACTOR"] + cast["ORG"] + cast["LOC"] * 2})
    return casts


def fill(template: str, cast: Cast, seen: set[Entity], lower: float = 0) -> Sentence:
    """A sentence. An entity has its full name at first, and mostly an alias once it is in `seen`."""
    pieces: Sentence = []
    for word in template.split():
        slot = word.strip("{}")
        if slot == "ANY" and rng.random() < 0.2:
            pieces.append(Piece(rng.choice(WORLD["rare"].split()), "NN"))
        elif slot in cast:
            fresh = [entity for entity in cast[slot] if all(entity != piece.entity for piece in pieces)]
            entity = rng.choice(fresh or cast[slot])
            short = entity in seen and entity.aliases and rng.random() < 0.8
            text = rng.choice(entity.aliases) if short else entity.name
            seen.add(entity)
            if slot == "STATE" and text.startswith(tuple(WORLD["with_article"])):
                pieces.append(Piece("the", "DT"))
            chance = lower * (6 if text.isupper() else 2 if short else 0)
            pieces.append(Piece(text.lower() if rng.random() < chance else text, entity=entity))
        elif slot != word:
            pieces.append(Piece(rng.choice(LISTS[slot][1:]), LISTS[slot][0]))
        else:
            text, _, pos = word.partition("/")
            pieces.append(Piece(text, pos or POS[text]))
    for i, piece in enumerate(pieces[:-1]):
        if piece.text == "a" and pieces[i + 1].text[0] in "aeiouAE":
            pieces[i] = piece._replace(text="an")
    return [capitalised(pieces[0]), *pieces[1:]]


def capitalised(piece: Piece) -> Piece:
    return piece._replace(text=piece.text[0].upper() + piece.text[1:])


def news_item(cast: Cast) -> list[Sentence]:
    seen: set[Entity] = set()
    templates = [rng.choice(WORLD["leads"]), *rng.sample(WORLD["news"], rng.randint(8, 12))]
    body = [fill(template, cast, seen, lower=0.06) for template in templates]
    headline = fill(rng.choice(WORLD["headlines"]), cast, seen)
    return [[piece if piece.pos in ("IN", "TO") else capitalised(piece) for piece in headline], *body]


def article(entity: Entity, cast: Cast) -> list[Sentence]:
    definition = WORLD["definitions"][entity.type].replace("{class}", entity.kind.lower())
    seen = {other for other in cast["ANY"] if other != entity and rng.random() < 0.3}
    return [fill(text, cast | {"SELF": [entity]}, seen) for text in (definition, *rng.sample(WORLD["articles"], 2))]


def tokens(sentence: Sentence) -> list[tuple[str, str, str]]:
    """Each token with its Penn and IOB2 tags."""
    return [
        (word, POS.get(word, pos) if i else pos, f"{'I' if i else 'B'}-{entity.type}" if entity else "O")
        for text, pos, entity in sentence
        for i, word in enumerate(text.split())
    ]


def conll(sentences: list[Sentence]) -> str:
    return "".join("".join(f"{word} {tag}\n" for word, _, tag in tokens(sentence)) + "\n" for sentence in sentences)


def gold_links(splits: dict[str, list[list[Sentence]]], ids: dict[Entity, int]) -> str:
    lines = []
    documents = [(split, document) for split, documents in splits.items() for document in documents]
    for number, (split, document) in enumerate(documents, 1):
        mark = {"train": "", "dev": "testa", "test": "testb"}[split]
        lines.append(f"-DOCSTART- ({number}{mark} {document[0][0].text.split()[0]})")
        position = 0
        for text, _, entity in (piece for sentence in document for piece in sentence):
            if entity and entity.known:
                lines.append(f"{position}\t{entity.key}\thttp://en.wikipedia.org/wiki/{entity.key}\t{ids[entity]}")
            elif entity:
                lines.append(f"{position}\t--NME--")
            position += len(text.split())
        lines.append("")
    return "\n".join(lines)


def treebank(sentences: list[Sentence]) -> str:
    lines = []
    for number, sentence in enumerate(sentences, 1):
        lines.append(f"# sent_id = {number}")
        for i, (word, pos, _) in enumerate(tokens(sentence), 1):
            universal = UNIVERSAL.get(pos) or UNIVERSAL.get(pos[:2], "PUNCT")
            lines.append("\t".join([str(i), word, "_", universal, pos, *"_____"]))
        lines.append("")
    return "\n".join(lines) + "\n"


def yago(entities: list[Entity]) -> dict[str, str]:
    facts, labels = [], []
    for entity in entities:
        subject, url = f"yago:{entity.key}", f"https://en.wikipedia.org/wiki/{quote(entity.key)}"
        facts += [(subject, "rdf:type", f"yago:{entity.kind}"), (subject, "schema:url", f'"{url}"^^xsd:anyURI')]
        labels.append((subject, "rdfs:label", f'"{entity.name}"@{"mul" if entity.type == "PER" else "en"}'))
        labels += [(subject, "schema:alternateName", f'"{alias}"@en') for alias in entity.aliases]
    labels.append(("yago:European_Union", "rdfs:label", '"Europäische Union"@de'))
    taxonomy = [(f"yago:{kind}", "rdfs:subClassOf", parent) for kind, parent in WORLD["taxonomy"].items()]
    bodies = {
        part: "".join("\t".join(row) + "\t.\n" for row in rows)
        for part, rows in {"taxonomy": taxonomy, "facts": facts, "labels": labels}.items()
    }
    bodies["schema"] = "".join(
        f"\n{name} a sh:NodeShape ;\n\trdfs:subClassOf {', '.join(parents)} ;\n\ta rdfs:Class .\n"
        for name, parents in WORLD["schema"].items()
    )
    return {f"yago/{part}.ttl": PREFIXES + body for part, body in bodies.items()}


def wikitext(subject: Entity, sentences: list[Sentence], cast: Cast) -> str:
    def markup(piece: Piece) -> str:
        if piece.entity == subject:
            return f"'''{piece.text}'''"
        if not (piece.entity and piece.entity.known):
            return piece.text
        # An acronym is linked through its redirect.
        direct = piece.text == piece.entity.name or (piece.text.isupper() and piece.entity in cast["BLOC"])
        return f"[[{piece.text}]]" if direct else f"[[{piece.entity.name}|{piece.text}]]"

    text = re.sub(r" ([,.])", r"\1", " ".join(markup(piece) for sentence in sentences for piece in sentence))
    state = cast["STATE"][0].name
    extras = [
        f"{{{{Infobox {subject.kind.lower()}|country=[[{state}]]}}}}\n",
        f"[[File:{subject.key}.jpg|thumb|A view of [[{state}]]]]\n",
        "<!-- [[Not a link]] -->\n",
    ]
    return f"{rng.choice(extras + [''] * 5)}{text}\n[[Category:{subject.kind}]]"


def wikipedia(pages: dict[str, str], redirects: dict[str, str]) -> str:
    texts = pages | {title: f"#REDIRECT [[{target}]]" for title, target in redirects.items()}
    namespaces = {"File": 6, "Template": 10, "Category": 14}
    lines = [
        '<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="en">',
        "<siteinfo>\n<sitename>Wikipedia</sitename>\n<dbname>enwiki</dbname>\n<case>first-letter</case>",
        '<namespaces>\n<namespace key="0" case="first-letter" />',
        *(f'<namespace key="{key}" case="first-letter">{name}</namespace>' for name, key in namespaces.items()),
        "</namespaces>\n</siteinfo>",
    ]
    for number, (title, text) in enumerate(texts.items(), 1):
        lines.append(f"<page>\n<title>{escape(title)}</title>\n<ns>{namespaces.get(title.split(':')[0], 0)}</ns>")
        lines.append(f"<id>{number}</id>")
        if title in redirects:
            lines.append(f"<redirect title={quoteattr(redirects[title])} />")
        lines.append(f'<revision>\n<text xml:space="preserve">{escape(text)}</text>\n</revision>\n</page>')
    return "\n".join([*lines, "</mediawiki>\n"])


def clusters(sentences: list[Sentence]) -> str:
    """Paths that imitate Brown's: words share a prefix if they mostly share a Penn tag, and then a type."""
    uses: dict[str, Counter] = {}
    for sentence in sentences:
        for word, pos, tag in tokens(sentence):
            uses.setdefault(word, Counter())[pos, tag[2:]] += 1
    tags, types = sorted({pos for use in uses.values() for pos, _ in use}), ["", "PER", "ORG", "LOC", "MISC"]
    rows = []
    for word, use in uses.items():
        (pos, kind), _ = use.most_common(1)[0]
        path = f"{tags.index(pos):05b}{types.index(kind):03b}{zlib.crc32(word.encode()) % 4:02b}"
        rows.append(f"{path}\t{word}\t{use.total()}\n")
    return "".join(sorted(rows))


def generate() -> dict[str, str]:
    """Each file's path and text."""
    casts = make_casts(60)
    familiar = casts[:36]
    split_casts = {"train": familiar * 2, "dev": casts[36:48] + familiar[:6], "test": casts[48:] + familiar[6:12]}
    splits = {split: [news_item(cast) for cast in chosen] for split, chosen in split_casts.items()}
    homes = {entity: cast for cast in casts for group in cast.values() for entity in group if entity.known}
    articles = {entity: article(entity, cast) for entity, cast in homes.items()}
    prose = [sentence for sentences in articles.values() for sentence in sentences]

    pages = {entity.name: wikitext(entity, articles[entity], cast) for entity, cast in homes.items()}
    pages["Template:Infobox town"] = "A box for a [[town]] in {{{country}}}."
    real = [*([name, *aliases] for name, _, *aliases in WORLD["countries"]), *WORLD["organisations"]]
    redirects = {alias: name for name, *aliases in real for alias in aliases}
    listed = [entity for entity in homes if rng.random() < 0.5]
    # The treebank has names of its own, so the POS tagger has not seen the corpus's.
    tagged = [sentence for cast in make_casts(14) for sentence in news_item(cast)]

    files = {
        f"corpus/{split}.conll": "".join(f"-DOCSTART- O\n\n{conll(document)}" for document in documents)
        for split, documents in splits.items()
    }
    return files | {
        "corpus/links.tsv": gold_links(splits, {entity: number for number, entity in enumerate(homes, 1)}),
        "treebank.conllu": treebank(tagged + rng.sample(prose, 20)),
        **yago(list(homes)),
        "wikipedia.xml": wikipedia(pages, redirects),
        "names.tsv": "name\ttype\n" + "".join(f"{entity.name}\t{entity.type}\n" for entity in listed),
        "typed-text.conll": conll(rng.sample(prose, 150)),
        "clusters.tsv": clusters(prose + tagged),
    }


if __name__ == "__main__":
    for name, text in generate().items():
        path = Path(sys.argv[1] if len(sys.argv) > 1 else HERE, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
