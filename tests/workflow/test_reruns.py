"""A change reruns just what depends on it, and gives what a clean build gives."""

import os
from contextlib import contextmanager

import pytest

SCORING = {"assemble_summaries": 1, "score_answers": 1, "tabulate_scores": 1}


def twice(*rules):
    """One job for each of the dataset's two shards."""
    return dict.fromkeys(rules, 2)


@pytest.fixture
def clean_results(lab, tmp_path):
    def build(cores=2):
        clean = lab.unbuilt(tmp_path / "clean")
        clean.run(cores=cores)
        return clean.results()

    return build


@contextmanager
def edited(path, old, new):
    """An edit that keeps the file's time, so that only its content can give it away."""
    text, status = path.read_text(), path.stat()
    assert old in text
    try:
        path.write_text(text.replace(old, new, 1))
        os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))
        yield
    finally:
        path.write_text(text)
        os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))


def test_a_second_run_does_nothing(lab):
    assert "Nothing to be done" in lab.run()


def test_changing_eta_reruns_only_compression_and_what_follows(lab, finished, clean_results):
    lab.configure(compression={"eta": 1.0})
    assert lab.jobs() == twice("compress_clusters") | SCORING
    assert lab.results() != finished.results()
    # The clean build has another number of cores, which must change no byte.
    assert lab.results() == clean_results(cores=1)


def test_changing_mu_recomputes_no_signature(lab):
    jobs = lab.jobs("--dry-run", "--config", "similarity={mu: 0.2}")
    assert jobs == twice("rank_sentences", "cluster_sentences", "compress_clusters") | SCORING


def test_editing_one_question_retags_only_its_shard(lab, finished, clean_results):
    with edited(lab.folder / "mes questions.jsonl", "placebo", "aspirin"):
        jobs = lab.jobs()
        assert jobs["read_questions"] == jobs["tag_sentences"] == jobs["compute_signatures"] == 1
        assert lab.results() != finished.results()
        assert lab.results() == clean_results()


def test_a_changed_release_reruns_what_uses_it_and_no_tagging(lab, finished, clean_results):
    with edited(lab.folder / "META" / "MRCONSO.RRF", "|Placebo|", "|Symptoms|"):
        jobs = lab.jobs()
        assert {"build_concept_index", "map_concepts", "compute_signatures"} <= jobs.keys()
        assert not {"build_wordnet", "tag_sentences", "choose_senses", "summarise"} & jobs.keys()
        assert lab.results() != finished.results()
        assert lab.results() == clean_results()


def test_an_edited_module_reruns_the_rules_that_import_it(lab, finished, clean_results):
    module = lab.project / "workflow/ebmsum/compression/assembly.py"
    with edited(module, "-fmean(", "fmean("):
        assert lab.jobs() == SCORING
        assert lab.results() != finished.results()
        assert lab.results() == clean_results()


def test_an_edited_system_reruns_that_system_alone(lab):
    with edited(lab.project / "workflow/ebmsum/systems/lexrank.py", '"""', '"""Edited. '):
        assert lab.jobs("--dry-run") == {"summarise": 1, "score_answers": 1, "tabulate_scores": 1}


def test_editing_docs_or_an_unrelated_module_reruns_nothing(lab):
    with (
        edited(lab.project / "docs/safety.md", "#", "# Edited"),
        edited(lab.project / "workflow/ebmsum/systems/fastsum.py", '"""', '"""Edited. '),
        edited(lab.project / "workflow/ebmsum/api.py", '"""', '"""Edited. '),
    ):
        assert "Nothing to be done" in lab.run()


def test_a_variant_reuses_common_stages_and_answers_as_that_configuration_alone(lab, tmp_path):
    alone = lab.copied(tmp_path / "alone")
    alone.configure(compression={"eta": 1.0})
    alone.run()
    lab.configure(variants={"keys": {"compression": {"eta": 1.0}}})
    assert lab.jobs() == twice("compress_clusters") | SCORING
    assert lab.records("results/mine/question/wordgraph-paper@keys/summaries.jsonl") == (
        alone.records("results/mine/question/wordgraph-paper/summaries.jsonl")
    )
    scores = (lab.folder / "results/mine/scores.tsv").read_text()
    assert "wordgraph-paper@keys" in scores
    assert "lexrank@keys" not in scores
