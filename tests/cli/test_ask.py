import datetime
import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from urllib.parse import parse_qs

import pytest

from ebmsum import read

QUESTION = "Does velotriptan prevent migraine attacks in adults?"
ASK = ("ask", QUESTION, "search.ris")
ARTICLE = """<PubmedArticle><MedlineCitation><PMID>99000001</PMID><Article>
<ArticleTitle>Velotriptan for migraine in adults.</ArticleTitle><Abstract>
<AbstractText Label="CONCLUSIONS">Velotriptan prevented migraine attacks in adults.</AbstractText>
</Abstract></Article></MedlineCitation></PubmedArticle>"""


class PubMed(BaseHTTPRequestHandler):
    """Knows one record, which is the first of 40 matches for "velotriptan"."""

    def do_POST(self):
        fields = parse_qs(self.rfile.read(int(self.headers["Content-Length"])).decode())
        if "term" in fields:
            ids = ["99000001"] if fields["term"] == ["velotriptan"] else []
            body = json.dumps({"esearchresult": {"count": str(40 * len(ids)), "idlist": ids}})
        else:
            body = f"<PubmedArticleSet>{ARTICLE}</PubmedArticleSet>"
        self.send_response(200)
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def pubmed(folder, monkeypatch):
    with HTTPServer(("127.0.0.1", 0), PubMed) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("EBMSUM_EUTILS_URL", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("EBMSUM_CACHE", str(folder / "cache"))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield ("--system", "lexrank")
        server.shutdown()


def test_an_answer_cites_its_sources_and_says_nothing_on_standard_error(ebmsum):
    status, out, err = ebmsum(*ASK)
    assert (status, err) == (0, "")
    assert out.startswith(QUESTION) and "[1]" in out and "Evidence" in out


def test_options_may_stand_anywhere(ebmsum):
    options = ("--format", "json", "--sentences", 1, "--exclude", "invented-1c")
    answer = json.loads(ebmsum("ask", QUESTION, *options, "search.ris").out)
    assert len(answer["sentences"]) == 1
    assert ("invented-1c", "excluded on request") in {
        (record["id"], record["reason"]) for record in answer["skipped"]
    }


def test_a_study_in_two_files_is_cited_once(ebmsum):
    once, twice = (
        json.loads(ebmsum(*ASK, *more, "--format", "json").out) for more in ((), ["search.ris"])
    )
    assert twice["sentences"] == once["sentences"]
    assert len(twice["skipped"]) == len(once["skipped"]) + len(read("search.ris"))


def test_a_declined_answer_is_no_error(ebmsum):
    status, out, _ = ebmsum("ask", "Does zinc cure plantar warts?", "search.ris")
    assert status == 0
    assert "No answer from these documents." in out


def test_the_exports_hold_the_cited_studies(ebmsum):
    out = ebmsum(*ASK, "--format", "json", "--csv", "table.csv", "--ris", "cited.ris").out
    ids = [study["id"] for study in json.loads(out)["studies"]]
    assert [record.id for record in read("cited.ris")] == ids
    assert all(id in Path("table.csv").read_text("utf-8") for id in ids)


@pytest.mark.parametrize("source", ["search.ris", "."])
@pytest.mark.parametrize("option", ["--csv", "--ris"])
def test_an_output_never_overwrites_an_input_under_any_name(ebmsum, option, source):
    before = Path("search.ris").read_bytes()
    Path(".link").symlink_to("search.ris")
    status, _, err = ebmsum("ask", QUESTION, source, option, ".link")
    assert status == 1 and "is also an input" in err
    assert Path("search.ris").read_bytes() == before


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((QUESTION, "missing.ris"), "missing.ris: no such file"),
        ((QUESTION, "empty.ris"), "empty.ris"),
        ((QUESTION, "titles.jsonl"), "titles.jsonl: no abstracts"),
        ((QUESTION, "line\nbreak\x1b[2J"), "no such file"),
        (("", "search.ris"), "question is empty"),
        (("search.ris",), "the question comes first"),
        ((), "required: QUESTION"),
        ((*ASK[1:], "--format", "pdf"), "invalid choice"),
        ((*ASK[1:], "--system", "sumy"), "Choose from findings"),
        ((*ASK[1:], "--words", "-3"), "words: expected a whole number"),
        ((*ASK[1:], "--exclude", "nobody"), "no record has the id"),
        ((*ASK[1:], "--csv", "no/folder.csv"), "no/folder.csv: cannot be written"),
        ((*ASK[1:], "--csv", "out", "--ris", "./out"), "the same file"),
    ],
)
def test_a_fault_is_one_line_and_no_answer(ebmsum, arguments, message):
    Path("empty.ris").touch()
    Path("titles.jsonl").write_text('{"id": "1", "title": "A guideline"}')
    status, out, err = ebmsum("ask", *arguments)
    assert status in (1, 2) and not out
    assert message in err
    assert err.removesuffix("\n").isprintable()


@pytest.mark.parametrize("format", ["text", "markdown", "json", "html"])
def test_a_search_is_recorded_with_its_date_and_count(ebmsum, pubmed, format):
    search = ("--search", "velotriptan", "--limit", 1)
    status, out, _ = ebmsum("ask", QUESTION, *pubmed, *search, "--format", format)
    assert status == 0
    assert datetime.date.today().isoformat() in out
    assert "best 1 of" in out and "40 matches" in out
    assert "Velotriptan prevented migraine attacks in adults." in out


def test_a_search_with_no_match_is_declined_and_still_recorded(ebmsum, pubmed):
    answer = json.loads(ebmsum("ask", QUESTION, *pubmed, "--search", "x", "--format", "json").out)
    assert not answer["answered"]
    assert answer["search"]["total"] == 0


def test_a_pmid_that_pubmed_lacks_is_listed(ebmsum, pubmed):
    out = ebmsum("ask", QUESTION, *pubmed, "--pmids", "PMID: 99000001, 99000002").out
    assert "PMID 99000001" in out
    assert "not found in PubMed (1)\n- 99000002" in out


def test_a_bad_pmid_is_named(ebmsum, pubmed):
    assert "'abc' is not a PMID" in ebmsum("ask", QUESTION, *pubmed, "--pmids", "abc").err
