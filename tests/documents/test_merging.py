from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ebmsum.documents.document import Document
from ebmsum.documents.merging import merge_duplicates

TITLE = "Velotriptan for migraine in Ménière disease: a trial."
ABSTRACT = " ".join(f"Finding {number} was clear." for number in range(10))
OTHER = "Another group of children did worse with the drug."


def merged(first, second):
    return len(merge_duplicates([Document("a", **first), Document("b", **second)])[0]) == 1


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ({"pmid": "1", "title": "One"}, {"pmid": "1", "title": "[Un]"}),
        ({"doi": "10.5555/A", "title": TITLE}, {"doi": "10.5555/a"}),
        (
            {"title": TITLE, "year": 2020, "abstract": ABSTRACT},
            {"title": "VELOTRIPTAN FOR MIGRAINE IN MENIERE DISEASE - A TRIAL", "year": 2020},
        ),
        ({"abstract": f"RESULTS: {ABSTRACT}"}, {"abstract": ABSTRACT.lower(), "title": "T"}),
        ({"abstract": OTHER, "title": "T"}, {"abstract": OTHER, "title": "T."}),
    ],
    ids=["pmid", "doi", "title and year", "abstract", "short text"],
)
def test_copies_of_one_study_are_merged(first, second):
    assert merged(first, second)


@pytest.mark.parametrize(
    ("shared", "first", "second"),
    [
        ({"title": "Letter to the editor", "year": 2020}, {}, {}),
        ({"title": TITLE}, {"year": 2019}, {"year": 2020}),
        ({"title": TITLE, "year": 2020}, {"pmid": "1"}, {"pmid": "2"}),
        ({"title": TITLE, "year": 2020}, {"abstract": ABSTRACT}, {"abstract": OTHER}),
        ({"title": TITLE, "year": 2020}, {"authors": ("Roy B",)}, {"authors": ("Lee, B",)}),
        (
            {"title": TITLE, "year": 2020},
            {"abstract": "The drug did reduce pain in 80 adults."},
            {"abstract": "The drug did not reduce pain in 80 adults."},
        ),
        ({"doi": "10.5555/supplement"}, {"title": TITLE}, {"title": "Warts in children"}),
        ({}, {}, {}),
    ],
)
def test_different_studies_stay_apart(shared, first, second):
    assert not merged(shared | first, shared | second)


def test_a_shared_row_number_means_nothing():
    documents = [Document("1", ABSTRACT), Document("1", OTHER)]
    assert merge_duplicates(documents) == (documents, [])


def test_a_third_copy_joins_two_others_and_the_study_keeps_the_best_of_each():
    first = Document("a", title=TITLE, pmid="1")
    second = Document("b", ABSTRACT, f"RETRACTED: {TITLE}", doi="10.5555/a")
    third = Document("c", pmid="1", doi="10.5555/a", notices=("Retraction in: Invented J",))
    assert merge_duplicates([first, second, third]) == (
        [replace(second, id="a", pmid="1", notices=third.notices)],
        [(second, "a"), (third, "a")],
    )


FIELDS = st.tuples(
    st.sampled_from(["", ABSTRACT, OTHER]),
    st.sampled_from(["", TITLE, "Reply"]),
    st.sampled_from(["", "1", "2"]),
    st.sampled_from(["", "10.5555/a", "10.5555/b"]),
)


@given(st.lists(FIELDS, max_size=12))
def test_every_record_is_either_kept_or_absorbed_by_a_kept_one(rows):
    documents = [Document(str(number), *row, year=2020) for number, row in enumerate(rows)]
    studies, absorbed = merge_duplicates(documents)
    kept = [study.id for study in studies]
    assert sorted(kept + [copy.id for copy, _ in absorbed]) == sorted(d.id for d in documents)
    assert all(id in kept for _, id in absorbed)
