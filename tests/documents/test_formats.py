import json

import pytest

from ebmsum.documents.reading import read_bytes


def records(text):
    return read_bytes(text.encode(), "export")


def pubmed(article, record="PubmedArticle", citation="MedlineCitation"):
    inside = f"<{citation}><PMID>1</PMID>{article}</{citation}>"
    return records(f"<PubmedArticleSet><{record}>{inside}</{record}></PubmedArticleSet>")[0]


def test_an_exponent_stays_apart_from_its_base():
    text = "<AbstractText>Counts of 10<sup>9</sup>/L at 30 kg/m<sup>2</sup>.</AbstractText>"
    assert pubmed(f"<Abstract>{text}</Abstract>").abstract == "Counts of 10^9/L at 30 kg/m2."


def test_a_book_has_its_title_and_no_editors_among_its_authors():
    book = pubmed(
        "<Book><BookTitle>Warts</BookTitle><PubDate><Year>2001</Year></PubDate>"
        '<AuthorList Type="editors"><Author><LastName>Roy</LastName></Author></AuthorList></Book>',
        "PubmedBookArticle",
        "BookDocument",
    )
    assert (book.title, book.year, book.authors) == ("Warts", 2001, ())


def test_another_abstract_is_used_only_if_it_is_english_and_there_is_no_first():
    other = '<OtherAbstract Language="{}"><AbstractText>Other.</AbstractText></OtherAbstract>'
    first = "<Abstract><AbstractText>First.</AbstractText></Abstract>"
    assert pubmed(other.format("eng")).abstract == "Other."
    assert pubmed(other.format("fre")).abstract == ""
    assert pubmed(first + other.format("eng")).abstract == "First."


@pytest.mark.parametrize(
    ("tags", "pmid"),
    [
        ("AN  - 90000001\nDP  - NLM", "90000001"),
        ("AN  - 90000001\nDB  - Embase", ""),
        ("AN  - 17", ""),
        ("ID  - 90000001", ""),
        ("ID  - 90000001\nDB  - Ovid MEDLINE(R)", "90000001"),
        ("C3  -  PUBMED 90000001,EMBASE 600000000", "90000001"),
        ("C2  - PMC9000001", ""),
        ("UR  - https://pubmed.ncbi.nlm.nih.gov/90000001/", "90000001"),
        ("N1  - Comment in: Invented J. 2020; PMID: 90000009", ""),
    ],
)
def test_a_number_in_ris_is_a_pmid_only_where_the_exporter_says_so(tags, pmid):
    assert records(f"TY  - JOUR\nTI  - T\n{tags}\nER  - \n")[0].pmid == pmid


@pytest.mark.parametrize(
    "cell",
    ["90,000,001", "90.000.001", "90 000 001", "90\u202f000\u202f001", "90'000'001", "９0000001"],
)
def test_a_pmid_that_a_spreadsheet_formatted_is_read_whole(cell):
    assert records(f"PMID;Title;Abstract\n{cell};T;Pain fell.\n")[0].pmid == "90000001"


def test_ris_survives_a_missing_end_tag_a_missing_type_and_typeset_tags():
    text = "TY  - JOUR\nTI  - A\nTY  - JOUR\nTI\xa0\xa0– B\nER  -\n\nTI  - C\nER  -\n"
    assert [record.title for record in records(text)] == ["A", "B", "C"]
    assert records("TY - JOUR\nTI - A\nER -")[0].title == "A"


def test_a_wrapped_line_that_looks_like_a_tag_stays_in_the_abstract():
    text = "TY  - JOUR\nAB  - Risk fell (95%\nCI - 3 to 1).\nER  -\n"
    assert records(text)[0].abstract == "Risk fell (95% CI - 3 to 1)."


@pytest.mark.parametrize(
    ("latex", "text"),
    [
        (
            r"Fell 40% \& 5{\%} (p {\textless} 0.01, $n \geq 9$).",
            "Fell 40% & 5% (p < 0.01, n ≥ 9).",
        ),
        (r"Cost $5 (n=9) vs $10, ~20 of TNF-$\alpha$.", "Cost $5 (n=9) vs $10, ~20 of TNF-α."),
        (r"In \frac{1}{2}, 10$^{9}$ cells.", "In 1/2, 10^9 cells."),
        (r"{{In \emph{vitro} {[}sic] \unknown use.}}", r"In vitro [sic] \unknown use."),
    ],
)
def test_latex_is_decoded_without_losing_text(latex, text):
    assert records(f"@article{{,\nabstract = {{{latex}}}\n}}")[0].abstract == text


@pytest.mark.parametrize(
    "table",
    [
        'PT\tTI\tID\tAB\tPY\tPM\tUT\nJ\tT\t"KEY" WORD\tIt works.\t2020\t90000001\tWOS:1\n',
        "Article Title;Abstract;Publication Year;Pubmed Id\nT;It works.;2020;90000001.0\n",
        '"About the data: a, b"\nRank,PMID,Title,Abstract,PubYear\n1,90000001,T,It works.,2020\n',
        "sep=,\nTitle,Date Published,Abstract,PMID\nT,2020-03-01,It works.,90000001\n,,\n",
        "SOURCE,EXTERNAL_ID,TITLE,ABSTRACT,PUBLICATION_YEAR\nMED,90000001,T,It works.,2020\n",
        '"TITLE","T"\n"ABSTRACT","It works."\n"YEAR","2020"\n"MEDLINE PMID","90000001"\n',
        "RECORD 1\nTITLE\n  T\nABSTRACT\n  It\n  works.\nYEAR\n  2020\nPMID\n  90000001\n",
        "Record #1 of 1\nTI: T\nYR: 2020\nPM: PUBMED 90000001\nAB: It works.\n",
        json.dumps(
            {
                "resultList": {
                    "result": [
                        {"pmid": "90000001", "title": "T", "pubYear": "2020"}
                        | {"abstractText": "It <i>works</i>."}
                    ]
                }
            }
        ),
    ],
)
def test_other_exporters_name_the_same_fields_in_their_own_ways(table):
    (record,) = records(table)
    assert (record.id, record.title, record.abstract) == ("90000001", "T", "It works.")
    assert record.year == 2020


def test_a_cell_that_holds_another_format_does_not_change_the_format():
    (record,) = records('title,abstract,notes\nT,It works.,"\nPMID- 1\nTY  - JOUR"\n')
    assert record.abstract == "It works."


def test_abstract_text_reads_books_retracted_articles_and_pages_that_were_joined():
    text = (
        "1. Warts.\n\nRoy B.\n\nIn: Invented Notes [Internet]. Erewhon: Press; 2020 Jan.\n\n"
        "Warts are common.\n\nPMID: 1\n\nConflict of interest statement: None is declared."
        "2. Invented J. 2019 May;1:2.\n\nRETRACTED ARTICLE\n\nUpdate on\nwarts.\n\nWart Group."
        "\n\nDepartment of Skin, Erewhon University.\n\nIt works.\n\nPMID: 2  [PubMed]\n"
    )
    book, article = records(text)
    assert (book.title, book.abstract, book.year) == ("Warts.", "Warts are common.", 2020)
    assert (article.title, article.abstract) == ("Update on warts.", "It works.")
    assert article.publication_types == ("Retracted Publication",)


FIRST = "We gave the drug to 80 adults in a clinic. It did not reduce the number of attacks."
SECOND = "We followed 50 children for a year. Most of them recovered without any treatment."


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (FIRST.replace("a clinic", "a\nclinic"), [("", FIRST)]),
        (f"{FIRST}\n\n{SECOND}", [("", FIRST), ("", SECOND)]),
        (f"A trial.\n\n{FIRST}\n\n{SECOND}", [("A trial.", f"{FIRST}\n{SECOND}")]),
        (f"One\n\n{FIRST}\n\n# Two\n{SECOND}", [("One", FIRST), ("Two", SECOND)]),
        (f"Title: One\nAbstract: {FIRST}\n---\n{SECOND}", [("One", FIRST), ("", SECOND)]),
        (f"One\nResults: {FIRST}\n\nPMID: 7", [("One", f"RESULTS: {FIRST}")]),
        (
            f"Abstract\n\nMethods\n\n{FIRST}\n\nResults\n{SECOND}",
            [("", f"METHODS: {FIRST}\nRESULTS: {SECOND}")],
        ),
        (
            f"AIM: {FIRST}\n\nRESULTS: {SECOND}\n\nAIM: {SECOND}",
            [("", f"AIM: {FIRST}\nRESULTS: {SECOND}"), ("", f"AIM: {SECOND}")],
        ),
        (f"[Invented] Trial results\n\n{FIRST}", [("[Invented] Trial results", FIRST)]),
        (f"<b>Drug</b> trial\n\n{FIRST}", [("Drug trial", FIRST)]),
    ],
)
def test_plain_text_is_divided_at_titles_rules_and_repeated_labels(text, expected):
    assert [(record.title, record.abstract) for record in records(text)] == expected
