from ebmsum.documents.document import Document
from ebmsum.systems.summariser import Item
from ebmsum.text.analysis import tag_item
from ebmsum.text.tagging import joined


def _expanded(tagger, *abstracts):
    documents = tuple(Document(str(n), text) for n, text in enumerate(abstracts))
    tagged = tag_item(Item("1", "What helps LBP?", documents), tagger)
    return tagged, [joined(tokens) for tokens in tagged.tokens]


def test_tokens_are_expanded_and_sentences_stay_verbatim(tagger):
    tagged, texts = _expanded(tagger, "We saw low back pain (LBP).", "Rest eased LBP.")
    assert texts == [
        "What helps low back pain?",
        "We saw low back pain.",
        "Rest eased low back pain.",
    ]
    assert tagged.sentences[1].text == "Rest eased LBP."
    assert [token.tag for token in tagged.tokens[1][:2]] == ["PRP", "VBD"]


def test_a_disputed_short_form_is_expanded_only_where_it_is_defined(tagger):
    first, second = "We saw low back pain (LBP). LBP fell.", "We saw low blood pressure (LBP)."
    _, texts = _expanded(tagger, first, second, "Rest eased LBP.")
    assert (texts[2], texts[-1]) == ("Low back pain fell.", "Rest eased LBP.")
