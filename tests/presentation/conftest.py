import pytest

from ebmsum.documents.document import Document
from ebmsum.documents.pubmed import Search
from ebmsum.presentation.view import view_of
from ebmsum.systems.summariser import Answer, AnswerSentence, Candidate, Skipped, Source, Study

HELPS = "Velotriptan reduced migraine days (p < 0.01)."
AGREES = "Velotriptan reduced migraine days in older adults."
HARMS = "Velotriptan should be stopped if nausea persists."
FILLER = "Diaries were kept for a week. " * 150


@pytest.fixture
def view():
    """Two studies: one from PubMed, and one whose id merely looks like a PMID."""
    trial = Document(
        "99000001",
        f"METHODS: {FILLER.strip()}\nRESULTS: {HELPS} {HARMS}",
        "A trial of velotriptan",
        pmid="99000001",
        doi="10.1000/trial",
        year=2019,
        journal="Invented Journal",
        authors=("Example, A", "Muster, B"),
        publication_types=("Randomized Controlled Trial", "Journal Article"),
        mesh_headings=("Humans",),
        notices=("Erratum in: Invented Journal 2020",),
    )
    cohort = Document("12345678", FILLER + AGREES, "A cohort")
    both = (Source(trial.id, HELPS), Source(cohort.id, AGREES))
    answer = Answer(
        "ask",
        "Does velotriptan prevent migraine?",
        True,
        (
            AnswerSentence("Velotriptan reduced migraine days.", both, "finding", strength="B"),
            AnswerSentence(HARMS, (Source(trial.id, HARMS),), "recommendation", "harm"),
        ),
        (
            Study(cohort.id, cohort.title),
            Study(
                trial.id, trial.title, 2019, "trial", 1200, "adults", "placebo", ("has an erratum",)
            ),
        ),
        ("None of these documents mentions children.",),
        (
            *(Skipped(f"far{n}", f"Other matter {n}", "off topic") for n in range(30)),
            *(Skipped(f"bare{n}", f"Guideline {n}", "no abstract") for n in range(30)),
        ),
        (Candidate(trial.id, "Diaries were kept.", {"merit": 0.25}, False, "states no finding"),),
    )
    return view_of(answer, [cohort, trial], Search("velotriptan", "2026-05-04", 1234))


@pytest.fixture
def view_with():
    """A view in which every piece of the user's text is the given one."""

    def build(text):
        answer = Answer(
            "ask",
            text,
            True,
            (AnswerSentence(text, (Source(text, f"{text} too"),)),),
            (Study(text, text, None, text, None, text, text, (text,)),),
            (text,),
            (Skipped(text, text, f"duplicate of {text}"),),
            (Candidate(text, text, {}, True, text),),
        )
        document = Document(text, f"{text} {text} too", text, pmid=text, journal=text)
        return view_of(answer, [document], Search(text, "2026-05-04", 1))

    return build
