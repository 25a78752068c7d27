import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qsl

import pytest


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        form = dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"] or 0)).decode()))
        self.server.requests.append((self.path, form))
        reply = self.server.replies.pop(0) if self.server.replies else as_pubmed(self.path, form)
        status, body, headers = (*reply, {})[:3]
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    do_GET = do_POST

    def log_message(self, *_):
        pass


def as_pubmed(path, form):
    """A PubMed that holds the PMIDs 1 to 1,200, all of which match any search."""
    if path == "/esearch.fcgi":
        page = range(1, 1201)[int(form["retstart"]) :][: int(form["retmax"])]
        ids = ", ".join(f'"{pmid}"' for pmid in page)
        return 200, f'{{"esearchresult": {{"count": "1200", "idlist": [{ids}]}}}}'.encode()
    records = "".join(
        f"<PubmedArticle><PMID>{pmid}</PMID><Abstract><AbstractText>Trial {pmid} worked."
        "</AbstractText></Abstract></PubmedArticle>"
        for pmid in sorted(map(int, form["id"].split(",")))
        if pmid <= 1200
    )
    return 200, f"<PubmedArticleSet>{records}</PubmedArticleSet>".encode()


@pytest.fixture
def server(monkeypatch, tmp_path):
    """A loopback server that gives its queued `replies` first, and then acts as PubMed.

    `pauses` collects the client's waits, which are not sat through.
    """
    with HTTPServer(("127.0.0.1", 0), Handler) as local:
        local.url = f"http://127.0.0.1:{local.server_port}"
        local.requests, local.replies, local.pauses = [], [], []
        monkeypatch.setenv("EBMSUM_EUTILS_URL", local.url)
        monkeypatch.setenv("EBMSUM_CACHE", str(tmp_path / "cache"))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.delenv("NCBI_API_KEY", raising=False)
        monkeypatch.setattr("time.sleep", local.pauses.append)
        threading.Thread(target=local.serve_forever, args=(0.01,), daemon=True).start()
        yield local
        local.shutdown()


@pytest.fixture
def corpus(tmp_path):
    """A two-question corpus in the EBM corpus's layout."""
    folder = tmp_path / "corpus"
    (folder / "Abstracts").mkdir(parents=True)
    (folder / "ClinicalInquiries.xml").write_text(
        """<ClinicalInquiries>
        <record id="1"><question> Does it
          work? </question><answer>
          <snip id="1"><sniptext>Yes.</sniptext><sor type="c"/>
            <long id="1_1"><longtext>A trial says so.</longtext>
              <ref id="11" abstract="Abstracts/11.xml"/>
              <ref id="1_NOT_FOUND" abstract="Abstracts/NO_ABSTRACT"/></long></snip>
          <snip id="2"><sniptext>Mostly.</sniptext><sor type=""/></snip></answer></record>
        <record id="2"><question>Is it safe?</question><answer>
          <snip id="1"><sniptext>No.</sniptext><sor type="A"/>
            <long id="1_1"><longtext>A letter.</longtext><ref id="22" abstract="Abstracts/22.xml"/>
            </long></snip></answer></record>
        </ClinicalInquiries>"""
    )
    abstract = """<abstract><abstracttext label="UNLABELLED"> Pain is common. </abstracttext>
        <abstracttext label="METHODS"> </abstracttext>
        <abstracttext label="RESULTS"> It fell.(ABSTRACT TRUNCATED AT 250 WORDS) </abstracttext>
        </abstract>"""
    for pmid, inside in (("11", abstract), ("22", "")):
        (folder / "Abstracts" / f"{pmid}.xml").write_text(
            f"<pubmedarticleset><pubmedarticle><medlinecitation><pmid>\n {pmid}\n </pmid>"
            f"<pubDate><year> 1995 </year></pubDate><articletitle> T </articletitle>{inside}"
            "</medlinecitation></pubmedarticle></pubmedarticleset>"
        )
    return folder
