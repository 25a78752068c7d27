"""What a sentence does, by its wording.

Every pattern reads lower-case text.
"""

import re

from ebmsum.evidence.cues import any_word, folded

FINDING, RECOMMENDATION = "finding", "recommendation"
_FEWEST_WORDS = 3


def phrase(pattern: str) -> re.Pattern[str]:
    """A pattern that is tried only where a word starts, which is several times faster."""
    return re.compile(rf"(?<!\w)(?:{pattern})")


_PAPER = (
    r"(?:article|paper|review|report|stud(?:y|ies)|trial|statement|guidelines?|document|chapter"
    r"|overview|update|analysis|work|summary|parameter|investigation|survey|manuscript|monograph)"
)
_AIM = phrase(
    r"\b(?:aims?|purposes?|objectives?|goals?|intent|focus) (?:of (?:this|the"
    r"|our) (?:[\w-]+ ){0,3}?"
    rf"{_PAPER}|was to|were to)|^(?:the |our )?(?:\w+ )?(?:aims?|purposes?|objectives?) (?:is|are"
    r"|was)"
    r"|^(?:in order )?to (?!date|our|the|a\b|an\b|summari|conclude|sum\b|avoid|prevent|reduce"
    r"|minimi)(?!.*\b(?:should|must|needed to|recommend))"
    r"|\b(?:we|authors?|study|trial) (?:\w+ )?(?:sought|aimed|aims?|hypothesi[sz]ed?|set out)\b"
    r"|\bwe (?:did|could) not (?:pool|combine|perform|conduct|attempt)"
    r"|\b(?:was|were) (?:designed|undertaken|conducted|performed|done"
    r"|carried out) (?:in order )?to\b"
)
_POINTER = phrase(
    r"\b(?:this|the present|the following|the current|our"
    rf"|^the) (?:[\w-]+ ){{0,3}}?{_PAPER} (?:\w+ly |also "
    r"|will |then )?(?:review|discuss|describe|summari[sz]e|present|examine|outline|focus|address"
    r"|explore|update|cover|evaluate|assesse?|compare|include|consider|highlight|offer|report"
    r"|provide(?!s? (?:\w+ )?(?:evidence(?!-)|support))|contain|detail|is (?:intended|based))"
    rf"|^(?:this|the present) (?:[\w-]+ ){{0,3}}?{_PAPER} is an? |\bemphasis (?:is|was) placed"
    r"|\b(?:is|are|will be|been) (?:\w+ly |also |then )?(?:discussed|reviewed|presented|outlined"
    r"|described|summari[sz]ed|provided|addressed|highlighted|explored|detailed|listed"
    r"|emphasi[sz]ed)(?:\W*$| (?:here|below|in (?:this|the|detail)|with|along|and|as well|for|on))"
    r"|\b(?:we|authors?|^i) (?:\w+ly |also |will |here )?(?:discuss|review|describe|present|outline"
    r"|summari[sz]e|report (?:on|a|the|two|three|our)|provide|examine)s?\b"
    r"|\bwe have (?:defined|described|reviewed|presented)\b"
    r"|\b(?:recommendations|guidelines|suggestions) (?:\w+ ){0,8}(?:are|were) (?:\w+ly )?(?:made"
    r"|given|offered|developed|graded|formulated|included|proposed|based)\b|https?:|www\.|©"
    r"|copyright"
    r"|\b(?:is|are) intended (?:to|for)\b|\b(?:has|have) been (?:derived|developed|prepared)\W*$"
    r"|\b(?:findings|results|data) (?:\w+ ){0,2}(?:define|clarify|extend|add to|have (?:\w+ )?"
    r"implications)|\b(?:rarely|seldom|little|poorly) (?:been )?(?:studied|investigated)"
    r"|\b(?:is|are) (?:listed|shown|given) in\b|\bas follows\b|\bthe following\W*$"
)
_RESEARCH = (
    r"(?:research|stud(?:y|ies)|trials?|rcts?|investigations?|work|data|evidence)"
    # "Our study suggests that X should be recommended" calls for X, not for a study.
    r"(?! (?:\w+ )?(?:suggest|indicate|show|support|confirm|demonstrate)\w* that)"
)
_MORE_RESEARCH = phrase(
    rf"\b{_RESEARCH}\b[^;]{{0,170}}?\b(?:is|are|be|seems?|remains?) (?:\w+ly |still |now |also "
    r"|therefore )?(?:needed|required|warranted|necessary|indicated|justified|awaited|under ?way"
    r"|ongoing|essential|recommended|conducted|undertaken|encouraged)\b"
    rf"|\bneed (?:for|of) [^;]{{0,70}}?\b{_RESEARCH}|\b{_RESEARCH} (?:should|must|needs? to)\b"
    r"|\b(?:needs?|requires?|warrants?|deserves?|merits?|awaits?) (?:further|more|additional"
    r"|confirm)"
    r"|\b(?:needs? to|should|must|remains? to|yet to) be (?:further )?(?:confirmed|investigated"
    r"|studied|explored|replicated|elucidated|validated|clarified|interpreted)"
    rf"|^(?:further|future) (?:[\w,-]+ ){{0,4}}{_RESEARCH}"
)
CLAUSE = re.compile(r"[,;] (?:but|although|though|however|yet|and)\b|;| but ")
_METHOD = phrase(
    r"\b(?:was|were|been) (?:\w+ly |then |also )?(?:randomi[sz]ed|assigned|allocated|enrolled"
    r"|recruited|included|excluded|eligible|studied|evaluated|assessed|measured|analy[sz]ed"
    r"|examined|searched|reviewed|followed|collected|recorded|calculated|extracted|interviewed"
    r"|selected|retrieved|screened|performed|conducted|obtained|pooled|divided|compared"
    r"|investigated|monitored|surveyed|invited|asked|evaluable|available for|lost to|carried out"
    r"|undertaken|tested|used (?:to|in the))\b"
    r"|\b(?:met|fulfilled|satisfied|meeting) (?:\w+ ){0,3}criteria|\b(?:completed|entered) the\b"
    r"|\b(?:we|authors|study|trial) (?:\w+ly |also |then )?(?:conducted|performed|studied|evaluated"
    r"|assessed|examined|investigated|compared|searched|reviewed|included|identified|enrolled|used"
    r"|analy[sz]ed|measured|randomi[sz]ed|assigned|tested|followed|recruited|undertook)\b"
    r"|\b(?:trials?|studies|rcts|articles|papers|reviews)\b[^.]{0,70}\b(?:were|was) (?:identified"
    r"|found\W*$)"
    r"|\b(?:trials|studies|rcts) (?:\([^)]*\) )?(?:\w+ ){0,2}(?:compared|evaluated|assessed"
    r"|examined|involved|included)\b"
    r"|\boutcome measures? (?:was|were|included)\b"
    r"|\b(?:participated|underwent randomi|outcomes?(?: measures?)? (?:was|were|included) (?:the"
    r"|a)\b)"
    r"|^(?:the )?(?:mean|median|average) (?:\w+ ){0,2}(?:age|follow-up)\b"
    r"|\bbaseline characteristics"
)
_DESIGN = any_word(r"randomi\w+|double-blind|cohort|case-control|prospective|meta-analysis")
_RESULT = any_word(
    r"significant(?:ly)?|than|show(?:s|ed|n)?|found (?:that|to|no)|reduc(?:e[sd]|tion)|improved?"
    r"|increased|decreased|associated|effective|superior|no differences?|did not|resulted|revealed"
    r"|demonstrated|odds ratio|relative risk|ci|sensitivity|should|conclude|suggests?"
)
_OWN_RESULT = phrase(
    r"\b(?:showed|found|revealed|demonstrated|there was) (?:no|an?) (?:statistically )?significant"
    r"|\bwe (?:found|conclude|recommend|suggest)\b|\((?:sor|strength of recommendation|grade \d)"
)
_ADVICE = phrase(
    r"\b(?:should|must|ought to)\b(?! (?:\w+ )?(?:be (?:noted|interpreted|remembered)|improve"
    r"|reduce|lead|result|help|allow|prove))|\b(?:recommends?|advis(?:es?|able))\b"
    r"|\b(?:is|are|be|been|was|were) (?:\w+ ){0,2}(?:recommended|advised)\b|\brecommended that"
    r"|\brecommendations? (?:is|are) (?:to|that|for)\b"
    r"|\b(?:is|are) (?:not )?(?:contra)?indicated\b|\b(?:may|can) be (?:considered|offered)\b"
    r"|\bwe suggest (?!that)"
)
_CLAIM = any_word(
    r"(?:in)?effective(?:ly)?|efficacious|first[- ]line|of choice|useful|helpful|beneficial"
    r"|benefits?|safe(?:ly)?|superior|preferred|mainstay|reduces?|improves?|prevents?|relieves?"
    r"|decreases|increases|evidence|shown|proven|associated with|sensitiv\w+|specificity|accurate"
    r"|reliable|best|(?:treatments?|therap(?:y|ies)|options|management|evaluation"
    r"|tests?) (?:\w+ ){0,4}(?:includes?|consists?|involves?)|diagnos\w+|treated with|requires?"
    r"|risk factors"
)
_OPEN_QUESTION = any_word(
    r"little is known|(?:not|never) (?:yet )?been (?:\w+ )?(?:studied|evaluated|investigated"
    r"|examined)|(?:is|are|remains?) (?:\w+ )?(?:unknown|controversial|debated)|most common"
    r"|common(?:ly)?|millions?|leading cause|widely|attention|past decade|recent years|prevalen\w+"
    r"|affects"
)

_VERB = re.compile(
    r"\b(?:is|are|was|were|be|has|have|had|do|does|did|may|might|can|cannot|could|should|must|will"
    r"|would|\w{2,}ed|\w{3,}s|found|led|fell|rose|gave|took|made|became|felt|saw|grew|lost|appear"
    r"|seem|reduce|improve|prevent|increase|decrease|suggest|show|provide|remain|offer|recommend"
    r"|support|include|cause|help|work|lower|relieve|produce|occur|require|need|avoid|use"
    r"|consider)\b"
)


def advises(text: str) -> bool:
    """Whether the sentence says what should be done."""
    return _ADVICE.search(folded(text)) is not None


def announces(text: str) -> bool:
    """Whether the wording alone shows a result or advice, wherever the sentence stands."""
    return _OWN_RESULT.search(folded(text)) is not None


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
        or not _VERB.search(folded(text))
    )


def is_pointer(text: str) -> bool:
    """Whether the sentence only says where an answer is, or that one is wanted."""
    text = folded(text)
    if _POINTER.search(text):
        return True
    if not _MORE_RESEARCH.search(text):
        return False
    # "X is effective, but more trials are needed" is a finding.
    first = CLAUSE.split(text)[0]
    return bool(_MORE_RESEARCH.search(first)) or not (_RESULT.search(first) or _CLAIM.search(first))


def states_aim(text: str) -> bool:
    """Whether the sentence says what the study set out to do, and nothing of how."""
    text = folded(text)
    return bool(_AIM.search(text)) and not _DESIGN.search(text)


def describes_study(text: str) -> bool:
    """Whether the sentence gives an aim or a method, and no result."""
    text = folded(text)
    return bool(_AIM.search(text) or (_METHOD.search(text) and not _RESULT.search(text)))


def reports(text: str) -> bool:
    """Whether the sentence has the wording of a result or of advice."""
    return asserts(text) or bool(_RESULT.search(folded(text)))
