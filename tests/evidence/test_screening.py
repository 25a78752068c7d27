import pytest

from ebmsum.documents.document import Document
from ebmsum.evidence.screening import retraction, screen
from ebmsum.systems.summariser import Item

TITLE = "Zinc lozenges for the common cold in schoolchildren"


def screened(*documents):
    item = screen(Item("1", "Does zinc help?", documents))
    assert screen(item) == item
    return [kept.id for kept in item.documents], {left.id: left.reason for left in item.skipped}


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"publication_types": ("Retracted Publication",)}, "retracted"),
        ({"notices": ("Retraction in: J Colds. 2020;1:1",)}, "retracted"),
        ({"title": "RETRACTED: Zinc for colds"}, "retracted"),
        ({"title": "RETRACTED ARTICLE: Zinc for colds"}, "retracted"),
        ({"title": "[Retracted] Zinc for colds"}, "retracted"),
        ({"title": "Zinc for colds (Retracted article. See vol. 3)"}, "retracted"),
        ({"title": "WITHDRAWN: Zinc for colds"}, "withdrawn"),
        ({"abstract": "This article has been withdrawn by its authors."}, "withdrawn"),
        ({"publication_types": ("Retraction of Publication",)}, "retraction notice"),
        ({"title": "Retraction Note: Zinc for colds"}, "retraction notice"),
        ({"title": "Retraction: Zinc for colds"}, "retraction notice"),
        ({"abstract": " "}, "no abstract"),
    ],
)
def test_an_unusable_record_is_left_out_with_its_reason(fields, reason):
    document = Document(**{"id": "a", "abstract": "Zinc helped.", **fields})
    assert screened(document) == ([], {"a": reason})


@pytest.mark.parametrize(
    "title",
    [
        "Withdrawal of inhaled steroids in asthma",
        "Withdrawal: a review of opioid tapering",
        "Withdrawn children at school",
        "Retracted nipples and breastfeeding",
        "RETRACTED NIPPLES AND BREASTFEEDING",
        "Retraction of the tympanic membrane",
        "Retraction pockets: a cohort study",
    ],
)
def test_a_study_of_withdrawal_or_retraction_is_kept(title):
    assert retraction(Document("a", "The drug was withdrawn in two men.", title)) == ""


def test_duplicates_are_merged():
    copies = Document("a", "", pmid="7"), Document("b", "Zinc helped.", pmid="7")
    assert screened(*copies) == (["a"], {"b": "duplicate of a"})


def test_a_mark_on_any_copy_counts():
    clean = Document("a", "Zinc helped.", TITLE, pmid="7")
    marked = Document("b", "Zinc helped.", f"WITHDRAWN: {TITLE}", pmid="7")
    assert screened(clean, marked) == ([], {"a": "withdrawn", "b": "duplicate of a"})


@pytest.mark.parametrize(
    "notice",
    [
        Document("n", title=f"Retraction Note to: {TITLE}"),
        Document("n", notices=("Retraction of: J Colds. 2019. PMID: 7",)),
        Document("n", notices=("Retraction of: J Colds. 2019. doi: 10.1000/Z1.",)),
    ],
)
def test_a_notice_takes_the_paper_that_it_names_with_it(notice):
    paper = Document("a", "Zinc helped.", TITLE, pmid="7", doi="10.1000/z1")
    other = Document("b", "Honey helped.", pmid="77")
    assert screened(paper, other, notice) == (["b"], {"a": "retracted", "n": "retraction notice"})
