from ebmsum.compression.shortlist import MOST_SENTENCES, shortlisted
from ebmsum.documents.document import Document
from ebmsum.systems.summariser import Item
from ebmsum.text.sentences import split_documents

QUESTION = "Does zorafen ease knee pain?"
FILLER = "Adults slept well. Few woke early. Pain was rare. "
WANTED = Document("wanted", "Zorafen was given for knee pain. It worked.")


def others(count):
    return [Document(str(number), FILLER) for number in range(count)]


def test_an_item_within_the_limit_is_untouched():
    item = Item("q", QUESTION, tuple(others(MOST_SENTENCES // 3)))
    assert shortlisted(item) is item


def test_the_matching_abstract_survives_whole_among_thousands():
    kept = shortlisted(Item("q", QUESTION, (*others(2000), WANTED))).documents
    assert kept[-1] == WANTED
    assert len(split_documents(kept)) <= MOST_SENTENCES


def test_a_full_text_keeps_its_best_sentences_with_their_headings():
    text = f"METHODS: {FILLER * 400}\nRESULTS: Zorafen eased knee pain."
    kept = split_documents(shortlisted(Item("q", QUESTION, (Document("long", text),))).documents)
    assert len(kept) <= MOST_SENTENCES
    assert (kept[-1].section, kept[-1].text) == ("results", "Zorafen eased knee pain.")


def test_a_question_of_stop_words_keeps_the_first_documents():
    assert shortlisted(Item("q", "What is it?", tuple(others(300)))).documents[0].id == "0"
