import pytest

from ebmsum.documents.document import Document
from ebmsum.evidence.study import describe, describe_among, design, design_rank
from ebmsum.systems.summariser import Study


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"publication_types": ("Review", "Meta-Analysis")}, "meta-analysis"),
        ({"title": "Zinc: a systematic review of randomised trials"}, "systematic review"),
        ({"publication_types": ("Practice Guideline",)}, "guideline"),
        ({"publication_types": ("Review",)}, "narrative review"),
        ({"abstract": "Adults were randomly assigned to zinc or honey."}, "randomised trial"),
        ({"title": "A non-randomised study of zinc"}, ""),
        ({"abstract": "Zinc may help. A randomised trial is needed."}, ""),
        ({"abstract": "We did a nested case-control study."}, "case-control study"),
        ({"title": "Zinc and colds: a cohort study"}, "cohort study"),
        ({"abstract": "We ran a cross-sectional survey."}, "cross-sectional study"),
        ({"publication_types": ("Case Reports",)}, "case report"),
        ({"mesh_headings": ("Animals", "Zinc")}, "animal or laboratory study"),
        ({"abstract": "Forty rats were randomised to zinc."}, "animal or laboratory study"),
        ({"title": "Zinc before in vitro fertilisation"}, ""),
        ({"title": "Zinc: study protocol for a randomised trial"}, "protocol"),
    ],
)
def test_the_design_comes_from_types_title_or_abstract(fields, expected):
    assert design(Document("a", **fields)) == expected


def test_designs_rank_as_in_the_evidence_pyramid():
    pyramid = ["meta-analysis", "randomised trial", "cohort study", "case series", "opinion"]
    assert sorted(pyramid, key=design_rank, reverse=True) == pyramid


def test_a_trial_is_described_in_its_own_words():
    abstract = "METHODS: Two hundred and six adults with gout were randomised to zinc or placebo."
    assert describe(Document("a", abstract, year=2004)) == Study(
        "a", "", 2004, "randomised trial", 206, "adults with gout", "placebo"
    )


@pytest.mark.parametrize(
    ("abstract", "size"),
    [
        ("We enrolled 1,204 women. Of these, 80 women relapsed.", 1204),
        ("A total of 90 men were enrolled, and 12 men died.", 90),
        ("We followed 120 men and 130 women.", None),
        ("We studied 40 patients and 40 controls.", None),
        ("We screened 900 adults for the trial.", None),
        ("The study found 3 cases per 1000 patients.", None),
        ("We studied type 2 diabetic patients.", None),
        ("Twelve patients in the trial withdrew.", None),
    ],
)
def test_a_size_is_given_only_if_it_counts_everyone(abstract, size):
    assert describe(Document("a", abstract)).size == size


def test_a_placebo_run_in_is_no_comparator():
    abstract = "After washout and placebo run-in, adults were randomised."
    trial = Document("a", abstract, "Zinc versus honey for cough")
    assert describe(trial).comparator == "honey"


@pytest.mark.parametrize(
    ("fields", "flag"),
    [
        ({"notices": ("Update in: Rev. 2020",)}, "superseded"),
        ({"notices": ("Expression of concern in: J. 2020",)}, "expression of concern"),
        ({"title": "Zinc in mice"}, "animal"),
        ({"publication_types": ("Clinical Trial Protocol",)}, "protocol"),
    ],
)
def test_reasons_for_caution_are_flagged(fields, flag):
    (found,) = describe(Document("a", **fields)).flags
    assert found.startswith(flag)


def test_the_newest_version_is_not_flagged():
    assert describe(Document("a", notices=("Update of: Rev. 2010",))).flags == ()


@pytest.mark.parametrize(
    ("older", "newer"),
    [
        ({"doi": "10.1002/14651858.CD000001"}, {"doi": "10.1002/14651858.CD000001.pub2"}),
        ({"title": "Zinc for colds.", "year": 2001}, {"title": "Zinc for colds", "year": 2009}),
    ],
)
def test_a_review_is_superseded_by_its_later_version(older, newer):
    journal = "Cochrane Database Syst Rev"
    both = [Document("old", journal=journal, **older), Document("new", journal=journal, **newer)]
    assert [study.flags for study in describe_among(both, both)] == [("superseded by new",), ()]
