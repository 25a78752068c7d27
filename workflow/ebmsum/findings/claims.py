"""What a sentence does, and whether it can be read alone, by its wording.

Every pattern reads lower-case text.
"""

import re

from ebmsum.evidence.cues import NEGATION, any_word, folded
from ebmsum.text.stems import content_stems

FINDING, RECOMMENDATION = "finding", "recommendation"
_FEWEST_WORDS = 4

_PAPER = (
    r"(?:article|paper|review|report|stud(?:y|ies)|trial|statement|guidelines?|document|chapter"
    r"|overview|update|analysis|work|summary|parameter|investigation|survey|manuscript|monograph)"
)
_AIM = re.compile(
    r"\b(?:aims?|purposes?|objectives?|goals?|intent|focus) (?:of (?:this|the|our) (?:[\w-]+ ){0,3}?"
    rf"{_PAPER}|was to|were to)|^(?:the |our )?(?:\w+ )?(?:aims?|purposes?|objectives?) (?:is|are|was)"
    r"|^(?:in order )?to (?!date|our|the|a\b|an\b|summari|conclude|sum\b|avoid|prevent|reduce|minimi)"
    r"(?!.*\b(?:should|must|needed to|recommend))"
    r"|\b(?:we|authors?|study|trial) (?:\w+ )?(?:sought|aimed|aims?|hypothesi[sz]ed?|set out)\b"
    r"|\b(?:was|were) (?:designed|undertaken|conducted|performed|done|carried out) (?:in order )?to\b"
)
_POINTER = re.compile(
    rf"\b(?:this|the present|the following|the current|our|^the) (?:[\w-]+ ){{0,3}}?{_PAPER} (?:\w+ly |also "
    r"|will |then )?(?:review|discuss|describe|summari[sz]e|present|examine|outline|focus|address"
    r"|explore|update|cover|evaluate|assesse?|compare|include|consider|highlight|offer|report"
    r"|provide(?!s? (?:\w+ )?(?:evidence|support))|contain|detail|is (?:intended|based|an? ))"
    r"|\b(?:is|are|be|been) (?:\w+ly |also |then )?(?:discussed|reviewed|presented|outlined|described"
    r"|summari[sz]ed|provided|addressed|highlighted|explored|detailed|listed|emphasi[sz]ed)"
    r"(?:\W*$| (?:here|below|in (?:this|the|detail)|with|along|and|as well|for|on))"
    r"|\b(?:we|authors?|^i) (?:\w+ly |also |will |here )?(?:discuss|review|describe|present|outline"
    r"|summari[sz]e|report (?:on|a|the|two|three|our)|provide|examine)s?\b"
    r"|\b(?:recommendations|guidelines|suggestions) (?:\w+ ){0,8}(?:are|were) (?:\w+ly )?(?:made|given"
    r"|offered|developed|graded|formulated|included|proposed|based)\b|https?:|www\.|©|copyright"
    r"|\b(?:is|are) (?:listed|shown|given) in\b|\bas follows\b|\bthe following\W*$"
)
_RESEARCH = (
    r"(?:research|stud(?:y|ies)|trials?|rcts?|investigations?|work|data|evidence|confirmation)"
)
_MORE_RESEARCH = re.compile(
    rf"\b{_RESEARCH}\b[^;]{{0,170}}?\b(?:is|are|be|seems?|remains?) (?:\w+ly |still |now |also "
    r"|therefore )?(?:needed|required|warranted|necessary|indicated|justified|awaited|under ?way"
    r"|ongoing|essential|recommended|conducted|undertaken|encouraged)\b"
    rf"|\bneed (?:for|of) [^;]{{0,70}}?\b{_RESEARCH}|\b{_RESEARCH} (?:should|must|needs? to)\b"
    r"|\b(?:needs?|requires?|warrants?|deserves?|merits?|awaits?) (?:further|more|additional|confirm)"
    r"|\b(?:needs? to|should|must|remains? to|yet to) be (?:further )?(?:confirmed|investigated|studied"
    r"|explored|replicated|elucidated|validated|clarified|interpreted)"
    rf"|^(?:further|future) (?:[\w,-]+ ){{0,4}}{_RESEARCH}"
)
_CLAUSE = re.compile(r"[,;] (?:but|although|though|however|yet|and)\b|;| but ")
_METHOD = re.compile(
    r"\b(?:was|were|been) (?:\w+ly |then |also )?(?:randomi[sz]ed|assigned|allocated|enrolled|recruited"
    r"|included|excluded|eligible|studied|evaluated|assessed|measured|analy[sz]ed|examined|searched"
    r"|reviewed|followed|collected|recorded|calculated|extracted|interviewed|selected|retrieved"
    r"|screened|performed|conducted|obtained|pooled|divided|compared|investigated|monitored|surveyed"
    r"|invited|asked|evaluable|available for|lost to|carried out|undertaken|tested|used to)\b"
    r"|\b(?:met|fulfilled|satisfied|meeting) (?:\w+ ){0,3}criteria|\b(?:completed|entered) the\b"
    r"|\b(?:we|authors|study|trial) (?:\w+ly |also |then )?(?:conducted|performed|studied|evaluated"
    r"|assessed|examined|investigated|compared|searched|reviewed|included|identified|enrolled|used"
    r"|analy[sz]ed|measured|randomi[sz]ed|assigned|tested|followed|recruited|undertook)\b"
    r"|\b(?:trials?|studies|rcts|articles|papers|reviews)\b[^.]{0,70}\b(?:were|was) (?:identified|found\W*$)"
    r"|\b(?:trials|studies|rcts) (?:\w+ ){0,2}(?:compared|evaluated|assessed|examined|involved|included)\b"
    r"|\b(?:participated|underwent randomi|outcomes?(?: measures?)? (?:was|were|included) (?:the|a)\b)"
    r"|^(?:the )?(?:mean|median|average) (?:\w+ ){0,2}(?:age|follow-up)\b|\bbaseline characteristics"
)
_RESULT = any_word(
    r"significant(?:ly)?|than|show(?:s|ed|n)?|found (?:that|to|no)|reduc(?:e[sd]|tion)|improved?"
    r"|increased|decreased|associated|effective|superior|no differences?|did not|resulted|revealed"
    r"|demonstrated|odds ratio|relative risk|ci|sensitivity|should|conclude|suggests?"
)
_ADVICE = re.compile(
    r"\b(?:should|must|ought to)\b(?! (?:\w+ )?(?:be (?:noted|interpreted|remembered)|improve|reduce"
    r"|lead|result|help|allow|prove))|\b(?:recommend(?:s|ed)?|advis(?:es?|ed|able))\b"
    r"(?! (?:dos|daily|level|amount|intake))(?<!the recommended)|\brecommendations? (?:is|are)\b"
    r"|\b(?:is|are) (?:not )?(?:contra)?indicated\b|\b(?:may|can) be (?:considered|offered)\b"
    r"|\bwe suggest (?!that)"
)
_CLAIM = any_word(
    r"(?:in)?effective(?:ly)?|efficacious|first[- ]line|of choice|useful|helpful|beneficial|benefits?"
    r"|safe(?:ly)?|superior|preferred|mainstay|reduces?|improves?|prevents?|relieves?|decreases"
    r"|increases|evidence|shown|proven|associated with|sensitiv\w+|specificity|accurate|reliable"
    r"|best|(?:treatments?|therap(?:y|ies)|options|management|evaluation|tests?) (?:\w+ ){0,4}"
    r"(?:includes?|consists?|involves?)|diagnos\w+|treated with|requires?|risk factors"
)
_OPEN_QUESTION = any_word(
    r"little is known|(?:not|never) (?:yet )?been (?:\w+ )?(?:studied|evaluated|investigated|examined)"
    r"|(?:is|are|remains?) (?:\w+ )?(?:unknown|controversial|debated)|most common|common(?:ly)?"
    r"|millions?|leading cause|widely"
)

_CONTRAST = re.compile(
    r"(?:(?:in|by) (?:contrast|comparison)(?! (?:to|with))|conversely|on the (?:other hand|contrary)"
    r"|similarly|likewise)\b(?! to)"
)
_CONNECTIVE = re.compile(
    r"(?:however|nevertheless|nonetheless|instead(?! of)|but|yet|and|otherwise"
    r"|even so|still|alternatively|rather(?! than)|thus|therefore|hence|consequently|accordingly"
    r"|as a result(?! of)|moreover|furthermore|further,|in addition(?! to)|additionally|also|besides,"
    r"|finally|second(?:ly)?,|third(?:ly)?,|then|thereafter|subsequently|again|in turn|specifically"
    r"|in particular|for (?:example|instance)|indeed|if so|if not|so|in fact|that is)(?![\w-])"
)
_OWN_WORK = (
    r"(?:[\w,-]+ ){0,4}?(?:stud(?:y|ies)|trial|review|meta-analys[ie]s|analys[ie]s|report|series"
    r"|survey|cohort|guidelines?|sample|investigation)\b|(?:\w+ )?(?:results|data|findings"
    r"|observations)\b|time\b|point\b"
)
_ANAPHOR = re.compile(
    rf"\b(?:this|these)\b(?! (?:{_OWN_WORK}))|\bsuch (?!as\b|that\b)|\bthe (?:former|latter|same was)\b"
    r"|^(?:it|they|their|its|he|she|those|both|neither|either|each|others?|another|none|all (?:three"
    r"|four|were|had))\b(?! (?:is|was|seems|appears|may be|can be|has been|should be|remains"
    r"|would) (?:\w+ ){0,4}(?:that|to|whether)\b| (?:who|with)\b|.{3,70}\b(?:and|nor)\b)"
    r"|\b(?:both|either|neither|each|the two|all three|the three|the other) (?:active |study )?(?:drugs?"
    r"|treatments?|agents?|regimens?|therap(?:y|ies)|medications?|methods?|interventions?|procedures?"
    r"|techniques?|tests?|doses?|preparations?|approach(?:es)?|strateg(?:y|ies)|devices?|products?)\b"
    r"|^(?:the )?(?:corresponding|remaining|respective|same|similar|other)\b|\bof (?:them|those,)"
    r"|\b(?:^the|, the|that the) (?:drug|treatment|procedure|test|intervention|program(?:me)?|effect"
    r"|difference|association|benefit|technique|method|regimen|device|combination|condition"
    r"|disease)s? (?:is|was|are|were|has|had|may|can|did|should|\w+ed)\b"
)
_ARM = re.compile(
    r"\b(?:group|arm|regimen)s? (?:[a-d]|[1-4]|i{1,3}|iv|one|two)\b(?![ -](?:beta|strep|β|b\b))"
    r"|\b(?:both|either|neither|each|two|three|four|2|3|between(?: the)?|among(?: the)?|all)[ -]"
    r"(?:treatment |study )?(?:groups?|arms?)\b|\b(?:intervention|treatment|experimental|study|active"
    r"|treated|first|second|other) (?:group|arm)s?\b"
)
_FUNCTION_OF_SPEECH = re.compile(
    r"\b(?:is|are|was|were|be|has|have|had|do|does|did|may|might|can|cannot|could|should|must|will"
    r"|would|\w{2,}ed|\w{3,}s|found|led|fell|rose|gave|took|made|became|felt|saw|grew|lost|appear|seem"
    r"|reduce|improve|prevent|increase|decrease|suggest|show|provide|remain|offer|recommend|support"
    r"|include|cause|help|work|lower|relieve|produce|occur|require|need|avoid|use|consider)\b"
)


def advises(text: str) -> bool:
    """Whether the sentence says what should be done."""
    return _ADVICE.search(folded(text)) is not None


def asserts(text: str) -> bool:
    """Whether a sentence of a review, which has no results of its own, says what works."""
    text = folded(text)
    return bool(_ADVICE.search(text) or (_CLAIM.search(text) and not _OPEN_QUESTION.search(text)))


def is_fragment(text: str) -> bool:
    """Whether the text is less than a whole statement, or a piece of a list."""
    return (
        len(text.split()) < _FEWEST_WORDS
        or not text.rstrip("\"'”’)] ").endswith((".", "!"))
        or text.endswith("...")
        or re.match(r"[a-z]+ |\W|\d+[.)] |[a-z]\)", text.lstrip("\"'“‘")) is not None
        or text.count("(") > text.count(")")
        or not _FUNCTION_OF_SPEECH.search(folded(text))
    )


def is_pointer(text: str) -> bool:
    """Whether the sentence only says where an answer is, or that one is wanted."""
    text = folded(text)
    if _POINTER.search(text):
        return True
    if not _MORE_RESEARCH.search(text):
        return False
    # "X is effective, but more trials are needed" is a finding.
    first = _CLAUSE.split(text)[0]
    return bool(_MORE_RESEARCH.search(first)) or not (_RESULT.search(first) or _CLAIM.search(first))


def describes_study(text: str) -> bool:
    """Whether the sentence gives an aim or a method, and no result."""
    text = folded(text)
    return bool(_AIM.search(text) or (_METHOD.search(text) and not _RESULT.search(text)))


def leans(text: str) -> bool:
    """Whether the sentence needs the one before it."""
    text = folded(text)
    if _CONTRAST.match(text) or _CONNECTIVE.match(text) or ", however," in text[:60]:
        return True
    found = _ANAPHOR.search(text)
    # Far into a sentence, "this" mostly points at something in the same sentence.
    return found is not None and not _CLAUSE.search(text, 40, found.start() + 1)


def names_an_arm(text: str) -> bool:
    """Whether the sentence speaks of groups that only the methods identify, such as "group A"."""
    return _ARM.search(folded(text)) is not None


def contrasts(text: str) -> bool:
    """Whether the sentence is set against the one before, and so needs it even with no opener."""
    return _CONTRAST.match(folded(text)) is not None


def reports(text: str) -> bool:
    """Whether the sentence has the wording of a result or of advice."""
    return asserts(text) or bool(_RESULT.search(folded(text)))


def restates(first: str, second: str) -> bool:
    """Whether one sentence has only words of the other, in the same order and with the same sign."""
    short, long = sorted((content_stems(first), content_stems(second)), key=len)
    rest = iter(long)
    signs = {bool(NEGATION.search(folded(text))) for text in (first, second)}
    return len(signs) == 1 and all(word in rest for word in short)
