import gzip
import io
import zipfile

import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ebmsum.errors import EbmsumError
from ebmsum.knowledge import rrf_rows
from ebmsum.knowledge.rrf import COLUMNS, Release

NAMES = ['2" "quoted', "naïve 症", "", "x" * 150, *(f"name {number}" for number in range(40))]
MRCONSO = "".join(
    f"C{number:07}|ENG|P|L1|PF|S1|Y|A1||||MSH|MH|D1|{name}|0|N||\n"
    for number, name in enumerate(NAMES)
).encode()
# The second cut falls inside a character.
CUTS = (0, 30, MRCONSO.index("症".encode()) + 1, len(MRCONSO))
PARTS = {f"MRCONSO.RRF.a{x}": MRCONSO[a:b] for x, a, b in zip("abc", CUTS, CUTS[1:], strict=False)}


@pytest.fixture(autouse=True, scope="module", params=[256, 1 << 16])
def block_bytes(request):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(rrf_rows, "BLOCK_BYTES", request.param)
        yield


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


def lay(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


def names(path):
    return pl.concat(Release(path).batches("MRCONSO", ["STR", "CUI"]))["STR"].to_list()


PACKED = [(f"2031AA/META/{name}.gz", gzip.compress(data, mtime=0)) for name, data in PARTS.items()]
NESTED = {"full/2-meta.nlm": zipped(dict(PACKED[1:])), "full/1-meta.nlm": zipped(dict(PACKED[:1]))}
LAYOUTS = {
    "plain": {"MRCONSO.RRF": MRCONSO},
    "above": {"2031AA/META/MRCONSO.RRF": MRCONSO, "2031AA/NET/SRDEF": b""},
    "gzipped": {"MRCONSO.RRF.gz": gzip.compress(MRCONSO)},
    "split": PARTS,
    "split and gzipped": dict(PACKED),
    "joined beside its parts": {**PARTS, "MRCONSO.RRF": MRCONSO},
    "unpacked full release": NESTED,
    "Windows": {"MRCONSO.RRF": b"\xef\xbb\xbf" + MRCONSO.replace(b"\n", b"\r\n")},
    "no last line end": {"MRCONSO.RRF": MRCONSO[:-1]},
    "blank lines": {"MRCONSO.RRF": MRCONSO.replace(b"\n", b"\n\n")},
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_folder_layout_gives_the_same_rows(tmp_path, layout):
    assert names(lay(tmp_path, LAYOUTS[layout])) == NAMES


@pytest.mark.parametrize("layout", ["above", "split and gzipped", "unpacked full release"])
def test_a_zip_is_read_in_place_and_is_the_only_path(tmp_path, layout):
    path = lay(tmp_path, {"umls.zip": zipped(LAYOUTS[layout])}) / "umls.zip"
    assert names(path) == NAMES
    assert Release(path).paths == [path]


def test_paths_leave_out_tables_that_are_never_read(tmp_path):
    lay(tmp_path, {**PARTS, "MRSAT.RRF": b""})
    assert [path.name for path in Release(tmp_path).paths] == list(PARTS)


@pytest.mark.parametrize(
    ("files", "version"),
    [
        ({"META/MRDOC.RRF": b"RELEASE|umls.release.name|release_info|2031AB|\n"}, "2031AB"),
        ({"release.dat": b"# x\r\numls.release.name=2030AA\r\n"}, "2030AA"),
        ({"META/MRSAB.RRF": b"|" * 9 + b"2029AB" + b"|" * 16 + b"\n" + b"|" * 25}, "2029AB"),
        ({}, "unknown"),
    ],
)
def test_the_version_comes_from_whichever_file_records_it(tmp_path, files, version):
    assert Release(lay(tmp_path, {"META/MRCONSO.RRF": MRCONSO, **files})).version == version


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (MRCONSO[:-9], "line 44: truncated after 14 of 18 columns"),
        (MRCONSO.replace(b"name 30|", b"name|30|"), "line 35: 19 columns"),
        (MRCONSO.replace(b"name 30|", b"").replace(b"name 31", b"|"), "line 35: 17 columns"),
        (MRCONSO.replace(b"name 30|", b"name\n30|"), "line 35: 14 columns"),
        (MRCONSO.replace(b"name 30|0|N||", b"name 30|0|N||x"), "line 35: text after"),
        (MRCONSO.replace(b"name 30", b"na\xefve"), "line 35: not UTF-8"),
        (b"\n\n" + MRCONSO + b"C1|\n", "line 47: 1 columns"),
        (b"x" * 100_000, "line 1: the line does not end"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_faulty_row_is_named_with_its_line(tmp_path, content, message):
    with pytest.raises(EbmsumError, match=f"MRCONSO.RRF, {message}"):
        names(lay(tmp_path, {"MRCONSO.RRF": content}))


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"MRCONSO.RRF.gz": gzip.compress(MRCONSO)[:-30]}, r"RRF.gz, line \d+: truncated"),
        ({"MRCONSO.RRF.gz": MRCONSO}, "RRF.gz, line 1: truncated or unreadable"),
        ({**PARTS, "MRCONSO.RRF.ad": b"|" * 18 + b"\n|\n"}, "RRF.ad, line 2: 1 columns"),
        (dict(PACKED[::2]), r"ac.gz: part \.ab should come here"),
        ({"umls.zip": zipped(LAYOUTS["plain"])[:-30]}, "umls.zip: not a whole zip"),
        ({"MRREL.RRF": b""}, "no MRCONSO.RRF here"),
        ({"a/MRCONSO.RRF": b"", "b/MRCONSO.RRF": b""}, "several releases"),
    ],
)
def test_a_damaged_release_is_named(tmp_path, files, message):
    with pytest.raises(EbmsumError, match=message):
        names(lay(tmp_path, files))


def test_a_missing_path_or_table_is_named(tmp_path):
    with pytest.raises(EbmsumError, match="nowhere: not found"):
        Release(tmp_path / "nowhere")
    with pytest.raises(EbmsumError, match=r"no MRSTY\.RRF here"):
        Release(lay(tmp_path, PARTS)).batches("MRSTY", ["CUI"])


def test_an_empty_table_gives_an_empty_frame(tmp_path):
    assert names(lay(tmp_path, {"MRCONSO.RRF": b""})) == []


def test_rows_that_span_the_scanners_stripes_stay_whole(tmp_path):
    assert names(lay(tmp_path, {"MRCONSO.RRF": MRCONSO * 40})) == NAMES * 40


@given(st.lists(st.lists(st.text('ab" é\\', max_size=18), min_size=6, max_size=6), max_size=30))
def test_any_fields_come_back_as_written(tmp_path_factory, rows):
    folder = tmp_path_factory.getbasetemp() / "fields"
    table = "".join("|".join(row) + "|\n" for row in rows).encode()
    release = Release(lay(folder, {"MRCONSO.RRF": b"", "MRSTY.RRF": table}))
    assert pl.concat(release.batches("MRSTY", COLUMNS["MRSTY"])).rows() == list(map(tuple, rows))


@given(st.lists(st.text("||||a", min_size=1, max_size=9), min_size=1, max_size=6))
def test_the_first_line_that_is_not_four_fields_is_reported(tmp_path_factory, lines):
    folder = tmp_path_factory.getbasetemp() / "faults"
    lay(folder, {"MRCONSO.RRF": b"", "MRDOC.RRF": "\n".join(lines).encode()})
    batches = Release(folder).batches("MRDOC", ["VALUE"])
    faults = [n for n, line in enumerate(lines, 1) if line.split("|")[4:] != [""]]
    if faults:
        with pytest.raises(EbmsumError, match=f"line {faults[0]}:"):
            list(batches)
    else:
        assert sum(map(len, batches)) == len(lines)


def test_the_layouts_are_those_of_a_real_release(data):
    rows = (line.split("|") for line in (data / "terminology/rrf/MRFILES.RRF").open())
    real = {row[0]: tuple(row[2].split(",")) for row in rows}
    assert {table: real[f"{table}.RRF"] for table in COLUMNS} == COLUMNS
    assert names(data / "terminology/rrf")[1] == "(131)I-MAA"
