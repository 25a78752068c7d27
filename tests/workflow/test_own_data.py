"""A lab's own questions, and the corpus download."""

import io
import shutil
import threading
import zipfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from ebmsum.bundle import EXAMPLE

INDEX = """<ClinicalInquiries><record id="1"><question>Does rest help?</question><answer>
<snip id="1"><sniptext>Rest helps.</sniptext><sor type="B"/><long id="1_1">
<longtext>A trial found that rest helped.</longtext><ref id="11" abstract="Abstracts/11.xml"/>
<ref id="12" abstract="Abstracts/12.xml"/></long></snip></answer></record></ClinicalInquiries>"""
ABSTRACT = """<pubmedarticleset><pubmedarticle><medlinecitation><pmid>11</pmid><article>
<articletitle>Rest</articletitle><abstract><abstracttext>Rest helped most patients.</abstracttext>
</abstract></article></medlinecitation></pubmedarticle></pubmedarticleset>"""


def test_a_sheet_without_references_yields_answers_and_no_scores(empty_lab):
    lab = empty_lab()
    shutil.copy(EXAMPLE.with_name("search.ris"), lab.folder)
    question = "Does velotriptan prevent migraine attacks in adults?"
    (lab.folder / "sheet.csv").write_text(f"question,files\n{question},search.ris\n")
    lab.configure(datasets={"mine": "sheet.csv"})
    planned = lab.run("--dry-run")
    assert "results/mine/question/findings/summaries.jsonl" in planned
    assert "results/mine/scores.tsv" not in planned
    assert "results/mine/question/oracle" not in planned
    lab.run("results/mine/question/findings/summaries.jsonl")
    (answer,) = lab.records("results/mine/question/findings/summaries.jsonl")
    assert answer["answered"]
    assert "velotriptan" in answer["sentences"][0]["text"].lower()


def test_the_downloaded_corpus_is_found_and_its_missing_abstract_counted(empty_lab, tmp_path):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zipped:
        zipped.writestr("corpus/ClinicalInquiries.xml", INDEX)
        zipped.writestr("corpus/Abstracts/11.xml", ABSTRACT)
    (tmp_path / "corpus.zip").write_bytes(archive.getvalue())
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    lab = empty_lab()
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        lab.configure(corpus_url=f"http://127.0.0.1:{server.server_port}/corpus.zip")
        lab.run("download_corpus")
        server.shutdown()
    assert "1 were not found" in lab.run("results/ebm/counts.json")
