"""Words that change what a clinical sentence claims. Every pattern expects lower-case text."""

import re

_DASHES = str.maketrans("‐‑‒–—−·’", "------.'")


def folded(text: str) -> str:
    """Lower case with one kind of dash, decimal point and apostrophe; offsets are unchanged."""
    # "İ" is the one letter whose lower case is two characters long.
    return text.lower() if text.isascii() else text.replace("İ", "i").lower().translate(_DASHES)


def any_word(alternatives: str) -> re.Pattern[str]:
    """A pattern for any of the alternatives as whole words."""
    return re.compile(rf"\b(?:{alternatives})\b")


NEGATION = any_word(
    r"no|not|non|nor|neither|never|none|cannot|without|fail(?:s|ed|ing)?(?! \w+ment)|failure to"
    r"|lack(?:s|ed|ing)?|absen(?:t|ce)|unable|unlikely|insufficient|ineffective|hardly|\w+n't"
)
HEDGE = any_word(
    r"may|might|could|can|would|possibl[ey]|probabl[ey]|perhaps|likely|potential(?:ly)?|appears?"
    r"|appeared|seems?|seemed|suggest\w*|indicat(?:es?|ed|ing)|tend(?:s|ed|ency)?|trends?|some"
    r"|apparent(?:ly)?|preliminary|limited|uncertain|unclear|slight(?:ly)?|modest(?:ly)?|generally"
    r"|usually|often|sometimes|marginal(?:ly)?|borderline|weak|whether"
)
CONTRAST = any_word(
    r"but|although|though|whereas|while|whilst|yet|however|despite|except\w*|unless|only|apart"
    r"|excluding|other than|if|provided|until"
)
NUMBER = re.compile(
    r"\d+(?:\.\d+)?|\b(?:one|two|three|four|five|six|seven|eight|nine|ten|half)(?:fold)?\b"
)
HARM = any_word(
    r"adverse(?:ly)?|side[- ]effects?|harm(?:s|ed|ful)?|\w*toxic(?:ity|ities)?|contra-?indicat\w+"
    r"|teratogen\w+|complications?|unsafe|dangerous|deleterious|detrimental|intoleran(?:t|ce)"
)
# Events that are far more often a treatment's harm than its target.
ADVERSE_EVENT = any_word(
    r"bleed(?:s|ing)?|ha?emorrhag\w+|deaths?|mortality|suicid\w+|nausea|vomiting|diarrho?ea"
    r"|dizziness|drowsiness|sedation|somnolence|rash(?:es)?|dry mouth|weight gain|hypoglyca?emi\w+"
    r"|hyp(?:er|o)kala?emia|hyponatra?emia|hypotension|bradycardia|arrhythmias?|thrombo\w+|vte"
    r"|embol\w+|strokes?|infarctions?|cancers?|fractures?|malformations?|birth defects"
    r"|anaphyla\w+|angio-?o?edema|o?edema|bronchospasm|myopathy|rhabdomyolysis|seizures?|falls"
    r"|(?:renal|kidney|liver|hepatic|heart) (?:failure|injury|damage)|ulcers?|perforations?"
    r"|headaches?|constipation|insomnia|fatigue|irritation|sexual dysfunction|pancreatitis"
    r"|miscarriages?|dependence|tremor|burning"
)
