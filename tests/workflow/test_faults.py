"""After a fault, the next run recovers and gives the results of an undisturbed one."""

import os
import resource
import signal
import subprocess
import time

import pytest

STAGES = ("build_concept_index", "tag_sentences", "compute_signatures", "compress_clusters")


def kill_during(lab, rule):
    """Start a run, and kill it with all its jobs once a job of `rule` has opened its log."""
    process = subprocess.Popen(
        lab.command("--rerun-incomplete"),
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
        **lab.options(),
    )
    while not any((lab.folder / "logs" / rule).rglob("*.log")):
        assert process.poll() is None, f"the run ended before {rule}"
        time.sleep(0.005)
    os.killpg(process.pid, signal.SIGKILL)
    process.wait()


def test_a_run_killed_at_one_stage_after_another_recovers(finished, tmp_path):
    lab = finished.unbuilt(tmp_path / "killed")
    for rule in STAGES:
        kill_during(lab, rule)
        lab.run("--unlock")
    lab.run("--rerun-incomplete")
    assert lab.results() == finished.results()


def test_a_change_that_met_a_full_disk_is_carried_out_by_the_next_run(lab, finished, tmp_path):
    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (2**20, 2**20))

    undisturbed = lab.copied(tmp_path / "undisturbed")
    for one in (lab, undisturbed):
        one.configure(pos_lm={"order": 6})
    undisturbed.run()
    failed = lab.attempt(preexec_fn=limit_file_size)
    assert failed.returncode != 0
    assert "the disk is full" in failed.stdout
    lab.run()
    assert lab.results() == undisturbed.results() != finished.results()


@pytest.mark.parametrize(
    ("argument", "message"),
    [
        ("ebm=nowhere", "config: ebm: there is no file or folder nowhere"),
        ("ebm=META", "ClinicalInquiries.xml"),
        ("compresion={eta: 1}", "unknown key compresion. Did you mean compression?"),
    ],
)
def test_a_wrong_config_stops_with_one_message(lab, argument, message):
    failed = lab.attempt("--config", argument)
    assert failed.returncode != 0
    assert failed.stdout.count(message) == 1
    assert "Traceback" not in failed.stdout


def test_a_malformed_file_stops_with_a_message_that_names_it(lab):
    with (lab.folder / "META" / "MRREL.RRF").open("a") as table:
        table.write("C0000001|A1|\n")
    failed = lab.attempt()
    assert failed.returncode != 0
    assert any("MRREL.RRF" in line and "line 12" in line for line in failed.stdout.splitlines())
    assert "Traceback" not in failed.stdout
