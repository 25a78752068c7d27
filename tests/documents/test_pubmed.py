import datetime
import os

import pytest

from ebmsum.cache import cache_folder
from ebmsum.documents.pubmed import Search, fetch, search
from ebmsum.errors import EbmsumError


def test_records_come_in_the_order_asked_for_and_unknown_pmids_are_reported(server):
    documents, unknown = fetch(["7", "PMID: 3", "9999", "7"])
    assert [document.abstract for document in documents] == ["Trial 7 worked.", "Trial 3 worked."]
    assert unknown == ["9999"]


def test_anything_but_a_pmid_is_refused_before_a_request(server):
    with pytest.raises(EbmsumError, match="'10,x' is not a PMID"):
        fetch(["1", "10,x"])
    assert not server.requests


def test_a_search_is_paged_fetched_in_batches_and_recorded(server):
    documents, record = search("warts & pain", 1100)
    assert [document.pmid for document in documents] == [str(n) for n in range(1, 1101)]
    assert record == Search("warts & pain", datetime.date.today().isoformat(), 1200)
    forms = [form for _, form in server.requests]
    assert [(form["retstart"], form["retmax"]) for form in forms[:2]] == [
        ("0", "1000"),
        ("1000", "100"),
    ]
    assert [form["id"].count(",") + 1 for form in forms[2:]] == [200] * 5 + [100]


def test_a_search_may_find_nothing(server):
    server.replies = [(200, b'{"esearchresult": {"count": "0", "idlist": []}}')]
    documents, record = search("nonsense", 20)
    assert (documents, record.total, len(server.requests)) == ([], 0, 1)


@pytest.mark.parametrize(("key", "per_second"), [("", 3), ("made-up-key", 10)])
def test_requests_keep_to_the_rate_that_ncbi_allows(server, monkeypatch, key, per_second):
    monkeypatch.setenv("NCBI_API_KEY", key)
    search("warts", 5)
    assert len(server.pauses) == len(server.requests)
    assert all(1 <= pause * per_second < 1.5 for pause in server.pauses)
    assert all(form.get("api_key", "") == key for _, form in server.requests)


def test_the_cache_answers_until_it_expires(server):
    first = search("warts", 5)
    assert (search("warts", 5), fetch(["2"])[0]) == (first, first[0][1:2])
    assert len(server.requests) == 2
    for file in cache_folder().rglob("*.json"):
        os.utime(file, (0, 0))
    assert search("warts", 5) == first
    assert len(server.requests) == 4


def test_passing_faults_are_retried_after_the_wait_that_the_server_asks_for(server):
    server.replies = [
        (429, b"{}", {"Retry-After": 7}),
        (502, b""),
        (200, b"<PubmedArticleSet><Pubmed"),
        (200, b"<Pub", {"Content-Length": 99}),
    ]
    assert fetch(["1"])[0][0].pmid == "1"
    assert 7 in server.pauses


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        ((503, b"Down"), "HTTP 503"),
        ((200, b""), "not a search result"),
        ((200, b'{"esearchresult": {"ERROR": "Invalid\nquery"}}'), "Invalid query"),
    ],
)
def test_a_lasting_fault_is_reported_and_not_cached(server, reply, cause):
    server.replies = [reply] * 5
    with pytest.raises(EbmsumError, match=cause):
        search("warts", 5)
    assert search("warts", 5)[0]


def test_an_error_in_place_of_records_is_not_taken_for_unknown_pmids(server):
    server.replies = [(200, b"<eFetchResult><ERROR>Backend failed</ERROR></eFetchResult>")] * 5
    with pytest.raises(EbmsumError, match="Backend failed"):
        fetch(["1"])


def test_the_api_key_reaches_neither_a_message_nor_the_cache(server, monkeypatch):
    monkeypatch.setenv("NCBI_API_KEY", "made-up-key")
    server.replies = [(400, b'{"error": "API key invalid", "api-key": "made-up-key"}')]
    with pytest.raises(EbmsumError, match="API key invalid") as error:
        fetch(["1"])
    assert "made-up-key" not in str(error.value)
    assert len(server.requests) == 1
    search("warts", 2)
    assert not any("made-up-key" in file.read_text() for file in cache_folder().rglob("*.json"))
