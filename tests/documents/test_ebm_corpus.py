import pytest

from ebmsum.documents.document import Document
from ebmsum.documents.ebm_corpus import read_corpus
from ebmsum.documents.question import Explanation, Question, Snip
from ebmsum.errors import EbmsumError


def test_a_record_has_its_snips_its_abstracts_and_the_names_of_missing_ones(corpus):
    first, second = read_corpus(corpus)
    explanation = Explanation("1_1", "A trial says so.", ("11", "1_NOT_FOUND"))
    assert first == Question(
        id="1",
        text="Does it work?",
        documents=(Document("11", "Pain is common.\nRESULTS: It fell.", "T", "11", year=1995),),
        reference="Yes. Mostly.",
        snips=(Snip("1", "Yes.", "C", (explanation,)), Snip("2", "Mostly.", "", ())),
        missing=("1_NOT_FOUND",),
    )
    assert second.documents[0].abstract == ""


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("ClinicalInquiries.xml", "</record>", "", r"Inquiries\.xml: the XML is malformed"),
        ("ClinicalInquiries.xml", 'record id="2"', 'record id="1"', "id 1 is used twice"),
        ("ClinicalInquiries.xml", '<snip id="2"', "<snip", "line 8: <snip> has no id"),
        ("ClinicalInquiries.xml", "Abstracts/22", "Abstracts/../../22", "outside the corpus"),
        ("Abstracts/22.xml", "</pmid>", "", r"22\.xml: the XML is malformed"),
    ],
)
def test_a_malformed_file_is_named(corpus, file, old, new, message):
    (corpus / file).write_text((corpus / file).read_text().replace(old, new))
    with pytest.raises(EbmsumError, match=message):
        list(read_corpus(corpus))


def test_a_folder_without_the_corpus_is_named(tmp_path):
    with pytest.raises(EbmsumError, match=r"no ClinicalInquiries\.xml here"):
        list(read_corpus(tmp_path))


def test_the_real_corpus_has_titles_years_and_no_markers(data):
    documents = [one for question in read_corpus(data / "ebm") for one in question.documents]
    assert all(document.title and document.year for document in documents)
    assert not any("TRUNCATED" in one.abstract or "UNLABELLED" in one.abstract for one in documents)
