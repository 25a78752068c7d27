"""The word graph of a cluster of sentences (Filippova 2010)."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from ebmsum.compression.synonyms import meaning
from ebmsum.compression.words import Word
from ebmsum.knowledge.wordnet import WordNet

START, END = 0, 1


@dataclass(frozen=True)
class Node:
    """Words with one meaning, at most one of each sentence: `places[sentence]` is its offset."""

    meaning: Hashable
    places: dict[int, int]


@dataclass(frozen=True)
class WordGraph:
    """`walks[s]` is the path of sentence s from START to END; `edges[i][j]` is Eq. 7's weight."""

    sentences: Sequence[Sequence[Word]]
    nodes: list[Node]
    walks: list[list[int]]
    edges: list[dict[int, float]]

    def forms(self, node: int) -> dict[int, Word]:
        """How each sentence that passes an inner node writes it."""
        return {s: self.sentences[s][place] for s, place in self.nodes[node].places.items()}

    def label(self, node: int) -> str:
        """The node's commonest form, which represents its synonyms."""
        if node in (START, END):
            return "start" if node == START else "end"
        return Counter(word.text for word in self.forms(node).values()).most_common(1)[0][0]


def word_graph(sentences: Sequence[Sequence[Word]], wordnet: WordNet | None = None) -> WordGraph:
    """Add the sentences one by one; given `wordnet`, synonyms share a node."""
    builder = _Builder()
    for words in sentences:
        builder.add(words, [meaning(word, wordnet) for word in words])
    edges: list[dict[int, float]] = [{} for _ in builder.nodes]
    for walk in builder.walks:
        for first, second in pairwise(walk):
            if second not in edges[first]:
                edges[first][second] = edge_weight(builder.nodes[first], builder.nodes[second])
    return WordGraph(sentences, builder.nodes, builder.walks, edges)


def edge_weight(first: Node, second: Node) -> float:
    """Low between frequent words that stand close (ShafieiBavani et al. 2016, Eq. 7)."""
    distances = (second.places.get(s, place) - place for s, place in first.places.items())
    closeness = sum(1 / distance for distance in distances if distance > 0)
    frequencies = len(first.places), len(second.places)
    return sum(frequencies) / closeness / (frequencies[0] * frequencies[1])


class _Builder:
    def __init__(self) -> None:
        self.nodes = [Node(START, {}), Node(END, {})]
        self.walks: list[list[int]] = []
        self._by_meaning: dict[Hashable, list[int]] = defaultdict(list)
        self._meanings: list[list[Hashable]] = []

    def add(self, words: Sequence[Word], meanings: Sequence[Hashable]) -> None:
        sentence, uses = len(self.walks), defaultdict(list)
        for place, own in enumerate(meanings):
            uses[own].append(place)
        self._meanings.append([START, *meanings, END])
        self.nodes[START].places[sentence], self.nodes[END].places[sentence] = -1, len(words)
        minor = [word.is_mark or word.is_stop_word for word in words]

        def step(place: int) -> int:
            """Filippova's three steps: unambiguous words, ambiguous ones, then stop words."""
            own = meanings[place]
            return 3 if minor[place] else 1 + (len(uses[own]) > 1 or len(self._by_meaning[own]) > 1)

        walk = [START, *[END] * len(words), END]
        for place in sorted(range(len(words)), key=step):
            sides = [side for side in (-1, 1) if not self._is_ignored(words, minor, place, side)]
            needed = 2 if words[place].is_mark else int(minor[place])
            rivals = [] if minor[place] else [at for at in uses[meanings[place]] if at > place]
            node = self._best_node(place, sides, needed, rivals)
            if node is None:
                node = len(self.nodes)
                self.nodes.append(Node(meanings[place], {}))
                self._by_meaning[meanings[place]].append(node)
            self.nodes[node].places[sentence] = place
            walk[place + 1] = node
        self.walks.append(walk)

    @staticmethod
    def _is_ignored(words: Sequence[Word], minor: list[bool], place: int, side: int) -> bool:
        """A stop word is placed only by neighbours that are not stop words themselves."""
        inner = 0 <= place + side < len(words)
        return words[place].is_stop_word and inner and minor[place + side]

    def _best_node(
        self, place: int, sides: list[int], needed: int, rivals: list[int]
    ) -> int | None:
        """The free node with most neighbours in common, then with most words.

        Neighbours must agree on `needed` sides, and no later use of the word may fit better.
        """
        sentence, own = len(self.walks), self._meanings[-1]
        best, best_rank = None, (0, 0)
        for node in self._by_meaning[own[place + 1]]:
            places = self.nodes[node].places
            if sentence in places:
                continue
            shared = self._shared(node, place, sides)
            rank = (sum(shared), len(places))
            if any(sum(self._shared(node, rival, sides)) > sum(shared) for rival in rivals):
                continue
            if sum(map(bool, shared)) >= needed and rank > best_rank:
                best, best_rank = node, rank
        return best

    def _shared(self, node: int, place: int, sides: list[int]) -> list[int]:
        """On each side, how many of the node's words have the same neighbour as the new word."""
        own, places = self._meanings[-1], self.nodes[node].places.items()
        return [
            sum(self._meanings[s][at + 1 + side] == own[place + 1 + side] for s, at in places)
            for side in sides
        ]
