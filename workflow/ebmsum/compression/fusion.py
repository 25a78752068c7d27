"""A cluster's candidate compressions: the shortest paths of its word graph, written and scored."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from ebmsum.compression.key_phrases import key_phrases, richness
from ebmsum.compression.paths import Path, shortest_paths
from ebmsum.compression.pos_lm import LanguageModel
from ebmsum.compression.reranking import Candidate
from ebmsum.compression.word_graph import END, START, WordGraph, word_graph
from ebmsum.compression.words import Word, is_balanced, words_of, written
from ebmsum.config import Settings
from ebmsum.knowledge.wordnet import WordNet
from ebmsum.text.tagging import Tokens

# What is longer is a table or text without full stops, and mapping it takes quadratic time.
_LONGEST_SENTENCE = 400


def cluster_graph(cluster: Sequence[Tokens], wordnet: WordNet, settings: Settings) -> WordGraph:
    """The word graph of a cluster's sentences."""
    sentences = [words_of(tokens) if len(tokens) <= _LONGEST_SENTENCE else [] for tokens in cluster]
    return word_graph(sentences, wordnet if settings["synonyms"] else None)


def candidates(graph: WordGraph, model: LanguageModel, settings: Settings) -> list[Candidate]:
    """Those of the shortest paths that have enough words and a verb, lightest first."""
    phrases = key_phrases(graph)
    longest = max(map(len, phrases), default=0)
    found: dict[str, Candidate] = {}
    for path in shortest_paths(graph.edges, START, END, settings["paths"]):
        if len(path) - 2 < settings["min_words"]:
            continue
        origins = _origins(graph, path)
        words = _wording(graph, path, origins)
        length = sum(not word.is_mark and word.tag != "-LRB-" for word in words)
        if length < settings["min_words"] or not any(word.tag[:2] == "VB" for word in words):
            continue
        text = written(words)
        if text in found or not is_balanced(text):
            continue
        weight = sum(graph.edges[first][second] for first, second in pairwise(path))
        rich = richness([graph.nodes[node].meaning for node in path], phrases, longest)
        tags = [tag for word in words for tag in word.tags]
        found[text] = Candidate(
            text,
            path,
            tuple(dict.fromkeys(origins)),
            key_score=weight / (length * rich) if rich else None,
            lm_score=model.score(tags if tags[-1] == "." else [*tags, "."]),
        )
    return list(found.values())


def _origins(graph: WordGraph, path: Path) -> list[int]:
    """The sentence that each edge is taken from, changing sentence as seldom as can be."""
    origins: list[int] = []
    following = list(graph.nodes[START].places)
    for edge, (first, second) in enumerate(pairwise(path)):
        after = graph.nodes[second].places
        having = [s for s, place in graph.nodes[first].places.items() if after.get(s) == place + 1]
        still = [s for s in having if s in following]
        if not still:
            origins += [_preferred(following, origins)] * (edge - len(origins))
        following = still or having
    return origins + [_preferred(following, origins)] * (len(path) - 1 - len(origins))


def _preferred(sentences: list[int], used: list[int]) -> int:
    return next((sentence for sentence in sentences if sentence in used), sentences[0])


def _wording(graph: WordGraph, path: Path, origins: list[int]) -> list[Word]:
    """Each node's commonest form, among those that the cited sentences use."""
    words: list[Word] = []
    for node, origin in zip(path[1:-1], origins, strict=False):
        forms = graph.forms(node)
        word = forms[origin]
        # After "a" or "an", another form might need the other article.
        if len(forms) > 1 and not (words and words[-1].text in ("a", "an")):
            frequency = Counter(form.text for form in forms.values())
            cited = (form for sentence, form in forms.items() if sentence in origins)
            word = max((word, *cited), key=lambda form: frequency[form.text])
        words.append(word)
    return words
