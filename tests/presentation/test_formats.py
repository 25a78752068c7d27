import csv
import io
import json
from dataclasses import replace

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import html
from markdown_it import MarkdownIt

from ebmsum.documents.reading import read_bytes
from ebmsum.presentation.escaping import json_line, markdown_text, one_line
from ebmsum.presentation.exports import as_csv, as_json, as_ris
from ebmsum.presentation.markdown import as_markdown
from ebmsum.presentation.page import as_html
from ebmsum.presentation.text import as_text
from ebmsum.presentation.view import view_of
from ebmsum.systems.summariser import Answer

MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
MARKUP = '</title><img src=x> <script>f()</script> [a](b) ![c](d) *e* `f` | # &amp; "\n\n# g'
CONTROLS = "\x1b[2J\x9b31m\x1b]0;title\x07\u202eesrever\u2066\x00\x08"


def markdown_page(view):
    return MARKDOWN.render(as_markdown(view))


def words_of(page):
    return " ".join(html.fromstring(page).text_content().split())


def rows_of(view):
    return list(csv.DictReader(io.StringIO(as_csv(view).encode().decode("utf-8-sig"))))


READERS = {
    "text": as_text,
    "markdown": lambda view: words_of(markdown_page(view)),
    "html": lambda view: words_of(as_html(view)),
}


@pytest.mark.parametrize("shown", READERS.values(), ids=READERS)
def test_every_format_shows_the_same_content(view, shown):
    text = shown(view)
    for part in (
        "Does velotriptan prevent migraine?",
        "Velotriptan reduced migraine days. [1][2]",
        "estimated strength B",
        "Harm, recommendation",
        "Note: None of these documents mentions children.",
        "[1] A trial of velotriptan",
        "PMID 99000001; trial; 2019; n = 1,200; adults; compared with placebo",
        "Caution: has an erratum",
        "id 12345678; design not stated",
        "Velotriptan reduced migraine days (p < 0.01).",
        "bare29: Guideline 29",
        "dropped: states no finding (merit 0.25)",
        "searched on 2026-05-04 for: velotriptan (matches: 1,234)",
    ):
        assert part in text
    assert text.count("not medical advice") == 1


@pytest.mark.parametrize("shown", READERS.values(), ids=READERS)
def test_a_declined_answer_speaks_of_these_documents(shown):
    text = shown(view_of(Answer("ask", "Why?", False, ()), []))
    assert "No answer from these documents." in text
    assert "Evidence" not in text


def test_the_source_is_quoted_only_where_the_sentence_was_changed(view):
    assert as_text(view).count("should be stopped") == 1
    assert as_text(view).count("Source sentence") == 2


def test_text_condenses_off_topic_records_and_markdown_lists_them(view):
    assert "far29" not in as_text(view)
    assert "and 25 more" in as_text(view)
    assert "far29" in as_markdown(view)


def test_wrapping_changes_only_white_space(view):
    wrapped = as_text(view, 40)
    assert max(map(len, wrapped.splitlines())) <= 40
    assert wrapped.split() == as_text(view).split()


def test_json_is_a_line_of_summaries_with_the_search_and_the_notice(view):
    line = as_json(view)
    assert line.count("\n") == 1
    assert msgspec.json.decode(line, type=Answer) == view.answer
    assert json.loads(line)["search"] == {
        "query": "velotriptan",
        "date": "2026-05-04",
        "total": 1234,
    }
    assert "not medical advice" in json.loads(line)["notice"]


@pytest.mark.parametrize("page", [as_html, markdown_page])
def test_only_a_real_pmid_is_linked(view, page):
    links = [link for link in html.fromstring(page(view)).xpath("//@href") if link[0] != "#"]
    assert links == ["https://pubmed.ncbi.nlm.nih.gov/99000001/"]


@pytest.mark.parametrize("page", [as_html, markdown_page])
def test_markup_stays_text(view_with, page):
    def tags(text):
        return [element.tag for element in html.fromstring(page(view_with(text))).iter()]

    assert tags(MARKUP) == tags("harmless")
    assert " ".join(MARKUP.split()) in words_of(page(view_with(MARKUP)))


@pytest.mark.parametrize("render", [as_text, as_markdown, as_json, as_html, as_csv, as_ris])
def test_no_control_character_gets_through(view_with, render):
    text = render(view_with(CONTROLS)).removeprefix("\ufeff")
    assert all(line.isprintable() for line in text.replace("\r\n", "\n").split("\n"))


@given(st.text(alphabet=st.sampled_from("ab1. )(\\`*_[]<>&#;!|~-+=:/\n\t") | st.characters()))
def test_any_text_renders_from_markdown_as_itself(text):
    (line,) = MARKDOWN.parse(f"- {markdown_text(text + 'x')}")[3:-3]
    assert {token.type for token in line.children} == {"text"}
    assert "".join(token.content for token in line.children) == one_line(text + "x")


@pytest.mark.parametrize("text", ["1. First", "12) Second", "- dash", "+ plus", "> quote", "---"])
def test_a_sentence_cannot_open_a_markdown_block(text):
    assert [token.type for token in MARKDOWN.parse(markdown_text(text))][0:1] == ["paragraph_open"]


@given(st.text())
def test_json_lines_keep_the_text_exactly_on_one_line(text):
    (line,) = json_line(text).splitlines()
    assert json.loads(line) == text


def test_the_evidence_table_has_a_row_for_each_quoted_finding(view):
    columns = ("study", "year", "design", "size", "quoted finding")
    assert [tuple(row[name] for name in columns) for row in rows_of(view)] == [
        ("99000001", "2019", "trial", "1200", "Velotriptan reduced migraine days (p < 0.01)."),
        ("99000001", "2019", "trial", "1200", "Velotriptan should be stopped if nausea persists."),
        ("12345678", "", "", "", "Velotriptan reduced migraine days in older adults."),
    ]
    assert "2026-05-04" in rows_of(view)[0]["search"]


@pytest.mark.parametrize("formula", ["=1+1", "+1", "-1+1", "@SUM(A1)", "\t\r =1+1"])
def test_a_formula_stays_text(view_with, formula):
    (row,) = rows_of(view_with(formula))
    assert row["title"] == f"'{formula.strip()}"
    assert not any(cell.startswith(tuple("=+-@\t\r")) for cell in row.values())


def test_the_cited_records_read_back(view):
    assert read_bytes(as_ris(view).encode(), "cited.ris") == [one.document for one in view.evidence]
    assert "2026-05-04" in as_ris(view)


def test_a_line_of_an_abstract_cannot_end_its_record(view):
    cited = view.evidence[1]
    forged = replace(cited.document, abstract="One.\nER  - \nTY  - JOUR\nTI  - Forged")
    forging = replace(view, evidence=(replace(cited, document=forged),))
    assert [one.title for one in read_bytes(as_ris(forging).encode(), "a.ris")] == ["A cohort"]
