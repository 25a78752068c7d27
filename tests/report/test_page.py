"""The report's content. In these runs a system scores a fixed multiple of each item's base."""

import base64
import csv
import os
import re
import subprocess
import sys
from dataclasses import replace

import pytest
from lxml import etree, html

from ebmsum.digests import dependencies, module_file
from ebmsum.errors import EbmsumError
from ebmsum.records import write_records
from ebmsum.systems.summariser import Answer, AnswerSentence, Skipped


def rows(run, name):
    with (run.tables / f"{name}.tsv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def keyed(run, name):
    return {next(iter(row.values())): row for row in rows(run, name)}


def test_scores_are_by_split_with_intervals_lengths_and_the_oracle_last(full):
    test = keyed(full, "ebm-scores-question-test")
    assert list(test)[:2] == ["findings", "findings@short"]
    assert list(test)[-2:] == ["wordgraph-paper", "oracle"]
    ours = test["findings"]
    assert [ours[f"ROUGE-2{end}"] for end in ("", " low", " high")] == ["0.3"] * 3
    assert (ours["Words"], ours["Findings share"], ours["ROUGE-2, novel"]) == (
        "30.0",
        "0.75",
        "0.3",
    )
    assert keyed(full, "ebm-scores-question-dev")["findings"]["ROUGE-2"] == "0.15"
    assert test["oracle"]["System caution"] == "reads the reference"
    assert test["wordgraph-paper"]["System caution"] == "unchecked"
    assert "mine" in test


def test_pairs_are_against_sumy_and_on_sarkers_task_against_random(full):
    question, abstract = (keyed(full, f"ebm-paired-{t}-test") for t in ("question", "abstract"))
    assert "sumy" not in question and "random" not in abstract
    assert question["findings"]["ROUGE-2, ratio"] == "1.5"
    assert abstract["sarker"]["ROUGE-L, difference"] == "0.02"


def test_a_claim_holds_is_reversed_or_is_not_shown_by_its_paired_test(full):
    verdicts = [row["Verdict"] for row in rows(full, "ebm-claims-test")]
    # The word graph thrice, tail, Sarker, then terminology only and WordNet only.
    assert verdicts == [*["reversed"] * 3, "not shown", "holds", "reversed", "holds"]


def test_table_4_has_the_published_scores_and_the_margins_that_the_paper_claims(full):
    scores = keyed(full, "ebm-table4-rouge-test")
    assert scores["wordgraph-paper"]["ROUGE-1, published"] == "0.3985"
    assert (scores["sumy"]["ROUGE-2, published"], scores["sumy"]["ROUGE-2, here"]) == (
        "0.2069",
        "0.2",
    )
    assert (scores["head"]["ROUGE-1, published"], scores["head"]["ROUGE-1, here"]) == ("0.271", "")
    margins = keyed(full, "ebm-table4-margins-test")["wordgraph-paper"]
    claimed = [margins[f"ROUGE-{n}, published"] for n in ("1", "2", "SU4")]
    assert [round(float(ratio), 2) for ratio in claimed] == [1.17, 1.18, 1.17]
    assert margins["ROUGE-1, here"] == "0.8"


def test_table_2_aligns_our_mentions_with_metamaps_and_says_which_are_kept(full):
    table = keyed(full, "ebm-table2-concepts")
    ours = {name: (row["Ours, concept"], row["Ours, kept"]) for name, row in table.items()}
    assert ours["Risk"] == ("Risk", "no")
    assert ours["Hospitalized Patients"] == ("Patients", "no")
    assert ours["Hemorrhage"] == ("Bleed", "yes")
    assert ours["Major"] == ours["Warfarin"] == ("", "")
    assert ours[""] == ("Stray", "yes")


def test_table_3_has_every_systems_answer_and_no_formula(full):
    table = keyed(full, "ebm-table3-answers")
    assert len(table) == 9
    assert table["reference"]["Answer"] == "Reference 0."
    assert table["sumy"]["Answer"] == f"'=1+1 {full.markup} Rest helped"
    assert table["sumy"]["Sources"] == "99000, 12345"


def test_counts_show_what_is_missing_and_what_the_splits_share(full):
    counts = {name: row["Number"] for name, row in keyed(full, "ebm-counts").items()}
    assert counts["Abstracts shared across splits"] == "1"
    assert counts["Documents with no abstract"] == counts["Cited documents with no file"] == "1"
    assert keyed(full, "ebm-items")["question"]["Left out"] == "1"
    questions = keyed(full, "ebm-table1-corpus")["Questions"]
    assert (questions["Published"], questions["Here"]) == ("456", "25")


def test_sarkers_results_and_weights_stand_beside_the_published_ones(full):
    row = keyed(full, "ebm-sarker-results-test")["sarker"]
    assert list(row.values())[2:] == [
        *("PD", "0.166", "0.162", "0.17", "0.22", "0.22", "0.22", "97.3", "96.5")
    ]
    length = keyed(full, "ebm-sarker-weights")["length"]
    assert (length["Published"], length["Retuned"]) == ("0.8", "0.4")


def test_experiments_are_tested_against_the_whole_system_and_longtext_stands_apart(full):
    assert keyed(full, "ebm-resources")["WordNet only"]["ROUGE-1, difference"] == "-0.04"
    ablations = keyed(full, "ebm-ablations")
    assert "no clustering" in ablations and not any("longtext" in name for name in ablations)
    assert next(iter(keyed(full, "ebm-longtext"))) == "sumy@longtext"
    assert keyed(full, "ebm-figure2-sweeps")["0.3"]["ROUGE-1, as μ"] == "0.125"
    assert "highest at 0.3;" in full.html


def test_a_variant_stands_beside_the_default_with_what_it_changes(full):
    changed = {"Key": "budget.sentences", "Default": "3", "short": "2"}
    assert rows(full, "ebm-variant-short-settings") == [changed]
    [row] = rows(full, "ebm-variant-short-scores-test")
    assert (row["Score, default"], row["Score, short"], row["Difference"]) == (
        "0.3",
        "0.24",
        "-0.06",
    )


def test_every_table_on_the_page_is_a_tsv_and_a_latex_file(full):
    page = html.fromstring(full.html)
    names = page.xpath("//*[@class='file']/text()")
    assert len(names) == len(page.xpath("//table"))
    expected = [f"{name}.{kind}" for name in names for kind in ("tex", "tsv")]
    assert sorted(file.name for file in full.tables.iterdir()) == sorted(expected)


def test_the_example_comes_last_and_is_marked_in_every_table(full):
    assert html.fromstring(full.html).xpath("//@data-dataset") == ["ebm", "lab", "example"]
    for file in full.tables.iterdir():
        marked = "not medical evidence" in file.read_text("utf-8")
        assert marked == file.name.startswith("example-")


def test_every_picture_is_well_formed_svg(full):
    pictures = re.findall(r'src="data:image/svg\+xml;base64,([^"]+)"', full.html)
    texts = {text for one in pictures for text in etree.XML(base64.b64decode(one)).itertext()}
    assert {"<b>&", "Density", "μ, the weight of the terminology"} <= texts


def test_a_dataset_without_references_has_answers_and_no_scores(full):
    [lab] = html.fromstring(full.html).xpath("//*[@data-dataset='lab']")
    assert "answers and no scores" in lab.text_content()
    assert "Quillamine eased the swelling" in lab.text_content()
    assert not lab.xpath(".//*[@data-split]")


def test_the_example_alone_says_what_is_missing_and_how_to_get_it(new_run):
    run = new_run()
    run.dataset("example", run.questions[3:4], {"question": ["head"], "snip": []})
    run.path("example/word_graph.json").write_text("null")
    run.report()
    for said in (
        *("--config ebm=DIR", "snakemake --cores 8 experiments", "lacks that question"),
        *("Figure 1 is not drawn", "the open terminology"),
    ):
        assert said in run.html
    assert not list(run.tables.glob("*paired*"))


def test_a_task_with_no_item_in_a_split_says_so(new_run):
    run = new_run()
    bare = [replace(one, snips=()) for one in run.questions[1:8]]
    run.dataset("example", [run.questions[0], *bare], {"question": ["tail"], "abstract": ["l3"]})
    assert "has no scored item in" in run.experiments("example", []).report().html
    assert "this dataset has no scored question" in run.html


def test_a_licensed_release_is_named(new_run):
    run = new_run(umls="META").dataset("example", systems={"question": ["head"]}, scored=False)
    assert "a licensed UMLS release (2031AA)" in run.report().html
    assert "open terminology" not in run.html


def test_a_malformed_answer_is_reported_with_its_place(new_run):
    run = new_run().dataset("example", systems={"question": ["mine"]}, scored=False)
    run.inputs[-1].write_text('{"id": "3"}\n')
    with pytest.raises(EbmsumError, match=r"mine/summaries.jsonl:1: .*missing required field"):
        run.report()


def test_another_process_writes_the_same_bytes(full, tmp_path):
    (tmp_path / "matplotlibrc").write_text("font.size: 30\nlines.linewidth: 9\n")
    script = (
        "import sys; from pathlib import Path; from ebmsum.report.page import write_report;"
        "write_report(list(map(Path, sys.argv[1:])), Path('report.html'), Path('tables'))"
    )
    environment = os.environ | {"PYTHONHASHSEED": "7"}
    command = [sys.executable, "-c", script, *full.inputs]
    subprocess.run(command, cwd=tmp_path, env=environment, check=True)
    for file in (full.page, *full.tables.iterdir()):
        assert (tmp_path / file.relative_to(full.folder)).read_bytes() == file.read_bytes()


def test_editing_any_template_or_published_figure_reruns_the_rule():
    page = module_file("ebmsum.report.page")
    used = dependencies([page])
    assert set((page.parent / "templates").iterdir()) <= used
    assert "published.yaml" in {file.name for file in used}


def test_a_declined_answer_keeps_its_notes_and_names_what_was_left_out(new_run):
    run = new_run().dataset("example", systems={"question": ["mine"]}, scored=False)
    skipped = [
        Skipped("r1", "", "retracted"),
        *(Skipped(f"o{n}", "", "off topic") for n in range(40)),
    ]
    said = (AnswerSentence("Never shown.", ()),)
    write_records(
        run.inputs[-1], [Answer("3", "", False, said, (), ("None fits.",), tuple(skipped))]
    )
    run.report()
    for note in ("None fits.", "Left out r1: retracted", "Left out 40 records: off topic"):
        assert note in run.html
    assert "Never shown." not in run.html
